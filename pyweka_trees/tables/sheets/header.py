"""Telling the header from what surrounds it: titles, a band of headings above, questions or units below."""

import statistics
from collections import Counter
from collections.abc import Container
from itertools import pairwise, zip_longest

import numpy as np
import pyarrow.compute as pc

from pyweka_trees.errors import DataError
from pyweka_trees.tables.dates import ANY_DATE, DURATION, TIME_OF_DAY
from pyweka_trees.tables.messages import listed, shown
from pyweka_trees.tables.notes import note
from pyweka_trees.tables.numbers import is_number
from pyweka_trees.tables.sheets.grid import Grid, Rows, TextColumn
from pyweka_trees.tables.sheets.kinds import ERROR_VALUE, MISSING, MISSING_QUANTITIES
from pyweka_trees.tables.texts import Texts, among, matches

NO_HEADER = "If the file has no header, pass header=False (--no-header)"

_MOST_TITLE_ROWS = 20
_MOST_DESCRIBING_ROWS = 3
_SAMPLE_ROWS = 200
_MOSTLY = 0.9
_ENOUGH_ROWS = 10
_QUANTITY = (
    r"[<>≤≥~]?=? ?[+−-]?\p{Sc}?[\d.,'\pZ]*\d(?:[eE][+-]?\d+)?\pZ?[%\p{Sc}]?|(?i:[+-]?inf(?:inity)?)"  # noqa: RUF001
    rf"|{ANY_DATE}|{TIME_OF_DAY}|{DURATION}"
)


def header_option(grid: Grid, row: int) -> str:
    return f"header_row={grid.number(row)} (--header-row {grid.number(row)})"


def from_header(grid: Grid, rows: Rows, markers: tuple[str, ...]) -> Rows:
    """Drop the rows above the header."""
    rows = _below_titles(grid, rows)
    while len(rows) > 2 and _is_band(grid, rows) and describes_columns(grid, rows[1:], markers):
        note(f"Took {grid.place(rows[1])} as the header, under the headings on {grid.place(rows[0])}.")
        rows = rows[1:]
    return rows


def _below_titles(grid: Grid, rows: Rows) -> Rows:
    filled = grid.filled
    # Rows of one cell above a wider table are titles. But ",x" heads one column and its row numbers.
    first_rows = rows[: _MOST_TITLE_ROWS + 1]
    wide = filled > 1
    for row, below in pairwise(first_rows):
        cells = grid.row(row) if filled[row] == 1 and grid.lengths[row] == 2 else None
        wide[row] |= cells is not None and not cells[0] and grid.row(below)[0].isdigit()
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
        note(f"Skipped {grid.place(row)}, which starts with {shown(grid.first_text(row))}, as a title.")
        rows = rows[skipped + 1 :]
    return rows


def _is_band(grid: Grid, rows: Rows) -> bool:
    """Whether the first row's cells each seem to stand for several columns that the second row names."""
    headings, names = grid.row(rows[0]), grid.row(rows[1])
    has_gap = any(name and not heading for heading, name in zip_longest(headings[1:], names[1:]))
    repeats = sum(left == right != "" for left, right in pairwise(headings))
    return has_gap or (all(names) and 3 * repeats >= len(headings))


