"""The J48 estimator against Weka's own class, reading the same files."""

import re

import jpype
import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import get_scorer

from pyweka_trees import J48, DataWarning, OptionError, write_arff
from tests.support import awkward_problem, problem, weka_data, weka_distributions, weka_j48

ENGINES = ["weka", "fast"]


def assert_same_as_weka(model, flags, source):
    data, stock = weka_data(source), weka_j48(flags)
    stock.buildClassifier(data)
    assert str(model) == str(stock)
    declared = model.model_.declared_probabilities(problem(source)[0])
    np.testing.assert_allclose(declared, weka_distributions(stock, data), rtol=0, atol=1e-9)


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize(
    ("flags", "keywords", "without"),
    [
        ("-U", {"unpruned": True}, ""),
        ("-U -O", {"unpruned": True, "collapse_tree": False}, "-U"),
        ("-C 0.05", {"confidence_factor": 0.05}, ""),
        ("-M 12", {"min_num_obj": 12}, ""),
        ("-R", {"reduced_error_pruning": True}, ""),
        ("-R -N 5", {"reduced_error_pruning": True, "num_folds": 5}, "-R"),
        ("-B", {"binary_splits": True}, ""),
        ("-S -B", {"subtree_raising": False, "binary_splits": True}, "-B"),
        ("-J", {"use_mdl_correction": False}, ""),
        ("-doNotMakeSplitPointActualValue", {"do_not_make_split_point_actual_value": True}, ""),
    ],
)
def test_an_option_changes_the_tree_as_it_does_in_weka(flags, keywords, without, engine):
    X, y = problem("credit-g")
    model = J48(**keywords, engine=engine).fit(X, y)
    assert_same_as_weka(model, flags, "credit-g")
    assert str(model.tree_) != str(J48.from_options(without).fit(X, y).tree_)
    assert J48.from_options(flags, engine=engine).get_params() == model.get_params()
    assert J48.from_options(model.to_options(), engine=engine).get_params() == model.get_params()


@pytest.mark.parametrize("engine", ENGINES)
def test_laplace_changes_only_the_probabilities(engine):
    X, y = problem("vote")
    plain, smoothed = J48(engine=engine).fit(X, y), J48(use_laplace=True, engine=engine).fit(X, y)
    assert_same_as_weka(smoothed, "-A", "vote")
    assert str(plain) == str(smoothed)
    assert not np.allclose(plain.predict_proba(X), smoothed.predict_proba(X))


def test_saved_instance_data_stays_in_the_weka_object():
    def rows_kept(model):
        root = model.weka_classifier_.jobject.getClass().getDeclaredField("m_root")
        root.setAccessible(True)
        return root.get(model.weka_classifier_.jobject).getTrainingData().numInstances()

    X, y = problem("iris")
    assert rows_kept(J48(save_instance_data=True).fit(X, y)) == len(X)
    assert rows_kept(J48().fit(X, y)) == 0


def test_the_pruning_seed_reorders_the_growing_rows_and_nothing_else():
    def growing_rows(model):
        root = model.getClass().getDeclaredField("m_root")
        root.setAccessible(True)
        return [str(row) for row in root.get(model).getTrainingData()]

    X, y = problem("vote")
    first, second = (J48.from_options(f"-R -L -Q {seed}").fit(X, y) for seed in (1, 7))
    stock = weka_j48("-R -L -Q 7")
    stock.buildClassifier(weka_data("vote"))
    rows = [growing_rows(model.weka_classifier_.jobject) for model in (first, second)]
    assert rows[1] == growing_rows(stock)
    assert rows[0] != rows[1]
    assert sorted(rows[0]) == sorted(rows[1])
    assert str(second) == str(stock) == str(J48.from_options("-R -Q 7", engine="fast").fit(X, y))


@pytest.mark.parametrize("seed", range(12))
def test_weights_missing_values_and_unused_labels_reach_weka_whole(seed, tmp_path):
    X, y = awkward_problem(seed)
    weights = np.random.default_rng(seed).uniform(0.2, 3, len(X))
    table = X.assign(state=y).set_index(pd.Index(weights, name="arff_weight"))
    with pytest.warns(DataWarning, match="weights"):
        write_arff(table, tmp_path / "table.arff")
    flags = ["", "-B", "-A -U", "-R"][seed % 4]
    for engine in ENGINES:
        assert_same_as_weka(
            J48.from_options(flags, engine=engine).fit(X, y, weights), flags, tmp_path / "table.arff"
        )


