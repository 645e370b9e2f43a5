"""Finding the table in a grid: titles, the header, blank rows and columns, and row numbers."""

import itertools
import math
import re
import statistics

import numpy as np
from numpy.typing import NDArray

from pyweka_trees.errors import DataError
from pyweka_trees.tables.limits import check_shape
from pyweka_trees.tables.messages import counted, shown
from pyweka_trees.tables.notes import note
from pyweka_trees.tables.numbers import parse_formatted
from pyweka_trees.tables.sheets.grid import Grid, TextColumn
from pyweka_trees.tables.sheets.header import NO_HEADER, check_names
from pyweka_trees.tables.texts import Texts, matches

Rows = NDArray[np.intp]

_MOST_TITLE_ROWS = 20
_SAMPLE_ROWS = 200
_TOTALS = re.compile(r"(?i)(?:(?:grand )?totals?|sum):?")


def find_columns(grid: Grid, has_header: bool, expected_names: set[str]) -> list[TextColumn]:
    """`expected_names` are those that the user or a model gave, which prove a row to be the header."""
    rows = grid.used_rows
    if not len(rows):
        raise DataError("The file is empty.")
    if not has_header:
        width = int(grid.lengths[rows[0]])
        _check_even(grid, rows, width, "first row")
        while width > 1 and not grid.has_text[grid.starts[rows] + width - 1].any():
            width -= 1
        return _columns(grid, rows, dict.fromkeys(range(width), ""))

    rows = _below_titles(grid, rows)
    top, body = int(rows[0]), rows[1:]
    names = _fitted_names(grid, top, body)
    if _ends_in_totals(grid, body):
        note(f"Skipped {grid.place(int(body[-1]))} as a row of totals.")
        body = body[:-1]
    # Spreadsheets pad a table with empty columns, and R and pandas number its rows in a nameless one.
    starts = grid.starts[body]
    kept = {place: name for place, name in enumerate(names) if name or grid.has_text[starts + place].any()}
    if not kept:
        raise DataError("The file is empty.")
    first, *others = kept
    if others and not kept[first] and _are_row_numbers(grid.texts.take(starts + first)):
        del kept[first]
    columns = _columns(grid, body, kept)
    check_names(grid, top, columns, expected_names)
    for place in others:
        if not kept[place]:
            raise grid.error(top, f"the header has no name for column {place + 1}. {NO_HEADER}")
    return columns


def _columns(grid: Grid, rows: Rows, names: dict[int, str]) -> list[TextColumn]:
    check_shape(len(rows), len(names))
    starts = grid.starts[rows]
    return [
        TextColumn(
            name or f"column{place + 1}",
            grid.texts.take(starts + place),
            grid.marked[starts + place],
            lambda row: grid.place(int(rows[row])),
            is_named=bool(name),
        )
        for place, name in names.items()
    ]


def _below_titles(grid: Grid, rows: Rows) -> Rows:
    filled = grid.filled
    # Rows of one cell above a wider table are titles. But ",x" heads one column and its row numbers.
    is_indented = ~grid.has_text[grid.starts[:-1]]
    wide = (filled > 1) | ((filled == 1) & (grid.lengths == 2) & is_indented)
    for _ in range(_MOST_TITLE_ROWS):
        skipped = int(wide[rows[:_MOST_TITLE_ROWS]].argmax())
        row, below = int(rows[skipped]), rows[skipped + 1 :][:_SAMPLE_ROWS]
        if not len(below) or 2 * np.count_nonzero(grid.lengths[below] > 1) < len(below):
            return rows[skipped:] if grid.lengths[rows[0]] > 1 else rows
        # A wider row is one too if it is far emptier than the table, or emptier and set apart from it.
        usual = statistics.median_low(filled[below].tolist())
        cells = grid.row(row)
        set_apart = cells[0] != "" and (below[0] > row + 1 or cells[0].startswith("#"))
        is_title = filled[row] < usual if set_apart else 2 * filled[row] <= usual and len(below) > 2
        if filled[row] <= 1 or not is_title:
            return rows[skipped:]
        note(f"Skipped {grid.place(row)}, which starts with {shown(next(filter(None, cells)))}, as a title.")
        rows = rows[skipped + 1 :]
    return rows


def _ends_in_totals(grid: Grid, body: Rows) -> bool:
    """Whether the last row is named as totals, and has the sum of some column."""
    if len(body) < 3 or not _TOTALS.fullmatch(next(filter(None, grid.row(body[-1])), "")):
        return False
    for place, decimal in itertools.product(range(grid.lengths[body[-1]]), ".,"):
        numbers, _ = parse_formatted(grid.texts.take(grid.starts[body] + place), decimal)
        if 0 < numbers[-1] < np.inf and math.isclose(numbers[-1], np.nansum(numbers[:-1]), rel_tol=1e-3):
            return True
    return False


def _fitted_names(grid: Grid, top: int, body: Rows) -> list[str]:
    """Return the header's cells, after making sure that every row has a cell under each."""
    names = grid.row(top)
    lengths, starts = grid.lengths[body], grid.starts[body]
    if len(body) and (lengths == lengths[0]).all():
        width = int(lengths[0])
        if not any(names[width:]) and not any(
            grid.has_text[starts + place].any() for place in range(len(names), width)
        ):
            return names[:width]  # a separator ends only the header, or only the rows
        if (
            width == len(names) + 1
            and grid.quoted[starts].all()
            and _are_row_numbers(grid.texts.take(starts))
        ):
            return ["", *names]  # R's write.table has no header cell above its row numbers
    _check_even(grid, body, len(names), "header")
    return names


def _check_even(grid: Grid, rows: Rows, width: int, model_row: str) -> None:
    uneven = rows[grid.lengths[rows] != width]
    if len(uneven):
        count = int(grid.lengths[uneven[0]])
        hint = "A cell with the separator in it needs quotes" if count > width else "Empty cells count too"
        raise grid.error(
            int(uneven[0]),
            f"the number of values is {count:,}, but the {model_row} has {counted(width, 'column')}. "
            f"{hint}. If the separator was mistaken, pass separator= (--separator)",
        )


def _are_row_numbers(texts: Texts) -> bool:
    return bool(matches(texts, r"\d+").all()) and len(texts.unique()) == len(texts)
