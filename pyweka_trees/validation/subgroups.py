"""Scores among the rows that share a value, such as a sex or a hospital."""

from contextlib import suppress
from typing import Any

import numpy as np
import pandas as pd

from pyweka_trees.errors import DataError
from pyweka_trees.scoring import Scorecard
from pyweka_trees.tables.frames import as_vector
from pyweka_trees.tables.messages import check_known, counted
from pyweka_trees.tables.schema import TrainingData
from pyweka_trees.validation.findings import Subgroups

_MOST_VALUES = 12
_MOST_SUBGROUPS = 100
_MISSING = "(missing)"


def subgroup_labels(by: Any, X: Any, data: TrainingData) -> "pd.Series[Any] | None":
    """Each used row's subgroup. `by` names a column of X, or has a value for each of its rows."""
    if by is None:
        return None
    if isinstance(by, str):
        check_known([by], list(getattr(X, "columns", ())))
        by = X[by]
    name = str(getattr(by, "name", None) or "subgroup")
    values = pd.Series(as_vector(by, "by"))
    if len(values) != data.rows_in:
        raise DataError(f"X has {counted(data.rows_in, 'row')} but by has {counted(len(values), 'value')}.")
    values = values.iloc[data.positions]
    if values.dtype.kind == "O" and values.nunique() > _MOST_VALUES and not hasattr(values, "cat"):
        with suppress(ValueError):  # A column that the model does not know is read as text.
            values = pd.to_numeric(values)
    if values.dtype.kind in "fiuMm" and values.nunique() > _MOST_VALUES:
        labels = _thirds(values)
    else:
        labels = values.astype("category").cat.remove_unused_categories().cat.rename_categories(_text)
    if (count := len(labels.cat.categories)) > _MOST_SUBGROUPS:
        raise DataError(f"Column {name!r} would make {count:,} subgroups. The most is {_MOST_SUBGROUPS}.")
    return labels.rename(name)


def subgroups(card: Scorecard, labels: "pd.Series[Any] | None") -> Subgroups | None:
    if labels is None:
        return None
    codes, names = labels.cat.codes.to_numpy(), [*labels.cat.categories, _MISSING]
    present = sorted(np.unique(codes), key=lambda code: code < 0)
    return Subgroups(str(labels.name), {names[code]: card.among(codes == code) for code in present})


def _thirds(values: "pd.Series[Any]") -> "pd.Series[Any]":
    thirds = pd.cut(values.rank(pct=True), [0, 1 / 3, 2 / 3, 1]).cat.remove_unused_categories()
    ends = values.groupby(thirds).agg(["min", "max"])
    return thirds.cat.rename_categories([f"{_text(low)} to {_text(high)}" for low, high in ends.to_numpy()])


def _text(value: Any) -> str:
    return str(value).removesuffix(".0" if isinstance(value, float) else " 00:00:00")
