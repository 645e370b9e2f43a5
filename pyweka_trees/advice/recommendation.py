"""A piece of advice, and the check of whether its dataset resembles those that it was learnt from."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from pyweka_trees.report.terminal import wrapped

_ROUNDING = 1e-9  # A stored range keeps ten digits.


@dataclass(frozen=True, repr=False)
class Recommendation:
    m: int
    method: str
    reason: str
    unusual: tuple[str, ...]
    """The ways in which the data lies outside all that the recommender learnt from."""
    notes: tuple[str, ...] = ()
    """What was done to the data, or found in it."""

    @property
    def unfamiliar(self) -> bool:
        """Whether the data is unlike anything seen, so that a sweep is the safer guide."""
        return bool(self.unusual)

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | {"unfamiliar": self.unfamiliar}

    def __repr__(self) -> str:
        parts = [f"Recommended: M = {self.m} (method '{self.method}').", self.reason]
        if self.unusual:
            parts.append(
                f"This data is unlike any that the advice was learnt from: {'; '.join(self.unusual)}. "
                "A sweep is the safer guide."
            )
        return "\n\n".join(map(wrapped, parts))


def outside(values: Mapping[str, float], ranges: Mapping[str, Sequence[float]]) -> tuple[str, ...]:
    return tuple(
        f"{name} is {number(values[name])}, outside {number(low)} to {number(high)}"
        for name, (low, high) in ranges.items()
        if values[name] < low - _ROUNDING * abs(low) or values[name] > high + _ROUNDING * abs(high)
    )


def number(value: float) -> str:
    return f"{value:,.0f}" if 100 <= abs(value) < 1e9 else f"{value:.3g}"
