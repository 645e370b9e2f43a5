"""One tree, and how good it is."""

import pickle

import jpype
import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from statsmodels.stats.proportion import proportion_confint

from pyweka_trees import J48, DataError, DataWarning, OptionError, SmallTree, analyze, load_model, validate
from pyweka_trees.tables import training_data
from pyweka_trees.validation import logistic
from tests.support import awkward_problem, problem, weka_data, weka_evaluation


@pytest.fixture(scope="module")
def found(cohort):
    return analyze(*cohort(1000, seed=1), by="sex")


def test_the_scores_foretell_the_final_trees_on_new_rows(found, cohort):
    X, y = cohort(1000, seed=1)
    assert str(found.model) == str(SmallTree().fit(X, y))
    truth = validate(found.model, *cohort(20_000, seed=2)).scores.estimate
    covered = truth.between(found.scores.low, found.scores.high)
    assert covered[["auc", "accuracy", "brier", "observed_expected"]].all()
    assert found.warnings == []


def test_a_prediction_comes_from_a_whole_fit_that_never_saw_its_row(cohort):
    X, y = cohort(600, seed=3)
    X.index += 100
    screen = SmallTree(sensitivity=0.9)
    found = analyze(X, y, screen)
    assert 0.85 < found.scores.estimate["sensitivity"] < 0.97
    plain = analyze(X, y, "j48", "-M 9")
    for fold in (1, 10):
        tested = (plain.prediction_table().fold == fold).to_numpy()
        expected = J48(min_num_obj=9).fit(X[~tested], y[~tested]).predict_proba(X[tested])
        assert plain.predictions.loc[X.index[tested], ["no", "yes"]].to_numpy() == pytest.approx(expected)


def test_the_comparators_are_wekas_on_the_same_folds():
    found = analyze(*problem("diabetes"), "j48", "-M 40").findings
    names = {
        "functions.Logistic": "Logistic regression",
        "trees.J48": "Default J48",
        "rules.ZeroR": "Commonest class",
    }
    for class_name, name in names.items():
        classifier = jpype.JClass(f"weka.classifiers.{class_name}")()
        seeds = range(1, 1 + found.resampling.repeats)
        runs = [weka_evaluation(classifier, weka_data("diabetes"), 10, seed) for seed in seeds]
        scores = found.comparators[name].table().estimate
        assert scores["accuracy"] == pytest.approx(
            np.mean([run.pctCorrect() for run in runs]) / 100, abs=2e-3
        )
        assert scores["brier"] == pytest.approx(
            np.mean([run.rootMeanSquaredError() ** 2 for run in runs]), abs=2e-4
        )


def test_logistic_regression_is_scikit_learns_with_labels_gaps_and_weights():
    X, y = awkward_problem(0)
    data = training_data(X, y, np.arange(150) % 3 + 1.0)
    folds = np.arange(150) % 2
    terms, tested = logistic.design(data)[1:].T, folds == 1
    fit = LogisticRegression(tol=1e-9, max_iter=1000)
    fit.fit(terms[~tested], data.classes[~tested], data.weights[~tested] / 2)
    found = logistic.held_out_probabilities(data, folds[None])[0, tested]
    assert found == pytest.approx(fit.predict_proba(terms[tested]), abs=1e-3)


