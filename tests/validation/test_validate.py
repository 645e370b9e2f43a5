"""A finished model on a second cohort, against pROC, rms, dcurves and statsmodels."""

import json

import dcurves
import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm

from pyweka_trees import J48, DataError, DataWarning, OptionError, SmallTree, load_model, read_table, validate
from tests.support import SAMPLES, run_python


@pytest.fixture(scope="module")
def model(cohort):
    return J48(min_num_obj=12, use_laplace=True).fit(*cohort(800, seed=1))


@pytest.fixture(scope="module")
def second(cohort):
    return cohort(500, seed=2, shift=1)


@pytest.mark.parametrize("laplace", [True, False], ids=["smoothed", "with risks of 0 and 1"])
def test_the_auc_its_interval_and_the_calibration_are_rs(laplace, cohort, second, rscript, tmp_path):
    X, y = second
    model = J48(unpruned=True, use_laplace=laplace).fit(*cohort(800, seed=1))
    risks = model.predict_proba(X)[:, 1].round(12)
    assert np.isin(risks, [0, 1]).any() != laplace
    pd.DataFrame({"p": risks, "y": 1 * (y == "yes")}).to_csv(tmp_path / "p.csv")
    printed = rscript(
        """
        d <- read.csv("p.csv")
        auc <- pROC::ci.auc(pROC::roc(d$y, d$p, direction = "<", quiet = TRUE), method = "delong")
        fit <- glm(y ~ qlogis(p), binomial, d[d$p > 0 & d$p < 1, ], control = list(epsilon = 1e-12))
        slope <- c(rms::val.prob(d$p, d$y, pl = FALSE)[["Slope"]], confint.default(fit)[2, ])
        cat(format(c(auc[c(2, 1, 3)], slope, mean((d$p - d$y)^2)), digits = 12))
        """,
        needs="rms",
    )
    scores = validate(model, X, y).scores
    found = [*scores.loc["auc"], *scores.loc["calibration_slope"], scores.estimate["brier"]]
    assert found == pytest.approx([float(number) for number in printed.split()], abs=1e-6)


def test_the_net_benefit_is_dcurves(model, second):
    X, y = second
    found = validate(model, X, y).net_benefit
    rows = pd.DataFrame({"model": model.predict_proba(X)[:, 1], "y": 1 * (y == "yes")})
    expected = dcurves.dca(rows, "y", ["model"], thresholds=found.index.tolist())
    for name in ("model", "all"):
        assert found[name].tolist() == pytest.approx(expected.net_benefit[expected.model == name].tolist())


def test_a_repeating_id_gives_cluster_robust_intervals(model, second):
    visits = np.repeat(np.arange(500), np.arange(500) % 4 + 1)
    X, y = (part.iloc[visits] for part in second)
    with pytest.warns(DataWarning, match="patient_id"):
        found = validate(model, X.assign(patient_id=visits), y)
    errors = (model.predict_proba(X)[:, 1] - (y == "yes").to_numpy()) ** 2
    fit = sm.OLS(errors, np.ones(len(y))).fit(cov_type="cluster", cov_kwds={"groups": visits}, use_t=True)
    assert found.scores.loc["brier"].tolist() == pytest.approx([*fit.params, *fit.conf_int()[0]], rel=1e-3)
    assert found.scores.equals(validate(model, X, y, groups=visits).scores)
    assert found.scores.low["auc"] < validate(model, X, y).scores.low["auc"]


def test_leaves_and_cohorts_set_what_was_predicted_beside_what_happened(model, second):
    X, y = second
    found = validate(model, X[X.columns[::-1]], y, by="sex")
    leaves = found.leaves
    assert (leaves.rows.sum(), leaves.events.sum()) == pytest.approx((500, (y == "yes").sum()))
    assert leaves.rows @ leaves.predicted == pytest.approx(model.predict_proba(X)[:, 1].sum())
    assert found.cohorts.loc["Rows"].tolist() == ["800", "500"]
    assert found.cohorts.validation["marker, missing"] == f"{X.marker.isna().mean():.1%}"
    assert found.warnings[0].startswith("The risks are too low")
    women = X.sex == "f"
    pd.testing.assert_frame_equal(
        found.subgroups.loc["f"], validate(model, X[women], y[women]).scores, check_names=False
    )


