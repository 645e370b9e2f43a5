import re
import shutil
import subprocess
import zipfile
from datetime import datetime, time, timedelta

import numpy as np
import openpyxl
import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

from pyweka_trees import DataError, DataWarning, read_table
from pyweka_trees.tables import load_problem, write_table

ROWS = [
    ["dose", "code", "seen", "cured"],
    [1 / 3, "01", datetime(2024, 2, 3, 4, 5), True],
    [None, "02", None, False],
]


@pytest.fixture
def workbook(tmp_path):
    def save(merged=(), formats=(), cells=(), **sheets):
        book = openpyxl.Workbook()
        for title, rows in sheets.items():
            sheet = book.create_sheet(title)
            for row in rows:
                sheet.append(row)
        for area in merged:
            sheet.merge_cells(area)
        for area, number_format in dict(formats).items():
            for (cell,) in sheet[area]:
                cell.number_format = number_format
        for address, value in dict(cells).items():
            sheet[address] = value
        book.save(tmp_path / "book.xlsx")
        return tmp_path / "book.xlsx"

    return save


@pytest.mark.filterwarnings("error")
def test_cells_keep_their_types_below_a_title_and_behind_a_cover(workbook, read):
    path = workbook(cover=[["Trial 7"]], data=[["Ward B"], [], *ROWS])
    assert read(path.read_bytes(), "t.xlsx") == {
        "dose": [1 / 3, None],
        "code": ["01", "02"],
        "seen": [datetime(2024, 2, 3, 4, 5), None],
        "cured": ["TRUE", "FALSE"],
    }


def test_choosing_a_sheet(workbook):
    path = workbook(first=ROWS, second=[["a", "b"], [1, 2]])
    with pytest.warns(DataWarning, match="'second'.*--sheet"):
        assert read_table(path).shape == (2, 4)
    assert read_table(path, sheet="second").shape == read_table(path, sheet=3).shape == (1, 2)
    with pytest.raises(DataError, match="no sheet 'third'"):
        read_table(path, sheet="third")


def test_errors_name_the_row(workbook):
    with pytest.raises(DataError, match="row 4, 'lost' in column 'a'"):
        read_table(workbook(data=[["a", "b"], [1.5, "x"], [2.5, "y"], ["lost", "x"]]))


def test_a_file_that_is_no_workbook(read):
    with pytest.raises(DataError, match="not a readable"):
        read("a,b\n", "t.xlsx")


def rewritten(path, pattern, replacement):
    """The workbook with its sheets' XML changed, as another program would have written it."""
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w") as archive:
        for name, xml in parts.items():
            archive.writestr(name, re.sub(pattern, replacement, xml) if "worksheets/" in name else xml)
    return path


@pytest.mark.parametrize("decimal", [None, ",", "."])
def test_a_cell_that_holds_a_number_is_never_guessed_at(workbook, noted, decimal):
    rows = [["density", "symptoms"], [1.015, "1,2"], [1.025, "3"], [1, "2,4"]]
    assert noted(workbook(data=rows), decimal=decimal)[0]["density"].tolist() == [1.015, 1.025, 1]


@pytest.mark.filterwarnings("ignore:Column 'b' has text")
def test_text_among_typed_numbers_is_refused_if_it_could_be_thousands(workbook):
    path = workbook(data=[["a", "b"], [1.015, "0,5"], ["1.025", "1,5"]])
    with pytest.raises(DataError, match=r"row 3, '1.025'.*--decimal"):
        read_table(path)
    assert read_table(path, decimal=",")["a"].tolist() == [1.015, 1025]


def test_a_merged_range_gives_its_value_to_every_cell_of_the_table(workbook, noted):
    rows = [["Trial 7"], ["arm", "left", "right"], ["drug", 1, 2], [None, 3], ["placebo", 5, 6], [None, 7, 8]]
    table, notes = noted(workbook(merged=["A1:C1", "A3:A4", "A5:A6", "B4:C4"], data=rows))
    assert table.to_numpy().tolist() == [["drug", 1, 2], ["drug", 3, 3], ["placebo", 5, 6], ["placebo", 7, 8]]
    assert "merged" in notes


def test_a_band_of_headings_lends_its_words_to_the_header(workbook, noted):
    band = [["age", "Left eye", None, "Right eye", None], [None, "pressure", "cup", "pressure", "disc"]]
    path = workbook(merged=["A1:A2", "B1:C1", "D1:E1"], data=[*band, [50, 14, 1, 15, 2], [60, 21, 3, 22, 4]])
    table, notes = noted(path)
    assert list(table) == ["age", "Left eye pressure", "cup", "Right eye pressure", "disc"]
    assert (table["age"].tolist(), "row 2 as the header" in notes) == ([50, 60], True)


