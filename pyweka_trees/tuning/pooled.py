"""Held-out predictions as plain scores."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from pyweka_trees.jvm.evaluation import METRICS, Resampling, held_out
from pyweka_trees.scoring import Difference, Scorecard
from pyweka_trees.tables.schema import TrainingData


@dataclass(frozen=True)
class HeldOut:
    scores: dict[str, float]
    differences: dict[str, Difference]
    depth: float
    fit_seconds: float
    confusion: Any
    roc_curves: dict[int, Any]


def cross_validate(data: TrainingData, specs: Any, resampling: Resampling, on_progress: Any) -> list[HeldOut]:
    runs = held_out(data, specs, resampling, on_progress)
    cards = [Scorecard.of(data, run) for run in runs]
    labels = list(data.schema.target.labels)
    return [
        HeldOut(
            {metric: card.score(metric).estimate for metric in METRICS},
            {metric: card.difference(cards[0], metric) for metric in METRICS},
            float(np.mean(run.depths)),
            run.fit_seconds,
            card.confusion.reindex(index=labels, columns=labels, fill_value=0).to_numpy(),
            {labels.index(label): card.roc_curve(label) for label in card.classes},
        )
        for run, card in zip(runs, cards, strict=True)
    ]
