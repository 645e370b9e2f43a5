"""How much a tree owes to the luck of its sample."""

import numpy as np
import pandas as pd

from pyweka_trees.jvm.evaluation import Refits
from pyweka_trees.model.model import Model
from pyweka_trees.scoring.calibration import risk_bands
from pyweka_trees.tables.schema import TrainingData
from pyweka_trees.validation.findings import Stability

_MOST_SAMPLES, _FEWEST_SAMPLES = 200, 10
_ROWS_FITTED = 600_000
_CELLS_FITTED = 20_000_000
_MOST_BANDS = 30


def sample_count(data: TrainingData) -> int:
    """The 200 that Riley and Collins ask for; fewer of a large table, whose samples differ less."""
    rows, width = len(data.classes), len(data.values) + len(data.class_values)
    affordable = min(_ROWS_FITTED // rows, _CELLS_FITTED // (rows * width))
    return int(np.clip(affordable, _FEWEST_SAMPLES, _MOST_SAMPLES))


def stability(model: Model, data: TrainingData, refits: Refits) -> Stability:
    own = model.walker.probabilities(data.values)
    answers = model.tree.decide(own)
    # Among more classes a screening tree has a positive one too, but the report speaks of its answers.
    positive = model.tree.decision.positive if model.occurring.sum() == 2 else None
    shown = np.arange(len(own)), answers if positive is None else np.full_like(answers, positive)
    risks, refitted = own[shown], refits.probabilities[:, *shown]
    bands = risk_bands(risks, _MOST_BANDS)
    spread = [
        [risks[band].mean(), band.sum(), *np.quantile(refitted[:, band], [0.025, 0.5, 0.975])]
        for band in (bands == code for code in range(bands.max() + 1))
    ]
    shares = refits.tested.mean(axis=0)
    return Stability(
        samples=len(refitted),
        risk_change=float(np.mean([np.abs(sample - own).sum() for sample in refits.probabilities]))
        / (2 * len(own)),
        class_change=float(np.mean(refits.predicted != answers)),
        columns={
            data.schema.columns[place].name: float(shares[place])
            for place in np.argsort(-shares, kind="stable")
            if shares[place]
        },
        risks=pd.DataFrame(spread, columns=["risk", "rows", "low", "median", "high"]),
    )