def test_a_cohort_without_events_gets_what_can_be_said(model, second, tmp_path):
    X, y = second
    found = validate(model, X[y == "no"], y[y == "no"])
    assert found.positive == "yes"
    assert found.warnings[0].startswith("The cohort has no events")
    assert found.scores.loc[["auc", "sensitivity", "calibration_slope"]].isna().all(axis=None)
    assert found.scores.estimate["specificity"] == pytest.approx((model.predict(X[y == "no"]) == "no").mean())
    found.report(tmp_path / "report.html")
    assert "nan" not in f"{found} {found.verdict}"


def test_what_cannot_be_validated_is_refused(model, second):
    X, y = second
    with pytest.raises(DataError, match="'relapsed', but the model's are 'no', 'yes'"):
        validate(model, X, y.replace("yes", "relapsed"))
    with pytest.raises(DataError, match="'age'"):
        validate(model, X.drop(columns="age"), y)
    with pytest.raises(DataError, match="500 rows but y has 9 values"):
        validate(model, X, y[:9])
    with pytest.raises(OptionError, match="fitted estimator"):
        validate(J48(), X, y)


def test_a_model_of_format_version_1_can_be_validated():
    stored = SAMPLES.parent / "tests" / "model" / "stored"
    table, model = read_table(stored / "rows.arff"), load_model(stored / "v1" / "j48.json")
    X, y = table.iloc[:, :-1], table.iloc[:, -1]
    found = validate(model, X, y)
    assert found.scores.estimate["accuracy"] == pytest.approx(model.score(X, y))
    assert found.cohorts.development["Rows"]


def test_validating_starts_no_java(model, second, tmp_path):
    model.save(tmp_path / "model.json")
    pd.concat(second, axis=1).to_csv(tmp_path / "second.csv", index=False)
    done = run_python(
        """
        import atexit, sys, jpype
        from pyweka_trees.cli import main
        atexit.register(lambda: print(jpype.isJVMStarted(), "sklearn" in sys.modules, file=sys.stderr))
        main(["validate", "model.json", "second.csv", "--json", "--report", "report.html"])
        """,
        cwd=tmp_path,
    )
    assert done.stderr.endswith("False False\n")
    assert json.loads(done.stdout)["scores"] == validate(model, *second).to_dict()["scores"]


def test_a_cohort_that_lacks_a_class_is_still_scored_over_all_the_models_classes():
    table = read_table(SAMPLES / "iris.arff")
    X, y = table.iloc[:, :-1], table.iloc[:, -1]
    model = J48(min_num_obj=20).fit(X, y)
    errors = model.predict_proba(X[50:]) - (y[50:].to_numpy()[:, None] == model.classes_)
    brier = validate(model, X[50:], y[50:]).scores.estimate["brier"]
    assert brier == pytest.approx(np.square(errors.astype(float)).sum(axis=1).mean())


def test_the_cohorts_are_described_in_a_few_digits(model, second):
    X, y = second
    cohorts = validate(model, X.assign(age=X.age + 1 / 3), y).cohorts
    assert cohorts.validation["age, median (range)"].startswith(f"{X.age.median():.0f}.333 (")


def test_rows_of_no_weight_are_as_good_as_absent(model, second):
    X, y = second
    weighted = validate(model, X, y, sample_weight=1.0 * (X.index >= 400))
    absent = validate(model, X[400:], y[400:])
    for part in ("rows", "classes", "confusion", "warnings"):
        assert weighted.to_dict()[part] == absent.to_dict()[part]
    assert weighted.leaves.rows.sum() == pytest.approx(100)


def test_a_screen_for_one_of_many_classes_shows_its_threshold_and_sensitivity():
    table = read_table(SAMPLES / "iris.arff")
    X, y = table.iloc[:, :-1], table.iloc[:, -1]
    screen = SmallTree(threshold=0.2, positive="Iris-virginica").fit(X[::2], y[::2])
    text = str(validate(screen, X[1::2], y[1::2]))
    assert "at a risk of 20.0% or more" in text
    found = np.mean(screen.predict(X[101::2]) == "Iris-virginica")
    assert f"{found:.1%}" in next(line for line in text.splitlines() if line.startswith("Sensitivity, Iris"))
