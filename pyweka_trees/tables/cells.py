"""Typed columns as text, for the files that are written."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime, timedelta
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from pyweka_trees.errors import DataError
from pyweka_trees.tables.columns import Labelled, Plain, column_kind, duration_array, plain_column
from pyweka_trees.tables.frames import WEIGHT_LEVEL, Table, column_arrays, column_names, row_weights
from pyweka_trees.tables.schema import Kind
from pyweka_trees.tables.texts import Texts, as_texts

Speller = Callable[[slice], Texts]
"""Gives one column's cells for some rows, with null for a missing value."""

_CHUNK_CELLS = 2**20
_LEAST_CHUNK_ROWS = 1024
_EXACT_WHOLE = 2**53


class NamedColumn(NamedTuple):
    name: str
    array: Any
    plain: Plain
    kind: Kind


def named_columns(table: Table) -> list[NamedColumn]:
    names, _ = column_names(table)
    if not names:
        raise DataError("The table has no columns to write.")
    return [
        NamedColumn(name, array, plain_column(array, name), column_kind(array))
        for name, array in zip(names, column_arrays(table), strict=True)
    ]


def weights_and_columns(table: Table) -> list[NamedColumn]:
    """The columns, after one for the row weights if there are any."""
    weights = row_weights(table)
    first = [] if weights is None else [NamedColumn(WEIGHT_LEVEL, weights, weights, "numeric")]
    return [*first, *named_columns(table)]


def speller(
    plain: Plain, quote: Callable[[Texts], Texts], infinity: str = "Inf", kind: Kind = "numeric"
) -> Speller:
    """Times of day and durations are spelled as such if `kind` says so, and otherwise as seconds."""
    if isinstance(plain, Labelled):
        labels = quote(as_texts(plain.labels))
        codes = pa.array(plain.codes, mask=plain.codes < 0)
        return lambda rows: labels.take(codes[rows])
    if plain.dtype.kind == "M":
        times = pa.array(plain.astype(f"datetime64[{time_unit(plain)}]"), from_pandas=True)
        return lambda rows: quote(times[rows].cast(pa.string()))
    if kind in ("time", "duration"):
        spell = clock_text if kind == "time" else duration_text
        return lambda rows: as_texts(
            None if it is None else spell(it) for it in duration_array(plain[rows]).tolist()
        )
    return lambda rows: number_texts(plain[rows], infinity)


def clock_text(since_midnight: timedelta) -> str:
    return (datetime.min + since_midnight).time().isoformat()


def duration_text(span: timedelta) -> str:
    """As pandas writes it. The days keep a short duration from being read as a time of day."""
    return f"{span.days} days {'+' * (span.days < 0)}{clock_text(span - timedelta(span.days))}"


def time_unit(times: NDArray[np.datetime64]) -> str:
    """The coarsest of days, seconds, milliseconds and microseconds that loses nothing."""
    known = times[~np.isnat(times)]
    return next(
        (unit for unit in ("D", "s", "ms") if (known.astype(f"datetime64[{unit}]") == known).all()), "us"
    )


def number_texts(numbers: NDArray[Any], infinity: str = "Inf") -> Texts:
    """The shortest text that reads back as the same number."""
    if numbers.dtype.kind != "f":
        return pa.array(numbers.astype(numbers.dtype.newbyteorder("="))).cast(pa.string())
    numbers = numbers.astype(np.float64, copy=False)
    missing = np.isnan(numbers)
    known = np.where(missing, 0, numbers)
    if (np.abs(known) < _EXACT_WHOLE).all() and (known == np.rint(known)).all():
        return pa.array(known.astype(np.int64), mask=missing).cast(pa.string())
    texts = pa.array(numbers, mask=missing).cast(pa.string())
    return pc.replace_substring(texts, "inf", infinity) if np.isinf(known).any() else texts


def row_chunks(spellers: Sequence[Speller], row_count: int, separator: str, missing: str) -> Iterator[bytes]:
    """Yield the rows as lines of UTF-8, some at a time."""
    step = max(_CHUNK_CELLS // len(spellers), _LEAST_CHUNK_ROWS)
    for start in range(0, row_count, step):
        cells = [spell(slice(start, start + step)) for spell in spellers]
        lines = pc.binary_join_element_wise(
            *cells, separator, null_handling="replace", null_replacement=missing
        )
        whole = pc.binary_join(pa.ListArray.from_arrays([0, len(lines)], lines), "\n")
        yield whole[0].as_buffer().to_pybytes()
        yield b"\n"
