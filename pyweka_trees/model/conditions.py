"""What a value must be to take a branch, in a form that can be merged along a path."""

from dataclasses import dataclass
from typing import NamedTuple

from pyweka_trees.model.tree import Kind, Tree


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


@dataclass(frozen=True)
class Among:
    """One of these label indices or numbers; or, if `negated`, any known value but these."""

    column: int
    values: frozenset[float]
    negated: bool = False


@dataclass(frozen=True)
class Missing:
    column: int


Condition = Between | Among | Missing


def branch_condition(tree: Tree, node: int) -> Condition:
    """The condition on the way from a node's parent to it."""
    split, branch = tree.split(tree.parents[node]), tree.branch(node)
    if split.has_missing_branch and branch == split.n_branches - 1:
        return Missing(split.column)
    if split.kind == Kind.SUBSET:
        return Among(split.column, frozenset(split.points), negated=branch > 0)
    if split.kind in (Kind.LABEL, Kind.VALUE):
        return Among(split.column, frozenset([branch if split.kind == Kind.LABEL else split.points[branch]]))
    low, high = (
        Cut(split.points[place], split.kind == Kind.AT_MOST) if 0 <= place < len(split.points) else None
        for place in (branch - 1, branch)
    )
    return Between(split.column, low, high)


def merged(first: Condition, second: Condition) -> Condition:
    """Both at once, for two conditions of one type on one column."""
    if isinstance(first, Between) and isinstance(second, Between):
        low = max(filter(None, (first.low, second.low)), default=None)
        return Between(first.column, low, min(filter(None, (first.high, second.high)), default=None))
    if isinstance(first, Among) and isinstance(second, Among):
        if first.negated and second.negated:
            return Among(first.column, first.values | second.values, negated=True)
        kept, other = (second, first) if first.negated else (first, second)
        return Among(
            first.column, kept.values - other.values if other.negated else kept.values & other.values
        )
    return first
