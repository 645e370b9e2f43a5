"""The values of M and C that a sweep tries: a number, several, or text such as "1:100"."""

import numbers
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import islice
from typing import Any

from pyweka_trees.errors import OptionError
from pyweka_trees.learners.options import CONFIDENCES, Values, require, whole_numbers

MAX_SETTINGS = 100_000
DEFAULT_M = 2
DEFAULT_C = 0.25


def check_grid_size(ms: Sequence[int], cs: Sequence[float]) -> None:
    if len(ms) * len(cs) > MAX_SETTINGS:
        raise _too_many()


def _too_many() -> OptionError:
    return OptionError(f"A sweep can try at most {MAX_SETTINGS:,} combinations of M and C.")


def _grid(given: Any, element: Values) -> tuple[Any, ...]:
    if isinstance(given, range) and given and len(given) <= MAX_SETTINGS:
        element.convert(given[0]), element.convert(given[-1])  # The rest lie between these.
        return tuple(sorted(given))
    if isinstance(given, numbers.Number):
        given = [given]
    values = list(islice(_parse(given) if isinstance(given, str) else given, MAX_SETTINGS + 1))
    if len(values) > MAX_SETTINGS:
        raise _too_many()
    return tuple(sorted({element.convert(value) for value in require(bool(values), values)}))


def _parse(text: str) -> Iterator[float]:
    """Reads "2,5,10", "FIRST:LAST" and "FIRST:LAST:STEP", in decimals so that steps are exact."""
    for part in text.split(","):
        given = [Decimal(repr(float(number))) for number in part.split(":")]
        require(len(given) <= 3 and all(number.is_finite() for number in given), part)
        first, last = given[0], given[:2][-1]
        step = given[2] if len(given) == 3 else Decimal(1)
        require(step > 0 and last >= first, part)
        yield from (float(first + i * step) for i in range(int((last - first) / step) + 1))


def _write(values: Sequence[Any]) -> str:
    consecutive = len(values) > 2 and values[-1] - values[0] == len(values) - 1
    return f"{values[0]}:{values[-1]}" if consecutive else ",".join(map(str, values))


def grids(element: Values) -> Values:
    """Lists of such values to try."""
    description = (
        "whole numbers of at least 1, such as 5, 2,5,10 or 1:100"
        if element.parse is int
        else f"numbers {element.description}, such as 0.1,0.25 or 0.05:0.5:0.05"
    )
    return Values(description, lambda given: _grid(given, element), write=_write)


M_GRIDS = grids(whole_numbers(1))
C_GRIDS = grids(CONFIDENCES)
