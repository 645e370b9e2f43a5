"""From a statistic to its interval and p-value.

A statistic carries each prediction's influence on it. Summed by fold, the influences give the corrected
resampled t-test; summed by row or by patient, the sampling error of a cohort.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.float64]
Codes = NDArray[np.integer]
Scale = Literal["share", "area", "ratio", "amount", "any"]
"""What values a score can take: a share of rows, an AUC, above 0, from 0 up, or any."""

SIGNIFICANCE = 0.05
_ROUNDING = 1e-12  # Sums of shares that differ by less are equal.
_LIMITS = {
    "share": (0.0, 1.0),
    "area": (0.0, 1.0),
    "ratio": (0.0, math.inf),
    "amount": (0.0, math.inf),
    "any": (-math.inf, math.inf),
}
_WIDEST_LOG = 100
# The variance between models is a difference of two estimates, and often comes out as none when it is not,
# above all for an AUC of small folds. Its floor is a share of the rows' variance, which was set by the
# simulation in benchmarks/quality/intervals.py: for an AUC, 1 in folds of `_SMALL_FOLD` rows.
_LEAST_LUCK, _MOST_FLOOR = 0.2, 2
_SMALL_FOLD = 25


class Score(NamedTuple):
    """An estimate and its 95% interval. What the rows cannot tell is NaN."""

    estimate: float
    low: float = math.nan
    high: float = math.nan


@dataclass(frozen=True)
class Difference:
    """A score less that of a reference on the same folds, by the corrected resampled t-test."""

    value: float
    low: float = math.nan
    high: float = math.nan
    """The ends of the 95% interval."""
    p_value: float = math.nan

    @property
    def is_clear(self) -> bool:
        return self.p_value < SIGNIFICANCE

    @property
    def sign(self) -> int:
        """1 or -1 if the difference is clearly above or below zero, else 0."""
        return int(np.sign(self.value)) if self.is_clear else 0


@dataclass(frozen=True)
class Statistic:
    value: float
    influence: Numbers
    """How far each prediction moves the value, to first order."""
    fold_influence: Numbers
    """Summed over a fold, how far the fold moves it. Only a statistic of pairs needs two kinds."""
    support: Numbers
    """Each prediction's share of the evidence."""


def ratio(tops: Numbers, bottoms: Numbers) -> Statistic:
    """The sum of `tops` over the sum of `bottoms`."""
    total = float(bottoms.sum()) or math.nan
    value = float(tops.sum()) / total
    influence = (tops - value * bottoms) / total
    return Statistic(value, influence, influence, bottoms / total)


def unknown(predictions: int) -> Statistic:
    nothing = np.full(predictions, math.nan)
    return Statistic(math.nan, nothing, nothing, nothing)


def combined(value: float, parts: Sequence[Statistic], slopes: Sequence[float]) -> Statistic:
    """A function of other statistics, from its value and its slope in each: the delta method."""
    return Statistic(
        value,
        np.dot(slopes, [part.influence for part in parts]),
        np.dot(slopes, [part.fold_influence for part in parts]),
        np.mean([part.support for part in parts], axis=0),
    )


def average(parts: Sequence[Statistic], weights: Numbers) -> Statistic:
    """The weighted mean of the parts that have a value."""
    known = [place for place, part in enumerate(parts) if not math.isnan(part.value)]
    if not known:
        return parts[0]
    parts, shares = [parts[place] for place in known], weights[known] / weights[known].sum()
    return combined(float(shares @ [part.value for part in parts]), parts, shares.tolist())


def quotient(top: Statistic, bottom: Statistic) -> Statistic:
    divisor = bottom.value or math.nan
    value = top.value / divisor
    return combined(value, [top, bottom], [1 / divisor, -value / divisor])


def sums(parts: Codes, values: Numbers) -> Numbers:
    return np.asarray(np.bincount(parts, values), np.float64)


def effective_count(sizes: Numbers) -> float:
    """How many parts of equal size would tell as much as these do (Kish 1965)."""
    return float(sizes.sum()) ** 2 / (float(sizes @ sizes) or math.nan)


