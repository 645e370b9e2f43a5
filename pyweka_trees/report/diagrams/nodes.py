"""A tree as a picture needs it, and the class bars that both layouts draw."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from pyweka_trees.model.numbers import count_text
from pyweka_trees.report.drawing.colours import FAINT, LINE, MUTED, SERIES
from pyweka_trees.report.drawing.frame import Key
from pyweka_trees.report.drawing.shapes import Box, Shape

_MOST_IN_TOOLTIP = 8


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
    answer: int
    """The class that the node stands for."""
    column: str | None = None
    """What it tests, if its branches are drawn."""
    folded_leaves: int = 0
    """How many leaves it stands in for."""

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
        if not self.weight:
            return ""
        share = self.class_weights[self.answer] / self.weight
        return f"{share if share > 1 - 1e-9 else min(share, 0.99):.0%}"

    @property
    def folded_text(self) -> str:
        return f"+ {self.folded_leaves:,} leaves"


class Classes:
    """The commonest classes get a colour each; more colours than that could not be told apart."""

    def __init__(self, labels: Sequence[str], totals: NDArray[np.float64]) -> None:
        self.labels = labels
        present = np.flatnonzero(totals)
        self._crowded = len(present) > len(SERIES)
        coloured = np.sort(present[np.argsort(-totals[present], kind="stable")][: len(SERIES)])
        self._colours = dict(zip(coloured.tolist(), SERIES, strict=False))

    @property
    def key(self) -> Key:
        rest = [("another class: the one named", MUTED), ("all other classes", FAINT)] * self._crowded
        return [(self.labels[label], colour) for label, colour in self._colours.items()] + rest

    def bar(self, node: Node, x: float, y: float, width: float, height: float) -> list[Shape]:
        if not node.weight:
            return [Box(x, y, width, height, None, LINE, dashed=True)]
        shapes: list[Shape] = [Box(x, y, width, height, FAINT)]
        for label, colour in (self._colours | {node.answer: self._colours.get(node.answer, MUTED)}).items():
            if length := width * float(node.class_weights[label]) / node.weight:
                shapes.append(Box(x, y, length, height, colour))
                x += length
        return shapes

    def tooltip(self, node: Node) -> str:
        """In full, what the picture may have shortened."""
        heaviest = np.argsort(-node.class_weights, kind="stable")[:_MOST_IN_TOOLTIP]
        counts = [
            f"{self.labels[c]}: {count_text(node.class_weights[c])}"
            for c in heaviest
            if node.class_weights[c]
        ]
        return f"{node.condition} ({', '.join(counts) or node.rows_text})"
