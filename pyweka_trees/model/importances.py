"""How much each column does for a tree."""

import numpy as np
from numpy.typing import NDArray

from pyweka_trees.model.tree import Tree


def feature_importances(tree: Tree) -> NDArray[np.float64]:
    """Each column's part of the fall in Gini impurity, as in scikit-learn. All zeros for a lone leaf."""
    shares = tree.class_weights / np.where(tree.weights > 0, tree.weights, 1)[:, None]
    impurity = tree.weights * (1 - (shares**2).sum(axis=1))
    fall = impurity - np.bincount(tree.parents[1:], impurity[1:], tree.n_nodes)
    tests = tree.split_of >= 0
    columns = np.array([split.column for split in tree.splits], np.intp)[tree.split_of[tests]]
    totals = np.bincount(columns, fall[tests].clip(0), len(tree.schema.columns)).astype(np.float64)
    return np.asarray(totals / (totals.sum() or 1))


def ranked_importances(tree: Tree) -> dict[str, float]:
    """The columns that matter, by name, the most important first."""
    parts = feature_importances(tree)
    order = np.argsort(-parts, kind="stable")
    return {tree.schema.columns[place].name: float(parts[place]) for place in order if parts[place]}
