"""What calamine does not tell of a worksheet: percentages, unsaved formulas, and how far its cells reach.

Walking the XML costs several times more than calamine's reading, so a search of its bytes comes first,
and for most sheets shows that there is nothing to find.
"""

import io
import itertools
import posixpath
import re
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from xml.etree.ElementTree import Element, fromstring, iterparse

from pyweka_trees.errors import DataError
from pyweka_trees.tables.limits import MAX_CELLS, check_bytes, check_shape
from pyweka_trees.tables.messages import shown

Place = tuple[int, int]
"""A cell's row and column, from 0."""
Area = tuple[Place, Place]

_SMALL_AREA = 2**21
"""calamine keeps every cell up to the last one, empty or not. This many cost it no time to speak of."""
_EMPTY_CELLS_PER_VALUE = 100
_BUILT_IN_PERCENTAGES = ("9", "10")
_NOT_SCALING = re.compile(r'"[^"]*"|\[[^]]*]|[\\_*].')
"""The parts of a number format where % is only a character."""
_UNSAVED = re.compile(rb"f(?:>| t=[^>]*/>)\s*(?:</(?:\w+:)?c>|<(?:\w+:)?v(?: ?/>|>0?<))")
_ODS_REPEATS = re.compile(
    rb'-repeated="(?:(?<=rows-repeated=")\d\d|\d{3,}"(?!/></| table:default|/><table:table-(?:row|column)))'
)
"""Runs of rows or cells that may carry a value far out. Those that only pad a row to its end cannot."""
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"


@dataclass
class Markup:
    percentages: list[Place] = field(default_factory=list)
    unsaved: list[Place] = field(default_factory=list)
    """Formulas without a saved value."""
    merged: list[Area] | None = None
    """None where calamine knows them."""
    _count: int = 0
    _lowest: Place = (0, 0)
    _rightmost: Place = (0, 0)

    def add_values(self, last: Place, count: int = 1) -> None:
        self._count += count
        self._lowest = max(self._lowest, last)
        if last[1] > self._rightmost[1]:
            self._rightmost = last

    def check_reach(self, title: str) -> None:
        check_reach(title, [self._lowest, self._rightmost], self._count)


def check_reach(title: str, furthest: list[Place], values: int) -> None:
    """Refuse a sheet that is too large, or that a stray cell makes so."""
    rows, columns = (max(places) + 1 for places in zip(*furthest, strict=True))
    if _is_sparse(rows, columns, values):
        corners = " and ".join(map(_cell_name, dict.fromkeys(furthest)))
        raise DataError(
            f"The sheet {shown(title)} is nearly empty, but its values reach to {corners}. "
            "Delete what lies far outside the table, or copy the table to a new workbook."
        )
    check_shape(rows, columns)


def markup_reader(content: bytes) -> Callable[[str], Markup]:
    """Return a function that gives a sheet's markup by its title. Programs misname files, so bytes decide."""
    if not content.startswith(b"PK"):
        return partial(_xls_markup, content)
    archive = zipfile.ZipFile(io.BytesIO(content))
    check_bytes(sum(member.file_size for member in archive.infolist()))
    if "content.xml" not in archive.namelist():
        return _Xlsx(archive).markup
    # Every sheet is checked now, since calamine loads them all as it opens the file.
    sheets = _ods_markups(archive.read("content.xml"))
    return lambda title: sheets.get(title, Markup(merged=[]))


def _is_sparse(rows: int, columns: int, values: int) -> bool:
    return rows * columns > max(_SMALL_AREA, _EMPTY_CELLS_PER_VALUE * values)


def _shows_percentage(number_format: str) -> bool:
    return "%" in _NOT_SCALING.sub("", number_format)


