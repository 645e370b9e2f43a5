"""Sweeps against Weka's Evaluation and scikit-learn's metrics, and the rules against their definitions."""

import json
import re

import jpype
import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import f1_score, roc_auc_score

from pyweka_trees import J48, DataError, OptionError, TunedJ48, sweep
from tests.support import awkward_problem, problem, weka_data, weka_evaluation, weka_j48

SCORES = ["accuracy", "auc", "f1"]


@pytest.mark.parametrize("flags", ["", "-B -A", "-R -N 4", "-U"])
@pytest.mark.parametrize("name", ["iris", "diabetes", "credit-g"])
def test_metrics_equal_wekas_evaluation(name, flags):
    table = sweep(*problem(name), m=[1, 7, 30], folds=4, seed=9, options=flags).table
    for row in table.itertuples():
        expected = weka_evaluation(weka_j48(f"{flags} -M {row.m}"), weka_data(name), folds=4, seed=9)
        assert row.accuracy == pytest.approx(expected.pctCorrect() / 100, abs=1e-12)
        assert row.weighted_auc == pytest.approx(expected.weightedAreaUnderROC(), abs=1e-12)
        assert row.weighted_f1 == pytest.approx(expected.weightedFMeasure(), abs=1e-12)


@pytest.mark.filterwarnings("ignore::pyweka_trees.DataWarning")
def test_corpus_metrics_equal_wekas_evaluation(corpus_sample):
    for path in corpus_sample:
        X, y = problem(path)
        if not X.isna().any(axis=None):
            row = sweep(X, y, m=[3, 10, 40], rescale=False).table.iloc[1]
            expected = weka_evaluation(weka_j48("-M 10"), weka_data(path))
            assert row.accuracy == pytest.approx(expected.pctCorrect() / 100, abs=1e-12), path.name
            assert row.weighted_auc == pytest.approx(expected.weightedAreaUnderROC(), abs=1e-9), path.name


def test_plain_means_equal_scikit_learns_even_when_a_class_is_never_predicted():
    predictions = weka_evaluation(weka_j48("-M 55"), weka_data("iris")).predictions()
    actual, predicted = np.array([(p.actual(), p.predicted()) for p in predictions]).T
    scores = np.array([list(p.distribution()) for p in predictions])
    row = sweep(*problem("iris"), m=55).table.iloc[0]
    assert row.f1 == pytest.approx(f1_score(actual, predicted, average="macro"))
    assert row.auc == pytest.approx(roc_auc_score(actual, scores, multi_class="ovr"))
    assert sweep(*problem("iris"), m=100).table.f1[0] == pytest.approx(0.5 / 3)


@pytest.mark.parametrize("seed", range(4))
def test_engines_and_threads_give_one_table(seed):
    X, y = awkward_problem(seed)
    settings = {
        "m": "1:12",
        "c": [0.1, 0.4],
        "sample_weight": np.random.default_rng(seed).uniform(0, 3, len(X)),
    }
    fast = sweep(X, y, **settings)
    pd.testing.assert_frame_equal(sweep(X, y, **settings, n_jobs=3).table, fast.table, check_exact=True)
    stock = sweep(X, y, **settings, engine="weka")
    pd.testing.assert_frame_equal(stock.table, fast.table, rtol=0, atol=1e-9)
    assert (stock.chosen_m, stock.chosen_c, stock.paper_m) == (fast.chosen_m, fast.chosen_c, fast.paper_m)


def test_repeats_average_consecutive_seeds():
    X, y = problem("vote")
    tables = [sweep(X, y, seed=seed).table for seed in (4, 5, 6)]
    pd.testing.assert_frame_equal(sweep(X, y, seed=4, repeats=3).table, sum(tables) / 3, check_dtype=False)


def test_the_table_has_what_was_asked_and_the_baseline_is_scored_anyway():
    X, y = problem("diabetes")
    result = sweep(X, y, m=[20, 5, 5], c="0.1:0.2:0.1")
    assert list(result.table) == ["m", "c", *SCORES, "weighted_auc", "weighted_f1", "leaves"]
    assert result.table[["m", "c"]].to_numpy().tolist() == [[5, 0.1], [20, 0.1], [5, 0.2], [20, 0.2]]
    assert result.baseline == sweep(X, y, m=2).table.iloc[0].to_dict()
    assert result.chosen_row in result.table.to_dict("records")
    assert len(json.loads(json.dumps(result.to_dict()))["table"]) == 4