@pytest.mark.parametrize("stored", [b"<v />", b"", b"<v>0</v>"], ids=["openpyxl", "none", "XlsxWriter"])
def test_formulas_without_values_are_refused_unless_left_out(workbook, stored):
    rows = [["mmol", "glucose", "state"], [4.5, "=A2*18", "well"], [7.5, "=A3*18", "sick"]]
    path = rewritten(workbook(data=rows), rb"<v ?/>|<v></v>", stored)
    with pytest.raises(DataError, match=r"'glucose' has 2 formulas with no saved value.*--ignore glucose"):
        read_table(path)
    assert list(load_problem(path, ignore=["glucose"]).X) == ["mmol"]


def test_error_values_are_missing_and_never_labels(workbook, noted):
    rows = [["crp", "ward"], [1.5, "#REF!"], ["#NULL!", "east"], ["#DIV/0!", "west"], [2.5, "#N/A"]]
    table, notes = noted(workbook(data=rows))
    assert table.isna().sum().tolist() == [2, 2]
    assert table["ward"].cat.categories.tolist() == ["east", "west"]
    assert all(error in notes for error in ["#NULL!", "#DIV/0!", "#REF!"])


@pytest.mark.parametrize(("rows", "columns", "address"), [(999_999, 5, "F1000000"), (999, 9999, "NTP1000")])
def test_a_far_cell_in_an_opendocument_file_is_refused_too(tmp_path, rows, columns, address):
    spaces = "".join(
        f' xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ["office", "table"]
    )
    with zipfile.ZipFile(tmp_path / "t.ods", "w") as archive:
        archive.writestr(
            "content.xml",
            f'<office:document-content{spaces}><table:table table:name="data">'
            f'<table:table-row table:number-rows-repeated="{rows}"/>'
            f'<table:table-row><table:table-cell table:number-columns-repeated="{columns}"/>'
            '<table:table-cell office:value-type="float" office:value="1"/></table:table-row>'
            "</table:table></office:document-content>",
        )
    with pytest.raises(DataError, match=address):
        read_table(tmp_path / "t.ods")


@pytest.mark.parametrize("address", ["XFD5000", "B1048576", "XFD1048576"])
def test_a_far_cell_is_refused_by_its_address(workbook, address):
    with pytest.raises(DataError, match=address):
        read_table(workbook(cells={address: "x"}, data=[[*row, 1] for row in ROWS]))


def test_a_remark_beside_the_table_is_left_out(workbook, noted):
    rows = [["age", "ill"], *([age, "no"] for age in range(12))]
    table, notes = noted(workbook(cells={"E3": "check this", "K40": 7}, data=rows))
    assert (table.shape, "'check this' on row 3" in notes) == ((12, 2), True)


def test_percentages_are_read_as_they_are_shown(workbook, noted):
    rows = [["ejection", "some", "sign"], [0.07, 0.07, 7], [0.555, 0.5, 8], ["40%", 0.4, 9]]
    table, notes = noted(workbook(formats={"A2:A3": "0.0%", "B2:B2": "0%", "C2:C4": '0"%"'}, data=rows))
    assert table.to_dict("list") == {"ejection": [7, 55.5, 40], "some": [0.07, 0.5, 0.4], "sign": [7, 8, 9]}
    assert "Only some cells of column 'some'" in notes


def test_cells_without_addresses_follow_each_other(workbook, noted):
    path = workbook(formats={"B2:B3": "0%"}, data=[["a", "b"], [1, 0.25], [2, 0.5]])
    assert noted(rewritten(path, rb' r="\w+"', b""))[0]["b"].tolist() == [25, 50]


def test_excels_escape_is_a_line_break(workbook):
    assert read_table(workbook(data=[["a", "b"], ["x_x000D_\ny", 1]]))["a"].tolist() == ["x\r\ny"]


