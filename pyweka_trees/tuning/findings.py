"""What sweeps and comparisons found, as the plain values that their summaries and reports show."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from pyweka_trees.jvm.classifiers import ClassifierSpec
from pyweka_trees.jvm.evaluation import Resampling, SweepScores
from pyweka_trees.learners.learner import Learner
from pyweka_trees.model.model import Model
from pyweka_trees.scoring import Difference, Scorecard
from pyweka_trees.scoring.resampling import class_weights
from pyweka_trees.scoring.words import SCORE_NAMES
from pyweka_trees.tables.schema import TrainingData
from pyweka_trees.tuning.grid import Grid

_EFFECTS = [*SCORE_NAMES, "leaves"]
_ROUNDING = 1e-12


@dataclass(frozen=True, eq=False, repr=False)
class SweepFindings:
    data: TrainingData
    grid: Grid
    rule: str
    resampling: Resampling
    scores: SweepScores

    @cached_property
    def table(self) -> pd.DataFrame:
        """A row per possible setting. The best row flatters its setting, having been picked from many."""
        metrics = {name: column[: len(self.grid)].copy() for name, column in self.scores.metrics.items()}
        return pd.DataFrame(self.grid.columns() | metrics, copy=False)

    @property
    def skipped(self) -> int:
        """How many of the requested combinations are impossible, such as -U with -R."""
        return self.grid.skipped

    @property
    def chosen(self) -> dict[str, Any]:
        """The chosen value of each option that was swept."""
        settings = self.chosen_learner.settings
        return {self.grid.name(keyword): settings[keyword] for keyword in self.grid.values}

    @property
    def chosen_m(self) -> int | None:
        return self.chosen.get("m") if self.grid.ms else None

    @property
    def chosen_c(self) -> float | None:
        return self.chosen.get("c") if self.grid.ms else None

    @property
    def paper_m(self) -> int | None:
        """What the paper's rule says of J48's M, whichever rule made the choice."""
        return None if self.scores.paper is None else self._row(self.scores.paper)["m"]

    @property
    def chosen_row(self) -> dict[str, Any]:
        return self._row(self.scores.chosen)

    @property
    def baseline(self) -> dict[str, Any]:
        """The row with the swept options at their defaults, which is scored even if it was not requested."""
        return self._row(len(self.grid))

    @property
    def majority_class(self) -> str:
        weights = class_weights(self.data)
        return max(weights, key=weights.__getitem__)

    @property
    def majority_accuracy(self) -> float:
        """What always answering the commonest class scores."""
        weights = class_weights(self.data).values()
        return max(weights) / sum(weights)

    @cached_property
    def chosen_learner(self) -> Learner:
        return self.grid.learner(self.scores.chosen, self.scores.paper_variant)

    @cached_property
    def chosen_model(self) -> Model:
        return self.chosen_learner.fit(self.data, self.resampling.threads)

    @cached_property
    def effects(self) -> pd.DataFrame:
        """What each value of an option did, over the pairs of settings that differ in that option alone.

        A row has the mean change of each score from the value `against`, which is the default if that was
        tried, and the share of the pairs that `changed` at all. J48's M is left to the curves.
        """
        rows, swept = [], [self.grid.column(keyword) for keyword in self.grid.values]
        scores = self.table[_EFFECTS].to_numpy()
        for keyword, column in zip(self.grid.values, swept, strict=True):
            codes, values = pd.factorize(self.table[column], use_na_sentinel=False)
            if len(values) < 2 or (self.grid.ms and column == "m"):
                continue
            others = [other for other in swept if other != column] or np.zeros(len(codes))
            partners = self.table.groupby(others, dropna=False).ngroup().to_numpy()
            listed = [None if pd.isna(value) else value for value in values.tolist()]
            default = self.grid.fixed.settings[keyword]
            against = listed.index(default) if default in listed else 0
            reference = np.full((partners.max() + 1, len(_EFFECTS)), np.nan)
            reference[partners[codes == against]] = scores[codes == against]
            changes = pd.DataFrame(scores - reference[partners], codes, _EFFECTS)[codes != against].dropna()
            changes["changed"] = (changes.abs() > _ROUNDING).any(axis="columns")
            rows += [
                {
                    "option": self.grid.name(keyword),
                    "value": listed[code],
                    "against": listed[against],
                    **means,
                }
                for code, means in changes.groupby(level=0).mean().to_dict("index").items()
            ]
        return pd.DataFrame(rows, columns=["option", "value", "against", *_EFFECTS, "changed"], dtype=object)

    def _row(self, setting: int) -> dict[str, Any]:
        settings = self.grid.learner(setting, self.scores.paper_variant).settings
        options = {self.grid.column(keyword): settings[keyword] for keyword in self.grid.values}
        return options | {name: float(column[setting]) for name, column in self.scores.metrics.items()}


@dataclass(frozen=True, eq=False, repr=False)
class ComparisonFindings:
    """The first learner is the reference against which the others are tested."""

    data: TrainingData
    learners: dict[str, Learner | ClassifierSpec]
    resampling: Resampling
    cards: dict[str, Scorecard]
    depths: dict[str, float]
    fit_seconds: dict[str, float]

    @property
    def notes(self) -> tuple[str, ...]:
        return self.data.notes

    @property
    def reference(self) -> str:
        return next(iter(self.cards))

    @cached_property
    def differences(self) -> dict[str, dict[str, Difference]]:
        """By learner and score: that learner's less the reference's."""
        return {
            name: {metric: card.difference(self.cards[self.reference], metric) for metric in SCORE_NAMES}
            for name, card in self.cards.items()
        }

    @cached_property
    def table(self) -> pd.DataFrame:
        """A row per learner. Leaves, depth and fit_seconds are means over the folds."""
        parts = {"p": "p_value", "difference": "value", "difference_low": "low", "difference_high": "high"}
        return pd.DataFrame(
            {
                "algorithm": name,
                **card.scores,
                "depth": self.depths[name],
                "fit_seconds": self.fit_seconds[name],
            }
            | {
                f"{metric}_{suffix}": getattr(difference, part)
                for suffix, part in parts.items()
                for metric, difference in self.differences[name].items()
            }
            for name, card in self.cards.items()
        )
