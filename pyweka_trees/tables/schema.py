"""What a learner knows about a table: its typed columns, and its rows as numbers."""

import warnings
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray

from pyweka_trees.errors import DataWarning

Kind = Literal["numeric", "nominal", "date", "time", "duration"]

UNSEEN = -1.0
"""The code of a label that the training table did not declare. A missing value is NaN."""


class Column(NamedTuple):
    name: str
    kind: Kind
    """A date is encoded as milliseconds since 1970; a time of day and a duration as seconds."""
    labels: tuple[str, ...] = ()
    """A nominal column's declared labels, in order, used or not."""
    ordered: bool = False
    """Whether the order of the labels has a meaning, as that of stages has."""
    title: str = ""
    """What the file calls the column for people, such as SPSS's variable label."""


class Reading(msgspec.Struct, frozen=True, omit_defaults=True):
    """How a table's file was read, as far as the kinds of its columns do not say."""

    missing: tuple[str, ...] = ()
    """The user's own spellings of a missing value, in any column."""
    missing_ranges: dict[str, tuple[tuple[float, float], ...]] = {}
    """By column, the numbers that its file declared missing, each range with both its ends."""
    day_first: dict[str, bool] = {}
    """By column, the order in dates like 01/02/2024."""
    decimal: str | None = None
    """The decimal mark, if it was given or the numbers showed it."""
    percentages: tuple[str, ...] = ()
    """The columns that held percentages. 40% is 40."""


@dataclass(frozen=True)
class Schema:
    columns: tuple[Column, ...]
    target: Column
    named: bool = True
    """False if the predictors came without names, so that new rows match by position."""
    reading: Reading | None = field(default=Reading(), hash=False)
    """None in a model of format version 1, which did not record it."""


@dataclass(frozen=True)
class TrainingData:
    """The rows that have a class, ready to cross into Java."""

    schema: Schema
    values: NDArray[np.float64]
    """Shape (columns, rows), C order. A label is its index, a date its milliseconds since 1970."""
    classes: NDArray[np.int32]
    """Each row's index into `schema.target.labels`."""
    weights: NDArray[np.float64]
    class_values: NDArray[Any]
    """The user's own value (number, bool or text) behind each of `schema.target.labels`."""
    rows_in: int
    """How many rows were given, with or without a class."""
    positions: NDArray[np.intp]
    """Each row's place among those given, from 0."""
    groups: NDArray[np.int32] | None = None
    """Codes from 0 up; rows with one code stay in one fold."""
    group_name: str | None = None
    """The column that the groups came from, if they have a name."""
    notes: tuple[str, ...] = ()
    """Sentences on everything that was done to the data since it left its file, in order."""
    warned: int = 0
    """How many of the first notes the user has already had as warnings."""

    def warn(self) -> None:
        """Give a `DataWarning` for each note that the user has not had yet."""
        for note in self.notes[self.warned :]:
            warnings.warn(note, DataWarning, stacklevel=3)
