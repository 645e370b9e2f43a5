"""What SmallTree promises beyond the contract of every estimator."""

import itertools

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import recall_score
from sklearn.model_selection import KFold, cross_val_score

from pyweka_trees import PywekaError, SmallTree, load_model, read_table, sweep
from pyweka_trees.jvm.runtime import java_class
from pyweka_trees.scoring.classes import _EVENT_WORDS, class_counts, positive_class
from pyweka_trees.tables import training_data
from tests.support import problem

pytestmark = pytest.mark.filterwarnings("ignore::pyweka_trees.DataWarning")


def cohort(rows, seed=0):
    """One patient in eight dies, and the risk rises smoothly with two of the four columns."""
    random = np.random.default_rng(seed)
    X = pd.DataFrame(random.normal(size=(rows, 4)), columns=["lactate", "age", "height", "shoe"])
    died = random.random(rows) < 1 / (1 + np.exp(2.5 - X.lactate - 0.7 * X.age))
    return X, pd.Series(np.where(died, "died", "alive"), name="outcome")


def test_it_takes_the_size_with_the_highest_score_within_its_limits():
    X, y = problem("diabetes")
    free = SmallTree().fit(X, y)
    sizes = free.sizes_.set_index("leaves")
    assert list(sizes.index[:8]) == list(range(1, 9))
    assert free.tree_.n_leaves == sizes.score.idxmax() > 3
    assert SmallTree(max_leaves=3).fit(X, y).tree_.n_leaves == sizes.score.loc[:3].idxmax()
    assert SmallTree(max_depth=2).fit(X, y).tree_.depth == 2
    assert [SmallTree(leaves=n).fit(X, y).tree_.n_leaves for n in (1, 2, 7, 90)] == [1, 2, 7, 90]


def test_a_size_that_cannot_be_had_is_remarked_on():
    model = SmallTree(leaves=9, max_depth=2).fit(*problem("diabetes"))
    assert model.tree_.n_leaves == 4
    assert "than the 9 asked for: no further test helps within the depth allowed" in str(model)


@pytest.mark.parametrize("rows", [400, 30_000])
def test_a_sharp_threshold_in_a_tail_is_found_exactly(rows):
    X = cohort(rows)[0]
    y = X.lactate > X.lactate.nlargest(9).iloc[-1]
    model = SmallTree().fit(X, y)
    assert model.tree_.n_leaves == 2
    assert (model.predict(X) == y).all()


def test_it_keeps_a_test_that_changes_the_risk_but_not_the_answer():
    exposed = np.repeat([0, 1], 500)
    y = np.concatenate([np.arange(500) < 10, np.arange(500) < 150])
    model = SmallTree().fit(exposed[:, None], y)
    low, high = model.predict_proba([[0], [1]])[:, 1]
    assert 0.02 < low < 0.025
    assert 0.295 < high < 0.3
    assert f"FALSE (150 of 500, risk {high:.1%})" in str(model)


def test_noise_mostly_gives_one_leaf():
    random = np.random.default_rng(0)
    X = pd.DataFrame(random.normal(size=(300, 6))).assign(ward=random.choice(list("abcdefghijklmnop"), 300))
    leaves = [SmallTree().fit(X, random.random(300) < 0.3).tree_.n_leaves for _ in range(30)]
    assert np.median(leaves) == 1
    assert np.mean(leaves) < 3


def test_it_finds_columns_that_matter_only_together():
    X = pd.DataFrame(itertools.product("abc", "abc", "ab", "abc", "abcd", "ab"))
    y = (X[0] == X[1]) | (X[4] == "a")
    assert cross_val_score(SmallTree(), X, y, cv=KFold(5, shuffle=True, random_state=0)).mean() == 1


