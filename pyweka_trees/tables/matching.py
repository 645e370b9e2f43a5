"""New rows in the terms of a fitted model: columns by name, labels by their text."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from pyweka_trees.errors import DataError
from pyweka_trees.tables.columns import (
    LOGICAL_LABELS,
    Labelled,
    column_kind,
    labelled,
    milliseconds,
    normal_label,
    plain_column,
)
from pyweka_trees.tables.dates import parse_clock, parse_dates, respelled
from pyweka_trees.tables.frames import Table, arrays_at, as_table, as_vector, column_names
from pyweka_trees.tables.messages import check_known, listed, shown, warn
from pyweka_trees.tables.numbers import is_number
from pyweka_trees.tables.origin import origin_of
from pyweka_trees.tables.remembered import as_in_training, takes_numbers_as_they_are
from pyweka_trees.tables.schema import UNSEEN, Column, Schema
from pyweka_trees.tables.texts import as_texts

_MOST_COLUMNS_NAMED = 10
_PLURALS = {"numeric": "numbers", "date": "dates", "time": "times of day", "duration": "durations"}


def match_rows(
    X: Any, schema: Schema, needed: Sequence[int] | None = None, tell: Callable[[str], None] = warn
) -> NDArray[Any]:
    """Encode rows as the training rows were, in shape (columns, rows).

    `X` needs only the columns at the `needed` places, and the others in the result mean nothing. The result
    may be a read-only view of `X`, in either memory order and with its type of number.
    """
    table = as_table(X)
    needed = range(len(schema.columns)) if needed is None else needed
    sources = _sources(table, schema, needed)
    origin = origin_of(table)
    is_ready = sources == list(needed) and takes_numbers_as_they_are(schema.reading, origin)
    if is_ready and _is_encoded(table, schema, needed):
        return np.asarray(table if isinstance(table, np.ndarray) else table.to_numpy()).T

    values = np.zeros((len(schema.columns), len(table)))
    unseen = []
    for place, array in zip(needed, arrays_at(table, sources), strict=True):
        column = schema.columns[place]
        if column.kind != "nominal":
            values[place] = _quantities(array, column, schema)
            if column.kind == "numeric":
                values[place] = as_in_training(values[place], column.name, schema.reading, origin, tell)
        elif labels := _match_labels(array, column, values[place]):
            unseen.append(f"{listed(labels, 5)} in column {column.name!r}")
    if unseen:
        if len(unseen) > _MOST_COLUMNS_NAMED:
            unseen[_MOST_COLUMNS_NAMED:] = ["and others"]
        tell(f"Labels not seen in training are treated as missing: {'; '.join(unseen)}.")
    return values


def match_labels(y: Any, column: Column) -> NDArray[np.float64]:
    """Return each value's index into `column.labels`: NaN if missing, UNSEEN if not there."""
    vector = as_vector(y, "y")
    codes = np.empty(len(vector))
    _match_labels(vector, column, codes)
    return codes


def match_classes(y: Any, target: Column) -> NDArray[np.float64]:
    """`match_labels` for true classes. Any unknown one is refused, since the coding may be another."""
    codes = match_labels(y, target)
    if (codes == UNSEEN).any():
        given = labelled(as_vector(y, "y"), target.name)
        raise DataError(
            f"The classes here are {listed([given.labels[code] for code in _used(given)])}, but the model's "
            f"are {listed(target.labels)}, so there is no score. Code the class as it was in training."
        )
    return codes


def _sources(table: Table, schema: Schema, needed: Sequence[int]) -> list[int]:
    """The place in the table of each needed column."""
    if isinstance(table, pd.DataFrame):
        names, named = column_names(table)
        wanted = [column.name for column in schema.columns]
        if named != schema.named:
            # Numbers are names too. A model that was fitted without names calls its columns x0, x1 and so on.
            given = list(map(str, table.columns))
            if set(given) <= set(map(str, range(len(wanted)))) and not schema.named:
                names = [f"x{name}" for name in given]
            elif schema.named:
                names = given
            named = set(wanted) <= set(names) or set(names) <= set(wanted)
        if named:
            source_of = {name: source for source, name in enumerate(names)}
            if absent := [wanted[place] for place in needed if wanted[place] not in source_of]:
                try:
                    check_known(absent, sorted(set(names) - set(wanted)) or names)
                except DataError as error:
                    raise DataError(f"The model needs {listed(absent)}. {error}") from None
            return [source_of[wanted[place]] for place in needed]
    width, expected = table.shape[1], len(schema.columns)
    if width != expected:
        raise DataError(f"X has {width} features, but model is expecting {expected} features as input.")
    return list(needed)


