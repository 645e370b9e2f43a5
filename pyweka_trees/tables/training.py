"""A user's predictors, classes, weights and groups, checked and encoded for a learner."""

import numbers
from typing import Any, Literal

import msgspec
import numpy as np
import pandas as pd
from numpy.typing import NDArray

from pyweka_trees.errors import DataError
from pyweka_trees.tables.columns import (
    Labelled,
    column_kind,
    is_ordered,
    labelled,
    milliseconds,
    plain_column,
)
from pyweka_trees.tables.frames import (
    Table,
    as_table,
    as_vector,
    checked_weights,
    column_arrays,
    column_names,
    row_weights,
)
from pyweka_trees.tables.identifiers import repeating_ids
from pyweka_trees.tables.limits import check_labels
from pyweka_trees.tables.messages import counted, listed, type_option
from pyweka_trees.tables.numbers import is_number
from pyweka_trees.tables.origin import origin_of
from pyweka_trees.tables.schema import Column, Reading, Schema, TrainingData

MAX_NUMERIC_CLASSES = 30
"""More different numbers than this are a measurement, unless declared as categories."""

_MAX_WEIGHT = 1e100  # Sums of these can still be squared.
_ROWS_PER_CODE = 20
_MANY_LABELS = 20


def training_data(
    X: Any,
    y: Any,
    sample_weight: Any = None,
    groups: Any = None,
    ids: Literal["warn", "group", "keep"] = "warn",
) -> TrainingData:
    """Encode the rows that have a class. Rows are paired by position, never by index.

    `ids` says what becomes of a column that is plainly a repeating id: "warn" notes it unless there are
    groups, "group" makes it the group and no predictor, and "keep" uses it like any other.
    """
    if y is None:
        raise DataError("Learning requires y to be passed, but the target y is None.")
    table = as_table(X)
    rows = len(table)
    if not rows:
        raise DataError("The table is empty: it has no rows to learn from.")
    origin = origin_of(table)
    notes = list(origin.notes)
    group_name = getattr(groups, "name", None)
    groups = None if groups is None else _one_per_row(groups, "groups", rows)
    if ids != "keep" and isinstance(table, pd.DataFrame) and (found := repeating_ids(table)):
        if ids == "group":
            notes.append(found.notice(groups))
            table = table.loc[:, ~table.columns.astype(str).isin(found.names)]
            if groups is None:
                groups, group_name = found.groups.to_numpy(), found.groups.name
        elif groups is None:
            notes.append(found.warning())
    width = table.shape[1]
    if not width:
        raise DataError(
            f"The table has no predictors: 0 feature(s) (shape=({rows}, 0)) while a minimum of 1 is required."
        )
    names, named = column_names(table)
    target, classes = _classes(y, rows, set(names))
    weights = _weights(table, sample_weight)

    has_class = classes.codes >= 0
    count = int(np.count_nonzero(has_class))
    if not count:
        raise DataError(f"No row has a class: every value of {target.name!r} is missing.")
    kept = slice(None) if count == rows else np.flatnonzero(has_class)
    if count < rows:
        notes.append(f"Left out {counted(rows - count, 'row')} without a class, of {rows:,}.")
    if not weights[kept].any():
        raise DataError("Every row's weight is zero, so there is nothing to learn from.")

    if weights.max() > _MAX_WEIGHT:
        raise DataError(f"A weight of {weights.max():.3g} is too large to compute with. Rescale the weights.")

    values = np.empty((width, count))
    if isinstance(table, np.ndarray) and table.dtype.kind in "fiu":
        _transpose(table[kept], values)
        columns = [Column(name, "numeric") for name in names]
    else:
        columns = [
            _encode(array[kept] if count < rows else array, name, out, notes)
            for array, name, out in zip(column_arrays(table), names, values, strict=True)
        ]
    if titles := origin.titles | origin_of(y).titles:
        *columns, target = (c._replace(title=titles.get(c.name, "")) for c in (*columns, target))
    return TrainingData(
        schema=Schema(tuple(columns), target, named, _reading_of({*names, target.name}, origin.reading)),
        values=values,
        classes=classes.codes[kept].astype(np.int32),
        weights=weights[kept],
        class_values=_class_values(classes),
        rows_in=rows,
        positions=np.flatnonzero(has_class),
        groups=None if groups is None else _groups(groups[kept]),
        group_name=None if group_name is None else str(group_name),
        notes=tuple(notes),
        warned=origin.warned,
    )


