"""Sweeps, cross-validations and bootstraps, which Java's one fold loop runs whole."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pyweka_trees.errors import OptionError
from pyweka_trees.jvm.calls import OnProgress, finish, java_errors
from pyweka_trees.jvm.classifiers import JOBS, RESCALING, ClassifierSpec, Scales, rescaled
from pyweka_trees.jvm.runtime import java_class
from pyweka_trees.jvm.transfer import java_array, java_strings, java_table, numpy_array
from pyweka_trees.tables.schema import TrainingData

METRICS = ("accuracy", "auc", "f1", "weighted_auc", "weighted_f1", "leaves")
"""In the order of Java's `Metric.OF_SWEEP`."""

_RESAMPLING = "pywekatrees.evaluation.Resampling"
_RULE = "pywekatrees.tuning.Rule"
_SEPARATOR = "\0"  # Between the flags of a setting, so that a grid crosses as one array.


@dataclass(frozen=True)
class Resampling:
    folds: int
    repeats: int
    seed: int
    threads: int


@dataclass(frozen=True)
class GridSpec:
    """The settings of a sweep: each variant's flags in turn, and for J48 every M under each."""

    class_name: str
    variants: Sequence[Sequence[str]]
    untuned: Sequence[str]
    ms: Sequence[int] = ()
    """Rising. Empty unless the class is J48."""
    fast: bool = True
    """Whether J48's trees come from the project's C4.5."""
    rescale: bool = False
    """Whether J48 learns from the columns that `Rescaling` gives."""


@dataclass(frozen=True)
class TunerSpec:
    """A learner that sweeps its own training rows, and grows the tree that the rule chooses."""

    grid: GridSpec
    rule: str
    resampling: Resampling


@dataclass(frozen=True)
class SweepScores:
    """Settings are numbered as requested. Then come the untuned one, and J48's `paper_variant` at M = 2."""

    metrics: dict[str, NDArray[np.float64]]
    chosen: int
    reason: str
    scales: Scales
    has_copies: bool
    """Whether the choice needed folds of its own, which keep the copies of a row together."""
    paper: int | None
    """The choice of the paper's rule, which is for J48 alone."""
    paper_variant: int


@dataclass(frozen=True)
class HeldOut:
    """What one learner answered for each row while that row was held out."""

    fold_of: NDArray[np.int32]
    """By repeat and row."""
    probabilities: NDArray[np.float64]
    """By repeat, row and declared class."""
    predicted: NDArray[np.int32]
    """By repeat and row: the class that the model decided on, or -1 if it gave none."""
    leaves: NDArray[np.float64]
    depths: NDArray[np.float64]
    """By repeat and fold; NaN for a learner whose model is not a tree of this package."""
    fit_seconds: float
    """The mean over the folds."""


@dataclass(frozen=True)
class Refits:
    """What the models of bootstrap samples answer for the original rows."""

    probabilities: NDArray[np.float64]
    """By sample, row and declared class."""
    predicted: NDArray[np.int32]
    """By sample and row."""
    leaves: NDArray[np.float64]
    tested: NDArray[np.bool_]
    """By sample and column: whether the tree tests it."""


def run_sweep(data: TrainingData, tuner: TunerSpec, on_progress: OnProgress | None = None) -> SweepScores:
    with java_errors():
        grid, plan, rules = _grid(tuner.grid), _plan(tuner.resampling), java_class(_RULE)
        table, scales = java_table(data), Scales([], [])
        if tuner.grid.ms:
            table, scales = rescaled(table, tuner.grid.rescale)
        rule = rules.named(tuner.rule)
        sweep, basis = _watch(java_class(JOBS).sweep(grid, rule, table, plan), plan, on_progress)
        columns = numpy_array(sweep.scores.toArray()).reshape(len(METRICS), -1)
        return SweepScores(
            metrics=dict(zip(METRICS, columns, strict=True)),
            chosen=int(rule.choose(basis)),
            reason=str(rule.description),
            scales=scales,
            has_copies=bool(basis != sweep),
            paper=int(rules.PAPER.choose(sweep)) if tuner.grid.ms else None,
            paper_variant=int(grid.paperVariant) if tuner.grid.ms else 0,
        )


