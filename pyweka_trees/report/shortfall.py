"""Saying so when a tree is one leaf or never answers a class, and what would do better."""

import shlex
from collections.abc import Sequence

import numpy as np

from pyweka_trees.model.model import Model
from pyweka_trees.model.tree import Tree
from pyweka_trees.tables.messages import listed, shown


def unanswered(tree: Tree) -> list[str]:
    """The classes that the tree saw, and that no leaf answers."""
    labels = tree.schema.target.labels
    answered = np.isin(np.arange(len(labels)), tree.predicted[tree.split_of < 0])
    return [labels[label] for label in np.flatnonzero(~answered & (tree.class_weights[0] > 0))]


def shortfall(model: Model, source: Sequence[str] | None = None) -> str | None:
    """None if the tree answers every class that it saw.

    `source` is the data file and its options as typed. Without it, the remedy is in Python.
    """
    tree, labels = model.tree, model.tree.schema.target.labels
    if not (missed := unanswered(tree)):
        return None
    fault = f"The tree never predicts the class{'es' * (len(missed) > 1)} {listed(missed)}."
    if tree.n_leaves == 1:
        fault = f"The tree is one leaf: it answers {shown(labels[tree.predicted[0]])} for every row, and "
        fault += f"never predicts {listed(missed)}."
    if model.algorithm == "small" and (tree.n_leaves == 1 or not tree.decision.is_likeliest):
        return fault
    remedy = "SmallTree(class_weight='balanced')"
    if source is not None:
        options = ["--algorithm", "small", "--options", "-class-weight balanced"]
        remedy = shlex.join(["pyweka-trees", "fit", *source, *options])
    return f"{fault} For a tree that answers a class wherever its risk is raised, use: {remedy}"
