import json
import warnings

import numpy as np
import pandas as pd
import pytest

from pyweka_trees import DataError, DataWarning, read_table, write_arff, write_csv
from pyweka_trees.cli import main
from pyweka_trees.tables import load_problem, split_table, training_data, write_table

TABLE = pd.DataFrame(
    {
        "PatientID": [*range(100, 119), 100],
        "name": [f"person {number}" for number in range(20)],
        "lipid": range(20),
        "site_id": [1, 2] * 10,
        "cured": ["yes", "no"] * 10,
    }
)


def test_the_class_is_the_last_column_in_use_unless_named():
    assert split_table(TABLE).y.name == "cured"
    assert split_table(TABLE, ignore=["cured"]).y.name == "site_id"
    problem = X, y, groups = split_table(TABLE, target="site_id", ignore=["name"], group="PatientID")
    assert (list(X), y.name, groups.name, problem.notes) == (["lipid", "cured"], "site_id", "PatientID", ())


def test_identifiers_are_left_out_of_csv_only(tmp_path):
    write_csv(TABLE, tmp_path / "t.csv")
    write_arff(TABLE, tmp_path / "t.arff")
    problem = load_problem(tmp_path / "t.csv")
    assert list(problem.X) == ["lipid", "site_id"]
    assert ["--keep" in note for note in problem.notes] == [True, True]
    assert list(load_problem(tmp_path / "t.csv", keep=["name"]).X) == ["name", "lipid", "site_id"]
    assert load_problem(tmp_path / "t.arff").X.shape == (20, 4)


def test_nothing_in_an_ignored_column_can_be_wrong(saved):
    path = saved("crp,seen,age,cured\n1.5,01/02/2024,30,yes\n<5,01/03/2024,40,no\n2.5,,50,no\n")
    assert list(load_problem(path, ignore=["crp", "seen"]).X) == ["age"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"target": "Cure"}, "Did you mean 'cured'"),
        ({"ignore": ["zzz"]}, "The columns are 'PatientID'"),
        ({"target": "cured", "group": "cured"}, "cannot be the class"),
        ({"ignore": list(TABLE)[1:]}, "at least one other column"),
        ({"ignore": ["lipid", "site_id"], "drop_identifiers": True}, "No predictor is left.*--keep"),
    ],
)
def test_impossible_splits(options, message):
    with pytest.raises(DataError, match=message):
        split_table(TABLE, **options)


def visits(name="record_id", patients=40, each=4):
    """The outcome is random, but the same in all of a patient's rows, and age tells patients apart."""
    random = np.random.default_rng(0)
    who = np.repeat(np.arange(patients), each)
    return pd.DataFrame(
        {
            name: who + 100,
            "age": random.uniform(30, 80, patients)[who],
            "ill": random.integers(0, 2, patients)[who],
        }
    )


@pytest.mark.parametrize("suffix", ["csv", "arff", "xlsx"])
def test_a_repeating_id_makes_the_groups_in_every_format(tmp_path, suffix):
    write_table(visits(), path := tmp_path / f"t.{suffix}")
    for options in [{}, {"ignore": ["record_id"]}]:
        X, y, groups = load_problem(path, **options)
        data = training_data(X, y, groups=groups)
        assert (list(X), data.group_name, np.bincount(data.groups).tolist()) == (
            ["age"],
            "record_id",
            [4] * 40,
        )
        assert ["--keep record_id" in note for note in data.notes] == [True]
    X, y, groups = load_problem(path, keep=["record_id"])
    data = training_data(X, y, ids="group")
    assert (len(data.schema.columns), groups, data.groups, data.notes) == (2, None, None, ())


@pytest.mark.parametrize(
    ("name", "patients", "each", "is_id"),
    [
        *(
            (name, 30, 3, True)
            for name in ["id", "Patient No.", "PTID", "USUBJID", "subject", "Pat-Nr", "hadm_id"]
        ),
        ("patient_id", 6, 100, True),
        ("subject", 6, 100, False),
        ("diagnosis_id", 12, 100, False),
        *((name, 30, 3, False) for name in ["lipid", "number", "index", "code", "patient age", "valid"]),
    ],
)
def test_which_columns_are_repeating_ids(name, patients, each, is_id):
    assert (split_table(visits(name, patients, each)).groups is not None) == is_id


@pytest.mark.parametrize(
    "name",
    [
        "N° patient",
        "Numéro de patient",
        "código paciente",
        "patiëntnummer",
        "Teilnehmer",
        "患者编号",
        "환자번호",
        "Пациент",
        "patient_nbr",
        "Patient ID (anonymised)",
        "icustay_id",
    ],
)
def test_ids_are_known_in_other_languages_and_registers(name):
    assert split_table(visits(name, 12, 30).sample(300, random_state=0)).groups.nunique() == 12


@pytest.mark.parametrize("name", ["PT", "child no", "Name", "RANDID", "hospital_number"])
def test_a_name_with_two_meanings_is_an_id_only_if_the_rows_are_arranged_by_it(name):
    table = visits(name)
    scattered = table.sample(frac=1, random_state=0)
    assert split_table(table[1:]).groups.nunique() == split_table(scattered).groups.nunique() == 40
    assert split_table(scattered[1:]).groups is None


def test_several_ids_and_missing_ones():
    table = visits().astype(float)
    table.insert(0, "family_id", table["record_id"] // 2)
    X, _, groups = split_table(table)
    assert (list(X), groups.name) == (["age"], "family_id")
    table.loc[:3, "record_id"] = np.nan
    assert split_table(table, keep=["family_id"]).groups.nunique() == 39 + 4
    problem = split_table(table.assign(site=[0, 1] * 80), target="ill", group="site")
    assert (list(problem.X), "divide its rows" in problem.notes[0]) == (["age"], True)


def test_python_warns_of_a_repeating_id_unless_there_are_groups():
    table = visits()
    X, y = table.iloc[:, :-1], table["ill"]
    with pytest.warns(DataWarning, match="'record_id'.*groups="):
        training_data(X, y).warn()
    assert training_data(X, y, groups=X["record_id"]).notes == training_data(X, y, ids="keep").notes == ()
    grouped = training_data(X, y, ids="group")
    assert ([column.name for column in grouped.schema.columns], grouped.groups.max()) == (["age"], 39)


def test_a_random_outcome_scores_as_chance_on_the_command_line(tmp_path, capsys):
    write_csv(
        visits().assign(visit=[1, 2, 3, 4] * 40)[["record_id", "visit", "age", "ill"]], tmp_path / "t.csv"
    )
    scores = []
    for flags in [[], ["--keep", "record_id"]]:
        with pytest.raises(SystemExit, match="0"):
            main(["compare", str(tmp_path / "t.csv"), "--algorithm", "sliq", "--json", "--jobs", "1", *flags])
        scores.append(json.loads(capsys.readouterr().out)["datasets"][0]["table"][0]["accuracy"])
    assert scores[0] < 0.65 < 0.9 < scores[1]


def test_notes_follow_the_table_and_are_given_once(saved, tmp_path):
    with pytest.warns(DataWarning, match="totals"):
        table = read_table(saved("arm,dose,ill\na,1,no\nb,2,\nb,3,yes\nTotal,6,\n"))
    table.to_parquet(tmp_path / "t.parquet")
    data = training_data(table.iloc[:, :-1][["dose"]], table["ill"])
    assert ["totals" in note for note in data.notes] == [True, False]
    assert (data.rows_in, data.positions.tolist()) == (3, [0, 2])
    with warnings.catch_warnings(record=True, action="always") as given:
        data.warn()
    assert [str(warning.message) for warning in given] == [data.notes[1]]
