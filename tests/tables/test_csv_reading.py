import gzip
import os
import subprocess
import sys

import pandas as pd
import pytest

from pyweka_trees import DataError, DataWarning, OptionError, read_table

pytestmark = pytest.mark.filterwarnings("error")

TEXT = "site,dose,cured\nZürich,1.5,yes\nOslo,,no\nSt Ives,1250,no\n"
CLEAN = {"site": ["Zürich", "Oslo", "St Ives"], "dose": [1.5, None, 1250], "cured": ["yes", "no", "no"]}
SEMICOLONS = TEXT.replace(",", ";").replace(".", ",")

SAVED_OTHER_WAYS = {
    "bom and crlf": "\ufeff" + TEXT.replace("\n", "\r\n"),
    "cr": TEXT.replace("\n", "\r"),
    "no last line end": TEXT.rstrip(),
    "tabs": TEXT.replace(",", "\t"),
    "bars": TEXT.replace(",", "|"),
    "semicolons": SEMICOLONS,
    "excel's hint": "sep=;\n" + SEMICOLONS,
    "spaces": TEXT.replace(",", " , "),
    "spaces round quotes": TEXT.replace("Oslo", ' "Oslo" '),
    "title": "Trial 7,,\n,,\n" + TEXT,
    "bare titles": "Trial 7\nWard B\n\n" + TEXT,
    "blank rows": "\n" + TEXT.replace("yes\n", "yes\n,,\n\n") + ",,\n",
    "padding": "".join(f",{line},,\n" for line in TEXT.splitlines()),
    "rows end in a comma": TEXT.replace("yes\n", "yes,\n").replace("no\n", "no,\n"),
    "header ends in a comma": TEXT.replace("cured", "cured,"),
    "thousands": TEXT.replace("1250", '"1,250.0"'),
    "european thousands": SEMICOLONS.replace("1250", "1.250"),
    "spaced thousands": SEMICOLONS.replace("1250", "1\u00a0250"),
    "n/a": TEXT.replace(",,", ",n/a,"),
    "all quoted": '"site","dose","cured"\n"Zürich","1.5","yes"\n"Oslo","NA","no"\n"St Ives","1250","no"\n',
    "write.csv": '"","site","dose","cured"\n'
    '"1","Zürich",1.5,"yes"\n"2","Oslo",NA,"no"\n"7","St Ives",1250,"no"\n',
    "write.table": '"site","dose","cured"\n'
    '"1","Zürich",1.5,"yes"\n"2","Oslo",NA,"no"\n"3","St Ives",1250,"no"\n',
}


@pytest.mark.parametrize("way", SAVED_OTHER_WAYS)
def test_a_file_saved_another_way_reads_as_the_clean_one(read, way):
    assert read(SAVED_OTHER_WAYS[way]) == CLEAN


@pytest.mark.parametrize(
    ("text", "message"),
    [("Exported,today\n\n" + TEXT, "line 1.*title"), (TEXT + "Total,1251.5,\n", "line 5.*totals")],
)
def test_skipping_a_row_of_several_cells_is_reported(read, text, message):
    with pytest.warns(DataWarning, match=message):
        assert read(text) == CLEAN


def test_a_last_row_that_only_says_total_is_kept(read):
    assert read("repair,age,cured\nPartial,50,no\nNone,60,no\nTotal,70,\n")["age"] == [50, 60, 70]


def test_gzip(read):
    assert read(gzip.compress(TEXT.encode()), "t.csv.gz") == CLEAN
    with pytest.raises(DataError, match="not a whole gzip"):
        read(gzip.compress(TEXT.encode())[:-9], "t.csv.gz")


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
def test_another_encoding_is_named_and_not_guessed(read, encoding):
    with pytest.raises(DataError, match="--encoding"):
        read(TEXT.encode(encoding))
    assert read(TEXT.encode(encoding), encoding=encoding) == CLEAN


