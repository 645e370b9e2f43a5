"""Sends many rows down a tree at once, a level at a time. Java's `Tree` does the same for one row."""

import math
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pyweka_trees.model.conditions import Kind, Split
from pyweka_trees.model.tree import Tree
from pyweka_trees.tables.schema import UNSEEN

Indices = NDArray[np.intp]
Numbers = NDArray[np.float64]
Visits = tuple[Indices, Indices, Numbers]
"""Rows, a node for each, and the part of the row that is there."""

NO_BRANCH = -1
_NO_LABELS = np.zeros(1, np.int8)  # Any value finds this entry, which adds nothing to its branch.
_BATCH = 1 << 15  # Rows that walk together: few enough to stay in the processor's cache.
_BUSY = 1 / 12  # A test that this share of the rows reaches is quicker to make on all of them.
_LEAST_MOVING = 0.6  # Setting finished rows aside costs more than letting them idle, while this share moves.


class Walker:
    """A tree's tests as arrays by node. A leaf has a test that leads back to itself.

    `values` are always encoded rows, in shape (columns, rows) and in either memory order.
    """

    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        splits, split_of = tree.splits, tree.split_of

        def by_node(values: Any, at_leaf: float) -> NDArray[Any]:
            return np.array([*values, at_leaf])[split_of]

        self._column = by_node((split.column for split in splits), min(tree.tested, default=0))
        self._first_child = np.where(split_of < 0, np.arange(tree.n_nodes), tree.first_child)
        self._cut = by_node(map(_only_cut, splits), np.inf)
        self._is_test = split_of >= 0

        # The children among which a row without a branch is divided.
        self._sharing = np.flatnonzero(tree.shares[1:] > 0) + 1
        self._n_sharing = np.bincount(tree.parents[self._sharing], minlength=tree.n_nodes)
        self._divides = self._n_sharing > 0
        self._first_sharing = np.cumsum(self._n_sharing) - self._n_sharing
        self._missing = by_node((s.n_branches - 1 if s.has_missing_branch else NO_BRANCH for s in splits), 0)
        whole = np.flatnonzero((tree.shares == 1) & (self._missing[tree.parents] == NO_BRANCH))
        whole = whole[whole > 0]  # A branch that takes all of a row is the way for missing values.
        self._missing[tree.parents[whole]] = whole - tree.first_child[tree.parents[whole]]

        # A label's branch stands at its code's distance from `_label_zero`; an unseen label's code is -1.
        branches = [*map(_label_branches, splits), _NO_LABELS]
        sizes = np.array(list(map(len, branches)))
        self._label_branches = np.concatenate(branches)
        self._label_zero, self._last_label = (np.cumsum(sizes) - sizes + 1)[split_of], sizes[split_of] - 2.0
        self._has_labels = bool(sizes.max() > 1)

        # The points of tests that need a search. Each list ends in a NaN, which no value equals or exceeds.
        points = [split.points if _is_searched(split) else () for split in splits]
        sizes = np.array([len(some) + 1 for some in points], np.intp)
        self._points = np.array([point for some in points for point in (*some, np.nan)])
        self._first_point, self._n_points = by_node(np.cumsum(sizes) - sizes, 0), by_node(sizes - 1, 0)
        self._is_by_value = by_node((split.kind == Kind.VALUE for split in splits), False)
        self._most_points = int(self._n_points.max())

        # The busy tests near the root, whose children can be numbered in a byte.
        is_busy = (tree.weights >= _BUSY * tree.weights[0]) & (tree.first_child + tree.n_children <= 256)
        is_simple = (self._cut < np.inf) | (self._last_label >= 0)
        self._busy = {node: self._label_jumps(node) for node in np.flatnonzero(is_busy & is_simple).tolist()}

    def _label_jumps(self, node: int) -> NDArray[np.uint8] | None:
        """From a node's number to that of each label's child, and last 0 for a label that is not known."""
        codes = np.arange(len(self._tree.column(node).labels), dtype=float)
        if not len(codes):
            return None
        return np.append(self.step(np.full(len(codes), node), codes) - node, 0).astype(np.uint8)

    def probabilities(self, values: NDArray[Any]) -> Numbers:
        """By row and declared class."""
        return self.answers(values, self._tree.probabilities, np.asarray)

    def answers(
        self, values: NDArray[Any], by_node: NDArray[Any], convert: Callable[[Numbers], NDArray[Any]]
    ) -> NDArray[Any]:
        """`convert` of each row's probabilities, where `by_node` is `convert` of each node's."""
        cells = _Cells(values, self._column)
        nodes = self._stops(cells)
        result = by_node.take(nodes, axis=0, mode="wrap")
        divided = _at(self._divides, nodes).nonzero()[0]
        if len(divided):
            probabilities = self._tree.probabilities
            mixed = np.zeros((len(divided), probabilities.shape[1]))
            for rows, ends, parts in self._spread(cells, divided, nodes[divided]):
                np.add.at(mixed, np.searchsorted(divided, rows), parts[:, None] * probabilities[ends])
            result[divided] = convert(mixed)
        return result

    def class_rows(self, values: Numbers, classes: NDArray[np.int32]) -> Numbers:
        """How many of these rows pass through each node, by declared class."""
        tree = self._tree
        counts = np.zeros_like(tree.class_weights)
        for rows, nodes, parts in self.destinations(values):
            np.add.at(counts, (nodes, classes[rows]), parts)
        levels = np.split(np.arange(tree.n_nodes), np.flatnonzero(np.diff(tree.depths)) + 1)
        for level in reversed(levels[1:]):
            np.add.at(counts, tree.parents[level], counts[level])
        return counts

    def destinations(self, values: Numbers) -> Iterator[Visits]:
        """Where the rows end, in batches."""
        cells = _Cells(values, self._column)
        return self._spread(cells, np.arange(cells.n_rows), self._stops(cells))

    def _stops(self, cells: "_Cells") -> Indices:
        """The first node at which each row has no single way on."""
        nodes = np.zeros(cells.n_rows, np.intp)
        for start in range(0, cells.n_rows, _BATCH):
            batch = nodes[start : start + _BATCH]
            batch[:] = self._past_busy_tests(cells.values[:, start : start + _BATCH])
            self._descend(cells, np.arange(start, start + len(batch)), batch)
        return nodes

    def _past_busy_tests(self, values: NDArray[Any]) -> NDArray[np.uint8]:
        """Comparing a whole column with one cut is far quicker than looking up each row's cell and cut."""
        numbers = cache(lambda column: np.ascontiguousarray(values[column]))
        codes = cache(lambda column: np.fmax(values[column], UNSEEN).astype(np.intp))
        nodes = np.zeros(values.shape[1], np.uint8)
        for node, by_label in self._busy.items():
            column, is_here = self._column[node], nodes == node
            if by_label is None:
                is_here &= ~np.isnan(numbers(column))
                to_first_child = int(self._first_child[node] - node)
                jumps = (numbers(column) > self._cut[node]).view(np.uint8) + to_first_child
            else:
                jumps = _at(by_label, codes(column))
            nodes += is_here.view(np.uint8) * jumps
        return nodes

    def _spread(self, cells: "_Cells", rows: Indices, nodes: Indices) -> Iterator[Visits]:
        """Divides stopped rows among the children that take a share, until every part has ended."""
        pending = _batches(rows, nodes, np.ones(len(rows)))
        while pending:
            rows, nodes, parts = pending.pop()
            counts = self._n_sharing[nodes]
            ends = counts == 0
            yield rows[ends], nodes[ends], parts[ends]
            source = np.repeat(np.arange(len(rows)), counts)
            sibling = np.arange(len(source)) - (np.cumsum(counts) - counts)[source]
            children = self._sharing[self._first_sharing[nodes[source]] + sibling]
            for batch in _batches(rows[source], children, parts[source] * self._tree.shares[children]):
                self._descend(cells, *batch[:2])
                pending.append(batch)

    def _descend(self, cells: "_Cells", rows: Indices, reached: Indices) -> None:
        """Moves each row in `reached` on to a leaf, or to a test that has no branch for it."""
        nodes, starts, walking = reached, rows * cells.row_stride, np.arange(len(rows))
        is_going = _at(self._is_test, nodes)
        while True:
            if np.count_nonzero(is_going) <= _LEAST_MOVING * len(nodes):
                if nodes is not reached:
                    reached[walking] = nodes
                going = is_going.nonzero()[0]
                if not len(going):
                    return
                walking, starts, nodes = _at(walking, going), _at(starts, going), _at(nodes, going)
            before, nodes = nodes, self.step(nodes, cells.tested(nodes, starts))
            is_going = _at(self._is_test, nodes) & (nodes != before)

    def step(self, nodes: Indices, values: NDArray[Any]) -> Indices:
        """The child that each value leads to, or the node itself if there is none."""
        branch = values > _at(self._cut, nodes)
        has_gaps = np.isnan(values.min())
        if self._has_labels:
            labels = np.fmax(np.fmin(values, _at(self._last_label, nodes)), UNSEEN).astype(np.intp)
            branch = branch + _at(self._label_branches, _at(self._label_zero, nodes) + labels)
        if self._most_points or has_gaps:
            branch = branch.astype(np.intp)
        if self._most_points:
            searched = np.flatnonzero(_at(self._n_points, nodes) > 0)
            branch[searched] = self._search(nodes[searched], values[searched])
        if has_gaps:
            gaps = np.flatnonzero(np.isnan(values))
            branch[gaps] = self._missing[nodes[gaps]]
        following: Indices = _at(self._first_child, nodes)
        following += branch
        if branch.dtype != bool and branch.min() == NO_BRANCH:
            return np.where(branch == NO_BRANCH, nodes, following)
        return following

    def _search(self, nodes: Indices, values: Numbers) -> Indices:
        start, n_points = self._first_point[nodes], self._n_points[nodes]
        below: Indices = np.zeros_like(start)
        for bit in reversed(range(self._most_points.bit_length())):
            last = np.minimum(below + (1 << bit) - 1, n_points)
            below += (_at(self._points, start + last) < values) * (1 << bit)
        below[self._is_by_value[nodes] & (self._points[start + below] != values)] = NO_BRANCH
        return below


