"""Comparisons that hold Weka's other classifiers."""

import jpype
import numpy as np
import pytest

from pyweka_trees import RLBOR, DataError, DataWarning, OptionError, compare
from tests.support import problem, weka_data, weka_evaluation

CLASSIFIERS = {
    "weka.classifiers.functions.Logistic": "-R 0.1",
    "weka.classifiers.bayes.NaiveBayes": "",
    "weka.classifiers.lazy.IBk": "-K 3",
    "weka.classifiers.meta.Bagging": "-I 3 -W weka.classifiers.trees.J48 -- -M 5",
}


def test_any_weka_classifier_scores_as_in_wekas_own_evaluation():
    given = [f"{name} {flags}".strip() for name, flags in CLASSIFIERS.items()]
    result = compare(*problem("vote"), given, folds=5, seed=3)
    assert result.table.algorithm.tolist() == given
    assert result.table.leaves.isna().all()
    for accuracy, (name, flags) in zip(result.table.accuracy, CLASSIFIERS.items(), strict=True):
        classifier = jpype.JClass(name)()
        classifier.setOptions(flags.split())
        assert accuracy == pytest.approx(
            weka_evaluation(classifier, weka_data("vote"), seed=3).pctCorrect() / 100
        )


def test_a_difference_its_interval_and_its_p_value_agree():
    table = compare(*problem("diabetes"), ["j48", "j48 -M 500", "weka.classifiers.bayes.NaiveBayes"]).table[
        1:
    ]
    for metric in ("accuracy", "auc", "f1"):
        low, high = table[f"{metric}_difference_low"], table[f"{metric}_difference_high"]
        assert ((low > 0) | (high < 0)).equals(table[f"{metric}_p"] < 0.05)


def test_the_default_reference_is_j48_and_one_estimator_needs_no_list():
    assert compare(*problem("iris"), folds=2).table.algorithm[0] == "j48"
    assert compare(*problem("iris"), RLBOR(), folds=2).table.algorithm.tolist() == ["rlbor"]


def test_copies_of_rows_share_a_fold():
    random = np.random.default_rng(0)
    rows = np.tile(np.arange(100), 3)
    with pytest.warns(DataWarning, match="copies"):
        result = compare(random.normal(size=(100, 4))[rows], rows % 2, ["weka.classifiers.lazy.IBk"])
    assert result.table.accuracy[0] < 0.65


@pytest.mark.parametrize(
    ("given", "error", "cause"),
    [
        (RLBOR, OptionError, "such as 'rlbor' or RLBOR"),
        ("logistic", OptionError, "or a Weka class such as"),
        ("weka.classifiers.Nothing", OptionError, "no classifier named"),
        ("java.util.ArrayList", OptionError, "no classifier named"),
        ("weka.classifiers.functions.Logistic -Z", OptionError, "Illegal options: -Z"),
        ("weka.classifiers.functions.SMO -K 'a", OptionError, "not closed"),
        (
            "weka.classifiers.functions.LinearRegression",
            DataError,
            "Cannot handle multi-valued nominal class",
        ),
    ],
)
def test_a_classifier_that_cannot_run_is_named(given, error, cause):
    with pytest.raises(error, match=cause):
        compare(*problem("iris"), ["j48", given])
