"""What stands around a table, and what its columns may be: headings, questions, times, orders, spellings."""

import re
import shlex
import unicodedata
from datetime import time

import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

from pyweka_trees import DataError, OptionError, read_table
from pyweka_trees.cli import main
from pyweka_trees.tables import load_problem, training_data

HEADER = "seen,crp,smoker,ill\n"
BODY = "".join(f"2025-03-{n + 1:02} 09:00,{n}.5,{'no' if n % 3 else 'yes'},{n % 2 + 1}\n" for n in range(12))
QUESTIONS = "When seen?,C-reactive protein,Do you smoke?,ill\n"
WORDS = "".join(f"{'ab'[n % 2]},{'xyz'[n % 3]}\n" for n in range(12))

AROUND = {
    "questions": (HEADER + QUESTIONS + BODY, "line 2"),
    "units": (HEADER + ",mg/L,,\n" + BODY, "line 2"),
    "questions and ids": (HEADER + QUESTIONS + "{a},{b},{c},{d}\n" + BODY, "lines 2 and 3"),
    "a title and units": ("Trial 7\n" + HEADER + "date,10^9/L,yes/no,1=no\n" + BODY, "line 3"),
    "a band": ("Visit,,Findings,Outcome\n" + HEADER + BODY, "line 2 as the header"),
    "a band of repeats": ("Visit,Visit,Findings,Findings\n" + HEADER + BODY, "line 2 as the header"),
    "a band with a name": ("seen,Findings,,Outcome\n" + HEADER.removeprefix("seen") + BODY, "header"),
    "titles in two columns": ("Trial 7,,,\n,,Ward B,\n" + HEADER + BODY, ""),
    "footnotes": (HEADER + BODY + ",,,\nSource: ward book,,,\n* estimated,,,\n", "2 footnotes"),
}


@pytest.mark.parametrize("way", AROUND)
def test_rows_around_the_table_are_skipped_with_a_note(saved, noted, way):
    text, message = AROUND[way]
    table, notes = noted(saved(text))
    assert_frame_equal(table, read_table(saved(HEADER + BODY)))
    assert message in notes


def test_titles_that_start_in_different_columns_above_two_columns(read):
    assert read("Trial 7,\n,Ward B\nage,ill\n50,no\n") == {"age": [50], "ill": ["no"]}


def test_questions_above_columns_of_text(saved, noted):
    table, notes = noted(saved("Q1,Q2\nWhich arm?,Which ward?\n" + WORDS))
    assert (len(table), "line 2" in notes) == (12, True)
    assert len(noted(saved("Q1,Q2\nWhich arm?,Which ward?\n" + WORDS), skip_rows=[])[0]) == 13


def test_a_question_above_the_only_column_of_labels(saved, noted):
    rows = "".join(f"R{n}x,{'ab'[n % 2]}\n" for n in range(8))
    assert len(noted(saved("who,Q1\nResponse,Which arm?\n" + rows))[0]) == 8


@pytest.mark.parametrize("first", ["c,x", "c,", "a,w"])
@pytest.mark.filterwarnings("error")
def test_a_first_row_with_one_rare_label_is_kept(read, first):
    assert len(read(f"Q1,Q2\n{first}\n{WORDS}")["Q1"]) == 13


def test_rows_are_named_by_their_lines(read):
    text = 'made by,"someone\nelse"\nage,ill\nyears,1\n50,no\n60,yes\n55,all\n'
    assert read(text, header_row=3, skip_rows=[4, 7]) == {"age": [50, 60], "ill": ["no", "yes"]}
    with pytest.raises(DataError, match="no line 30"):
        read(text, header_row=30)
    for options in [{"header_row": 0}, {"skip_rows": 2}, {"header_row": 1, "header": False}]:
        with pytest.raises(OptionError):
            read(text, **options)


