"""Writing CSV and TSV."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pyarrow.compute as pc

from pyweka_trees.errors import DataError
from pyweka_trees.files import StrPath
from pyweka_trees.tables.cells import row_chunks, speller, weights_and_columns
from pyweka_trees.tables.columns import Labelled, Plain
from pyweka_trees.tables.frames import as_table
from pyweka_trees.tables.numbers import DIGITS
from pyweka_trees.tables.sheets.formulas import guard
from pyweka_trees.tables.sheets.kinds import MISSING
from pyweka_trees.tables.storage import format_suffix, write_chunks
from pyweka_trees.tables.texts import Texts, among, as_texts, matches

_NEEDS_QUOTES = r'[\s\pZ\pC#].*|.*[\s\pZ\pC]|.*[",;|\t\r\n].*'


def write_csv(table: Any, path: StrPath) -> None:
    """Write a table as UTF-8 CSV: with tabs if `path` ends in .tsv, and gzipped if it ends in .gz.

    Text that a spreadsheet would run as a formula gets an apostrophe before it, which `read_table`
    removes. Row weights become a first column, `arff_weight`.
    """
    write_chunks(path, _chunks(table, "\t" if format_suffix(path) == ".tsv" else ","))


def csv_text(table: Any) -> str:
    """Return what `write_csv` would write."""
    return b"".join(_chunks(table, ",")).decode()


def _chunks(table: Any, separator: str) -> Iterator[bytes]:
    table = as_table(table)
    columns = weights_and_columns(table)
    spellers = [speller(column.plain, _quote, kind=column.kind) for column in columns]

    # A row of empty cells would be skipped as a blank line.
    blank = np.ones(len(table), bool)
    for column in columns:
        blank &= _missing(column.plain)
    if blank.any():
        spell_first = spellers[0]
        spellers[0] = lambda rows: pc.if_else(blank[rows], "NA", spell_first(rows))

    # Quotes tell the reader that a name like 2024 is no value, and "sep=" no hint from Excel.
    yield (
        separator.join(_quote(as_texts(column.name for column in columns), f"|{DIGITS}|sep=").to_pylist())
        + "\n"
    ).encode()
    yield from row_chunks(spellers, len(table), separator, "")


def _missing(plain: Plain) -> Any:
    return plain.codes < 0 if isinstance(plain, Labelled) else np.isnan(plain)


def _quote(texts: Texts, also: str = "") -> Texts:
    if pc.any(pc.match_substring(texts, "\0")).as_py():
        raise DataError("Some text holds a zero character, which CSV cannot. Write ARFF instead.")
    texts = guard(texts)
    quoted = pc.binary_join_element_wise('"', pc.replace_substring(texts, '"', '""'), '"', "")
    return pc.if_else(matches(texts, _NEEDS_QUOTES + also) | among(texts, MISSING), quoted, texts)
