"""The study of Zhang, Xin and Li (2025): sweep M and C on many datasets, and learn to recommend M."""

from collections.abc import Sequence
from dataclasses import dataclass

from pyweka_trees.advice.characteristics import characteristics_of
from pyweka_trees.advice.knowledge import KNOWLEDGE_FILE
from pyweka_trees.advice.landmark import traits_of
from pyweka_trees.jvm.evaluation import GridSpec, SweepScores, TunerSpec, run_sweep
from pyweka_trees.learners.algorithms import J48
from pyweka_trees.learners.grids import C_GRIDS, DEFAULT_C, DEFAULT_M
from pyweka_trees.learners.learner import Learner
from pyweka_trees.scoring.resampling import check_resamplable
from pyweka_trees.studies.datasets import Dataset
from pyweka_trees.studies.folder import Result
from pyweka_trees.studies.m_findings import SWEEP_METRICS, m_findings
from pyweka_trees.studies.study import Findings, Study
from pyweka_trees.tables import Problem, TrainingData, training_data

PAPER_MS = range(1, 101)
PAPER_CS = C_GRIDS.convert("0.05:0.5:0.05")


@dataclass(frozen=True)
class MStudy(Study):
    """M is swept at the default C, and C at the default M."""

    name = "m"
    title = "Choosing J48's M"
    table_names = ("metadatabase", "sweeps")
    document_names = (KNOWLEDGE_FILE,)

    folds: int = 5

    def measure(self, problem: Problem) -> Result:
        data = _prepared(problem)
        check_resamplable(data, self.folds)
        by_m = self._sweep(data, PAPER_MS, [DEFAULT_C])
        return {
            "notes": list(data.notes),
            "characteristics": characteristics_of(data).to_dict(),
            "traits": traits_of(data),
            "paper_m": PAPER_MS[by_m.chosen] if by_m.chosen < len(PAPER_MS) else DEFAULT_M,
            "by_m": _columns(by_m, PAPER_MS, [DEFAULT_C] * len(PAPER_MS)),
            "by_c": _columns(self._sweep(data, [DEFAULT_M], PAPER_CS), [DEFAULT_M] * len(PAPER_CS), PAPER_CS),
        }

    def collect(self, results: dict[Dataset, Result]) -> Findings:
        return m_findings(results)

    def is_as_in_first_release(self, problem: Problem) -> bool:
        """Groups are dealt differently now, and whatever else is new leaves a note."""
        return problem.groups is None and not _prepared(problem).notes

    def _sweep(self, data: TrainingData, ms: Sequence[int], cs: Sequence[float]) -> SweepScores:
        grid = GridSpec("", [["-C", str(c)] for c in cs], [], ms, rescale=True)
        return run_sweep(data, TunerSpec(grid, "paper", self.resampling()))


def _prepared(problem: Problem) -> TrainingData:
    """As `sweep` prepares it."""
    data = training_data(problem.X, problem.y, groups=problem.groups)
    return Learner.of(J48, {"rescale": True}).prepare(data)


def _columns(sweep: SweepScores, ms: Sequence[int], cs: Sequence[float]) -> dict[str, list[float]]:
    scores = {metric: sweep.metrics[metric][: len(ms)].tolist() for metric in SWEEP_METRICS}
    return {"m": list(ms), "c": list(cs), **scores}
