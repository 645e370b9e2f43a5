"""The experiment that the RLBOR and Elegant papers share: several learners on complete rows."""

from collections.abc import Mapping

import pandas as pd

from pyweka_trees.errors import DataError
from pyweka_trees.jvm.evaluation import Resampling
from pyweka_trees.learners.learner import Learner
from pyweka_trees.scoring.resampling import check_resamplable
from pyweka_trees.studies.datasets import Dataset
from pyweka_trees.studies.folder import Result
from pyweka_trees.tables import Problem, training_data, with_notes
from pyweka_trees.tables.messages import counted, listed
from pyweka_trees.tuning.comparison import run_comparison

MOST_MISSING = 0.25


def complete(problem: Problem) -> Problem:
    """Drop the columns that are over a quarter missing, and then the rows that still have a gap."""
    gaps = problem.X.isna()
    is_sparse = (gaps.mean() > MOST_MISSING).to_numpy()
    rows = ~gaps.loc[:, ~is_sparse].any(axis="columns").to_numpy()
    if is_sparse.all() or not rows.any():
        raise DataError("Nothing is left once sparse columns and incomplete rows are dropped.")
    notes = []
    if is_sparse.any():
        notes.append(f"Left out {listed(gaps.columns[is_sparse].tolist())}: over {MOST_MISSING:.0%} missing.")
    if not rows.all():
        notes.append(f"Left out {counted(int((~rows).sum()), 'incomplete row')}, of {len(rows):,}.")
    groups = None if problem.groups is None else problem.groups[rows]
    return Problem(with_notes(problem.X.loc[rows, ~is_sparse], *notes), problem.y[rows], groups)


def try_learners(problem: Problem, learners: Mapping[str, Learner], resampling: Resampling) -> Result:
    """As in the papers, a tree's size comes from all the rows. Scores and times are cross-validated."""
    problem = complete(problem)
    data = training_data(problem.X, problem.y, groups=problem.groups)
    check_resamplable(data, resampling.folds)
    # These fits come first, so that Java has compiled the learners before they are timed.
    models = [learner.fit(data) for learner in learners.values()]
    found = run_comparison(data, learners, resampling)
    rows = []
    for name, model in zip(learners, models, strict=True):
        leaves = model.tree.class_weights[model.tree.split_of < 0]
        rows.append(
            {
                "algorithm": name,
                "rows": len(data.classes),
                # Complete rows each reach one leaf, which predicts its heaviest class.
                "training_accuracy": leaves.max(axis=1).sum() / leaves.sum(),
                **{metric: found.cards[name].scores[metric] for metric in ("accuracy", "auc", "f1")},
                "accuracy_p": found.differences[name]["accuracy"].p_value,
                "leaves": model.tree.n_leaves,
                "depth": model.tree.depth,
                "fit_ms": 1000 * found.fit_seconds[name],
                **model.measures,
            }
        )
    return {"notes": list(data.notes), "rows": rows}


def trial_table(results: Mapping[Dataset, Result]) -> pd.DataFrame:
    """A row per dataset and learner. `accuracy_p` tests its accuracy against the first learner's."""
    return pd.DataFrame(
        {"dataset": dataset.name, **row} for dataset, found in results.items() for row in found["rows"]
    )


def by_algorithm(table: pd.DataFrame, column: str) -> pd.DataFrame:
    """One measure, with a row per dataset and a column per learner."""
    return table.pivot(index="dataset", columns="algorithm", values=column)
