"""What each recommender's M gains over M = 2, on unseen rows of datasets from unseen families.

python benchmarks/quality/recommenders.py $PYWEKA_TREES_CORPUS STUDY_FOLDER --seed 1

STUDY_FOLDER is that of `study m` on the same corpus. Each family is advised by a knowledge base learnt
without it. Within a dataset, each fold's advice comes from its training rows and is scored on the others.
"""

import argparse
from pathlib import Path

import numpy as np
import pandas as pd

from pyweka_trees.advice.characteristics import characteristics_of
from pyweka_trees.advice.judging import held_out_knowledge
from pyweka_trees.advice.landmark import data_rows, traits_of
from pyweka_trees.advice.metadatabase import family_codes, family_weights
from pyweka_trees.advice.recommending import PAPER_METHODS
from pyweka_trees.jvm.evaluation import METRICS, Resampling, run_sweep
from pyweka_trees.jvm.runtime import java_class
from pyweka_trees.jvm.transfer import java_table, numpy_array
from pyweka_trees.scoring.words import SCORE_NAMES
from pyweka_trees.studies.datasets import find_datasets
from pyweka_trees.studies.m import PAPER_MS
from pyweka_trees.tables import load_problem, read_table, training_data

FOLDS = 5
SCORES = list(SCORE_NAMES)


def sweep(data, seed, rule="best"):
    plan = Resampling(FOLDS, 1, seed, 1)
    return run_sweep(data, PAPER_MS, [0.25], flags=[], rule=rule, fast=True, resampling=plan, on_progress=id)


def advice(training, knowledge, tune):
    found = characteristics_of(training)
    ms = {"landmark": knowledge.formula.recommend(traits_of(training)).m}
    ms |= {method: knowledge.by_characteristics(found, method).m for method in PAPER_METHODS}
    if tune:
        swept = sweep(training, seed=1)
        ms["tuned"] = int(swept.ms[swept.chosen])
    return ms


def held_out_scores(data, knowledge, seed, tune):
    """The pooled metrics of each recommender and of each constant M, all on the same folds."""
    java_list = java_class("java.util.ArrayList")
    table = java_table(data)
    folds = java_class("pywekatrees.data.Folds").of(table, FOLDS, seed)
    engine = java_class("pywekatrees.tuning.FastEngine")(table, java_class("weka.classifiers.trees.J48")(), 1)
    predictions = {}
    for fold in range(FOLDS):
        ms = advice(data_rows(data, numpy_array(folds.training(fold))), knowledge, tune)
        distinct = sorted(set(ms.values()))
        settings = java_list([java_class("pywekatrees.c45.Setting").DEFAULT.withM(m) for m in distinct])
        models = engine.fit(folds.training(fold), settings)
        for method, m in ms.items():
            at = distinct.index(m)
            predictions.setdefault(method, java_list()).add(models.predict(folds.test(fold), at, at + 1))
    pool = java_class("pywekatrees.evaluation.Pool")
    scores = {
        method: numpy_array(pool(parts, len(data.class_values)).scores(1).toArray())
        for method, parts in predictions.items()
    }
    scores |= {f"always {m}": row for m, row in zip(PAPER_MS, sweep(data, seed).scores, strict=True)}
    return pd.DataFrame.from_dict(scores, orient="index", columns=METRICS)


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
