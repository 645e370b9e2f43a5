"""What a tree says of itself, in Python's views and in Java's."""

import datetime
import shlex

import numpy as np
import pandas as pd
import pytest

from pyweka_trees import J48, RLBOR, SLIQ, ElegantDT, SmallTree, TunedJ48
from pyweka_trees.report.shortfall import shortfall
from tests.support import awkward_problem

pytestmark = pytest.mark.filterwarnings("ignore::pyweka_trees.DataWarning")

STEPS = np.arange(40)
STAGES = ["none", "slight", "moderate", "strong", "unbearable"]


def views(model, row):
    return [str(model), str(model.rules()), str(model.explain(row)), model.to_graphviz()]


def java(model):
    return model.weka_classifier_.jobject


@pytest.mark.parametrize(
    ("values", "last_low"),
    [
        (pd.date_range("2021-05-27", periods=40), "2021-06-15"),
        (pd.date_range("1969-12-31 04:30", periods=40, freq="h"), "1969-12-31 23:30:00"),
        ([datetime.time(15, 6 + step) for step in STEPS], "15:25"),
        (pd.to_timedelta(3 * STEPS, "h"), "2 days 09:00:00"),
        (pd.to_timedelta(250 * STEPS - 5000, "ms"), "-00:00:00.25"),
    ],
)
def test_dates_and_times_print_as_such_in_every_view(values, last_low):
    X, y = pd.DataFrame({"when": values}), STEPS > 19
    tuned = TunedJ48(m=2).fit(X, y)
    for text in [*views(J48().fit(X, y), X[:1]), str(java(tuned)), str(java(tuned).graph())]:
        assert f"<= {last_low}" in text
    for model in (ElegantDT(groups=7), SLIQ(), RLBOR(), SmallTree()):
        assert str(java(model.fit(X, y))).startswith(f"{model.model_.title}\n{'-' * 18}\n{model.tree_}")


@pytest.mark.parametrize("model", [J48(), J48(engine="fast"), ElegantDT(), RLBOR()])
def test_a_leaf_prints_the_class_that_it_predicts(model):
    X = pd.DataFrame({"x": [0.0] * 3})
    answer = model.fit(X, list("abb"), sample_weight=[0.3, 0.1, 0.2]).predict(X)[0]
    assert f": {answer} (" in str(model)
    assert model.rules()[0].prediction == model.explain([0.0]).prediction == answer


def test_weights_are_never_called_rows():
    X = pd.DataFrame({"x": STEPS})
    model = J48().fit(X, STEPS > 9, sample_weight=np.where(STEPS > 9, 0.5, 3))
    assert [rule.rows for rule in model.rules()] == [10, 30]
    assert "(10 rows; by weight, support 66.7%" in str(model.rules())
    assert "10 of 10 training rows" in str(model.explain([3]))
    assert "30 of 30" in model.to_graphviz()


@pytest.mark.parametrize(
    "settings", [{}, {"class_weight": "balanced"}, {"positive": "ill", "threshold": 0.2}]
)
@pytest.mark.parametrize("seed", range(3))
def test_risks_orders_and_gaps_print_alike_in_both_languages(seed, settings):
    X, y = awkward_problem(seed)
    random = np.random.default_rng(seed)
    X["pain"] = pd.cut(y.cat.codes + random.normal(size=len(y)), 5, labels=STAGES)
    X["region"] = random.choice(list("abcdefghij"), len(y))
    X["tested"] = np.where((y == "mild") & (random.random(len(y)) < 0.5), None, "yes")
    model = SmallTree(leaves=25, **settings).fit(X, y, sample_weight=random.uniform(0.5, 2, len(y)))
    assert str(model.tree_) in str(java(model))
    assert str(model.tree_).count("missing") == model.tree_.n_leaves - 1
    assert model.tree_.rows[0] == len(y)


def test_an_ordered_cut_and_its_risks_read_plainly():
    pain = pd.Categorical(np.repeat(STAGES[:4], [15, 15, 10, 10]), STAGES, ordered=True)
    X, y = pd.DataFrame({"pain": pain}), pd.Series(np.where(pain > "slight", "yes", "no"), name="admitted")
    model = SmallTree(threshold=0.3).fit(X, y)
    risk = f"risk {model.predict_proba(X[-1:])[0, 1]:.1%}"
    assert f"pain >= moderate: yes (20 of 20, {risk})" in str(model)
    assert "It answers admitted = yes at a risk of 30.0% or more." in str(model)
    assert str(model.rules()[1]).endswith(f"(20 of 20 training rows have admitted = yes, {risk})")
    assert model.rules()[0].tests == ({"column": "pain", "in": STAGES[:2], "or_missing": True},)
    assert str(model.explain({"pain": None})).startswith("pain <= slight or missing  (it is missing)")
    assert r"<= slight\nor missing" in str(java(model).graph())


def test_a_tree_that_never_predicts_a_class_says_what_does():
    X = pd.DataFrame({"lactate": np.arange(90.0)})
    y = np.where((X.lactate > 65) & (X.lactate % 3 == 1), "it's bad", "fine")
    stump = J48().fit(X, y).model_
    assert "one leaf: it answers 'fine' for every row" in shortfall(stump)
    better = eval(shortfall(stump).partition("use: ")[2]).fit(X, y)
    assert set(better.predict(X)[y != "fine"]) == {"it's bad"}
    assert shortfall(better.model_) is None
    command = shlex.split(shortfall(stump, ["my data.csv"]).partition("use: ")[2])
    assert command[:5] == ["pyweka-trees", "fit", "my data.csv", "--algorithm", "small"]
