"""Checks a model that was read from a file, so that walking it always ends and gives probabilities."""

import math
from itertools import chain, pairwise

import numpy as np

from pyweka_trees.model.conditions import Kind, Split
from pyweka_trees.model.decision import Decision
from pyweka_trees.model.model import Model
from pyweka_trees.model.tree import Tree
from pyweka_trees.tables.schema import Column

_MAX_WEIGHT = 1e300  # Leaves room to add weights up.
_SHARE_SLACK = 1e-3  # The shares of empty branches are left out, so a sum can fall just short of 1.


def expect(condition: object, fault: str) -> None:
    if not condition:
        raise ValueError(fault)


def check_model(model: Model) -> None:
    """Raise a ValueError that names the first fault."""
    tree, schema = model.tree, model.tree.schema
    labels = [column.labels for column in (*schema.columns, schema.target) if column.labels]
    expect(all(len(set(some)) == len(some) for some in labels), "a column has the same label twice")
    n_classes = len(schema.target.labels)
    expect(0 < n_classes == len(model.occurring) == len(model.class_values), "its lists of classes differ")
    _check_tree(tree)
    expect(not tree.class_weights[:, ~model.occurring].any(), "a class that does not occur has weight")
    expect(len(set(map(len, model.sizes.values()))) <= 1, "its lists of sizes differ")
    if model.inputs:
        described = {name: len(summary.shares) for name, summary in model.inputs.columns.items()}
        tested = {schema.columns[place].name: len(schema.columns[place].labels) for place in tree.tested}
        expect(described == tested, "its inputs are not the columns that it tests")
        ranges = [(summary.low, summary.median, summary.high) for summary in model.inputs.columns.values()]
        expect(all(ends.count(None) in (0, 3) for ends in ranges), "a column's range is incomplete")
        expect(model.inputs.rows > 0, "it had no training rows")
        expect(len(model.inputs.class_counts) == n_classes, "its lists of classes differ")


def _check_tree(tree: Tree) -> None:
    # Splits that differ only in where they cut need one check between them.
    for split in {
        (s.kind, s.column, len(s.points), s.n_branches, s.has_missing_branch): s for s in tree.splits
    }.values():
        expect(0 <= split.column < len(tree.schema.columns), "a split tests a column that does not exist")
        _check_shape(split, tree.schema.columns[split.column])
    _check_points(tree)
    n_nodes = tree.split_of.size
    expect(n_nodes and tree.split_of.shape == tree.shares.shape == (n_nodes,), "its node lists differ")
    expect(
        np.all((tree.split_of >= -1) & (tree.split_of < len(tree.splits))), "a node's split does not exist"
    )
    expect(tree.n_children.sum() == n_nodes - 1, "its branches and nodes do not add up to a tree")
    expect(np.all(tree.first_child > np.arange(n_nodes)), "its nodes form a cycle")
    for weights in (tree.class_weights, tree.class_rows):
        expect(np.all((weights >= 0) & (weights < _MAX_WEIGHT)), "a weight is impossible")
    expect(np.all(tree.weights[tree.parents] > 0), "a node that splits has no weight")
    expect(np.all(tree.shares >= 0), "a branch's share is impossible")
    totals = np.bincount(tree.parents[1:], tree.shares[1:])
    expect(np.all((totals == 0) | (abs(totals - 1) < _SHARE_SLACK)), "a node's shares do not add up to 1")
    if tree.risks is not None:
        possible = np.all((tree.risks >= 0) & (tree.risks <= 1 + _SHARE_SLACK))
        expect(possible and np.allclose(tree.risks.sum(axis=1), 1), "a node's risks are impossible")
    _check_decision(tree.decision, len(tree.schema.target.labels))


def _check_decision(decision: Decision, n_classes: int) -> None:
    if decision.positive is not None or decision.threshold is not None:
        expect(decision.positive in range(n_classes), "its positive class does not exist")
    if weights := decision.class_weights:
        expect(
            len(weights) == n_classes and min(weights) >= 0 and max(weights),
            "its class weights are impossible",
        )


def _check_shape(split: Split, column: Column) -> None:
    points = split.points
    on_labels = split.kind in (Kind.LABEL, Kind.SUBSET)
    expect(on_labels == (column.kind == "nominal"), f"a split does not suit the column {column.name!r}")
    n_branches = {
        Kind.AT_MOST: len(points) + 1,
        Kind.BELOW: 2 if len(points) == 1 else 0,
        Kind.VALUE: len(points),
        Kind.LABEL: len(column.labels),
        Kind.SUBSET: 2 if points else 0,
    }[split.kind]
    expect(0 < n_branches == split.n_branches - split.has_missing_branch, "a split's branches are miscounted")


def _check_points(tree: Tree) -> None:
    points = [split.points for split in tree.splits]
    expect(not any(map(math.isnan, chain.from_iterable(points))), "a cut is not a number")
    expect(all(a < b for some in points if some[1:] for a, b in pairwise(some)), "its cuts are out of order")
    for split in tree.splits:
        if split.kind is Kind.SUBSET:
            n_labels = len(tree.schema.columns[split.column].labels)
            declared = all(0 <= point < n_labels and point.is_integer() for point in split.points)
            expect(declared, "a split names a label that does not exist")