@pytest.mark.parametrize("seed", range(12))
def test_the_rules_follow_their_definitions(seed):
    X, y = awkward_problem(seed, rows=60 + 60 * seed)
    result = sweep(X, y, c=[0.05, 0.3], rule="best")
    table = result.table.assign(mean=result.table[SCORES].mean(axis=1)).round(11).sort_values(["m", "c"])
    assert result.chosen_m == table.m[table["mean"].idxmax()]

    near = table[table.c == 0.3].set_index("m")
    leaders = sorted(near[SCORES].idxmax())
    keeps_default = (near[SCORES].max() - near.loc[2, SCORES] < 0.04).all()
    assert result.paper_m == (2 if keeps_default else near.loc[leaders, "mean"].idxmax())
    assert sweep(X, y, c=[0.05, 0.3], rule="paper").chosen_m == result.paper_m


@pytest.mark.parametrize("rule", ["compact", "paper", "best"])
@pytest.mark.parametrize("name", ["diabetes", "credit-g", "vote"])
def test_tuned_j48_makes_the_sweeps_choice_and_grows_j48s_tree(name, rule):
    X, y = problem(name)
    result, tuned = sweep(X, y, rule=rule, c=[0.1, 0.25]), TunedJ48(rule=rule, c=[0.1, 0.25]).fit(X, y)
    assert (tuned.m_, tuned.c_) == (result.chosen_m, result.chosen_c)
    stock = J48(min_num_obj=tuned.m_, confidence_factor=tuned.c_).fit(X, y)
    assert str(tuned.tree_) == str(stock.tree_) == str(result.model.tree_)
    assert f"Chose M = {tuned.m_} with C = {tuned.c_}. The rule '{rule}' takes" in str(tuned)


@pytest.mark.parametrize("text", ["3", "2,5,10", "1:7", "2:20:6,40", " 4 , 9"])
def test_python_and_java_read_a_list_of_values_alike(text):
    ms = sweep(*problem("iris"), m=text, c="0.05:0.5:0.05").table
    ranges = jpype.JClass("pywekatrees.options.Ranges")
    ranges = jpype.JClass("pywekatrees.options.Ranges")
    assert list(ranges.integers(text)) == ms.m.unique().tolist()
    assert list(ranges.numbers("0.05:0.5:0.05")) == ms.c.unique().tolist()


def test_the_papers_rule_keeps_the_default_on_adult(corpus):
    result = sweep(*problem(corpus / "adult.arff.gz"), n_jobs=2)
    assert (len(result.table), result.paper_m) == (100, 2)


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"m": 0}, "at least 1"),
        ({"m": []}, "whole numbers"),
        ({"m": "1:x"}, "such as"),
        ({"m": "9:1"}, "such as"),
        ({"m": [2.5]}, "whole numbers"),
        ({"m": range(1, 10**12)}, "at most 100,000"),
        ({"m": "1:1e30"}, "at most 100,000"),
        ({"m": range(1, 1000), "c": "0.001:0.5:0.001"}, "at most 100,000"),
        ({"c": 0}, "above 0"),
        ({"c": 0.1, "options": "-U"}, "no meaning"),
        ({"options": "-M 3"}, "m= or --m"),
        ({"options": "-C 0.1"}, "c= or --c"),
        ({"options": "-X"}, "Unknown option '-X'"),
        ({"folds": 1}, "folds must be"),
        ({"rule": "smallest"}, "'compact' or 'paper' or 'best'"),
        ({"engine": "java"}, "engine must be"),
        ({"n_jobs": 0}, "n_jobs"),
        ({"positive": "Iris-setosa"}, "two classes"),
    ],
    ids=str,
)
def test_a_bad_setting_is_named(keywords, cause):
    with pytest.raises(OptionError, match=re.escape(cause)):
        sweep(*problem("iris"), **keywords)


@pytest.mark.parametrize(
    ("rows", "y", "cause"),
    [
        (100, np.arange(100) * 1.5, "predict categories"),
        (10, ["well"] * 10, "only one class"),
        (3, ["well", "ill", "well"], r"fewer rows \(3\) than folds \(5\)"),
        (0, [], "empty"),
    ],
)
def test_unusable_data_is_named(rows, y, cause):
    with pytest.raises(DataError, match=cause):
        sweep(pd.DataFrame({"age": np.arange(rows)}), y)


def test_a_lone_leaf_is_said_plainly_with_what_does_better():
    lactate = np.linspace(0, 5, 200)[:, None]
    result = sweep(lactate, (lactate[:, 0] > 4) & (np.arange(200) % 5 == 0))
    assert "has 1 leaf." in str(result)
    assert result.to_dict()["shortfall"] in str(result)
    assert "never predicts 'TRUE'" in str(result)
    assert "SmallTree(class_weight" in str(result)
