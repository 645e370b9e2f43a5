"""Sweeps over any option of any learner, against Weka's own loop and against fitting each setting alone."""

import json
import os
import pickle
import re

import jpype
import numpy as np
import pandas as pd
import pytest

from pyweka_trees import (
    J48,
    RLBOR,
    DataWarning,
    ElegantDT,
    OptionError,
    SmallTree,
    TunedJ48,
    load_model,
    sweep,
)
from tests.support import awkward_problem, problem, weka_data, weka_evaluation

BOTH = [False, True]
EVERY_OPTION = {"m": [2, 9], "c": [0.1, 0.25], "vary": dict.fromkeys("UOSBAJR", BOTH) | {"N": [3, 4]}}
CORPUS_SETS = [
    "glass",
    "heart-statlog",
    "sonar",
    "ionosphere",
    "vehicle",
    "lymph",
    "zoo",
    "tic-tac-toe",
    "car",
    "credit-g",
]
RENAMED = {"m": "min_num_obj", "c": "confidence_factor"}


def assert_rows_are_wekas(result, data, new_classifier, every=1):
    for row in result.table[::every].to_dict("records"):
        expected = weka_evaluation(new_classifier({name: row[name] for name in result.chosen}), data)
        assert row["accuracy"] == pytest.approx(expected.pctCorrect() / 100, abs=1e-12), row
        assert row["weighted_auc"] == pytest.approx(expected.weightedAreaUnderROC(), abs=1e-9), row


def wekas(class_name, flags):
    classifier = jpype.JClass(f"weka.classifiers.trees.{class_name}")()
    classifier.setOptions(flags.split())
    return classifier


def j48_of(setting):
    return J48(**{RENAMED.get(name, name): value for name, value in setting.items()})


def test_a_sweep_over_every_option_of_j48_is_wekas_loop():
    result = sweep(*problem("iris"), **EVERY_OPTION)
    # Pessimistic pruning has 2 C x 2 S, -U has neither, and -R has 2 N x 2 S. M, O, B, A and J are free.
    assert (len(result.table), result.skipped) == ((4 + 1 + 4) * 32, 1024 - 288)
    assert_rows_are_wekas(result, weka_data("iris"), lambda row: wekas("J48", j48_of(row).to_options()))


@pytest.mark.parametrize("name", CORPUS_SETS)
def test_the_same_on_public_datasets(corpus, name):
    """A sample of the rows by default, and all with PYWEKA_TREES_FULL."""
    path, every = corpus / f"{name}.arff.gz", 1 if "PYWEKA_TREES_FULL" in os.environ else 47
    result = sweep(*problem(path), **EVERY_OPTION, rescale=False)
    assert_rows_are_wekas(result, weka_data(path), lambda row: wekas("J48", j48_of(row).to_options()), every)


def test_engines_and_threads_give_one_table_with_missing_values_and_weights():
    X, y = awkward_problem(1, rows=80)
    settings = EVERY_OPTION | {"sample_weight": np.random.default_rng(1).uniform(0, 3, len(X))}
    fast = sweep(X, y, **settings)
    pd.testing.assert_frame_equal(sweep(X, y, **settings, n_jobs=3).table, fast.table, check_exact=True)
    pd.testing.assert_frame_equal(sweep(X, y, **settings, engine="weka").table, fast.table, rtol=0, atol=1e-9)


@pytest.mark.parametrize(
    ("algorithm", "estimator", "vary"),
    [
        (
            "elegant",
            ElegantDT,
            {"groups": [0, 3, 10], "cuts": "width,count", "prune": BOTH, "C": [0.1, 0.25]},
        ),
        ("rlbor", RLBOR, {"criterion": ["gain", "dtor"], "numeric": ["discretize", "values"]}),
        ("small", SmallTree, {"max_leaves": [None, 2], "max_depth": [1, 3]}),
    ],
)
def test_a_sweep_of_another_learner_is_fitting_each_setting_alone(algorithm, estimator, vary):
    X, y = problem("iris")
    result = sweep(X, y, algorithm=algorithm, vary=vary)
    assert_rows_are_wekas(
        result, weka_data("iris"), lambda row: wekas(estimator.__name__, estimator(**row).to_options())
    )
    assert str(result.model) == str(estimator(**result.chosen).fit(X, y))
    assert result.chosen_m is result.paper_m is None


def test_the_choice_the_estimate_and_the_saved_tree_follow_the_varied_options(tmp_path):
    random = np.random.default_rng(0)
    X = pd.DataFrame({"code": pd.Categorical(random.integers(0, 12, 240))})
    result = sweep(X, X.code == 3, m=[2, 5], vary={"binary_splits": BOTH}, nested=True)
    assert result.chosen == {"m": 2, "c": 0.25, "binary_splits": True}
    assert (result.estimate.tuned.scores["leaves"], result.estimate.default.scores["leaves"]) == (2, 12)
    assert result.effects[["option", "value", "leaves"]].to_numpy().tolist() == [["binary_splits", True, -10]]
    pickle.loads(pickle.dumps(result)).save_tree(tmp_path / "tree.model")
    saved = jpype.JClass("weka.core.SerializationHelper").read(str(tmp_path / "tree.model"))
    assert (saved.getClass().getName(), saved.measureNumLeaves()) == ("weka.classifiers.trees.J48", 2)
    result.save_tree(tmp_path / "tree.json")
    assert load_model(tmp_path / "tree.json").to_options() == "-B"


