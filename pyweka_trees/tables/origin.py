"""What a DataFrame remembers of the file that it came from."""

from typing import Any

import msgspec
import pandas as pd

from pyweka_trees.tables.messages import warn
from pyweka_trees.tables.schema import Reading

_KEY = "pyweka_trees"


class Origin(msgspec.Struct, frozen=True, omit_defaults=True):
    notes: tuple[str, ...] = ()
    """Sentences on what was done to the data, in order."""
    warned: int = 0
    """How many of the first notes the user has already had as warnings."""
    reading: Reading = Reading()
    titles: dict[str, str] = {}
    """By column name. See `Column.title`."""
    kept: tuple[str, ...] = ()
    """Columns that the user wants as predictors, whatever they look like."""
    is_arff: bool = False
    hundredfold: tuple[str, ...] = ()
    """Columns of percentages that the file stores as fractions, and so have been multiplied by 100."""


def origin_of(table: Any) -> Origin:
    text = table.attrs.get(_KEY) if isinstance(table, pd.DataFrame | pd.Series) else None
    return Origin() if text is None else msgspec.json.decode(text, type=Origin)


def with_origin(table: pd.DataFrame, origin: Origin) -> pd.DataFrame:
    """Return the same data carrying `origin`, which then follows it through pandas' selections."""
    table = table.copy(deep=False)
    # As JSON, since pandas copies attrs at every step and to_parquet accepts nothing else in them.
    table.attrs = {**table.attrs, _KEY: msgspec.json.encode(origin).decode()}
    return table


def with_notes(table: pd.DataFrame, *notes: str) -> pd.DataFrame:
    origin = origin_of(table)
    return with_origin(table, msgspec.structs.replace(origin, notes=(*origin.notes, *notes)))


def with_warnings_given(table: pd.DataFrame) -> pd.DataFrame:
    """Warn of the notes now, so that `TrainingData.warn` will not."""
    origin = origin_of(table)
    for note in origin.notes[origin.warned :]:
        warn(note)
    return with_origin(table, msgspec.structs.replace(origin, warned=len(origin.notes)))