@pytest.mark.parametrize("suffix", ["xls", "ods"])
def test_other_workbooks_as_libreoffice_saves_them(workbook, noted, tmp_path, suffix):
    if shutil.which("soffice") is None:
        pytest.skip("LibreOffice is not on the PATH")
    rows = [
        ["arm", "share", "seen", "arrival", "stay", "ratio"],
        ["Måløy", 0.07, datetime(2024, 2, 3, 4, 5), time(15, 25), timedelta(hours=26), "=1/4"],
        [None, 0.5, datetime(2024, 2, 4), time(0, 0), timedelta(hours=2), "=1/0"],
    ]
    path = workbook(merged=["A2:A3"], formats={"B2:B3": "0%"}, data=rows)
    profile = f"-env:UserInstallation={(tmp_path.parent / 'office').as_uri()}"
    subprocess.run(["soffice", profile, "--convert-to", suffix, path], cwd=tmp_path, check=True, timeout=300)
    twin = tmp_path / "twin.csv"
    twin.write_text(
        "arm,share,seen,arrival,stay,ratio\n"
        "Måløy,7%,2024-02-03 04:05,15:25,26:00,0.25\nMåløy,50%,2024-02-04,0:00,2:00,\n",
        "utf-8",
    )
    saved = path.with_suffix(f".{suffix}")
    assert_frame_equal(noted(saved)[0], noted(twin)[0], check_exact=True)
    saved.write_bytes(saved.read_bytes()[:3000])
    with pytest.raises(DataError, match="not a readable workbook"):
        read_table(saved)


def random_column(random, rows):
    """Return values as they are meant, and a way to write each as text."""
    match random.integers(7):
        case 0:
            return [round(number, 3) for number in random.uniform(1, 2, rows).tolist()], repr
        case 1:
            return [
                float(f"{it:.12g}") for it in random.normal(size=rows) * 10.0 ** random.integers(-9, 9)
            ], repr
        case 2:
            return random.integers(-5, 2000, rows).tolist(), str
        case 3:
            return [
                datetime(2020, 1, 1) + timedelta(minutes=int(n)) for n in random.integers(0, 10**6, rows)
            ], str
        case 4:
            return [time(*divmod(int(n), 60)) for n in random.integers(0, 1440, rows)], "{:%H:%M}".format
        case 5:
            return [timedelta(minutes=int(n)) for n in random.integers(0, 9000, rows)], lambda it: str(
                pd.Timedelta(it)
            )
    return random.choice(["left", "a, b", 'say "x"', "None", "Zoë", "two\nlines"], rows).tolist(), str


@pytest.mark.parametrize("seed", range(25))
@pytest.mark.filterwarnings("error")
def test_random_tables_read_back_from_csv_and_from_typed_and_text_cells(workbook, read, tmp_path, seed):
    random = np.random.default_rng(seed)
    rows = int(random.integers(3, 40))
    meant, texts, mixed = {}, {}, {}
    for name in "abcde":
        values, spell = random_column(random, rows)
        meant[name] = [
            None if row and name != "a" and random.random() < 0.1 else it for row, it in enumerate(values)
        ]
        texts[name] = [None if it is None else spell(it) for it in meant[name]]
        share = random.choice([0, 0.5, 1])
        mixed[name] = [
            text if random.random() < share else it for it, text in zip(meant[name], texts[name], strict=True)
        ]
    path = workbook(data=[list(mixed), *zip(*mixed.values(), strict=True)])
    assert read(path.read_bytes(), "t.xlsx") == meant
    assert read(pd.DataFrame(texts).to_csv(index=False, sep=random.choice([",", "\t"]))) == meant
    for name in ["again.xlsx", "again.csv"]:
        write_table(read_table(path), tmp_path / name)
        assert_frame_equal(read_table(tmp_path / name), read_table(path), check_exact=True)


def test_text_is_written_as_text_and_numbers_exactly(tmp_path):
    texts = ["=1+1", "#N/A", "007", "@x", "_x0041_", "bell\a"]
    write_table(
        pd.DataFrame({"=name": texts, "n": [0.1 + 0.2, np.nan, np.inf, 1, 2, 3]}), tmp_path / "t.xlsx"
    )
    sheet = openpyxl.load_workbook(tmp_path / "t.xlsx").active
    assert {cell.data_type for cell in sheet["A"]} == {"s"}
    assert [cell.value for cell in sheet["B"]][1:5] == [0.1 + 0.2, None, "inf", 1]
    table = read_table(tmp_path / "t.xlsx")
    assert table["=name"].dropna().tolist() == [text for text in texts if text != "#N/A"]


def test_more_rows_than_excel_holds_are_refused(tmp_path):
    with pytest.raises(DataError, match="1,048,575 rows"):
        write_table(np.zeros((2**20, 1)), tmp_path / "t.xlsx")
