"""Settings that are both Python keywords and Weka flags: reading, checking and writing them."""

import numbers
import shlex
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

import numpy as np

from pyweka_trees.errors import OptionError

LARGEST_INT = 2**31 - 1


@dataclass(frozen=True)
class Values:
    """What a setting may be. `convert` takes a Python value, and raises if it is not one of those."""

    description: str
    convert: Callable[[Any], Any]
    parse: Callable[[str], Any] = str
    write: Callable[[Any], str] = str

    def checked(self, value: Any, name: str) -> Any:
        try:
            return self.convert(value)
        except OptionError:
            raise
        except (TypeError, ValueError, OverflowError):
            raise OptionError(f"{name} must be {self.description}, not {value!r:.60}.") from None


@dataclass(frozen=True)
class Option:
    keyword: str
    flag: str
    default: Any
    values: Values | None = None
    """None for a switch, whose flag means the opposite of its default."""
    needs: tuple[str, ...] = ()
    """Flags that must be set, or with "not" unset, before this option may leave its default."""
    help: str = ""

    @property
    def name(self) -> str:
        return f"{self.keyword} ({self.flag})"

    def checked(self, value: Any) -> Any:
        """None stands for the default of a list of values, and of an option that may be unset."""
        if value is None and (self.default is None or isinstance(self.default, tuple)):
            return self.default
        return (self.values or _SWITCH).checked(value, self.name)


def require(condition: object, value: Any) -> Any:
    if not condition:
        raise ValueError(value)
    return value


def _number(value: Any) -> Any:
    return require(isinstance(value, numbers.Real) and not isinstance(value, bool), value)


def whole_numbers(low: int, high: int = LARGEST_INT) -> Values:
    def convert(value: Any) -> int:
        return int(require(_number(value) == int(value) and low <= value <= high, value))

    return Values(f"a whole number from {low:,} to {high:,}", convert, int)


def one_of(*choices: str) -> Values:
    return Values(" or ".join(map(repr, choices)), lambda value: require(value in choices, value))


def numbers_in(interval: str, single: bool = False) -> Values:
    """`interval` is written like "(0, 0.5]". `single` holds the number as J48 holds C, in 32 bits."""
    low, high = (end.strip() for end in interval[1:-1].split(","))
    has_low, has_high = interval[0] == "[", interval[-1] == "]"
    first, last = float(low or "-inf"), float(high or "inf")

    def convert(value: Any) -> float:
        at_an_end = (has_low and value == first) or (has_high and value == last)
        require(first < _number(value) < last or at_an_end, value)
        # J48 takes the quantile of 1 - C, which too must lie strictly between 0 and 1.
        return float(require(0 < 1 - np.float32(value) < 1, str(np.float32(value))) if single else value)

    limit = f" and {'at most' if has_high else 'below'} {high}" if high else ""
    return Values(f"{'at least' if has_low else 'above'} {low}{limit}", convert, float)


def _names(value: Any) -> str | None:
    return (value if isinstance(value, str) else ",".join(map(str, value))) or None


def _class_weights(value: Any) -> str | None:
    if isinstance(value, Mapping):
        value = ",".join(f"{label}={float(_number(weight))}" for label, weight in value.items())
    return require(isinstance(value, str), value) or None


TEXTS = Values("text", str)
NAMES = Values("a list of columns", _names)
CLASS_WEIGHTS = Values("'balanced' or a weight for each class", _class_weights)
CONFIDENCES = numbers_in("(0, 1)", single=True)
SEEDS = whole_numbers(-LARGEST_INT - 1)
_SWITCH = Values("True or False", lambda value: bool(require(value in (True, False), value)))


def checked_settings(options: Sequence[Option], given: Mapping[str, Any]) -> dict[str, Any]:
    """Every option's value: the given one if it is possible, or the default."""
    return {
        option.keyword: option.checked(given[option.keyword]) if option.keyword in given else option.default
        for option in options
    }


def clash(options: Sequence[Option], settings: Mapping[str, Any]) -> str | None:
    """Why these checked settings cannot go together, if they cannot."""
    changed = {option.flag for option in options if settings[option.keyword] != option.default}
    for option in options:
        for need in option.needs if option.flag in changed else ():
            flag = need.removeprefix("not ")
            if (flag in changed) != (flag == need):
                other = next(other for other in options if other.flag == flag)
                if flag == need:
                    return f"{option.name} has a meaning only with {other.name}."
                if option.default is False:
                    return f"{option.name} and {other.name} exclude each other."
                return f"{option.name} has no meaning with {other.name}."
    return None


def parse_flags(options: Sequence[Option], flags: str | Sequence[str]) -> dict[str, Any]:
    """The keywords that some flags set."""
    try:
        words = iter(shlex.split(flags) if isinstance(flags, str) else [str(word) for word in flags])
    except (TypeError, ValueError):
        raise OptionError(f"The options must be flags such as '-B -A', not {flags!r}.") from None
    by_flag = {option.flag: option for option in options}
    given: dict[str, Any] = {}
    for word in words:
        if word not in by_flag:
            close = get_close_matches(word.upper() if len(word) == 2 else word, by_flag, 1)
            hint = f"Did you mean {close[0]}?" if close else f"The options are {' '.join(by_flag)}."
            raise OptionError(f"Unknown option {word!r}. {hint}")
        option = by_flag[word]
        if option.keyword in given:
            raise OptionError(f"The option {word} is given twice.")
        given[option.keyword] = _flag_value(option, next(words, None) if option.values else None)
    return given


def _flag_value(option: Option, text: str | None) -> Any:
    if option.values is None:
        return not option.default
    if text is None:
        raise OptionError(f"The option {option.flag} needs a value: {option.values.description}.")
    try:
        value = option.values.parse(text)
    except ValueError:
        value = text
    return option.values.checked(value, option.name)


def write_flags(options: Sequence[Option], settings: Mapping[str, Any]) -> list[str]:
    """The flags of the checked settings that differ from their defaults."""
    flags = []
    for option in options:
        value = settings.get(option.keyword, option.default)
        if value != option.default:
            flags += [option.flag, option.values.write(value)] if option.values else [option.flag]
    return flags