def held_out(
    data: TrainingData,
    specs: Sequence[ClassifierSpec | TunerSpec],
    resampling: Resampling,
    on_progress: OnProgress | None = None,
) -> list[HeldOut]:
    """Cross-validate each learner on the same folds."""
    runs: list[HeldOut] = []

    def report(part: float) -> None:
        if on_progress:
            on_progress((len(runs) + part) / len(specs))

    with java_errors():
        table, learners = java_table(data), [_learner(spec) for spec in specs]
        for learner in learners:
            plan = _plan(resampling)
            answers = _watch(java_class(JOBS).heldOut(learner, table, plan), plan, report)
            runs.append(_by_row(answers, resampling.repeats))
    return runs


def bootstrap(
    data: TrainingData,
    spec: ClassifierSpec | TunerSpec,
    samples: int,
    seed: int,
    threads: int,
    on_progress: OnProgress | None = None,
) -> Refits:
    """Fit the learner on samples of the rows, or of the groups, that are drawn with replacement."""
    rows = len(data.classes)
    if data.groups is None:  # In a learner's own folds, the copies of a row must then stay together.
        data = replace(data, groups=np.arange(rows, dtype=np.int32))
    with java_errors():
        plan = java_class(_RESAMPLING).bootstrap(samples, seed, threads)
        answers = _watch(java_class(JOBS).heldOut(_learner(spec), java_table(data), plan), plan, on_progress)
        return Refits(
            probabilities=numpy_array(answers.probabilities).reshape(samples, rows, -1),
            predicted=numpy_array(answers.predicted).reshape(samples, rows),
            leaves=numpy_array(answers.leaves),
            tested=numpy_array(answers.tested).reshape(samples, -1) > 0,
        )


def _watch(job: Any, plan: Any, on_progress: OnProgress | None) -> Any:
    return finish(job, lambda: on_progress(plan.progress.fraction()) if on_progress else None)


def _plan(resampling: Resampling) -> Any:
    return java_class(_RESAMPLING)(resampling.folds, resampling.repeats, resampling.seed, resampling.threads)


def _grid(spec: GridSpec) -> Any:
    flags = java_strings([_SEPARATOR.join(variant) for variant in (*spec.variants, spec.untuned)])
    if spec.ms:
        return java_class(JOBS).grid(java_array(np.array(spec.ms, np.int32)), flags, spec.fast)
    return java_class(JOBS).grid(spec.class_name, flags)


def _learner(spec: ClassifierSpec | TunerSpec) -> Any:
    if isinstance(spec, ClassifierSpec):
        try:
            return java_class("pywekatrees.stock.Classifiers").named(
                spec.class_name, java_strings(spec.flags)
            )
        except java_class("java.lang.IllegalArgumentException") as error:
            raise OptionError(str(error.getMessage())) from None
    rule = java_class(_RULE).named(spec.rule)
    tuner = java_class("pywekatrees.tuning.Tuner")(_grid(spec.grid), rule, _plan(spec.resampling))
    return java_class(RESCALING).around(tuner) if spec.grid.rescale else tuner


def _by_row(answers: Any, repeats: int) -> HeldOut:
    """Java lists each repeat's answers fold by fold."""
    sizes = numpy_array(answers.foldSizes)
    order = numpy_array(answers.rows).reshape(repeats, -1).argsort(axis=1)
    repeat = np.arange(repeats)[:, None]
    folds = np.repeat(np.arange(len(sizes), dtype=np.int32) % (len(sizes) // repeats), sizes)
    return HeldOut(
        fold_of=folds.reshape(order.shape)[repeat, order],
        probabilities=numpy_array(answers.probabilities).reshape(*order.shape, -1)[repeat, order],
        predicted=numpy_array(answers.predicted).reshape(order.shape)[repeat, order],
        leaves=numpy_array(answers.leaves).reshape(repeats, -1),
        depths=numpy_array(answers.depths).reshape(repeats, -1),
        fit_seconds=float(numpy_array(answers.fitSeconds).mean()),
    )
