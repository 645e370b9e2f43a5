"""Scores and intervals from predictions, against scikit-learn, statsmodels and literal loops."""

import numpy as np
import pytest
from scipy import stats
from sklearn import metrics
from statsmodels.stats.proportion import proportion_confint

from pyweka_trees import OptionError
from pyweka_trees.jvm.evaluation import HeldOut
from pyweka_trees.scoring import Difference, Scorecard, positive_class
from pyweka_trees.scoring.words import changes_text
from pyweka_trees.tables import Column, training_data


def predictions(y, folds, seed=0, skill=1.0):
    """Coarse probabilities, so that many tie, which know something of `y`."""
    random, folds = np.random.default_rng(seed), np.atleast_2d(folds)
    odds = np.exp((random.normal(size=(*folds.shape, y.max() + 1)) + skill * np.eye(y.max() + 1)[y]).round())
    probabilities = (odds / odds.sum(axis=2, keepdims=True)).round(9)
    sizes = np.ones((len(folds), folds.max() + 1))
    return HeldOut(folds, probabilities, probabilities.argmax(axis=2), sizes, sizes, 0)


def card(y, run, **keywords):
    return Scorecard.of(
        training_data(np.zeros((len(y), 1)), y, **keywords), run, "1" if y.max() == 1 else None
    )


def random_folds(rows, repeats, folds=5):
    return np.array([np.random.default_rng(repeat).permutation(rows) % folds for repeat in range(repeats)])


@pytest.mark.parametrize("classes", [2, 4])
@pytest.mark.parametrize("weighted", [False, True])
def test_the_scores_are_scikit_learns(classes, weighted):
    random = np.random.default_rng(1)
    y, weights = random.integers(0, classes, 303), random.uniform(0.1, 5, 303) ** weighted
    run = predictions(y, random_folds(303, 3))
    found = card(y, run, sample_weight=weights)

    def by_fold(score):
        parts = [(r, folds == fold) for r, folds in enumerate(run.fold_of) for fold in range(5)]
        return np.mean([score(y[at], run.probabilities[r, at], weights[at]) for r, at in parts])

    def auc(y, p, w):
        return np.mean([metrics.roc_auc_score(y == k, p[:, k], sample_weight=w) for k in range(classes)])

    def brier(y, p, w):
        each = [metrics.brier_score_loss(y == k, p[:, k], sample_weight=w) for k in range(classes)]
        return each[1] if classes == 2 else sum(each)

    pooled = {"y_true": np.tile(y, 3), "y_pred": run.predicted.ravel(), "sample_weight": np.tile(weights, 3)}
    assert found.scores["auc"] == pytest.approx(by_fold(auc))
    assert found.score("brier").estimate == pytest.approx(by_fold(brier))
    assert found.scores["accuracy"] == pytest.approx(
        by_fold(lambda y, p, w: metrics.accuracy_score(y, p.argmax(axis=1), sample_weight=w))
    )
    assert found.scores["f1"] == pytest.approx(metrics.f1_score(**pooled, average="macro"))
    assert found.scores["weighted_f1"] == pytest.approx(metrics.f1_score(**pooled, average="weighted"))
    for metric, expected in (("sensitivity", metrics.recall_score), ("ppv", metrics.precision_score)):
        each = [found.score(metric, label).estimate for label in found.classes]
        assert each == pytest.approx(expected(**pooled, average=None))
    assert found.confusion.to_numpy() == pytest.approx(
        metrics.confusion_matrix(pooled["y_true"], pooled["y_pred"]) / 3
    )
    false_positive, true_positive = found.roc_curve("1").T
    assert np.trapezoid(true_positive, false_positive) == pytest.approx(found.score("auc", "1")[0], abs=2e-3)


@pytest.mark.parametrize("skill", [1, 50])
def test_a_cohorts_proportions_have_wilsons_intervals_even_when_perfect(skill):
    y = np.arange(90) % 3 // 2
    run = predictions(y, np.zeros(90, int), skill=skill)
    found = card(y, run)
    found_events = int(run.predicted[0, y == 1].sum())
    assert found.score("sensitivity")[1:] == pytest.approx(
        proportion_confint(found_events, 30, method="wilson")
    )
    assert found.score("auc").low < 0.99