def test_copies_and_groups_do_not_make_the_tree_large():
    X, y = cohort(300)
    rows = np.tile(np.arange(300), 4)
    plain = SmallTree().fit(X, y).tree_.n_leaves
    assert SmallTree().fit(X.iloc[rows], y.iloc[rows]).tree_.n_leaves <= 2 * plain
    visits = X.iloc[rows] + np.random.default_rng(0).normal(0, 1e-3, (1200, 4))
    assert SmallTree().fit(visits, y.iloc[rows]).tree_.n_leaves > 4 * plain
    assert SmallTree().fit(visits, y.iloc[rows], groups=rows).tree_.n_leaves <= 2 * plain


def test_copies_of_a_rare_outcome_do_not_make_noise_a_tree():
    rows = np.r_[0:1000, 0:30]
    tables = (np.random.default_rng(seed).normal(size=(1000, 5)) for seed in range(7))
    assert np.median([SmallTree().fit(X[rows], rows < 30).tree_.n_leaves for X in tables]) == 1


def test_whole_survey_weights_are_not_taken_for_a_cross_table():
    random = np.random.default_rng(0)
    X, y = random.integers(0, 2, (300, 8)), random.random(300) < 0.2
    assert SmallTree().fit(X, y, sample_weight=random.integers(500, 1500, 300)).tree_.n_leaves == 1


def test_a_cut_in_32_bit_numbers_divides_their_decimals_alike():
    dose = np.repeat([0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8], 20)[:, None]
    for least in np.unique(dose)[1:]:
        y = dose[:, 0] >= least
        assert (SmallTree().fit(dose.astype("float32"), y).predict(dose) == y).all()


def test_no_leaf_prints_a_risk_as_certain():
    x = np.arange(20_000)[:, None]
    text = str(SmallTree().fit(x, x[:, 0] >= 10_000))
    assert "(0 of 10000, risk <0.1%)" in text
    assert "(10000 of 10000, risk >99.9%)" in text


def test_a_screening_rule_clears_a_leaf_that_it_can_afford_or_says_that_it_cannot():
    for seed in range(25):
        X, y = cohort(400, seed)
        model = SmallTree(sensitivity=0.9, max_leaves=2 + seed % 4).fit(X, y)
        risks, flags_all = model.predict_proba(X)[:, 1], (model.predict(X) == "died").all()
        assert flags_all == ("every row is answered positive" in str(model))
        assert not flags_all or np.mean(risks[y == "died"] == risks.min()) > 0.1


def test_a_table_of_counts_gives_the_tree_of_its_rows():
    X = pd.DataFrame(itertools.product(["f", "m"], ["first", "second", "third"], [0, 1]))
    counts = np.array([5, 140, 15, 90, 105, 90, 118, 62, 154, 25, 422, 88])
    rows = X.loc[X.index.repeat(counts)]
    counted = SmallTree().fit(X[[0, 1]], X[2], sample_weight=counts)
    listed = SmallTree().fit(rows[[0, 1]], rows[2])
    assert listed.tree_.n_leaves >= 3
    np.testing.assert_allclose(counted.predict_proba(X[[0, 1]]), listed.predict_proba(X[[0, 1]]))


def test_a_screening_rule_reaches_its_sensitivity_on_new_rows():
    X_new, y_new = cohort(10_000, seed=99)
    found = []
    for seed in range(10):
        model = SmallTree(sensitivity=0.9, positive="died").fit(*cohort(1000, seed))
        found.append(recall_score(y_new, model.predict(X_new), labels=["died", "alive"], average=None))
        assert (model.predict(X_new) == "died").sum() == (
            model.predict_proba(X_new)[:, 1] >= model.threshold_ - 1e-10
        ).sum()
    sensitivity, specificity = np.mean(found, axis=0)
    assert 0.87 < sensitivity < 0.95
    assert specificity > 0.3


@pytest.mark.parametrize(
    "decision",
    [{"threshold": 0.1}, {"class_weight": "balanced"}, {"class_weight": {"died": 9}}, {"sensitivity": 0.9}],
    ids=str,
)
def test_a_decision_changes_answers_but_no_risk_or_count(decision, tmp_path):
    X, y = cohort(800)
    plain = SmallTree(leaves=6).fit(X, y)
    SmallTree(leaves=6, **decision).fit(X, y).save(tmp_path / "model.json")
    model = load_model(tmp_path / "model.json")
    np.testing.assert_array_equal(model.predict_proba(X), plain.predict_proba(X))
    np.testing.assert_array_equal(model.tree_.class_rows, plain.tree_.class_rows)
    assert (model.predict(X) == "died").sum() > 2 * (plain.predict(X) == "died").sum()


