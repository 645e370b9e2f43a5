"""The nested estimate and the comparison of learners."""

import pickle

import jpype
import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import accuracy_score, roc_auc_score

from pyweka_trees import J48, RLBOR, DataError, DataWarning, OptionError, compare, sweep
from pyweka_trees.learners.algorithms import ALGORITHMS
from tests.support import problem, weka_data, weka_evaluation


def test_the_estimate_is_wekas_repeated_cross_validation_of_tuned_j48():
    result = sweep(*problem("diabetes"), nested=True)
    estimate, tuned = result.estimate, jpype.JClass("weka.classifiers.trees.TunedJ48")()
    assert (estimate.resampling.folds, estimate.resampling.repeats) == (10, 5)
    runs = [weka_evaluation(tuned, weka_data("diabetes"), 10, seed) for seed in range(1, 6)]
    folds = [fold for run in runs for fold in np.array_split(np.array(list(run.predictions())), 10)]
    actual = [[row.actual() for row in fold] for fold in folds]
    risks = [[row.distribution()[1] for row in fold] for fold in folds]
    answers = [[row.predicted() for row in fold] for fold in folds]
    assert estimate.scores["accuracy"].estimate == pytest.approx(
        np.mean([*map(accuracy_score, actual, answers)])
    )
    assert estimate.scores["auc"].estimate == pytest.approx(np.mean([*map(roc_auc_score, actual, risks)]))
    assert estimate.confusion.to_numpy() == pytest.approx(
        np.mean([run.confusionMatrix() for run in runs], axis=0)
    )
    assert estimate.positive == "tested_positive"
    assert estimate.sensitivity == pytest.approx(np.mean([run.truePositiveRate(1) for run in runs]))
    assert estimate.specificity == pytest.approx(np.mean([run.trueNegativeRate(1) for run in runs]))
    assert f"the final tree has {result.model.tree_.n_leaves} leaves against 20 at M = 2" in estimate.verdict


def test_copies_of_rows_do_not_raise_the_estimate():
    X, y = problem("diabetes")
    rows = np.repeat(np.arange(768), np.where(y == "tested_positive", 3, 1))
    with pytest.warns(DataWarning, match="exact copies"):
        tripled = sweep(X.iloc[rows], y.iloc[rows], nested=True).estimate
    assert tripled.scores["auc"].estimate < sweep(X, y, nested=True).estimate.scores["auc"].estimate + 0.02


def test_the_positive_class_can_be_set():
    X, y = problem("diabetes")
    usual, other = (sweep(X, y, nested=True, positive=label).estimate for label in (None, "tested_negative"))
    assert (usual.sensitivity, usual.specificity) == pytest.approx((other.specificity, other.sensitivity))
    weighted = sweep(X, y, m=50, nested=True, sample_weight=np.where(y == "tested_positive", 11, 1))
    assert weighted.estimate.positive == "tested_positive"
    with pytest.raises(OptionError, match="'tested_negative' or 'tested_positive'"):
        sweep(X, y, positive="ill")


def test_the_summary_gives_expected_scores_only_when_nested():
    X, y = problem("diabetes")
    quick, nested = str(sweep(X, y)), str(sweep(X, y, nested=True))
    assert "flatter" in quick
    assert "On unseen rows" in nested
    assert "In the sweep" not in nested
    assert all("65.1%" in text and "Zhang" in text for text in (quick, nested))


def test_on_pure_noise_the_interval_of_the_auc_gain_covers_zero():
    def covers(seed):
        random = np.random.default_rng(seed)
        result = sweep(random.normal(size=(100, 5)), np.arange(100) % 2, m="1:40:3", seed=seed, nested=True)
        return not result.estimate.gains["auc"].is_clear

    assert np.mean([covers(seed) for seed in range(30)]) >= 0.9


def test_groups_stop_a_patients_rows_from_predicting_each_other():
    random = np.random.default_rng(0)
    patients = np.repeat(np.arange(80), 8)
    X = pd.DataFrame(random.normal(size=(80, 5))[patients] + random.normal(0, 0.001, (640, 5)))
    y = random.integers(0, 2, 80)[patients]
    assert sweep(X, y, nested=True).estimate.tuned.scores["accuracy"] > 0.75
    grouped = sweep(X, y, nested=True, groups=patients)
    assert grouped.baseline["accuracy"] < 0.65
    assert grouped.estimate.tuned.scores["accuracy"] < 0.65
    with pytest.raises(DataError, match=r"fewer groups \(3\)"):
        sweep(X, y, groups=patients % 3)


def test_the_smallest_table_can_be_nested():
    result = sweep([[1], [2]], ["well", "ill"], folds=2, nested=True)
    assert "too few rows" in str(result)


def test_compare_tells_a_real_difference_from_noise():
    X, y = problem("iris")
    assert (
        "For stump against full, accuracy was 62.7 points lower"
        in compare(X, y, {"full": J48(), "stump": J48(min_num_obj=200)}).verdict
    )
    assert "the same in every fold" in compare(X, y, [RLBOR(), "id3"]).verdict
    assert len(compare(X, y).table) == len(ALGORITHMS)


def test_results_can_be_sent_between_processes():
    X, y = problem("vote")
    swept = sweep(X, y, nested=True)
    tree = str(swept.model)
    for result in (swept, compare(X, y)):
        assert str(pickle.loads(pickle.dumps(result))) == str(result)
    assert str(pickle.loads(pickle.dumps(swept)).chosen_learner.fit(swept.data)) == tree
