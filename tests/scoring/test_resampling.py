"""Folds of groups, and copies of rows."""

import numpy as np
import pandas as pd
import pytest

from pyweka_trees.jvm.evaluation import Resampling, held_out
from pyweka_trees.learners.learner import Learner
from pyweka_trees.scoring import Scorecard
from pyweka_trees.scoring.resampling import with_copies_grouped
from pyweka_trees.tables import training_data
from tests.support import problem


def test_repeats_of_unequal_groups_differ_unless_each_has_its_own_fold():
    hospitals = np.repeat(np.arange(8), [30, 45, 60, 80, 100, 120, 150, 183])
    data = training_data(*problem("diabetes"), groups=hospitals)
    for folds, distinct in ((4, 5), (8, 1)):
        (run,) = held_out(data, [Learner.named("j48", "-M 99").spec()], Resampling(folds, 5, 1, 1))
        assert Scorecard.of(data, run).repeats == distinct
        for fold_of in run.fold_of:
            assert len(set(zip(hospitals, fold_of, strict=True))) == 8
            assert len(set(fold_of)) == folds


@pytest.mark.parametrize("name", ["diabetes", "credit-g", "iris"])
def test_the_copies_of_a_resampled_table_become_groups(name):
    X, y = problem(name)
    assert with_copies_grouped(training_data(X, y)).groups is None
    rows = np.random.default_rng(0).integers(0, len(X), len(X))
    data = with_copies_grouped(training_data(X.iloc[rows], y.iloc[rows]))
    kinds = X.assign(y=y).iloc[rows].astype(str).agg("|".join, axis=1)
    assert data.groups.tolist() == pd.factorize(kinds)[0].tolist()
    assert "exact copies" in data.notes[-1]


def test_rows_that_are_equal_by_chance_stay_apart():
    random = np.random.default_rng(0)
    labels = pd.DataFrame(random.choice(list("abcd"), (2000, 5))).add_prefix("x")
    y = random.integers(0, 2, 2000)
    for X, classes in ((labels, y), (pd.get_dummies(labels), y), problem("vote"), problem("breast-w")):
        assert X.duplicated().mean() > 0.1
        assert with_copies_grouped(training_data(X, classes)).groups is None
