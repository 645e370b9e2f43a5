"""The cells of one worksheet of an Excel or OpenDocument workbook."""

import datetime
import io
import itertools
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray
from python_calamine import CalamineWorkbook, CellError, PasswordError, SheetTypeEnum, SheetVisibleEnum

from pyweka_trees.errors import DataError
from pyweka_trees.tables.cells import duration_text, number_texts
from pyweka_trees.tables.columns import label_text
from pyweka_trees.tables.messages import counted, listed
from pyweka_trees.tables.notes import note
from pyweka_trees.tables.sheets.grid import Grid, Held
from pyweka_trees.tables.sheets.markup import Area, Markup, check_reach, markup_reader
from pyweka_trees.tables.texts import Texts, as_mask, as_texts

_OPEN_DURATION = r"^PT(\d+)H(\d\d)M(\d\d(?:\.\d+)?)S$"
"""How calamine passes on an OpenDocument time of a day or more."""


def split_workbook(content: bytes, wanted: str | int | None) -> Grid:
    with _unreadable_as_data_error():
        markup_of = markup_reader(content)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))

        def load(title: str) -> tuple[Any, Markup]:
            markup = markup_of(title)  # first, as it refuses a sheet that would fill the memory
            sheet = book.get_sheet_by_name(title, load_merged_cells=markup.merged is None)
            if not content.startswith(b"PK"):  # .xls, which is not packed and has fewer values than bytes
                check_reach(title, [sheet.end or (0, 0)], len(content))
            return sheet, markup

        sheet, markup = _first_table(book, load) if wanted is None else load(_title(book, wanted))
        rows = sheet.to_python(skip_empty_area=False, preserve_errors=True)
        merged = sheet.merged_cell_ranges if markup.merged is None else markup.merged
    shape = (len(rows), len(rows[0]) if rows else 0)
    texts, held = _spelled(np.fromiter(itertools.chain.from_iterable(rows), object, shape[0] * shape[1]))
    percentages, unsaved = (_inside(places, shape) for places in (markup.percentages, markup.unsaved))
    held[percentages[held[percentages] == Held.NUMBER]] = Held.PERCENTAGE
    if len(unsaved):
        held[unsaved] = Held.UNSAVED_FORMULA
        texts = pc.if_else(held == Held.UNSAVED_FORMULA, "#N/A", texts)
    if merged:
        source = _merged_sources(merged, (pc.binary_length(texts).to_numpy() > 0).reshape(shape))
        texts, held = texts.take(source), held[source]
    starts = np.arange(shape[0] + 1) * shape[1]
    return Grid(texts, np.zeros(len(texts), bool), held, starts, lambda row: int(row) + 1)


@contextmanager
def _unreadable_as_data_error() -> Iterator[None]:
    try:
        yield
    except (DataError, MemoryError, KeyboardInterrupt, SystemExit):
        raise
    except PasswordError:
        raise DataError("The workbook is protected by a password. Save a copy without one.") from None
    except BaseException as error:  # whatever zip and XML readers raise, and Rust's panic is no Exception
        raise DataError(
            f"The file is not a readable workbook ({str(error).rstrip('.')}). "
            "If Excel opens it, save it again as .xlsx."
        ) from error


def _title(book: CalamineWorkbook, wanted: str | int) -> str:
    titles = [sheet.name for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    by_name = {str(number): title for number, title in enumerate(titles, 1)} | {it: it for it in titles}
    if str(wanted) not in by_name:
        raise DataError(f"There is no sheet {wanted!r}. The sheets are {listed(titles)}.")
    return by_name[str(wanted)]


def _first_table(book: CalamineWorkbook, load: Callable[[str], tuple[Any, Markup]]) -> tuple[Any, Markup]:
    """Load the first visible sheet that is a table, and not a cover page, and name the others that are."""
    first: dict[int, tuple[Any, Markup]] = {}
    titles: dict[int, list[str]] = {0: [], 1: [], 2: []}
    for about in book.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet or about.visible != SheetVisibleEnum.Visible:
            continue
        try:
            loaded = load(about.name)
        except DataError:
            if not titles[2]:
                raise
            titles[2].append(about.name)
            continue
        rank = _rank(loaded[0])
        first.setdefault(rank, loaded)
        titles[rank].append(about.name)
    if not first:
        raise DataError("The workbook has no visible worksheet.")
    chosen, *others = titles[max(first)]
    if others:
        note(f"Read the sheet {chosen!r}. For {listed(others)}, use sheet= (--sheet).")
    return first[max(first)]


def _rank(sheet: Any) -> int:
    """2 for a table, which has two rows of two cells, 1 for a cover page or one column, and 0 if empty."""
    if sheet.end is None:
        return 0
    wide_rows = (row for row in sheet.iter_rows() if len(row) - row.count("") > 1)
    return max(1, len(list(itertools.islice(wide_rows, 2))))


def _spelled(cells: NDArray[Any]) -> tuple[Texts, NDArray[np.int8]]:
    types = np.fromiter(map(type, cells), object, len(cells))
    is_number = (types == float) | (types == int)  # noqa: E721 - of each cell
    is_other = ~is_number & (types != str)  # noqa: E721
    numbers = number_texts(cells[is_number].astype(np.float64))
    cells[is_other] = [_spelling(cell) for cell in cells[is_other]]
    words = pc.utf8_trim_whitespace(as_texts(cells[~is_number]))
    if as_mask(pc.starts_with(words, "PT")).any():
        words = pc.replace_substring_regex(words, _OPEN_DURATION, r"\1:\2:\3")
    places = np.where(is_number, is_number.cumsum() - 1, len(numbers) + (~is_number).cumsum() - 1)
    return pa.concat_arrays([numbers, words]).take(places), is_number * np.int8(Held.NUMBER)


def _spelling(cell: Any) -> str:
    if isinstance(cell, CellError):
        return cell.value
    if isinstance(cell, datetime.timedelta):
        return duration_text(cell)
    return f"{cell} 00:00:00" if type(cell) is datetime.date else label_text(cell)


def _inside(places: list[tuple[int, int]], shape: tuple[int, int]) -> NDArray[np.intp]:
    return np.array(
        [row * shape[1] + column for row, column in places if row < shape[0] and column < shape[1]], np.intp
    )


def _merged_sources(merged: list[Area], has_text: NDArray[np.bool_]) -> NDArray[np.intp]:
    """The cell that gives each its value: itself, or the first of its merged range."""
    source = np.arange(has_text.size).reshape(has_text.shape)
    merged = [area for area in merged if np.less(area[0], has_text.shape).all() and has_text[area[0]]]
    for (top, left), (bottom, _) in merged:
        source[top : bottom + 1, left] = source[top, left]
    # Sideways only inside the table. A title, a band of headings and a footnote each stay one cell.
    filled = has_text.ravel()[source].sum(axis=1)
    in_table = 0
    for (top, left), (bottom, right) in merged:
        if top > filled.argmax() and filled[top] > 1:
            source[top : bottom + 1, left : right + 1] = source[top, left]
            in_table += 1
    if in_table:
        note(f"Gave the value of each of {counted(in_table, 'merged range')} to all its cells.")
    return source.ravel()
