"""Deciding whether a column of text holds numbers, dates or labels, and converting it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
import pyarrow.compute as pc
from numpy.typing import NDArray

from pyweka_trees.tables.limits import MAX_LABELS, check_labels
from pyweka_trees.tables.messages import listed, shown
from pyweka_trees.tables.notes import note
from pyweka_trees.tables.numbers import is_number
from pyweka_trees.tables.sheets.date_columns import as_dates, looks_like_dates
from pyweka_trees.tables.sheets.grid import TextColumn
from pyweka_trees.tables.sheets.number_columns import Readings, read_numbers, settle_decimal
from pyweka_trees.tables.texts import Texts, among

MISSING = ("", "?", "NA", "#N/A")
"""In any column. "None" and "n/a" can be real answers, so in text they stay labels."""

_MISSING_QUANTITIES = (*MISSING, "n/a", "N/A", "na", "n.a.", "NaN", "nan", "NaT", "null", "NULL", "<NA>", ".")


def typed_columns(
    columns: Sequence[TextColumn],
    kinds: Sequence[str | None],
    *,
    markers: Sequence[str] = (),
    decimal: str | None = None,
    points_usual: bool = True,
) -> dict[str, Any]:
    """Convert each column to its kind, or to the kind that its cells show where that is None."""
    typed: dict[str, Any] = {}
    for column, kind in zip(columns, kinds, strict=True):
        quantities = replace(
            column, texts=_without(column.texts, among(column.texts, [*_MISSING_QUANTITIES, *markers]))
        )
        converted: Any = None
        if kind in (None, "numeric"):
            converted = read_numbers(quantities, decimal, required=kind is not None)
        if converted is None and (kind.startswith("date") if kind else looks_like_dates(quantities)):
            converted = as_dates(quantities, kind)
        typed[column.name] = _as_text(column, kind, markers) if converted is None else converted

    readings = {name: reading for name, reading in typed.items() if isinstance(reading, Readings)}
    marker_numbers = [float(marker) for marker in markers if is_number(marker)]
    for name, numbers in zip(readings, settle_decimal(list(readings.values()), points_usual), strict=True):
        typed[name] = (
            np.where(np.isin(numbers, marker_numbers), np.nan, numbers) if marker_numbers else numbers
        )
    return typed


def _without(texts: Texts, missing: NDArray[np.bool_]) -> Texts:
    return pc.if_else(missing, None, texts) if missing.any() else texts


def _point_out_twins(name: str, labels: Texts) -> None:
    folded = pc.utf8_lower(labels)
    if len(folded.unique()) < len(labels):
        twin = Counter(folded.to_pylist()).most_common(1)[0][0]
        twins = labels.filter(pc.equal(folded, twin)).to_pylist()
        note(f"In column {shown(name)}, {listed(twins)} differ only in case and are kept as separate labels.")


def _as_text(column: TextColumn, kind: str | None, markers: Sequence[str]) -> Any:
    # Quotes make "NA" a label. Many programs write a missing value as "", so that needs a stated type too.
    missing = (among(column.texts, MISSING) & ~column.quoted) | among(
        column.texts, [*markers, *([] if kind else [""])]
    )
    texts = _without(column.texts, missing)
    if kind == "string":
        return pd.array(texts, "string")
    labels = texts.unique().drop_null().sort()
    if kind is None and len(labels) > MAX_LABELS:
        return pd.array(texts, "string")  # identifiers or notes, most likely
    check_labels(column.name, len(labels))
    if kind is None:
        _point_out_twins(column.name, labels)
    codes = pc.index_in(texts, labels).fill_null(-1).to_numpy()
    return pd.Categorical.from_codes(codes, pd.Index(pd.array(labels, "str")), validate=False)