def test_a_flag_is_true_when_it_is_given_and_a_tie_keeps_the_default():
    X, y = problem("iris")
    by_flag = sweep(X, y, vary={"M": "2,5", "-S": "true", "L": "TRUE,false"})
    by_keyword = sweep(X, y, m=[2, 5], vary={"subtree_raising": False, "save_instance_data": BOTH})
    pd.testing.assert_frame_equal(by_flag.table, by_keyword.table)
    assert by_flag.chosen["save_instance_data"] is False


def test_an_effect_is_the_mean_over_settings_that_differ_in_that_option_alone():
    result = sweep(*problem("diabetes"), m=[2, 20], c=[0.1, 0.25], vary={"unpruned": BOTH})
    auc = result.table.set_index(["unpruned", "c", "m"]).auc
    assert result.effects.set_index("option").auc.to_dict() == pytest.approx(
        {
            "c": (auc[False][0.1] - auc[False][0.25]).mean(),
            "unpruned": (auc[True][0.25] - auc[False][0.25]).mean(),
        }
    )
    assert json.loads(json.dumps(result.to_dict()))["skipped"] == 2


def test_a_value_that_no_possible_setting_has_is_named():
    summary = " ".join(str(sweep(*problem("iris"), m=2, c=0.1, vary={"U": BOTH})).split())
    assert "Skipped 1 impossible combination, which left unpruned = True untried." in summary


def test_an_option_named_like_a_metric_gets_a_column_of_its_own():
    result = sweep(*problem("diabetes"), algorithm="small", vary={"leaves": [2, 4]})
    assert result.table.leaves_option.tolist() == result.table.leaves.tolist() == [2, 4]
    assert list(result.chosen) == ["leaves"]


def test_close_values_are_rescaled_unless_that_is_turned_off():
    X = pd.DataFrame({"dose": np.random.default_rng(0).random(200) * 1e-7})
    y = X.dose > 5e-8
    with pytest.warns(DataWarning, match="learned from 'dose' times"):
        result = sweep(X, y, m=[2, 5], nested=True)
    assert min(result.baseline["accuracy"], result.estimate.tuned.scores["accuracy"]) > 0.97
    assert result.model.score(X, y) == 1
    with pytest.warns(DataWarning, match="hides cuts"):
        plain = sweep(X, y, m=[2, 5], rescale=False)
    assert plain.chosen_row["leaves"] == plain.model.tree_.n_leaves == 1


def test_copies_of_rows_do_not_make_the_choice_a_large_tree():
    X, y = problem("diabetes")
    rows = np.random.default_rng(0).integers(0, len(X), len(X))
    X, y = X.iloc[rows], y.iloc[rows]
    with pytest.warns(DataWarning, match="copies"):
        result = sweep(X, y)
    assert result.table.m[result.table.accuracy.idxmax()] <= 2 < result.chosen_m == TunedJ48().fit(X, y).m_


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"vary": {"binary": BOTH}}, "no option 'binary' to vary. It has min_num_obj (-M)"),
        ({"vary": ["B"]}, "vary must be a dict"),
        ({"vary": {"B": []}}, "at least one value"),
        ({"vary": {"B": "maybe"}}, "True or False"),
        ({"vary": {"B": BOTH}, "options": "-B"}, "given twice"),
        ({"vary": {"M": [3]}, "m": 4}, "given twice"),
        ({"vary": {"N": [4, 5]}}, "only with reduced_error_pruning"),
        ({"vary": {"N": "2:2000"}}, "at most 100,000"),
        ({"algorithm": "rlbor", "m": 3}, "rlbor has no option '-M'"),
        ({"algorithm": "elegant", "rule": "paper"}, "about J48's M"),
        ({"m": [None, 1]}, "must be whole numbers"),
        ({"rescale": "no"}, "True or False"),
        ({"algorithm": "forest"}, "The algorithm must be"),
    ],
    ids=str,
)
def test_a_bad_grid_is_named(keywords, cause):
    with pytest.raises(OptionError, match=re.escape(cause)):
        sweep(*problem("iris"), **keywords)


@pytest.mark.parametrize("asked", [{"positive": "tested_negative"}, {"options": "-positive tested_negative"}])
def test_a_threshold_and_the_sensitivity_are_about_the_same_class(asked):
    X, y = (part[:150] for part in problem("diabetes"))
    result = sweep(
        X, y, algorithm="small", vary={"threshold": [0.1], "leaves": 3}, folds=2, nested=True, **asked
    )
    assert result.estimate.positive == result.model.positive == "tested_negative"
    assert result.estimate.sensitivity > 0.9 > result.estimate.specificity


@pytest.mark.parametrize(
    ("keyword", "given", "values"),
    [
        ("max_leaves", "3:4,None,2", [None, 2, 3, 4]),
        ("max_leaves", [3, None], [None, 3]),
        ("class_weight", "balanced,none", [None, "balanced"]),
        ("class_weight", "a=5,b=1", ["a=5,b=1"]),
        ("class_weight", "a=5,b=1; balanced", ["a=5,b=1", "balanced"]),
        ("class_weight", {"a": 5, "b": 1}, ["a=5.0,b=1.0"]),
    ],
    ids=str,
)
def test_values_that_are_unset_or_hold_commas(keyword, given, values):
    result = sweep(
        np.arange(20.0)[:, None], list("ab" * 10), algorithm="small", vary={keyword: given}, folds=2
    )
    assert [None if pd.isna(value) else value for value in result.table[keyword]] == values
