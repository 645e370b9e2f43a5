"""Reading and writing a table in the format that its file name gives."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, Unpack

import numpy as np
import pandas as pd

from pyweka_trees.errors import DataError
from pyweka_trees.files import StrPath, output_suffix
from pyweka_trees.tables.arff.reader import parse_arff
from pyweka_trees.tables.arff.writer import write_arff
from pyweka_trees.tables.cells import speller
from pyweka_trees.tables.columns import plain_column
from pyweka_trees.tables.messages import check_known
from pyweka_trees.tables.notes import taking_notes
from pyweka_trees.tables.options import ReadKeywords, ReadOptions
from pyweka_trees.tables.origin import Origin, with_origin, with_warnings_given
from pyweka_trees.tables.schema import Reading, Schema
from pyweka_trees.tables.sheets.delimited import split_delimited
from pyweka_trees.tables.sheets.excel import split_excel
from pyweka_trees.tables.sheets.grid import TextColumn
from pyweka_trees.tables.sheets.kinds import typed_columns
from pyweka_trees.tables.sheets.reader import parse_grid
from pyweka_trees.tables.sheets.writer import write_csv
from pyweka_trees.tables.storage import format_suffix, read_bytes, read_text
from pyweka_trees.tables.texts import as_mask

_WRITTEN = (".csv", ".tsv", ".arff", ".csv.gz", ".tsv.gz", ".arff.gz", ".arff.txt")
_OTHER_FORMATS = ".xls .xlsb .ods .numbers .sav .dta .sas7bdat .rds .rda .rdata .parquet .json .xrff .zip"


def read_table(
    path: StrPath,
    *,
    header: bool = True,
    encoding: str | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    missing: str | Sequence[str] = (),
    sheet: str | int | None = None,
    types: Mapping[str, str] | None = None,
) -> pd.DataFrame:
    """Read an ARFF, CSV, TSV or .xlsx file, gzipped or not.

    Numbers become float64 and nominal columns Categoricals; row weights go to the index level
    `arff_weight`. A broken or ambiguous file raises `DataError`, which names the line and the cause.

    Parameters
    ----------
    header : False if the first row holds values. The columns are then column1, column2 and so on.
    encoding : of a text file; UTF-8 by default.
    separator : between CSV cells; by default whichever of tab, ";", "," and "|" fits.
    decimal : "." or ","; by default whichever the numbers show.
    missing : texts that mean a missing value, besides the usual ones.
    sheet : a worksheet's name, or its number from 1; by default the first that holds a table.
    types : "numeric", "nominal", "string", "date", "date-dmy" or "date-mdy", by column name.
    """
    return with_warnings_given(
        read_with(path, ReadOptions(header, encoding, separator, decimal, missing, sheet, types))
    )


def read_for_model(
    path: StrPath, schema: Schema, needed: Collection[str] | None = None, **options: Unpack[ReadKeywords]
) -> pd.DataFrame:
    """Read rows to predict. CSV and Excel columns get the model's kinds, and any others stay text.

    Without a header, the columns are the model's predictors in order, and then perhaps the class.
    """
    return with_warnings_given(read_with(path, ReadOptions(**options, schema=schema)))


def read_with(path: StrPath, options: ReadOptions) -> pd.DataFrame:
    with taking_notes() as notes:
        table = _parse(path, options)
    return with_origin(table, Origin(tuple(notes), reading=Reading(options.markers)))


def _parse(path: StrPath, options: ReadOptions) -> pd.DataFrame:
    suffix = format_suffix(path)
    try:
        if suffix == ".arff":
            return _retyped(
                parse_arff(read_text(path, options.encoding), options.markers), options.types or {}
            )
        if suffix in (".xlsx", ".xlsm"):
            return parse_grid(split_excel(read_bytes(path), options.sheet), options)
        if suffix in _OTHER_FORMATS.split():
            raise DataError(f"{suffix} files cannot be read. Save the table as .csv, .xlsx or .arff.")
        return parse_grid(split_delimited(read_text(path, options.encoding), options.separator), options)
    except DataError as error:
        raise DataError(f"{path}: {error}") from error.__cause__


def _retyped(table: pd.DataFrame, types: Mapping[str, str]) -> pd.DataFrame:
    """Overrule an ARFF header, by reading the column's text as a CSV column would be read."""
    check_known(types, table.columns.tolist())
    for name, kind in types.items():
        if kind == "nominal" and isinstance(table[name].dtype, pd.CategoricalDtype):
            continue
        texts = speller(plain_column(table[name].array, name), lambda texts: texts)(slice(None))
        column = TextColumn(
            name, texts.fill_null(""), np.asarray(as_mask(texts.is_valid())), lambda row: f"row {row + 1}"
        )
        table[name] = typed_columns([column], [kind])[name]
    return table


def write_table(table: Any, path: StrPath) -> None:
    """Write ARFF, CSV or TSV, as the name says, gzipped if it ends in .gz."""
    output_suffix(path, _WRITTEN)
    (write_arff if format_suffix(path) == ".arff" else write_csv)(table, path)
