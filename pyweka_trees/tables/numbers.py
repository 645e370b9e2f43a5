"""Text to numbers, exactly, in the spellings that programs and spreadsheets use."""

import re
from collections.abc import Iterable
from decimal import Decimal
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from pyweka_trees.tables.texts import Texts, matches

DIGITS = r"[+-]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][+-]?[0-9]+)?"
_NUMBER = rf"(?i:{DIGITS}|[+-]?(?:inf|infinity|nan))"
_ONE_NUMBER = re.compile(_NUMBER, re.ASCII)
_SPACE_MARKS = " '\u2019\u00a0\u202f"
_PROBE = 32


def is_number(text: str) -> bool:
    return _ONE_NUMBER.fullmatch(text) is not None


def plain_numbers(texts: Texts) -> NDArray[np.float64] | None:
    """Return the numbers if every text is one or is null, in the spelling of programs."""
    try:
        # A failing cast is slow and does not stop at the first failure, so try a few texts first.
        texts[:_PROBE].cast(pa.float64())
        return np.asarray(texts.cast(pa.float64()).to_numpy(zero_copy_only=False))
    except pa.ArrowInvalid:
        return None


def parse_numbers(texts: Texts) -> tuple[NDArray[np.float64], NDArray[np.bool_]]:
    """Return the values, NaN where there is none, and which texts are numbers."""
    valid = matches(texts, _NUMBER)
    values = pc.if_else(valid, texts, None).cast(pa.float64())
    return values.to_numpy(zero_copy_only=False), valid


def parse_formatted(texts: Texts, decimal: str) -> tuple[NDArray[np.float64], NDArray[np.bool_]]:
    """Like `parse_numbers`, with this decimal mark and any of the usual marks between thousands."""
    other = "," if decimal == "." else "."
    texts = pc.replace_substring(texts, "\u2212", "-")
    marks = f"[{other}{_SPACE_MARKS}]"
    grouped = matches(texts, rf"[+-]?[1-9][0-9]{{0,2}}(?:{marks}[0-9]{{3}})+(?:[{decimal}][0-9]*)?")
    if grouped.any():
        texts = pc.if_else(grouped, pc.replace_substring_regex(texts, marks, ""), texts)
    if decimal == ",":
        texts = pc.if_else(pc.match_substring(texts, "."), None, pc.replace_substring(texts, ",", "."))
    return parse_numbers(texts)


def shift_point(values: NDArray[Any], places: int) -> NDArray[np.float64]:
    """Multiply by a power of ten as on paper, so that 0.07 becomes 7 and not 7.000000000000001."""
    distinct, codes = np.unique(values, return_inverse=True)
    return np.array([float(Decimal(repr(value)).scaleb(places)) for value in distinct.tolist()])[codes]


def without_codes(values: NDArray[Any], markers: Iterable[str]) -> NDArray[Any]:
    """Make the numbers missing that `markers` spell, so that 999 also stands for 999.0."""
    codes = [float(marker) for marker in markers if is_number(marker)]
    return np.where(np.isin(values, codes), np.nan, values) if codes else values


def without_ranges(values: NDArray[Any], ranges: Iterable[tuple[float, float]]) -> NDArray[Any]:
    for low, high in ranges:
        values = np.where((low <= values) & (values <= high), np.nan, values)
    return values
