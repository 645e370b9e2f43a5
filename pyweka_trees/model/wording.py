"""Conditions and values in words, with dates as dates and no cut moved by rounding."""

import math
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from pyweka_trees.model.conditions import Among, Between, Condition, Cut, Missing, Split
from pyweka_trees.model.numbers import Digits, number_text, time_text
from pyweka_trees.tables.schema import Column

OR_MISSING = " or missing"

_SURE_DIGITS = 15  # A float's digits beyond these are the noise of binary arithmetic.
_SHORT_DIGITS = 9  # A number with no more than these is shown whole, even in a picture.
_PICTURE_DIGITS = 6
_FEW_LABELS = 3
_SIGNS = {"<=": "≤", ">=": "≥", "!=": "≠"}
_JOINERS = "\u200c\u200d"  # Invisible, but Persian, Indic scripts and emoji need them.


def printable(text: str) -> str:
    """Spells out control characters, which could break a file, move a cursor or reverse a line."""
    if text.isprintable():
        return text
    return "".join(c if _is_harmless(c) else c.encode("unicode_escape").decode() for c in text)


def _is_harmless(character: str) -> bool:
    return character.isprintable() or character in _JOINERS or unicodedata.category(character) == "Zs"


def value_text(column: Column, value: float) -> str:
    """A known cell of an encoded row."""
    if column.kind == "nominal":
        return printable(column.labels[int(value)]) or '""'
    return time_text(column.kind, value) or repr(float(value) + 0.0).removesuffix(".0")


def rounded_text(column: Column, value: float) -> str:
    """A median or the end of a range: five digits of a number, or all those before its point."""
    if column.kind == "numeric":
        value = float(format(value, ".5g" if abs(value) < 1e5 else ".0f"))
    return value_text(column, value)


def all_of(conditions: Sequence[str]) -> str:
    """Worded conditions as the IF of a rule."""
    if len(conditions) > 1:
        conditions = [f"({text})" if text.endswith(OR_MISSING) else text for text in conditions]
    return " AND ".join(conditions) or "TRUE"


