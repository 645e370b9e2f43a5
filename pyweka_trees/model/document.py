"""A model as a JSON document. Each part is a table, stored by column, which is compact and quick."""

import math
from itertools import chain
from typing import Any

import numpy as np

from pyweka_trees.learners.algorithms import ALGORITHMS
from pyweka_trees.model.model import Model
from pyweka_trees.model.soundness import check_tree, expect
from pyweka_trees.model.tree import Kind, Split, Tree
from pyweka_trees.tables.schema import Column, Schema

_KIND_NAMES = [kind.name.lower() for kind in Kind]
_KINDS = dict(zip(_KIND_NAMES, Kind, strict=True))


def to_document(model: Model) -> dict[str, Any]:
    tree, schema = model.tree, model.tree.schema
    columns = (*schema.columns, schema.target)
    # A class value that JSON cannot hold, such as a date, is kept as its label.
    values = zip(model.class_values.tolist(), schema.target.labels, strict=True)
    plain = model.class_values.dtype.kind in "biufOU"
    points: list[Any] = [split.points for split in tree.splits]
    if not all(map(math.isfinite, chain.from_iterable(points))):  # JSON has no infinity.
        points = [[point if math.isfinite(point) else str(point) for point in some] for some in points]
    return {
        "algorithm": model.algorithm,
        "options": model.options,
        "title": model.title,
        "remarks": model.remarks,
        "measures": model.measures,
        "columns": {
            "name": [column.name for column in columns],
            "kind": [column.kind for column in columns],
            "labels": [column.labels for column in columns],
        },
        "columns_named": schema.named,
        "class_values": [value if plain and _is_json(value) else label for value, label in values],
        "class_occurs": model.occurring.tolist(),
        "laplace": tree.laplace,
        "digits": tree.digits,
        "splits": {
            "kind": [_KIND_NAMES[split.kind] for split in tree.splits],
            "column": [split.column for split in tree.splits],
            "points": points,
            "branches": [split.n_branches for split in tree.splits],
            "missing_branch": [split.has_missing_branch for split in tree.splits],
        },
        "nodes": {
            "split": tree.split_of.tolist(),
            "share": tree.shares.tolist(),
            "class_weights": tree.class_weights.ravel().tolist(),
        },
    }


def from_document(document: dict[str, Any]) -> Model:
    """A damaged document raises KeyError, ValueError, TypeError or the like."""
    *columns, target = _columns(document["columns"])
    nodes = document["nodes"]
    split_of = np.array(_list(nodes, "split", int), np.int32)
    weights = np.fromiter(nodes["class_weights"], np.float64)
    expect(len(weights) == len(split_of) * len(target.labels), "its node lists differ")
    tree = Tree(
        Schema(tuple(columns), target, _typed(document, "columns_named", bool)),
        _splits(document["splits"]),
        split_of,
        weights.reshape(len(split_of), len(target.labels)),
        np.fromiter(nodes["share"], np.float64),
        _typed(document, "laplace", bool),
        _typed(document, "digits", str),
    )
    check_tree(tree)
    values, occurring = (
        _typed(document, "class_values", list),
        np.array(_list(document, "class_occurs", bool)),
    )
    expect(len(occurring) == len(values) == len(target.labels), "its lists of classes differ")
    expect(all(map(_is_json, values)), "a class is neither text nor a number")
    expect(not tree.class_weights[:, ~occurring].any(), "a class that does not occur has weight")
    alike = len(set(map(type, values))) == 1 and not isinstance(values[0], str)
    return Model(
        algorithm=ALGORITHMS[document["algorithm"]].name,
        options=_typed(document, "options", str),
        tree=tree,
        class_values=np.array(values, dtype=None if alike else object),
        occurring=occurring,
        title=_typed(document, "title", str),
        remarks=_typed(document, "remarks", str),
        measures={name: float(value) for name, value in document["measures"].items()},
    )


def _is_json(value: Any) -> bool:
    return type(value) in (str, int, bool) or (type(value) is float and math.isfinite(value))


def _columns(table: dict[str, Any]) -> list[Column]:
    kinds, labels = _list(table, "kind", str), _list(table, "labels", list)
    expect(set(kinds) <= {"numeric", "nominal", "date"}, "a column is of an unknown kind")
    expect(set(map(type, chain.from_iterable(labels))) <= {str}, "a label is not text")
    expect(all(len(set(some)) == len(some) for some in labels if some), "a column has the same label twice")
    return [
        Column(*parts) for parts in zip(_list(table, "name", str), kinds, map(tuple, labels), strict=True)
    ]


def _splits(table: dict[str, Any]) -> tuple[Split, ...]:
    rows = zip(
        [_KINDS[name] for name in table["kind"]],
        _list(table, "column", int),
        [tuple(map(float, points)) for points in _list(table, "points", list)],
        _list(table, "branches", int),
        _list(table, "missing_branch", bool),
        strict=True,
    )
    return tuple(map(Split._make, rows))


def _typed(entry: dict[str, Any], key: str, kind: type) -> Any:
    expect(type(entry[key]) is kind, f"{key!r} has the wrong type")
    return entry[key]


def _list(entry: dict[str, Any], key: str, kind: type) -> Any:
    expect(set(map(type, _typed(entry, key, list))) <= {kind}, f"{key!r} holds a value of the wrong type")
    return entry[key]