def _is_encoded(table: Table, schema: Schema, needed: Sequence[int]) -> bool:
    if any(schema.columns[place].kind != "numeric" for place in needed):
        return False
    dtype, *others = {table.dtype} if isinstance(table, np.ndarray) else set(table.dtypes.tolist()) or {None}
    return (
        isinstance(dtype, np.dtype)
        and dtype.kind in "fiu"
        and not others
        and table.shape[1] >= len(schema.columns)
    )


def _used(given: Labelled) -> list[int]:
    return [int(code) for code in np.flatnonzero(np.bincount(given.codes.astype(np.intp) + 1)[1:])]


def label_meaning(label: str) -> float | str:
    """What is left of a label after a reader has taken it for a number or a truth value, or retyped it."""
    if label.upper() in LOGICAL_LABELS:
        return LOGICAL_LABELS.index(label.upper())
    return float(label) if is_number(label) else normal_label(label)


def _match_labels(array: Any, column: Column, out: NDArray[np.float64]) -> list[str]:
    """Write the codes to `out`, and return the labels that the model does not know."""
    given = labelled(array, column.name)
    if given.labels == column.labels and all(isinstance(value, str) for value in given.values[:1]):
        out[:] = given.codes
        out[given.codes < 0] = np.nan
        return []
    code_of = {label: code for code, label in enumerate(column.labels)}
    recode = np.array([*(code_of.get(label, UNSEEN) for label in given.labels), np.nan])
    unseen = []
    if UNSEEN in recode or not all(isinstance(value, str) for value in given.values):
        alike: dict[float | str, list[str]] = {}
        for label in column.labels:
            alike.setdefault(label_meaning(label), []).append(label)
        for code in _used(given):
            label, is_text = given.labels[code], isinstance(given.values[code], str)
            if is_text and label in code_of:
                continue
            candidates = alike.get(label_meaning(label), [])
            if len(candidates) == 1:
                recode[code] = code_of[candidates[0]]
            elif candidates and not is_text:
                raise DataError(
                    f"The value {label} in column {column.name!r} could be any of the labels "
                    f"{listed(candidates)}. Pass the column as text."
                )
            elif not label:
                recode[code] = np.nan
            elif label not in code_of:
                unseen.append(label)
    recode.take(given.codes, out=out, mode="wrap")
    return unseen


def _quantities(array: Any, column: Column, schema: Schema) -> NDArray[Any]:
    plain = plain_column(array, column.name)
    held = f"Column {column.name!r} held {_PLURALS[column.kind]} in training, but now holds"
    if isinstance(plain, Labelled):
        parsed = _parsed(plain.labels, column)
        for code in _used(plain):
            if np.isnan(parsed[code]) and plain.labels[code].strip().lower() not in ("", "?", "nan"):
                raise DataError(f"{held} {shown(plain.labels[code])}.")
        return np.append(parsed, np.nan).take(plain.codes)
    kind, values = column_kind(array), milliseconds(plain) if plain.dtype.kind == "M" else plain
    if kind == "duration" and schema.reading is None:  # Version 1 kept a duration as a number of seconds.
        kind = "numeric"
    if kind != column.kind and not np.isnan(values).all():
        unit = ", whose unit is unknown" if kind == "numeric" else ""
        raise DataError(f"{held} {_PLURALS[kind]}{unit}.")
    return values


def _parsed(texts: Sequence[str], column: Column) -> NDArray[np.float64]:
    """NaN for each text that is no value of this column."""
    if column.kind == "date":
        return milliseconds(parse_dates(respelled(as_texts(texts))))
    if column.kind != "numeric":
        return parse_clock(respelled(as_texts(texts)))
    meanings = (label_meaning(text.strip()) for text in texts)
    return np.array([np.nan if isinstance(meaning, str) else meaning for meaning in meanings], float)
