"""Columns of numbers as people save them: with decimal commas, thousands marks, signs and stray words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import pyarrow.compute as pc
from numpy.typing import NDArray

from pyweka_trees.tables.dates import ANY_DATE
from pyweka_trees.tables.messages import listed, shown, type_option
from pyweka_trees.tables.notes import note
from pyweka_trees.tables.numbers import parse_formatted, plain_numbers, shift_point
from pyweka_trees.tables.options import ReadOptions
from pyweka_trees.tables.sheets.grid import Held, TextColumn
from pyweka_trees.tables.texts import Texts, as_mask, matches, may_hold, text_at

_FEW_LABELS = 10
"""As many different numbers as a scale like 1, 2, 3, more may have."""
_SIGN = r"[\s\pZ]*[%\p{Sc}][\s\pZ]*"
_NUMERAL = r"[+-]?[\d.,]*\d"
_DOUBTFUL_POINT = r"[+-]?(?:\d+|[1-9]\d{0,2}\.\d{3})"
_CODE = r"0\d+|\d{17,}"
"""A whole number that would lose a leading zero, or its last digits."""

Values = NDArray[np.float64]


@dataclass(frozen=True)
class Numbers:
    """A column's numbers under each decimal mark that fits all its cells."""

    column: TextColumn
    by_mark: dict[str, Values]
    sign: str = ""
    """The % or currency sign that every cell had."""
    is_hundredfold: bool = False
    """Whether a workbook stored these percentages as fractions."""


def read_numbers(column: TextColumn, decimal: str | None, required: bool) -> Numbers | None:
    """Return None for a column of something else, but refuse one that a few cells spoil.

    A cell that its file holds as a number is that number. Only the others are interpreted.
    """
    if column.held.any():
        found = _parse_beside_held(column, decimal, required)
    else:
        found = None if not required and _are_codes(column) else _parse(column, decimal, required)
    if found and found.sign:
        forty = ": 40% is 40" if found.sign == "%" else ""
        note(f"Column {shown(column.name)} is read as numbers, without its {found.sign} signs{forty}.")
    return found


def _parse_beside_held(column: TextColumn, decimal: str | None, required: bool) -> Numbers | None:
    is_held = (column.held != Held.TEXT) & column.has_value
    is_written = column.has_value & ~is_held
    held = np.asarray(plain_numbers(column.without(is_written).texts))
    if not is_written.any():
        found = Numbers(column, {".": held, ",": held})
    elif not required and _are_codes(column):
        return None
    elif parsed := _parse(column.without(is_held), decimal, required, beside=held):
        by_mark = {mark: np.where(is_held, held, it) for mark, it in parsed.by_mark.items()}
        found = replace(parsed, by_mark=by_mark)
    else:
        return None
    is_percentage = column.held[is_held] == Held.PERCENTAGE
    if is_percentage.any() and is_percentage.all() and (found.sign == "%" or not is_written.any()):
        shown_as = shift_point(held, 2)
        by_mark = {mark: np.where(is_held, shown_as, it) for mark, it in found.by_mark.items()}
        return replace(found, by_mark=by_mark, sign="%", is_hundredfold=True)
    if found.sign == "%" and is_held.any():  # 40% beside a number that may be 0.4 or 40
        raise column.misfit(is_written.argmax(), "a plain number", required)
    if is_percentage.any():
        note(
            f"Only some cells of column {shown(column.name)} are formatted as percentages, "
            "so all are read as they are stored: 40% is 0.4."
        )
    return found


def _parse(
    column: TextColumn, decimal: str | None, required: bool, beside: Values | None = None
) -> Numbers | None:
    texts = column.texts
    numbers = None if decimal == "," else plain_numbers(texts)
    if numbers is not None:
        if not may_hold(texts, "."):  # Even 1E-05 and Inf say nothing about the file's decimal mark.
            return Numbers(column, {".": numbers, ",": numbers})
        if decimal or not _all_match(texts, _DOUBTFUL_POINT):
            return Numbers(column, {".": numbers})

    distinct, codes = column.distinct()
    if not required and beside is None and not matches(distinct, r"\D{0,3}\d.*").any():
        return None
    sign = _common_sign(distinct)
    bare = pc.replace_substring_regex(distinct, _SIGN, "") if sign else distinct
    parsed = {mark: parse_formatted(bare, mark) for mark in decimal or ".,"}
    by_mark = {
        mark: np.append(values, np.nan)[codes] for mark, (values, valid) in parsed.items() if valid.all()
    }
    if by_mark:
        return Numbers(column, by_mark, sign)

    values, valid = max(parsed.values(), key=lambda reading: int(reading[1].sum()))
    numbers = values[valid] if beside is None else np.union1d(values[valid], beside[~np.isnan(beside)])
    if required or _is_spoilt(column.name, numbers, distinct.filter(~valid)):
        if not len(numbers) and not required:
            raise column.error(
                column.has_value.argmax(),
                "is not a plain number, and neither are the others in that column. Remove their units or "
                f"signs, or read the column as labels with {type_option(column.name, 'nominal')}",
            )
        raise column.misfit(np.append(valid, True)[codes].argmin(), "a number", required)
    return None


