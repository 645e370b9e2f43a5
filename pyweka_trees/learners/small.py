"""The project's own learner."""

from collections.abc import Iterable, Mapping
from typing import Any, Self

import pandas as pd

from pyweka_trees.learners import algorithms
from pyweka_trees.learners.base import TreeEstimator


class SmallTree(TreeEstimator):
    """A small tree of two-way tests that chooses its own size, and whose leaves show risks.

    It is grown and pruned by log loss, so it keeps a test that parts a low risk from a higher one even if
    both sides answer the same class. No setting needs to be touched, and no column needs scaling.

    Parameters
    ----------
    max_leaves, max_depth : Limits on the size that cross-validation chooses.
    leaves : Exactly this many leaves, if the rows can be divided so often.
    positive : The class whose risk the leaves show. Of two classes it is otherwise the one whose name reads
        as an event, such as "yes" or 1, or else the rarer.
    sensitivity : Makes a screening rule that finds this share of the positive class, such as 0.9. Its size
        and threshold are chosen on held-out rows.
    threshold : Answer the positive class at this risk or more.
    class_weight : "balanced", or a dict. Answer the class whose risk times its weight is highest. Like a
        threshold, it changes no test, risk or count.
    ordered : The names of columns whose labels are cut in their declared order. An ordered
        `pd.Categorical` is cut so without being named here.
    fold_seed : Shuffles the rows into the folds that score each size.
    n_jobs : Threads; -1 is every core. The result does not depend on it.

    Attributes
    ----------
    sizes_ : A DataFrame of each size's scores on held-out rows. The size with the highest `score` is chosen.
    threshold_ : The risk from which the positive class is answered, or None if no threshold is used.

    Examples
    --------
    >>> model = SmallTree().fit([[age] for age in range(30, 90)], [age > 58 for age in range(30, 90)])
    >>> model.tree_.n_leaves, model.predict([[58], [59]]).tolist()
    (2, [False, True])
    """

    algorithm = algorithms.SMALL

    def __init__(
        self,
        *,
        max_leaves: int | None = None,
        max_depth: int | None = None,
        leaves: int | None = None,
        positive: Any = None,
        sensitivity: float | None = None,
        threshold: float | None = None,
        class_weight: Mapping[Any, float] | str | None = None,
        ordered: Iterable[str] | str | None = None,
        fold_seed: int = 1,
        n_jobs: int | None = 1,
    ) -> None:
        self._keep(locals())

    def fit(self, X: Any, y: Any, sample_weight: Any = None, groups: Any = None) -> Self:
        """With `groups`, the rows of one group, such as a patient, are held out together."""
        return self._fit(X, y, sample_weight, groups)

    @property
    def sizes_(self) -> pd.DataFrame:
        return pd.DataFrame({"leaves": []} | self._fitted.sizes).astype({"leaves": int})

    @property
    def threshold_(self) -> float | None:
        return self.tree_.decision.threshold
