"""Checks that a table can be cross-validated as asked."""

import numpy as np

from pyweka_trees.errors import DataError
from pyweka_trees.jvm.evaluation import Resampling
from pyweka_trees.learners.algorithms import FOLDS, REPEATS
from pyweka_trees.learners.learner import thread_count
from pyweka_trees.learners.options import SEEDS
from pyweka_trees.tables.schema import TrainingData


def checked_resampling(folds: int, repeats: int, seed: int, n_jobs: int | None) -> Resampling:
    return Resampling(
        FOLDS.checked(folds, "folds"),
        REPEATS.checked(repeats, "repeats"),
        SEEDS.checked(seed, "seed"),
        thread_count(n_jobs),
    )


def class_weights(data: TrainingData) -> dict[str, float]:
    """The weight of each class that occurs, in declared order."""
    totals = np.bincount(data.classes, data.weights).tolist()
    return {
        label: total for label, total in zip(data.schema.target.labels, totals, strict=False) if total > 0
    }


def check_resamplable(data: TrainingData, folds: int) -> None:
    classes = class_weights(data)
    if len(classes) < 2:
        raise DataError(
            f"The class {data.schema.target.name!r} has only one class, {next(iter(classes))!r}, "
            "so there is nothing to tell apart. Is it the right column?"
        )
    count, units = (len(data.classes), "rows") if data.groups is None else (data.groups.max() + 1, "groups")
    if count < folds:
        raise DataError(
            f"There are fewer {units} ({count}) than folds ({folds}). Use fewer folds or more data."
        )
