"""A model knows its inputs: which columns it needs, how they were read, and what they looked like."""

import json
import unicodedata

import numpy as np
import pandas as pd
import pytest

from pyweka_trees import J48, DataError, DataWarning, ElegantDT, SmallTree, load_model, read_table
from pyweka_trees.report.predictions import Predictions
from pyweka_trees.tables import read_for_model
from tests.support import problem

pytestmark = pytest.mark.filterwarnings("error::pyweka_trees.DataWarning")


@pytest.fixture(scope="module")
def births():
    random = np.random.default_rng(1)
    return pd.DataFrame(
        {"height": 160.0, "weeks": np.arange(240) % 17 + 24.0, "glucose": random.uniform(0, 200, 240)}
    ).eval("early = 1 * ((weeks < 32) & (glucose > 60))")


@pytest.fixture(scope="module")
def model(births, tmp_path_factory):
    path = tmp_path_factory.mktemp("model") / "model.json"
    J48().fit(births.drop(columns="early"), births.early).save(path)
    return load_model(path)


def test_only_the_tested_columns_are_needed_or_read(model, births):
    assert model.score(births[["glucose", "weeks"]], births.early) == 1
    assert model.score(births.assign(height="tall"), births.early) == 1
    with pytest.raises(DataError, match="needs 'weeks'"):
        model.predict(births[["height", "glucose"]])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("weeks = 7 * weeks", "'weeks' holds 168 to 280, far from the 24 to 40"),
        ("weeks = weeks - 12", "'weeks' holds 12 to 28, far from the 24 to 40"),
        ("glucose = glucose / 18", "'glucose' holds .* far from"),
        ("weeks = weeks.where(weeks < 39, 999)", "'weeks' holds 24 to 999"),
        ("weeks = weeks.where(weeks < 27)", "'weeks' is empty in 8.% of the rows, against 0% in training"),
    ],
)
@pytest.mark.parametrize("copies", [1, 50])
def test_a_column_unlike_that_of_training_is_named(model, births, change, message, copies):
    rows = pd.concat([births] * copies, ignore_index=True).eval(change, engine="python")
    with pytest.warns(DataWarning, match=message) as caught:
        model.predict(rows)
    assert len(caught) == 1


def test_one_row_is_doubted_if_far_out_but_not_for_a_gap(model):
    with pytest.warns(DataWarning, match="'weeks' holds 280, far"):
        model.explain({"weeks": 280, "glucose": 100})
    assert model.explain({"weeks": 42, "glucose": None}).prediction == "0"


@pytest.mark.parametrize("name", ["diabetes", "credit-g", "vote", "breast-w"])
def test_rows_like_those_of_training_raise_no_alarm(name):
    X, y = problem(name)
    assert J48().fit(X[::2], y[::2]).score(X[1::2], y[1::2]) > 0.6


@pytest.mark.parametrize("coding", [{0: 1, 1: 2}, {0: "No", 1: "Yes"}])
def test_classes_in_another_coding_get_predictions_but_no_score(model, births, coding):
    recoded = births.assign(early=births.early.map(coding))
    both = f"are '{coding[0]}', '{coding[1]}', but the model's are '0', '1'"
    with pytest.raises(DataError, match=both):
        model.score(recoded, recoded.early)
    with pytest.warns(DataWarning, match=both):
        found = Predictions(model.model_, recoded).to_dict()
    assert (found["accuracy"], len(found["predictions"]), len(found["notes"])) == (None, 240, 1)


def test_a_rare_new_class_counts_as_errors_in_a_fold_but_gives_no_score_for_a_file(model, births):
    rows = births.assign(early=births.early.mask(births.index < 3, 7))
    with pytest.warns(DataWarning, match="count as errors: 3"):
        assert model.score(rows, rows.early) == 237 / 240
    with pytest.warns(DataWarning, match="no score"):
        assert Predictions(model.model_, rows).accuracy is None


@pytest.mark.parametrize(("trained", "given"), [([0, 1], [1, 0]), ([1, 0], [0, 1]), ([0, 1], [1])])
def test_columns_named_by_numbers_match_by_name(trained, given):
    table = pd.DataFrame({0: 5.0, 1: np.arange(20.0)})
    assert J48().fit(table[trained], table[1] > 9).score(table[given], table[1] > 9) == 1


def test_a_duration_is_never_taken_from_plain_numbers():
    stay = pd.DataFrame({"stay": pd.to_timedelta(np.arange(20), "D")})
    model = J48().fit(stay, np.arange(20) > 9)
    assert model.predict({"stay": pd.to_timedelta([48, 400], "h")}).tolist() == [False, True]
    with pytest.raises(DataError, match=r"held durations.*numbers, whose unit is unknown"):
        model.predict({"stay": [2, 15]})


def test_labels_match_in_any_unicode_form():
    towns = ["Zürich Nord", "Genève"]
    model = ElegantDT().fit({"town": towns * 3}, ["a", "b"] * 3)
    retyped = [unicodedata.normalize("NFD", town).replace(" ", "\u00a0") for town in towns]
    assert model.predict({"town": retyped}).tolist() == ["a", "b"]


def test_a_models_missing_codes_leave_the_ids_of_an_arff_file_alone(tmp_path):
    (tmp_path / "rows.csv").write_text("dose,state\n1,well\n2,well\n8,ill\n9,ill\n")
    table = read_table(tmp_path / "rows.csv", missing=[999, "none"])
    schema = J48().fit(table[["dose"]], table.state).tree_.schema
    header = "@relation new\n@attribute id numeric\n@attribute dose numeric\n@data\n"
    (tmp_path / "new.arff").write_text(header + "999,999\nnone,none\n")
    rows = read_for_model(tmp_path / "new.arff", schema)
    np.testing.assert_array_equal(rows, [[999, np.nan], [np.nan, np.nan]])
    assert read_table(tmp_path / "rows.csv", missing=9).dose.count() == 3
    with pytest.raises(DataError, match="skip_rows do not apply"):
        read_table(tmp_path / "new.arff", skip_rows=[5])


def test_a_saved_model_remembers_its_missing_codes_notes_and_sizes(tmp_path):
    lines = [f"{dose},{'ill' if dose > 30 else 'well'}" for dose in range(40)]
    (tmp_path / "rows.csv").write_text("\n".join(["dose,state", *lines, "999,well", "5,"]))
    table = read_table(tmp_path / "rows.csv", missing="999")
    with pytest.warns(DataWarning, match="Left out 1 row"):
        fitted = SmallTree().fit(table[["dose"]], table.state)
    fitted.save(tmp_path / "model.json")
    loaded = load_model(tmp_path / "model.json")
    assert loaded.predict({"dose": [999, 35]}).tolist() == ["well", "ill"]
    assert loaded.model_.notes == fitted.model_.notes != ()
    pd.testing.assert_frame_equal(loaded.sizes_, fitted.sizes_)
    dose = {"missing": pytest.approx(1 / 41), "low": 0, "median": 19.5, "high": 39}
    inputs = json.loads((tmp_path / "model.json").read_text())["inputs"]
    assert inputs == {"rows": 41, "class_counts": [9, 32], "columns": {"dose": dose}}
