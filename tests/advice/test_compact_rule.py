import numpy as np
import pytest

from pyweka_trees import sweep
from pyweka_trees.tables import load_problem


@pytest.mark.parametrize("c", [None, [0.05, 0.25, 0.5]])
@pytest.mark.parametrize("name", ["diabetes", "credit-g", "vote"])
def test_no_smaller_tree_scores_as_well_as_the_choice_which_gives_up_little(samples, name, c):
    problem = load_problem(samples / f"{name}.arff")[:2]
    result = sweep(*problem, c=c)
    table, chosen = result.table, result.chosen_row
    as_good = table[(table.f1 >= chosen["f1"]) & (table.auc >= chosen["auc"])]
    assert as_good.leaves.min() == chosen["leaves"]
    assert table.leaves[table.f1.idxmax()] >= chosen["leaves"]
    assert chosen["f1"] > table.f1.max() - 0.03


def test_a_rare_class_is_not_given_up_for_a_smaller_tree():
    X = np.random.default_rng(0).random((4000, 4))
    result = sweep(X, (X[:, 0] > 0.93) & (X[:, 1] > 0.93))
    assert result.majority_accuracy > 0.99
    assert result.chosen_row["f1"] > 0.9


def test_pure_noise_gets_a_far_smaller_tree():
    ratios = []
    for seed in range(10):
        random = np.random.default_rng(seed)
        result = sweep(random.integers(3, size=(500, 8)), np.arange(500) % 2)
        ratios.append(result.baseline["leaves"] / result.chosen_row["leaves"])
    assert np.median(ratios) > 5


def test_weighted_rows_get_a_smaller_tree_that_scores_as_well(samples):
    X, y, *_ = load_problem(samples / "diabetes.arff")
    result = sweep(X, y, sample_weight=np.where(y == "tested_positive", 5, 1))
    assert result.chosen_row["leaves"] < result.baseline["leaves"]
    assert result.chosen_row["f1"] > result.baseline["f1"] - 0.01
