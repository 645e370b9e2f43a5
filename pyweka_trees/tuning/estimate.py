"""Is tuning worth it? What the choice gains over the default on rows that had no part in it."""

from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Any

import pandas as pd

from pyweka_trees.jvm.classifiers import ClassifierSpec
from pyweka_trees.jvm.evaluation import Resampling, TunerSpec, held_out
from pyweka_trees.model.numbers import leaves_text
from pyweka_trees.report.terminal import TextTable, columns, progress_bar, wrapped
from pyweka_trees.scoring import Difference, Score, Scorecard
from pyweka_trees.scoring.resampling import estimate_resampling, with_copies_grouped
from pyweka_trees.scoring.words import (
    HEADINGS,
    SCORE_NAMES,
    changes_text,
    difference_text,
    interval_text,
    score_text,
)
from pyweka_trees.tables.schema import TrainingData

_SIMILAR_SIZE = 1.1  # Trees whose sizes are within this factor are about as easy to read.


@dataclass(frozen=True, eq=False, repr=False)
class NestedEstimate:
    """In each fold, the whole sweep and choice ran on the training rows and was scored on the rest."""

    data: TrainingData
    """The sweep's table, with any copies of a row as a group and a note on that."""
    resampling: Resampling
    """The estimate's own. Its repeats are those that differed."""
    tuned: Scorecard
    default: Scorecard
    default_name: str
    final_leaves: tuple[int, int]
    """Of the chosen setting's tree and of the default's, each fitted on all the rows."""

    @property
    def positive(self) -> str | None:
        """Of two classes, the one that `sensitivity` and `specificity` are about."""
        return self.tuned.positive

    @cached_property
    def gains(self) -> dict[str, Difference]:
        """Tuned less default, with 95% intervals."""
        return {metric: self.tuned.difference(self.default, metric) for metric in (*self._metrics, "leaves")}

    @property
    def scores(self) -> dict[str, Score]:
        """The tuned tree's own, with 95% intervals."""
        return {metric: self.tuned.score(metric) for metric in self._metrics}

    @property
    def confusion(self) -> pd.DataFrame:
        return self.tuned.confusion

    @property
    def sensitivity(self) -> float | None:
        return self.tuned.scores.get("sensitivity")

    @property
    def specificity(self) -> float | None:
        return self.tuned.scores.get("specificity")

    @property
    def verdict(self) -> str:
        """One sentence on whether tuning paid."""
        tuned, default = self.final_leaves
        gains = {metric: self.gains[metric] for metric in SCORE_NAMES}
        signs, smaller = {gain.sign for gain in gains.values()}, default >= _SIMILAR_SIZE * tuned
        if -1 in signs:
            opening = "Tuning had a price" if smaller or 1 in signs else "Tuning did not pay"
        elif 1 in signs:
            opening = "Tuning paid"
        else:
            opening = "Tuning gave a smaller tree" if smaller else "Tuning showed no clear gain"
        return (
            f"{opening}: the final tree has {leaves_text(tuned)} against {default:,} at {self.default_name}, "
            f"and on unseen rows {changes_text(gains, self.tuned.shortage)}."
        )

    def rows(self) -> TextTable:
        """The heading and rows of text that set tuned beside default."""
        tuned = {metric: interval_text(metric, score) for metric, score in self.scores.items()}
        rows = [
            [
                "Leaves, mean of folds" if metric == "leaves" else HEADINGS[metric],
                tuned.get(metric) or score_text(metric, self.tuned.scores[metric]),
                score_text(metric, self.default.scores[metric]),
                difference_text(metric, gain, self.tuned.shortage),
            ]
            for metric, gain in self.gains.items()
        ]
        default = self.default_name.removeprefix("the ")
        return ["On unseen rows", "Tuned (95% interval)", default.capitalize(), "Change (95% interval)"], rows

    def to_dict(self) -> dict[str, Any]:
        return {
            "verdict": self.verdict,
            "tuned": self.tuned.scores,
            "default": self.default.scores,
            "scores": {metric: score._asdict() for metric, score in self.scores.items()},
            "gains": {metric: asdict(gain) for metric, gain in self.gains.items()},
            "positive": self.positive,
            "folds": self.resampling.folds,
            "repeats": self.resampling.repeats,
        }

    @property
    def _metrics(self) -> list[str]:
        return [*SCORE_NAMES, *(() if self.positive is None else ("sensitivity", "specificity"))]

    def __repr__(self) -> str:
        positive = "" if self.positive is None else f"\nThe positive class is {self.positive!r}."
        return f"{wrapped(self.verdict)}\n\n{columns(*self.rows())}{positive}"


def estimate_gain(
    data: TrainingData,
    tuner: TunerSpec,
    default: ClassifierSpec | TunerSpec,
    *,
    default_name: str,
    final_leaves: tuple[int, int],
    positive: str | None,
    progress: bool | None,
) -> NestedEstimate:
    data = with_copies_grouped(data)
    plan = estimate_resampling(data, tuner.resampling.seed, tuner.resampling.threads)
    with progress_bar("Testing the choice on unseen rows", progress) as on_progress:
        # The default's few fits come first, and take next to none of the time.
        runs = held_out(data, [default, tuner], plan, lambda done: on_progress(max(0, 2 * done - 1)))
    untuned, tuned = (Scorecard.of(data, run, positive) for run in runs)
    return NestedEstimate(
        data, replace(plan, repeats=tuned.repeats), tuned, untuned, default_name, final_leaves
    )
