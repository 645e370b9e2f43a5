"""The main job: cross-validate a learner at every setting, and choose one."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from pyweka_trees.errors import OptionError
from pyweka_trees.files import StrPath, check_output
from pyweka_trees.jvm.evaluation import TunerSpec, run_sweep
from pyweka_trees.learners.algorithms import ALGORITHMS, ENGINES, J48, TUNED_J48
from pyweka_trees.learners.options import one_of
from pyweka_trees.learners.saving import save_model
from pyweka_trees.report import Picture, arranged
from pyweka_trees.report.shortfall import shortfall
from pyweka_trees.report.terminal import progress_bar
from pyweka_trees.scoring import agreed_positive
from pyweka_trees.scoring.resampling import check_resamplable, checked_resampling
from pyweka_trees.tables import training_data
from pyweka_trees.tuning.estimate import NestedEstimate, estimate_gain
from pyweka_trees.tuning.findings import SweepFindings
from pyweka_trees.tuning.grid import checked_grid
from pyweka_trees.tuning.summary import default_name, summary_with_picture, sweep_summary
from pyweka_trees.tuning.sweep_report import sweep_page, sweep_pictures

if TYPE_CHECKING:
    from pyweka_trees.learners.base import TreeEstimator

_COPIES = (
    "Many rows are exact copies of others, as after oversampling, and that flatters large trees in the "
    "table of settings. The choice was made on other folds, which keep each row with its copies."
)


@dataclass(frozen=True, eq=False, repr=False)
class SweepResult(SweepFindings):
    positive: str | None
    nested: bool
    progress: bool | None

    @property
    def estimate(self) -> NestedEstimate | None:
        """What to expect on unseen rows, if the sweep was nested."""
        return self._estimate if self.nested else None

    @property
    def notes(self) -> tuple[str, ...]:
        return (self.estimate or self).data.notes

    @cached_property
    def model(self) -> "TreeEstimator":
        """The estimator with the chosen setting, fitted on all the rows."""
        from pyweka_trees.learners.loading import as_estimator  # Slow: it imports scikit-learn.

        return as_estimator(self.chosen_model)

    def save_tree(self, path: StrPath) -> None:
        """Save the chosen tree as JSON; or, if the name ends in .model, for Weka."""
        model = self.chosen_model
        if model.weka_object is None:  # Java's side of a model does not survive pickling.
            model = self.chosen_learner.fit(self.data, self.resampling.threads)
        save_model(model, path)

    def to_dict(self) -> dict[str, Any]:
        """The result as plain values, as `--json` prints it."""
        return {
            "algorithm": self.grid.algorithm.name,
            "chosen": self.chosen,
            "chosen_m": self.chosen_m,
            "chosen_c": self.chosen_c,
            "paper_m": self.paper_m,
            "rule": self.rule,
            "options": self.chosen_learner.options,
            "leaves": self.chosen_model.tree.n_leaves,
            "shortfall": shortfall(self.chosen_model),
            "rows": len(self.data.classes),
            "folds": self.resampling.folds,
            "repeats": self.resampling.repeats,
            "seed": self.resampling.seed,
            "skipped": self.skipped,
            "baseline": self.baseline,
            "majority_class": self.majority_class,
            "majority_accuracy": self.majority_accuracy,
            "estimate": self.estimate and self.estimate.to_dict(),
            "notes": list(self.notes),
            "effects": self.effects.to_dict("records"),
            "table": self.table.to_dict("records"),
        }

    def plot(self, path: StrPath | None = None) -> Picture:
        """The scores and tree size against what was varied. `path` names an .svg, .png or .pdf file."""
        return arranged(sweep_pictures(self)).save(path)

    def report(
        self, path: StrPath, title: str = "", notes: Iterable[str] = (), source: Sequence[str] = ()
    ) -> None:
        """Write one HTML file. If the sweep was not nested, this runs the nested estimate.

        `title` is the data's name, and `notes` say what was done to the data before the sweep. `source` is
        the data's file and the command line's options for reading it, which the recipes then start from.
        """
        check_output(path)
        notes = [notes] if isinstance(notes, str) else notes
        sweep_page(self, self._estimate, title, notes, source).save(path)

    @cached_property
    def _estimate(self) -> NestedEstimate:
        untuned = replace(self.grid.fixed, engine="fast")
        untuned_tree = untuned.fit(self.data, self.resampling.threads).tree
        return estimate_gain(
            self.data,
            TunerSpec(self.grid.spec(fast=True), self.rule, self.resampling),
            untuned.spec(),
            default_name=default_name(self.grid),
            final_leaves=(self.chosen_model.tree.n_leaves, untuned_tree.n_leaves),
            positive=self.positive,
            progress=self.progress,
        )

    def _repr_html_(self) -> str:
        return summary_with_picture(repr(self), self.plot())

    def __repr__(self) -> str:
        return sweep_summary(self, self.estimate)


def sweep(
    X: Any,
    y: Any,
    m: Iterable[int] | int | str | None = None,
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
    algorithm: str = "j48",
    vary: Mapping[str, Any] | None = None,
    rescale: bool = True,
    positive: Any = None,
    progress: bool | None = None,
) -> SweepResult:
    """Cross-validate a learner at every setting, on the folds that Weka makes from the same seed.

    Parameters
    ----------
    m, c : The values of -M and -C to try: a number, several, or text such as "1:100". Unless they are given,
        J48 tries M from 1 to 100 with C = 0.25.
    algorithm : The learner, such as "j48", "small", "rlbor" or "elegant".
    vary : The values to try for other options, by keyword or flag, such as {"binary_splits": [False, True]}.
        Impossible combinations are skipped and counted.
    options : The flags that stay fixed, such as "-B -A".
    folds, repeats, seed : Repeats use consecutive seeds, and their metrics are averaged.
    rule : How to choose: "compact", "best" or, for J48, "paper". See `TunedJ48`.
    nested : Also estimate, by nested cross-validation, what the choice gains on unseen rows.
    groups : One value per row, such as a patient's id. The rows of a group stay in one fold.
    engine : "fast" is the project's C4.5; "weka" fits Weka's own J48 each time, for the same table.
    n_jobs : Threads; -1 is every core. The result does not depend on it.
    rescale : Whether J48 learns from a column times a power of ten if its values lie too close to cut.
    positive : Of two classes, the one that sensitivity is about. The rarer one unless given; for
        "small", the one that its threshold is about.
    progress : Whether long work shows a bar. By default it does in a terminal.
    """
    resampling = checked_resampling(folds, repeats, seed, n_jobs)
    swept = ALGORITHMS[one_of(*ALGORITHMS).checked(algorithm, "The algorithm")]
    if TUNED_J48.option("rule").checked(rule) == "paper" and swept is not J48:
        raise OptionError("The rule 'paper' is about J48's M. Use 'compact' or 'best' for other learners.")
    if not isinstance(vary, Mapping | None):
        raise OptionError(f"vary must be a dict such as {{'unpruned': [False, True]}}, not {vary!r:.60}.")
    values = [(flag, given) for flag, given in (("-M", m), ("-C", c)) if given is not None]
    grid = checked_grid(
        swept, [*values, *(vary or {}).items()], options, ENGINES.checked(engine, "engine"), rescale
    )

    data = training_data(X, y, sample_weight, groups)
    check_resamplable(data, resampling.folds)
    fixed, positive = agreed_positive(grid.fixed, positive, data, by_name=False)
    grid = replace(grid, fixed=fixed)
    data = grid.fixed.prepare(data, check_scales=swept is not J48)
    with progress_bar("Sweeping", progress) as on_progress:
        scores = run_sweep(data, TunerSpec(grid.spec(engine == "fast"), rule, resampling), on_progress)
    if swept is J48 and not any(scores.scales.powers):
        grid = grid.fixing(rescale=False)  # No column needed it, so the chosen tree is plain J48's.
    data = replace(data, notes=(*data.notes, *scores.scales.notes, *[_COPIES] * scores.has_copies))
    data.warn()
    result = SweepResult(
        replace(data, warned=len(data.notes)), grid, rule, resampling, scores, positive, nested, progress
    )
    if result.estimate:
        result.estimate.data.warn()
    return result
