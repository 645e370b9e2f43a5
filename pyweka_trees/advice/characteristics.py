"""The 27 numbers that describe a dataset.

Zhang, Xin and Li (2025) name eleven of theirs and define none, so the other names and every formula are a
reconstruction along the lines of STATLOG. Row weights are ignored, and only values that occur are counted.
"""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pyweka_trees.advice.correlation import mean_correlation
from pyweka_trees.advice.information import INFORMATION, information_measures
from pyweka_trees.advice.moments import MOMENTS, column_moments, defined_mean
from pyweka_trees.tables import TrainingData, training_data

DATASET_KINDS = ("mixed", "discrete", "continuous")
_SIMPLE = ("N", "P", "N_class", "R_largest", "R_least", "R_binary", "R_discrete", "R_continuous", "R_missing")
NAMES = (*_SIMPLE, *MOMENTS, "Corr", *INFORMATION, "N_least")


@dataclass(frozen=True, eq=False, repr=False)
class Characteristics(Mapping[str, float]):
    """Each characteristic by name. One that no column defines is NaN."""

    kind: str
    """It is discrete if every predictor is nominal, continuous if none is, and else mixed."""
    _values: dict[str, float]
    notes: tuple[str, ...] = ()
    """What was done to the data, or found in it."""

    def __getitem__(self, name: str) -> float:
        return self._values[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def to_dict(self) -> dict[str, Any]:
        return {"kind": self.kind, **self}

    def __repr__(self) -> str:
        lines = [f"{name:<13}{_text(value):>12}" for name, value in self.items()]
        return "\n".join([f"{'kind':<13}{self.kind:>12}", *lines])


def characterize(X: Any, y: Any) -> Characteristics:
    """Compute a dataset's 27 characteristics and its kind, from the rows that have a class."""
    data = training_data(X, y)
    data.warn()
    return characteristics_of(data)


def characteristics_of(data: TrainingData) -> Characteristics:
    is_discrete = discrete_columns(data)
    continuous = np.flatnonzero(~is_discrete)
    moments = column_moments(data.values, continuous)
    width, rows = data.values.shape
    class_sizes = [size for size in np.bincount(data.classes).tolist() if size]
    values = {
        "N": rows,
        "P": width,
        "N_class": len(class_sizes),
        "R_largest": max(class_sizes) / rows,
        "R_least": min(class_sizes) / rows,
        "R_binary": sum(map(_is_binary, data.values)) / width,
        "R_discrete": (width - len(continuous)) / width,
        "R_continuous": len(continuous) / width,
        "R_missing": sum(int(np.isnan(column).sum()) for column in data.values) / data.values.size,
        **{name: defined_mean(moments[name]) for name in MOMENTS},
        "Corr": mean_correlation(data.values, continuous, moments["Median"], moments["Std"]),
        **information_measures(data, np.flatnonzero(is_discrete)),
        "N_least": min(class_sizes),
    }
    kind = "discrete" if is_discrete.all() else "mixed" if is_discrete.any() else "continuous"
    return Characteristics(kind, values, data.notes)


def discrete_columns(data: TrainingData) -> NDArray[np.bool_]:
    return np.array([column.kind == "nominal" for column in data.schema.columns])


def _is_binary(column: NDArray[np.float64]) -> bool:
    low, high = np.fmin.reduce(column), np.fmax.reduce(column)
    return bool(low < high and not ((column > low) & (column < high)).any())


def _text(value: float) -> str:
    if isinstance(value, int):
        return f"{value:,}"
    return "undefined" if math.isnan(value) else f"{value:.5g}"
