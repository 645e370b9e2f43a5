"""What one quick J48 tree shows about a dataset. None of it depends on a column's units."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from pyweka_trees.advice.characteristics import discrete_columns
from pyweka_trees.advice.moments import BLOCK_CELLS, Floats
from pyweka_trees.learners.learner import Learner
from pyweka_trees.model.tree import Tree
from pyweka_trees.tables import TrainingData

SAMPLE_ROWS = 3000
"""The trial tree sees no more rows than this, so that its cost does not grow with theirs."""

_SMALL_LEAF = 10
_SAME_VALUE = 1e-13  # Rescaling can merge or part two numbers that are, relatively, this close.
_NO_WEIGHT = 1e-6


@dataclass(frozen=True)
class Trait:
    words: str
    scale: Callable[[Floats], Floats] = np.asarray
    """Counts act by their ratios, and small shares matter more than their size suggests."""


TRAITS = {
    "rows": Trait("the number of rows", np.log),
    "predictors": Trait("the number of predictors", np.log),
    "classes": Trait("the number of classes", np.log),
    "smallest_class": Trait("the size of the smallest class", np.log),
    "nominal_share": Trait("the share of nominal predictors"),
    "missing_share": Trait("the share of missing cells", np.sqrt),
    "tree_error": Trait("the trial tree's training error", np.sqrt),
    "tree_recall": Trait("the trial tree's mean recall"),
    "tree_leaves": Trait("the trial tree's number of leaves", np.log),
    "tree_is_leaf": Trait("the share of rows that the trial tree leaves unsplit"),
    "leaves_per_row": Trait("the trial tree's leaves per row", np.sqrt),
    "in_pure_leaves": Trait("the share of rows in pure leaves"),
    "in_small_leaves": Trait("the share of rows in small leaves", np.sqrt),
    "in_largest_leaf": Trait("the share of rows in the largest leaf"),
    "median_leaf": Trait("the size of a typical row's leaf", np.log),
}


def traits_of(data: TrainingData) -> dict[str, float]:
    """A row counts as often as its weight says, as it does for J48's M."""
    class_sizes = np.bincount(data.classes, data.weights)
    is_discrete = discrete_columns(data)
    sample = _sample(data)
    continuous = np.flatnonzero(~is_discrete)
    step = max(1, BLOCK_CELLS // len(sample.classes))
    for start in range(0, len(continuous), step):
        block = continuous[start : start + step]
        sample.values[block] = _ranks(sample.values[block])
    found = {
        "rows": class_sizes.sum(),
        "predictors": len(is_discrete),
        "classes": np.count_nonzero(class_sizes),
        "smallest_class": class_sizes[class_sizes > 0].min(),
        "nominal_share": is_discrete.mean(),
        "missing_share": np.isnan(sample.values).mean(),
        **_tree_traits(Learner.named("j48", engine="fast").fit(sample).tree),
    }
    return {name: float(found[name]) for name in TRAITS}


def _sample(data: TrainingData) -> TrainingData:
    rows = np.flatnonzero(data.weights)
    if len(rows) > SAMPLE_ROWS:
        rows = np.sort(np.random.default_rng(0).choice(rows, SAMPLE_ROWS, replace=False))
    return data_rows(data, rows)


def data_rows(data: TrainingData, rows: NDArray[np.integer]) -> TrainingData:
    """A copy of some rows."""
    values = data.values.take(rows, axis=1)
    return replace(data, values=values, classes=data.classes[rows], weights=data.weights[rows], groups=None)


def _ranks(block: Floats) -> Floats:
    """J48 takes values within 1e-5 as equal, which would make the tree depend on units. Ranks have none."""
    order = np.argsort(block)
    rising = np.take_along_axis(block, order, axis=1)
    with np.errstate(over="ignore"):
        steps = ~np.isclose(rising[:, 1:], rising[:, :-1], rtol=_SAME_VALUE, atol=0)
    ranks = np.zeros_like(block)
    np.put_along_axis(ranks, order[:, 1:], steps.cumsum(axis=1), axis=1)
    ranks[np.isnan(block)] = np.nan
    # J48 prefers the lowest of equal cuts, so a reversed scale must give the same ranks too:
    # centre them, and make the first that is off the centre positive.
    ranks -= np.fmax.reduce(ranks, axis=1)[:, None] / 2
    first = ranks[np.arange(len(ranks)), (np.abs(ranks) > 0).argmax(axis=1)]
    ranks[first < 0] *= -1
    return ranks


def _tree_traits(tree: Tree) -> dict[str, float]:
    leaves = np.flatnonzero((tree.split_of < 0) & (tree.weights > 0))
    sizes, labels, total = tree.weights[leaves], tree.predicted[leaves], tree.weights[0]
    hits = tree.class_weights[leaves, labels]
    class_sizes = tree.class_weights[0]
    class_hits = np.bincount(labels, hits, len(class_sizes))
    rising = np.sort(sizes)
    return {
        "tree_error": max(0.0, 1 - hits.sum() / total),
        "tree_recall": (class_hits[class_sizes > 0] / class_sizes[class_sizes > 0]).mean(),
        "tree_leaves": len(leaves),
        "tree_is_leaf": len(leaves) == 1,
        "leaves_per_row": len(leaves) / total,
        "in_pure_leaves": sizes[sizes - hits < _NO_WEIGHT].sum() / total,
        "in_small_leaves": sizes[sizes < _SMALL_LEAF].sum() / total,
        "in_largest_leaf": rising[-1] / total,
        "median_leaf": rising[np.searchsorted(rising.cumsum(), total / 2)],
    }