def _has(texts: Texts, character: str) -> bool:
    return may_hold(texts, character) and bool(as_mask(pc.match_substring(texts, character)).any())


def _all_match(texts: Texts, pattern: str) -> bool:
    """Nulls aside. The first text usually settles it, and spares Arrow compiling the pattern."""
    first = texts[0].as_py() if len(texts) else None
    if first is not None and not re.fullmatch(pattern, first):
        return False
    return all(matches(part.drop_null(), pattern).all() for part in (texts[:32], texts))


def _are_codes(column: TextColumn) -> bool:
    if not _all_match(column.texts[:32], r"\d+"):
        return False
    written = column.without(column.held != Held.TEXT).texts.unique().drop_null()
    is_code = matches(written, _CODE)
    if not is_code.any() or not _all_match(column.texts, r"\d+"):
        return False
    if (count := len(column.distinct()[0])) > _FEW_LABELS:
        note(
            f"Column {shown(column.name)} has codes like {shown(text_at(written, is_code.argmax()))} "
            f"and is read as {count:,} labels. For numbers, pass {type_option(column.name, 'numeric')}."
        )
    return True


def _common_sign(distinct: Texts) -> str:
    signed = rf"[+-]?{_SIGN}{_NUMERAL}|{_NUMERAL}{_SIGN}"
    if not all(matches(part, signed).all() for part in (distinct[:32], distinct)):
        return ""
    signs = pc.replace_substring_regex(distinct, r"[^%\p{Sc}]", "").unique()
    return text_at(signs, 0) if len(signs) == 1 else ""


def _is_spoilt(name: str, numbers: Values, others: Texts) -> bool:
    """Whether labels would be a misreading. Where they may be meant, say that the column has them."""
    # Numbers in the other decimal style, or with a bound, a sign or a unit.
    near = matches(others, rf"(?:[<>≤≥~]=? ?|{_SIGN})?{_NUMERAL}(?:{_SIGN}| [\pL/]+)?")
    count = len(numbers) + np.count_nonzero(near & ~matches(others, ANY_DATE))
    if 2 * count <= len(numbers) + len(others):
        return False
    if count > _FEW_LABELS or (numbers > np.floor(numbers)).any():
        return True
    if len(numbers) > 1:
        note(
            f"Column {shown(name)} is read as labels, because it holds {listed(others.to_pylist(), 3)} among "
            f"its numbers. Pass missing= (--missing) if they mark missing values, "
            f"or confirm with {type_option(name, 'nominal')}."
        )
    return False


def settle_decimal(
    columns: Sequence[Numbers], witnesses: Sequence[Numbers], options: ReadOptions, separator: str
) -> tuple[str | None, list[Values]]:
    """Return the file's decimal mark, if anything shows it, and each column's numbers.

    A column like 1,234 is read as the `witnesses` show, or else as a model's own table was. Failing
    both, only a point outside a file with semicolons is taken for a decimal mark.
    """
    marks = {mark for witness in witnesses if len(witness.by_mark) == 1 for mark in witness.by_mark}
    usual = options.remembered.decimal
    # Between commas, 1.234 is hardly thousands, whatever the model's own table had.
    if not marks and usual:
        marks = {usual, "."} if separator == "," and usual == "," else {usual}
    decimal = options.decimal or (min(marks) if len(marks) == 1 else None)
    settled = []
    for found in columns:
        column = found.column
        first, *others = found.by_mark.values()
        has_held = bool(column.held.any())
        if decimal == "," and has_held and options.schema and options.schema.reading is None:
            _point_out_former_thousands(found, first)
        # In a file with typed cells, text like 1,2 may well be a list.
        if not separator and options.type_of(column.name) is None and _has(column.texts, ","):
            example = text_at(column.texts, as_mask(pc.match_substring(column.texts, ",")).argmax())
            note(
                f"Column {shown(column.name)} has text like {shown(example)} and is read as numbers. "
                f"For labels, pass {type_option(column.name, 'nominal')}."
            )
        if not others or others[0] is first or np.array_equal(first, others[0], equal_nan=True):
            settled.append(first)
        elif decimal and not (decimal == "," and has_held and _has(column.texts, ".")):
            settled.append(found.by_mark[decimal])
        elif not marks and separator != ";" and not _has(column.texts, ","):
            settled.append(found.by_mark["."])
        else:
            raise column.error(
                (np.abs(first - others[0]) > 0).argmax(),
                "could be a fraction or thousands. Name the decimal mark with decimal= (--decimal)",
            )
    return decimal, settled


def _point_out_former_thousands(found: Numbers, values: Values) -> None:
    """Version 0.1 took the cell 1.015 for 1015 beside text like 1,2, and its models may have learnt that."""
    known = values[np.isfinite(values)]
    if (known % 1).any() and all(re.fullmatch(_DOUBTFUL_POINT, f"{it:.15g}") for it in np.unique(known)):
        note(
            f"Column {shown(found.column.name)} is read as the workbook holds it. The version that saved "
            "this model read numbers like 1.015 as 1015 in such a file: if it learnt from one, fit it again."
        )
