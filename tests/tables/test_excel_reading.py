from datetime import datetime

import openpyxl
import pytest

from pyweka_trees import DataError, DataWarning, read_table

ROWS = [
    ["dose", "code", "seen", "cured"],
    [1 / 3, "01", datetime(2024, 2, 3, 4, 5), True],
    [None, "02", None, False],
]


@pytest.fixture
def workbook(tmp_path):
    def save(**sheets):
        book = openpyxl.Workbook()
        for title, rows in sheets.items():
            sheet = book.create_sheet(title)
            for row in rows:
                sheet.append(row)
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
