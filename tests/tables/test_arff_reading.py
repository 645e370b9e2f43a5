import gzip
import random

import numpy as np
import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

from pyweka_trees import DataError, read_table
from pyweka_trees.tables import row_weights
from pyweka_trees.tables.arff import reader
from pyweka_trees.tables.arff.header import parse_header
from pyweka_trees.tables.arff.regular import parse_regular

HEADER = "@relation r\n@attribute dose numeric\n@attribute arm {new,old,'no drug'}\n@data\n"
CLEAN = {"dose": [1.5, None, 3.0], "arm": ["old", "no drug", None]}

EVERYTHING = r"""% a comment with an apostrophe's and a { brace
@RELATION 'all of it'
@attribute dose real [0, 10] % mg
@attribute "rank (1-3)" integer [1,3]
@ATTRIBUTE arm{ new , old 'it\'s', "a, b",'50%','?','','back\\', 'tab\there' }
@attribute note string
@attribute seen date
@attribute due date 'dd MMM yyyy h:mm a'
@data
1,1.5,new,plain,2020-02-29T08:15:00,'03 Apr 2020 1:05 PM'
.5 2 'it\'s' "say \"hi\"\n" ? ? % trailing 'comment

-1E-3,'3',"a, b",'{not sparse}',?,?,{2.5}
?,?,'50%','\101\7',?,?,
Infinity,NaN,'?','?',?,? {0}
5.,+1,'','',?,?
1,1,'back\\','"',?,?
1,1,'tab\there',größe,?,?
{0 4, 3 x, 4 ?, 5 ?}
{1 ?,2 "a, b",3 '}',4 ?,5 ?}, {3}
"""


def test_every_part_of_the_format_reads_as_in_weka(saved, assert_weka_reads):
    path = saved(EVERYTHING, "all.arff")
    table = read_table(path)
    assert row_weights(table).tolist() == [1, 1, 2.5, 1, 0, 1, 1, 1, 1, 3]
    assert_weka_reads(path, table)


@pytest.mark.parametrize(
    "text",
    [
        HEADER + "1.5,old\n?,'no drug'\n3,?",
        HEADER + '1.5\told\n?\t"no drug"\n3\t?\n\n\n',
        HEADER + "1.5, old,\n% tea\n ? , 'no drug',\n3, ?,\n",
        HEADER + "{0 1.5,1 old}\n?,'no drug'\n{0 3,1 ?}\n",
        "\ufeff" + (HEADER + "1.5,old\n?,'no drug'\n3,?\n").replace("\n", "\r\n"),
        (HEADER + "1.5,old\n?,'no drug'\n3,?\n").replace("\n", "\r"),
    ],
)
def test_other_layouts_give_the_same_rows(read, text):
    assert read(text, "t.arff") == CLEAN


def test_gzip_and_names_in_any_case(read):
    assert read(gzip.compress((HEADER + "1.5,old\n?,'no drug'\n3,?\n").encode()), "T.ARFF.GZ") == CLEAN


def test_a_header_alone_is_an_empty_table_with_its_labels(saved):
    table = read_table(saved(HEADER, "t.arff"))
    assert table.shape == (0, 2)
    assert table["arm"].cat.categories.tolist() == ["new", "old", "no drug"]


def test_a_sparse_row_omits_zeros_and_first_labels(read):
    assert read(HEADER + "{}\n{1 old}\n", "t.arff") == {"dose": [0, 0], "arm": ["new", "old"]}


def test_weights_follow_their_rows(saved):
    table = read_table(saved(HEADER + "1,new,{2}\n2,old\n3,new,{0.5}\n", "t.arff"))
    assert row_weights(table[table["arm"] == "new"].iloc[::-1, :1]).tolist() == [0.5, 2]


def test_what_r_foreign_writes_and_weka_refuses(read):
    text = (
        "@relation r\n@attribute fat% numeric\n@attribute ok numeric\n"
        '@attribute at date "yyyy-MM-dd HH:mm:ss"\n'
        "@data\nInf,TRUE,'2021-03-04'\n-Inf,?,?\n1,FALSE,'2021-03-05'\n"
    )
    assert read(text, "t.arff") == {
        "fat%": [np.inf, -np.inf, 1],
        "ok": ["TRUE", None, "FALSE"],
        "at": [pd.Timestamp("2021-03-04"), None, pd.Timestamp("2021-03-05")],
    }


