"""Several learners on the same folds, and whether their differences are more than noise."""

import shlex
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from pyweka_trees.errors import OptionError
from pyweka_trees.files import StrPath
from pyweka_trees.jvm.calls import OnProgress
from pyweka_trees.jvm.classifiers import ClassifierSpec
from pyweka_trees.jvm.evaluation import Resampling, held_out
from pyweka_trees.learners.algorithms import ALGORITHMS
from pyweka_trees.learners.learner import Learner
from pyweka_trees.report import Picture, arranged
from pyweka_trees.report.terminal import progress_bar
from pyweka_trees.scoring import Scorecard, class_counts, positive_class
from pyweka_trees.scoring.resampling import check_resamplable, checked_resampling, with_copies_grouped
from pyweka_trees.tables import TrainingData, training_data
from pyweka_trees.tuning.comparison_report import comparison_pictures, report_comparisons
from pyweka_trees.tuning.findings import ComparisonFindings
from pyweka_trees.tuning.summary import comparison_summary, comparison_verdict, summary_with_picture

_J48_FIRST = tuple(dict.fromkeys(["j48", *ALGORITHMS]))


class Comparison(ComparisonFindings):
    @property
    def verdict(self) -> str:
        return comparison_verdict(self)

    def to_dict(self) -> dict[str, Any]:
        return {"verdict": self.verdict, "notes": list(self.notes), "table": self.table.to_dict("records")}

    def plot(self, path: StrPath | None = None) -> Picture:
        """Accuracy, leaves and depth by algorithm. `path` names an .svg, .png or .pdf file."""
        return arranged(comparison_pictures({"": self})).save(path)

    def report(self, path: StrPath, title: str = "", notes: Iterable[str] = ()) -> None:
        """Write one HTML file. `title` is the data's name, and `notes` say what was done to the data."""
        report_comparisons({title: self}, path, notes=notes)

    def _repr_html_(self) -> str:
        return summary_with_picture(repr(self), self.plot())

    def __repr__(self) -> str:
        return comparison_summary(self)


def compare(
    X: Any,
    y: Any,
    algorithms: Iterable[Any] | Mapping[str, Any] = _J48_FIRST,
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
    algorithms : Names with any flags, such as "rlbor", "j48 -M 10" or "weka.classifiers.functions.Logistic",
        or this package's estimators; or a dict of those by the names to show. The first is the reference.
        The default is all of this package's, against J48.
    The others are as in `sweep`.
    """
    learners = _learners(algorithms)
    resampling = checked_resampling(folds, repeats, seed, n_jobs)
    data = with_copies_grouped(training_data(X, y, sample_weight, groups), only_many=True)
    check_resamplable(data, resampling.folds)
    for learner in learners.values():
        data = learner.prepare(data) if isinstance(learner, Learner) else data
    data.warn()
    with progress_bar("Comparing", progress) as on_progress:
        return run_comparison(replace(data, warned=len(data.notes)), learners, resampling, on_progress)


def run_comparison(
    data: TrainingData,
    learners: Mapping[str, Learner | ClassifierSpec],
    resampling: Resampling,
    on_progress: OnProgress | None = None,
) -> Comparison:
    specs = [learner.spec() if isinstance(learner, Learner) else learner for learner in learners.values()]
    runs = dict(zip(learners, held_out(data, specs, resampling, on_progress), strict=True))
    target = data.schema.target
    positive = positive_class(target, class_counts(target, data.classes), by_name=False)
    cards = {name: Scorecard.of(data, run, positive) for name, run in runs.items()}
    return Comparison(
        data,
        dict(learners),
        replace(resampling, repeats=next(iter(cards.values())).repeats),
        cards,
        {name: float(run.depths.mean()) for name, run in runs.items()},
        {name: run.fit_seconds for name, run in runs.items()},
    )


def _learners(algorithms: Iterable[Any] | Mapping[str, Any]) -> dict[str, Learner | ClassifierSpec]:
    if isinstance(algorithms, Mapping):
        learners = {str(name): _learner(given) for name, given in algorithms.items()}
    else:
        is_list = isinstance(algorithms, Iterable) and not isinstance(algorithms, str)
        listed = map(_learner, algorithms if is_list else [algorithms])
        learners = {_name(learner): learner for learner in listed}
    if not learners:
        raise OptionError("Name at least one algorithm to compare.")
    return learners


def _learner(given: Any) -> Learner | ClassifierSpec:
    if hasattr(given, "learner") and not isinstance(given, type):
        learner: Learner = given.learner()
        return learner
    if not isinstance(given, str):
        raise OptionError(
            f"Only this package's algorithms, such as 'rlbor' or RLBOR(), and Weka's classes can be "
            f"compared, not {given!r}."
        )
    name, _, flags = given.strip().partition(" ")
    if name in ALGORITHMS:
        return Learner.named(name, flags)
    if "." not in name:
        raise OptionError(
            f"The algorithm must be one of {', '.join(ALGORITHMS)}, or a Weka class such as "
            f"weka.classifiers.functions.Logistic; not {name!r}."
        )
    try:
        return ClassifierSpec(name, shlex.split(flags))
    except ValueError:
        raise OptionError(f"A quotation mark is not closed in {given!r}.") from None


def _name(learner: Learner | ClassifierSpec) -> str:
    name = learner.algorithm.name if isinstance(learner, Learner) else learner.class_name
    return shlex.join([name, *learner.flags])
