"""The main job: cross-validate J48 at every M, and choose one."""

import warnings
from collections.abc import Iterable, Sequence
from typing import Any

from pyweka_trees.errors import DataWarning, OptionError
from pyweka_trees.jvm.evaluation import GridSpec, TunerSpec, run_sweep
from pyweka_trees.learners import algorithms
from pyweka_trees.learners.learner import Learner
from pyweka_trees.learners.options import parse_flags
from pyweka_trees.report.terminal import progress_bar
from pyweka_trees.scoring.resampling import check_resamplable, checked_resampling
from pyweka_trees.tables import training_data
from pyweka_trees.tuning.estimate import estimate_gain, positive_class, untuned
from pyweka_trees.tuning.result import SweepResult


def sweep(
    X: Any,
    y: Any,
    m: Iterable[int] | int | str = range(1, 101),
    c: Iterable[float] | float | str | None = None,
    folds: int = 5,
    repeats: int = 1,
    seed: int = 1,
    options: str | Sequence[str] = "",
    rule: str = "compact",
    nested: bool = False,
    groups: Any = None,
    sample_weight: Any = None,
    engine: str = "fast",
    n_jobs: int | None = 1,
    *,
    positive: Any = None,
    progress: bool | None = None,
) -> SweepResult:
    """Cross-validate J48 for every M and C, on the folds that Weka makes from the same seed.

    Parameters
    ----------
    m, c : The values to try: a number, several, or text such as "1:100". C is 0.25 unless given.
    folds, repeats, seed : Repeats use consecutive seeds, and their metrics are averaged.
    options : J48's other flags, such as "-B -A".
    rule : How to choose: "compact", "best" or "paper". See `TunedJ48`.
    nested : Also estimate, by nested cross-validation, what the choice gains on unseen rows.
    groups : One value per row, such as a patient's id. The rows of a group stay in one fold.
    engine : "fast" is the project's C4.5; "weka" fits Weka's own J48 each time, for the same table.
    n_jobs : Threads; -1 is every core. The result does not depend on it.
    positive : Of two classes, the one that sensitivity is about. The rarer one unless given.
    progress : Whether long work shows a bar. By default it does in a terminal.
    """
    resampling = checked_resampling(folds, repeats, seed, n_jobs)
    tuner = _tuner(options, m=m, c=c, rule=rule, folds=folds, repeats=repeats, fold_seed=seed)
    fast = algorithms.ENGINES.checked(engine, "engine") == "fast"
    data = training_data(X, y, sample_weight, groups)
    check_resamplable(data, resampling.folds)
    positive_label = positive_class(data, positive)
    data = tuner.prepare(data)
    notes = data.notes
    for note in notes[data.warned :]:
        warnings.warn(note, DataWarning, stacklevel=2)

    with progress_bar("Sweeping", progress) as on_progress:
        base = untuned(tuner)
        variants = [
            Learner.of(algorithms.J48, base.settings | {"confidence_factor": c}).flags
            for c in tuner.settings["c"]
        ]
        grid = GridSpec("", variants, base.flags, tuner.settings["m"], fast)
        scores = run_sweep(data, TunerSpec(grid, rule, resampling), on_progress)
    estimate = estimate_gain(data, tuner, resampling, positive_label, progress) if nested else None
    return SweepResult(data, tuner, resampling, engine, scores, positive_label, estimate, notes)


def _tuner(options: str | Sequence[str], **tuning: Any) -> Learner:
    """The TunedJ48 that makes the same choice as the sweep."""
    given = parse_flags(algorithms.J48.options, options)
    for keyword, flag, instead in (("min_num_obj", "-M", "m"), ("confidence_factor", "-C", "c")):
        if keyword in given:
            raise OptionError(
                f"A sweep varies {flag} itself. Give its values with {instead}= or --{instead}."
            )
    return Learner.of(algorithms.TUNED_J48, given | tuning)
