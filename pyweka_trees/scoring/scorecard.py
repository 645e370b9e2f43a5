"""Every score of one learner's predictions, with its interval."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from pyweka_trees.jvm.evaluation import METRICS, HeldOut
from pyweka_trees.scoring.calibration import calibration_slope, net_benefit, risk_bands
from pyweka_trees.scoring.intervals import (
    Codes,
    Difference,
    Numbers,
    Sampling,
    Scale,
    Score,
    Statistic,
    average,
    effective_count,
    quotient,
    ratio,
    sums,
    unknown,
)
from pyweka_trees.scoring.ranking import Ranking
from pyweka_trees.tables.schema import TrainingData

OVERALL = ("auc", "accuracy", "f1", "brier")
OF_A_CLASS = (
    "sensitivity",
    "specificity",
    "ppv",
    "npv",
    "lr_positive",
    "lr_negative",
    "observed_expected",
    "calibration_slope",
)
_SCALES: dict[str, Scale] = {
    "auc": "area",
    "weighted_auc": "area",
    "brier": "amount",
    "leaves": "amount",
    "lr_positive": "ratio",
    "lr_negative": "ratio",
    "observed_expected": "ratio",
    "calibration_slope": "any",
}
_THRESHOLDS = np.arange(1, 100) / 100
_MOST_BANDS, _ENOUGH_IN_A_BAND = 10, 30
_FEWEST_TO_TELL = 10


@dataclass(frozen=True, eq=False, repr=False)
class Scorecard:
    """The arrays hold one repeat's predictions after another's."""

    labels: tuple[str, ...]
    positive: str | None
    """Of two classes, the one that sensitivity and its like are about, unless a call names another."""
    actual: Codes
    weights: Numbers
    probabilities: Numbers
    predicted: Codes
    leaves: Numbers
    """Of the tree that made each prediction."""
    sampling: Sampling
    even: bool
    """Whether folds count alike, as in Weka's Experimenter. Those of groups count by their size."""
    _scores: dict[tuple[str, str | None], Score] = field(default_factory=dict, init=False)

    @classmethod
    def of(cls, data: TrainingData, run: HeldOut, positive: str | None = None) -> Self:
        """A repeat that divided the rows as an earlier one did says nothing new, and is left out."""
        kept = _distinct(run.fold_of)
        repeat = np.arange(len(kept))[:, None]
        folds = (run.fold_of[kept] + repeat * run.leaves.shape[1]).ravel()
        units = np.arange(len(data.classes)) if data.groups is None else data.groups
        grouped = data.groups is not None
        return cls(
            labels=data.schema.target.labels,
            positive=positive,
            actual=np.tile(data.classes, len(kept)),
            weights=np.tile(data.weights / data.weights.max(), len(kept)),
            probabilities=np.concatenate(run.probabilities[kept]),
            predicted=run.predicted[kept].ravel(),
            leaves=run.leaves[kept].ravel()[folds].astype(np.float64),
            sampling=Sampling(folds, (units + repeat * len(units)).ravel(), len(kept), grouped),
            even=not grouped,
        )

    @property
    def repeats(self) -> int:
        return self.sampling.repeats

    @property
    def has_a_fold_per_row(self) -> bool:
        return bool(self.sampling.folds.max() + 1 == len(self.actual))

    @cached_property
    def classes(self) -> list[str]:
        """Those that have rows."""
        return [self.labels[code] for code in np.flatnonzero(sums(self.actual, self.weights))]

    @property
    def rows(self) -> int:
        """A row of no weight is not counted, here or in any other count."""
        return int(np.count_nonzero(self.weights)) // self.repeats

    def rows_of(self, label: str) -> int:
        return int(np.count_nonzero(self.weights[self.actual == self._code(label)])) // self.repeats

    @property
    def metrics(self) -> tuple[str, ...]:
        """Those that apply without naming a class."""
        return OVERALL if self.positive is None else OVERALL + OF_A_CLASS

    @property
    def scores(self) -> dict[str, float]:
        """The estimates of a sweep's metrics, with sensitivity and specificity for two classes."""
        rates = () if self.positive is None else ("sensitivity", "specificity")
        return {metric: self.score(metric).estimate for metric in (*METRICS, *rates)}

    def score(self, metric: str, label: str | None = None) -> Score:
        """One of `OVERALL` or `OF_A_CLASS`, or "weighted_auc", "weighted_f1" or "leaves".

        With a `label`, it is the score of that class against all the others.
        """
        if (metric, label) not in self._scores:
            scale = _SCALES.get(metric, "share")
            self._scores[metric, label] = self.sampling.score(self._statistic(metric, label), scale)
        return self._scores[metric, label]

    def difference(self, reference: "Scorecard", metric: str) -> Difference:
        """This score less that of another learner on the same folds."""
        return self.sampling.difference(self._statistic(metric), reference._statistic(metric))

    def table(self) -> pd.DataFrame:
        """A row for each score that applies; the columns are estimate, low and high."""
        return pd.DataFrame([self.score(metric) for metric in self.metrics], index=list(self.metrics))

    def by_class(self, metrics: Iterable[str] = ("auc", *OF_A_CLASS)) -> dict[str, dict[str, Score]]:
        return {label: {metric: self.score(metric, label) for metric in metrics} for label in self.classes}

    def among(self, rows: NDArray[np.bool_]) -> Self:
        """The same predictions, scored on some of the rows."""
        kept = np.tile(rows, self.repeats)
        arrays = ("actual", "weights", "probabilities", "predicted", "leaves")
        sampling = replace(self.sampling, folds=self.sampling.folds[kept], units=self.sampling.units[kept])
        return replace(
            self, **{name: getattr(self, name)[kept] for name in arrays}, sampling=sampling, even=False
        )

    @cached_property
    def confusion(self) -> pd.DataFrame:
        """Rows by true and predicted class, as a mean over the repeats. It counts rows, not weight."""
        shown = np.union1d(self.actual, self.predicted[self.predicted >= 0])
        cells = np.zeros((len(self.labels), len(self.labels) + 1))  # The last column is for no answer.
        np.add.at(cells, (self.actual, self.predicted), self.weights > 0)
        names = [self.labels[code] for code in shown]
        return pd.DataFrame(
            cells[np.ix_(shown, shown)] / self.repeats,
            index=pd.Index(names, name="actual"),
            columns=pd.Index(names, name="predicted"),
        )

    def roc_curve(self, label: str | None = None) -> Numbers:
        """Rows of false and true positive rates; none if the class has no AUC."""
        return self._ranking(label).curve()

    def calibration(self, label: str | None = None) -> pd.DataFrame:
        """Bands of predicted risk: `rows`, mean `predicted` risk, and `observed` rate with its interval."""
        risks, is_event = self._risks(label)
        bands = risk_bands(risks, _MOST_BANDS, self.repeats * min(_ENOUGH_IN_A_BAND, self.rows / 20))
        # A leaf falls in a band in only some of the folds, so the folds' scatter says little about a band.
        sampling = replace(self.sampling, folds=np.zeros_like(self.sampling.folds))
        found = []
        for band in np.unique(bands[self.weights > 0]):
            weights = self.weights * (bands == band)
            observed = sampling.score(ratio(weights * is_event, weights), "share")
            rows = np.count_nonzero(weights) / self.repeats
            found.append([rows, np.average(risks, weights=weights), *observed])
        return pd.DataFrame(found, columns=["rows", "predicted", "observed", "low", "high"])

    def net_benefit(self, label: str | None = None) -> pd.DataFrame:
        """By threshold: that of the `model`, with its interval, and that of treating `all`."""
        risks, is_event = self._risks(label)
        curve = [
            self.sampling.score(net_benefit(risks, is_event, self.weights, at), "any") for at in _THRESHOLDS
        ]
        table = pd.DataFrame(curve, index=pd.Index(_THRESHOLDS, name="threshold"))
        rate = np.average(is_event, weights=self.weights)
        return table.rename(columns={"estimate": "model"}).assign(
            all=(rate - _THRESHOLDS) / (1 - _THRESHOLDS)
        )

    @cached_property
    def shortage(self) -> str | None:
        """What there is too little of to tell learners apart: "groups", "rows" or "events"."""
        units, counted = self.sampling.units, self.weights > 0
        enough = (_FEWEST_TO_TELL - 0.5) * self.repeats
        if not effective_count(sums(units, self.weights)) >= enough:
            return "groups" if self.sampling.grouped else "rows"
        with_events = np.unique(units[counted & (self.actual != np.bincount(self.actual[counted]).argmax())])
        return "events" if len(with_events) < enough else None

    def _statistic(self, metric: str, label: str | None = None) -> Statistic:
        if label is None and metric in ("auc", "f1", "weighted_auc", "weighted_f1"):
            return self._mean_over_classes(metric.removeprefix("weighted_"), metric.startswith("weighted_"))
        match metric:
            case "accuracy":
                return self._mean(1.0 * (self.predicted == self.actual))
            case "leaves":
                return self._mean(self.leaves)
            case "brier":
                errors = self.probabilities.copy()
                errors[np.arange(len(errors)), self.actual] -= 1
                # Two classes have one error twice.
                return self._mean(np.square(errors).sum(axis=1) / (1 if self.positive is None else 2))
            case "auc":
                return self._area(label)
        return self._of_a_class(metric, label)

    def _of_a_class(self, metric: str, label: str | None) -> Statistic:
        risks, is_event = self._risks(label)
        is_flagged, weights = self.predicted == self._code(label), self.weights

        def share(part: NDArray[np.bool_], whole: NDArray[np.bool_]) -> Statistic:
            return ratio(weights * (part & whole), weights * whole)

        match metric:
            case "sensitivity":
                return share(is_flagged, is_event)
            case "specificity":
                return share(~is_flagged, ~is_event)
            case "ppv":
                return share(is_event, is_flagged)
            case "npv":
                return share(~is_event, ~is_flagged)
            case "lr_positive":
                return quotient(share(is_flagged, is_event), share(is_flagged, ~is_event))
            case "lr_negative":
                return quotient(share(~is_flagged, is_event), share(~is_flagged, ~is_event))
            case "f1":
                return ratio(2 * weights * (is_flagged & is_event), weights * is_flagged + weights * is_event)
            case "observed_expected":
                return ratio(weights * is_event, weights * risks)
            case "calibration_slope":
                return calibration_slope(risks, is_event, weights)
        raise KeyError(metric)

    def _mean(self, values: Numbers) -> Statistic:
        weights, folds = self.weights, self.sampling.folds
        if self.even:
            totals = sums(folds, weights)
            weights = weights / np.where(totals > 0, totals, math.inf)[folds]
        return ratio(weights * values, weights)

    def _mean_over_classes(self, metric: str, weighted: bool) -> Statistic:
        if len(self.classes) < 2:
            return unknown(len(self.actual))
        if metric == "auc" and self.positive is not None:
            return self._statistic(metric, self.positive)
        sizes = sums(self.actual, self.weights)
        parts = (self._statistic(metric, label) for label in self.classes)
        return average(list(parts), sizes[sizes > 0] ** weighted)

    def _area(self, label: str | None) -> Statistic:
        area = self._ranking(label).area()
        if math.isnan(area.value) and self.has_a_fold_per_row:
            # Leaving one out gives no pairs within a fold. Ranking across them is biased, so has no interval.
            together = np.zeros_like(self.sampling.folds)
            return replace(
                area, value=Ranking(*self._risks(label), self.weights, together, True).area().value
            )
        return area

    def _ranking(self, label: str | None) -> Ranking:
        return Ranking(*self._risks(label), self.weights, self.sampling.folds, self.even)

    def _risks(self, label: str | None) -> tuple[Numbers, NDArray[np.bool_]]:
        """Each prediction's probability of a class, and whether it came true."""
        return self.probabilities[:, self._code(label)], self.actual == self._code(label)

    def _code(self, label: str | None) -> int:
        return self.labels.index(self.positive if label is None else label)


def _distinct(fold_of: Codes) -> list[int]:
    """The first repeat of each way to divide the rows, whatever numbers its folds have."""
    firsts: dict[bytes, int] = {}
    for repeat, folds in enumerate(fold_of):
        _, first_rows, codes = np.unique(folds, return_index=True, return_inverse=True)
        firsts.setdefault(first_rows[codes].tobytes(), repeat)
    return list(firsts.values())
