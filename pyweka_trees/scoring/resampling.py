"""How a table is resampled: as the user asks, or for an estimate that can be quoted."""

from dataclasses import replace

import numpy as np

from pyweka_trees.errors import DataError
from pyweka_trees.jvm.copies import copy_groups
from pyweka_trees.jvm.evaluation import Resampling
from pyweka_trees.learners.algorithms import FOLDS, REPEATS
from pyweka_trees.learners.learner import thread_count
from pyweka_trees.learners.options import SEEDS
from pyweka_trees.tables.schema import TrainingData

_FOLDS = 10
_MOST_REPEATS = 10
# Repeats steady the estimate of a small table, and cost little there. A large one is steady without.
_ROWS_PREDICTED = 4_000
_CELLS_PREDICTED = 400_000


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
    count, units = unit_count(data), "rows" if data.groups is None else "groups"
    if count < folds:
        raise DataError(
            f"There are fewer {units} ({count}) than folds ({folds}). Use fewer folds or more data."
        )


def estimate_resampling(data: TrainingData, seed: int, threads: int) -> Resampling:
    """Ten folds, repeated as often as the table's size makes cheap."""
    units = unit_count(data)
    affordable = min(_ROWS_PREDICTED // len(data.classes), _CELLS_PREDICTED // data.values.size)
    folds = max(2, min(_FOLDS, units, len(data.classes) // 2))  # It takes two rows to rank.
    # With a fold for each group, every repeat would be the same.
    repeats = int(np.clip(affordable, 1, _MOST_REPEATS)) if units > folds else 1
    return Resampling(folds, repeats, seed, threads)


def unit_count(data: TrainingData) -> int:
    """The groups, or else the rows."""
    return len(data.classes) if data.groups is None else int(data.groups.max()) + 1


def with_copies_grouped(data: TrainingData, only_many: bool = False) -> TrainingData:
    """The table with each row's copies as a group, and a note, if it looks oversampled.

    `only_many` is for those who promise Weka's folds, and give them up only where copies would mislead.
    """
    if data.groups is not None or (groups := copy_groups(data, only_many)) is None:
        return data
    note = (
        f"{len(groups) - groups.max() - 1:,} of the {len(groups):,} rows are exact copies of others, "
        "far more than chance explains. To estimate the scores, a row's copies were kept in one fold."
    )
    return replace(data, groups=groups, notes=(*data.notes, note))
