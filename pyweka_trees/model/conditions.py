"""A node's test, and what a value must be to take one of its branches."""

from dataclasses import dataclass, replace
from enum import IntEnum
from typing import NamedTuple


class Kind(IntEnum):
    """How a split's points divide a column's values, in the order of Java's `Split.Kind`."""

    AT_MOST = 0
    """Rising cuts. A number takes the branch of the first cut that it does not exceed."""
    BELOW = 1
    """One cut. Numbers below it take the first branch."""
    VALUE = 2
    """Rising numbers, with a branch for each."""
    LABEL = 3
    """No points: each declared label has a branch."""
    SUBSET = 4
    """Rising label indices, which take the first branch; other labels take the second."""


class Split(NamedTuple):
    kind: Kind
    column: int
    points: tuple[float, ...]
    n_branches: int
    """Counts the branch for missing values, if there is one."""
    has_missing_branch: bool
    """Whether missing values have a branch of their own, which is then the last."""


class Cut(NamedTuple):
    """A place between numbers. Cuts sort in the order in which they lie."""

    value: float
    goes_low: bool
    """Whether the value itself is on the lower side."""


@dataclass(frozen=True)
class Between:
    """Any known value between the cuts. None is no limit."""

    column: int
    low: Cut | None
    high: Cut | None
    or_missing: bool = False


@dataclass(frozen=True)
class Among:
    """One of these label indices or numbers; or, if `negated`, any known value but these."""

    column: int
    values: frozenset[float]
    negated: bool = False
    or_missing: bool = False


@dataclass(frozen=True)
class Missing:
    column: int


Condition = Between | Among | Missing


def branch_condition(split: Split, branch: int, or_missing: bool = False) -> Condition:
    if split.has_missing_branch and branch == split.n_branches - 1:
        return Missing(split.column)
    if split.kind == Kind.SUBSET:
        return Among(split.column, frozenset(split.points), branch > 0, or_missing)
    if split.kind in (Kind.LABEL, Kind.VALUE):
        value = branch if split.kind == Kind.LABEL else split.points[branch]
        return Among(split.column, frozenset([value]), False, or_missing)
    low, high = (
        Cut(split.points[place], split.kind == Kind.AT_MOST) if 0 <= place < len(split.points) else None
        for place in (branch - 1, branch)
    )
    return Between(split.column, low, high, or_missing)


def merged(first: Condition, second: Condition) -> Condition:
    """Both at once, for two conditions of one type on one column."""
    if isinstance(first, Between) and isinstance(second, Between):
        low = max(filter(None, (first.low, second.low)), default=None)
        high = min(filter(None, (first.high, second.high)), default=None)
        return Between(first.column, low, high, first.or_missing and second.or_missing)
    if isinstance(first, Among) and isinstance(second, Among):
        kept, other = (second, first) if first.negated else (first, second)
        if kept.negated:
            values = kept.values | other.values
        else:
            values = kept.values - other.values if other.negated else kept.values & other.values
        return replace(kept, values=values, or_missing=first.or_missing and second.or_missing)
    return first