def test_a_weka_model_with_a_threshold_says_that_wekas_scores_ignore_it(tmp_path):
    SmallTree(threshold=0.2).fit(*cohort(300)).save(tmp_path / "tree.model")
    saved = java_class("weka.core.SerializationHelper").read(str(tmp_path / "tree.model"))
    assert "Weka's scores take the likeliest class" in str(saved)


def test_the_usual_positive_class_is_that_of_analyze():
    pairs = [(word.title(), "other") for word in _EVENT_WORDS]
    for labels in [
        *pairs,
        ("non-positive", "positive"),
        (1, 0),
        (1.0, -1.0),
        (1, 2),
        (True, False),
        ("b", "a"),
        ("yes", "died"),
    ]:
        for counts in ((5, 3), (4, 4)):
            data = training_data(np.zeros((8, 1)), np.repeat(labels, counts))
            target = data.schema.target
            positive = SmallTree().learner().fit(data).tree.decision.positive
            assert target.labels[positive] == positive_class(target, class_counts(target, data.classes))


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"positive": "dead"}, "no class 'dead'"),
        ({"threshold": 0.2}, "needs the positive one"),
        ({"class_weight": {"Iris-setosa": -1}}, "no weight below 0"),
        ({"class_weight": {"rose": 2}}, "no class 'rose'"),
        ({"sensitivity": 90}, "at most 1"),
        ({"ordered": ["stage"]}, "'stage'"),
    ],
)
def test_an_impossible_wish_is_refused(keywords, message):
    with pytest.raises(PywekaError, match=message):
        SmallTree(**keywords).fit(*problem("iris"))


@pytest.mark.parametrize("by_option", [False, True])
def test_ordered_labels_are_cut_in_their_order(by_option):
    levels = ["none", "slight", "moderate", "strong", "unbearable"]
    pain = pd.Categorical(levels[:3] * 20 + levels[3:4] * 10, levels, ordered=not by_option)
    model = SmallTree(ordered=["pain"] * by_option).fit(pd.DataFrame({"pain": pain}), pain == "strong")
    assert model.predict(pd.DataFrame({"pain": levels})).tolist() == [False, False, False, True, True]
    assert "pain <= moderate or missing" in str(model)


def test_the_alphabet_is_not_taken_for_the_order_of_grades():
    y = [1, 0, 0] * 20
    with pytest.raises(PywekaError, match="low,medium,high"):
        SmallTree(ordered=["grade"]).fit(pd.DataFrame({"grade": ["low", "medium", "high"] * 20}), y)
    model = SmallTree(ordered=["arm"]).fit(pd.DataFrame({"arm": list("abc") * 20}), y)
    assert "'arm' is cut in the order a, b, c." in str(model)


def test_missing_values_take_the_side_that_suits_them():
    crp = np.r_[np.arange(80.0), np.full(15, np.nan)]
    for y, line in [(~(crp <= 70), "crp > 70 or missing"), (np.isnan(crp), "crp is missing")]:
        model = SmallTree().fit(pd.DataFrame({"crp": crp}), y)
        assert model.tree_.n_leaves == 2
        assert f"{line}: TRUE" in str(model)


def test_its_options_can_be_swept():
    table = sweep(*problem("diabetes"), algorithm="small", vary={"leaves": [2, 5]}).table
    assert len(table) == 2
    assert table.auc.iloc[1] > table.auc.iloc[0]


def test_a_rare_outcome_gets_a_real_tree(corpus):
    trial = read_table(corpus / "actg-320.arff.gz")
    assert SmallTree().fit(trial.iloc[:, :-1], trial.iloc[:, -1]).tree_.n_leaves > 1
