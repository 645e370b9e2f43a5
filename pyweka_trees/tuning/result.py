"""What a sweep found."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from pyweka_trees.files import StrPath, check_output
from pyweka_trees.jvm.evaluation import Resampling, SweepScores
from pyweka_trees.learners import algorithms
from pyweka_trees.learners.learner import Learner
from pyweka_trees.learners.saving import is_weka_file, save_model
from pyweka_trees.model.model import Model
from pyweka_trees.report import Picture, arranged
from pyweka_trees.scoring.resampling import class_weights
from pyweka_trees.tables.schema import TrainingData
from pyweka_trees.tuning.estimate import NestedEstimate, estimate_gain
from pyweka_trees.tuning.figures import sweep_figures
from pyweka_trees.tuning.notebook import summary_with_picture

if TYPE_CHECKING:
    from pyweka_trees.learners.base import TreeEstimator


@dataclass(frozen=True, eq=False, repr=False)
class SweepResult:
    data: TrainingData
    tuner: Learner
    """The TunedJ48 that makes the same choice. Its settings hold the grid, the rule and J48's options."""
    resampling: Resampling
    engine: str
    scores: SweepScores
    positive: str | None
    estimate: NestedEstimate | None
    """What to expect on unseen rows, if the sweep was nested."""
    notes: tuple[str, ...]

    @cached_property
    def table(self) -> pd.DataFrame:
        """A row per requested setting. The best row flatters its setting, having been picked from many."""
        cs = np.repeat(self.tuner.settings["c"], len(self.tuner.settings["m"]))
        metrics = {name: column[: len(cs)] for name, column in self.scores.metrics.items()}
        return pd.DataFrame({"m": np.resize(self.tuner.settings["m"], len(cs)), "c": cs, **metrics})

    @property
    def rule(self) -> str:
        return str(self.tuner.settings["rule"])

    @property
    def chosen_m(self) -> int:
        return int(self.chosen["m"])

    @property
    def chosen_c(self) -> float:
        return self.chosen["c"]

    @property
    def paper_m(self) -> int:
        """What the paper's rule says, whichever rule made the choice."""
        return int(self._row(self.scores.paper or 0)["m"])

    @property
    def chosen(self) -> dict[str, float]:
        """The chosen setting's row."""
        return self._row(self.scores.chosen)

    @property
    def baseline(self) -> dict[str, float]:
        """The row of default J48, which is scored whether or not it was requested."""
        return self._row(len(self.table))

    @property
    def majority_class(self) -> str:
        weights = class_weights(self.data)
        return max(weights, key=weights.__getitem__)

    @property
    def majority_accuracy(self) -> float:
        """What always answering the commonest class scores."""
        weights = class_weights(self.data).values()
        return max(weights) / sum(weights)

    @property
    def chosen_learner(self) -> Learner:
        choice = {"min_num_obj": self.chosen_m, "confidence_factor": self.chosen_c, "rescale": False}
        return Learner.of(algorithms.J48, self.tuner.settings | choice, self.engine)

    @cached_property
    def chosen_model(self) -> Model:
        return self.chosen_learner.fit(self.data, self.resampling.threads)

    @cached_property
    def model(self) -> "TreeEstimator":
        """A `J48` with the chosen setting, fitted on all the rows."""
        from pyweka_trees.learners.loading import as_estimator

        return as_estimator(self.chosen_model)

    def save_tree(self, path: StrPath) -> None:
        """Save the chosen tree as JSON; or, if the name ends in .model, as a J48 that any Weka opens."""
        stock = replace(self.chosen_learner, engine="weka")
        save_model(stock.fit(self.data) if is_weka_file(path) else self.chosen_model, path)

    def to_dict(self) -> dict[str, Any]:
        """The result as plain values, as `--json` prints it."""
        return {
            "chosen_m": self.chosen_m,
            "chosen_c": self.chosen_c,
            "paper_m": self.paper_m,
            "rule": self.rule,
            "options": self.chosen_learner.options,
            "rows": len(self.data.classes),
            "folds": self.resampling.folds,
            "repeats": self.resampling.repeats,
            "seed": self.resampling.seed,
            "baseline": self.baseline,
            "majority_class": self.majority_class,
            "majority_accuracy": self.majority_accuracy,
            "estimate": self.estimate and self.estimate.to_dict(),
            "notes": list(self.notes),
            "table": self.table.to_dict("records"),
        }

    def plot(self, path: StrPath | None = None) -> Picture:
        """The scores and tree size against M, and C if it varied. `path` names an .svg or .png file."""
        return arranged(sweep_figures(self)).save(path)

    def report(self, path: StrPath, title: str = "", notes: Iterable[str] = ()) -> None:
        """Write one HTML file. If the sweep was not nested, this runs the nested estimate.

        `title` is the data's name, and `notes` say what was done to the data before the sweep.
        """
        from pyweka_trees.tuning.sweep_report import sweep_page

        check_output(path)
        sweep_page(self, self._nested, title, [notes] if isinstance(notes, str) else notes).save(path)

    @cached_property
    def _nested(self) -> NestedEstimate:
        return self.estimate or estimate_gain(self.data, self.tuner, self.resampling, self.positive, None)

    def _repr_html_(self) -> str:
        return summary_with_picture(repr(self), self.plot())

    def __repr__(self) -> str:
        from pyweka_trees.tuning.summary import sweep_summary

        return sweep_summary(self)

    def _row(self, setting: int) -> dict[str, float]:
        ms = [*self.table.m.tolist(), 2, 2]
        cs = [*self.table.c.tolist(), 0.25, self.tuner.settings["c"][self.scores.paper_variant]]
        return {"m": ms[setting], "c": cs[setting]} | {
            name: float(column[setting]) for name, column in self.scores.metrics.items()
        }
