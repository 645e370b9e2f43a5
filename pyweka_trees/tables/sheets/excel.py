"""The cells of one worksheet of an .xlsx file."""

import io
import itertools
import warnings
import zipfile
from typing import Any

import numpy as np

from pyweka_trees.errors import DataError
from pyweka_trees.tables.columns import label_text
from pyweka_trees.tables.limits import check_bytes, check_shape
from pyweka_trees.tables.messages import listed
from pyweka_trees.tables.notes import note
from pyweka_trees.tables.sheets.grid import Grid
from pyweka_trees.tables.texts import as_texts


def split_excel(content: bytes, sheet: str | int | None) -> Grid:
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", module="openpyxl")  # about styles and other things not read
            titles, rows = _read(content, sheet)
    except DataError:
        raise
    except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise
        raise DataError(f"The file is not a readable .xlsx workbook: {error}.") from error
    if len(titles) > 1:
        note(f"Read the sheet {titles[0]!r}. For {listed(titles[1:])}, use sheet= (--sheet).")
    width = max(map(len, rows), default=0)
    texts = as_texts(text for row in rows for text in row + [""] * (width - len(row)))
    starts = np.arange(len(rows) + 1) * width
    return Grid(texts, np.zeros(len(texts), bool), starts, lambda row: f"row {row + 1}", points_usual=True)


def _read(content: bytes, wanted: str | int | None) -> tuple[list[str], list[list[str]]]:
    """Return the titles of the sheets that might be meant, and the rows of the first of them."""
    import openpyxl  # a tenth of a second that other formats need not pay

    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        check_bytes(sum(member.file_size for member in archive.infolist()))
    sheets = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True).worksheets
    for sheet in sheets:
        sheet.reset_dimensions()  # some programs record a size smaller than the sheet
    if wanted is None:
        visible = [sheet for sheet in sheets if sheet.sheet_state == "visible"]
        chosen = [sheet for sheet in visible if _has_rows(sheet, 2)] or [
            sheet for sheet in visible if _has_rows(sheet, 1)
        ]
    else:
        chosen = [sheet for sheet in sheets if sheet.title == str(wanted)] or [
            sheet for number, sheet in enumerate(sheets, 1) if str(number) == str(wanted)
        ]
        if not chosen:
            raise DataError(
                f"There is no sheet {wanted!r}. The sheets are {listed([s.title for s in sheets])}."
            )
    rows: list[list[str]] = []
    width = 0
    for values in chosen[0].values if chosen else ():
        row = ["" if value is None else label_text(value).strip() for value in values]
        while row and not row[-1]:
            row.pop()
        rows.append(row)
        width = max(width, len(row), 1)
        check_shape(len(rows), width)
    return [sheet.title for sheet in chosen], rows


def _has_rows(sheet: Any, least: int) -> bool:
    """Whether `least` rows have that many cells. With 2, this tells a table from a cover page."""
    rows = (values for values in sheet.values if len(values) - values.count(None) >= least)
    return len(list(itertools.islice(rows, least))) == least