def test_a_cohorts_likelihood_ratio_has_the_textbook_interval():
    y = np.arange(200) % 2
    found = card(y, predictions(y, np.zeros(200, int)))
    (_, false), (_, true) = found.confusion.to_numpy()
    margin = stats.norm.ppf(0.975) * np.sqrt(1 / true - 1 / 100 + 1 / false - 1 / 100)
    assert found.score("lr_positive") == pytest.approx(true / false * np.exp([0, -margin, margin]))


def test_copies_of_a_patients_row_do_not_narrow_an_interval():
    y = np.arange(400) % 2
    once = predictions(y, np.zeros(400, int))
    rows = np.repeat(np.arange(400), 4)
    copied = HeldOut(
        once.fold_of[:, rows],
        once.probabilities[:, rows],
        once.predicted[:, rows],
        once.leaves,
        once.depths,
        0,
    )
    expected = card(y, once).table().to_numpy()
    assert card(y[rows], copied, groups=rows).table().to_numpy() == pytest.approx(expected, rel=0.01)


@pytest.mark.parametrize("seed", range(20))
def test_an_interval_leaves_out_zero_just_when_its_p_value_is_small(seed):
    random = np.random.default_rng(seed)
    groups = random.integers(0, 40, 200)
    y, folds = random.integers(0, 2 + seed % 2, 200), random_folds(40, 2)[:, groups]
    given = {"groups": groups} if seed % 3 else {}
    one, other = (card(y, predictions(y, folds, n, 1 + n * seed / 25), **given) for n in range(2))
    for metric in ("accuracy", "auc", "f1", "brier"):
        gain = other.difference(one, metric)
        assert gain.value == pytest.approx(other.score(metric).estimate - one.score(metric).estimate)
        assert gain.value == pytest.approx((gain.low + gain.high) / 2)
        assert (gain.p_value < 0.05) == (gain.low > 0 or gain.high < 0)


def test_repeats_that_divide_the_rows_alike_count_once():
    y, folds = np.arange(200) % 2, random_folds(200, 1)
    again = np.vstack([folds, (folds + 1) % 5, 4 - folds])
    once, thrice = ([card(y, predictions(y, each, seed)) for seed in (1, 2)] for each in (folds, again))
    assert thrice[0].repeats == 1
    assert thrice[0].difference(thrice[1], "auc") == once[0].difference(once[1], "auc")


def test_one_group_with_nearly_all_the_rows_is_too_few_to_tell():
    groups = np.maximum(0, np.arange(1000) - 989)
    y = np.arange(1000) % 2
    one, other = (card(y, predictions(y, groups % 5, skill=skill), groups=groups) for skill in (0, 9))
    gain = other.difference(one, "accuracy")
    assert gain.value > 0.4
    assert not gain.is_clear
    assert (
        changes_text({"accuracy": gain}, other.shortage) == "there are too few groups to tell about accuracy"
    )


def test_a_difference_that_is_not_clear_is_never_called_none():
    wide, narrow = Difference(0.022, -0.03, 0.074, 0.4), Difference(0.001, -0.004, 0.006, 0.7)
    assert changes_text({"auc": wide}) == "AUC could be anywhere from 3.0 points lower to 7.4 higher"
    assert changes_text({"auc": narrow}) == "AUC differed by less than 1 point"
    assert changes_text({"auc": narrow}, "events") == "there are too few events to tell about AUC"


@pytest.mark.parametrize(
    ("labels", "expected"),
    [
        (("1", "0"), "1"),
        (("1", "-1"), "1"),
        (("Yes", "No"), "Yes"),
        (("TRUE", "FALSE"), "TRUE"),
        (("died", "survived"), "died"),
        (("HIV positive", "HIV negative"), "HIV positive"),
        (("1", "2"), "2"),
        (("benign", "malignant"), "malignant"),
    ],
)
def test_the_positive_class_reads_as_the_event_or_else_is_the_rarer(labels, expected):
    target, counts = Column("y", "nominal", (*labels, "unused")), np.array([70, 30, 0])
    assert positive_class(target, counts) == expected
    assert positive_class(target, counts, by_name=False) == labels[1]
    with pytest.raises(OptionError, match="must be"):
        positive_class(target, counts, "unused")
