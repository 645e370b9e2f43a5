"""What the user, or a model, may say about a file that the file does not say itself."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from numbers import Integral, Real
from typing import TypedDict

from pyweka_trees.errors import OptionError
from pyweka_trees.tables.frames import WEIGHT_LEVEL
from pyweka_trees.tables.schema import Column, Reading, Schema

KINDS = ("numeric", "nominal", "ordered", "string", "date", "date-dmy", "date-mdy", "time", "duration")

ColumnType = str | Sequence[str]
"""One of `KINDS`, or the labels of an ordered column from lowest to highest."""


class ReadKeywords(TypedDict, total=False):
    """The keywords of `read_table`, for functions that pass them on."""

    header: bool
    encoding: str | None
    separator: str | None
    decimal: str | None
    missing: str | Sequence[str]
    sheet: str | int | None
    types: Mapping[str, ColumnType] | None
    header_row: int | None
    skip_rows: Sequence[int] | None


@dataclass(frozen=True)
class ReadOptions:
    header: bool = True
    encoding: str | None = None
    separator: str | None = None
    decimal: str | None = None
    missing: str | Sequence[str] = ()
    sheet: str | int | None = None
    types: Mapping[str, ColumnType] | None = None
    header_row: int | None = None
    skip_rows: Sequence[int] | None = None
    _: KW_ONLY
    as_text: Sequence[str] = ()
    """Columns that no learner will see, so that nothing in them can be wrong."""
    schema: Schema | None = None
    """The model that the rows are for."""
    needed: Collection[str] | None = None
    """The columns that the model tests, if that is not all of them."""

    def __post_init__(self) -> None:
        if self.header not in (True, False):
            raise OptionError(f"header must be True or False, not {self.header!r}.")
        if self.decimal not in (None, ".", ","):
            raise OptionError(f"decimal (--decimal) must be '.' or ',', not {self.decimal!r}.")
        if self.separator in ("tab", r"\t"):
            object.__setattr__(self, "separator", "\t")
        if self.separator is not None and (len(self.separator) != 1 or self.separator in '"\r\n\0'):
            raise OptionError(
                f"separator (--separator) must be one character or 'tab', not {self.separator!r}."
            )
        for name, kind in (self.types or {}).items():
            if kind not in KINDS and not _are_labels(kind):
                raise OptionError(
                    f"The type of {name!r} must be one of {', '.join(KINDS)}, "
                    f"or a list of different labels in their order, not {kind!r}."
                )
        if self.header_row is not None and not (self.header and _are_row_numbers([self.header_row])):
            raise OptionError("header_row (--header-row) must be a number from 1, in a file with a header.")
        if self.skip_rows is not None and not _are_row_numbers(self.skip_rows):
            raise OptionError(f"skip_rows must be a list of row numbers from 1, not {self.skip_rows!r}.")

    @cached_property
    def model_columns(self) -> dict[str, Column]:
        """The model's predictors, and then its class."""
        return {c.name: c for c in (*self.schema.columns, self.schema.target)} if self.schema else {}

    @cached_property
    def unused(self) -> set[str]:
        """The columns of `as_text`, and those of the model that it does not test."""
        if self.schema is None or self.needed is None:
            return set(self.as_text)
        return {column.name for column in self.schema.columns} - set(self.needed)

    @cached_property
    def remembered(self) -> Reading:
        """How the model's own table was read."""
        return (self.schema and self.schema.reading) or Reading()

    @cached_property
    def markers(self) -> tuple[str, ...]:
        """The user's own spellings of a missing value."""
        return tuple(map(str, [self.missing] if isinstance(self.missing, str | Real) else self.missing))

    def markers_of(self, name: str) -> tuple[str, ...]:
        """The model's markers hold in its own columns only: patient 999 keeps that number."""
        return (*self.markers, *self.remembered.missing) if name in self.model_columns else self.markers

    def type_of(self, name: str) -> ColumnType | None:
        """None leaves it to the column's cells."""
        if self.types and name in self.types:
            return self.types[name]
        if name == WEIGHT_LEVEL:
            return "numeric"
        if name in self.unused or (self.schema and name not in self.model_columns):
            return "string"
        return self.model_columns[name].kind if self.schema else None


def _are_labels(given: object) -> bool:
    return (
        isinstance(given, list | tuple)
        and all(isinstance(label, str) for label in given)
        and 0 < len(given) == len(set(given))
    )


def _are_row_numbers(given: object) -> bool:
    return isinstance(given, Collection) and all(isinstance(row, Integral) and int(row) > 0 for row in given)
