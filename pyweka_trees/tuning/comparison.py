"""Several learners on the same folds, and whether their differences are more than noise."""

import warnings
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import pandas as pd

from pyweka_trees.errors import DataWarning, OptionError
from pyweka_trees.files import StrPath
from pyweka_trees.jvm.evaluation import Resampling
from pyweka_trees.learners.algorithms import ALGORITHMS
from pyweka_trees.learners.learner import Learner
from pyweka_trees.report import Picture, arranged
from pyweka_trees.report.terminal import columns, progress_bar, wrapped
from pyweka_trees.scoring.resampling import check_resamplable, checked_resampling
from pyweka_trees.tables import training_data
from pyweka_trees.tables.schema import TrainingData
from pyweka_trees.tuning.estimate import SCORE_NAMES, joined
from pyweka_trees.tuning.figures import comparison_figures
from pyweka_trees.tuning.notebook import summary_with_picture
from pyweka_trees.tuning.pooled import HeldOut, cross_validate
from pyweka_trees.tuning.summary import HEADINGS, score_text

SIGNIFICANCE = 0.05
_MARKS = {1: "+", 0: " ", -1: "-"}


@dataclass(frozen=True, eq=False, repr=False)
class Comparison:
    """The first learner is the reference against which the others are tested."""

    data: TrainingData
    learners: dict[str, Learner]
    runs: dict[str, HeldOut]
    resampling: Resampling
    notes: tuple[str, ...]

    @cached_property
    def table(self) -> pd.DataFrame:
        """A row per learner. Leaves, depth and fit_seconds are means over the folds."""
        return pd.DataFrame(
            {"algorithm": name, **run.scores, "depth": run.depth, "fit_seconds": run.fit_seconds}
            | {f"{metric}_p": run.differences[metric].p_value for metric in SCORE_NAMES}
            for name, run in self.runs.items()
        )

    @property
    def verdict(self) -> str:
        reference, *others = self.runs
        found = [
            f"{name} has a {direction} {joined(metrics)}"
            for name in others
            for sign, direction in ((1, "higher"), (-1, "lower"))
            if (
                metrics := [
                    words for key, words in SCORE_NAMES.items() if self.significant_sign(name, key) == sign
                ]
            )
        ]
        if not others:
            return f"Only {reference} was run."
        if not found:
            return f"No learner differs from {reference} in accuracy, AUC or F1 by more than the noise."
        return f"Against {reference}, {'; '.join(found)}. Any other difference is within the noise."

    def significant_sign(self, name: str, metric: str) -> int:
        """1 or -1 if a learner is above or below the reference by more than the noise, else 0."""
        difference = self.runs[name].differences[metric]
        if not difference.p_value < SIGNIFICANCE:
            return 0
        return (difference.value > 0) - (difference.value < 0)

    def text_table(self) -> tuple[list[str], list[list[str]]]:
        rows = [
            [
                name,
                *(
                    score_text(key, run.scores[key]) + _MARKS[self.significant_sign(name, key)]
                    for key in SCORE_NAMES
                ),
                score_text("leaves", run.scores["leaves"]),
                f"{run.depth:.1f}",
                f"{run.fit_seconds * 1000:,.1f}",
            ]
            for name, run in self.runs.items()
        ]
        return [
            "Algorithm",
            *(f"{HEADINGS[key]} " for key in SCORE_NAMES),
            "Leaves",
            "Depth",
            "Fit, ms",
        ], rows

    def to_dict(self) -> dict[str, Any]:
        return {"verdict": self.verdict, "notes": list(self.notes), "table": self.table.to_dict("records")}

    @property
    def legend(self) -> str:
        return (
            f"+ and - mark scores above and below those of {next(iter(self.runs))} by Weka's corrected "
            f"resampled t-test (p < {SIGNIFICANCE}, "
            f"{self.resampling.repeats} x {self.resampling.folds} folds)."
        )

    def plot(self, path: StrPath | None = None) -> Picture:
        """Accuracy, leaves and depth by algorithm. `path` names an .svg or .png file."""
        return arranged(comparison_figures({"": self})).save(path)

    def report(self, path: StrPath, title: str = "", notes: Iterable[str] = ()) -> None:
        """Write one HTML file. `title` is the data's name, and `notes` say what was done to the data."""
        from pyweka_trees.tuning.comparison_report import report_comparisons

        report_comparisons({title: self}, path, notes=notes)

    def _repr_html_(self) -> str:
        return summary_with_picture(repr(self), self.plot())

    def __repr__(self) -> str:
        return "\n\n".join([columns(*self.text_table()), wrapped(f"{self.verdict} {self.legend}")])


def compare(
    X: Any,
    y: Any,
    algorithms: Iterable[Any] | Mapping[str, Any] = tuple(ALGORITHMS),
    folds: int = 10,
    repeats: int = 1,
    seed: int = 1,
    groups: Any = None,
    sample_weight: Any = None,
    n_jobs: int | None = 1,
    *,
    progress: bool | None = None,
) -> Comparison:
    """Cross-validate several learners on the same folds.

    Parameters
    ----------
    algorithms : Names with any flags, such as "rlbor" or "j48 -M 10", or this package's estimators; or a dict
        of those by the names to show. The first is the reference. The default is all six.
    The others are as in `sweep`.
    """
    learners = _learners(algorithms)
    resampling = checked_resampling(folds, repeats, seed, n_jobs)
    data = training_data(X, y, sample_weight, groups)
    check_resamplable(data, resampling.folds)
    for learner in learners.values():
        data = learner.prepare(data)
    notes = data.notes
    for note in notes[data.warned :]:
        warnings.warn(note, DataWarning, stacklevel=2)
    with progress_bar("Comparing", progress) as on_progress:
        runs = cross_validate(
            data, [learner.spec() for learner in learners.values()], resampling, on_progress
        )
    return Comparison(data, learners, dict(zip(learners, runs, strict=True)), resampling, notes)


def _learners(algorithms: Iterable[Any] | Mapping[str, Any]) -> dict[str, Learner]:
    if isinstance(algorithms, Mapping):
        learners = {str(name): _learner(given) for name, given in algorithms.items()}
    else:
        listed = map(_learner, [algorithms] if isinstance(algorithms, str) else algorithms)
        learners = {f"{learner.algorithm.name} {learner.options}".strip(): learner for learner in listed}
    if not learners:
        raise OptionError("Name at least one algorithm to compare.")
    return learners


def _learner(given: Any) -> Learner:
    if isinstance(given, str):
        name, _, flags = given.strip().partition(" ")
        return Learner.named(name, flags)
    if not hasattr(given, "learner"):
        raise OptionError(f"Only this package's algorithms can be compared, not {given!r}.")
    learner: Learner = given.learner()
    return learner
