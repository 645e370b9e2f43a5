"""The default recommender: log M as a linear function of a dataset's traits.

It is fitted to the score that its advice would have gained, and not to each dataset's best M. Many values
of M tie, so the best one is mostly noise, and a miss should count for as much as it costs.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd

from pyweka_trees.advice.landmark import TRAITS
from pyweka_trees.advice.metadatabase import GAIN_MS, GAINS, family_weights, numbers, stored
from pyweka_trees.advice.moments import Floats
from pyweka_trees.advice.recommendation import Recommendation, number, outside
from pyweka_trees.errors import DataError
from pyweka_trees.learners.grids import DEFAULT_M

_LARGEST_GAIN = 4.0  # In points. Beyond it a few tiny datasets, whose scores swing widely, would decide.
_BLUR = 0.4  # Gains are averaged over about this distance in log M, which makes them smooth.
_SHRINKAGE = 12.0  # Pulls towards "always 2", which is thus the answer of a small meta-database.
_NOTABLE = 1.15  # A trait that changes M by a smaller factor is not worth a mention.


@dataclass(frozen=True)
class Term:
    """Multiplies M by exp(weight x (the scaled trait - centre)), the trait being held within its range."""

    weight: float
    centre: float
    low: float
    high: float


@dataclass(frozen=True)
class Formula:
    datasets: int
    typical_m: float
    terms: dict[str, Term]

    @classmethod
    def fit(cls, table: pd.DataFrame) -> Self:
        traits, gains = numbers(table, list(TRAITS)), numbers(table, GAINS)
        with np.errstate(all="ignore"):
            scaled = np.column_stack([t.scale(x) for t, x in zip(TRAITS.values(), traits.T, strict=True)])
        if not (np.isfinite(scaled).all() and np.isfinite(gains).all()):
            raise DataError("The meta-database has a trait or a gain that is missing or impossible.")
        centres = scaled.mean(axis=0)
        spreads = np.where(np.ptp(scaled, axis=0) > 0, scaled.std(axis=0), np.inf)
        constant, *weights = _best_weights((scaled - centres) / spreads, gains, family_weights(table))
        rows = np.column_stack([np.round(weights / spreads, 5), centres, traits.min(0), traits.max(0)])
        terms = {name: Term(*stored(row)) for name, row in zip(TRAITS, rows, strict=True)}
        return cls(len(table), round(DEFAULT_M * math.exp(constant), 4), terms)

    def recommend(self, traits: Mapping[str, float]) -> Recommendation:
        effects = {
            name: term.weight
            * float(TRAITS[name].scale(np.clip(traits[name], term.low, term.high)) - term.centre)
            for name, term in self.terms.items()
        }
        m = round(np.clip(self.typical_m * np.exp(sum(effects.values())), GAIN_MS[0], GAIN_MS[-1]))
        sentences = [f"Over {self.datasets:,} datasets, M = {self.typical_m:.0f} suited a typical one."]
        for verb, sign in (("raised", 1), ("lowered", -1)):
            strongest = sorted(effects, key=lambda name: -sign * effects[name])[:2]
            causes = [
                f"{TRAITS[name].words} is {'high' if sign * self.terms[name].weight > 0 else 'low'} "
                f"({number(traits[name])})"
                for name in strongest
                if sign * effects[name] > math.log(_NOTABLE)
            ]
            if causes:
                sentences.append(f"It is {verb} because {' and '.join(causes)}.")
        if len(sentences) == 1:
            sentences.append("No single trait of this one moves it far.")
        ranges = {TRAITS[name].words: (term.low, term.high) for name, term in self.terms.items()}
        unusual = outside({TRAITS[name].words: value for name, value in traits.items()}, ranges)
        return Recommendation(m, "landmark", " ".join(sentences), unusual)

    def __str__(self) -> str:
        lines = [f"log M = log {self.typical_m:.4g}"]
        for name, term in self.terms.items():
            scale = TRAITS[name].scale
            scaled = name if scale is np.asarray else f"{scale.__name__} {name}"
            lines.append(f"  {term.weight:+.3f} * ({scaled} {-term.centre:+.3f})")
        return "\n".join(lines)


def _best_weights(traits: Floats, gains: Floats, dataset_weights: Floats) -> Floats:
    """The constant and weights of log(M / 2) whose advice gains most."""
    from scipy.optimize import minimize

    design = np.column_stack([np.ones(len(traits)), traits])
    gains = np.clip(gains, -_LARGEST_GAIN, _LARGEST_GAIN)
    grid = np.log(np.array(GAIN_MS) / DEFAULT_M)

    def loss(weights: Floats) -> tuple[float, Floats]:
        distance = (grid - (design @ weights)[:, None]) / _BLUR
        squares = distance**2
        nearness = np.exp((squares.min(axis=1, keepdims=True) - squares) / 2) * np.gradient(grid)
        nearness /= nearness.sum(axis=1, keepdims=True)
        gain = (nearness * gains).sum(axis=1)
        slope = (nearness * (gains - gain[:, None]) * distance).sum(axis=1) / _BLUR
        return (
            float(_SHRINKAGE * weights @ weights - dataset_weights @ gain),
            2 * _SHRINKAGE * weights - design.T @ (dataset_weights * slope),
        )

    return np.asarray(minimize(loss, np.zeros(design.shape[1]), jac=True, method="BFGS").x)
