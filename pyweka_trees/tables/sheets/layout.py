"""Finding the table in a grid, among blank rows and columns, row numbers, totals and stray remarks."""

import itertools
import math
import re
from dataclasses import replace

import numpy as np

from pyweka_trees.errors import DataError
from pyweka_trees.tables.limits import check_shape
from pyweka_trees.tables.messages import counted, shown
from pyweka_trees.tables.notes import note
from pyweka_trees.tables.numbers import parse_formatted
from pyweka_trees.tables.options import ReadOptions
from pyweka_trees.tables.sheets import header
from pyweka_trees.tables.sheets.grid import Grid, Rows, TextColumn
from pyweka_trees.tables.texts import Texts, among, matches, text_at

_TOTALS = re.compile(r"(?i)(?:(?:grand )?totals?|sum):?")
_MOST_FOOTNOTES = 20


def find_columns(grid: Grid, options: ReadOptions) -> list[TextColumn]:
    skipped = grid.rows_numbered(list(options.skip_rows or ()))
    rows = grid.used_rows
    rows = rows[~np.isin(rows, skipped)]
    if not len(rows):
        raise DataError("The file is empty.")
    if not options.header:
        width = int(grid.lengths[rows[0]])
        _check_even(grid, rows, width, "first row")
        while width > 1 and not grid.has_text[grid.starts[rows] + width - 1].any():
            width -= 1
        return _columns(grid, rows, dict.fromkeys(range(width), ""))

    top, names, body = _header_and_body(grid, rows, options)
    if options.schema and len(names) == 1 and len(body):
        # In a single column a blank row is a missing value, whose prediction must keep its place.
        body = np.setdiff1d(np.arange(rows[rows < body[0]][-1] + 1, body[-1] + 1), skipped)
        kept = {0: names[0]}
    else:
        kept, body = _table_part(grid, names, body)
    columns = _columns(grid, body, kept)

    # Names that the user or a model gave prove a row to be the header.
    expected = {*options.as_text, *(options.types or ()), *options.model_columns}
    if options.header_row is None:
        header.check_names(grid, top, columns, expected)
        _check_all_named(grid, top, kept, body)
    if any(column.name not in expected for column in columns):
        header.check_not_repeated(grid, columns)
    distinct = header.numbered_names([column.name for column in columns])
    return [replace(column, name=name) for column, name in zip(columns, distinct, strict=True)]


def _header_and_body(grid: Grid, rows: Rows, options: ReadOptions) -> tuple[int, list[str], Rows]:
    """Return the header's row, its names, and the rows of values."""
    markers = (*options.markers, *options.remembered.missing)
    if options.header_row is None:
        top = int(header.from_header(grid, rows, markers)[0])
    elif (top := int(grid.rows_numbered([options.header_row])[0])) not in rows:
        raise grid.error(top, "where the header should be, there is nothing to read")
    body = rows[rows > top]
    may_skip = options.skip_rows is None or len(options.skip_rows) > 0
    if may_skip:
        declared = options.types or {}
        texts = {
            place for place, name in enumerate(grid.row(top)) if declared.get(name) in ("string", "nominal")
        }
        body = header.below_descriptions(grid, _above_footnotes(grid, body), markers, texts)
    names = _fitted_names(grid, top, body)
    if top - 1 in rows and grid.filled[top - 1] > 1:
        names = header.completed_names(names, grid.row(top - 1))
    if may_skip and _ends_in_totals(grid, body):
        note(f"Skipped {grid.place(int(body[-1]))} as a row of totals.")
        body = body[:-1]
    return top, names, body


def _check_all_named(grid: Grid, top: int, names: dict[int, str], body: Rows) -> None:
    """The first column may go without a name, as R and pandas leave it."""
    for place in list(names)[1:]:
        if not names[place]:
            below = f". If the names are below, pass {header.header_option(grid, body[0])}" * (len(body) > 1)
            raise grid.error(
                top,
                f"the header has no name for column {place + 1}. Give it one, or pass "
                f"{header.header_option(grid, top)} to have it named 'column{place + 1}'{below}",
            )


