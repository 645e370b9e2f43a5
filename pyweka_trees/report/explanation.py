"""Why a model predicts what it does for one row."""

import math
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from pyweka_trees.errors import DataError
from pyweka_trees.model.conditions import Missing
from pyweka_trees.model.model import Model
from pyweka_trees.model.tree import Tree
from pyweka_trees.model.wording import OR_MISSING, printable, value_text
from pyweka_trees.tables.schema import UNSEEN, Column

_DEEPEST_INDENT = 20


@dataclass(frozen=True)
class Step:
    """One node on the row's way."""

    level: int
    """How often the row has been divided before it gets here."""
    share: float
    """The part of the row that gets here."""
    condition: str | None
    """The branch that leads here; None at the root."""
    value: str | None
    """The row's value in the column of that condition; None if it is missing or new to the model."""
    assumed: bool
    """Whether the value had no branch, so that the row was divided among them."""
    obstacle: str | None
    """Why the row cannot take one branch from here, if it cannot."""
    prediction: str | None
    """What the node answers, if the row stops here."""
    rows: float
    """The training rows of the node."""
    agreeing: float
    """Those of them that have the class that the node answers."""
    evidence: str
    """The node's rows in words, with its risk if the tree has risks."""


@dataclass(frozen=True, repr=False)
class Explanation:
    prediction: str
    probabilities: dict[str, float]
    steps: tuple[Step, ...]
    """In reading order. They form a single path unless the row was divided."""

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | {"steps": [asdict(step) for step in self.steps]}

    def __repr__(self) -> str:
        lines = []
        for step in self.steps:
            indent = "    " * min(step.level, _DEEPEST_INDENT)
            if step.assumed:
                lines.append(f"{indent[2:]}- {step.share:.1%} of the row, as if {step.condition}")
            elif step.condition:
                value = step.value or ("missing" if step.condition.endswith(OR_MISSING) else None)
                shown = value is not None and not step.condition.endswith(f" = {value}")
                lines.append(f"{indent}{step.condition}" + f"  (it is {value})" * shown)
            if step.obstacle:
                lines.append(
                    f"{indent}{step.obstacle}, so the row {'stops' if step.prediction else 'is divided'}:"
                )
            if step.prediction is not None:
                evidence = (
                    step.evidence if step.rows else "no training rows came here, so the test above answers"
                )
                lines.append(f"{indent}=> {printable(step.prediction)}  ({evidence})")
        chance = self.probabilities[self.prediction]
        return "\n".join([*lines, f"Prediction: {printable(self.prediction)} (probability {chance:.1%})"])


def explain(model: Model, row: Any) -> Explanation:
    """`row` is a table of one row, a Series, a dict by column name, or a list of values."""
    values = model.encode(_as_table(row))
    if values.shape[1] != 1:
        raise DataError(f"An explanation is of one row, not {values.shape[1]:,}. Pass X.iloc[0], say.")
    return explain_encoded(model, values[:, 0])


def explain_encoded(model: Model, row: NDArray[Any]) -> Explanation:
    tree = model.tree
    declared = model.walker.probabilities(row[:, None])
    labels = tree.schema.target.labels
    chances = zip(model.class_order, model.probabilities(declared)[0].tolist(), strict=True)
    return Explanation(
        labels[tree.decide(declared)[0]],
        {labels[label]: p for label, p in chances},
        _steps(model, row),
    )


def _as_table(row: Any) -> Any:
    if isinstance(row, Mapping | pd.Series):
        return pd.DataFrame([dict(row.items())])
    if isinstance(row, list | tuple | np.ndarray) and not any(map(pd.api.types.is_list_like, row)):
        return pd.DataFrame([list(row)])
    return row


def _steps(model: Model, row: NDArray[np.float64]) -> tuple[Step, ...]:
    tree, wording = model.tree, model.tree.wording()
    tested = row[np.array([*(split.column for split in tree.splits), 0])[tree.split_of]]
    following = model.walker.step(np.arange(tree.n_nodes), tested)
    steps = []
    pending = [(0, 0, 1.0, False)]
    while pending:
        node, level, share, assumed = pending.pop()
        onward, obstacle = [(int(following[node]), level, share, False)], None
        if tree.is_leaf(node):
            onward = []
        elif following[node] == node or _is_unspoken(tree, int(following[node]), tested[node]):
            obstacle = _obstacle(tree, node, tested[node])
            sharing = [child for child in tree.children(node) if tree.shares[child] > 0]
            onward = [(child, level + 1, share * float(tree.shares[child]), True) for child in sharing]
        pending += reversed(onward)
        parent, answer = tree.parents[node], tree.predicted[node]
        steps.append(
            Step(
                level=level,
                share=share,
                condition=wording.condition(tree.condition(node)) if node else None,
                value=_known(tree.column(parent), tested[parent]) if node else None,
                assumed=assumed,
                obstacle=obstacle,
                prediction=None if onward else tree.schema.target.labels[answer],
                rows=float(tree.rows[node]),
                agreeing=float(tree.class_rows[node, answer]),
                evidence=tree.evidence(node),
            )
        )
    return tuple(steps)


def _is_unspoken(tree: Tree, node: int, value: float) -> bool:
    """Whether a missing value came to this node although its condition does not say that it would."""
    condition = tree.condition(node)
    return math.isnan(value) and not (isinstance(condition, Missing) or condition.or_missing)


def _known(column: Column, value: float) -> str | None:
    unknown = math.isnan(value) or (column.kind == "nominal" and value == UNSEEN)
    return None if unknown else value_text(column, value)


def _obstacle(tree: Tree, node: int, value: float) -> str:
    name, known = printable(tree.column(node).name), _known(tree.column(node), value)
    if known is not None:
        return f"{name} = {known} has no branch"
    return f"{name} is missing" if math.isnan(value) else f"{name} has a label not seen in training"
