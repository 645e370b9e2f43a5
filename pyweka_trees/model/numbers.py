"""Numbers and times as text. Java's `Digits` and `Times` write them alike."""

import math
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from typing import Literal

Digits = Literal["readable", "j48", "full", "plain"]
"""How a tree is printed, as Java's `Digits` describes."""

_SIX_DIGITS = Context(prec=6, rounding=ROUND_HALF_UP)
_EPOCH = datetime(1970, 1, 1)
_YEAR_1, _YEAR_10000 = -62_135_596_800_000, 253_402_300_800_000  # in milliseconds since 1970
_LONGEST_SECONDS = 9e9  # Beyond this, a float does not hold microseconds.
_SECONDS_A_DAY = 86_400


def number_text(value: float, style: Digits) -> str:
    if style == "full" or math.isinf(value):
        return _java_text(value)
    digits = Decimal(repr(float(value)))
    if style == "readable" and 0 < abs(value) < 1e-5:
        digits = _SIX_DIGITS.plus(Decimal(value))
    elif style != "plain" and digits != Decimal(f"{digits:.6f}"):
        digits = Decimal(value).quantize(Decimal("1e-6"), ROUND_HALF_UP)
    return f"{digits.normalize():f}"


def weight_text(weight: float) -> str:
    """As J48 prints a leaf's weight."""
    return _java_text(math.floor(weight * 100 + 0.5) / 100)


def count_text(rows: float) -> str:
    """A number of rows, which missing values can make fractional."""
    if rows >= 1e12 or 0 < rows < 1:
        return f"{rows:.2g}"
    return f"{rows:,.0f}" if rows >= 100 else f"{rows:.1f}".removesuffix(".0")


def leaves_text(count: float) -> str:
    return f"{count:,.0f} {'leaf' if round(count) == 1 else 'leaves'}"


def percent_text(share: float) -> str:
    """Rounding never makes a risk look certain."""
    shown = math.floor(share * 1000 + 0.5) / 10
    if shown == 0 < share:
        return "<0.1%"
    return ">99.9%" if shown == 100 and share < 1 else f"{shown}%"


def time_text(kind: str, value: float) -> str | None:
    """A date, a time of day or a duration. None for other kinds, and for values beyond any calendar."""
    if kind == "date" and _YEAR_1 <= value < _YEAR_10000:
        moment = (_EPOCH + timedelta(milliseconds=math.floor(value))).isoformat(" ", "milliseconds")
        return moment.removesuffix(".000").removesuffix(" 00:00:00")
    if kind not in ("time", "duration") or not abs(value) < _LONGEST_SECONDS:
        return None
    seconds, microseconds = divmod(math.floor(abs(value) * 1e6 + 0.5), 1_000_000)
    days, seconds = divmod(seconds, _SECONDS_A_DAY) if kind == "duration" else (0, seconds)
    clock = f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}"
    clock += f".{microseconds:06}".rstrip("0").removesuffix(".")
    if kind == "time":
        clock = clock.removesuffix(":00")
    elif days:
        clock = f"{days} day{'s' * (days > 1)} {clock}".removesuffix(" 00:00:00")
    return f"-{clock}" if value < 0 else clock


def _java_text(value: float) -> str:
    """As Java writes a double: with an exponent below a thousandth and from ten million up."""
    if math.isinf(value):
        return "Infinity" if value > 0 else "-Infinity"
    if value == 0 or 1e-3 <= abs(value) < 1e7:
        return repr(value)
    digits = Decimal(repr(abs(value))).normalize()
    first, *rest = digits.as_tuple().digits
    return f"{'-' if value < 0 else ''}{first}.{''.join(map(str, rest)) or 0}E{digits.adjusted()}"
