"""What every estimator promises."""

import doctest
import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pandas as pd
import pytest
from sklearn.impute import SimpleImputer
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.utils.estimator_checks import parametrize_with_checks

from pyweka_trees import (
    ID3,
    J48,
    RLBOR,
    SLIQ,
    DataError,
    DataWarning,
    ElegantDT,
    SmallTree,
    TunedJ48,
    load_model,
    write_arff,
)
from pyweka_trees.learners import algorithms, elegant, j48, rlbor, small
from tests.support import ESTIMATORS, awkward_problem, problem, weka_data, weka_distributions

VARIANTS = [
    *(estimator() for estimator in ESTIMATORS),
    J48(engine="fast", binary_splits=True, use_laplace=True),
    SmallTree(leaves=20, class_weight="balanced"),
    RLBOR(numeric="values"),
    RLBOR(criterion="fewest-leaves", budget=10_000),
    ElegantDT(cuts="count", groups=3, prune=True, max_depth=6, min_leaf_weight=1.5),
]


def expected_failures(estimator):
    if not isinstance(estimator, TunedJ48 | SmallTree):
        return {}
    reason = "A weighted row lies in one fold, as in Weka, while its repeats would be spread over several."
    return {"check_sample_weight_equivalence_on_dense_data": reason}


@pytest.mark.filterwarnings("ignore::pyweka_trees.DataWarning")
@parametrize_with_checks(
    [*(estimator() for estimator in ESTIMATORS), J48(engine="fast")], expected_failed_checks=expected_failures
)
def test_scikit_learns_checks(estimator, check):
    check(estimator)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("model", VARIANTS, ids=repr)
def test_python_prints_and_predicts_as_java_does(model, seed, tmp_path):
    X, y = awkward_problem(seed, rows=400)
    model.fit(X[:200].assign(visits=X.visits.fillna(7)), y[:200])
    write_arff(X.assign(state=y), tmp_path / "all.arff")
    java = model.weka_classifier_.jobject
    expected = weka_distributions(java, weka_data(tmp_path / "all.arff"))
    np.testing.assert_allclose(model.model_.declared_probabilities(X), expected, rtol=0, atol=1e-12)
    assert str(model.tree_) in str(java)
    np.testing.assert_allclose(model.predict_proba(X).sum(axis=1), 1)


@pytest.mark.parametrize("scale", [1e-12, 1e-5, 1 / 3, 1e9, 1e25])
def test_numbers_of_any_size_print_as_in_java(scale):
    X, y = problem("iris")
    model = ElegantDT().fit(X * scale, y, sample_weight=np.full(len(X), 1e6 / 3))
    assert str(model) == str(model.weka_classifier_.jobject)


@pytest.mark.parametrize("model", VARIANTS, ids=repr)
def test_a_saved_or_pickled_model_is_the_same_model(model, tmp_path):
    X, y = awkward_problem(5)
    X.loc[:9, "dose"] = [np.inf, -np.inf] * 5
    model.fit(X, y).save(tmp_path / "model.json")
    for copy in (load_model(tmp_path / "model.json"), pickle.loads(pickle.dumps(model))):
        assert type(copy) is type(model)
        assert copy.to_options() == model.to_options()
        assert str(copy) == str(model)
        np.testing.assert_array_equal(copy.predict_proba(X), model.predict_proba(X))
        np.testing.assert_array_equal(copy.predict(X), model.predict(X))


@pytest.mark.parametrize(
    "labels", [[3, 10, 2], [True, False, False], ["b", "10", "2"], [2.0, -1.0, 7.0]], ids=str
)
def test_predictions_have_the_type_of_the_labels(labels, tmp_path):
    X, y = np.repeat([[0], [1], [2]], 5, axis=0), pd.Series(labels).repeat(5)
    J48().fit(X, y).save(tmp_path / "model.json")
    model = load_model(tmp_path / "model.json")
    assert model.classes_.tolist() == sorted(set(labels))
    assert [repr(label) for label in model.predict([[0], [1], [2]]).tolist()] == [
        repr(label) for label in labels
    ]


