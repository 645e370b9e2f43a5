"""Columns of numbers as people save them: with decimal commas, thousands marks, signs and stray words."""

from dataclasses import dataclass

import numpy as np
import pyarrow.compute as pc
from numpy.typing import NDArray

from pyweka_trees.tables.messages import listed, shown, type_option
from pyweka_trees.tables.notes import note
from pyweka_trees.tables.numbers import parse_formatted, plain_numbers
from pyweka_trees.tables.sheets.grid import TextColumn
from pyweka_trees.tables.texts import Texts, as_mask, matches, text_at

_FEW_LABELS = 10
"""As many different numbers as a scale like 1, 2, 3, more may have."""
_SIGN = r"[\s\pZ]*[%\p{Sc}][\s\pZ]*"
_NUMERAL = r"[+-]?[\d.,]*\d"
_DOUBTFUL_POINT = r"[+-]?(?:\d+|[1-9]\d{0,2}\.\d{3})"
_CODE = r"0\d+|\d{17,}"
"""A whole number that would lose a leading zero, or its last digits."""


@dataclass(frozen=True)
class Readings:
    """A column's numbers under each decimal mark that fits all its cells."""

    column: TextColumn
    by_mark: dict[str, NDArray[np.float64]]


def read_numbers(column: TextColumn, decimal: str | None, *, required: bool) -> Readings | None:
    """Return None for a column of something else, but refuse one that a few cells spoil."""
    texts = column.texts
    if not required and _are_codes(column):
        return None
    numbers = None if decimal == "," else plain_numbers(texts)
    if numbers is not None:
        if decimal or not _all_match(texts, _DOUBTFUL_POINT):
            return Readings(column, {".": numbers})
        if not pc.any(pc.match_substring(texts, ".")).as_py():
            return Readings(column, {".": numbers, ",": numbers})

    encoded = texts.dictionary_encode()
    distinct, codes = encoded.dictionary, encoded.indices.fill_null(-1).to_numpy()
    if not required and not matches(distinct, r"\D{0,3}\d.*").any():
        return None
    parsed = {
        mark: parse_formatted(_without_sign(column, distinct, mark == (decimal or ".")), mark)
        for mark in decimal or ".,"
    }
    by_mark = {
        mark: np.append(values, np.nan)[codes] for mark, (values, valid) in parsed.items() if valid.all()
    }
    if by_mark:
        return Readings(column, by_mark)

    values, valid = max(parsed.values(), key=lambda reading: int(reading[1].sum()))
    if required or _is_spoilt(column, distinct, values, valid):
        raise column.error(
            np.append(valid, True)[codes].argmin(),
            f"is not a number{'' if required else ' like the others in that column'}. Correct it, "
            f"pass it as missing= (--missing), "
            f"or read the column as labels with {type_option(column.name, 'nominal')}",
        )
    return None


def _all_match(texts: Texts, pattern: str) -> bool:
    """Nulls aside. The first few texts usually settle it."""
    return all(matches(part.drop_null(), pattern).all() for part in (texts[:32], texts))


def _are_codes(column: TextColumn) -> bool:
    if not _all_match(column.texts[:32], r"\d+"):
        return False
    distinct = column.texts.unique().drop_null()
    is_code = matches(distinct, _CODE)
    if not is_code.any() or not _all_match(distinct, r"\d+"):
        return False
    if len(distinct) > _FEW_LABELS:
        note(
            f"Column {shown(column.name)} has codes like {shown(text_at(distinct, is_code.argmax()))} "
            f"and is read as {len(distinct):,} labels. "
            f"For numbers, pass {type_option(column.name, 'numeric')}."
        )
    return True


def _without_sign(column: TextColumn, distinct: Texts, say_so: bool) -> Texts:
    """Drop a % or currency sign that every cell has."""
    if not _all_match(distinct, rf"[+-]?{_SIGN}{_NUMERAL}|{_NUMERAL}{_SIGN}"):
        return distinct
    signs = pc.replace_substring_regex(distinct, r"[^%\p{Sc}]", "").unique()
    if len(signs) != 1:
        return distinct
    if say_so:
        note(f"Column {shown(column.name)} is read as numbers, without its {text_at(signs, 0)} signs.")
    return pc.replace_substring_regex(distinct, _SIGN, "")


def _is_spoilt(
    column: TextColumn, distinct: Texts, values: NDArray[np.float64], valid: NDArray[np.bool_]
) -> bool:
    """Whether labels would be a misreading. Where they may be meant, say that the column has them."""
    # Numbers in the other decimal style, or with a bound, a sign or a unit.
    near = matches(distinct, rf"(?:[<>≤≥~]=? ?|{_SIGN})?{_NUMERAL}(?:{_SIGN}| [\pL/]+)?")
    count = np.count_nonzero(valid | near)
    if 2 * count <= len(distinct):
        return False
    if count > _FEW_LABELS or (values[valid] > np.floor(values[valid])).any():
        return True
    if valid.sum() > 1:
        note(
            f"Column {shown(column.name)} is read as labels, because it holds "
            f"{listed(distinct.filter(~valid).to_pylist(), 3)} among its numbers. "
            f"Pass missing= (--missing) if they mark missing values, "
            f"or confirm with {type_option(column.name, 'nominal')}."
        )
    return False


def settle_decimal(readings: list[Readings], points_usual: bool) -> list[NDArray[np.float64]]:
    """Read a column like 1,234 as the file's other columns show, and refuse to guess if they do not."""
    certain = {mark for reading in readings if len(reading.by_mark) == 1 for mark in reading.by_mark}
    settled = []
    for reading in readings:
        first, *others = reading.by_mark.values()
        if not others or others[0] is first or np.array_equal(first, others[0], equal_nan=True):
            settled.append(first)
            continue
        has_comma = as_mask(pc.match_substring(reading.column.texts, ",")).any()
        if len(certain) == 1:
            settled.append(reading.by_mark[next(iter(certain))])
        elif points_usual and not certain and not has_comma:
            settled.append(reading.by_mark["."])
        else:
            raise reading.column.error(
                (np.abs(first - others[0]) > 0).argmax(),
                "could be a fraction or thousands. Name the decimal mark with decimal= (--decimal)",
            )
    return settled
