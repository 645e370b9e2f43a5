"""A model as a JSON document. Each part is a table, stored by column, which is compact and quick.

Version 2 only adds keys to version 1, so one description reads both.
"""

import math
from itertools import chain
from typing import Any, Literal, Self

import msgspec
import numpy as np
from numpy.typing import NDArray

from pyweka_trees.model.conditions import Kind, Split
from pyweka_trees.model.decision import LIKELIEST, Decision
from pyweka_trees.model.inputs import Inputs
from pyweka_trees.model.model import Model
from pyweka_trees.model.numbers import Digits
from pyweka_trees.model.soundness import check_model, expect
from pyweka_trees.model.tree import Tree
from pyweka_trees.tables.schema import Column, Reading, Schema

VERSION: Literal[2] = 2

_KIND_NAMES: list[Any] = [kind.name.lower() for kind in Kind]
_KINDS = dict(zip(_KIND_NAMES, Kind, strict=True))


class _Columns(msgspec.Struct, omit_defaults=True):
    name: list[str]
    kind: list[Literal["numeric", "nominal", "date", "time", "duration"]]
    labels: list[tuple[str, ...]]
    ordered: list[bool] | None = None
    title: list[str] | None = None

    @classmethod
    def of(cls, columns: tuple[Column, ...]) -> Self:
        name, kind, labels, ordered, title = map(list, zip(*columns, strict=True))
        return cls(name, kind, labels, ordered if any(ordered) else None, title if any(title) else None)

    def columns(self) -> list[Column]:
        ordered, title = self.ordered or [False] * len(self.name), self.title or [""] * len(self.name)
        return list(map(Column._make, _rows(self.name, self.kind, self.labels, ordered, title)))


class _Splits(msgspec.Struct):
    kind: list[Literal["at_most", "below", "value", "label", "subset"]]
    column: list[int]
    points: list[tuple[float | Literal["inf", "-inf"], ...]]
    branches: list[int]
    missing_branch: list[bool]

    @classmethod
    def of(cls, splits: tuple[Split, ...]) -> Self:
        points: list[Any] = [split.points for split in splits]
        if not all(map(math.isfinite, chain.from_iterable(points))):  # JSON has no infinity.
            points = [[point if math.isfinite(point) else str(point) for point in some] for some in points]
        return cls(
            [_KIND_NAMES[split.kind] for split in splits],
            [split.column for split in splits],
            points,
            [split.n_branches for split in splits],
            [split.has_missing_branch for split in splits],
        )

    def splits(self) -> tuple[Split, ...]:
        kinds = [_KINDS[name] for name in self.kind]
        points = [tuple(map(float, some)) for some in self.points]
        return tuple(map(Split._make, _rows(kinds, self.column, points, self.branches, self.missing_branch)))


class _Nodes(msgspec.Struct, omit_defaults=True):
    split: list[int]
    share: list[float]
    class_weights: list[float]
    risks: list[float] | None = None
    counts: list[float] | None = None


class Document(msgspec.Struct, omit_defaults=True, kw_only=True):
    format: Literal["pyweka-trees model"]
    version: Literal[1, 2]
    algorithm: str
    options: str
    title: str
    remarks: str
    measures: dict[str, float | None]
    notes: tuple[str, ...] = ()
    columns: _Columns
    columns_named: bool
    reading: Reading | None = None
    class_values: list[str | bool | int | float]
    class_occurs: list[bool]
    inputs: Inputs | None = None
    sizes: dict[str, list[int | float | bool | None]] = {}
    laplace: bool
    digits: Digits
    decision: Decision | None = None
    splits: _Splits
    nodes: _Nodes

    @classmethod
    def of(cls, model: Model) -> Self:
        tree, schema = model.tree, model.tree.schema
        # A class value that JSON cannot hold, such as a date, is kept as its label.
        values = zip(model.class_values.tolist(), schema.target.labels, strict=True)
        plain = model.class_values.dtype.kind in "biufOU"
        return cls(
            format="pyweka-trees model",
            version=VERSION,
            algorithm=model.algorithm,
            options=model.options,
            title=model.title,
            remarks=model.remarks,
            measures={**model.measures},
            notes=model.notes,
            columns=_Columns.of((*schema.columns, schema.target)),
            columns_named=schema.named,
            reading=schema.reading,
            class_values=[value if plain and _is_json(value) else label for value, label in values],
            class_occurs=model.occurring.tolist(),
            inputs=model.inputs,
            sizes=model.sizes,
            laplace=tree.laplace,
            digits=tree.digits,
            decision=None if tree.decision == LIKELIEST else tree.decision,
            splits=_Splits.of(tree.splits),
            nodes=_Nodes(
                *map(_flat, (tree.split_of, tree.shares, tree.class_weights, tree.risks, tree.counts))
            ),
        )

    def model(self) -> Model:
        """A damaged document raises a ValueError that names the fault."""
        columns, nodes = self.columns.columns(), self.nodes
        expect(len(columns) > 1, "it has no columns")
        *predictors, target = columns

        def by_class(numbers: list[float]) -> NDArray[np.float64]:
            expect(len(numbers) == len(nodes.split) * len(target.labels), "its node lists differ")
            return np.fromiter(numbers, np.float64).reshape(len(nodes.split), len(target.labels))

        tree = Tree(
            Schema(tuple(predictors), target, self.columns_named, self.reading),
            self.splits.splits(),
            np.fromiter(nodes.split, np.int32),
            by_class(nodes.class_weights),
            np.fromiter(nodes.share, np.float64),
            self.laplace,
            self.digits,
            None if nodes.risks is None else by_class(nodes.risks),
            None if nodes.counts is None else by_class(nodes.counts),
            self.decision or LIKELIEST,
        )
        types = set(map(type, self.class_values))
        model = Model(
            algorithm=self.algorithm,
            options=self.options,
            tree=tree,
            class_values=np.array(self.class_values, object if len(types) > 1 or str in types else None),
            occurring=np.array(self.class_occurs, bool),
            title=self.title,
            remarks=self.remarks,
            measures={name: _number(value) for name, value in self.measures.items()},
            notes=self.notes,
            sizes={name: list(map(_number, column)) for name, column in self.sizes.items()},
            inputs=self.inputs,
        )
        check_model(model)
        return model


def _rows(*lists: list[Any]) -> "zip[tuple[Any, ...]]":
    expect(len(set(map(len, lists))) == 1, "the lists of one table differ in length")
    return zip(*lists, strict=True)


def _flat(array: NDArray[Any] | None) -> Any:
    return None if array is None else array.ravel().tolist()


def _number(value: float | None) -> float:
    """JSON holds NaN as null."""
    return math.nan if value is None else value


def _is_json(value: Any) -> bool:
    return type(value) in (str, int, bool) or (type(value) is float and math.isfinite(value))
