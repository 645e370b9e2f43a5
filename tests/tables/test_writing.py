import warnings

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pandas.testing import assert_frame_equal

import arff
from pyweka_trees import DataError, DataWarning, OptionError, read_table, write_arff, write_csv
from pyweka_trees.tables import csv_text, write_table
from pyweka_trees.tables.frames import build_frame

texts = st.one_of(
    st.text("'\"\\,;{}%? \t\r\n=+-@a1.é小\u00a0", max_size=5),
    st.sampled_from(["NA", "?", "", "TRUE", "01", "1e5", "Total", "2024-01-02", "sep=;", "#"]),
    st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0"), max_size=4),
)
times = st.datetimes(pd.Timestamp("1950-01-01").to_pydatetime(), pd.Timestamp("2200-01-01").to_pydatetime())


@st.composite
def tables(draw):
    count = draw(st.integers(0, 5))

    def cells(values):
        return draw(st.lists(st.none() | values, min_size=count, max_size=count))

    columns, kinds = {}, {}
    for name in draw(st.lists(texts.filter(bool), min_size=1, max_size=4, unique=True)):
        kinds[name] = draw(st.sampled_from(["numeric", "nominal", "string", "date"]))
        if kinds[name] == "numeric":
            columns[name] = np.array(cells(st.floats()), float)
        elif kinds[name] == "nominal":
            labels = draw(st.lists(texts, min_size=1, max_size=4, unique=True))
            codes = [-1 if code is None else code for code in cells(st.integers(0, len(labels) - 1))]
            columns[name] = pd.Categorical.from_codes(codes, labels)
        elif kinds[name] == "string":
            columns[name] = pd.array(cells(texts), "string")
        else:
            unit = draw(st.sampled_from(["D", "s", "ms"]))
            columns[name] = np.array(cells(times), f"datetime64[{unit}]").astype("datetime64[us]")
    weights = st.lists(st.floats(0, 1e9), min_size=count, max_size=count).map(np.array)
    return build_frame(columns, draw(st.none() | weights) if count else None), kinds


@settings(max_examples=150)
@given(tables())
@pytest.mark.filterwarnings("ignore::pyweka_trees.errors.DataWarning")
def test_arff_comes_back_unchanged_here_and_in_weka(tmp_path_factory, assert_weka_reads, drawn):
    table, path = drawn[0], tmp_path_factory.getbasetemp() / "round.arff"
    write_arff(table, path)
    assert_frame_equal(read_table(path), table, check_exact=True)
    assert_weka_reads(path, table)


@settings(max_examples=150)
@given(tables(), st.sampled_from(["csv", "tsv.gz"]))
def test_csv_comes_back_unchanged_given_the_types(tmp_path_factory, drawn, suffix):
    (table, kinds), path = drawn, tmp_path_factory.getbasetemp() / f"round.{suffix}"
    write_table(table, path)
    assert_frame_equal(read_table(path, types=kinds).astype(object), table.astype(object), check_exact=True)


def test_a_word_above_numbers_is_a_value_in_a_column_declared_as_text(tmp_path):
    (tmp_path / "codes.csv").write_text("code\nV10\n01\n02\n")
    assert read_table(tmp_path / "codes.csv", types={"code": "string"}).code.tolist() == ["V10", "01", "02"]


@pytest.mark.parametrize("name", ["t.arff", "t.csv"])
def test_every_bit_of_a_number_survives_in_a_large_file(tmp_path, name):
    numbers = np.random.default_rng(1).integers(0, 2**64, (30_000, 2), np.uint64).view(np.float64)
    write_table(numbers, tmp_path / name)
    np.testing.assert_array_equal(read_table(tmp_path / name), numbers)


@pytest.mark.filterwarnings("error")
def test_the_portable_dialect(tmp_path):
    table = pd.DataFrame(
        {
            "body mass": [0.1 + 0.2, -np.inf, np.nan],
            "who": ["D'Arcy", "a b", None],
            "ok": [True, False, True],
            "at": pd.to_datetime(["2021-09-01 06:30", None, "2021-09-02 00:00"]),
        }
    )
    write_arff(table, tmp_path / "farm.arff")
    assert (tmp_path / "farm.arff").read_text().splitlines() == [
        "@relation farm",
        "",
        "@attribute 'body mass' numeric",
        "@attribute who {\"D'Arcy\",'a b'}",
        "@attribute ok {FALSE,TRUE}",
        '@attribute at date "yyyy-MM-dd HH:mm:ss"',
        "",
        "@data",
        "0.30000000000000004,\"D'Arcy\",TRUE,'2021-09-01 06:30:00'",
        "-Infinity,'a b',FALSE,?",
        "?,?,TRUE,'2021-09-02 00:00:00'",
    ]


def test_liac_arff_reads_what_is_written_and_its_dict_is_written_back(tmp_path):
    table = pd.DataFrame(
        {
            "body mass": [1e-300, np.inf, np.nan],
            "it's": pd.Categorical(["D'Arcy", "50%, {a}", None], ["50%, {a}", "D'Arcy", "Måløy"]),
            "note": pd.array(['say "hi"', None, "a\\b\n"], "string"),
        }
    )
    with warnings.catch_warnings(action="ignore"):
        write_arff(table, tmp_path / "a.arff")
        write_arff(arff.loads((tmp_path / "a.arff").read_text("utf-8")), tmp_path / "b.arff")
    assert_frame_equal(read_table(tmp_path / "b.arff"), table, check_exact=True)


@pytest.mark.parametrize(
    ("table", "message"),
    [
        *((pd.DataFrame({"a": [text]}), "foreign.*'a'") for text in ["?", "a\\b", "a\nb", "'\""]),
        (pd.DataFrame({"a": [1]}, pd.Index([2.0], name="arff_weight")), "foreign.*weights"),
    ],
)
def test_what_foreign_cannot_read_is_reported(tmp_path, table, message):
    with pytest.warns(DataWarning, match=message):
        write_arff(table, tmp_path / "t.arff")


def test_formulas_stay_text_and_signs_and_numbers_are_untouched():
    labels = ["=1+1", "@SUM(A1)", "-a", "+a", " =x", "+", "-", "++", "-5"]
    written = ["'=1+1", "'@SUM(A1)", "'-a", "'+a", "' =x", "+", "-", "++", "-5"]
    assert csv_text(pd.DataFrame({"=h": labels, "n": -1.5})).splitlines() == [
        "'=h,n",
        *(f"{text},-1.5" for text in written),
    ]


def test_a_failed_write_leaves_the_old_file(tmp_path):
    path = tmp_path / "t.csv"
    path.write_text("old")
    with pytest.raises(DataError, match="zero character"):
        write_csv(pd.DataFrame({"a": ["x\0"]}), path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_an_unknown_suffix_is_refused(tmp_path):
    with pytest.raises(OptionError, match="must end in"):
        write_table(pd.DataFrame({"a": [1]}), tmp_path / "t.sav")
