"""What each rule for choosing M gains over J48's default, by nested cross-validation over a corpus.

python benchmarks/quality/tuned_j48.py $PYWEKA_TREES_CORPUS --rules compact paper best --seed 1
"""

import argparse

import numpy as np
import pandas as pd

from pyweka_trees.jvm.evaluation import Resampling
from pyweka_trees.learners.learner import Learner, thread_count
from pyweka_trees.scoring.words import SCORE_NAMES
from pyweka_trees.studies.datasets import find_datasets
from pyweka_trees.tables import load_problem, training_data
from pyweka_trees.tuning.comparison import run_comparison


def gains(path, rules, resampling):
    problem = load_problem(path)
    learners = {"default": Learner.named("j48", engine="fast")}
    learners |= {rule: Learner.named("tuned-j48", ["-rule", rule]) for rule in rules}
    found = run_comparison(training_data(problem.X, problem.y), learners, resampling)
    leaves = {name: card.scores["leaves"] for name, card in found.cards.items()}
    for rule in rules:
        points = {name: 100 * found.differences[rule][metric].value for metric, name in SCORE_NAMES.items()}
        yield {"rule": rule, **points, "smaller": np.log(leaves["default"] / leaves[rule])}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus")
    parser.add_argument("--rules", nargs="+", default=["compact"])
    parser.add_argument("--seed", type=int, default=1, help="of the outer folds")
    parser.add_argument("--jobs", type=int, default=-1)
    given = parser.parse_args()
    resampling = Resampling(5, 1, given.seed, thread_count(given.jobs))
    table = pd.DataFrame(
        row | {"family": dataset.family}
        for dataset in find_datasets([given.corpus])
        for row in gains(dataset.path, given.rules, resampling)
    )
    half = pd.factorize(table.pop("family"))[0] % 2
    for title, part in (
        ("All", table),
        ("Odd families", table[half == 0]),
        ("Even families", table[half == 1]),
    ):
        means = part.groupby("rule", sort=False).mean()
        print(f"\n{title}: {len(part) // len(given.rules)} datasets. Mean gain over M = 2, in points.")
        print(means.assign(smaller=np.exp(means["smaller"])).round(2).to_string())


if __name__ == "__main__":
    main()
