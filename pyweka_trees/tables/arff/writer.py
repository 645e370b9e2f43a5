"""Writing the ARFF dialect that Weka, RWeka and R's foreign package all read."""

import itertools
from typing import Any

import numpy as np
import pandas as pd
import pyarrow.compute as pc

from pyweka_trees.files import StrPath
from pyweka_trees.tables.arff.quoting import quote, unportable
from pyweka_trees.tables.cells import Speller, named_columns, row_chunks, speller, time_unit
from pyweka_trees.tables.columns import Labelled, Plain
from pyweka_trees.tables.frames import as_table, row_weights
from pyweka_trees.tables.limits import check_labels
from pyweka_trees.tables.messages import listed, warn
from pyweka_trees.tables.storage import without_gz, write_chunks
from pyweka_trees.tables.texts import as_texts

_DATE_PATTERNS = {"D": "yyyy-MM-dd", "s": "yyyy-MM-dd HH:mm:ss", "ms": "yyyy-MM-dd HH:mm:ss.SSS"}


def write_arff(table: Any, path: StrPath, *, relation: str | None = None) -> None:
    """Write a table as ARFF, at full precision, gzipped if `path` ends in .gz.

    Categories, booleans and plain text become nominal attributes, and pandas' "string" dtype a string
    attribute. Weights in the index level `arff_weight` are written too. A `DataWarning` names whatever
    R's foreign package will not read correctly. `relation` is the file's name by default.
    """
    table = as_table(table)
    columns = named_columns(table)
    relation = without_gz(path).stem.encode(errors="replace").decode() if relation is None else relation
    title, *names = quote(as_texts([relation, *(column.name for column in columns)])).to_pylist()
    lines = [f"@relation {title}", ""]
    spellers, awkward, rounded = [], [], []
    for quoted_name, (name, array, plain, _) in zip(names, columns, strict=True):
        if isinstance(plain, Labelled):
            if unportable(as_texts([name, *plain.labels])):
                awkward.append(name)
        elif plain.dtype.kind == "M" and time_unit(plain) not in ("D", "s"):
            awkward.append(name)
            if time_unit(plain) == "us":
                rounded.append(name)
                plain = plain.astype("datetime64[ms]")
        elif not name.isidentifier() and unportable(as_texts([name])):
            awkward.append(name)
        lines.append(f"@attribute {quoted_name} {_declaration(name, array, plain)}")
        spellers.append(speller(plain, quote, "Infinity"))

    weights = row_weights(table)
    if weights is not None:
        spellers.append(_braced(speller(weights, quote)))
    header = "\n".join([*lines, "", "@data", ""]).encode()
    write_chunks(path, itertools.chain([header], row_chunks(spellers, len(table), ",", "?")))

    if timed := [column.name for column in columns if column.kind in ("time", "duration")]:
        warn(f"ARFF has no times of day or durations, so those in {listed(timed)} were written as seconds.")
    if rounded:
        warn(f"The times in {listed(rounded)} were cut to milliseconds, the finest that ARFF holds.")
    unreadable = ["the row weights"] if weights is not None else []
    if awkward:
        unreadable.append(
            f"{listed(awkward)} (a backslash, a line break, both kinds of quote, "
            "a lone ? or parts of a second)"
        )
    if unreadable:
        warn(f"Weka reads {path} exactly, but R's foreign::read.arff cannot read {' or '.join(unreadable)}.")


def _declaration(name: str, array: Any, plain: Plain) -> str:
    if not isinstance(plain, Labelled):
        return f'date "{_DATE_PATTERNS[time_unit(plain)]}"' if plain.dtype.kind == "M" else "numeric"
    if isinstance(array.dtype, pd.StringDtype) and array.dtype.na_value is not np.nan:
        return "string"
    check_labels(name, len(plain.labels))
    return "{" + ",".join(quote(as_texts(plain.labels)).to_pylist()) + "}"


def _braced(spell: Speller) -> Speller:
    return lambda rows: pc.binary_join_element_wise("{", spell(rows), "}", "")
