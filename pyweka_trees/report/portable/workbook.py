"""A workbook whose ordinary formulas predict for the rows that are pasted into it.

Each row of the first sheet is whole in itself: the inputs, the results, and then hidden working. The working
encodes each input, finds each test's branch and the part of the row that reaches each node, and weighs the
probabilities of the nodes where parts end. Text from the data stands only in cells, and never in a formula.
"""

import textwrap
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import Any

from pyweka_trees.errors import DataError
from pyweka_trees.files import StrPath, whole_file
from pyweka_trees.model.model import Model
from pyweka_trees.model.walking import NO_BRANCH
from pyweka_trees.model.wording import all_of
from pyweka_trees.report.portable.description import CAUTION, Description, Question, Test, describe
from pyweka_trees.tables.matching import label_meaning
from pyweka_trees.tables.schema import UNSEEN
from pyweka_trees.tables.sheets.kinds import MISSING, MISSING_QUANTITIES
from pyweka_trees.tables.sheets.xlsx_writer import literal_cell

MOST_NODES = 3000
_MOST_ROWS, _FEWEST_ROWS, _FORMULAS = 1000, 250, 150_000
_NARROWEST, _WIDEST = 13, 100  # In characters.
_ROW = "#"  # Stands for the row's number in a formula.
_FIRST_CLASS_COLUMN = 4  # Of the sheet "Leaves".

_ENCODED = {
    "numeric": "{}",
    "date": "ROUND(({}-25569)*86400000,0)",  # Excel counts days, and 25569 is the first of 1970.
    "time": "ROUND({}*86400,6)",
    "duration": "ROUND({}*86400,6)",
}
_PERCENTAGE = 'IF(LEFT(CELL("format",{0}))="P",ROUND(100*{0},10),{0})'  # Excel holds 40% as 0.4.
_FORMATS = {"date": "yyyy-mm-dd", "time": "hh:mm", "duration": "[h]:mm:ss"}
_FAULTS = ("outside the training range", "a label that the tree does not know", "text in place of a value")
_NO_RESULT = len(_FAULTS)  # The last fault is the worst.


def write_workbook(model: Model, path: StrPath) -> None:
    if model.tree.n_nodes > MOST_NODES:
        raise DataError(
            f"The tree has {model.tree.n_nodes:,} nodes, and a workbook can serve at most {MOST_NODES:,}. "
            "Fit a smaller tree, or use the calculator."
        )
    from openpyxl import Workbook  # a tenth of a second that other work need not pay

    tree = describe(model)
    formulas = _Formulas(tree)
    book = Workbook(write_only=True)
    with whole_file(path) as stream:
        _predict_sheet(book.create_sheet("Predict"), tree, formulas)
        lines = [[line] for text in _instructions(tree, formulas) for line in textwrap.wrap(text, _WIDEST)]
        _text_sheet(book.create_sheet("Read me"), lines)
        heading = ["Path", "Answer", "Evidence", *(f"p({label})" for label in tree.classes)]
        _text_sheet(book.create_sheet("Leaves"), [heading, *formulas.leaves])
        _text_sheet(
            book.create_sheet("Lists"), [["list"] * len(formulas.lists), *zip_longest(*formulas.lists)]
        )
        book["Lists"].sheet_state = "hidden"
        book.save(stream)