class Wording:
    """The words for one tree's conditions. For a picture they are shorter and have proper signs."""

    missing, known = "is missing", "is known"

    def __init__(
        self, columns: Sequence[Column], splits: Iterable[Split], digits: Digits, for_picture: bool = False
    ) -> None:
        self._columns = columns
        self._digits = digits
        self._for_picture = for_picture
        self._points: dict[int, set[float]] = defaultdict(set)
        for split in splits:
            self._points[split.column].update(split.points)
        self._titles = Counter(columns[place].title or columns[place].name for place in self._points)
        self._shown: dict[int, dict[float, float]] = {}
        self.has_rounded = False
        """Whether any text so far has lost more of a number than noise."""

    def name(self, place: int) -> str:
        """A column's name. A picture has its title instead, unless another tested column shares that."""
        column = self._columns[place]
        titled = self._for_picture and self._titles[column.title] == 1
        return printable((titled and column.title) or column.name)

    def condition(self, condition: Condition) -> str:
        """Such as `age <= 40` and `18 < age <= 40`."""
        name = self.name(condition.column)
        if isinstance(condition, Between) and condition.low and condition.high:
            low, goes_low = self._cut(condition.column, condition.low)
            upper = self.branch(Between(condition.column, None, condition.high, condition.or_missing))
            if not self._is_empty(condition):
                return f"{low} {self._sign('<' if goes_low else '<=')} {name} {upper}"
        return f"{name} {self.branch(condition)}"

    def branch(self, condition: Condition) -> str:
        """The same without the column's name."""
        if isinstance(condition, Missing) or (condition.or_missing and self._is_empty(condition)):
            return self.missing
        if self._digits == "plain" and self._is_everything(condition):
            return self.known + OR_MISSING * condition.or_missing
        text = self._among(condition) if isinstance(condition, Among) else self._between(condition)
        if not condition.or_missing:
            return text
        # Without a comma, a negation would seem to cover the missing values too.
        return text + "," * text.startswith((self._sign("!="), "not in")) + OR_MISSING

    def plain(self, condition: Condition) -> dict[str, Any]:
        """For a program, with every number exact. Times, and the infinities that JSON lacks, are text."""
        column = self._columns[condition.column]

        def value(number: float) -> float | str:
            if column.kind == "nominal":
                return column.labels[int(number)]
            return (
                number if column.kind == "numeric" and math.isfinite(number) else value_text(column, number)
            )

        found: dict[str, Any] = {"column": column.name}
        if isinstance(condition, Missing) or (condition.or_missing and self._is_empty(condition)):
            return found | {"missing": True}
        if isinstance(condition, Among):
            found["not_in" if condition.negated else "in"] = list(map(value, sorted(condition.values)))
        elif not condition.low and condition.high in (None, Cut(math.inf, True)):
            found["missing"] = False
        else:
            for cut, keys in ((condition.low, ("at_least", "above")), (condition.high, ("below", "at_most"))):
                if cut:
                    found[keys[cut.goes_low or _floors(column, cut)]] = value(cut.value)
        return found | ({"or_missing": True} if condition.or_missing else {})

    def _is_empty(self, condition: Between | Among) -> bool:
        """Whether no known value meets it, as when a test only parts the missing values from the rest."""
        if isinstance(condition, Between):
            low, high = condition.low or Cut(-math.inf, False), condition.high or Cut(math.inf, True)
            return low >= high
        return len(condition.values) == (len(self._columns[condition.column].labels) * condition.negated)

    def _is_everything(self, condition: Between | Among) -> bool:
        if isinstance(condition, Between):
            return not condition.low and condition.high == Cut(math.inf, True)
        return not condition.negated and len(condition.values) == len(self._columns[condition.column].labels)

    def _between(self, condition: Between) -> str:
        limits = []
        for cut, signs in ((condition.low, (">=", ">")), (condition.high, ("<", "<="))):
            if cut:
                text, goes_low = self._cut(condition.column, cut)
                limits.append(f"{self._sign(signs[goes_low])} {text}")
        return " and ".join(limits) or self.known

    def _among(self, condition: Among) -> str:
        column, values, negated = self._columns[condition.column], sorted(condition.values), condition.negated
        n_labels = len(column.labels)
        if negated and self._turns(column, len(values), n_labels - len(values)):
            values, negated = sorted(set(range(n_labels)) - condition.values), False
        if column.ordered and len(values) > 1 and values[-1] - values[0] == len(values) - 1 < n_labels - 1:
            ends = [(">=", values[0])] * (values[0] > 0) + [("<=", values[-1])] * (values[-1] < n_labels - 1)
            return " and ".join(f"{self._sign(sign)} {self._value(column, end)}" for sign, end in ends)
        texts = [self._value(column, value) for value in values]
        if len(texts) == 1:
            return f"{self._sign('!=' if negated else '=')} {texts[0]}"
        return f"{'not in' if negated else 'in'} {{{self._listed(texts)}}}"

    def _turns(self, column: Column, n_excluded: int, n_others: int) -> bool:
        """Whether to name the labels that take a branch, and not those that do not."""
        return column.ordered or 0 < n_others <= max(n_excluded, _FEW_LABELS * (self._digits == "plain"))

    def _value(self, column: Column, value: float) -> str:
        return value_text(column, value)

    def _listed(self, texts: list[str]) -> str:
        return ", ".join(f'"{text}"' if "," in text else text for text in texts)

    def _cut(self, place: int, cut: Cut) -> tuple[str, bool]:
        """The text to show, and whether the value that it names is on the lower side of the true cut."""
        column = self._columns[place]
        shown = self._short_form(place, cut.value) if column.kind == "numeric" else cut.value
        goes_low = cut.goes_low or _floors(column, cut) if shown == cut.value else shown < cut.value
        return self._value(column, shown), goes_low

    def _short_form(self, place: int, point: float) -> float:
        if place not in self._shown:
            self._shown[place] = self._short_forms(self._points[place])
        shown = self._shown[place][point]
        self.has_rounded |= shown not in (point, _rounded(point, _SURE_DIGITS))
        return shown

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

    def _sign(self, sign: str) -> str:
        return _SIGNS.get(sign, sign) if self._for_picture else sign


class TextWording(Wording):
    """The words of J48's layout, where numbers have the tree's `digits` and labels stand as they are."""

    def __init__(self, columns: Sequence[Column], digits: Digits) -> None:
        super().__init__(columns, (), digits)
        if digits != "plain":
            self.missing, self.known = "= ?", "!= ?"

    def _turns(self, column: Column, n_excluded: int, n_others: int) -> bool:
        return (column.ordered or self._digits == "plain") and super()._turns(column, n_excluded, n_others)

    def _value(self, column: Column, value: float) -> str:
        if column.kind == "nominal":
            return column.labels[int(value)]
        return time_text(column.kind, value) or number_text(value, self._digits)

    def _listed(self, texts: list[str]) -> str:
        return ", ".join(texts)

    def _short_form(self, place: int, point: float) -> float:
        return point


def _floors(column: Column, cut: Cut) -> bool:
    """A date shows whole milliseconds, so one that is shown for a cut between two lies below it."""
    return column.kind == "date" and math.isfinite(cut.value) and not float(cut.value).is_integer()


def _rounded(value: float, digits: int, keep_units: bool = False) -> float:
    if keep_units and 10 ** (digits - 1) <= abs(value) < 10**_SURE_DIGITS:
        return round(value, 1)
    return float(f"{value:.{digits}g}")
