"""A finished model on a second cohort, without Java."""

import os
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from pyweka_trees.errors import OptionError
from pyweka_trees.jvm.evaluation import HeldOut
from pyweka_trees.model.inputs import Inputs, Summary
from pyweka_trees.model.model import Model
from pyweka_trees.model.numbers import count_text
from pyweka_trees.model.storage import read_model
from pyweka_trees.model.wording import rounded_text
from pyweka_trees.scoring import Scorecard, positive_class
from pyweka_trees.tables import (
    Column,
    match_classes,
    origin_of,
    repeating_ids,
    row_weights,
    training_data,
)
from pyweka_trees.tables.frames import as_table
from pyweka_trees.tables.schema import TrainingData
from pyweka_trees.validation.findings import SecondCohort
from pyweka_trees.validation.leaves import leaf_table
from pyweka_trees.validation.results import Validation, index_of
from pyweka_trees.validation.subgroups import divide

_MOST_LABELS = 8


def validate(
    model: Any,
    X: Any,
    y: Any,
    groups: Any = None,
    *,
    positive: Any = None,
    by: Any = None,
    sample_weight: Any = None,
) -> Validation:
    """Score a model on rows that had no part in making it. Nothing is fitted again.

    Parameters
    ----------
    model : A fitted estimator of this package, or the path of a saved one.
    X : Columns and labels are matched to the model's by name.
    positive : The model's own unless given. If it has none, that which `analyze` would have chosen.
    The others are as in `analyze`.
    """
    fitted = _model(model)
    tree = fitted.tree
    if positive is None and tree.decision.positive is not None and fitted.occurring.sum() == 2:
        positive = tree.schema.target.labels[tree.decision.positive]
    positive = positive_class(tree.schema.target, np.ceil(tree.class_rows[0]).astype(np.intp), positive)
    data, has_odd_columns = _cohort(fitted, X, y, sample_weight, groups)
    division = None if by is None else divide(by, X, data)
    data.warn()
    probabilities = fitted.walker.probabilities(data.values)[None]
    predicted = tree.decide(probabilities).astype(np.int32)
    sizes = np.array([[tree.n_leaves]], float), np.array([[tree.depth]], float)
    card = Scorecard.of(
        data, HeldOut(np.zeros_like(predicted), probabilities, predicted, *sizes, 0), positive
    )
    findings = SecondCohort(
        model=fitted,
        data=data,
        card=card,
        leaves=leaf_table(fitted, data, positive),
        subgroups=division.scored(card) if division else None,
        cohorts=_side_by_side(fitted, data),
        has_odd_columns=has_odd_columns,
    )
    return Validation(findings, index_of(X, data))


def _model(given: Any) -> Model:
    if isinstance(given, str | os.PathLike):
        return read_model(given)
    model = getattr(given, "model_", given)
    if not isinstance(model, Model):
        raise OptionError(
            f"The model must be a fitted estimator or a saved model's path, not a {type(given).__name__}."
        )
    return model


def _cohort(model: Model, X: Any, y: Any, sample_weight: Any, groups: Any) -> tuple[TrainingData, bool]:
    """The rows that have a class, and whether the model doubts a column."""
    schema, table = model.tree.schema, as_table(X)
    origin = origin_of(table)
    notes = list(origin.notes)
    if groups is None and isinstance(table, pd.DataFrame) and (ids := repeating_ids(table)):
        groups = ids.groups
        notes.append(
            f"Column {groups.name!r} looks like an id that repeats, so the intervals allow for that."
        )
    doubts: list[str] = []
    values = model.encode(table, doubts.append)
    # The model has read the columns, so only classes, weights and groups are left to check.
    weights = row_weights(table) if sample_weight is None else sample_weight
    rows = training_data(np.zeros((len(table), 1)), y, weights, groups)
    codes = match_classes(y, schema.target)[rows.positions]
    data = replace(
        rows,
        schema=schema,
        values=np.ascontiguousarray(values[:, rows.positions], np.float64),
        classes=codes.astype(np.int32),
        class_values=model.class_values,
        notes=(*notes, *doubts, *rows.notes),
        warned=origin.warned,
    )
    return data, bool(doubts)


def _side_by_side(model: Model, data: TrainingData) -> pd.DataFrame:
    """See `SecondCohort.cohorts`."""
    tree = model.tree
    # A model of format version 1 knows only its root's counts.
    first = model.inputs or Inputs(tree.rows[0], tuple(tree.class_rows[0]), {})
    columns = {
        "development": dict(_facts(first, model)),
        "validation": dict(_facts(Inputs.of(data, tree.tested), model)),
    }
    return pd.DataFrame(columns, index=list(columns["validation"])).fillna("")


def _facts(inputs: Inputs, model: Model) -> Iterator[tuple[str, str]]:
    schema = model.tree.schema
    yield "Rows", count_text(inputs.rows)
    for label, count in zip(schema.target.labels, inputs.class_counts, strict=True):
        yield f"{schema.target.name} = {label}", f"{count_text(count)} ({count / inputs.rows:.1%})"
    for column in schema.columns:
        if summary := inputs.columns.get(column.name):
            known = model.inputs.columns[column.name] if model.inputs else summary
            yield from _column_facts(column, summary, known)


def _column_facts(column: Column, summary: Summary, known: Summary) -> Iterator[tuple[str, str]]:
    """The labels shown are those that are commonest in `known`."""
    for code in sorted(np.argsort(known.shares, kind="stable")[-_MOST_LABELS:]):
        yield f"{column.name} = {column.labels[code]}", f"{summary.shares[code]:.1%}"
    if column.kind != "nominal":
        ends = [
            rounded_text(column, at) for at in (summary.median, summary.low, summary.high) if at is not None
        ]
        yield f"{column.name}, median (range)", "{} ({} to {})".format(*ends) if ends else "none"
    yield f"{column.name}, missing", f"{summary.missing:.1%}"