@pytest.mark.parametrize("estimator", ESTIMATORS)
def test_the_keywords_and_their_defaults_are_those_of_the_option_table(estimator):
    algorithm = estimator.algorithm
    keywords = set(estimator().get_params()) - {"engine", "n_jobs"}
    assert keywords == {option.keyword for option in algorithm.options}
    assert estimator().to_options() == ""


def test_every_algorithm_has_an_estimator():
    assert {estimator.algorithm.name for estimator in ESTIMATORS} == set(algorithms.ALGORITHMS)


@pytest.mark.parametrize("estimator", ESTIMATORS)
def test_rows_without_a_class_are_left_out_and_counted(estimator):
    X, y = problem("breast-w")
    known = np.arange(len(y)) % 7 > 0
    with pytest.warns(DataWarning, match="100 rows without a class"):
        model = estimator().fit(X, y.where(known))
    assert str(model) == str(estimator().fit(X[known], y[known]))
    assert model.score(X, y.where(known)) == model.score(X[known], y[known])


@pytest.mark.parametrize("estimator", [TunedJ48, RLBOR, ID3, ElegantDT, SLIQ])
def test_the_number_of_threads_changes_nothing(estimator):
    X, y = problem("credit-g")
    assert str(estimator(n_jobs=3).fit(X, y)) == str(estimator().fit(X, y))


@pytest.mark.parametrize("estimator", ESTIMATORS)
def test_pipelines_and_threads(estimator):
    X, y = problem("breast-w")
    assert cross_val_score(make_pipeline(SimpleImputer(), estimator()), X, y).mean() > 0.9
    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(lambda _: str(estimator().fit(X, y)), range(8)))) == 1


def test_grid_search_in_other_processes():
    X, y = problem("vote")
    searches = [GridSearchCV(J48(), {"min_num_obj": [2, 60]}, n_jobs=jobs).fit(X, y) for jobs in (1, 2)]
    np.testing.assert_array_equal(*(search.cv_results_["mean_test_score"] for search in searches))


def test_an_unseen_label_is_missing_to_j48_but_stops_at_the_node_in_rlbor():
    X = pd.DataFrame({"ground": ["dry"] * 6 + ["wet"] * 4 + [None] * 2})
    y = ["skip"] * 6 + ["go"] * 6
    new = pd.DataFrame({"ground": ["frozen", None]})
    with pytest.warns(DataWarning, match="frozen"):
        assert RLBOR().fit(X, y).predict_proba(new).tolist() == [[0.5, 0.5], [1, 0]]
    for model in (J48().fit(X, y), ElegantDT().fit(X, y)):
        with pytest.warns(DataWarning, match="frozen"):
            np.testing.assert_array_equal(*model.predict_proba(new))


def test_a_tree_five_thousand_levels_deep_fits_prints_saves_and_predicts(tmp_path):
    X = np.arange(5001.0)[:, None]
    y = np.arange(5001) % 2
    model = SLIQ().fit(X, y)
    assert model.tree_.depth == 5000
    assert str(model).count("\n") > 10_000
    model.save(tmp_path / "deep.json")
    model.save(tmp_path / "deep.model")
    for copy in (load_model(tmp_path / "deep.json"), pickle.loads(pickle.dumps(model))):
        np.testing.assert_array_equal(copy.predict(X), y)


def test_two_columns_of_codes_are_refused_before_they_make_millions_of_empty_leaves():
    rng = np.random.default_rng(0)
    X = pd.DataFrame({"zip": rng.integers(0, 2000, 20_000), "icd": rng.integers(0, 1500, 20_000)})
    with pytest.raises(DataError, match=r"empty leaves.*'icd' has 1,500 branches"):
        RLBOR().fit(X.astype("category"), rng.integers(0, 2, 20_000))


@pytest.mark.parametrize("module", [small, j48, rlbor, elegant], ids=lambda module: module.__name__)
def test_the_examples_in_the_docstrings(module):
    failed, attempted = doctest.testmod(module)
    assert attempted
    assert not failed
