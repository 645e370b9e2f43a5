"""Deciding whether a column of text holds numbers, dates, times or labels, and converting it."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import numpy as np
import pandas as pd

from pyweka_trees.errors import DataError
from pyweka_trees.tables.messages import counted, flag, listed, shown
from pyweka_trees.tables.notes import note, taking_notes
from pyweka_trees.tables.numbers import without_codes
from pyweka_trees.tables.options import ReadOptions
from pyweka_trees.tables.origin import Origin
from pyweka_trees.tables.schema import Reading
from pyweka_trees.tables.sheets.date_columns import as_dates, as_times, calendar_kind
from pyweka_trees.tables.sheets.grid import Held, TextColumn
from pyweka_trees.tables.sheets.label_columns import as_labels
from pyweka_trees.tables.sheets.number_columns import Numbers, read_numbers, settle_decimal
from pyweka_trees.tables.texts import among, matches, may_hold

MISSING = ("", "?", "NA", "#N/A")
"""In any column. "None" and "n/a" can be real answers, so in text they stay labels."""

MISSING_QUANTITIES = (*MISSING, "n/a", "N/A", "na", "n.a.", "NaN", "nan", "NaT", "null", "NULL", "<NA>", ".")

ERROR_VALUE = r"#[¡¿]?\p{Lu}{3}[\p{Lu}/0]*[!?]|#NV|#N/[DB]|#Н/Д|#GETTING_DATA"  # noqa: RUF001
"""As spreadsheets show a failed formula, in any language."""


def typed_columns(
    columns: Sequence[TextColumn], options: ReadOptions, separator: str = ""
) -> tuple[dict[str, Any], Origin]:
    """Convert each column to its type, or to the one that its cells show, and say how that was done."""
    typed: dict[str, Any] = {}
    day_first: dict[str, bool] = {}
    for column in columns:
        typed[column.name] = _converted(column, options, day_first)
    numbers = [found for found in typed.values() if isinstance(found, Numbers)]
    witnesses = [*numbers, *_untested_numbers(columns, options)]
    decimal, values = settle_decimal(numbers, witnesses, options, separator)
    for found, settled in zip(numbers, values, strict=True):
        typed[found.column.name] = without_codes(settled, options.markers_of(found.column.name))
    reading = Reading(
        day_first=day_first,
        decimal=decimal,
        percentages=tuple(found.column.name for found in numbers if found.sign == "%"),
    )
    hundredfold = tuple(found.column.name for found in numbers if found.is_hundredfold)
    return typed, Origin(reading=reading, hundredfold=hundredfold)


def _converted(column: TextColumn, options: ReadOptions, day_first: dict[str, bool]) -> Any:
    name, stated = column.name, options.type_of(column.name)
    if stated != "string" and column.held.any():
        _refuse_unsaved_formulas(column, can_be_left_out=options.schema is None)
    column = _without_errors(column, keep_quoted=stated is not None, say_so=stated != "string")
    if stated is None or (stated not in ("nominal", "ordered", "string") and isinstance(stated, str)):
        quantities = _quantities(column, options)
        if stated in (None, "numeric") and (found := read_numbers(quantities, options.decimal, bool(stated))):
            return found
        kind = stated or calendar_kind(quantities)
        if kind in ("time", "duration"):
            return as_times(quantities, kind, bool(stated))
        if kind is not None:
            times, order = as_dates(quantities, stated, options.remembered.day_first.get(name))
            if order is not None:
                day_first[name] = order
            return times
    # Quotes make "NA" a label. Many programs write a missing value as "", so that needs a stated type too.
    missing = among(column.texts, MISSING) & ~column.quoted
    column = column.without(
        missing | among(column.texts, [*options.markers_of(name), *([] if stated else [""])])
    )
    if stated == "string":
        return pd.array(column.texts, "string")
    return as_labels(column, stated, as_spelled=options.schema is not None)


def _quantities(column: TextColumn, options: ReadOptions) -> TextColumn:
    return column.without(among(column.texts, [*MISSING_QUANTITIES, *options.markers_of(column.name)]))


def _untested_numbers(columns: Sequence[TextColumn], options: ReadOptions) -> list[Numbers]:
    """A model's untested columns may hold anything, but can still show the file's decimal mark."""
    found = []
    for column in columns:
        known = options.model_columns.get(column.name)
        if known and known.kind == "numeric" and column.name in options.unused:
            with suppress(DataError), taking_notes():
                found.append(read_numbers(_quantities(column, options), options.decimal, required=True))
    return list(filter(None, found))


def _refuse_unsaved_formulas(column: TextColumn, can_be_left_out: bool) -> None:
    unsaved = np.flatnonzero(column.held == Held.UNSAVED_FORMULA)
    if len(unsaved):
        leave_out = f", or leave the column out ({flag('--ignore', column.name)})" if can_be_left_out else ""
        raise DataError(
            f"Column {shown(column.name)} has {counted(len(unsaved), 'formula')} with no saved value, "
            f"the first on {column.place(int(unsaved[0]))}. "
            f"Open the file in Excel or LibreOffice and save it{leave_out}."
        )


def _without_errors(column: TextColumn, keep_quoted: bool, say_so: bool) -> TextColumn:
    if not may_hold(column.texts, "#"):
        return column
    is_error = matches(column.texts, ERROR_VALUE) & ~(column.quoted & keep_quoted)
    if say_so and is_error.any():
        note(
            f"Column {shown(column.name)} has {counted(int(is_error.sum()), 'error value')} "
            f"({listed(column.texts.filter(is_error).unique().to_pylist(), 3)}), read as missing."
        )
    return column.without(is_error)
