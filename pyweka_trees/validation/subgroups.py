"""Scores among the rows that share a value, such as a sex or a hospital."""

from contextlib import suppress
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from pyweka_trees.errors import DataError
from pyweka_trees.scoring import Scorecard
from pyweka_trees.scoring.intervals import Codes
from pyweka_trees.tables.frames import as_vector
from pyweka_trees.tables.messages import check_known, counted
from pyweka_trees.tables.schema import TrainingData
from pyweka_trees.validation.findings import Subgroups

_MOST_VALUES = 12  # A quantity with more is cut into thirds.
_MOST_SUBGROUPS = 100


class Division(NamedTuple):
    column: str
    names: list[str]
    codes: Codes
    """Each row's place in `names`, or -1 if it has no value."""
    cuts: tuple[Any, ...] = ()

    def scored(self, card: Scorecard) -> Subgroups:
        names = [*self.names, "(missing)"]
        present = sorted(np.unique(self.codes), key=lambda code: code < 0)
        cards = {names[code]: card.among(self.codes == code) for code in present}
        return Subgroups(self.column, cards, self.cuts)


def divide(by: Any, X: Any, data: TrainingData) -> Division:
    """`by` names a column of X, has a value for each of its rows, or is another cohort's `Subgroups`."""
    by, cuts = (by.column, by.cuts) if isinstance(by, Subgroups) else (by, ())
    if isinstance(by, str):
        check_known([by], list(getattr(X, "columns", ())))
        by = X[by]
    column, values = str(getattr(by, "name", None) or "subgroup"), pd.Series(as_vector(by, "by"))
    if len(values) != data.rows_in:
        raise DataError(f"X has {counted(data.rows_in, 'row')} but by has {counted(len(values), 'value')}.")
    values = values.iloc[data.positions]
    if cuts or values.nunique() > _MOST_VALUES:
        if values.dtype.kind == "O" and values.dtype != "category":
            with suppress(ValueError, TypeError):  # A column that the model does not know is read as text.
                values = pd.to_numeric(values)
        if values.dtype.kind in "fiuMm":
            cuts = cuts or tuple(values.quantile([1 / 3, 2 / 3], interpolation="lower").unique())
            above = np.sum([(values > cut).fillna(False) for cut in cuts], axis=0)
            between = [f"over {_text(low)} to {_text(high)}" for low, high in pairwise(cuts)]
            names = [f"up to {_text(cuts[0])}", *between, f"over {_text(cuts[-1])}"]
            return Division(column, names, np.where(values.isna(), -1, above), cuts)
    labels = pd.Categorical(values).remove_unused_categories()
    if (count := len(labels.categories)) > _MOST_SUBGROUPS:
        raise DataError(f"Column {column!r} would make {count:,} subgroups. The most is {_MOST_SUBGROUPS}.")
    return Division(column, [_text(label) for label in labels.categories], labels.codes)


def _text(value: Any) -> str:
    return f"{value:.10g}" if isinstance(value, float) else str(value).removesuffix(" 00:00:00")