def _cell_name(place: Place) -> str:
    letters, column = "", place[1] + 1
    while column:
        column, letter = divmod(column - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"{letters}{place[0] + 1}"


@cache
def _column_place(letters: str) -> int:
    return sum(26**power * (ord(letter) - ord("A") + 1) for power, letter in enumerate(letters[::-1])) - 1


class _Xlsx:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        book_part = next(part for kind, part in self._links("").values() if kind == "officeDocument")
        book, links = fromstring(archive.read(book_part)), self._links(book_part)
        self._part_of = {
            sheet.get("name"): links[link][1]
            for sheet in book.iterfind("{*}sheets/{*}sheet")
            for key, link in sheet.items()
            if key.endswith("}id") and link in links
        }
        self._awaits_calculation = book.find("{*}calcPr[@fullCalcOnLoad]") is not None
        self._percent_styles: set[str] = set()
        for styles in (fromstring(archive.read(part)) for kind, part in links.values() if kind == "styles"):
            codes = dict.fromkeys(_BUILT_IN_PERCENTAGES, "%") | {
                it.get("numFmtId", ""): it.get("formatCode", "") for it in styles.iterfind("{*}numFmts/*")
            }
            for number, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf")):
                if _shows_percentage(codes.get(style.get("numFmtId", ""), "")):
                    self._percent_styles.add(str(number))

    def _links(self, part: str) -> dict[str, tuple[str, str]]:
        """The kind and the name of each part that this one refers to, by the link's id."""
        folder, name = posixpath.split(part)
        return {
            link.attrib["Id"]: (
                posixpath.basename(link.attrib["Type"]),
                posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/"),
            )
            for link in fromstring(self._archive.read(posixpath.join(folder, "_rels", f"{name}.rels")))
        }

    def markup(self, title: str) -> Markup:
        xml, markup = self._archive.read(self._part_of[title]), Markup()
        may_lack_values = b"f>" in xml and _UNSAVED.search(xml)
        if not (self._percent_styles or may_lack_values or self._may_be_sparse(xml)):
            return markup
        zeros, has_results = [], False
        for place, cell in self._cells(xml):
            parts = {child.tag.rpartition("}")[2]: child.text for child in cell}
            if parts.get("v") or "is" in parts:
                markup.add_values(place)
            if cell.get("s", "0") in self._percent_styles:
                markup.percentages.append(place)
            if "f" in parts:
                if parts.get("v") == "0":
                    zeros.append(place)
                elif parts.get("v") or ("v" in parts and cell.get("t") == "str"):
                    has_results = True
                else:
                    markup.unsaved.append(place)
        if self._awaits_calculation and not has_results:  # XlsxWriter stores 0 for every formula.
            markup.unsaved += zeros
        markup.check_reach(title)
        return markup

    @staticmethod
    def _may_be_sparse(xml: bytes) -> bool:
        last = re.match(rb' r="[A-Z]*(\d+)"', xml[xml.rfind(b' r="') :][:20])
        if last is None:
            return True
        letters = {"Z", *(found.decode() for found in set(re.findall(rb' r="([A-Z][A-Z]+)', xml)))}
        rows, columns = int(last[1]), max(map(_column_place, letters)) + 1
        is_large = rows * columns > _SMALL_AREA
        return is_large and (_is_sparse(rows, columns, xml.count(b"v>") // 2) or rows * columns > MAX_CELLS)

    @staticmethod
    def _cells(xml: bytes) -> Iterator[tuple[Place, Element]]:
        """The cells that hold something. One without an address follows the one before it."""
        row = -1
        for _, element in iterparse(io.BytesIO(xml)):
            if element.tag.endswith("}row"):
                row, column = int(element.get("r", row + 2)) - 1, -1
                for cell in element:
                    letters = cell.get("r", "").rstrip("0123456789")
                    column = _column_place(letters) if letters else column + 1
                    if len(cell):
                        yield (row, column), cell
                element.clear()


def _ods_markups(xml: bytes) -> dict[str, Markup]:
    repeats = _ODS_REPEATS.search(xml, 0, xml.rfind(b"office:value-type"))
    if not repeats and not any(sign in xml for sign in (b'percentage"', b"-spanned=", b":formula=")):
        return {}
    sheets, markup, row = {}, Markup(merged=[]), 0
    for _, element in iterparse(io.BytesIO(xml)):
        if element.tag == f"{_TABLE}table-row":
            rows = range(row, row + int(element.get(f"{_TABLE}number-rows-repeated", 1)))
            _add_ods_row(element, rows, markup)
            row = rows.stop
            element.clear()
        elif element.tag == f"{_TABLE}table":
            title = element.get(f"{_TABLE}name", "")
            markup.check_reach(title)
            sheets[title], markup, row = markup, Markup(merged=[]), 0
    return sheets


def _add_ods_row(cells: Element, rows: range, markup: Markup) -> None:
    columns = range(0)
    for cell in cells:
        columns = range(columns.stop, columns.stop + int(cell.get(f"{_TABLE}number-columns-repeated", 1)))
        first, kind = (rows[0], columns[0]), cell.get(f"{_OFFICE}value-type")
        if kind is not None:
            markup.add_values((rows[-1], columns[-1]), len(rows) * len(columns))
        elif f"{_TABLE}formula" in cell.attrib and not len(cell):
            markup.unsaved.append(first)
        if kind == "percentage":
            check_shape(rows.stop, columns.stop)
            markup.percentages += itertools.product(rows, columns)
        down, across = (int(cell.get(f"{_TABLE}number-{way}-spanned", 1)) for way in ("rows", "columns"))
        if down * across > 1 and markup.merged is not None:
            markup.merged.append((first, (rows[0] + down - 1, columns[0] + across - 1)))


def _xls_markup(content: bytes, title: str) -> Markup:
    import xlrd

    book = xlrd.open_workbook(
        file_contents=content,
        formatting_info=True,
        on_demand=True,
        logfile=io.StringIO(),
        ragged_rows=True,
        ignore_workbook_corruption=True,
    )
    styles = {
        number
        for number, style in enumerate(book.xf_list)
        if not style.is_style and _shows_percentage(book.format_map[style.format_key].format_str or "")
    }
    if not styles:
        return Markup()
    sheet = book.sheet_by_name(title)
    places = ((row, column) for row in range(sheet.nrows) for column in range(sheet.row_len(row)))
    return Markup([place for place in places if sheet.cell_xf_index(*place) in styles])
