"""What a model remembers of the table that it was fitted on, and whether new rows look like it."""

from collections.abc import Iterator, Sequence
from typing import Any, Self

import msgspec
import numpy as np
from numpy.typing import NDArray

from pyweka_trees.model.wording import rounded_text
from pyweka_trees.tables.schema import UNSEEN, Column, TrainingData

_SAMPLE = 256  # Rows that decide whether a column is worth reading whole.
_SUSPECT_SHARE = 0.02
_FAR_SHARE = 0.05  # Fewer far values than this are a long tail, and no change of unit.
_OTHER_UNIT = 4  # Values this many times too small suggest another unit.
_FEWEST_ROWS = 3  # A row or two may well have a gap.
_ENOUGH_VALUES = 20  # So many values do not all lie to one side by chance.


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


class InputWatch:
    """Finds the tested columns of new rows that are mostly empty, or far outside their training range."""

    def __init__(self, inputs: Inputs, columns: Sequence[Column], tested: Sequence[int]) -> None:
        self._columns = [columns[place] for place in tested]
        self._summaries = [inputs.columns[column.name] for column in self._columns]
        self._places = np.array(tested, np.intp)
        limits = [
            (UNSEEN, np.inf, -np.inf) if s.low is None else (s.low, s.high, _too_small(column, s))
            for column, s in zip(self._columns, self._summaries, strict=True)
        ]
        self._low, self._high, self._too_small = np.array(limits).reshape(-1, 3).T[:, :, None]

    def doubts(self, values: NDArray[Any]) -> Iterator[str]:
        if not values.shape[1]:
            return
        sample = values[:, :: values.shape[1] // _SAMPLE + 1][self._places]
        usual = ((sample >= self._low) & (sample <= self._high)).sum(axis=1)
        suspect = (usual < (1 - _SUSPECT_SHARE) * sample.shape[1]) | ~(sample > self._too_small).any(axis=1)
        for index in np.flatnonzero(suspect):
            if doubt := _doubt(self._columns[index], self._summaries[index], values[self._places[index]]):
                yield doubt


def _too_small(column: Column, trained: Summary) -> float:
    """If no value of many exceeds this, they are in a larger unit, as mmol/l is beside mg/dl."""
    is_amount = column.kind in ("numeric", "duration") and (trained.low or 0) >= 0
    return trained.median / _OTHER_UNIT if is_amount and trained.median else -np.inf


def _doubt(column: Column, trained: Summary, values: NDArray[Any]) -> str | None:
    missing = np.count_nonzero(np.isnan(values)) / len(values)
    if len(values) >= _FEWEST_ROWS and missing > (1 + trained.missing) / 2:
        return (
            f"Column {column.name!r} is empty in {missing:.0%} of the rows, against {trained.missing:.0%} in "
            "training. The tree tests it, so check that it was read as it should be."
        )
    known, low, high = values[np.isfinite(values)].astype(np.float64), trained.low, trained.high
    if low is None or high is None or not len(known):
        return None
    span = high - low
    floor = max(low - span, low / _OTHER_UNIT) if low > 0 else low - span
    is_far = np.mean((known < floor) | (known > high + span)) >= _FAR_SHARE
    has_moved = np.mean((known < low) | (known > high)) > 0.5 or known.max() < _too_small(column, trained)
    if not is_far and not (has_moved and len(known) >= _ENOUGH_VALUES):
        return None
    here, there = (
        " to ".join(dict.fromkeys(rounded_text(column, end) for end in ends))
        for ends in ((known.min(), known.max()), (low, high))
    )
    advice = " Check its unit, and any code for missing values." * (column.kind != "date")
    return f"Column {column.name!r} holds {here}, far from the {there} that the tree was trained on.{advice}"
