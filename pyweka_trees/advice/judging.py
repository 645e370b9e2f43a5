"""Testing recommenders on datasets whose whole family was kept out of their training."""

from collections.abc import Iterator

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from pyweka_trees.advice.characteristics import DATASET_KINDS, NAMES, Characteristics
from pyweka_trees.advice.knowledge import Knowledge
from pyweka_trees.advice.metadatabase import BINS, bin_of, family_codes, family_weights, numbers
from pyweka_trees.advice.recommending import PAPER_METHODS
from pyweka_trees.learners.grids import DEFAULT_M

FOLDS = 10


def held_out_knowledge(table: pd.DataFrame) -> Iterator[tuple[NDArray[np.intp], Knowledge]]:
    """For each fold of families, its rows and what the other rows teach. It needs two families."""
    folds = family_codes(table) % FOLDS
    for fold in np.unique(folds):
        yield np.flatnonzero(folds == fold), Knowledge.fit(table[folds != fold])


def bin_accuracy(table: pd.DataFrame) -> pd.DataFrame:
    """How often each of the paper's recommenders names the bin of the paper's M. Families weigh the same.

    `recall` is that share among the datasets that need an M other than 2.
    """
    values, kinds = numbers(table, NAMES), table["kind"].to_numpy()
    advice = {method: np.full(len(table), DEFAULT_M) for method in ("always 2", *PAPER_METHODS)}
    for rows, knowledge in held_out_knowledge(table):
        for row in rows:
            found = Characteristics(kinds[row], dict(zip(NAMES, values[row], strict=True)))
            for method in PAPER_METHODS:
                advice[method][row] = knowledge.by_characteristics(found, method).m
    wanted = np.array([BINS[bin_of(m)] for m in table["paper_m"]])
    weights = family_weights(table)

    def share(hits: NDArray[np.bool_], among: NDArray[np.bool_]) -> float:
        return float(np.average(hits[among], weights=weights[among])) if among.any() else np.nan

    parts = {kind: kinds == kind for kind in DATASET_KINDS if kind in kinds} | {
        "all": np.ones(len(table), bool)
    }
    return pd.DataFrame(
        {
            "kind": kind,
            "method": method,
            "accuracy": share(ms == wanted, part),
            "recall": share(ms == wanted, part & (wanted != DEFAULT_M)),
        }
        for kind, part in parts.items()
        for method, ms in advice.items()
    )
