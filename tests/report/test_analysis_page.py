import csv
import datetime
import re

import numpy as np
import pandas as pd
import pytest

from pyweka_trees import ID3, analyze, validate
from pyweka_trees.report.diagrams.layout import PAGE_WIDTH
from pyweka_trees.validation.figures import leaves_on_one_scale
from tests.report.handmade import texts


def cohort(rows, seed):
    random = np.random.default_rng(seed)
    X = pd.DataFrame({"=stage": random.choice(["early", "late"], rows), "age": random.integers(30, 90, rows)})
    died = random.random(rows) < np.where(X["=stage"] == "late", 0.7, 0.1)
    X["age"] = X["age"].mask(np.arange(rows) < 7)
    return X, pd.Series(np.where(died, "yes", "no"), name="died")


@pytest.fixture(scope="module")
def found():
    return analyze(*cohort(300, 1), "j48", "-M 60", by="=stage")


@pytest.fixture(scope="module")
def second(found):
    return validate(found.model, *cohort(150, 2))


def headings(path):
    return re.findall("<h2>(.*)</h2>", path.read_text(encoding="utf-8"))


def test_leaves_show_their_counts_on_one_scale(found):
    X, y = cohort(300, 1)
    picture = leaves_on_one_scale(found.findings, PAGE_WIDTH)
    rates = []
    for _, died in (y == "yes").groupby(X["=stage"]):
        assert re.search(
            rf"{died.sum()} of {len(died)}, {died.mean():.0%} \(\d+-\d+\)", " ".join(texts(picture))
        )
        rates.append(died.mean())
    bars = [patch for patch in picture.figure.axes[0].patches if patch.get_zorder() == 1.5]
    assert len({round(bar.get_y() + bar.get_height(), 6) for bar in bars}) == 1
    low, high = sorted(bar.get_height() for bar in bars)
    assert high / low == pytest.approx(rates[1] / rates[0])


def test_the_report_starts_with_the_tree_and_says_what_was_done(found, words, tmp_path):
    page = words(found.report, title="trial.csv")
    assert headings(tmp_path / "report.html") == [
        *("The tree", "Performance", "Calibration", "Net benefit"),
        *("Stability", "The data", "Methods", "TRIPOD+AI"),
    ]
    plan, auc = found.findings.resampling, found.scores.loc["auc"]
    for expected in (
        "trial.csv: 300 rows",
        "The positive class, or event, is “yes”.",
        f"{auc.estimate:.1%} ({100 * auc.low:.1f} to {100 * auc.high:.1f})",
        f"stratified 10-fold cross-validation, repeated {plan.repeats} times (seed 1)",
        f"{found.stability.samples} bootstrap samples of the rows",
        "the options -M 60",
        "By subgroup",
        "7 (2.3%)",
    ):
        assert expected in page
    assert "Model updating" not in page


def test_a_second_cohort_stands_alone_or_beside_the_first(found, second, words):
    alone, both = words(second.report), words(found.report, validation=second)
    for page in (alone, both):
        assert "without updating, to a validation cohort of 150 rows" in page
        assert "Rows 300 150" in page
        assert "Predicted risk" in page
    assert "bootstrap" not in alone
    assert "Score Cross-validation Validation cohort" in both


def test_a_cohort_without_events_gets_a_partial_report(found, words):
    X, y = cohort(80, 3)
    page = words(validate(found.model, X[y == "no"], y[y == "no"]).report)
    assert "Warning. The cohort has no events" in page
    assert not re.search(r"\bnan\b|ROC curve:", page)


def test_many_classes_are_reported_class_by_class(sample, words):
    page = words(analyze(*sample("iris"), "j48").report)
    assert "By class: cross-validation" in page
    assert "Net benefit" not in page


def test_figures_are_pdf_and_png_and_tables_csv(second, tmp_path):
    second.save_figures(tmp_path / "out")
    names = {kind: {path.stem for path in tmp_path.glob(f"out/*.{kind}")} for kind in ("pdf", "png", "csv")}
    figures = {f"{name}-validation" for name in ("tree", "roc", "calibration", "net-benefit")}
    assert names["pdf"] == names["png"] == figures
    assert {"scores", "leaves-validation", "cohorts", "tripod"} <= names["csv"]
    with (tmp_path / "out/cohorts.csv").open(encoding="utf-8-sig") as table:
        features = [row[0] for row in csv.reader(table)]
    assert "'=stage = late" in features  # A spreadsheet must not run it.


def test_rows_that_stop_at_a_test_are_shown_in_no_leaf():
    X, y = cohort(200, 4)
    model = ID3().fit(X[["=stage"]], y)
    with pytest.warns(UserWarning, match="empty"):
        gaps = validate(model, X[["=stage"]].mask(X[["=stage"]] == "late"), y)
    found = " ".join(texts(leaves_on_one_scale(gaps.findings, widest=50)))
    assert re.findall(r"\d+ of (\d+)", found) == [str((X["=stage"] == "early").sum())]


def test_times_of_day_are_described_as_times(words):
    X = pd.DataFrame({"arrival": [datetime.time(hour) for hour in range(24)] * 2})
    assert "11:00 (05:00 to 17:00)" in words(analyze(X, np.arange(48) % 24 > 15, "j48").report)