@pytest.mark.filterwarnings("ignore::pyweka_trees.DataWarning")
def test_corpus_trees_print_as_weka_prints_them(corpus_sample):
    for path in corpus_sample:
        stock = weka_j48("")
        stock.buildClassifier(weka_data(path))
        assert str(J48().fit(*problem(path))) == str(stock), path.name


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("-M 0", "min_num_obj (-M) must be a whole number from 1"),
        ("-M 2.5", "not '2.5'"),
        ("-M", "needs a value"),
        ("-C 1", "above 0 and below 1"),
        ("-C 1e-9", "above 0 and below 1"),
        ("-C nan", "above 0 and below 1"),
        ("-U -R", "exclude each other"),
        ("-U -S", "no meaning"),
        ("-U -C 0.1", "no meaning"),
        ("-R -C 0.1", "no meaning"),
        ("-N 5", "only with reduced_error_pruning"),
        ("-Q 5", "only with reduced_error_pruning"),
        ("-R -N 1", "from 2"),
        ("-m 3", "Did you mean -M?"),
        ("-B -B", "twice"),
    ],
)
def test_impossible_options_are_refused_by_name(flags, cause):
    with pytest.raises(OptionError, match=re.escape(cause)):
        J48.from_options(flags)


@pytest.mark.parametrize(
    "keywords", [{"min_num_obj": -3}, {"unpruned": "no"}, {"engine": "quick"}, {"seed": None}]
)
def test_impossible_keywords_are_refused_at_fit(keywords):
    with pytest.raises(OptionError, match=next(iter(keywords))):
        J48(**keywords).fit(*problem("iris"))


@pytest.mark.parametrize("engine", ENGINES)
def test_more_pruning_folds_than_rows_is_refused(engine):
    with pytest.raises(ValueError, match="folds"):
        J48(reduced_error_pruning=True, num_folds=9, engine=engine).fit([[1], [2], [3]], ["a", "b", "a"])


def test_auc_does_not_depend_on_the_order_in_which_classes_are_declared():
    X, y = problem("diabetes")
    reversed_y = y.cat.reorder_categories(y.cat.categories[::-1])
    aucs = [get_scorer("roc_auc")(J48().fit(X, labels), X, labels) for labels in (y, reversed_y)]
    assert aucs[0] == pytest.approx(aucs[1])
    assert aucs[0] > 0.8


def test_a_tie_goes_to_the_class_declared_first():
    y = pd.Categorical(["no", "yes"], categories=["unused", "yes", "no"])
    model = J48(use_laplace=True).fit([[0], [0]], y)
    assert list(model.classes_) == ["no", "yes"]
    assert model.predict_proba([[0]]).tolist() == [[0.5, 0.5]]
    assert list(model.predict([[0]])) == ["yes"]


def test_a_saved_weka_model_opens_in_weka_and_predicts_the_same(tmp_path):
    X, y = problem("vote")
    model = J48(save_instance_data=True).fit(X, y)
    model.save(tmp_path / "tree.model")
    assert b"pywekatrees" not in (tmp_path / "tree.model").read_bytes()
    stock, header = jpype.JClass("weka.core.SerializationHelper").readAll(str(tmp_path / "tree.model"))
    assert header.equalHeaders(weka_data("vote"))
    np.testing.assert_allclose(
        weka_distributions(stock, weka_data("vote")), model.predict_proba(X), atol=1e-12
    )


@pytest.mark.parametrize("flags", ["", "-B"])
@pytest.mark.parametrize("cut", [6.2e-6, -3e-8, -0.0, 1.0000005, 2e-4, 1.5e12])
def test_cuts_of_any_size_print_as_in_weka(cut, flags):
    model = J48.from_options(flags).fit([[cut]] * 3 + [[2 * abs(cut) + 1]] * 3, list("aaabbb"))
    assert model.tree_.n_leaves == 2
    assert str(model) == str(model.weka_classifier_.jobject)
