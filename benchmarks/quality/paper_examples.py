"""The single datasets that the papers discuss, and how far the paper's M depends on the folds.

python benchmarks/quality/paper_examples.py $PYWEKA_TREES_CORPUS
"""

import argparse
from pathlib import Path

import pandas as pd

from pyweka_trees import sweep
from pyweka_trees.scoring.words import SCORE_NAMES
from pyweka_trees.studies.trials import complete
from pyweka_trees.tables import load_problem

SCORES = list(SCORE_NAMES)
SEEDS = range(1, 21)


def adult(corpus):
    problem = load_problem(corpus / "adult.arff.gz")
    print(f"Adult, {len(problem.y):,} rows, over M = 1 to 100")
    print(sweep(problem.X, problem.y, n_jobs=-1).table[SCORES].agg(["min", "max"]).round(4))


def arrhythmia(corpus):
    problem = complete(load_problem(corpus / "arrhythmia.arff.gz"))
    rows = []
    for seed in SEEDS:
        result = sweep(problem.X, problem.y, seed=seed, n_jobs=-1)
        scores = result.table.set_index("m")[SCORES]
        at = scores.idxmax().add_suffix(" at M")
        rows.append({**scores.max(), **at, "accuracy at 4": scores["accuracy"][4], "paper M": result.paper_m})
    print(f"\nArrhythmia, {len(problem.y)} rows: the best scores, over {len(SEEDS)} seeds")
    print(pd.DataFrame(rows).agg(["median", "min", "max"]).round(4).to_string())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--studies", type=Path, nargs=2, help="folders of `study m` with different seeds")
    given = parser.parse_args()
    adult(given.corpus)
    arrhythmia(given.corpus)
    if given.studies:
        first, second = (
            pd.read_csv(folder / "metadatabase.csv", index_col="dataset") for folder in given.studies
        )
        print(f"\nThe bin of M differs on {(first['m_bin'] != second['m_bin']).mean():.1%} of datasets")


if __name__ == "__main__":
    main()