def test_an_ascii_locale_changes_nothing(saved, tmp_path):
    script = "import sys, pyweka_trees as p; p.write_arff(p.read_table(sys.argv[1]), sys.argv[2])"
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    subprocess.run(
        [sys.executable, "-c", script, saved(TEXT), tmp_path / "t.arff"], env=os.environ | locale, check=True
    )
    assert read_table(tmp_path / "t.arff")["site"].tolist() == CLEAN["site"]


def test_quotes_keep_text_whole(read):
    text = 'item,n\n"a, ""b""\r\nc",1\n12" rule,2\n\'90s,3\n" x ",4\n'
    assert read(text)["item"] == ['a, "b"\r\nc', '12" rule', "'90s", " x "]


def test_which_labels_are_missing(read):
    text = 'a,n\nNone,1\nNA,2\n"NA",3\n?,4\n,5\n"",6\nn/a,7\nskip,-9.0\n'
    assert read(text, missing=["skip", "-9"]) == {
        "a": ["None", None, "NA", None, None, None, "n/a", None],
        "n": [1, 2, 3, 4, 5, 6, 7, None],
    }


def test_text_gets_sorted_categories_and_codes_keep_their_digits(saved):
    table = read_table(saved("a,zip,card\nz,01,12345678901234567891\nb,10,12345678901234567892\n"))
    assert table["a"].cat.categories.tolist() == ["b", "z"]
    assert table["zip"].tolist() == ["01", "10"]
    assert table["card"].nunique() == 2


def test_types_overrule_the_cells(saved):
    table = read_table(
        saved("a,b,c\n1,01,x\n2,02,y\n"), types={"a": "nominal", "b": "numeric", "c": "string"}
    )
    assert table.dtypes.astype(str).tolist() == ["category", "float64", "string"]


def test_a_header_alone_is_an_empty_table(read):
    assert read("a,b\n") == {"a": [], "b": []}


def test_one_column(read):
    assert read('a\n1\n""\n2\n') == {"a": [1, None, 2]}
    with pytest.raises(DataError, match="line 4"):
        read("a\n1\n2\n2,5\n")


@pytest.mark.parametrize(
    "text", ["5.1,3,a\n4.9,3,b\n4,2,b\n", "1,2,yes\n4,3,no\n4,2,yes\n", "x,u\ny,v\nx,v\ny,u\n"]
)
def test_a_row_of_values_is_not_taken_for_a_header(read, text):
    with pytest.raises(DataError, match=r"line 1.*--no-header"):
        read(text)
    assert len(read(text, header=False)["column1"]) == text.count("\n")


@pytest.mark.parametrize("names", ["0,1,2", "2019,2020,class", '"7","3",class'])
def test_numbers_can_be_names(read, names):
    assert list(read(f"{names}\n5,6,1\n7,8,0\n")) == names.replace('"', "").split(",")


def test_spaces_as_the_separator(read):
    assert read(' a  b\n1 "x y"\n', separator=" ") == {"a": [1], "b": ["x y"]}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('a,b\n"x\ny",1\nz,1,5\n', "line 4, the number of values is 3"),
        ("a,b,c\n1,2,3\n\n1,2\n", "line 4, the number of values is 2"),
        ('a,b\n1,x\n2,"y\n3,z\n', "line 3, .*quote"),
        ("a,,c\n1,2,3\n", "line 1, the header has no name for column 2"),
        ("a,b\nx,y\na,b\nu,v\n", "line 3, the header is repeated"),
        (
            "a,b\n1.5,x\n2.5,y\n<5,x\n3,y\n",
            "line 4, '<5' in column 'a' is not a number.*--missing.*--type a=nominal",
        ),
        ("a,b\n" + "".join(f"{n} mg,x\n" for n in range(30)), "line 2, '0 mg' in column 'a'"),
        ("a;b\n1,5;x\n2.5;y\n3,5;y\n", "line 3, '2.5' in column 'a'"),
        ("a;b\n7;x\n1.234;y\n", "line 3, '1.234' in column 'a' could be .*--decimal"),
        ('a,b\n"1,234",x\n', "line 2, '1,234' in column 'a' could be .*--decimal"),
        ("d,b\n01/02/2024,x\n", "line 2, '01/02/2024' in column 'd' could be two .*date-dmy"),
        ("d,b\n25/02/24,x\n", "year of two digits"),
        ("d,b\n2024-01-02,x\n2024-01-03,x\nsoon,y\n", "line 4, 'soon' in column 'd' is not a date"),
        ("d,b\n25/02/2024,x\n02/26/2024,x\n", "is not a date"),
        ("\n,,\n", "empty"),
    ],
)
def test_a_broken_or_ambiguous_file_names_the_place_and_cause(read, text, message):
    with pytest.raises(DataError, match=message):
        read(text)