def _columns(grid: Grid, rows: Rows, names: dict[int, str]) -> list[TextColumn]:
    check_shape(len(rows), len(names))
    starts = grid.starts[rows]
    return [
        TextColumn(
            name or f"column{place + 1}",
            grid.texts.take(cells := starts + place),
            grid.marked[cells],
            grid.held[cells],
            grid.unit,
            lambda row: grid.number(int(rows[row])),
            is_named=bool(name),
        )
        for place, name in names.items()
    ]


def _table_part(grid: Grid, names: list[str], body: Rows) -> tuple[dict[int, str], Rows]:
    """Return the places and names of the table's columns, and the rows that have something in them."""
    # Spreadsheets pad a table with empty columns, and R and pandas number its rows in a nameless one.
    starts = grid.starts[body]
    kept = {place: name for place, name in enumerate(names) if name or grid.has_text[starts + place].any()}
    if not kept:
        raise DataError("The file is empty.")
    first, *others = kept
    if others and not kept[first] and _are_row_numbers(grid.texts.take(starts + first)):
        del kept[first]
    # People jot remarks and sums beside a table: in nameless columns that are nearly empty.
    last_named = max((place for place, name in kept.items() if name), default=len(names))
    beside = [starts + place for place in kept if place > last_named]
    strays = [cells[grid.has_text[cells]] for cells in beside]
    if not strays or any(4 * len(cells) > len(body) for cells in strays):
        return kept, body
    cells = np.concatenate(strays)
    rows = np.searchsorted(grid.starts, cells, "right") - 1
    note(
        f"Left out {counted(len(cells), 'cell')} to the right of the named columns, such as "
        f"{shown(text_at(grid.texts, cells[0]))} on {grid.place(int(rows[0]))}."
    )
    has_more = grid.filled[body] > np.bincount(rows, minlength=len(grid.filled))[body]
    return {place: name for place, name in kept.items() if place <= last_named}, body[has_more]


def _above_footnotes(grid: Grid, body: Rows) -> Rows:
    """Drop the last rows if a blank row sets them apart, and each has a single cell of words."""
    last = body[-_MOST_FOOTNOTES:]
    count = int((grid.filled[last[::-1]] > 1).argmax()) if len(last) else 0
    if not count or last[-count] == last[-count - 1] + 1:
        return body
    starts = [grid.first_text(row) for row in last[-count:]]
    if (
        not all(re.search(r"[^\W\d]{2}.* |^[#*]", text) for text in starts)
        or among(grid.texts[: grid.starts[last[-count]]], starts).any()
    ):
        return body
    note(f"Skipped {counted(count, 'footnote')} from {grid.place(int(last[-count]))} on: {shown(starts[0])}.")
    return body[:-count]


def _ends_in_totals(grid: Grid, body: Rows) -> bool:
    """Whether the last row is named as totals, and has the sum of some column."""
    if len(body) < 3 or not _TOTALS.fullmatch(grid.first_text(body[-1])):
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
        number = grid.number(int(uneven[0]))
        if len(uneven) == 1:
            remedy = f"To leave the row out, pass skip_rows=[{number}] (--skip-rows {number})"
        else:
            remedy = "If the separator was mistaken, pass separator= (--separator)"
            if (grid.lengths[rows[-len(uneven) :]] == grid.lengths[rows[-1]]).all() and len(uneven) > 2:
                remedy += f". If the header is here, pass {header.header_option(grid, int(uneven[0]))}"
        raise grid.error(
            int(uneven[0]),
            f"the number of values is {count:,}, but the {model_row} has {counted(width, 'column')}. "
            f"{hint}. {remedy}",
        )


def _are_row_numbers(texts: Texts) -> bool:
    return bool(matches(texts, r"\d+").all()) and len(texts.unique()) == len(texts)
