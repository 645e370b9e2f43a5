import re

import numpy as np
import pandas as pd
import pytest

from pyweka_trees import DataError, DataWarning, ElegantDT, OptionError, TunedJ48, compare, sweep
from pyweka_trees.jvm.versions import weka_version
from pyweka_trees.report.model_method import model_method
from pyweka_trees.tuning.comparison_report import report_comparisons
from pyweka_trees.tuning.figures import sweep_figures
from tests.report.handmade import texts


def test_a_report_quotes_the_nested_estimate_even_if_the_sweep_had_none(sample, words):
    X, y = sample("diabetes")
    plain, nested = sweep(X, y, m="1:30", seed=7), sweep(X, y, m="1:30", seed=7, nested=True)
    page = words(plain.report)
    assert page == words(nested.report)
    estimate = nested.estimate
    assert page.index(estimate.verdict) < 200
    assert f"{estimate.tuned.scores['accuracy']:.1%} accuracy on unseen rows" in page
    assert f"{plain.chosen_row['auc']:.1%} AUC" not in page
    assert re.search(rf"tested_positive {estimate.sensitivity:.1%} \(.*?\) {estimate.specificity:.1%} ", page)
    assert "tested_negative {:.0f} {:.0f}".format(*estimate.confusion.iloc[0]) in page
    assert f"(area {estimate.tuned.scores['auc']:.3f})" in page
    assert "(seed 7)" in page
    assert "F1 is the mean over the classes" in page
    assert "copies" not in page
    assert f"Weka {weka_version()}," in page


