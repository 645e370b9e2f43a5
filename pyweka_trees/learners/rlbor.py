"""The trees with a branch for every value: RLBOR and the ID3 that it improves on."""

from pyweka_trees.learners import algorithms
from pyweka_trees.learners.base import TreeEstimator


class RLBOR(TreeEstimator):
    """ID3 with fewer leaves (Wang, Wang, Zhou, Zhou and Li 2019).

    Each node takes the column with the highest gain per leaf of the ID3 tree that would follow. Beyond the
    paper, it handles numbers, missing values and weights, and leaves no row unclassified.

    Parameters
    ----------
    criterion : "dtor" is the paper's; "gain" is ID3; "fewest-leaves" searches for the smallest tree that fits
        the training rows as well, and says in `proved_optimal_` whether it finished.
    numeric : "discretize" cuts numbers by Weka's supervised MDL method; "values" takes each as a label.
    budget : The work that "fewest-leaves" may do. It is a count, not a time, so results repeat.
    n_jobs : Threads; -1 is every core. The result does not depend on it.

    Examples
    --------
    >>> RLBOR().fit([["dry"], ["damp"], ["wet"]], ["skip", "go", "go"]).tree_.n_leaves
    3
    """

    algorithm = algorithms.RLBOR

    def __init__(
        self,
        *,
        criterion: str = "dtor",
        numeric: str = "discretize",
        budget: int = 1_000_000_000,
        n_jobs: int | None = 1,
    ) -> None:
        self._keep(locals())

    @property
    def proved_optimal_(self) -> bool:
        return bool(self._fitted.measures["proved_optimal"])


class ID3(TreeEstimator):
    """Quinlan's ID3 (1986): `RLBOR` with `criterion="gain"`."""

    algorithm = algorithms.ID3

    def __init__(self, *, numeric: str = "discretize", n_jobs: int | None = 1) -> None:
        self._keep(locals())
