"""Columns that predict almost perfectly alone, as one that was recorded after the outcome does."""

import math

import numpy as np

from pyweka_trees.scoring.calibration import risk_bands
from pyweka_trees.scoring.intervals import Codes, Numbers
from pyweka_trees.scoring.ranking import Ranking
from pyweka_trees.tables import Column
from pyweka_trees.tables.schema import TrainingData

_ALMOST_PERFECT = 0.98


def giveaways(data: TrainingData, fold_of: Codes) -> list[str]:
    """Those that tell every class from the rest, when half of the folds are predicted from the others."""
    halves, found = fold_of % 2, []
    for column, values in zip(data.schema.columns, data.values, strict=True):
        bands, least = _bands(column, values), math.inf
        for label in np.unique(data.classes):
            is_event = data.classes == label
            counts = np.zeros((2, bands.max() + 1, 2))
            np.add.at(counts, (halves, bands, is_event.astype(np.intp)), 1)
            others, events = counts[1 - halves, bands].T
            risks = (events + is_event.mean()) / (others + events + 1)
            area = Ranking(risks, is_event, np.ones(len(risks)), halves, even=False).area().value
            if (least := float(np.fmin(least, area))) < _ALMOST_PERFECT:
                break
        if _ALMOST_PERFECT <= least < math.inf:
            found.append(column.name)
    return found


def _bands(column: Column, values: Numbers) -> Codes:
    """Gaps get a band of their own: a date of death tells all by being there."""
    known = ~np.isnan(values)
    bands = np.zeros(len(values), np.intp)
    most = len(column.labels) or math.isqrt(len(values))
    bands[known] = 1 + risk_bands(values[known], most)
    return bands