def test_logistic_regression_survives_many_labels_huge_numbers_and_separated_classes():
    random = np.random.default_rng(0)
    y = np.arange(4000) % 2
    X = pd.DataFrame(
        {"huge": (y + random.random(4000)) * 1e300, "code": pd.Categorical(np.arange(4000) // 2)}
    )
    data = training_data(X, y)
    assert len(logistic.design(data)) < 200
    risks = logistic.held_out_probabilities(data, random.integers(0, 5, (1, 4000)))[0, :, 1]
    assert roc_auc_score(y, risks) > 0.999


def test_stability_is_what_a_literal_loop_finds(cohort):
    X, y = cohort(300, seed=1)
    found, learner = analyze(X, y, "j48", "-M 10"), J48(min_num_obj=10)
    own, random = found.model.predict_proba(X)[:, 1], np.random.default_rng(0)
    refits = [
        learner.fit(X.iloc[rows], y.iloc[rows]).predict_proba(X)[:, 1]
        for rows in random.integers(0, 300, (100, 300))
    ]
    stability = found.stability
    assert stability.samples == 200
    assert stability.risk_change == pytest.approx(np.abs(refits - own).mean(), rel=0.1)
    assert stability.class_change == pytest.approx(np.mean((np.array(refits) > 0.5) != (own > 0.5)), rel=0.1)
    assert stability.columns["age"] > 0.9 > stability.columns["sex"]


def test_the_warnings_say_what_is_wrong(cohort):
    X, y = cohort(400, seed=1)
    noise = " ".join(analyze(X, np.arange(400) % 2, "j48", "-U").warnings)
    assert "no better than chance" in noise
    assert "unstable" in noise
    assert (
        analyze(*cohort(400, seed=1, shift=-3), "j48")
        .warnings[0]
        .startswith("Too few events: 'yes' has only")
    )
    dates = np.where(y == "yes", X.age * 7, np.nan)
    (leak,) = analyze(X.assign(days_to_relapse=dates), y).warnings
    assert leak.startswith("'days_to_relapse' predicts almost perfectly")


def test_weights_neither_choose_the_positive_class_nor_count_as_rows():
    X, y = problem("diabetes")
    found = analyze(X, y, "j48", "-M 200", sample_weight=np.where(y == "tested_positive", 11, 1))
    assert found.positive == "tested_positive"
    assert (found.leaves.rows.sum(), found.leaves.events.sum()) == (768, 268)
    assert found.confusion.sum(axis=1).tolist() == pytest.approx([500, 268])


def test_a_patients_visits_never_predict_each_other():
    random = np.random.default_rng(0)
    patients = np.repeat(np.arange(80), 6)
    X = pd.DataFrame(
        (random.normal(size=(80, 4))[patients] + random.normal(0, 0.01, (480, 4))), columns=list("abcd")
    )
    with pytest.warns(DataWarning, match="patient_id"):
        found = analyze(X.assign(patient_id=patients), random.integers(0, 2, 80)[patients], "j48")
    assert found.scores.low["auc"] < 0.5
    assert found.prediction_table().groupby(patients).fold.nunique().max() == 1


def test_a_saved_tree_remembers_its_positive_class(cohort, tmp_path):
    analyze(*cohort(300, seed=1), "j48", positive="no").save_tree(tmp_path / "model.json")
    assert validate(load_model(tmp_path / "model.json"), *cohort(300, seed=2)).positive == "no"


def test_more_classes_are_scored_one_by_one():
    found = analyze(*problem("iris"), "j48")
    assert found.scores.index.tolist() == ["auc", "accuracy", "f1", "brier"]
    assert found.by_class.estimate.xs("auc", level="score").mean() == pytest.approx(
        found.scores.estimate["auc"]
    )
    assert set(found.to_dict()["by_class"]) == set(found.predictions.columns)


def test_one_of_more_classes_can_be_screened_for():
    found = analyze(*problem("iris"), SmallTree(threshold=0.01), positive="Iris-virginica")
    assert found.model.tree_.decision.positive == 2
    assert found.by_class.estimate["Iris-virginica", "sensitivity"] > 0.95


def test_the_summary_fits_a_screen_and_shows_the_tree(found):
    large = analyze(*problem("credit-g"), "j48")
    for text in (str(found), str(large)):
        assert len(text.splitlines()) <= 42
    assert "The positive class is 'yes'" in str(found).splitlines()[0]
    assert str(found).count(" of ") >= found.model.tree_.n_leaves
    assert f"the top of {large.model.tree_.n_leaves} leaves" in str(large)
    assert str(pickle.loads(pickle.dumps(found))) == str(found)


def test_threads_change_nothing(cohort):
    one, two = (analyze(*cohort(200, seed=1), n_jobs=jobs).to_dict() for jobs in (1, 2))
    assert repr(one) == repr(two)


@pytest.mark.parametrize("y", [[0, 1] * 5, [0] * 9 + [1], [0, 1], list("abcdefghij")])
def test_a_tiny_table_gets_a_warning_and_what_can_be_said(y, tmp_path):
    found = analyze(np.arange(len(y))[:, None], y)
    assert found.warnings[0].startswith("Too few events")
    assert "too few" in found.to_dict()["simplicity"]
    assert "nan" not in f"{found} {found.verdict}"
    found.report(tmp_path / "report.html")


def test_what_cannot_be_analysed_is_refused(cohort):
    X, y = cohort(50, seed=1)
    with pytest.raises(DataError, match="only one class"):
        analyze(X, ["no"] * 50)
    with pytest.raises(DataError, match="Did you mean 'sex'"):
        analyze(X, y, by="Sex")
    with pytest.raises(OptionError, match="this package's estimators"):
        analyze(X, y, LogisticRegression())


def test_the_dots_of_the_calibration_plot_are_as_sure_as_their_rows_make_them(found):
    bands = found.calibration
    low, high = proportion_confint(bands.observed * bands.rows, bands.rows, method="wilson")
    assert bands.low.tolist() == pytest.approx(list(low), abs=1e-6)
    assert bands.high.tolist() == pytest.approx(list(high), abs=1e-6)


def test_a_patients_outcome_is_one_event_however_many_rows_repeat_it(cohort):
    X, y = cohort(100, seed=1)
    patients = np.arange(100).repeat(5)
    found = analyze(X.iloc[patients], y.iloc[patients], SmallTree(leaves=2), groups=patients)
    assert f"Too few events: 'yes' has only {sum(y == 'yes')} groups." in found.warnings[0]
    turned = validate(found.model, *cohort(100, seed=1), positive="no")
    assert turned.warnings[0].startswith("Too few non-events: 'yes'")


def test_a_validation_that_is_none_does_not_pass_for_one(found, cohort, tmp_path):
    assert "the rows that the tree was fitted on" in validate(found.model, *cohort(1000, seed=1)).warnings[0]
    X, y = cohort(1000, seed=2)
    with pytest.warns(DataWarning, match="Check its unit"):
        in_months = validate(found.model, X.assign(age=X.age * 12), y)
    assert any("A tested column is unlike" in warning for warning in in_months.warnings)
    with pytest.raises(OptionError, match="another tree"):
        found.report(tmp_path / "report.html", validation=validate(SmallTree(leaves=2).fit(X, y), X, y))


def test_the_methods_claim_no_choice_that_was_not_made(cohort, tmp_path):
    X, y = cohort(100, seed=1)
    with pytest.warns(DataWarning, match="without a class"):
        found = analyze(X, y.mask(y.index < 7), SmallTree(leaves=3, sensitivity=0.975))
    found.report(tmp_path / "report.html")
    text = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "It was given the number of leaves." in text
    assert "It chose among" not in text
    assert "a sensitivity of 97.5%" in text
    assert "That leaves out 7 rows whose outcome was missing." in text


def test_of_several_classes_stability_is_about_the_answers_even_when_screening():
    X, y = problem("iris")
    found = analyze(X, y, SmallTree(leaves=3, positive=y.iloc[0]))
    bands = found.stability.risks
    assert np.average(bands.risk, weights=bands.rows) == pytest.approx(
        found.model.predict_proba(X).max(axis=1).mean()
    )
