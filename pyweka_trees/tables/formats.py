"""Reading and writing a table in the format that its file name gives."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Unpack

import msgspec
import numpy as np
import pandas as pd

from pyweka_trees.errors import DataError
from pyweka_trees.files import WRITTEN_TABLE_SUFFIXES, StrPath, output_suffix
from pyweka_trees.tables.arff.reader import check_arff_size, parse_arff
from pyweka_trees.tables.arff.writer import write_arff
from pyweka_trees.tables.cells import named_columns, speller
from pyweka_trees.tables.messages import check_known
from pyweka_trees.tables.notes import taking_notes
from pyweka_trees.tables.options import ColumnType, ReadKeywords, ReadOptions
from pyweka_trees.tables.origin import Origin, origin_of, with_origin, with_warnings_given
from pyweka_trees.tables.schema import Schema
from pyweka_trees.tables.sheets.delimited import check_delimited_size, split_delimited
from pyweka_trees.tables.sheets.grid import Held, TextColumn
from pyweka_trees.tables.sheets.kinds import typed_columns
from pyweka_trees.tables.sheets.reader import parse_grid
from pyweka_trees.tables.sheets.writer import write_csv
from pyweka_trees.tables.sheets.xlsx_writer import write_xlsx
from pyweka_trees.tables.statistical.reader import PROGRAMS, parse_statistical
from pyweka_trees.tables.storage import STANDARD_INPUT, decoded, format_suffix, read_bytes
from pyweka_trees.tables.texts import as_mask

_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
TABLE_SUFFIXES = (".arff", ".csv", ".tsv", *_WORKBOOKS, *PROGRAMS)
_UNREAD = (".xlsb", ".numbers", ".por", ".rds", ".rda", ".rdata", ".parquet", ".json", ".xrff", ".zip")
_FIRST_BYTES = {
    ".arff": rb"(?i)(?:\xef\xbb\xbf)?(?:\s|%[^\r\n]*+)*+@relation\s",
    ".xlsx": rb"PK\x03\x04|\xd0\xcf\x11\xe0",
    ".sav": rb"\$FL[23]@",
    ".dta": rb"<stata_dta>",
    ".sas7bdat": rb"\x00{12}\xc2\xea\x81\x60",
    ".xpt": rb"HEADER RECORD\*{7}LIB",
}
"""How to know a format without a suffix, as on standard input. Anything else is taken for CSV."""


def read_table(
    path: StrPath,
    *,
    header: bool = True,
    encoding: str | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    missing: str | Sequence[str] = (),
    sheet: str | int | None = None,
    types: Mapping[str, ColumnType] | None = None,
    header_row: int | None = None,
    skip_rows: Sequence[int] | None = None,
) -> pd.DataFrame:
    """Read an ARFF, CSV, TSV, Excel, OpenDocument, SPSS, Stata or SAS file, gzipped or not.

    Numbers become float64 and nominal columns Categoricals; row weights go to the index level
    `arff_weight`. A broken or ambiguous file raises `DataError`, which names the line and the cause.
    The table remembers how it was read, and passes that on to the models and reports made from it.

    Parameters
    ----------
    path : "-" is standard input.
    header : False if the first row holds values. The columns are then column1, column2 and so on.
    encoding : of a text file; UTF-8 by default.
    separator : between CSV cells; by default whichever of tab, ";", "," and "|" fits.
    decimal : "." or ","; by default whichever the numbers show.
    missing : texts that mean a missing value, besides the usual ones.
    sheet : a worksheet's name, or its number from 1; by default the first that holds a table.
    types : by column name, "numeric", "nominal", "ordered", "string", "date", "date-dmy", "date-mdy",
        "time" or "duration", or a list of ordered labels from lowest to highest.
    header_row : the number of the line or row that holds the names, from 1; by default it is found.
    skip_rows : the numbers of lines or rows to leave out. [] keeps those that would be skipped unasked.
    """
    options = ReadOptions(header, encoding, separator, decimal, missing, sheet, types, header_row, skip_rows)
    return with_warnings_given(read_with(path, options))


def read_for_model(
    path: StrPath, schema: Schema, needed: Iterable[int] | None = None, **options: Unpack[ReadKeywords]
) -> pd.DataFrame:
    """Read rows to predict, as the model's own table was read.

    The model's columns at the `needed` places, by default all, and its class get the model's kinds. Where
    the file does not declare the others they stay text, so that nothing in them can be wrong.
    Without a header, the columns are the model's predictors in order, and then perhaps the class.
    """
    names = None if needed is None else [schema.columns[place].name for place in needed]
    return with_warnings_given(read_with(path, ReadOptions(**options, schema=schema, needed=names)))


def read_with(path: StrPath, options: ReadOptions) -> pd.DataFrame:
    try:
        with taking_notes() as notes:
            table = _parse(path, options)
    except DataError as error:
        name = "Standard input" if path == STANDARD_INPUT else path
        raise DataError(f"{name}: {error}") from error.__cause__
    origin = origin_of(table)
    reading = msgspec.structs.replace(origin.reading, missing=options.markers)
    return with_origin(table, msgspec.structs.replace(origin, notes=tuple(notes), reading=reading))


def _parse(path: StrPath, options: ReadOptions) -> pd.DataFrame:
    suffix = format_suffix(path)
    if suffix in _UNREAD:
        raise DataError(f"{suffix} files cannot be read. Save the table as .csv, .xlsx or .arff.")
    is_binary = suffix in _WORKBOOKS or suffix in PROGRAMS
    content = read_bytes(
        path, None if is_binary else check_arff_size if suffix == ".arff" else check_delimited_size
    )
    suffix = suffix or next((known for known, start in _FIRST_BYTES.items() if re.match(start, content)), "")
    if (suffix == ".arff" or suffix in PROGRAMS) and (options.header_row or options.skip_rows):
        raise DataError("The file declares its own rows, so header_row and skip_rows do not apply to it.")
    if suffix in _WORKBOOKS:
        from pyweka_trees.tables.sheets.workbook import split_workbook  # Only workbooks wait for calamine.

        return parse_grid(split_workbook(content, options.sheet), options)
    if suffix in PROGRAMS:
        table = parse_statistical(content, PROGRAMS[suffix], options)
        return _retyped(table, options, table.select_dtypes("string").columns.tolist())
    text = decoded(content, options.encoding)
    del content
    if suffix != ".arff":
        return parse_grid(split_delimited(text, options.separator), options)
    table = parse_arff(text, options)
    return _retyped(with_origin(table, Origin(is_arff=True)), options)


def _retyped(table: pd.DataFrame, options: ReadOptions, undeclared: Sequence[str] = ()) -> pd.DataFrame:
    """Give the columns their stated types and the `undeclared` ones theirs, as CSV columns get them."""
    types = options.types or {}
    check_known(types, table.columns.tolist())
    as_text = []
    for name in dict.fromkeys([*types, *undeclared]):
        if isinstance(table[name].dtype, pd.CategoricalDtype) and types[name] in ("nominal", "ordered"):
            table[name] = table[name].cat.set_categories(table[name].cat.categories, types[name] == "ordered")
        else:
            as_text.append(name)
    if not as_text:
        return table
    columns = []
    for column in named_columns(table[as_text]):
        texts = speller(column.plain, lambda texts: texts, kind=column.kind)(slice(None))
        held = np.full(len(texts), Held.NUMBER if column.kind == "numeric" else Held.TEXT, np.int8)
        # What a file declares is no marker of a missing value, even if it is spelled NA.
        quoted = as_mask(texts.is_valid()) & (column.name in types)
        columns.append(TextColumn(column.name, texts.fill_null(""), quoted, held, "row", lambda row: row + 1))
    typed, found = typed_columns(columns, options)
    for name, values in typed.items():
        table[name] = values
    origin = origin_of(table)
    reading = msgspec.structs.replace(
        found.reading,
        missing_ranges=origin.reading.missing_ranges,
        percentages=(*origin.reading.percentages, *found.reading.percentages),
    )
    return with_origin(table, msgspec.structs.replace(origin, reading=reading))


def write_table(table: Any, path: StrPath) -> None:
    """Write CSV, TSV, ARFF or .xlsx, as the name says. Text is gzipped if the name ends in .gz."""
    output_suffix(path, WRITTEN_TABLE_SUFFIXES)
    writers = {".arff": write_arff, ".xlsx": write_xlsx}
    writers.get(format_suffix(path), write_csv)(table, path)
