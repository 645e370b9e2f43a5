"""What a learner knows about a table: its typed columns, and its rows as numbers."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

UNSEEN = -1.0
"""The code of a label that the training table did not declare. A missing value is NaN."""


class Column(NamedTuple):
    name: str
    kind: Literal["numeric", "nominal", "date", "time", "duration"]
    """A date is encoded as milliseconds since 1970; a time of day and a duration as seconds."""
    labels: tuple[str, ...] = ()
    """A nominal column's declared labels, in order, used or not."""
    ordered: bool = False
    """Whether the order of the labels has a meaning, as that of stages has."""
    title: str = ""
    """What the file calls the column for people, such as SPSS's variable label."""


@dataclass(frozen=True)
class Schema:
    columns: tuple[Column, ...]
    target: Column
    named: bool = True
    """False if the predictors came without names, so that new rows match by position."""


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
    groups: NDArray[np.int32] | None = None
    """Codes from 0 up; rows with one code stay in one fold."""
    notes: tuple[str, ...] = ()
    """Sentences on what was done to the data, such as rows left out."""
