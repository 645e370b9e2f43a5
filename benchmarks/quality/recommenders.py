"""What each recommender's M gains over M = 2, on unseen rows of datasets from unseen families.

python benchmarks/quality/recommenders.py $PYWEKA_TREES_CORPUS STUDY_FOLDER --seed 1

STUDY_FOLDER is that of `study m` on the same corpus. Each family is advised by a knowledge base learnt
without it. Within a dataset, each fold's advice comes from its training rows and is scored on the others.
"""

import argparse
from pathlib import Path

import jpype
import numpy as np
import pandas as pd

from pyweka_trees.advice.characteristics import characteristics_of
from pyweka_trees.advice.judging import held_out_knowledge
from pyweka_trees.advice.landmark import data_rows, traits_of
from pyweka_trees.advice.metadatabase import family_codes, family_weights
from pyweka_trees.advice.recommending import PAPER_METHODS
from pyweka_trees.jvm.classifiers import STOCK_J48
from pyweka_trees.jvm.evaluation import METRICS, GridSpec, Resampling, TunerSpec, run_sweep
from pyweka_trees.jvm.runtime import java_class
from pyweka_trees.jvm.transfer import java_table, numpy_array
from pyweka_trees.scoring.words import SCORE_NAMES
from pyweka_trees.studies.datasets import find_datasets
from pyweka_trees.studies.m import PAPER_MS
from pyweka_trees.tables import load_problem, read_table, training_data

FOLDS = 5
SCORES = list(SCORE_NAMES)


def sweep(data, seed):
    grid = GridSpec(STOCK_J48, [[]], [], PAPER_MS)
    return run_sweep(data, TunerSpec(grid, "best", Resampling(FOLDS, 1, seed, 1)))


def advice(training, knowledge, tune):
    found = characteristics_of(training)
    ms = {"landmark": knowledge.formula.recommend(traits_of(training)).m}
    ms |= {method: knowledge.by_characteristics(found, method).m for method in PAPER_METHODS}
    if tune:
        ms["tuned"] = PAPER_MS[sweep(training, seed=1).chosen]
    return ms


def held_out_scores(data, knowledge, seed, tune):
    """The pooled metrics of each recommender and of each constant M, all on the same folds."""
    table, java = java_table(data), jpype.JPackage("pywekatrees")
    methods = ["landmark", *PAPER_METHODS, *["tuned"] * tune]

    def fit(rows):
        ms = advice(data_rows(data, numpy_array(rows)), knowledge, tune)
        settings = [java.c45.Setting.DEFAULT.withM(ms[method]) for method in methods]
        return java.c45.C45(table, java_class("java.util.ArrayList")(settings), 1).fit(rows)

    loop = java.evaluation.CrossValidation(table, java.evaluation.Resampling(FOLDS, 1, seed, 1))
    scores = loop.scores(java.evaluation.Candidate.of(len(methods), fit), java.evaluation.Metric.OF_SWEEP)
    advised = pd.DataFrame(numpy_array(scores.toArray()).reshape(len(METRICS), -1).T, methods, METRICS)
    constant = pd.DataFrame(sweep(data, seed).metrics)[: len(PAPER_MS)]
    return pd.concat([advised, constant.set_axis([f"always {m}" for m in PAPER_MS])])


def summary(gains, table):
    """`gains` has a row for each row of the meta-database."""
    mean = gains[SCORES].mean(axis="columns").to_numpy()
    by_family = np.bincount(family_codes(table), mean * family_weights(table))
    resampled = np.random.default_rng(0).choice(by_family, (2000, len(by_family))).mean(axis=1)
    return {
        "gain": by_family.mean(),
        **dict(zip(("low", "high"), np.quantile(resampled, [0.025, 0.975]), strict=True)),
        **{score: np.average(gains[score], weights=family_weights(table)) for score in SCORES},
        "median": np.median(mean),
        "worst": mean.min(),
        "by dataset": mean.mean(),
        "smaller": np.exp(np.average(gains["smaller"], weights=family_weights(table))),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus")
    parser.add_argument("study", type=Path)
    parser.add_argument("--seed", type=int, default=1, help="of the folds within each dataset")
    parser.add_argument("--tune", action="store_true", help="also sweep each fold, with the rule 'best'")
    given = parser.parse_args()
    table = read_table(given.study / "metadatabase.arff")
    paths = {dataset.name: dataset.path for dataset in find_datasets([given.corpus])}
    gains = {}
    for rows, knowledge in held_out_knowledge(table):
        for row in rows:
            problem = load_problem(paths[table["dataset"][row]])
            scores = held_out_scores(training_data(problem.X, problem.y), knowledge, given.seed, given.tune)
            default = scores.loc["always 2"]
            gains[row] = 100 * (scores[SCORES] - default[SCORES])
            gains[row]["smaller"] = np.log(default["leaves"] / scores["leaves"])
    by_method = pd.concat(gains).sort_index(level=0, sort_remaining=False).groupby(level=1, sort=False)
    found = pd.DataFrame({method: summary(part, table) for method, part in by_method}).T
    constants = found[found.index.str.startswith("always")]
    print("Points over M = 2. `gain` is the mean of the three scores with families weighed equally, and")
    print("`low` to `high` its 95% interval, bootstrapped over families. The last row is the best constant.")
    print(pd.concat([found.drop(constants.index), constants.nlargest(1, "gain")]).round(2).to_string())


if __name__ == "__main__":
    main()
