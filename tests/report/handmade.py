"""Trees built by hand, for shapes that no small dataset would grow."""

import xml.etree.ElementTree as ET

import numpy as np

from pyweka_trees.model.conditions import Kind, Split
from pyweka_trees.model.model import Model
from pyweka_trees.model.tree import Tree
from pyweka_trees.tables.schema import Column, Schema

DOSE = Column("dose", "numeric")
WARD = Column("ward", "nominal", ("a", "b", "c", "d", "e"))
SEEN = Column("seen", "date")


def tree_of(splits, split_of, leaf_weights, columns=(DOSE, WARD, SEEN), classes=("well", "ill")):
    """Nodes are in level order, and so are the leaves' weights."""
    schema = Schema(tuple(columns), Column("state", "nominal", tuple(classes)))
    split_of = np.array(split_of, np.int32)
    weights, shares = np.zeros((len(split_of), len(classes))), np.ones(len(split_of))
    weights[split_of < 0] = leaf_weights
    parents = Tree(schema, tuple(splits), split_of, weights, shares).parents
    for node in range(len(split_of) - 1, 0, -1):
        weights[parents[node]] += weights[node]
    return Tree(schema, tuple(splits), split_of, weights, weights.sum(axis=1) / weights.sum(axis=1)[parents])


def model_of(tree):
    labels = np.array(tree.schema.target.labels, object)
    return Model("j48", "", tree, labels, np.ones(len(labels), bool), "A tree")


def stump(kind, points, column=0, n_branches=2, missing=False, **keywords):
    split = Split(kind, column, tuple(points), n_branches, missing)
    return tree_of([split], [0] + [-1] * n_branches, [[3, 1]] * n_branches, **keywords)


def chain(depth):
    """Each test sends its lowest doses to a leaf."""
    splits = [Split(Kind.AT_MOST, 0, (float(level),), 2, False) for level in range(depth)]
    split_of = [0, *(entry for level in range(1, depth) for entry in (-1, level)), -1, -1]
    return tree_of(splits, split_of, [[leaf % 2, 1 - leaf % 2] for leaf in range(depth + 1)])


def every_kind():
    splits = [
        Split(Kind.AT_MOST, 0, (1.0, 5.0), 4, True),
        Split(Kind.BELOW, 0, (0.5,), 2, False),
        Split(Kind.SUBSET, 1, (0.0, 1.0), 2, False),
        Split(Kind.VALUE, 0, (7.0, 8.5), 2, False),
        Split(Kind.LABEL, 1, (), 5, False),
        Split(Kind.SUBSET, 1, (2.0,), 2, False),
    ]
    split_of = [0, 1, 2, 3, 4, -1, -1, -1, 5, *[-1] * 9]
    weights = [[4, 0], [1, 3], [2, 2], [5, 0], [0, 5], [1, 0], [0, 0], [0, 2], [1, 0], [0, 0], [3, 1], [0, 6]]
    return tree_of(splits, split_of, weights)


def texts(picture):
    """What a picture says. Parsing it also shows that it is well formed."""
    return [element.text or "" for element in ET.fromstring(picture.svg()).iterfind(".//{*}text")]
