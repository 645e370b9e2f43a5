"""A model remembers how its table was read, and new files are read likewise."""

from dataclasses import replace

import numpy as np
import openpyxl
import pandas as pd
import pytest
from numpy.testing import assert_array_equal

from pyweka_trees import DataError, DataWarning, read_table
from pyweka_trees.tables import load_problem, match_rows, read_for_model, training_data

pytestmark = pytest.mark.filterwarnings("ignore:.*without its % signs")


@pytest.fixture
def schema_of(saved):
    def learn(text, **options):
        X, y, _ = load_problem(saved(text, "old.csv"), **options)
        return training_data(X, y).schema

    return learn


@pytest.fixture
def percent_workbook(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["ef", "ill"])
    book.active.append([0.07, "no"])
    book.active["A2"].number_format = "0%"
    book.save(tmp_path / "new.xlsx")
    return tmp_path / "new.xlsx"


def test_missing_codes_hold_in_files_and_frames_but_not_in_other_columns(schema_of, saved):
    schema = schema_of("glucose,ill\n999,no\n90,yes\n", missing=["999", "lost"])
    table = read_for_model(saved("id,glucose\n999,999.0\n2,lost\n3,80\n"), schema)
    assert table["id"].tolist() == ["999", "2", "3"]
    for rows in [table, pd.DataFrame({"glucose": [999.0, np.nan, 80]})]:
        assert_array_equal(match_rows(rows, schema), [[np.nan, np.nan, 80]])


@pytest.mark.parametrize(("old", "types"), [("01/02/2024", {"d": "date-dmy"}), ("25/02/2024", None)])
def test_the_order_of_day_and_month_holds_unless_the_file_contradicts_it(schema_of, saved, old, types):
    schema = schema_of(f"d,ill\n{old},no\n", types=types)
    for new, meant in [
        ("03/04/2025", "2025-04-03"),
        ("03/04/25", "2025-04-03"),
        ("03/24/2025", "2025-03-24"),
    ]:
        assert read_for_model(saved(f"d\n{new}\n"), schema)["d"].tolist() == [pd.Timestamp(meant)]


def test_the_decimal_mark_holds_unless_the_file_contradicts_it(schema_of, saved):
    schema = schema_of("a;ill\n0,5;no\n")
    assert read_for_model(saved("a\till\n1.234\tno\n"), schema)["a"].tolist() == [1234]
    assert read_for_model(saved("a,ill\n1.234,no\n1.5,no\n"), schema)["a"].tolist() == [1.234, 1.5]
    with pytest.raises(DataError, match="--decimal"):
        read_for_model(saved("a,ill\n1.234,no\n"), schema)


def test_an_untested_column_may_be_absent_or_spoilt_and_still_shows_the_decimal_mark(schema_of, saved):
    schema = schema_of("a,b,ill\n1,2,no\n")
    for text, meant in [
        ("a,b\n1,<5\n", [1]),
        ("a\tb\n1.234\t0,5\n", [1234]),
        ("a\n1\n\n3\n", [1, np.nan, 3]),
    ]:
        assert_array_equal(read_for_model(saved(text), schema, needed=[0])["a"], meant)


def test_a_percentage_is_one_number_from_csv_and_excel(schema_of, percent_workbook):
    schema = schema_of("ef,ill\n7%,no\n")
    assert match_rows(read_for_model(percent_workbook, schema), schema, tell=pytest.fail).tolist() == [[7]]
    with pytest.warns(DataWarning, match="nothing above 1"):
        match_rows(pd.DataFrame({"ef": [0.07]}), schema)


def test_a_version_1_model_gets_the_percentages_that_it_always_got(schema_of, saved, percent_workbook):
    schema = replace(schema_of("ef,ill\n7,no\n"), reading=None)
    assert match_rows(read_for_model(saved("ef\n7%\n"), schema), schema).tolist() == [[7]]
    for table in [read_for_model(percent_workbook, schema), read_table(percent_workbook)]:
        with pytest.warns(DataWarning, match="version 1"):
            assert match_rows(table, schema).tolist() == [[0.07]]


def test_a_duration_needs_its_unit(schema_of, saved):
    schema = schema_of("stay,ill\n26:00:00,no\n")
    assert match_rows(read_for_model(saved("stay\n2:00\n"), schema), schema).tolist() == [[7200]]
    with pytest.raises(DataError, match="'2' in column 'stay' is not a duration with its unit"):
        read_for_model(saved("stay\n2\n"), schema)


def test_names_and_labels_match_in_either_unicode_form(schema_of, saved):
    schema = schema_of("côté,ill\nà gauche,no\nà droite,no\n")
    table = read_for_model(saved("co\u0302te\u0301\na\u0300\u00a0gauche\n"), schema)
    assert match_rows(table, schema, tell=pytest.fail).tolist() == [[1]]
