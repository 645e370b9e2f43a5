"""The fitted tree of every learner, as plain data."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Self

import numpy as np
from numpy.typing import NDArray

from pyweka_trees.model.conditions import Condition, Kind, Split, branch_condition, merged
from pyweka_trees.model.decision import LIKELIEST, Decision
from pyweka_trees.model.numbers import Digits, count_text, percent_text, weight_text
from pyweka_trees.model.wording import TextWording, Wording, printable
from pyweka_trees.tables.schema import Column, Schema

if TYPE_CHECKING:
    from pyweka_trees.jvm.transfer import TreeArrays

_NEGLIGIBLE_WEIGHT = 1e-6  # J48 prints no errors up to this.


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
    digits: Digits = "readable"
    risks: NDArray[np.float64] | None = None
    """Probabilities by node and declared class, if they are not the plain shares of `class_weights`."""
    counts: NDArray[np.float64] | None = None
    """Training rows by node and declared class, if weights are not rows. Views read `class_rows`."""
    decision: Decision = LIKELIEST

    @classmethod
    def from_arrays(cls, arrays: "TreeArrays", schema: Schema) -> Self:
        points, start, splits, kinds = arrays.points.tolist(), 0, [], list(Kind)
        for kind, column, n_points, n_branches, missing in arrays.splits.tolist():
            own_points = tuple(points[start : start + n_points])
            splits.append(Split(kinds[kind], column, own_points, n_branches, missing > 0))
            start += n_points
        return cls(
            schema,
            tuple(splits),
            arrays.split_of,
            arrays.class_weights,
            arrays.shares,
            arrays.laplace,
            arrays.digits,
            arrays.risks,
            arrays.counts,
            Decision(arrays.positive, arrays.threshold, arrays.decision_weights),
        )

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

    @property
    def class_rows(self) -> NDArray[np.float64]:
        """Training rows by node and declared class. A row that a test divided counts in parts."""
        return self.class_weights if self.counts is None else self.counts

    @cached_property
    def rows(self) -> NDArray[np.float64]:
        return np.asarray(self.class_rows.sum(axis=1))

    @cached_property
    def tested(self) -> list[int]:
        """The places of the columns that some node tests, in rising order."""
        return sorted({split.column for split in self.splits})

    @cached_property
    def probabilities(self) -> NDArray[np.float64]:
        """By node and declared class. An empty branch answers with the rows of its parent."""
        if self.risks is not None:
            return self.risks
        evidence = np.where(self.weights > 0, np.arange(self.n_nodes), self.parents)
        prior = float(self.laplace)
        totals = self.weights[evidence] + prior * self.class_weights.shape[1]
        return np.asarray((self.class_weights[evidence] + prior) / totals[:, None])

    def decide(self, probabilities: NDArray[np.float64]) -> NDArray[np.intp]:
        """The declared class that the tree answers for each row of probabilities."""
        return self.decision.decide(probabilities)

    @cached_property
    def predicted(self) -> NDArray[np.intp]:
        """The declared class that each node answers."""
        return self.decide(self.probabilities)

    def featured(self, node: int) -> int:
        """The class whose rows and risk a node shows: the positive one, or else the one that it answers."""
        return int(self.predicted[node]) if self.decision.positive is None else self.decision.positive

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

    def condition(self, node: int) -> Condition:
        """The condition on the way from a node's parent to it."""
        takes_missing = self.digits == "plain" and bool(self.shares[node] == 1)
        return branch_condition(self.split(self.parents[node]), self.branch(node), takes_missing)

    def leaf_paths(self) -> Iterator[tuple[int, tuple[Condition, ...]]]:
        """Each leaf in reading order, and the conditions on the way to it, with a column's merged."""
        pending: list[tuple[int, dict[tuple[int, type], Condition]]] = [(0, {})]
        while pending:
            node, path = pending.pop()
            if node:
                condition = self.condition(node)
                key = (condition.column, type(condition))
                path = path | {key: merged(path[key], condition) if key in path else condition}
            pending += [(child, path) for child in reversed(self.children(node))]
            if self.is_leaf(node):
                yield node, tuple(path.values())

    def wording(self, for_picture: bool = False) -> Wording:
        return Wording(self.schema.columns, self.splits, self.digits, for_picture)

    def evidence(self, node: int) -> str:
        """Such as `37 of 40 training rows`, or `3 of 40 training rows have died = 1, risk 8.1%`."""
        label = self.featured(node)
        text = f"{count_text(self.class_rows[node, label])} of {count_text(self.rows[node])} training rows"
        if self.risks is None:
            return text
        event = printable(f"{self.schema.target.name} = {self.schema.target.labels[label]}")
        return f"{text} have {event}, risk {percent_text(self.risks[node, label])}"

    def legend(self) -> list[str]:
        """Sentences on what the leaves of a tree with risks show, and on how they answer."""
        if self.risks is None:
            return []
        target, positive, threshold = self.schema.target, self.decision.positive, self.decision.threshold
        event = "its class" if positive is None else f"{target.name} = {target.labels[positive]}"
        sentences = [f"A leaf shows how many of its training rows have {event}, and the estimated risk."]
        if threshold is not None:
            sentences.append(f"It answers {event} at a risk of {percent_text(threshold)} or more.")
        elif self.decision.class_weights:
            sentences.append("It answers the class whose risk times its class weight is highest.")
        return sentences

    def __str__(self) -> str:
        """J48's layout. Java's `TreeText` prints the same, and a test holds them equal."""
        wording = TextWording(self.schema.columns, self.digits)
        parts = []
        for node in self.preorder():
            if node:
                indent = "|   " * (self.depths[node] - 1)
                name = self.column(self.parents[node]).name
                parts.append(f"\n{indent}{name} {wording.branch(self.condition(node))}")
            if self.is_leaf(node):
                parts.append(
                    f": {self.schema.target.labels[self.predicted[node]]} ({self._leaf_figures(node)})"
                )
        parts.append(f"\n\nNumber of Leaves  : \t{self.n_leaves}\n\nSize of the tree : \t{self.n_nodes}\n")
        if legend := self.legend():
            parts.append("\n" + "\n".join(legend) + "\n")
        return "".join(parts)

    def _leaf_figures(self, leaf: int) -> str:
        if self.risks is None:
            wrong = self.weights[leaf] - self.class_weights[leaf, self.predicted[leaf]]
            errors = f"/{weight_text(wrong)}" if wrong > _NEGLIGIBLE_WEIGHT else ""
            return weight_text(self.weights[leaf]) + errors
        label = self.featured(leaf)
        risk = percent_text(self.risks[leaf, label])
        return f"{self.class_rows[leaf, label]:.0f} of {self.rows[leaf]:.0f}, risk {risk}"

    def __repr__(self) -> str:
        return f"<Tree: {self.n_leaves} leaves, depth {self.depth}>"
