"""J48 has fixed ideas of scale: close values are equal, and a weight of 1 is a row."""

import math

import numpy as np

from pyweka_trees.errors import DataError
from pyweka_trees.tables.schema import TrainingData

_MIN_GAP = 1e-5  # J48 never cuts between values this close.
_ENOUGH_CUTS = 1000  # A column that keeps this many loses nothing that matters.
_BLOCK_CELLS = 1 << 20
_NAMED = 3
_LIGHT_ROW = 0.1
_LEAST_TOTAL_WEIGHT = 1e-3  # Near this, J48 takes a fold for empty and predicts nothing.


def scale_notes(data: TrainingData) -> tuple[str, ...]:
    return _weight_notes(data) + _close_value_notes(data)


def _weight_notes(data: TrainingData) -> tuple[str, ...]:
    total = float(data.weights.sum())
    if total >= _LIGHT_ROW * np.count_nonzero(data.weights):
        return ()
    advice = f"J48 takes these weights for {total:.3g} rows in all. Rescale them to average 1."
    if total < _LEAST_TOTAL_WEIGHT:
        raise DataError(advice)
    return (advice,)


def _close_value_notes(data: TrainingData) -> tuple[str, ...]:
    numeric = [index for index, column in enumerate(data.schema.columns) if column.kind == "numeric"]
    step = max(1, _BLOCK_CELLS // len(data.classes))
    names, smallest_gap = [], _MIN_GAP
    for start in range(0, len(numeric), step):
        block = data.values[numeric[start : start + step]]
        block.sort()
        with np.errstate(invalid="ignore", over="ignore"):  # Infinite values make no close pair.
            gaps = block[:, 1:] - block[:, :-1]
        hidden = (gaps > 0) & (gaps <= _MIN_GAP)
        for index in np.flatnonzero(hidden.any(axis=1)):
            cuts = np.count_nonzero(gaps[index] > _MIN_GAP)
            if cuts < _ENOUGH_CUTS and cuts < np.count_nonzero(hidden[index]):
                names.append(repr(data.schema.columns[numeric[start + index]].name))
                smallest_gap = min(smallest_gap, float(np.median(gaps[index][hidden[index]])))
    if not names:
        return ()
    listed = ", ".join(names[:_NAMED]) + (f" and {len(names) - _NAMED} more" if len(names) > _NAMED else "")
    power = math.ceil(math.log10(_MIN_GAP) - math.log10(smallest_gap)) + 2
    return (
        f"J48 treats values within 0.00001 as equal, which hides most of the distinct values of {listed}. "
        f"To rescale, multiply {'that column' if len(names) == 1 else 'those columns'} by 1e{power}.",
    )
