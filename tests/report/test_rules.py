import json
import math
import operator

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyweka_trees import ID3, J48, RLBOR, SLIQ, ElegantDT
from pyweka_trees.model.conditions import Kind, Split
from pyweka_trees.report.rules import Rules
from tests.report.handmade import chain, every_kind, stump, tree_of

TESTS = {
    "above": operator.gt,
    "at_least": operator.ge,
    "below": operator.lt,
    "at_most": operator.le,
    "in": lambda cells, values: cells.isin(values),
    "not_in": lambda cells, values: ~cells.isin(values),
    "missing": lambda cells, missing: cells.isna() == missing,
}


def premises(tree):
    return [rule.premise for rule in Rules(tree)]


def covered(rule, X):
    met = [
        TESTS[key](X[test["column"]], value)
        for test in rule["conditions"]
        for key, value in test.items()
        if key != "column"
    ]
    return np.all(met, axis=0)


@pytest.mark.parametrize(
    "learner", [J48(), J48(binary_splits=True), RLBOR(), ID3(numeric="values"), ElegantDT(), SLIQ()], ids=repr
)
def test_each_row_meets_one_rule_which_gives_the_models_prediction(sample, learner):
    X, y = sample("credit-g")
    X = X.iloc[:, :8]
    model = learner.fit(X, y)
    rules = json.loads(json.dumps(model.rules().to_dicts(), allow_nan=False))
    assert len(rules) == model.tree_.n_leaves
    covers = np.array([covered(rule, X) for rule in rules])
    assert (covers.sum(axis=0) == 1).all()
    assert [rules[place]["then"] for place in covers.argmax(axis=0)] == model.predict(X).tolist()
    for rule, rows in zip(rules, covers, strict=True):
        assert rule["support"] == pytest.approx(rows.mean())
        assert rule["confidence"] == (pytest.approx((y[rows] == rule["then"]).mean()) if rows.any() else None)


def test_conditions_on_a_column_are_merged_for_every_kind_of_split():
    assert premises(every_kind()) == [
        "dose < 0.5",
        "0.5 <= dose <= 1",
        "1 < dose <= 5 AND ward in {a, b}",
        "1 < dose <= 5 AND ward = c",
        "1 < dose <= 5 AND ward in {d, e}",
        "dose > 5 AND dose = 7",
        "dose > 5 AND dose = 8.5",
        *(f"dose is missing AND ward = {ward}" for ward in "abcde"),
    ]


def test_an_empty_leaf_has_its_parents_answer_and_no_confidence():
    rules = Rules(every_kind())
    assert str(rules[8]) == "IF dose is missing AND ward = b THEN well  (no training rows)"
    assert math.isnan(rules.to_frame()["confidence"][8])


def test_a_lone_leaf_is_one_rule():
    assert (
        str(Rules(tree_of([], [-1], [[1, 3]])))
        == "IF TRUE THEN ill  (4 rows, support 100.0%, confidence 75.0%)"
    )


def test_a_split_on_missingness_alone():
    assert premises(stump(Kind.AT_MOST, [], missing=True)) == ["dose is known", "dose is missing"]


def test_a_deep_tree_has_short_rules():
    found = premises(chain(5000))
    assert (len(found), found[4999], found[5000]) == (5001, "4998 < dose <= 4999", "dose > 4999")


@pytest.mark.parametrize(
    ("kind", "cut", "expected"),
    [
        (Kind.AT_MOST, (0.1 + 0.2) / 2, ["dose <= 0.15", "dose > 0.15"]),
        (Kind.BELOW, (0.1 + 0.2) / 2, ["dose <= 0.15", "dose > 0.15"]),
        (Kind.AT_MOST, math.nextafter(0.15, 0), ["dose < 0.15", "dose >= 0.15"]),
        (Kind.AT_MOST, 1.5e-7, ["dose <= 1.5e-07", "dose > 1.5e-07"]),
        (Kind.AT_MOST, 1 / 3, ["dose <= 0.3333333333333333", "dose > 0.3333333333333333"]),
        (Kind.AT_MOST, 1e15 + 1, ["dose <= 1000000000000001", "dose > 1000000000000001"]),
    ],
)
def test_cuts_lose_only_binary_noise(kind, cut, expected):
    assert premises(stump(kind, [cut])) == expected


@given(st.floats(allow_nan=False), st.sampled_from([Kind.AT_MOST, Kind.BELOW]), st.integers(1, 14))
def test_a_typed_number_is_on_the_same_side_of_the_shown_cut_as_of_the_true_one(cut, kind, digits):
    _, sign, shown = premises(stump(kind, [cut]))[0].split()
    typed = float(f"{cut:.{digits}g}")
    by_rule = typed <= float(shown) if sign == "<=" else typed < float(shown)
    assert by_rule == (typed <= cut if kind == Kind.AT_MOST else typed < cut)


def test_cuts_that_differ_only_by_noise_stay_apart():
    tree = tree_of([Split(Kind.AT_MOST, 0, (0.3, 0.1 + 0.2), 3, False)], [0, -1, -1, -1], [[1, 0]] * 3)
    assert premises(tree)[1] == "0.3 < dose <= 0.30000000000000004"


def test_dates_are_shown_as_dates():
    X = pd.DataFrame({"seen": pd.date_range("2024-03-01", periods=8)})
    rules = J48().fit(X, list("aaaabbbb")).rules()
    assert rules[0].premise == "seen <= 2024-03-04"
    assert rules.to_dicts()[1]["conditions"] == [{"column": "seen", "above": "2024-03-04"}]
    assert premises(stump(Kind.BELOW, [43_200_000], column=2))[0] == "seen < 1970-01-01 12:00:00"
    assert premises(stump(Kind.BELOW, [1.5], column=2))[0] == "seen <= 1970-01-01 00:00:00.001"


def test_control_characters_do_not_reach_the_terminal(awkward):
    assert all(str(rule).isprintable() for rule in J48().fit(*awkward).rules())