class _Cells:
    """Reads the cells of `values` where they lie."""

    def __init__(self, values: NDArray[Any], column_by_node: Indices) -> None:
        width, self.n_rows = values.shape
        self.values, by_row = values, values.flags.f_contiguous
        self._flat = values.ravel("F" if by_row else "C")
        self._offsets = column_by_node * (1 if by_row else self.n_rows)
        self.row_stride = width if by_row else 1

    def tested(self, nodes: Indices, starts: Indices) -> NDArray[Any]:
        """The value that each node tests, of the row that begins at each start."""
        places = _at(self._offsets, nodes)
        places += starts
        return _at(self._flat, places)


def _at(array: NDArray[Any], places: Indices) -> NDArray[Any]:
    """This mode is the quickest of NumPy's, and takes -1 for the last place."""
    return array.take(places, mode="wrap")


def _is_searched(split: Split) -> bool:
    return split.kind == Kind.VALUE or (split.kind == Kind.AT_MOST and len(split.points) > 1)


def _only_cut(split: Split) -> float:
    """Values above this take the second branch. Being below a cut is being at most the number before it."""
    if split.kind == Kind.BELOW:
        return math.nextafter(split.points[0], -math.inf)
    return split.points[0] if split.kind == Kind.AT_MOST and len(split.points) == 1 else math.inf


def _label_branches(split: Split) -> NDArray[Any]:
    """For an unseen label and then for each declared one. The last entry serves any labels after it."""
    if split.kind == Kind.LABEL:
        return np.arange(NO_BRANCH, split.n_branches - split.has_missing_branch, dtype=np.int32)
    if split.kind != Kind.SUBSET:
        return _NO_LABELS
    branches = np.ones(int(split.points[-1]) + 3, np.int8)
    branches[0], branches[np.array(split.points, np.intp) + 1] = NO_BRANCH, 0
    return branches


def _batches(rows: Indices, nodes: Indices, parts: Numbers) -> list[Visits]:
    pieces = (slice(start, start + _BATCH) for start in range(0, len(rows), _BATCH))
    return [(rows[piece], nodes[piece], parts[piece]) for piece in pieces]
