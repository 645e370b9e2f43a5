"""The experiment of Wang et al. (2019): RLBOR against ID3, here with the exact search beside them."""

from dataclasses import dataclass

import pandas as pd

from pyweka_trees.learners import algorithms
from pyweka_trees.learners.learner import Learner
from pyweka_trees.report import Figure, Section, algorithm_charts
from pyweka_trees.scoring import SIGNIFICANCE
from pyweka_trees.studies.datasets import Dataset
from pyweka_trees.studies.folder import Result
from pyweka_trees.studies.study import Findings, Study
from pyweka_trees.studies.trials import by_algorithm, trial_table, try_learners
from pyweka_trees.tables import Problem
from pyweka_trees.tables.messages import counted

_EXACT = "fewest-leaves"


@dataclass(frozen=True)
class RlborStudy(Study):
    """Each distinct number is a category, as in the paper. `budget` limits the exact search's work."""

    name = "rlbor"
    title = "RLBOR against ID3"
    table_names = ("rlbor",)

    budget: int = algorithms.RLBOR.option("budget").default

    def __post_init__(self) -> None:
        super().__post_init__()
        self._learners()

    def measure(self, problem: Problem) -> Result:
        return try_learners(problem, self._learners(), self.resampling())

    def collect(self, results: dict[Dataset, Result]) -> Findings:
        table = trial_table(results)
        table["proved_optimal"] = table["proved_optimal"].where(table["algorithm"] == _EXACT)
        summary = table[["dataset", "algorithm", "accuracy", "leaves", "depth", "fit_ms"]]
        charts = algorithm_charts(
            {
                str(dataset): {str(name): dict(row) for name, row in part.set_index("algorithm").iterrows()}
                for dataset, part in summary.groupby("dataset")
            }
        )
        return Findings(
            _verdict(table),
            {"rlbor": table},
            {"Cross-validated accuracy and time, and the size of the tree on all the rows.": summary},
            [Section("The paper's figures", [Figure(charts)])],
        )

    def _learners(self) -> dict[str, Learner]:
        values = {"numeric": "values"}
        return {
            "id3": Learner.of(algorithms.ID3, values),
            "rlbor": Learner.of(algorithms.RLBOR, values),
            _EXACT: Learner.of(algorithms.RLBOR, values | {"criterion": _EXACT, "budget": self.budget}),
        }


def _verdict(table: pd.DataFrame) -> str:
    leaves, accuracy = by_algorithm(table, "leaves"), by_algorithm(table, "accuracy")
    lead = accuracy["rlbor"] - accuracy["id3"]
    clear = by_algorithm(table, "accuracy_p")["rlbor"] < SIGNIFICANCE
    return (
        f"Of {counted(len(leaves), 'dataset')}, RLBOR had fewer leaves than ID3 on "
        f"{(leaves['rlbor'] < leaves['id3']).sum()} and more on {(leaves['rlbor'] > leaves['id3']).sum()}. "
        f"It was more accurate on {(lead > 0).sum()} ({(clear & (lead > 0)).sum()} beyond the noise) "
        f"and less on {(lead < 0).sum()} ({(clear & (lead < 0)).sum()} beyond the noise). "
        f"The exact search found a smaller tree than RLBOR on {(leaves[_EXACT] < leaves['rlbor']).sum()}, "
        f"and proved its tree the smallest on {table['proved_optimal'].sum():.0f}."
    )
