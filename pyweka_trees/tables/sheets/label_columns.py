"""Columns of labels as people type them: in several spellings, and perhaps with an order."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import Any

import pandas as pd
import pyarrow.compute as pc

from pyweka_trees.errors import DataError
from pyweka_trees.tables.columns import normal_label
from pyweka_trees.tables.limits import MAX_LABELS, check_labels
from pyweka_trees.tables.messages import listed, shown, type_option
from pyweka_trees.tables.notes import note
from pyweka_trees.tables.numbers import is_number, parse_formatted
from pyweka_trees.tables.options import ColumnType
from pyweka_trees.tables.sheets.grid import TextColumn
from pyweka_trees.tables.texts import Texts, as_mask, as_texts

_GRADE = re.compile(r"([<≤>≥]?)\D*?([-\u2212]?(?:(?<!\w)[.,])?\d+(?:[.,]\d+)*(?:[eE][+-]?\d+)?)")
_SIDES = {"<": -1, "≤": -1, "": 0, ">": 1, "≥": 1}
_ROMAN_GRADE = re.compile(r"(.*\s|)(?:0|I{1,3}|IV|VI{0,3})[A-Ca-c]?")
_SCALES = (
    "none, absent, minimal, slight, mild, moderate, marked, strong, severe, very severe, extreme, unbearable",
    "none, very low, low, normal, medium, intermediate, moderate, high, very high",
    "never, rarely, seldom, occasionally, sometimes, often, usually, very often, always",
    "very poor, poor, fair, good, very good, excellent",
    "strongly disagree, disagree, neutral, agree, strongly agree",
    "small, medium, large",
    "early, middle, late",
)
_MOST_SUGGESTED = 30


def as_labels(column: TextColumn, stated: ColumnType | None, as_spelled: bool) -> Any:
    """Return a Categorical. `as_spelled` leaves it to a model to match the spellings to its own."""
    texts = column.texts
    spellings = texts.unique().drop_null()
    if stated is None and len(spellings) > MAX_LABELS:
        return pd.array(texts, "string")  # identifiers or remarks, most likely
    check_labels(column.name, len(spellings))
    labels = spellings.to_pylist()
    if not as_spelled and not as_mask(pc.string_is_ascii(spellings)).all():
        texts, labels = _in_one_form(column, spellings, only_twins=stated is not None)
    if stated is None:
        _point_out_twins(column.name, labels)

    if stated is None or stated == "nominal":
        labels = sorted(labels)
    else:
        labels = _in_order(column.name, labels) if isinstance(stated, str) else list(stated)
    codes = pc.index_in(texts, as_texts(labels))
    if codes.null_count > texts.null_count:
        unlisted = as_mask(codes.is_null()) & as_mask(texts.is_valid())
        raise column.error(unlisted.argmax(), f"is not among the labels that were given ({listed(labels)})")
    return pd.Categorical.from_codes(
        codes.fill_null(-1).to_numpy(),
        pd.Index(labels, dtype="str"),
        stated not in (None, "nominal"),
        validate=False,
    )


def _in_one_form(column: TextColumn, spellings: Texts, only_twins: bool) -> tuple[Texts, list[str]]:
    """Return the cells and their labels, with accents and spaces in one Unicode form."""
    normal = [normal_label(label) for label in spellings.to_pylist()]
    labels = list(dict.fromkeys(normal))
    if len(labels) < len(normal):
        twin = normal_label(_twins(spellings.to_pylist(), normal_label)[0])
        note(
            f"In column {shown(column.name)}, {shown(twin)} is encoded in two ways and is read as one label."
        )
    elif only_twins:
        return column.texts, spellings.to_pylist()
    return as_texts(normal).take(pc.index_in(column.texts, spellings)), labels


def _point_out_twins(name: str, labels: list[str]) -> None:
    def folded(label: str) -> str:
        return unicodedata.normalize("NFKC", label).casefold().strip().removesuffix(".")

    if twins := _twins(labels, folded):
        note(
            f"In column {shown(name)}, {listed(sorted(twins))} differ only in case, width, spaces "
            "or a full stop, and are kept as separate labels."
        )


def _twins(labels: Sequence[str], key: Callable[[str], str]) -> list[str]:
    """The first two labels that have one key, if there are any."""
    first_of: dict[str, str] = {}
    for label in labels:
        if (first := first_of.setdefault(key(label), label)) != label:
            return [first, label]
    return []


def _in_order(name: str, labels: list[str]) -> list[str]:
    ordered = natural_order(labels)
    if ordered is None:
        raise DataError(
            f"The labels of column {shown(name)} do not show their order. List them all from lowest to "
            f"highest, in this form: {type_option(name, labels[:_MOST_SUGGESTED])}."
        )
    note(f"Column {shown(name)} is read in the order {listed(ordered, 12)}.")
    return ordered


def natural_order(labels: list[str]) -> list[str] | None:
    """Order grades such as T1, T2 or <20, 20-50, >50 or I, IIa, III, and the words of common scales."""
    if graded := _by_numbers(labels):
        return graded
    romans = [_ROMAN_GRADE.fullmatch(label) for label in labels]
    if all(romans) and len({roman[1] for roman in romans if roman}) == 1:
        return sorted(labels, key=str.upper)  # up to VIII, that is their order
    for scale in (it.split(", ") for it in _SCALES):
        places = {word: place for place, word in enumerate(scale)}
        if all(label.casefold() in places for label in labels):
            return [label for _, label in sorted((places[label.casefold()], label) for label in labels)]
    return None


def _by_numbers(labels: list[str]) -> list[str] | None:
    """Order labels that share their words by their first numbers, unless that hangs on what 1,000 means."""
    grades = [grade for label in labels if (grade := _GRADE.match(label))]
    words = {"".join(re.findall(r"[^\W\d]{2,}|^[^\W\d]", label)) for label in labels}
    if len(grades) < len(labels) or len(words) > 1:
        return None
    is_hyphenated = all(re.match(r"\D*[^\W\d]-\d", label) for label in labels)  # G-1 has no minus.
    numerals = as_texts(grade[2].removeprefix("-") if is_hyphenated else grade[2] for grade in grades)
    sides = [_SIDES[grade[1]] for grade in grades]
    orders = set()
    for decimal in "." if all(map(is_number, labels)) else ".,":
        numbers, valid = parse_formatted(numerals, decimal)
        if valid.all():
            orders.add(tuple(label for *_, label in sorted(zip(numbers, sides, labels, strict=True))))
    return list(orders.pop()) if len(orders) == 1 else None
