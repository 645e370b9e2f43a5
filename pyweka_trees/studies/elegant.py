"""The experiment on the Elegant decision tree: its ginis and accuracy by groups, against SLIQ and ID3."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from pyweka_trees.learners import algorithms
from pyweka_trees.learners.grids import M_GRIDS
from pyweka_trees.learners.learner import Learner
from pyweka_trees.report import Figure, Section, group_curves
from pyweka_trees.studies.datasets import Dataset
from pyweka_trees.studies.folder import Result
from pyweka_trees.studies.study import Findings, Study
from pyweka_trees.studies.trials import by_algorithm, trial_table, try_learners
from pyweka_trees.tables import Problem
from pyweka_trees.tables.messages import counted

_CUTS = ("width", "count")
_SHOWN = ["dataset", "algorithm", "training_accuracy", "accuracy", "gini_evaluations", "leaves", "fit_ms"]


@dataclass(frozen=True)
class ElegantStudy(Study):
    """Each number of `groups` is tried with both kinds of cut. For ID3 each distinct number is a category."""

    name = "elegant"
    title = "The Elegant decision tree against SLIQ and ID3"
    table_names = ("elegant",)

    groups: Sequence[int] | str = (3, 5, 10, 20)

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "groups", M_GRIDS.checked(self.groups, "groups"))

    def measure(self, problem: Problem) -> Result:
        learners = {"sliq": Learner.named("sliq"), "id3": Learner.of(algorithms.ID3, {"numeric": "values"})}
        for cuts in _CUTS:
            for groups in self.groups:
                learners[f"{cuts} {groups}"] = Learner.of(
                    algorithms.ELEGANT, {"groups": groups, "cuts": cuts}
                )
        return try_learners(problem, learners, self.resampling())

    def collect(self, results: dict[Dataset, Result]) -> Findings:
        table = trial_table(results).drop(columns="proved_optimal")
        caption = (
            "Elegant is named by its cuts and groups. Accuracy and time are cross-validated; "
            "the rest describes the tree on all the rows."
        )
        figures = [
            self._figure(str(name), part.set_index("algorithm")) for name, part in table.groupby("dataset")
        ]
        return Findings(
            _verdict(table),
            {"elegant": table},
            {caption: table[_SHOWN]},
            [Section("By number of groups", figures)],
        )

    def _figure(self, dataset: str, rows: pd.DataFrame) -> Figure:
        groups = [int(count) for count in self.groups]
        series = {f"Elegant, {cuts}": [f"{cuts} {count}" for count in groups] for cuts in _CUTS}
        series["SLIQ"] = ["sliq"] * len(groups)
        costs, accuracies = (
            {name: rows[column][picked].to_numpy() for name, picked in series.items()}
            for column in ("gini_evaluations", "accuracy")
        )
        return Figure(group_curves(groups, costs, accuracies), dataset)


def _verdict(table: pd.DataFrame) -> str:
    ginis, accuracy = by_algorithm(table, "gini_evaluations"), by_algorithm(table, "accuracy")
    elegant = ginis.columns.difference(["sliq", "id3"])
    # The 1 gives a ratio to trees that needed no gini.
    ratios = np.exp(np.log(ginis[elegant].add(1).div(ginis["sliq"] + 1, axis="index")).mean())
    leads = 100 * (accuracy[elegant].mean() - accuracy["sliq"].mean())
    seen = by_algorithm(table, "training_accuracy")[elegant].to_numpy().mean()
    unseen = accuracy[elegant].to_numpy().mean()
    return (
        f"On {counted(len(ginis), 'dataset')}, Elegant evaluated {ratios.min():.0%} to {ratios.max():.0%} "
        f"as many ginis as SLIQ, by its setting, and its accuracy was {leads.min():+.1f} to "
        f"{leads.max():+.1f} points from SLIQ's. It averaged {seen:.1%} on its training rows and "
        f"{unseen:.1%} on unseen rows, where ID3 had {accuracy['id3'].mean():.1%}."
    )
