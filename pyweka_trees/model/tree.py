"""The fitted tree of every learner, as plain data."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pyweka_trees.tables.schema import Column, Schema

_TIE = 1e-10  # Class weights this close, as a part of their node's weight, differ only by rounding.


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


@dataclass(frozen=True, eq=False, repr=False)
class Tree:
    """Nodes are numbered level by level from the root at 0, so a node's children are consecutive."""

    schema: Schema
    splits: tuple[Split, ...]
    """The distinct tests; nodes share them."""
    split_of: NDArray[np.int32]
    """Each node's index into `splits`, or -1 at a leaf."""
    class_weights: NDArray[np.float64]
    """Training weight by node and declared class. All zeros marks a branch that no row took."""
    shares: NDArray[np.float64]
    """The part of a row that goes to each node when its parent's split has no branch for the row.
    If all the children's shares are zero, the row gets the parent's distribution."""
    laplace: bool = False
    digits: str = "readable"
    """How cuts are printed: "readable", "j48" or "full", as Java's `Digits` describes."""

    @property
    def n_nodes(self) -> int:
        return len(self.split_of)

    @property
    def n_leaves(self) -> int:
        """Empty branches count as leaves."""
        return int(np.count_nonzero(self.split_of < 0))

    @property
    def depth(self) -> int:
        """A lone leaf has depth 0."""
        return int(self.depths[-1])

    @cached_property
    def n_children(self) -> NDArray[np.intp]:
        return np.array([*(split.n_branches for split in self.splits), 0], dtype=np.intp)[self.split_of]

    @cached_property
    def first_child(self) -> NDArray[np.intp]:
        return 1 + np.cumsum(self.n_children) - self.n_children

    @cached_property
    def parents(self) -> NDArray[np.intp]:
        """The root is its own parent."""
        return np.concatenate([[0], np.repeat(np.arange(self.n_nodes), self.n_children)])

    @cached_property
    def depths(self) -> NDArray[np.intp]:
        depths = np.zeros(self.n_nodes, dtype=np.intp)
        level_start = 1
        while level_start < self.n_nodes:
            depths[level_start] = 1
            level_start = int(self.first_child[level_start])
        return np.cumsum(depths)

    @cached_property
    def weights(self) -> NDArray[np.float64]:
        # Summed in order, as Java does, so that both print the same last digit.
        return np.ascontiguousarray(self.class_weights.cumsum(axis=1)[:, -1])

    @cached_property
    def majority(self) -> NDArray[np.intp]:
        """The declared class that each node stands for: the first of its heaviest."""
        enough = self.class_weights.max(axis=1) - _TIE * self.weights
        return np.asarray((self.class_weights >= enough[:, None]).argmax(axis=1)[self._evidence])

    @cached_property
    def probabilities(self) -> NDArray[np.float64]:
        """What each node predicts, by declared class."""
        prior = float(self.laplace)
        totals = self.weights[self._evidence] + prior * self.class_weights.shape[1]
        return np.asarray((self.class_weights[self._evidence] + prior) / totals[:, None])

    @property
    def _evidence(self) -> NDArray[np.intp]:
        """An empty branch answers with the rows of its parent."""
        return np.where(self.weights > 0, np.arange(self.n_nodes), self.parents)

    def is_leaf(self, node: int) -> bool:
        return bool(self.split_of[node] < 0)

    def split(self, node: int) -> Split:
        """The test of a node that is not a leaf."""
        return self.splits[int(self.split_of[node])]

    def column(self, node: int) -> Column:
        """The column tested by a node that is not a leaf."""
        return self.schema.columns[self.split(node).column]

    def children(self, node: int) -> range:
        return range(self.first_child[node], self.first_child[node] + self.n_children[node])

    def branch(self, node: int) -> int:
        """Which of its parent's branches leads to this node."""
        return int(node - self.first_child[self.parents[node]])

    def preorder(self) -> Iterator[int]:
        """The nodes in reading order: each before its children, and those in branch order."""
        pending = [0]
        while pending:
            node = pending.pop()
            yield node
            pending.extend(reversed(self.children(node)))

    def __str__(self) -> str:
        from pyweka_trees.model.text import tree_text

        return tree_text(self)

    def __repr__(self) -> str:
        return f"<Tree: {self.n_leaves} leaves, depth {self.depth}>"