@pytest.mark.parametrize(
    "text",
    [
        "3,7,9\n1,2,3\n4,5,6\n",
        "a,,c\n1,2,3\n",
        "a,b\nx,y\na,b\nu,v\na,b\n",
        "a,b\n1,x\n2\n3,y\n",
        "ward,7\nb,c,d\nx,y,z\nz,y,x\n",
        "my dose,b\n1.5,x\n2.5,y\n<5,x\n3,y\n",
        "a,b\n1.5,x\n2.5,y\n--,x\n3,y\n",
        "d,b\n01/02/2024,x\n",
        "crp,grade\nmg/L,1\n1.5,2\n2.5,1\n3.5,2\n",
        "d,b\n2024-01-02,x\n2024-01-03,x\nnot known,y\n",
    ],
)
def test_every_remedy_that_a_refusal_spells_out_works(saved, capsys, text):
    path = str(saved(text))
    with pytest.raises(DataError) as refusal:
        read_table(path)
    remedies = re.findall(r"\((--no-header|--[a-z-]+[ =][^)]+)\)", str(refusal.value))
    assert remedies
    for remedy in remedies:
        with pytest.raises(SystemExit) as ended:
            main(["convert", path, f"{path}.arff", *shlex.split(remedy)])
        assert ended.value.code == 0, (remedy, capsys.readouterr().err)


def test_columns_of_one_name_are_numbered_and_the_name_is_refused(saved, noted):
    path = saved("Done?,age,Done?,ill\nyes,30,no,a\nno,40,no,b\n")
    table, notes = noted(path)
    assert (list(table), "'Done?.2'" in notes) == (["Done?.1", "age", "Done?.2", "ill"], True)
    assert load_problem(path, target="Done?.1").y.tolist() == ["yes", "no"]
    with pytest.raises(DataError, match=r"Several columns are named 'Done\?'"):
        load_problem(path, target="Done?")


def test_many_dotted_dates_have_their_days_first(read):
    text = "Tag;kg\n" + "".join(f"{day:02}.02.2023;60,5\n" for day in range(1, 13))
    assert read(text)["Tag"] == pd.date_range("2023-02-01", periods=12).tolist()


@pytest.mark.parametrize(
    ("cells", "kind", "values"),
    [
        (["9:05", "15:25:30", "NA"], "time", [time(9, 5), time(15, 25, 30), None]),
        (["12:10 AM", "12:10 pm", "1:05 p.m."], "time", [time(0, 10), time(12, 10), time(13, 5)]),
        (["2:30", "26:00:01"], "duration", [pd.Timedelta("2.5h"), pd.Timedelta("26h1s")]),
        (["1 day, 2:00:00", "-1 days +23:00:00"], "duration", [pd.Timedelta("26h"), pd.Timedelta("-1h")]),
        (["1:10", "1:20", "1:40"], "nominal", ["1:10", "1:20", "1:40"]),
        (["1:40", "1:160", "negative"], "nominal", ["1:40", "1:160", "negative"]),
    ],
)
def test_times_durations_and_titres(saved, read, cells, kind, values):
    text = "t;n\n" + "".join(f"{cell};1\n" for cell in cells)
    assert read(text)["t"] == values
    assert training_data(read_table(saved(text))[["t"]], cells).schema.columns[0].kind == kind


@pytest.mark.parametrize(
    "labels",
    [
        ["2", "9", "10"],
        ["None", "Mild", "Severe"],
        ["-1", "0", "1.5"],
        ["T1", "T2a", "T2b", "T10"],
        ["<=20", "20-50", ">50"],
        ["I", "IIa", "III", "IV"],
        ["G-1", "G-2", "G-10"],
        ["\u22122", "\u22121", "0", "1"],
        ["1e-05", ".5", "1.125", "2"],
        ["No.2", "No.10"],
    ],
)
def test_grades_show_their_own_order(saved, noted, labels):
    table, _ = noted(saved("g,n\n" + "".join(f"{it},1\n" for it in labels[::-1])), types={"g": "ordered"})
    column = training_data(table[["g"]], labels).schema.columns[0]
    assert (list(column.labels), column.ordered) == (labels, True)