def test_the_decimal_mark_comes_from_the_option_or_the_other_columns(read):
    assert read("a;b\n1.234;x\n", decimal=",")["a"] == [1234]
    assert read("a;b\n1.234;x\n", decimal=".")["a"] == [1.234]
    assert read("a;b\n1.234;0,5\n")["a"] == [1234]
    assert read("a;b\n1,234;0,5\n")["a"] == [1.234]
    assert read("a,b\n1.234,x\n")["a"] == [1.234]


@pytest.mark.parametrize(
    ("cells", "values", "message"),
    [
        (["12.5%", "7 %"], [12.5, 7], "without its % signs"),
        (["2", "3", "4", "more"], ["2", "3", "4", "more"], "'more' among its numbers"),
        (["Yes", "yes"], ["Yes", "yes"], "differ only in case"),
    ],
)
def test_a_doubtful_column_is_reported(read, cells, values, message):
    with pytest.warns(DataWarning, match=message):
        assert read("a,b\n" + "".join(f"{cell},x\n" for cell in cells))["a"] == values


@pytest.mark.parametrize(
    ("cell", "kind", "time"),
    [
        ("2024-02-03T04:05:06+01:00", None, "2024-02-03 03:05:06"),
        ("2024/2/3", None, "2024-02-03"),
        ("03.02.2024 14:05", None, "2024-02-03 14:05"),
        ("25/02/2024", None, "2024-02-25"),
        ("2/25/2024 1:05 PM", None, "2024-02-25 13:05"),
        ("3-Feb-2024", None, "2024-02-03"),
        ("03/02/2024", "date-dmy", "2024-02-03"),
        ("03/02/85", "date-mdy", "1985-03-02"),
    ],
)
def test_dates(read, cell, kind, time):
    assert read(f"d,b\n{cell},x\n,y\n", types=kind and {"d": kind})["d"] == [pd.Timestamp(time), None]


@pytest.mark.parametrize(
    "options", [{"decimal": ";"}, {"separator": ",,"}, {"encoding": "x"}, {"types": {"dose": "int"}}]
)
def test_impossible_options(read, options):
    with pytest.raises(OptionError):
        read(TEXT, **options)


def test_wrong_names_of_files_and_columns(read, tmp_path):
    with pytest.raises(DataError, match="Did you mean 'dose'"):
        read(TEXT, types={"Dos": "nominal"})
    with pytest.raises(DataError, match=r"absent\.csv: Cannot read"):
        read_table(tmp_path / "absent.csv")
    with pytest.raises(DataError, match="Save the table as"):
        read(TEXT, "t.rds")


@pytest.mark.parametrize("cell", ["1E-05", "Inf"])
def test_a_number_without_a_point_does_not_show_the_decimal_mark(read, cell):
    with pytest.raises(DataError, match="fraction or thousands"):
        read(f"dose;p\n1,234;{cell}\n2,500;3\n")
    assert read(f"dose;p\n1,234;{cell}\n2,5;3\n") == {"dose": [1.234, 2.5], "p": [float(cell), 3]}


def test_two_digit_years_turn_at_69_beside_a_named_month_too(read):
    born = read("born;n\n05-Jan-70;1\nJan 5, 69;2\n5 Jan 68 10:30;3\n", types={"born": "date-dmy"})["born"]
    assert born == list(map(pd.Timestamp, ["1970-01-05", "1969-01-05", "2068-01-05 10:30"]))
