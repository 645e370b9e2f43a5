"""Writing a table as an Excel workbook, in which text is text whatever it looks like."""

import math
import re
from typing import Any

import numpy as np

from pyweka_trees.errors import DataError
from pyweka_trees.files import StrPath, whole_file
from pyweka_trees.tables.cells import NamedColumn, time_unit, weights_and_columns
from pyweka_trees.tables.columns import Labelled, duration_array, time_array
from pyweka_trees.tables.frames import as_table
from pyweka_trees.tables.messages import shown

_MOST_ROWS, _MOST_COLUMNS, _MOST_CHARACTERS = 1_048_575, 16_384, 32_767
_FIRST_DATE = np.datetime64("1900-03-01")
"""Excel has no dates before 1900, and miscounts its first two months."""
_NEEDS_ESCAPE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")


def write_xlsx(table: Any, path: StrPath) -> None:
    from openpyxl import Workbook  # a tenth of a second that other formats need not pay

    table = as_table(table)
    columns = weights_and_columns(table)
    if len(table) > _MOST_ROWS or len(columns) > _MOST_COLUMNS:
        raise DataError(
            f"Excel holds at most {_MOST_ROWS:,} rows of {_MOST_COLUMNS:,} columns. Write CSV instead."
        )
    book = Workbook(write_only=True)
    sheet = book.create_sheet("Table")
    sheet.freeze_panes = "A2"

    values = [[column.name, *_values(column)] for column in columns]
    with whole_file(path) as stream:
        for row in zip(*values, strict=True):
            sheet.append([literal_cell(sheet, value) for value in row])
        book.save(stream)


def literal_cell(sheet: Any, value: Any) -> Any:
    """openpyxl would take =1 for a formula and #N/A for an error, and drop a 17th digit."""
    from openpyxl.cell import WriteOnlyCell

    if not isinstance(value, str | float):
        return value
    cell = WriteOnlyCell(sheet, _escaped(value) if isinstance(value, str) else repr(value))
    cell.data_type = "s" if isinstance(value, str) else "n"
    return cell


def _values(column: NamedColumn) -> list[Any]:
    """Each row's value, or None. What Excel cannot hold as a number or a date becomes text."""
    plain = column.plain
    if isinstance(plain, Labelled):
        # Codes stay numbers and truth values stay such.
        held = [
            value if isinstance(value, int) and abs(value) < 10**15 else label
            for value, label in zip(plain.values, plain.labels, strict=True)
        ]
        return list(np.array([*held, None], object)[plain.codes])
    if column.kind == "time":
        return list(time_array(plain).to_numpy(object, na_value=None))
    if column.kind == "duration":
        return list(duration_array(plain).tolist())
    if column.kind == "date":
        times = plain.astype("datetime64[D]") if time_unit(plain) == "D" else plain
        return [
            str(time) if early else time
            for time, early in zip(times.tolist(), plain < _FIRST_DATE, strict=True)
        ]
    if plain.dtype.kind != "f":
        return [number if abs(number) < 10**15 else str(number) for number in plain.tolist()]
    return [
        None if math.isnan(number) else number if math.isfinite(number) else str(number)
        for number in plain.tolist()
    ]


def _escaped(text: str) -> str:
    escaped = _NEEDS_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", text)
    if len(escaped) > _MOST_CHARACTERS:
        raise DataError(f"{shown(text)} is longer than the {_MOST_CHARACTERS:,} characters of an Excel cell.")
    return escaped
