"""The cells of a CSV file or worksheet, before anything is known about them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property
from typing import Any, Self

import numpy as np
import pyarrow.compute as pc
from numpy.typing import NDArray

from pyweka_trees.errors import DataError
from pyweka_trees.tables.messages import flag, shown, type_option
from pyweka_trees.tables.texts import Texts, among, as_mask, matches, text_at

Rows = NDArray[np.intp]


class Held(IntEnum):
    """What a workbook holds in a cell. Its dates and times count as text, in a spelling with one meaning."""

    TEXT = 0
    NUMBER = 1
    PERCENTAGE = 2
    """A number that is shown a hundred times as large."""
    UNSAVED_FORMULA = 3


@dataclass(frozen=True)
class Grid:
    texts: Texts
    """Every cell, row after row."""
    quoted: NDArray[np.bool_]
    held: NDArray[np.int8]
    starts: NDArray[np.intp]
    """Where each row starts among the cells, and where the last one ends."""
    number: Callable[[int], int]
    """The number by which the user finds a row: that of its first line, in a text file."""
    separator: str = ""
    """Empty for a worksheet."""

    @property
    def unit(self) -> str:
        return "line" if self.separator else "row"

    def place(self, row: int) -> str:
        return f"{self.unit} {self.number(row)}"

    def rows_numbered(self, numbers: Sequence[int]) -> Rows:
        last = max(numbers, default=0)
        known = [self.number(row) for row in range(min(last, len(self.lengths)))]
        if numbers and last > self.number(len(self.lengths) - 1):
            raise DataError(f"The table has no {self.unit} {last:,}.")
        return np.searchsorted(known, numbers, "right") - 1

    @cached_property
    def has_text(self) -> NDArray[np.bool_]:
        return np.asarray(pc.binary_length(self.texts).to_numpy() > 0)

    @cached_property
    def marked(self) -> NDArray[np.bool_]:
        """The cells that quotes mark as text. Where every cell is quoted by habit, quotes say nothing."""
        by_habit = (
            not (self.has_text & ~self.quoted).any()
            and (matches(self.texts, r"\pL[\pL\d_]*") & ~among(self.texts, ["NA"])).any()
        )
        return np.zeros_like(self.quoted) if by_habit else self.quoted

    @cached_property
    def lengths(self) -> NDArray[np.intp]:
        return np.diff(self.starts)

    @cached_property
    def filled(self) -> NDArray[np.intp]:
        """How many cells of each row have text."""
        return self._per_row(self.has_text)

    @property
    def used_rows(self) -> NDArray[np.intp]:
        """The rows that are not blank. Programs write "" to keep a row of missing values from being so."""
        return np.flatnonzero(self.filled | self._per_row(self.marked))

    def _per_row(self, flags: NDArray[np.bool_]) -> NDArray[np.intp]:
        return np.diff(np.searchsorted(np.flatnonzero(flags), self.starts))

    def row(self, row: int) -> list[str]:
        return list(self.texts[self.starts[row] : self.starts[row + 1]].to_pylist())

    def first_text(self, row: int) -> str:
        return next(filter(None, self.row(row)), "")

    def error(self, row: int, problem: str) -> DataError:
        return DataError(f"On {self.place(row)}, {problem}.")


@dataclass(frozen=True)
class TextColumn:
    name: str
    texts: Texts
    quoted: NDArray[np.bool_]
    held: NDArray[np.int8]
    unit: str
    number: Callable[[int], int]
    is_named: bool = True
    """False if the name was made up for an empty header cell."""

    @property
    def has_value(self) -> NDArray[np.bool_]:
        return as_mask(self.texts.is_valid())

    def without(self, missing: NDArray[np.bool_]) -> Self:
        return replace(self, texts=pc.if_else(missing, None, self.texts)) if missing.any() else self

    def distinct(self) -> tuple[Texts, NDArray[np.int32]]:
        """The different texts, and each row's place among them or -1."""
        encoded = self.texts.dictionary_encode()
        return encoded.dictionary, encoded.indices.fill_null(-1).to_numpy()

    def place(self, row: int) -> str:
        return f"{self.unit} {self.number(row)}"

    def error(self, row: int | np.integer[Any], problem: str) -> DataError:
        value = shown(text_at(self.texts, row))
        return DataError(f"On {self.place(int(row))}, {value} in column {shown(self.name)} {problem}.")

    def misfit(self, row: int | np.integer[Any], expected: str, required: bool) -> DataError:
        """Refuse a cell that is not of its column's kind. A `required` kind rules out labels as a remedy."""
        remedies = ["Correct it", f"pass it as missing= ({flag('--missing', text_at(self.texts, row))})"]
        if row in (0, len(self.texts) - 1):  # perhaps units, means or a footnote
            number = self.number(int(row))
            remedies.append(f"skip its row with skip_rows=[{number}] (--skip-rows {number})")
        if not required:
            expected += " like the others in that column"
            remedies.append(f"read the column as labels with {type_option(self.name, 'nominal')}")
        return self.error(row, f"is not {expected}. {', '.join(remedies[:-1])}, or {remedies[-1]}")
