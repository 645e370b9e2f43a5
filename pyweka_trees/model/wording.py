"""Conditions and values in words, with dates as dates and no cut moved by rounding."""

import math
from collections import defaultdict
from typing import Any

import numpy as np

from pyweka_trees.model.conditions import Among, Between, Condition, Cut, Missing
from pyweka_trees.model.tree import Tree
from pyweka_trees.report import printable
from pyweka_trees.tables.schema import Column

_SURE_DIGITS = 15  # A float's digits beyond these are the noise of binary arithmetic.
_SHORT_DIGITS = 9  # A number with no more than these is shown whole, even in a picture.
_PICTURE_DIGITS = 6
_LATEST_DATE = 9e18
_MOST_LABELS = 12
_SIGNS = {"<=": "≤", ">=": "≥", "!=": "≠"}


def value_text(column: Column, value: float) -> str:
    """A known cell of an encoded row."""
    if column.kind == "nominal":
        return printable(column.labels[int(value)]) or '""'
    if column.kind == "date" and abs(value) < _LATEST_DATE:
        moment = str(np.datetime64(math.floor(value), "ms")).removesuffix(".000")
        return moment.removesuffix("T00:00:00").replace("T", " ")
    return repr(float(value) + 0.0).removesuffix(".0")


class Wording:
    """The words for one tree's conditions. For a picture they are shorter and have proper signs."""

    def __init__(self, tree: Tree, for_picture: bool = False) -> None:
        self._columns = tree.schema.columns
        self._for_picture = for_picture
        self._points: dict[int, set[float]] = defaultdict(set)
        for split in tree.splits:
            self._points[split.column].update(split.points)
        self._shown: dict[int, dict[float, float]] = {}
        self.has_rounded = False
        """Whether any text so far has lost more of a number than noise."""

    def condition(self, condition: Condition) -> str:
        """Such as `age <= 40` and `18 < age <= 40`."""
        name = printable(self._columns[condition.column].name)
        if isinstance(condition, Between) and condition.low and condition.high:
            low, goes_low = self._cut(condition.column, condition.low)
            upper = self.branch(Between(condition.column, None, condition.high))
            return f"{low} {self._sign('<' if goes_low else '<=')} {name} {upper}"
        return f"{name} {self.branch(condition)}"

    def branch(self, condition: Condition) -> str:
        """The same without the column's name."""
        if isinstance(condition, Missing):
            return "is missing"
        if isinstance(condition, Among):
            return self._among(condition)
        limits = []
        for cut, signs in ((condition.low, (">=", ">")), (condition.high, ("<", "<="))):
            if cut:
                text, goes_low = self._cut(condition.column, cut)
                limits.append(f"{self._sign(signs[goes_low])} {text}")
        return " and ".join(limits) or "is known"

    def plain(self, condition: Condition) -> dict[str, Any]:
        """For a program, with every number exact. Dates, and the infinities that JSON lacks, are text."""
        column = self._columns[condition.column]

        def value(number: float) -> float | str:
            if column.kind == "nominal":
                return column.labels[int(number)]
            return (
                number if column.kind == "numeric" and math.isfinite(number) else value_text(column, number)
            )

        found: dict[str, Any] = {"column": column.name}
        if isinstance(condition, Among):
            return found | {
                "not_in" if condition.negated else "in": list(map(value, sorted(condition.values)))
            }
        if isinstance(condition, Missing) or not (condition.low or condition.high):
            return found | {"missing": isinstance(condition, Missing)}
        for cut, keys in ((condition.low, ("at_least", "above")), (condition.high, ("below", "at_most"))):
            if cut:
                found[keys[cut.goes_low or self._floors(column, cut)]] = value(cut.value)
        return found

    def _among(self, condition: Among) -> str:
        column, values, negated = self._columns[condition.column], condition.values, condition.negated
        if negated and 0 < len(column.labels) - len(values) <= len(values):
            values, negated = frozenset(range(len(column.labels))) - values, False
        texts = [value_text(column, value) for value in sorted(values)]
        if len(texts) == 1:
            return f"{self._sign('!=' if negated else '=')} {texts[0]}"
        if self._for_picture and len(texts) > _MOST_LABELS:
            texts[_MOST_LABELS - 1 :] = [f"{len(texts) - _MOST_LABELS + 1:,} more"]
        listed = ", ".join(f'"{text}"' if "," in text else text for text in texts)
        return f"{'not in' if negated else 'in'} {{{listed}}}"

    def _cut(self, place: int, cut: Cut) -> tuple[str, bool]:
        """The number to show, and whether that number is on the lower side of the true cut."""
        column = self._columns[place]
        if column.kind == "date":
            return value_text(column, cut.value), cut.goes_low or self._floors(column, cut)
        if place not in self._shown:
            self._shown[place] = self._short_forms(self._points[place])
        shown = self._shown[place][cut.value]
        self.has_rounded |= shown not in (cut.value, _rounded(cut.value, _SURE_DIGITS))
        return value_text(column, shown), cut.goes_low if shown == cut.value else shown < cut.value

    def _short_forms(self, points: set[float]) -> dict[float, float]:
        """Short numbers for a column's cuts that still tell them all apart."""
        clean = {point: _rounded(point, _SURE_DIGITS) for point in points if not float(point).is_integer()}
        short = {point: near for point, near in clean.items() if near == _rounded(point, _SHORT_DIGITS)}
        attempts = range(_PICTURE_DIGITS, _SURE_DIGITS) if self._for_picture else [17]
        for digits in attempts:
            forms = {point: short.get(point, _rounded(point, digits, keep_units=True)) for point in points}
            if len(set(forms.values())) == len(points):
                return forms
        return {point: point for point in points}

    @staticmethod
    def _floors(column: Column, cut: Cut) -> bool:
        """A date shows whole milliseconds, so one that is shown for a cut between two lies below it."""
        return column.kind == "date" and math.isfinite(cut.value) and not float(cut.value).is_integer()

    def _sign(self, sign: str) -> str:
        return _SIGNS.get(sign, sign) if self._for_picture else sign


def _rounded(value: float, digits: int, keep_units: bool = False) -> float:
    if keep_units and 10 ** (digits - 1) <= abs(value) < 10**_SURE_DIGITS:
        return round(value, 1)
    return float(f"{value:.{digits}g}")
