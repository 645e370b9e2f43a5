"""Is tuning worth it? What the chosen M gains over M = 2 on rows that had no part in choosing it."""

from dataclasses import dataclass
from typing import Any

import pandas as pd

from pyweka_trees.errors import OptionError
from pyweka_trees.jvm.evaluation import Resampling
from pyweka_trees.learners import algorithms
from pyweka_trees.learners.learner import Learner
from pyweka_trees.report.terminal import progress_bar
from pyweka_trees.scoring import Difference
from pyweka_trees.scoring.resampling import class_weights
from pyweka_trees.tables import match_labels
from pyweka_trees.tables.schema import TrainingData
from pyweka_trees.tuning.confusion import confusion_matrix, rates_by_class
from pyweka_trees.tuning.pooled import HeldOut, cross_validate

SCORE_NAMES = {"accuracy": "accuracy", "auc": "AUC", "f1": "F1"}
_SIMILAR_SIZE = 1.1  # Trees whose sizes are within this factor are about as easy to read.


@dataclass(frozen=True)
class NestedEstimate:
    """In each fold, the whole sweep and choice ran on the training rows and was scored on the rest."""

    tuned: HeldOut
    default: HeldOut
    labels: tuple[str, ...]
    positive: str | None
    """Of two classes, the one that `sensitivity` and `specificity` are about."""

    @property
    def gains(self) -> dict[str, Difference]:
        """Tuned less default, with 95% intervals, for accuracy, auc, f1 and leaves."""
        return {metric: self.tuned.differences[metric] for metric in (*SCORE_NAMES, "leaves")}

    @property
    def confusion(self) -> pd.DataFrame:
        return confusion_matrix(self.tuned, self.labels)

    @property
    def sensitivity(self) -> float | None:
        return self.scores(self.tuned).get("sensitivity")

    @property
    def specificity(self) -> float | None:
        return self.scores(self.tuned).get("specificity")

    def scores(self, run: HeldOut) -> dict[str, float]:
        """The metrics of `tuned` or `default`, with sensitivity and specificity for two classes."""
        if self.positive is None:
            return run.scores
        rates = rates_by_class(confusion_matrix(run, self.labels))
        return run.scores | {
            name: float(rates[name][self.positive]) for name in ("sensitivity", "specificity")
        }

    @property
    def verdict(self) -> str:
        """One sentence on whether tuning paid."""
        tuned, default = self.tuned.scores["leaves"], self.default.scores["leaves"]
        clear = {name: self.gains[key].value for key, name in SCORE_NAMES.items() if self.gains[key].is_clear}
        smaller = default >= _SIMILAR_SIZE * tuned
        if any(gain < 0 for gain in clear.values()):
            opening = "Tuning had a price" if smaller else "Tuning did not pay"
        elif clear:
            opening = "Tuning paid"
        else:
            opening = "Tuning paid in size only" if smaller else "Tuning made no clear difference"
        size = "about the same size"
        if smaller or tuned >= _SIMILAR_SIZE * default:
            size = (
                f"{max(tuned, default) / min(tuned, default):.1f} times {'smaller' if smaller else 'larger'}"
            )
        changes = [
            f"{name} was {abs(gain) * 100:.1f} points {'higher' if gain > 0 else 'lower'}"
            for name, gain in clear.items()
        ]
        if unclear := [name for name in SCORE_NAMES.values() if name not in clear]:
            changes.append(f"{joined(unclear)} changed by no more than chance explains")
        return (
            f"{opening}: the tree was {size} ({tuned:.0f} leaves against {default:.0f} at M = 2), "
            f"and on unseen rows {'; '.join(changes)}."
        )

    def to_dict(self) -> dict[str, Any]:
        return {
            "verdict": self.verdict,
            "tuned": self.scores(self.tuned),
            "default": self.scores(self.default),
            "gains": {metric: vars(gain) for metric, gain in self.gains.items()},
            "positive": self.positive,
        }


def untuned(tuner: Learner) -> Learner:
    """J48 with a tuner's other options, and the default M and C."""
    return Learner.of(algorithms.J48, tuner.settings | {"rescale": False}, "fast")


def estimate_gain(
    data: TrainingData,
    tuner: Learner,
    resampling: Resampling,
    positive: str | None,
    progress: bool | None,
) -> NestedEstimate:
    with progress_bar("Testing the choice on unseen rows", progress) as on_progress:
        # The default's few fits come first, and take next to none of the time.
        default_run, tuned_run = cross_validate(
            data,
            [untuned(tuner).spec(), tuner.spec()],
            resampling,
            lambda done: on_progress(max(0, 2 * done - 1)),
        )
    return NestedEstimate(tuned_run, default_run, data.schema.target.labels, positive)


def positive_class(data: TrainingData, asked: Any) -> str | None:
    """Of two classes: the one asked for, or else the rarer, which is usually the finding."""
    weights = class_weights(data)
    if asked is None:
        return min(reversed(weights), key=weights.__getitem__) if len(weights) == 2 else None
    if len(weights) != 2:
        raise OptionError(f"A positive class needs two classes, but there are {len(weights)}.")
    code = match_labels([asked], data.schema.target)[0]
    label = data.schema.target.labels[int(code)] if code >= 0 else None
    if label not in weights:
        raise OptionError(f"The positive class must be {' or '.join(map(repr, weights))}, not {asked!r}.")
    return label


def joined(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
