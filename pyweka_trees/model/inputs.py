"""What a model remembers of the table that it was fitted on."""

from collections.abc import Sequence
from typing import Self

import msgspec
import numpy as np
from numpy.typing import NDArray

from pyweka_trees.tables.schema import Column, TrainingData


class Summary(msgspec.Struct, frozen=True, omit_defaults=True):
    """One column's encoded values. The range and the median are those of the finite ones."""

    missing: float
    """The share of rows without a value."""
    low: float | None = None
    median: float | None = None
    high: float | None = None
    shares: tuple[float, ...] = ()
    """Each declared label's share of the known values."""

    @classmethod
    def of(cls, column: Column, values: NDArray[np.float64]) -> Self:
        if column.kind == "nominal":
            counts = np.bincount(values[values >= 0].astype(np.intp), minlength=len(column.labels))
            known = int(counts.sum())
            return cls(1 - known / len(values), shares=tuple((counts / max(known, 1)).tolist()))
        missing = int(np.count_nonzero(np.isnan(values))) / len(values)
        finite = np.sort(values[np.isfinite(values)])
        if not len(finite):
            return cls(missing)
        low, lower, upper, high = finite[[0, (len(finite) - 1) // 2, len(finite) // 2, -1]].tolist()
        return cls(missing, low, lower / 2 + upper / 2, high)


class Inputs(msgspec.Struct, frozen=True):
    rows: int
    class_counts: tuple[int, ...]
    """Rows by declared class."""
    columns: dict[str, Summary]
    """The columns that the tree tests, by name."""

    @classmethod
    def of(cls, data: TrainingData, tested: Sequence[int]) -> Self:
        columns = data.schema.columns
        return cls(
            len(data.classes),
            tuple(np.bincount(data.classes, minlength=len(data.class_values)).tolist()),
            {columns[place].name: Summary.of(columns[place], data.values[place]) for place in tested},
        )