def test_types_and_missing_overrule_the_header(read):
    text = HEADER + "2,new\n-99,old\n4,new\n"
    assert read(text, "t.arff", types={"dose": "nominal"}, missing="-99")["dose"] == ["2", None, "4"]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("1,5,new", "number of values is 3"),
        ("1", "number of values is 1"),
        (",new", "written as \\?"),
        ("1,New", "'New' in column 'arm' is not among"),
        ("low,new", "'low' in column 'dose' is not a number"),
        ("TRUE,new", "'TRUE' in column 'dose' is not a number"),
        ("'?',new", "'\\?' in column 'dose' is not a number"),
        ("1,'new", "quote is not closed"),
        ("1,n'e'w", "quote stands inside"),
        ("1,new,{-1}", "weight '-1'"),
        ("1,new,{1}{2}", "braces"),
        ("1,{2},new", "braces"),
        ("{0 1", "braces"),
        ("{0 1} 5", "braces"),
        ("{0}", "pairs"),
        ("{2 1}", "at most 1"),
        ("{1 new,0 1}", "must rise"),
        ("'\"'," * 20, "more values"),
    ],
)
def test_a_broken_row_names_its_line_and_cause(read, row, message):
    with pytest.raises(DataError, match=f"t.arff: On line 8, .*{message}"):
        read(HEADER + f"1,new\n\n% note\n{row}\n2,old\n", "t.arff")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("@attribute a string", "two attributes are named 'a'"),
        ("@attribute bag relational", "relational"),
        ("@attribute blood type {x}", "needs quotes"),
        ("@attribute b {x,y", "do not end"),
        ("@attribute b {x,x}", "'x' twice"),
        ("@attribute b {it's}", "not closed"),
        ("@attribute 'b numeric", "not closed"),
        ("@attribute b date 'ww'", "letter 'w'"),
        ("1,2", "expected @attribute or @data"),
    ],
)
def test_a_broken_header_names_its_line_and_cause(read, line, message):
    with pytest.raises(DataError, match=f"On line 3, .*{message}"):
        read(f"@relation r\n@attribute a numeric\n{line}\n@data\n", "t.arff")


@pytest.mark.parametrize("value", ["2021-02-30", "04/03/2021", "now"])
def test_a_wrong_date_is_refused(read, value):
    with pytest.raises(DataError, match=f"line 4, '{value}' in column 'd' is not a date"):
        read(f"@relation r\n@attribute d date yyyy-MM-dd\n@data\n{value}\n", "t.arff")


def test_results_and_line_numbers_do_not_depend_on_blocks(monkeypatch):
    whole = reader.parse_arff(EVERYTHING)
    monkeypatch.setattr(reader, "BLOCK_CHARACTERS", 10)
    assert_frame_equal(reader.parse_arff(EVERYTHING), whole)
    with pytest.raises(DataError, match="line 35, 'x'"):
        reader.parse_arff(HEADER + "1,new\n" * 30 + "1,x\n")


def damaged(text, rng):
    characters = list(text)
    for _ in range(rng.randint(1, 3)):
        place = rng.randrange(len(characters))
        characters[place : place + rng.randint(0, 2)] = rng.choice(
            ["", *"'\"{},%\\?\n \t-.e09é@", "TRUE", "{1}"]
        )
    return "".join(characters)


@pytest.mark.parametrize("weight", ["", ",{2}"])
def test_the_fast_path_agrees_with_the_general_reader_or_gives_up(weight):
    rng, attributes, agreed = random.Random(1), parse_header(HEADER).attributes, 0
    rows = "".join(f"{row}{weight}\n" for row in ["1.5,old", "?,'no drug'", '3, "new"', "1e-300,?"])
    for _ in range(600):
        text = damaged(rows, rng)
        fast = parse_regular(text.encode(), attributes)
        if fast is not None:
            assert_frame_equal(fast, reader.parse_arff(HEADER + text), check_exact=True)
            agreed += 1
    assert agreed > 10


def test_damage_gives_a_table_or_a_data_error():
    rng, refused = random.Random(2), 0
    for _ in range(400):
        try:
            reader.parse_arff(damaged(EVERYTHING, rng))
        except DataError:
            refused += 1
    assert 0 < refused < 400


def test_a_missing_code_is_a_number_however_it_is_spelled(read):
    text = HEADER + "0,new\n0.0,old\n{1 old}\n2,new\n"
    assert read(text, "table.arff", missing="0")["dose"] == [None, None, None, 2]
