"""Weka's J48, as it is and with its M chosen by cross-validation."""

from collections.abc import Iterable
from typing import Any, Self

from pyweka_trees.learners import algorithms
from pyweka_trees.learners.base import TreeEstimator


class J48(TreeEstimator):
    """Weka's C4.5 (Quinlan 1993). The keywords are Weka's property names in snake case.

    Parameters
    ----------
    min_num_obj : -M, at least 1. A test needs two branches with this many rows.
    confidence_factor : -C, between 0 and 1. Smaller values prune more.
    unpruned : -U. Do not prune.
    collapse_tree : False is -O. Undo the tests that save no training errors.
    reduced_error_pruning : -R. Prune on held-out rows instead.
    num_folds : -N, with -R. One row in this many is held out.
    seed : -Q, with -R. Reorders the growing rows. As in Weka, the tree stays the same.
    binary_splits : -B. Test one label against the rest.
    subtree_raising : False is -S. Let pruning replace a node by its largest branch.
    save_instance_data : -L. Keep the training rows in the Weka object, for the Explorer's tree view.
    use_laplace : -A. Smooth the probabilities.
    use_mdl_correction : False is -J. Charge a numeric test for the choice of its cut.
    do_not_make_split_point_actual_value : Cut midway between values, not at one.
    rescale : Multiply a column by a power of ten if its values lie too close for J48 to cut. Cuts show in
        the original units. This is no option of Weka's, so it takes the fast engine.
    engine : "weka" runs Weka's own class; "fast" gives the same tree sooner.

    Examples
    --------
    >>> print(J48(min_num_obj=1).fit([[1], [2], [3], [4]], ["no", "no", "yes", "yes"]).predict([[0], [9]]))
    ['no' 'yes']
    """

    algorithm = algorithms.J48

    def __init__(
        self,
        *,
        min_num_obj: int = 2,
        confidence_factor: float = 0.25,
        unpruned: bool = False,
        collapse_tree: bool = True,
        reduced_error_pruning: bool = False,
        num_folds: int = 3,
        seed: int = 1,
        binary_splits: bool = False,
        subtree_raising: bool = True,
        save_instance_data: bool = False,
        use_laplace: bool = False,
        use_mdl_correction: bool = True,
        do_not_make_split_point_actual_value: bool = False,
        rescale: bool = False,
        engine: str = "weka",
    ) -> None:
        self._keep(locals())


class TunedJ48(TreeEstimator):
    """J48 with the M, and if asked the C, that a sweep of its training rows chooses.

    The sweep follows Zhang, Xin and Li (2025), whose own choice is `rule="paper"`.

    Parameters
    ----------
    rule : "compact" weighs F1 and AUC against the number of leaves; "best" takes the highest mean of
        accuracy, AUC and F1; "paper" keeps M = 2 unless one of those is 4 points better elsewhere.
    m, c : The values to try, as a number, several, or text such as "1:100".
    folds, repeats, fold_seed : The sweep's cross-validation.
    n_jobs : Threads; -1 is every core. The result does not depend on it.
    The other keywords are those of `J48`, but `rescale` is on.

    Attributes
    ----------
    m_, c_ : The choice.

    Examples
    --------
    >>> TunedJ48(m=[1, 50]).fit([[x] for x in range(40)], [x < 20 for x in range(40)]).m_
    1
    """

    algorithm = algorithms.TUNED_J48

    def __init__(
        self,
        *,
        rule: str = "compact",
        m: Iterable[int] | int | str = "1:100",
        c: Iterable[float] | float | str | None = None,
        folds: int = 5,
        repeats: int = 1,
        fold_seed: int = 1,
        unpruned: bool = False,
        collapse_tree: bool = True,
        reduced_error_pruning: bool = False,
        num_folds: int = 3,
        seed: int = 1,
        binary_splits: bool = False,
        subtree_raising: bool = True,
        save_instance_data: bool = False,
        use_laplace: bool = False,
        use_mdl_correction: bool = True,
        do_not_make_split_point_actual_value: bool = False,
        rescale: bool = True,
        n_jobs: int | None = 1,
    ) -> None:
        self._keep(locals())

    def fit(self, X: Any, y: Any, sample_weight: Any = None, groups: Any = None) -> Self:
        """With `groups`, the rows of one group, such as a patient, stay in one fold of the sweep."""
        return self._fit(X, y, sample_weight, groups)

    @property
    def m_(self) -> int:
        return int(self._fitted.measures["chosen_m"])

    @property
    def c_(self) -> float:
        return self._fitted.measures["chosen_c"]
