"""J48's fixed ideas of scale: close values are equal, and a weight of 1 is a row."""

import warnings

import numpy as np
import pandas as pd
import pytest
from sklearn.ensemble import AdaBoostClassifier
from sklearn.model_selection import cross_val_score

from pyweka_trees import J48, DataError, DataWarning, TunedJ48
from tests.support import problem


def test_plain_j48_names_close_values_with_a_rescaling_that_works():
    X, y = problem("iris")
    with pytest.warns(DataWarning, match="'sepallength'.*multiply those columns by") as caught:
        assert J48().fit(X * 1e-6, y).tree_.n_leaves == 1
    factor = float(str(caught[0].message).split()[-1].rstrip("."))
    assert J48().fit(X * 1e-6 * factor, y).tree_.n_leaves == 5


@pytest.mark.parametrize("model", [TunedJ48(), J48(rescale=True)], ids=repr)
@pytest.mark.parametrize(("scale", "shift"), [(1e-9, 0), (3e-200, 0), (-1e-7, 0), (1e-8, 7.4)])
def test_rescaling_gives_the_tree_of_ordinary_units(model, scale, shift):
    X, y = problem("diabetes")
    ordinary = X.assign(plas=X.plas * np.sign(scale))
    expected = model.fit(ordinary, y).predict_proba(ordinary)
    tiny = X.assign(plas=X.plas * scale + shift)
    with pytest.warns(DataWarning, match="learned from 'plas' times 1e"):
        model.fit(tiny, y)
    np.testing.assert_array_equal(model.predict_proba(tiny), expected)
    assert model.tree_.split(0).points[0] in set(tiny.plas)
    assert "Note: J48 treats values" in str(model.weka_classifier_.jobject)


def test_rescaling_can_be_turned_off():
    X, y = problem("iris")
    with pytest.warns(DataWarning, match="hides cuts"):
        assert TunedJ48(rescale=False).fit(X * 1e-6, y).tree_.n_leaves == 1


def test_a_few_large_values_do_not_hide_the_many_close_ones():
    rng = np.random.default_rng(0)
    p = np.concatenate([rng.uniform(0, 1e-7, 100), rng.uniform(0, 1, 900)])
    with pytest.warns(DataWarning, match="learned from"):
        assert TunedJ48().fit(pd.DataFrame({"p": p}), p < 5e-8).score(pd.DataFrame({"p": p}), p < 5e-8) == 1


@pytest.mark.parametrize(
    "column",
    [np.tile([0.1 + 0.2, 0.3, 0.7, 0.8], 50), np.r_[np.zeros(150), 1e-6, np.linspace(1, 2, 49) / 3]],
    ids=["rounding", "many zeros"],
)
def test_equal_values_are_not_close_values(column):
    with warnings.catch_warnings(action="error"):
        assert TunedJ48().fit(column[:, None], column > 0.5).model_.notes == ()


@pytest.mark.parametrize("model", [J48(), J48(engine="fast"), TunedJ48()], ids=repr)
@pytest.mark.parametrize("weight", [1 / 150, 1e-12])
def test_weights_that_sum_to_one_or_less_are_proportions(model, weight):
    X, y = problem("iris")
    expected = model.fit(X, y).predict_proba(X)
    with pytest.warns(DataWarning, match="scaled to average 1"):
        model.fit(X, y, np.full(150, weight))
    np.testing.assert_allclose(model.predict_proba(X), expected)


@pytest.mark.filterwarnings("ignore::pyweka_trees.DataWarning")
def test_adaboost_improves_on_one_tree():
    X, y = problem("breast-w")
    X = X.fillna(1)
    boosted = AdaBoostClassifier(J48(min_num_obj=20), n_estimators=15)
    assert cross_val_score(boosted, X, y).mean() > cross_val_score(J48(min_num_obj=20), X, y).mean() + 0.01


def test_other_light_weights_are_pointed_out_and_huge_ones_refused():
    X, y = problem("diabetes")
    with pytest.warns(DataWarning, match="for 7.68 rows in all"):
        J48().fit(X, y, np.full(768, 0.01))
    with pytest.raises(DataError, match="Rescale"):
        J48().fit(X, y, np.full(768, 1e306))


@pytest.mark.parametrize("sign", [1, -1])
def test_values_whose_midpoint_overflows_are_refused_only_by_wekas_own_class(sign):
    X = pd.DataFrame({"dose": sign * np.linspace(1e308, 1.7e308, 40)})
    with pytest.raises(DataError, match="'dose'"):
        J48().fit(X, np.arange(40) < 20)
    assert J48(engine="fast").fit(X, np.arange(40) < 20).score(X, np.arange(40) < 20) == 1