def _reading_of(names: set[str], whole: Reading) -> Reading:
    """A saved model names no column but its own."""
    return msgspec.structs.replace(
        whole,
        missing_ranges={name: ranges for name, ranges in whole.missing_ranges.items() if name in names},
        day_first={name: order for name, order in whole.day_first.items() if name in names},
        percentages=tuple(name for name in whole.percentages if name in names),
    )


def _transpose(rows: NDArray[Any], out: NDArray[np.float64]) -> None:
    step = 2048  # rows at a time, so that each is fetched from memory once and not once per column
    for start in range(0, len(rows), step):
        out[:, start : start + step] = rows[start : start + step].T


def _encode(array: Any, name: str, out: NDArray[np.float64], notes: list[str]) -> Column:
    plain = plain_column(array, name)
    if not isinstance(plain, Labelled):
        out[:] = milliseconds(plain) if plain.dtype.kind == "M" else plain
        return Column(name, column_kind(array))
    if len(plain.labels) > _MANY_LABELS:
        check_labels(name, len(plain.labels))
        if not isinstance(array, pd.Categorical):
            notes.extend(_doubts(plain, name))
    out[:] = plain.codes
    out[plain.codes < 0] = np.nan
    # Weka has no nominal attribute without labels.
    return (
        Column(name, "nominal", plain.labels, is_ordered(array)) if plain.labels else Column(name, "numeric")
    )


def _doubts(text: Labelled, name: str) -> list[str]:
    """Say so if plain text with many values was hardly meant as categories."""
    used_as = f"Column {name!r} is text, so it is used as {len(text.labels):,} categories"
    words = [label for label in text.labels if not is_number(label)]
    if 2 * len(words) < len(text.labels):
        but = f" but {listed(words, 3)}" if words else ""
        return [f"{used_as}, though all its values{but} are numbers. pandas.to_numeric converts it."]
    if len(text.labels) == np.count_nonzero(text.codes >= 0):
        return [f"{used_as}, one for each row. It cannot predict new rows and is better left out."]
    return []


def _one_per_row(given: Any, what: str, rows: int) -> Any:
    vector = as_vector(given, what)
    if len(vector) != rows:
        raise DataError(f"X has {counted(rows, 'row')} but {what} has {counted(len(vector), 'value')}.")
    return vector


def _classes(y: Any, rows: int, predictors: set[str]) -> tuple[Column, Labelled]:
    given_name = getattr(y, "name", None)
    name = "class" if given_name is None else str(given_name)
    while name in predictors:  # Weka needs distinct names
        name += "_"
    vector = _one_per_row(y, "y", rows)
    classes = labelled(vector, name)
    if not isinstance(vector, pd.Categorical):
        _refuse_measurement(classes, name)
    check_labels(name, len(classes.labels))
    return Column(name, "nominal", classes.labels), classes


def _refuse_measurement(classes: Labelled, name: str) -> None:
    values = classes.values
    if not all(isinstance(value, numbers.Number) for value in values):
        return
    # Integers that each recur often are class codes, as scikit-learn's encoders make them.
    recur = len(classes.codes) >= _ROWS_PER_CODE * len(values)
    are_codes = recur and all(isinstance(value, numbers.Integral) for value in values)
    if len(values) > MAX_NUMERIC_CLASSES and not are_codes:
        found = f"{len(values):,} different numbers"
    elif fractions := [value for value in values if not float(value).is_integer()]:
        found = f"numbers such as {fractions[0]}"
    else:
        return
    raise DataError(
        f"The class {name!r} holds {found}, but these trees predict categories "
        "(Unknown label type: continuous). Choose another column (--target) or, if the numbers are codes, "
        f"declare them with astype('category') or {type_option(name, 'nominal')}."
    )


def _class_values(classes: Labelled) -> NDArray[Any]:
    if isinstance(classes.values[0], str):
        return np.array(classes.values, object)
    return np.array(pd.Index(list(classes.values), tupleize_cols=False))


def _weights(table: Table, sample_weight: Any) -> NDArray[np.float64]:
    rows = len(table)
    if isinstance(sample_weight, numbers.Real):
        sample_weight = np.full(rows, sample_weight)
    if sample_weight is not None:
        return checked_weights(_one_per_row(sample_weight, "sample_weight", rows), "sample_weight")
    carried = row_weights(table)
    return np.ones(rows) if carried is None else carried


def _groups(vector: Any) -> NDArray[np.int32]:
    codes, _ = pd.factorize(vector)
    if missing := int(np.count_nonzero(codes < 0)):
        raise DataError(f"Every row needs a group, but the group is missing in {counted(missing, 'row')}.")
    return np.asarray(codes, np.int32)
