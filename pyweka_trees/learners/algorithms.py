"""The learners by name: each one's Weka class and options."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from pyweka_trees.errors import OptionError
from pyweka_trees.learners.grids import C_GRIDS, DEFAULT_C, DEFAULT_M, M_GRIDS, M_VALUES, check_grid_size
from pyweka_trees.learners.options import (
    CONFIDENCES,
    SEEDS,
    WEIGHTS,
    Option,
    Values,
    one_of,
    require,
    whole_numbers,
)

RULES = one_of("compact", "paper", "best")
ENGINES = one_of("fast", "weka")
FOLDS = whole_numbers(2)
REPEATS = whole_numbers(1, 1000)
DEFAULT_BUDGET = 1_000_000_000


@dataclass(frozen=True)
class Algorithm:
    name: str
    class_name: str
    """In `weka.classifiers.trees`."""
    options: tuple[Option, ...]
    check: Callable[[Mapping[str, Any]], None] = lambda settings: None
    """Refuses impossible combinations."""
    fixed_flags: tuple[str, ...] = ()

    def __reduce__(self) -> tuple[Any, ...]:
        """There is one of each, so a pickle holds only its name."""
        return _named, (self.name,)


def _named(name: str) -> Algorithm:
    return ALGORITHMS[name]


_J48_OTHER_OPTIONS = (
    Option("unpruned", "-U", False),
    Option("collapse_tree", "-O", True),
    Option("reduced_error_pruning", "-R", False),
    Option("num_folds", "-N", 3, FOLDS),
    Option("seed", "-Q", 1, SEEDS),
    Option("binary_splits", "-B", False),
    Option("subtree_raising", "-S", True),
    Option("save_instance_data", "-L", False),
    Option("use_laplace", "-A", False),
    Option("use_mdl_correction", "-J", True),
    Option("do_not_make_split_point_actual_value", "-doNotMakeSplitPointActualValue", False),
)


def _check_pruning(settings: Mapping[str, Any], sets_confidence: bool) -> None:
    unpruned, reduced = settings["unpruned"], settings["reduced_error_pruning"]
    if unpruned and reduced:
        raise OptionError("unpruned (-U) and reduced_error_pruning (-R) exclude each other.")
    if unpruned and not settings["subtree_raising"]:
        raise OptionError("subtree_raising (-S) has no meaning for an unpruned tree (-U).")
    if sets_confidence and (unpruned or reduced):
        other = "an unpruned tree (-U)" if unpruned else "reduced_error_pruning (-R)"
        raise OptionError(f"The confidence_factor (-C) has no meaning for {other}.")
    for keyword, flag, default in (("num_folds", "-N", 3), ("seed", "-Q", 1)):
        if settings[keyword] != default and not reduced:
            raise OptionError(f"{keyword} ({flag}) has a meaning only with reduced_error_pruning (-R).")


def _check_tuning(settings: Mapping[str, Any]) -> None:
    check_grid_size(settings["m"], settings["c"])
    _check_pruning(settings, settings["c"] != (DEFAULT_C,))


J48 = Algorithm(
    "j48",
    "J48",
    (
        Option("min_num_obj", "-M", DEFAULT_M, M_VALUES),
        Option("confidence_factor", "-C", DEFAULT_C, CONFIDENCES),
        *_J48_OTHER_OPTIONS,
    ),
    lambda settings: _check_pruning(settings, settings["confidence_factor"] != DEFAULT_C),
)
TUNED_J48 = Algorithm(
    "tuned-j48",
    "TunedJ48",
    (
        Option("rule", "-rule", "compact", RULES),
        Option("m", "-m-values", range(1, 101), M_GRIDS),
        Option("c", "-c-values", None, C_GRIDS),
        Option("folds", "-folds", 5, FOLDS),
        Option("repeats", "-repeats", 1, REPEATS),
        Option("fold_seed", "-fold-seed", 1, SEEDS),
        *_J48_OTHER_OPTIONS,
    ),
    _check_tuning,
)

_NUMERIC = Option("numeric", "-numeric", "discretize", one_of("discretize", "values"))
RLBOR = Algorithm(
    "rlbor",
    "RLBOR",
    (
        Option("criterion", "-criterion", "dtor", one_of("dtor", "gain", "fewest-leaves")),
        _NUMERIC,
        Option("budget", "-budget", DEFAULT_BUDGET, whole_numbers(1, 2**63 - 1)),
    ),
)
ID3 = Algorithm("id3", "RLBOR", (_NUMERIC,), fixed_flags=("-criterion", "gain"))

_PRUNING_CONFIDENCES = Values(
    "above 0 and at most 0.5", lambda value: CONFIDENCES.convert(require(value <= 0.5, value)), float
)
_GINI_LIMITS = (
    Option("min_leaf_weight", "-M", 0, WEIGHTS),
    Option("max_depth", "-depth", 0, whole_numbers(0)),
    Option("prune", "-prune", False),
    Option("confidence_factor", "-C", DEFAULT_C, _PRUNING_CONFIDENCES),
)
ELEGANT = Algorithm(
    "elegant",
    "ElegantDT",
    (
        Option("groups", "-G", 10, whole_numbers(0, 100_000)),
        Option("cuts", "-cuts", "width", one_of("width", "count")),
        *_GINI_LIMITS,
    ),
)
SLIQ = Algorithm("sliq", "ElegantDT", _GINI_LIMITS, fixed_flags=("-G", "0"))

ALGORITHMS = {algorithm.name: algorithm for algorithm in (J48, TUNED_J48, RLBOR, ID3, ELEGANT, SLIQ)}
