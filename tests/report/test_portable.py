"""The calculator in Chromium and the workbook in LibreOffice give what the model gives."""

import datetime
import shutil
import subprocess
from unittest import mock

import numpy as np
import openpyxl
import pandas as pd
import pytest

from pyweka_trees import J48, RLBOR, DataError, ElegantDT, SmallTree, read_table
from pyweka_trees.report.portable.workbook import MOST_NODES, write_workbook
from tests.report.handmade import chain, model_of
from tests.support import awkward_problem

pytestmark = pytest.mark.filterwarnings("ignore::pyweka_trees.DataWarning")

ROWS = 200
RISKY = ["=1+1", "</script><script>console.error('ran')</script>", 'a"b*', 'A"B*', "01"]

ENTER_ROWS = """rows => rows.map(row => {
    document.querySelectorAll("input, select").forEach((input, index) => {
        if (input.options) input.selectedIndex = [...input.options].findIndex(o => o.text === row[index]);
        else input.value = row[index] ?? "";
        input.dispatchEvent(new Event("input", {bubbles: true}));
    });
    const chances = [...document.querySelectorAll("progress")].map(bar => bar.value);
    return [document.getElementById("answer").textContent, ...chances];
})"""


def every_kind_of_column(seed, rows):
    random = np.random.default_rng(seed)
    day, minute, hours = (
        random.integers(0, 300, rows),
        random.integers(0, 1440, rows),
        random.integers(1, 40, rows),
    )
    label = random.choice(RISKY, rows)
    X = pd.DataFrame(
        {
            "seen": pd.Timestamp("2021-01-01") + pd.to_timedelta(day, "D"),
            "arrival": [datetime.time(at // 60, at % 60) for at in minute],
            "stay": pd.to_timedelta(hours, "h"),
            RISKY[0] + RISKY[1]: label,
        }
    )
    points = 0 + (day > 150) + (minute > 900) + (hours > 12) + np.isin(label, RISKY[::2])
    return X.mask(random.random(X.shape) < 0.1), pd.Series(np.where(points > 2, *RISKY[:2]), name=RISKY[1])


def two_classes(seed, rows):
    X, y = awkward_problem(seed, rows)
    return X, (y == "ill").map({True: "yes", False: "no"})


CASES = {
    "small": (SmallTree(leaves=10), awkward_problem),
    "threshold": (SmallTree(threshold=0.2), two_classes),
    "weighted": (SmallTree(class_weight="balanced"), awkward_problem),
    "j48": (J48(min_num_obj=8), awkward_problem),
    "kinds": (J48(binary_splits=True, use_laplace=True, min_num_obj=5), every_kind_of_column),
    "elegant": (ElegantDT(prune=True), awkward_problem),
    "intervals": (RLBOR(), awkward_problem),
    "values": (
        RLBOR(numeric="values"),
        lambda seed, rows: (awkward_problem(seed, rows)[0].round(), awkward_problem(seed, rows)[1]),
    ),
    "one leaf": (SmallTree(leaves=1), two_classes),
}


@pytest.fixture(scope="module")
def fitted():
    """Each model, and new rows of its tested columns whose last is not empty."""
    cases = {}
    for name, (model, problem) in CASES.items():
        X = problem(2, ROWS if name in ("small", "j48") else 40)[0].iloc[
            :, model.fit(*problem(1, 300)).tree_.tested
        ]
        cases[name] = model, X.loc[: X.last_valid_index() or 0]
    return cases


def assert_same(model, X, answers):
    declared = [label for label in model.tree_.schema.target.labels if label in model.classes_]
    expected = pd.DataFrame(model.predict_proba(X), columns=model.classes_)[declared]
    np.testing.assert_allclose([row[1:] for row in answers], expected, atol=1e-9)
    assert [row[0] for row in answers] == model.predict(X).tolist()


def typed(value, is_label):
    if pd.isna(value):
        return "(unknown)" if is_label else None
    if isinstance(value, pd.Timedelta):
        return value / pd.Timedelta(hours=1)
    return str(value.date() if isinstance(value, pd.Timestamp) else value)


@pytest.mark.parametrize("name", CASES)
def test_the_calculator_gives_the_models_probabilities(name, fitted, browser, tmp_path):
    model, X = fitted[name]
    model.save_calculator(tmp_path / "calculator.html")
    page, events = browser.new_page(viewport={"width": 320, "height": 700}), []
    for event in ("console", "pageerror", "request"):
        page.on(event, events.append)
    page.goto((tmp_path / "calculator.html").as_uri())
    assert [label.removesuffix(" (hours)") for label in page.locator("label").all_inner_texts()] == list(X)
    is_label = [bool(model.tree_.schema.columns[place].labels) for place in model.tree_.tested]
    rows = [list(map(typed, row, is_label)) for row in X.astype(object).to_numpy()]
    assert_same(model, X, page.evaluate(ENTER_ROWS, rows))
    assert "research use" in page.inner_text("body")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert len(events) == 1  # The page itself.
    page.close()


def test_the_calculator_shows_the_path_and_doubts_strange_entries(browser, tmp_path):
    ages = pd.DataFrame({"age": np.arange(30.0, 90)})
    SmallTree().fit(ages, ages.age.gt(58).rename("died")).save_calculator(tmp_path / "calculator.html")
    page = browser.new_page()
    page.goto((tmp_path / "calculator.html").as_uri())
    assert "Worked out without: age" in page.inner_text("#result")
    page.get_by_label("age").fill("700")
    assert "Outside the range of 30 to 89" in page.inner_text("form")
    assert page.inner_text("#path").startswith("age > 58")
    assert "31 of 31 training rows" in page.inner_text("#path")
    page.get_by_label("age").press_sequentially("e")
    assert "No result" in page.inner_text("#result")
    page.close()


def recalculated(folder, models_and_rows):
    """Paste rows into each model's workbook, and give the first sheet as LibreOffice then has it."""
    if not shutil.which("soffice"):
        pytest.skip("LibreOffice is not on the PATH")
    for name, (model, rows) in models_and_rows.items():
        with mock.patch("pyweka_trees.report.portable.workbook._MOST_ROWS", len(rows) + 1):
            model.save_excel(folder / f"{name}.xlsx")
        book = openpyxl.load_workbook(folder / f"{name}.xlsx")
        for number, row in enumerate(rows, 2):
            for column, value in enumerate(row, 1):
                cell = book.active.cell(number, column, None if pd.isna(value) else value)
                if isinstance(value, str) and value.endswith("%"):
                    cell.value, cell.number_format = float(value[:-1]) / 100, "0%"
                elif isinstance(value, str):
                    cell.data_type = "s"
        book.save(folder / f"{name}.xlsx")
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "xlsx", "--outdir", "done"]
    subprocess.run(
        [*command, *(f"{name}.xlsx" for name in models_and_rows)], cwd=folder, check=True, timeout=300
    )
    return {
        name: list(openpyxl.load_workbook(folder / "done" / f"{name}.xlsx", data_only=True).active.values)
        for name in models_and_rows
    }


def test_the_workbook_gives_the_models_probabilities(fitted, tmp_path):
    sheets = recalculated(
        tmp_path, {name: (model, X.astype(object).to_numpy()) for name, (model, X) in fitted.items()}
    )
    for name, (model, X) in fitted.items():
        (heading, *rows), width = sheets[name], X.shape[1]
        assert heading[: width + 1] == (*X, "predicted")
        assert_same(model, X, [row[width : width + 1 + len(model.classes_)] for row in rows[: len(X)]])


def test_the_workbook_reads_cells_as_the_model_would_and_names_doubtful_ones(tmp_path):
    lines = [
        f"{share}%,{ward},{share > 40 and ward == '01'}" for share in range(10, 80) for ward in ("01", "b")
    ]
    (tmp_path / "rows.csv").write_text("\n".join(["share,ward,ill", *lines]))
    table = read_table(tmp_path / "rows.csv", missing="999")
    model = J48().fit(table[["share", "ward"]], table.ill)
    rows = [["60%", 1], [60, "01"], [20, "01"], [95, "01"], [60, "c"], ["<5", "b"], [999, "01"], ["NA", "01"]]
    heading, *found = recalculated(tmp_path, {"model": (model, rows)})["model"]
    found = pd.DataFrame([row[:7] for row in found], columns=heading[:7], dtype=object).fillna("")
    assert found.iloc[:4, 4].tolist() == [1, 1, 0, 1]
    assert found.check.tolist()[3:] == [
        "share: outside the training range",
        "ward: a label that the tree does not know",
        "share: text in place of a value",
        *[""] * 3,
    ]
    assert found.predicted[5] == found.predicted[8] == ""
    assert found.iloc[6, 4] == found.iloc[7, 4] == pytest.approx(39 / 70)
    assert "share > 40" in found.path[0]


def test_a_tree_too_large_for_a_workbook_is_refused(tmp_path):
    with pytest.raises(DataError, match="at most 3,000"):
        write_workbook(model_of(chain(MOST_NODES // 2)), tmp_path / "large.xlsx")