class _Formulas:
    """The columns of one row, after its inputs, and the sheets "Leaves" and "Lists" that they read."""

    def __init__(self, tree: Description) -> None:
        self._tree = tree
        self.lists: list[Sequence[Any]] = []
        self.leaves: list[list[Any]] = []
        self.working: list[str] = []
        self._first_working = len(tree.questions) + len(tree.classes) + 4

        self.label_ranges = [self._listed(q.labels) if q.labels else "" for q in tree.questions]
        gaps = [self._listed([*texts[1:], *tree.missing_texts]) for texts in (MISSING, MISSING_QUANTITIES)]
        values = [
            self._add(self._encoded(index, question, gaps[not question.labels]))
            for index, question in enumerate(tree.questions)
        ]
        faults = self._add_all(map(_fault, tree.questions, values)) if values else "0"
        ends = self._add_all(self._ends(values))
        sums = [
            self._add(f"SUMPRODUCT(MMULT({ends},{self._leaves(_FIRST_CLASS_COLUMN + label)}))")
            for label in range(len(tree.classes))
        ]
        chances = [f"{part}/SUM({sums[0]}:{sums[-1]})" for part in sums]
        scores = self._add_all(self._score(label, chance) for label, chance in enumerate(chances))

        self.n_rows = min(max(_FORMULAS // len(self.working), _FEWEST_ROWS), _MOST_ROWS) if values else 1
        last_input = _letter(max(len(values), 1))
        # A row without any value counts if rows follow it.
        is_used = f"COUNTA(A{_ROW}:{last_input}${self.n_rows + 1})>0" if values else "TRUE"
        is_ready = self._add(f"AND({is_used},MAX({faults})<{_NO_RESULT})")
        results = [
            f"INDEX({self._listed(tree.classes)},MATCH(MAX({scores}),{scores},0))",
            *chances,
            f'IF(MAX({ends})<1,"Divided among several leaves; "&ROUND(100*MAX({ends}),0)&"% by: ","")'
            f"&INDEX({self._leaves(1)},MATCH(MAX({ends}),{ends},0))",
        ]
        self.results = [f'IF({is_ready},{result},"")' for result in results]
        texts = ",".join(f'": {fault}"' for fault in _FAULTS)
        worst = f"INDEX($A$1:${last_input}$1,MATCH(MAX({faults}),{faults},0))&CHOOSE(MAX({faults}),{texts})"
        self.results.insert(-1, f'IF(MAX({faults})=0,"",{worst})' if values else '""')

    def _add(self, formula: str) -> str:
        """Make a working cell, and return its address."""
        self.working.append(formula)
        return f"{_letter(self._first_working + len(self.working) - 1)}{_ROW}"

    def _add_all(self, formulas: Iterable[str]) -> str:
        cells = [self._add(formula) for formula in list(formulas)]
        return f"{cells[0]}:{cells[-1]}"

    def _listed(self, values: Sequence[Any]) -> str:
        self.lists.append(values)
        return "Lists!${0}$2:${0}${1}".format(_letter(len(self.lists)), len(values) + 1)

    def _leaves(self, column: int) -> str:
        return "Leaves!${0}$2:${0}${1}".format(_letter(column), len(self.leaves) + 1)

    def _encoded(self, index: int, question: Question, gaps: str) -> str:
        """A number as the tree takes it; "" if missing; or any other text, if the cell cannot be read."""
        cell = f"{_letter(index + 1)}{_ROW}"
        is_gap = f'OR(TRIM({cell})="",SUMPRODUCT(--EXACT({gaps},TRIM({cell})))>0)'
        if question.labels:
            # MATCH would ignore case and read * as a wildcard. Excel turns the label 01 into the number 1.
            labels = self.label_ranges[index]
            meanings = [label_meaning(label) for label in question.labels]
            numbers = self._listed([None if isinstance(meaning, str) else meaning for meaning in meanings])
            row = f"SUMPRODUCT(MAX((EXACT({labels},{cell})+EXACT({labels},TRIM({cell}))>0)*ROW({labels})))"
            by_number = f"IF(ISTEXT({cell}),{UNSEEN:g},IFERROR(MATCH(1*{cell},{numbers},0)-1,{UNSEEN:g}))"
            return f'IFERROR(IF({cell}="","",IF({row}>0,{row}-2,IF({is_gap},"",{by_number}))),"")'
        value = (_PERCENTAGE if question.is_percentage else _ENCODED[question.kind]).format(cell)
        if codes := ",".join(f"AND({cell}>={low!r},{cell}<={high!r})" for low, high in question.missing):
            value = f'IF(OR({codes}),"",{value})'
        return f'IFERROR(IF(ISNUMBER({cell}),{value},IF({is_gap},"","text")),"")'

    def _ends(self, values: list[str]) -> list[str]:
        """The part of the row that ends at each node where any can, with a row of "Leaves" for each."""
        nodes, ends = self._tree.nodes, []
        pending: list[tuple[int, str, tuple[str, ...]]] = [(0, "1", ())]
        while pending:
            index, part, path = pending.pop()
            node = nodes[index]
            if node.test:
                branch = self._add(self._branch(node.test, values[node.test.question]))
                part = self._add(part)
                for number, child in reversed(list(enumerate(node.test.children))):
                    taken = f"IF({branch}={NO_BRANCH},{nodes[child].share!r},IF({branch}={number},1,0))"
                    pending.append((child, f"{part}*{taken}", (*path, nodes[child].condition)))
                if any(nodes[child].share for child in node.test.children):
                    continue
                part = f"{part}*({branch}={NO_BRANCH})"
                path += (f"{self._tree.questions[node.test.question].title} has no branch",)
            ends.append(part)
            self.leaves.append([all_of(path), node.answer, node.evidence, *node.probabilities])
        return ends

    def _branch(self, test: Test, value: str) -> str:
        if test.kind == "LABEL":
            known = value
        elif test.kind == "SUBSET":
            is_listed = f"ISNUMBER(MATCH({value},{self._listed(test.points)},0))"
            known = f"IF({value}={UNSEEN:g},{NO_BRANCH},IF({is_listed},0,1))"
        elif test.kind == "VALUE":
            known = f"IFERROR(MATCH({value},{self._listed(test.points)},0)-1,{NO_BRANCH})"
        elif len(test.points) > 1:
            known = f"SUMPRODUCT(--({self._listed(test.points)}<{value}))"
        else:
            known = f"IF({value}{_above(test)},1,0)" if test.points else "0"
        return f"IF(ISNUMBER({value}),{known},{test.missing_branch})"

    def _score(self, label: int, chance: str) -> str:
        """As `Decision.decide` scores a class. Rounding makes near ties exact."""
        decision = self._tree.decision
        if label == decision.positive and decision.threshold is not None:
            return f"IF({chance}>={decision.threshold - self._tree.tie!r},2,-1)"
        return f"ROUND({chance}*{decision.class_weights[label] if decision.class_weights else 1!r},10)"


def _above(test: Test) -> str:
    """Excel takes 0.3 and 0.30000000000000004 for equal, so such a cut is made at the short number."""
    cut, short = test.points[0], float(f"{test.points[0]:.12g}")
    if short != cut and abs(short - cut) <= 1e-14 * abs(cut):
        return f"{'>=' if short > cut else '>'}{short!r}"
    return f"{'>=' if test.kind == 'BELOW' else '>'}{cut!r}"


def _fault(question: Question, value: str) -> str:
    """The number of the input's entry in `_FAULTS`, or 0."""
    if question.labels:
        return f"IF({value}={UNSEEN:g},2,0)"
    outside = "0"
    if question.trained:
        outside = f"IF(OR({value}<{question.trained[0]!r},{value}>{question.trained[1]!r}),1,0)"
    return f'IF(ISNUMBER({value}),{outside},IF({value}="",0,{_NO_RESULT}))'


def _letter(column: int) -> str:
    from openpyxl.utils import get_column_letter

    return str(get_column_letter(column))


def _predict_sheet(sheet: Any, tree: Description, formulas: _Formulas) -> None:
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Alignment, PatternFill
    from openpyxl.worksheet.datavalidation import DataValidation

    names = [question.name for question in tree.questions]
    heading = [*names, "predicted", *(f"p({label})" for label in tree.classes), "check", "path"]
    heading[len(names) :] = [name + "_" * (name in names) for name in heading[len(names) :]]
    longest_fault = max(names, key=len, default="") + max(_FAULTS, key=len)
    _set_widths(
        sheet, [*([name] for name in heading[:-2]), [longest_fault], [row[0] for row in formulas.leaves]]
    )
    first, last = _letter(len(heading) + 1), _letter(len(heading) + len(formulas.working))
    sheet.column_dimensions.group(first, last, hidden=True)
    sheet.freeze_panes = "A2"
    for column, labels in enumerate(formulas.label_ranges, 1):
        if labels:
            area = "{0}2:{0}{1}".format(_letter(column), formulas.n_rows + 1)
            sheet.data_validations.append(DataValidation("list", labels, allow_blank=True, sqref=area))

    input_fill, left = PatternFill("solid", fgColor="FFFBEB"), Alignment("left")
    sheet.append(_heading(sheet, heading))
    formats = [_FORMATS.get(question.kind, "General") for question in tree.questions]
    formats += ["General", *["0.0%"] * len(tree.classes), "General", "General"]
    for row in range(2, formulas.n_rows + 2):
        texts = ["=" + formula.replace(_ROW, str(row)) for formula in formulas.results + formulas.working]
        cells = [WriteOnlyCell(sheet, text) for text in [None] * len(names) + texts[: len(formulas.results)]]
        for column, cell in enumerate(cells):
            cell.number_format, cell.alignment = formats[column], left
            if column < len(names):
                cell.fill = input_fill
        sheet.append(cells + texts[len(formulas.results) :])


def _text_sheet(sheet: Any, rows: Sequence[Sequence[Any]]) -> None:
    _set_widths(sheet, zip(*rows, strict=True))
    for number, row in enumerate(rows):
        sheet.append([literal_cell(sheet, value) for value in row] if number else _heading(sheet, row))


def _set_widths(sheet: Any, columns: Iterable[Sequence[Any]]) -> None:
    for column, values in enumerate(columns, 1):
        longest = max(len(value) if isinstance(value, str) else 0 for value in values)
        sheet.column_dimensions[_letter(column)].width = min(max(longest + 3, _NARROWEST), _WIDEST)


def _heading(sheet: Any, names: Sequence[str]) -> list[Any]:
    from openpyxl.styles import Font, PatternFill

    cells = [literal_cell(sheet, name) for name in names]
    for cell in cells:
        cell.font, cell.fill = Font("Calibri", 11, bold=True), PatternFill("solid", fgColor="E1E6EB")
    return cells


def _instructions(tree: Description, formulas: _Formulas) -> list[str]:
    inputs = []
    for question in tree.questions:
        title = f" ({question.title})" * (question.title != question.name)
        what = question.kind.replace("numeric", "number") + ", as 40 or 40%" * question.is_percentage
        trained = f"; {question.trained_text} in training" * bool(question.trained)
        inputs.append(
            f"{question.name}{title}: {'a label from its list' if question.labels else 'a ' + what}{trained}"
        )
    return [
        tree.title,
        CAUTION,
        *tree.about,
        "Type or paste your rows into the tinted columns of the sheet Predict, under their names. Leave an "
        "unknown value empty. The column 'check' names a value that needs a look.",
        f"{formulas.n_rows:,} rows are ready. For more, copy a whole row and paste it below the last.",
        *inputs,
    ]
