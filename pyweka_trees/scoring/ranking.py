"""The ROC curve and its area. Rows are ranked only against rows that the same model predicted."""

import math

import numpy as np
from numpy.typing import NDArray

from pyweka_trees.scoring.intervals import Codes, Numbers, Statistic, sums

_CURVE_POINTS = 201


class Ranking:
    """The weight of events and of other rows at each risk in each fold."""

    def __init__(
        self, risks: Numbers, is_event: NDArray[np.bool_], weights: Numbers, folds: Codes, even: bool
    ) -> None:
        """With `even`, the folds that have both kinds of row count alike; else by the pairs they compare."""
        distinct, rank = np.unique(risks, return_inverse=True)
        levels, self._level = np.unique(folds.astype(np.int64) * len(distinct) + rank, return_inverse=True)
        self._fold = levels // len(distinct)
        self._is_event, self._weights, self._folds = is_event, weights, folds
        self._events = sums(self._level, weights * is_event)
        self._others = sums(self._level, weights * ~is_event)
        self._fold_events = sums(self._fold, self._events)
        self._fold_others = sums(self._fold, self._others)
        pairs = self._fold_events * self._fold_others
        sizes = 1.0 * (pairs > 0) if even else _divided(pairs, self._fold_events + self._fold_others)
        self._shares = sizes / (sizes.sum() or math.nan)

    def area(self) -> Statistic:
        """The mean of the folds' AUCs. In one fold its influences give DeLong's variance."""
        is_event, folds = self._is_event, self._folds
        others_below = self._share_below(self._others, self._fold_others)[self._level]
        events_above = 1 - self._share_below(self._events, self._fold_events)[self._level]
        placements = np.where(is_event, others_below, events_above)
        own_kind = np.where(is_event, self._fold_events[folds], self._fold_others[folds])
        # Events and other rows each give the whole area, so these parts sum to 2.
        parts = _divided(self._weights, own_kind) * self._shares[folds]
        value = round(float(parts @ placements) / 2, 12)  # So that all ties give exactly a half.
        influence = parts * (placements - value)
        counts = np.bincount(is_event, minlength=2)[is_event.astype(np.intp)]
        unbiased = influence * np.sqrt(counts / np.maximum(counts - 1, 1))
        return Statistic(value, unbiased, influence / 2, parts / 2)

    def curve(self) -> Numbers:
        """Rows of false and true positive rates. Folds' curves are averaged, so the area is `area`'s."""
        used = np.flatnonzero(self._shares > 0)
        curves = []
        for fold in used:
            steps = np.column_stack([self._others, self._events])[self._fold == fold][::-1].cumsum(axis=0)
            curves.append(np.vstack([[0, 0], steps / steps[-1]]))
        if len(curves) < 2:
            return curves[0] if curves else np.empty((0, 2))
        grid = np.linspace(0, 1, _CURVE_POINTS)
        heights = self._shares[used] @ [np.interp(grid, *curve.T) for curve in curves]
        return np.vstack([[0, 0], np.column_stack([grid, heights])])

    def _share_below(self, weights: Numbers, totals: Numbers) -> Numbers:
        """For each level, the share of its fold's weight that ranks lower, with half of the ties."""
        shares = _divided(weights, totals[self._fold])
        earlier_folds: Codes = np.cumsum(totals > 0) - (totals > 0)
        return np.asarray(np.cumsum(shares) - shares / 2 - earlier_folds[self._fold])


def _divided(tops: Numbers, bottoms: Numbers) -> Numbers:
    return np.asarray(np.divide(tops, bottoms, out=np.zeros_like(tops), where=bottoms > 0))
