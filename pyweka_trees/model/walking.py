"""Sends many rows down a tree at once, a level at a time. Java's `Tree` does the same for one row."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from pyweka_trees.model.conditions import Kind
from pyweka_trees.model.tree import Tree

Indices = NDArray[np.intp]
Numbers = NDArray[np.float64]

NO_BRANCH = -1
_BATCH = 1 << 14  # Rows that walk together: few enough to stay in the processor's cache.


class Walker:
    """A tree's tests as arrays by node. A leaf has a test that leads back to itself."""

    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        splits, split_of = tree.splits, tree.split_of

        def by_node(values: list[int], at_leaf: int) -> Indices:
            return np.array([*values, at_leaf], dtype=np.intp)[split_of]

        self._kinds = {split.kind for split in splits}
        self._kind = by_node([split.kind for split in splits], Kind.AT_MOST)
        self._column = by_node([split.column for split in splits], 0)
        self._missing = by_node([s.n_branches - 1 if s.has_missing_branch else NO_BRANCH for s in splits], 0)
        self._first_child = np.where(split_of < 0, np.arange(tree.n_nodes), tree.first_child)

        # Each split's points end in a NaN, which no value equals or exceeds.
        sizes = np.array([len(split.points) + 1 for split in splits] + [1])
        self._points = np.array([point for split in splits for point in (*split.points, np.nan)] + [np.nan])
        self._start = (np.cumsum(sizes) - sizes)[split_of]
        self._n_points = sizes[split_of] - 1
        self._most_points = int(sizes.max()) - 1
        # Being below a cut is being at most the number before it.
        self._first_point = self._points[self._start]
        below = self._kind == Kind.BELOW
        self._first_point[below] = np.nextafter(self._first_point[below], -np.inf)

    def probabilities(self, values: Numbers) -> Numbers:
        """By row and declared class, for encoded values of shape (columns, rows)."""
        by_node = self._tree.probabilities
        result = np.zeros((values.shape[1], by_node.shape[1]))
        for rows, nodes, parts in self.destinations(values):
            if parts is None:
                result[rows] = by_node.take(nodes, axis=0)
            else:
                np.add.at(result, rows, parts[:, None] * by_node[nodes])
        return result

    def class_rows(self, values: Numbers, classes: NDArray[np.int32]) -> Numbers:
        """How many of these rows pass through each node, by declared class."""
        tree = self._tree
        counts = np.zeros_like(tree.class_weights)
        for rows, nodes, parts in self.destinations(values):
            np.add.at(counts, (nodes, classes[rows]), 1.0 if parts is None else parts)
        for level in reversed(
            np.split(np.arange(tree.n_nodes), np.flatnonzero(np.diff(tree.depths)) + 1)[1:]
        ):
            np.add.at(counts, tree.parents[level], counts[level])
        return counts

    def destinations(self, values: Numbers) -> Iterator[tuple[Indices, Indices, Numbers | None]]:
        """Batches of rows, the nodes where they stop, and the part that does so (None for whole rows)."""
        tree = self._tree
        by_row = values.flags.f_contiguous  # Read the cells where they lie, in either order.
        cells = values.ravel("F" if by_row else "C")
        offsets = self._column * (1 if by_row else values.shape[1])
        row_stride = len(values) if by_row else 1
        sharing = np.flatnonzero(tree.shares[1:] > 0) + 1
        n_sharing = np.bincount(tree.parents[sharing], minlength=tree.n_nodes)
        first_sharing = np.cumsum(n_sharing) - n_sharing

        all_rows = np.arange(values.shape[1])
        pending = _batches(all_rows, np.zeros_like(all_rows), None)
        while pending:
            rows, nodes, parts = pending.pop()
            nodes = self._descend(cells, offsets, rows * row_stride, nodes)
            counts = n_sharing[nodes]
            if not counts.any():
                yield rows, nodes, parts
                continue
            stops = counts == 0
            yield rows[stops], nodes[stops], None if parts is None else parts[stops]
            source = np.repeat(np.arange(len(rows)), counts)
            sibling = np.arange(len(source)) - (np.cumsum(counts) - counts)[source]
            children = sharing[first_sharing[nodes[source]] + sibling]
            shares = tree.shares[children]
            pending += _batches(rows[source], children, shares if parts is None else parts[source] * shares)

    def _descend(self, cells: Numbers, offsets: Indices, rows: Indices, nodes: Indices) -> Indices:
        """Follows each row to a leaf, or to a split that has no branch for it."""
        reached, walking = nodes.copy(), np.arange(len(rows))
        while len(walking):
            following = self.step(nodes, cells.take(offsets.take(nodes) + rows))
            moved = following != nodes
            nodes = following
            # Setting the finished rows aside costs more than letting a few idle.
            if np.count_nonzero(moved) < 0.7 * len(moved):
                reached[walking] = nodes
                going = np.flatnonzero(moved)
                walking, rows, nodes = walking.take(going), rows.take(going), nodes.take(going)
        return reached

    def step(self, nodes: Indices, values: Numbers) -> Indices:
        """The child that each value leads to, or the node itself if there is none."""
        branch: Indices = (values > self._first_point.take(nodes)).astype(np.intp)
        if self._most_points > 1:
            several = np.flatnonzero(self._n_points.take(nodes) > 1)
            branch[several] = self._points_below(nodes[several], values[several])
        missing = np.isnan(values)
        if self._kinds <= {Kind.AT_MOST, Kind.BELOW} and not missing.any():
            return self._first_child.take(nodes) + branch
        kind = self._kind.take(nodes)
        if self._kinds & {Kind.VALUE, Kind.SUBSET}:
            absent = self._points.take(self._start.take(nodes) + branch) != values
            branch[absent & (kind == Kind.VALUE)] = NO_BRANCH
            branch = np.where(kind == Kind.SUBSET, np.where(values < 0, NO_BRANCH, absent), branch)
        if Kind.LABEL in self._kinds:
            branch = np.where((kind == Kind.LABEL) & ~missing, values, branch).astype(np.intp)
        branch[missing] = self._missing.take(nodes[missing])
        return np.where(branch == NO_BRANCH, nodes, self._first_child.take(nodes) + branch)

    def _points_below(self, nodes: Indices, values: Numbers) -> Indices:
        start, n_points = self._start.take(nodes), self._n_points.take(nodes)
        count: Indices = np.zeros_like(start)
        for bit in reversed(range(self._most_points.bit_length())):
            last = np.minimum(count + (1 << bit) - 1, n_points)
            count += (self._points.take(start + last) < values) * (1 << bit)
        return count


def _batches(
    rows: Indices, nodes: Indices, parts: Numbers | None
) -> list[tuple[Indices, Indices, Numbers | None]]:
    pieces = (slice(start, start + _BATCH) for start in range(0, len(rows), _BATCH))
    return [(rows[piece], nodes[piece], None if parts is None else parts[piece]) for piece in pieces]