@dataclass(frozen=True)
class Sampling:
    """Which predictions depend on each other. Folds and units are numbered on through the repeats."""

    folds: Codes
    """Each prediction's fold. A cohort that one model predicted is one fold."""
    units: Codes
    """Each prediction's group, or else its row."""
    repeats: int
    grouped: bool

    def score(self, statistic: Statistic, scale: Scale) -> Score:
        """The interval is for what one model, fitted on all the rows, scores on new rows."""
        least, most = _LIMITS[scale]
        value = float(np.clip(statistic.value, least, most))
        of_rows, of_models, freedom = self._variances(statistic, scale)
        critical = _critical_t(freedom)
        below = above = critical * math.sqrt(of_rows + of_models)
        if math.isnan(value + below):
            return Score(value)
        if scale == "ratio":
            factor = math.exp(below / value) if below < _WIDEST_LOG * value else math.nan
            return Score(value, value / factor, value * factor)
        spread = value * (1 - value)
        if scale == "share" or (scale == "area" and spread < _ROUNDING):
            # As many independent rows as would give this variance (Korn and Graubard 1998).
            rows = self._rows(statistic)
            rows = spread / max(of_rows, spread / rows) if spread > _ROUNDING else self._units(statistic)
            luck = critical * math.sqrt(of_models)
            below, above = (math.hypot(end - value, luck) for end in _wilson(value, rows, critical))
        return Score(value, max(least, value - below), min(most, value + above))

    def difference(self, statistic: Statistic, reference: Statistic) -> Difference:
        """Folds count for the evidence that they hold. With equal folds, this is Weka's test exactly."""
        value = statistic.value - reference.value
        value = 0.0 if abs(value) < _ROUNDING else value
        gap = combined(value, [statistic, reference], [1, -1])
        folds = self._folds(gap)
        freedom = folds * self.repeats - 1
        if self.grouped:
            freedom = min(freedom, self._units(gap) - 1)
        if not folds > 1 + _ROUNDING or math.isnan(value + (critical := _critical_t(freedom))):
            return Difference(value)
        error = math.sqrt(self._fold_variances(gap)[1])
        if error < _ROUNDING:
            return Difference(value, value, value, float(value == 0))
        p_value = _two_sided_tail(value / error, freedom)
        return Difference(value, value - critical * error, value + critical * error, p_value)

    def _variances(self, statistic: Statistic, scale: Scale) -> tuple[float, float, float]:
        """What is owed to the sample of rows and what to the luck of one fit; and the degrees of freedom."""
        of_rows, freedom = self.repeats * _squares(self.units, statistic.influence), math.inf
        if self.grouped:
            freedom = self._units(statistic) - 1
            of_rows *= 1 + 1 / freedom if freedom > 0 else math.nan
        folds = self._folds(statistic)
        if not folds > 1 + _ROUNDING:
            return of_rows, 0, freedom
        between_folds, corrected = self._fold_variances(statistic)
        # Folds differ by more than their own sampling error as far as their models do.
        of_models, of_rows = between_folds - folds * of_rows, max(of_rows, corrected)
        floor = _SMALL_FOLD * folds / self._rows(statistic) if scale == "area" else 0
        floor = min(max(floor, _LEAST_LUCK), _MOST_FLOOR)
        return of_rows, max(of_models, floor * of_rows), min(freedom, folds * self.repeats - 1)

    def _fold_variances(self, statistic: Statistic) -> tuple[float, float]:
        """That of the folds' own values, and Nadeau and Bengio's (2003) of their mean."""
        folds = self._folds(statistic)
        tests = folds * self.repeats
        between = _squares(self.folds, statistic.fold_influence) * tests**2 / (tests - 1)
        return between, between * (1 / tests + 1 / (folds - 1))

    def _folds(self, statistic: Statistic) -> float:
        """The folds of one repeat that bear on a statistic."""
        return effective_count(sums(self.folds, statistic.support)) / self.repeats

    def _rows(self, statistic: Statistic) -> float:
        return effective_count(statistic.support) / self.repeats

    def _units(self, statistic: Statistic) -> float:
        return effective_count(sums(self.units, statistic.support)) / self.repeats


def _wilson(share: float, rows: float, critical: float) -> tuple[float, float]:
    """Wilson's interval, which keeps a width at 0 and 1."""
    added = critical**2
    centre = (share * rows + added / 2) / (rows + added)
    margin = critical * math.sqrt(share * (1 - share) * rows + added / 4) / (rows + added)
    return centre - margin, centre + margin


def _squares(parts: Codes, influence: Numbers) -> float:
    return float(np.square(sums(parts, influence)).sum())


def _critical_t(freedom: float) -> float:
    from scipy.special import stdtrit

    return float(stdtrit(freedom, 1 - SIGNIFICANCE / 2)) if freedom > 1 - 1e-9 else math.nan


def _two_sided_tail(t: float, freedom: float) -> float:
    from scipy.special import stdtr

    return float(2 * stdtr(freedom, -abs(t)))