def test_grades_whose_order_hangs_on_a_thousands_mark_must_be_listed(saved):
    with pytest.raises(DataError, match=r'do not show their order.*ordered:500-999,"1,000-1,999"'):
        read_table(saved("g;n\n500-999;1\n1,000-1,999;2\n"), types={"g": "ordered"})


def test_words_are_ordered_as_the_user_or_an_arff_header_lists_them(saved):
    path = saved("pain,n\nnagging,1\nnone,2\ntwinge,3\n")
    with pytest.raises(DataError, match=r"do not show their order.*pain=ordered:nagging,none,twinge"):
        read_table(path, types={"pain": "ordered"})
    with pytest.raises(DataError, match="line 2, 'nagging'"):
        read_table(path, types={"pain": ["none", "twinge"]})
    with pytest.raises(SystemExit, match="0"):
        main(["convert", str(path), f"{path}.arff", "--type", "pain=ordered:none, twinge, nagging, >=worst"])
    pain = read_table(f"{path}.arff", types={"pain": "ordered"})["pain"]
    assert pain.dtype == pd.CategoricalDtype(["none", "twinge", "nagging", ">=worst"], ordered=True)


def test_labels_in_two_unicode_forms_are_one(saved, noted):
    cells = ["Zoë B", unicodedata.normalize("NFD", "Zoë B"), "Zoë\u00a0B"]
    table, notes = noted(saved("a,n\n" + "".join(f"{cell},1\n" for cell in cells)))
    assert (table["a"].cat.categories.tolist(), "one label" in notes) == (["Zoë B"], True)


@pytest.mark.parametrize("twin", ["NO", "ｎｏ", "no."])
def test_labels_that_nearly_agree_get_a_note(saved, noted, twin):
    table, notes = noted(saved(f"a,n\nno,1\n{twin},2\n"))
    assert (table["a"].nunique(), "differ only in" in notes) == (2, True)


@pytest.mark.parametrize(
    ("moment", "spellings"),
    [
        (
            "2023-03-14",
            "14. 3. 2023|2023. 03. 14.|2023年3月14日|Tuesday, March 14, 2023|14. März 2023|14 mars 2023"
            "|14 de marzo de 2023",
        ),
        (
            "2023-03-14 20:05",
            "14MAR2023:20:05:00|03/14/2023 8:05PM|14/03/2023  20:05|14/03/2023 20.05|2023-03-14 20:05:00 UTC",
        ),
    ],
)
def test_dates_of_other_countries_and_programs(read, moment, spellings):
    for spelling in spellings.split("|"):
        assert read(f"seen;ill\n{spelling};a\n;b\n")["seen"] == [pd.Timestamp(moment), None], spelling


def test_times_and_error_values_of_other_countries(read, saved, noted):
    assert read("at,ill\n08h05,a\n20:05 Uhr,b\n")["at"] == [time(8, 5), time(20, 5)]
    table, notes = noted(saved("arm,ill\nx,a\n#¡DIV/0!,b\n#¿NOMBRE?,a\nx,b\n"))
    assert (table["arm"].isna().sum(), "2 error values" in notes) == (2, True)


def test_a_last_row_of_means_and_a_column_with_units_get_remedies_that_work(saved):
    path = saved("age,ill\n" + "".join(f"{40 + n},{'ab'[n % 2]}\n" for n in range(20)) + "Mean,0.5\n")
    with pytest.raises(DataError, match="--skip-rows 22"):
        read_table(path)
    assert len(read_table(path, skip_rows=[22])) == 20
    with pytest.raises(DataError, match="Remove their units"):
        read_table(saved("weight,ill\n" + "".join(f"{50 + n} kg,{'ab'[n % 2]}\n" for n in range(20))))
