"""Tables into Java and numbers out of it, always in bulk."""

from typing import Any, NamedTuple

import jpype.nio
import numpy as np
from numpy.typing import NDArray

from pyweka_trees.jvm.runtime import java_class
from pyweka_trees.tables.schema import Schema, TrainingData

_TRANSFER = "pywekatrees.bridge.Transfer"
_BUFFER_BYTES = 1 << 30  # A Java buffer holds under 2 GB.
_KINDS = ("numeric", "nominal", "ordered", "date", "time", "duration")  # In the order of Java's Schema.Kind.


class TreeArrays(NamedTuple):
    """Java's class of this name, with a row for each node or split."""

    split_of: NDArray[Any]
    shares: NDArray[Any]
    class_weights: NDArray[Any]
    risks: NDArray[Any] | None
    counts: NDArray[Any] | None
    splits: NDArray[Any]
    points: NDArray[Any]
    laplace: bool
    digits: Any
    positive: int | None
    threshold: float | None
    decision_weights: tuple[float, ...]


def tree_arrays(java: Any) -> TreeArrays:
    def by_node(array: Any) -> NDArray[Any]:
        return numpy_array(array).reshape(len(java.splitOf), -1)

    decision = java.decision
    return TreeArrays(
        split_of=numpy_array(java.splitOf),
        shares=numpy_array(java.shares),
        class_weights=by_node(java.classWeights),
        risks=None if java.risks is None else by_node(java.risks),
        counts=None if java.counts is None else by_node(java.counts),
        splits=numpy_array(java.splits).reshape(-1, 5),
        points=numpy_array(java.points),
        laplace=bool(java.laplace),
        digits=str(java.digits).lower(),
        positive=None if decision.positive < 0 else int(decision.positive),
        threshold=None if np.isnan(decision.threshold) else float(decision.threshold),
        decision_weights=tuple(map(float, decision.classWeights)),
    )


def java_schema(schema: Schema) -> Any:
    columns = (*schema.columns, schema.target)
    texts = [text for column in columns for text in (column.name, *column.labels)]
    counts = [len(column.labels) if column.kind == "nominal" else -1 for column in columns]
    kinds = [_KINDS.index("ordered" if column.ordered else column.kind) for column in schema.columns]
    return java_class(_TRANSFER).schema(
        java_strings(texts), java_array(np.array(counts, np.int32)), java_array(np.array(kinds, np.int32))
    )


def java_table(data: TrainingData) -> Any:
    return java_class("pywekatrees.data.Table")(
        java_schema(data.schema),
        _java_columns(data.values),
        java_array(data.classes),
        java_array(data.weights),
        None if data.groups is None else java_array(data.groups),
    )


def _java_columns(values: NDArray[np.float64]) -> Any:
    width, rows = values.shape
    columns = java_class("double[][]")(width)
    step = max(1, _BUFFER_BYTES // (rows * values.itemsize))
    for first in range(0, width, step):
        block = np.require(values[first : first + step], np.float64, ["C_CONTIGUOUS", "WRITEABLE"])
        java_class(_TRANSFER).copyColumns(jpype.nio.convertToDirectBuffer(block), rows, columns, first)
    return columns


def java_strings(texts: list[str]) -> Any:
    return java_class("java.lang.String[]")(texts)


def java_array(numbers: Any) -> Any:
    """A vector of float64 or int32."""
    array = java_class("double[]" if numbers.dtype.kind == "f" else "int[]")(len(numbers))
    array[:] = numbers
    return array


def numpy_array(array: Any) -> NDArray[Any]:
    """A copy that does not keep Java's array alive."""
    return np.array(memoryview(array))
