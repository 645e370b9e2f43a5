"""`analyze` and `validate` as a user meets them."""

import json
from pathlib import Path

import pandas as pd
import pytest

from pyweka_trees import read_table, write_csv
from pyweka_trees.validation.page import TABLE_FILES


@pytest.fixture
def cohorts(cli):
    table = read_table("breast-w.arff")
    table.insert(0, "centre", (table.index % 2).map({0: "north", 1: "south"}))
    write_csv(table[:300], "first.csv")
    write_csv(table[300:].iloc[:, ::-1], "second.csv")
    return table


def test_a_study_gives_the_same_validation_in_one_command_as_in_two(cli, cohorts):
    command = "analyze first.csv --max-leaves 3 --threshold 0.2 --ignore centre --by centre"
    outputs = "--save model.json --predictions rows.csv --report report.html --figures paper/figures --json"
    printed = cli(*command.split(), "--validate", "second.csv", *outputs.split())
    found = json.loads(printed.out)
    assert (found["positive"], found["rows"], list(found["subgroups"])) == (
        "malignant",
        300,
        ["north", "south"],
    )
    assert found["leaves"] <= 3
    assert found["scores"]["auc"]["low"] < found["scores"]["auc"]["estimate"] < found["scores"]["auc"]["high"]
    assert found["validation"] == json.loads(
        cli("validate", "model.json", "second.csv", "--by", "centre", "--json").out
    )
    rows = pd.read_csv("rows.csv")
    assert rows.actual.tolist() == cohorts.iloc[:300, -1].tolist()
    assert ((rows["p(malignant)"] >= 0.2) == (rows.predicted == "malignant")).all()
    assert Path("paper/figures/calibration-validation.pdf").is_file()
    assert {table.name for table in Path("paper/figures").glob("*.csv")} <= set(TABLE_FILES)
    assert "Wrote model.json, rows.csv, report.html, paper/figures." in printed.err


def test_both_cohorts_are_cut_into_the_same_subgroups(cli, cohorts):
    table = read_table("diabetes.arff")
    write_csv(table[:200], "first.csv")
    write_csv(table[200:], "second.csv")
    command = "analyze first.csv --algorithm j48 --by age --validate second.csv --json"
    found = json.loads(cli(*command.split()).out)
    first, second = found["subgroups"], found["validation"]["subgroups"]
    assert list(first) == list(second)
    cut = table.age[:200].quantile(1 / 3, interpolation="lower")
    assert second[f"up to {cut:g}"]["rows"] == (table.age[200:] <= cut).sum()


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("analyze first.csv --algorithm j48 --max-leaves 3", "--max-leaves is for --algorithm small"),
        ("analyze first.csv --sensitivity 0.9 --threshold 0.2", "threshold"),
        ("analyze first.csv --sensitivity 90", "sensitivity"),
        ("analyze first.csv --positive ill", "must be 'benign' or 'malignant'"),
        ("analyze first.csv --by center", "Did you mean 'centre'"),
        ("analyze first.csv --validate absent.csv", "absent.csv"),
        ("analyze first.csv --validate second.csv --predictions second.csv", "also an input"),
        ("analyze iris.arff --sensitivity 0.9", "positive"),
    ],
)
def test_a_mistake_gets_one_message(command, message, cli, cohorts):
    assert message in cli(*command.split(), status=2).err


def test_the_figures_never_replace_the_data_and_are_checked_first(cli, cohorts):
    Path("first.csv").rename("outcome.csv")
    before = Path("outcome.csv").read_bytes()
    assert "would replace outcome.csv" in cli("analyze", "outcome.csv", "--figures", ".", status=2).err
    assert Path("outcome.csv").read_bytes() == before
    refused = cli("analyze", "outcome.csv", "--figures", "second.csv/figures", status=2)
    assert "Cannot write" in refused.err
    assert not refused.out