def describes_columns(grid: Grid, rows: Rows, markers: tuple[str, ...], texts: Container[int] = ()) -> bool:
    """Whether the first of these rows holds names, questions or units, unlike the values in the others.

    `texts` are the columns that the user has declared to be text, where a word among numbers is no sign.
    """
    cells = grid.texts[grid.starts[rows[0]] : grid.starts[rows[0] + 1]]
    if len(rows) < 2 or matches(cells, _QUANTITY).any():
        return False
    below = grid.starts[rows[1:][grid.lengths[rows[1:]] >= len(cells)]]
    missing = [*MISSING_QUANTITIES, *markers]
    is_written = ~among(cells, missing) & ~matches(cells, ERROR_VALUE)
    above_quantities: list[bool] = []
    signs_above_labels = 0
    for place, cell in enumerate(cells.to_pylist()):
        column = grid.texts.take(below + place)
        # The next rows may be descriptions too, and may say the same.
        further = min(_MOST_DESCRIBING_ROWS - 1, len(column) // 2)
        sample = column[further:][:_SAMPLE_ROWS]
        sample = sample.filter(~among(sample, missing))
        has_quantities = (
            place not in texts and len(sample) > 0 and matches(sample, _QUANTITY).mean() >= _MOSTLY
        )
        if is_written[place] and among(column[further if has_quantities else 0 :], [cell]).any():
            return False
        if has_quantities:
            above_quantities.append(is_written[place])
        elif is_written[place] and len(sample) >= 2 * len(sample.unique()) > 0:
            # A label that occurs once may just be rare, but not two in one row, nor one that asks.
            signs_above_labels += 1 + cell.endswith(("?", ":"))
    return any(above_quantities) if above_quantities else signs_above_labels >= 2


def below_descriptions(grid: Grid, body: Rows, markers: tuple[str, ...], texts: Container[int]) -> Rows:
    """Drop the rows of questions or units under the header."""
    count = 0
    while count < min(_MOST_DESCRIBING_ROWS, len(body)) and describes_columns(
        grid, body[count:], markers, texts
    ):
        count += 1
    if count:
        first = int(body[0])
        numbers = " and ".join(str(grid.number(row)) for row in body[:count])
        note(
            f"Skipped {grid.unit}{'s' * (count > 1)} {numbers} ({shown(grid.first_text(first))} and so on) "
            f"as questions or units. If the names are there, pass {header_option(grid, first)}. "
            "To skip nothing, pass skip_rows=[] (--skip-rows none)."
        )
    return body[count:]


def completed_names(names: list[str], headings: list[str]) -> list[str]:
    """Fill the header's gaps from the band above it, and tell equal names apart by their headings."""
    counts, heading, completed = Counter(names), "", []
    for name, above in zip(names, [*headings, *[""] * len(names)], strict=False):
        heading = above or heading
        completed.append(f"{heading} {name}".strip() if name and counts[name] > 1 else name or above)
    return completed


def numbered_names(names: list[str]) -> list[str]:
    """Number every column whose name recurs, so that the shared name cannot pick one by accident."""
    counts, taken, numbered = Counter(names), set(names), []
    last: Counter[str] = Counter()
    for name in names:
        new = name
        while name and counts[name] > 1 and new in taken:
            last[name] += 1
            new = f"{name}.{last[name]}"
        taken.add(new)
        numbered.append(new)
    if renamed := [new for new, name in zip(numbered, names, strict=True) if new != name]:
        note(f"Columns that share a name are numbered from the left: {listed(renamed)}.")
    return numbered


def check_names(grid: Grid, top: int, columns: list[TextColumn], expected_names: set[str]) -> None:
    """Make sure that a row taken for the header is one, since a row of values would be lost in it."""
    cells = zip(grid.row(top), grid.marked[grid.starts[top] :], strict=False)
    is_proven = any(column.name in expected_names for column in columns) or any(
        mark and is_number(cell) for cell, mark in cells
    )
    if not is_proven and _looks_like_values(columns):
        raise grid.error(
            top,
            f"the header looks like a row of values. {NO_HEADER}. "
            f"If it is right, confirm it with {header_option(grid, top)}",
        )


def check_not_repeated(grid: Grid, columns: list[TextColumn]) -> None:
    if len(columns) > 1 and len(rows := _repeats_of_header(columns)):
        numbers = [columns[0].number(int(row)) for row in rows]
        raise DataError(
            f"On {grid.unit} {numbers[0]}, the header is repeated. Delete that row, or pass "
            f"skip_rows={numbers} (--skip-rows {','.join(map(str, numbers))}). {NO_HEADER}."
        )


def _looks_like_values(columns: list[TextColumn]) -> bool:
    """True if some name could be a value of its column, and none clearly could not."""
    numbers = [float(column.name) for column in columns if is_number(column.name)]
    steps = {after - before for before, after in pairwise(numbers)}
    # Numbered columns, years or wavelengths.
    is_series = steps == {1} or (len(steps) == 1 and len(numbers) > 3 and numbers[0] < numbers[1])
    fits = False
    for column in columns:
        sample = column.texts[:_SAMPLE_ROWS]
        numeric = matches(sample, r"[+-]?[\d.,]*\d(?:[eE][+-]?\d+)?")
        if not column.is_named or column.name in MISSING:
            fits |= column.is_named
        elif numeric.any() and (numeric | among(sample, MISSING)).all():
            if not is_number(column.name.replace(",", ".")):
                return False
            fits |= not is_series
        elif among(column.texts, [column.name]).any():
            fits = True
        elif len(sample) >= (_ENOUGH_ROWS if numbers else 1) and _all_recur(sample):
            return False
    return fits and (bool(numbers) or len(columns) == 1 or not len(_repeats_of_header(columns)))


def _all_recur(labels: Texts) -> bool:
    """Then a label that is not among them is unlikely to be a value."""
    return bool(pc.min(labels.value_counts().field("counts")).as_py() > 1)


def _repeats_of_header(columns: list[TextColumn]) -> Rows:
    rows = np.arange(len(columns[0].texts))
    for column in columns:
        rows = rows[among(column.texts.take(rows), [column.name])]
        if not len(rows):
            break
    return rows
