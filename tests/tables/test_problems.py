import pandas as pd
import pytest

from pyweka_trees import DataError, write_arff, write_csv
from pyweka_trees.tables import load_problem, split_table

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
