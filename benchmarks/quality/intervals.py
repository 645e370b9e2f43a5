"""Whether the quoted intervals hold. Prints the tables of docs/estimates.md.

python -m benchmarks.quality.intervals [coverage] [noise] [seeds] [agreement]
"""

import argparse

import numpy as np
import pandas as pd

from benchmarks.harness import corpus_path, print_table
from benchmarks.inputs import public, split
from pyweka_trees import analyze, compare, read_table, sweep, validate
from pyweka_trees.jvm.evaluation import held_out
from pyweka_trees.learners.learner import Learner
from pyweka_trees.scoring import SIGNIFICANCE, Scorecard
from pyweka_trees.scoring.resampling import estimate_resampling
from pyweka_trees.scoring.words import HEADINGS
from pyweka_trees.tables import training_data

POPULATIONS = (
    "adult",
    "bank-marketing",
    "eeg-eye-state",
    "health-insurance-meps",
    "magic",
    "more-kids",
    "pension-eligibility",
    "phishing-websites",
    "support",
    "vietnam-insurance",
)
METRICS = ("auc", "accuracy", "sensitivity")
NOISE_SEEDS = 50


def trial(population, rows, seed, algorithm):
    """A sample's held-out predictions, as `analyze` makes them, and its final tree's scores on other rows."""
    shuffled = population.sample(min(len(population), 20_000), random_state=seed)
    data, learner = training_data(*split(shuffled[:rows])), Learner.named(algorithm)
    truth = validate(learner.fit(data), *split(shuffled[rows:]))
    (run,) = held_out(data, [learner.spec()], estimate_resampling(data, seed, threads=1))
    return data, run, truth.positive, truth.scores.estimate


def coverage(given):
    def lines(algorithm, rows):
        found = []
        for population in map(public, POPULATIONS):
            for seed in range(given.seed, given.seed + given.samples):
                data, run, positive, truth = trial(population, rows, seed, algorithm)
                found.append(Scorecard.of(data, run, positive).table().assign(truth=truth))
        for metric in METRICS:
            scores = 100 * pd.concat(found).loc[metric]
            errors, half = scores.estimate - scores.truth, (scores.high - scores.low).mean() / 2
            error, covered = np.sqrt(np.mean(errors**2)), scores.truth.between(scores.low, scores.high)
            figures = (f"{figure:.1f}" for figure in (errors.mean(), error, half, half / error))
            yield [algorithm, rows, HEADINGS[metric], f"{covered.mean():.1%}", *figures]

    heading = ["Learner", "Rows", "Score", "Covered", "Bias", "Error", "Half-width", "Half-width / error"]
    table = (line for name in given.algorithms for rows in (300, 1000) for line in lines(name, rows))
    print_table(f"Coverage, over {given.samples * len(POPULATIONS)} samples each", heading, table)


def noise(given):
    def claims(sizes, repeats, seed):
        random = np.random.default_rng(seed)
        groups = np.repeat(np.arange(len(sizes)), sizes)
        # Rows of a group are alike in their columns and their class, but the two have nothing in common.
        X = random.normal(size=(len(groups), 8)) + random.normal(size=(len(sizes), 8))[groups]
        y = random.random(len(groups)) < random.beta(2, 2, len(sizes))[groups]
        groups = groups if max(sizes) > 1 else None
        nested = sweep(X, y, groups=groups, repeats=repeats, seed=seed, nested=True).estimate
        compared = compare(X, y, ["j48", "j48 -M 20"], 5, repeats, seed, groups).table
        wins = compared.auc_p[1] < SIGNIFICANCE and compared.auc[1] > compared.auc[0]
        return nested.gains["auc"].sign > 0, wins, nested.scores["auc"].low > 0.5

    designs = {
        "300 rows": [1] * 300,
        "75 patients": [4] * 75,
        "8 hospitals": [10, 15, 20, 25, 35, 45, 60, 90],
    }
    table = (
        [name, repeats, *(f"{share:.0%}" for share in shares)]
        for name, sizes in designs.items()
        for repeats in (1, 3)
        for shares in [np.mean([claims(sizes, repeats, seed) for seed in range(NOISE_SEEDS)], axis=0)]
    )
    heading = ["Pure noise", "Repeats", "`sweep` claims a gain", "`compare` does", "AUC above 50%"]
    print_table(f"False claims, over {NOISE_SEEDS} seeds", heading, table)


def seeds(given):
    def aucs(table):
        X, y = split(table)
        swept = [sweep(X, y, seed=seed, nested=True).estimate.scores["auc"].estimate for seed in range(1, 11)]
        analysed = [analyze(X, y, seed=seed).scores.estimate["auc"] for seed in range(1, 11)]
        return [f"{100 * np.mean(run):.1f} ± {100 * np.std(run, ddof=1):.2f}" for run in (swept, analysed)]

    diabetes = public("diabetes")
    events = diabetes[diabetes.iloc[:, -1] == "tested_positive"]
    tables = {
        "diabetes": diabetes,
        "diabetes, each positive row three times": pd.concat([diabetes, events, events]),
        "very-low-birth-weight": public("very-low-birth-weight"),
    }
    rows = ([name, *aucs(table)] for name, table in tables.items())
    print_table("AUC over ten seeds: mean and standard deviation", ["Data", "`sweep`", "`analyze`"], rows)


def agreement(given):
    paths, gains = sorted(corpus_path("").parent.glob("*.arff.gz")), []
    for path in paths:
        X, y = split(read_table(path))
        gains += sweep(X, y, m="2,10,50", folds=3, nested=True).estimate.gains.values()
    clear = np.array([gain.p_value < SIGNIFICANCE for gain in gains])
    beside_zero = np.array([gain.low > 0 or gain.high < 0 for gain in gains])
    row = [len(paths), len(gains), clear.sum(), (clear != beside_zero).sum()]
    print_table("Intervals and p-values", ["Datasets", "Differences", "p < 0.05", "Disagreements"], [row])


def main():
    checks = {check.__name__: check for check in (coverage, noise, seeds, agreement)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checks", nargs="*", default=list(checks))
    parser.add_argument("--algorithms", nargs="+", default=["small", "tuned-j48"])
    parser.add_argument("--samples", type=int, default=40, help="from each population, at each size")
    parser.add_argument("--seed", type=int, default=1000, help="of the first sample")
    given = parser.parse_args()
    for name in given.checks:
        checks[name](given)


if __name__ == "__main__":
    main()
