"""The M study's results as a meta-database, a knowledge base and the paper's tables."""

import numpy as np
import pandas as pd

from pyweka_trees.advice.characteristics import DATASET_KINDS
from pyweka_trees.advice.judging import bin_accuracy
from pyweka_trees.advice.knowledge import KNOWLEDGE_FILE, Knowledge
from pyweka_trees.advice.metadatabase import BINS, GAIN_MS, GAINS, bin_of
from pyweka_trees.learners.grids import DEFAULT_C, DEFAULT_M
from pyweka_trees.report import Code, Figure, Section, bar_chart, m_curves
from pyweka_trees.scoring.words import SCORE_NAMES
from pyweka_trees.studies.datasets import Dataset
from pyweka_trees.studies.folder import Result
from pyweka_trees.studies.study import Findings
from pyweka_trees.studies.summaries import text_table
from pyweka_trees.tables.messages import counted

SWEEP_METRICS = (*SCORE_NAMES, "leaves")

_PAPER_MARGIN = 0.04


def m_findings(results: dict[Dataset, Result]) -> Findings:
    table = metadatabase(results)
    by_m, by_c = (_stacked(results, part) for part in ("by_m", "by_c"))
    sweeps = pd.concat([by_m, by_c[by_c["c"] != DEFAULT_C]]).sort_values(
        ["dataset", "c", "m"], ignore_index=True
    )
    knowledge = Knowledge.fit(table)
    kinds = _by_kind(table)
    summaries = {
        "Datasets by the M that the paper's rule gives.": kinds,
        "How far a score ranges on one dataset as M goes from 1 to 100, or C from 0.05 to 0.5.": pd.concat(
            [_effect("M", by_m), _effect("C", by_c)], ignore_index=True
        ),
    }
    verdict = (
        f"The paper's rule keeps M = 2 on {kinds['keep_2'].iloc[-1]:.0%} of {counted(len(table), 'dataset')}."
    )
    if table["family"].nunique() > 1:
        judged = bin_accuracy(table)
        caption = (
            "How often a recommender names the right range of M for a family that it has not seen. "
            "Recall counts only the datasets that need more than 2."
        )
        summaries[caption] = judged
        overall = judged[judged["kind"] == "all"].set_index("method")["accuracy"]
        verdict += (
            f" On unseen families its recommenders name the right range of M for {overall['paper']:.0%}, "
            f"and always answering 2 does for {overall['always 2']:.0%}."
        )
    return Findings(
        verdict,
        {"metadatabase": table, "sweeps": sweeps},
        summaries,
        _sections(table, kinds, by_m, knowledge),
        {KNOWLEDGE_FILE: knowledge.to_json()},
    )


def metadatabase(results: dict[Dataset, Result]) -> pd.DataFrame:
    table = pd.DataFrame(
        {
            "dataset": dataset.name,
            "family": dataset.family,
            **found["characteristics"],
            **found["traits"],
            **_gains(found["by_m"]),
            "paper_m": found["paper_m"],
            "m_bin": bin_of(found["paper_m"]),
        }
        for dataset, found in results.items()
    )
    return table.astype(
        {"kind": pd.CategoricalDtype(list(DATASET_KINDS)), "m_bin": pd.CategoricalDtype(list(BINS))}
    )


def _gains(sweep: dict[str, list[float]]) -> dict[str, float]:
    points = dict(
        zip(sweep["m"], 100 * np.mean([sweep[score] for score in SCORE_NAMES], axis=0), strict=True)
    )
    return {name: round(points[m] - points[DEFAULT_M], 6) for name, m in zip(GAINS, GAIN_MS, strict=True)}


def _stacked(results: dict[Dataset, Result], part: str) -> pd.DataFrame:
    return pd.concat(
        pd.DataFrame({"dataset": dataset.name, **found[part]}) for dataset, found in results.items()
    )


def _by_kind(table: pd.DataFrame) -> pd.DataFrame:
    return pd.DataFrame(
        {
            "kind": kind,
            "datasets": len(part),
            "keep_2": (part["paper_m"] == DEFAULT_M).mean(),
            **part["m_bin"].value_counts(sort=False).to_dict(),
        }
        for kind, part in [*table.groupby("kind"), ("all", table)]
    )


def _effect(option: str, sweeps: pd.DataFrame) -> pd.DataFrame:
    scores = sweeps.groupby("dataset")[list(SCORE_NAMES)]
    ranges = scores.max() - scores.min()
    return pd.DataFrame(
        {
            "option": option,
            "score": name,
            "median_range": ranges[score].median(),
            "over_4_points": (ranges[score] > _PAPER_MARGIN).mean(),
        }
        for score, name in SCORE_NAMES.items()
    )


def _sections(
    table: pd.DataFrame, kinds: pd.DataFrame, by_m: pd.DataFrame, knowledge: Knowledge
) -> list[Section]:
    shares = {
        row["kind"]: [row[name] / row["datasets"] for name in BINS] for row in kinds[:-1].to_dict("records")
    }
    means = by_m.assign(leaves=np.log(by_m["leaves"])).groupby("m")[list(SWEEP_METRICS)].mean()
    curves = m_curves(means.index.tolist(), dict(means.assign(leaves=np.exp(means["leaves"]))))
    printed = [part.splitlines() for part in str(knowledge).split("\n\n")]
    listing = text_table(table[["dataset", "kind", "N", "P", "paper_m"]], "", folded="Show every dataset")
    return [
        Section(
            "Where M fell",
            [Figure([bar_chart("Share of datasets, by M", list(BINS), shares, percent=True)]), listing],
        ),
        Section("What M does", [Figure(curves, "Means over the datasets; that of the leaves is geometric.")]),
        Section("The recommenders", [Code(title, lines) for title, *lines in printed]),
    ]
