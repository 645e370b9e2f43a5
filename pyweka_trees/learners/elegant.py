"""The binary gini trees: the Elegant decision tree and the SLIQ that it improves on."""

from pyweka_trees.learners import algorithms
from pyweka_trees.learners.base import TreeEstimator


class _GiniTree(TreeEstimator):
    @property
    def gini_evaluations_(self) -> int:
        return int(self._fitted.measures["gini_evaluations"])


class ElegantDT(_GiniTree):
    """A gini tree that tries only a few cuts of each column (Chandra, Mazumdar, Arena and Parimi).

    Beyond the paper, it handles labels, missing values and weights. As in the paper, the limits and pruning
    are off by default, so the tree fits its training rows exactly where it can.

    Parameters
    ----------
    groups : The number of groups into which a node's values are cut; 0 tries every value, which is SLIQ.
    cuts : "width" makes groups of equal width, as the paper's pseudocode does; "count" of equal size.
    min_leaf_weight : The least weight that a leaf may have.
    max_depth : 0 is no limit.
    prune, confidence_factor : C4.5's pessimistic pruning.
    n_jobs : Threads; -1 is every core. The result does not depend on it.

    Attributes
    ----------
    gini_evaluations_ : How many cuts were scored.

    Examples
    --------
    >>> ElegantDT(groups=2).fit([[1], [2], [8], [9]], ["no", "no", "yes", "yes"]).tree_.n_leaves
    2
    """

    algorithm = algorithms.ELEGANT

    def __init__(
        self,
        *,
        groups: int = 10,
        cuts: str = "width",
        min_leaf_weight: float = 0,
        max_depth: int = 0,
        prune: bool = False,
        confidence_factor: float = 0.25,
        n_jobs: int | None = 1,
    ) -> None:
        self._keep(locals())


class SLIQ(_GiniTree):
    """A gini tree that tries every cut (Mehta, Agrawal and Rissanen 1996): `ElegantDT` with `groups=0`."""

    algorithm = algorithms.SLIQ

    def __init__(
        self,
        *,
        min_leaf_weight: float = 0,
        max_depth: int = 0,
        prune: bool = False,
        confidence_factor: float = 0.25,
        n_jobs: int | None = 1,
    ) -> None:
        self._keep(locals())
