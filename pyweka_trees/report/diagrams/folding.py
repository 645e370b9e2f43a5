"""Choosing the part of a large tree that a picture shows."""

import heapq

import numpy as np

from pyweka_trees.model.tree import Tree

_MOST_NODES = 80
_MOST_BRANCHES = 20

Shown = dict[int, list[int]]
"""For each test that is drawn, the children that are drawn. Any others are drawn together as one."""


def to_depth(tree: Tree, max_depth: int) -> Shown:
    opened = np.flatnonzero((tree.split_of >= 0) & (tree.depths < max_depth))
    return {node: list(tree.children(node)) for node in opened.tolist()}


def to_page(tree: Tree) -> Shown:
    """Opens the tests that the most rows pass through, for as long as the picture stays readable."""
    if tree.n_nodes <= _MOST_NODES:
        return to_depth(tree, tree.depth)
    shown: Shown = {}
    room, waiting = _MOST_NODES - 1, [(0.0, 0)]
    while waiting:
        _, node = heapq.heappop(waiting)
        children = list(tree.children(node))
        if len(children) > _MOST_BRANCHES:
            children = sorted(heapq.nlargest(_MOST_BRANCHES - 2, children, key=lambda c: tree.weights[c]))
        needed = len(children) + (len(children) < tree.n_children[node])
        if needed <= room:
            room -= needed
            shown[node] = children
            for child in children:
                if not tree.is_leaf(child):
                    heapq.heappush(waiting, (-float(tree.weights[child]), child))
    return shown


def leaf_counts(tree: Tree) -> list[int]:
    """How many leaves hang from each node."""
    counts: list[int] = (tree.split_of < 0).astype(int).tolist()
    parents = tree.parents.tolist()
    for node in range(tree.n_nodes - 1, 0, -1):
        counts[parents[node]] += counts[node]
    return counts