def test_a_report_says_what_was_done_to_the_data(sample, words):
    X, y = sample("vote")
    rows = np.arange(len(X))
    with pytest.warns(UserWarning, match="Left out"):
        result = sweep(X, y.mask(rows < 3), m=[2, 9], repeats=2, groups=rows // 3, sample_weight=1 + rows % 2)
    page = words(result.report, title="votes.csv", notes=["Dropped the column 'id'."])
    for expected in (
        "Tuning J48 on votes.csv",
        "Dropped the column 'id'.",
        "Left out 3 rows",
        f"Missing values: {X[3:].isna().sum().sum()} in",
        "counts of rows do not",
        "each of 144 groups",
        "seeds 1 to 2",
    ):
        assert expected in page


def test_the_grid_is_drawn_only_if_c_varied(sample, words):
    X, y = sample("iris")
    assert "Accuracy by M and C" not in texts(sweep(X, y, m="1:5").plot())
    result = sweep(X, y, m="1:5", c=[0.1, 0.3])
    assert {"Scores against M", "Tree size against M", "Accuracy by M and C"} <= set(texts(result.plot()))
    assert f"and C = {result.chosen_c}" in words(result.report)


@pytest.mark.parametrize(("options", "pruning"), [("-U", "no pruning"), ("-R", "reduced-error pruning")])
def test_the_methods_name_the_pruning(sample, words, options, pruning):
    assert f"with {pruning}," in words(sweep(*sample("iris"), m=[2, 5], options=options).report)


def test_the_methods_describe_the_learner_that_was_swept(sample, words):
    result = sweep(*sample("iris"), algorithm="small", vary={"leaves": [2, 3]}, folds=2)
    assert "The learner was SmallTree, run with the options -leaves 3. It grows" in words(result.report)


@pytest.mark.parametrize(("options", "names_c"), [("", True), ("-U", False), ("-R", False)])
def test_the_methods_name_a_chosen_c_only_if_it_pruned(sample, options, names_c):
    model = TunedJ48.from_options(f"-m-values 2,5 {options}").fit(*sample("iris"))
    assert f"It chose M = {model.m_}{' and C = 0.25' * names_c}." in model_method(model.model_)


def test_the_methods_say_that_elegant_does_not_divide_a_row_with_a_gap(sample):
    X, y = sample("iris")
    model = ElegantDT(max_depth=1).fit(X, y)
    assert model.predict_proba(X[:1] * np.nan).tolist() == [[0, 0.5, 0.5]]
    assert "lacks a tested value follows one branch" in model_method(model.model_)


def test_the_methods_say_that_copies_were_kept_together_for_the_choice(sample, words):
    X, y = sample("iris")
    rows = np.tile(np.arange(len(X)), 2)
    with pytest.warns(DataWarning, match="copies"):
        result = sweep(X.iloc[rows], y.iloc[rows], m=[2, 9], nested=True)
    assert "The choice rested on other folds" in words(result.report).rpartition("Methods")[2]


def test_the_methods_say_how_leaving_one_out_ranks(sample, words):
    X, y = sample("iris")
    page = words(compare(X[::5], y[::5], ["j48"], folds=30).report)
    assert "AUC was ranked across the folds" in page


def test_tiny_data_and_many_classes(words):
    assert "1 leaf" in words(sweep([[1], [2], [3], [4], [5]], list("ababa"), m=9).report)
    codes = np.arange(200) % 20
    page = words(sweep(codes[:, None], [f"c{code}" for code in codes], m=2).report)
    assert "Most often taken for" in page
    assert "8 largest classes" in page


def test_no_row_of_the_data_is_in_the_page(words):
    X = pd.DataFrame(
        {"name": pd.Categorical([f"Patient{i}" for i in range(60)]), "dose": np.arange(60) + 0.4321}
    )
    page = words(sweep(X, np.arange(60) < 30, m=[2, 5]).report)
    assert "Patient" not in page
    assert set(re.findall(r"\d+\.4321", page)) == {"29.4321"}


def test_a_bad_path_is_refused(sample, tmp_path):
    with pytest.raises(DataError, match="does not exist"):
        sweep(*sample("iris"), m=2).report(tmp_path / "absent" / "report.html")


def test_comparisons_of_one_dataset_and_of_several(sample, words):
    learners = ["j48", "j48 -M 500", "rlbor"]
    results = {name: compare(*sample(name), learners, folds=5) for name in ("iris", "vote")}
    assert {"Accuracy", "Leaves", "Depth", "rlbor"} <= set(texts(results["iris"].plot()))
    page = words(results["vote"].report, title="vote")
    assert page.index(results["vote"].verdict) < 200
    assert "The tree of j48 Of this package's" in page  # The lone leaf is smaller, but clearly worse.
    page = words(lambda path: report_comparisons(results, path))
    assert "Comparing trees on 2 datasets Against j48, j48 -M 500 is less accurate on 2 datasets." in page
    assert results["iris"].verdict in page


def test_comparisons_on_one_page_must_match(sample, tmp_path):
    results = {name: compare(*sample("iris"), [name], folds=2) for name in ("j48", "id3")}
    for given in (results, {}):
        with pytest.raises(OptionError):
            report_comparisons(given, tmp_path / "report.html")


def test_each_varied_option_gets_its_figures(sample):
    X, y = sample("iris")
    result = sweep(X, y, m="1:5", c=[0.1, 0.25], vary={"unpruned": [False, True], "B": [False, True]})
    found = " ".join(texts(result.plot()))
    assert all(f"Scores against {name}" in found for name in ("M", "unpruned", "binary_splits"))
    assert "(chosen)" in found
    result = sweep(X, y, algorithm="elegant", vary={"groups": [2, 3, 5, 10]})
    [scores, _] = result.plot().figure.axes
    assert scores.lines[0].get_ydata().tolist() == result.table.accuracy.tolist()


def test_an_option_that_the_choice_rules_out_is_drawn_where_it_can_vary():
    table = pd.DataFrame({"unpruned": [False, False, True], "c": [0.1, 0.25, 0.25]})
    table = table.assign(accuracy=0.8, auc=0.8, f1=0.8, leaves=3.0)
    pictures = sweep_figures(table, ["c", "unpruned"], {"unpruned": True, "c": 0.25})
    assert [picture.description for picture in pictures[::2]] == [
        "Scores against C, at unpruned = False",
        "Scores against unpruned",
    ]
