"""A tree as a picture needs it."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pyweka_trees.model.numbers import count_text


class Risk(NamedTuple):
    """How often the event happened in a leaf. The numbers are NaN if no row came there."""

    value: float
    words: str
    """Such as "25 of 80, 31% (22-42)"."""
    low: float = np.nan
    high: float = np.nan
    predicted: float = np.nan
    """What the tree expected, if that is not `value`."""


@dataclass(frozen=True)
class Node:
    """Nodes come in reading order: the root, and then each branch with all that hangs from it."""

    parent: int
    """Its place in that order; -1 for the root."""
    tested: str
    """The column that its parent tests."""
    branch: str
    """What that column must be to lead here, such as "> 5" or "= yes"."""
    class_weights: NDArray[np.float64]
    """Its rows, by class."""
    answer: int
    """The class that the node stands for."""
    column: str | None = None
    """What it tests, if its branches are drawn."""
    folded_leaves: int = 0
    """How many leaves it stands in for."""
    in_full: str = ""
    """Its condition, if `tested` or `branch` was shortened."""
    name: str = ""
    """Such as "Leaf 3", by which a table can refer to it."""
    risk: Risk | None = None

    @property
    def condition(self) -> str:
        return f"{self.tested} {self.branch}" if self.branch else "All rows"

    @property
    def weight(self) -> float:
        return float(self.class_weights.sum())

    @property
    def rows_text(self) -> str:
        return f"{count_text(self.weight)} row{'s' * (self.weight != 1)}" if self.weight else "no rows"

    @property
    def share_text(self) -> str:
        """The answer's part of the rows. It reads 100% only if there is no exception."""
        if not self.weight or self.folded_leaves:
            return ""
        share = self.class_weights[self.answer] / self.weight
        return f"{share if share > 1 - 1e-9 else min(share, 0.99):.0%}"

    @property
    def folded_text(self) -> str:
        return f"+ {self.folded_leaves:,} leaves"
