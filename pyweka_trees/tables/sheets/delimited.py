"""Splitting CSV and TSV text into cells.

CSV libraries forget which cells were quoted and on which line a row stood, and pad or drop
uneven rows. All three matter here, so the splitting is done with Arrow's string functions.
"""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from pyweka_trees.tables.limits import check_shape
from pyweka_trees.tables.sheets.formulas import unguard
from pyweka_trees.tables.sheets.grid import Grid
from pyweka_trees.tables.texts import as_mask, as_texts

_SEPARATORS = "\t;,|"
"""A tie goes to the first: commas also stand inside numbers and names."""
_SAMPLE_CHARACTERS = 2**20
_SAMPLE_LINES = 200
_EXCEL_HINT = re.compile(r'sep=([^"\r\n])(?=[\r\n])')
_LINE_END = re.compile(r"\r\n?|\n")
_STAND_IN = "\0"
"""Takes a quoted cell's place during the split. Text with this character never gets here."""


def check_delimited_size(pieces: Iterable[bytes]) -> None:
    """Refuse too many cells, with no more than a piece of the file in memory."""
    counts = np.zeros(len(_SEPARATORS), np.int64)
    for piece in pieces:
        codes = np.frombuffer(piece, np.uint8)
        counts += [np.count_nonzero(codes == ord(separator)) for separator in _SEPARATORS]
        counts += np.count_nonzero(codes == ord("\n"))
        check_shape(int(counts.max()), 1)


def split_delimited(text: str, separator: str | None) -> Grid:
    if hint := _EXCEL_HINT.match(text):
        text, separator = text[hint.end() :], separator or hint[1]
    separator = separator or _find_separator(text)
    outside, inside = _take_out_quoted(text, separator)
    if "\r" in outside:
        outside = outside.replace("\r\n", "\n").replace("\r", "\n")
    check_shape(outside.count(separator) + outside.count("\n"), 1)

    lines = pc.split_pattern(as_texts([outside]), "\n").values
    if separator == " ":
        rows = pc.ascii_split_whitespace(pc.ascii_trim_whitespace(lines))
    else:
        rows = pc.split_pattern(lines, separator)
    starts = rows.offsets.to_numpy().astype(np.intp)
    texts = pc.utf8_trim_whitespace(rows.values)
    unclosed = np.flatnonzero(as_mask(pc.starts_with(texts, '"')))
    quoted = as_mask(pc.equal(texts, _STAND_IN))
    if inside:
        texts = pc.replace_with_mask(
            texts, pa.array(quoted), pc.replace_substring(as_texts(inside), '""', '"')
        )

    @cache
    def inner_breaks() -> NDArray[np.intp]:
        """How many line breaks stand inside quotes before each row."""
        counts = pc.count_substring_regex(as_texts(inside), _LINE_END.pattern).to_numpy()
        return np.asarray(np.append(0, counts.cumsum())[np.append(0, quoted.cumsum())[starts]])

    grid = Grid(
        unguard(texts) if "'" in text else texts,
        quoted,
        np.zeros(len(texts), np.int8),
        starts,
        lambda row: int(row + 1 + inner_breaks()[row]),
        separator,
    )
    if len(unclosed):
        raise grid.error(
            int(np.searchsorted(starts, unclosed[0], "right")) - 1,
            "a cell opens with a quote but does not end with one. Inside quotes, a quote is written twice",
        )
    return grid


def _take_out_quoted(text: str, separators: str) -> tuple[str, list[str]]:
    """Return the text with a stand-in for each quoted cell, and what those cells hold."""
    if '"' not in text:
        return text, []
    inner = rf"[^{re.escape(separators)}\r\n]"
    spaces = "" if " " in separators else " *+"
    parts = re.split(rf'(?<!{inner}){spaces}"((?:[^"]++|"")*+)"{spaces}(?!{inner})', text)
    return _STAND_IN.join(parts[::2]), parts[1::2]


def _find_separator(text: str) -> str:
    """Choose the character that splits most lines into one number of cells."""
    sample, _ = _take_out_quoted(text[:_SAMPLE_CHARACTERS], _SEPARATORS)
    lines = _LINE_END.split(sample, _SAMPLE_LINES)[:_SAMPLE_LINES]

    def even_lines(separator: str) -> int:
        counts = Counter(line.count(separator) for line in lines if separator in line and line.strip())
        return max(counts.values(), default=0)

    best = max(_SEPARATORS, key=even_lines)
    # A file of one column may have any of these characters in a few of its cells.
    return best if 2 * even_lines(best) >= sum(bool(line.strip()) for line in lines) or "," in sample else ","
