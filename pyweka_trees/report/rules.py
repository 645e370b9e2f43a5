"""A tree as IF-THEN rules, one for each leaf."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, overload

import pandas as pd

from pyweka_trees.model.conditions import Condition, branch_condition, merged
from pyweka_trees.model.tree import Tree
from pyweka_trees.model.wording import Wording
from pyweka_trees.report import count_text, printable


@dataclass(frozen=True)
class Rule:
    conditions: tuple[str, ...]
    """With all the tests of one column merged into one."""
    tests: tuple[dict[str, Any], ...]
    """The same for a program."""
    prediction: str
    rows: float
    """The weight of the training rows that the rule covers."""
    support: float
    """Those as a part of all the training rows."""
    confidence: float | None
    """The part of them that has the predicted class; None if there are none."""

    @property
    def premise(self) -> str:
        return " AND ".join(self.conditions) or "TRUE"

    def __str__(self) -> str:
        evidence = "no training rows"
        if self.confidence is not None:
            rows = f"{count_text(self.rows)} row{'s' * (self.rows != 1)}"
            evidence = f"{rows}, support {self.support:.1%}, confidence {self.confidence:.1%}"
        return f"IF {self.premise} THEN {printable(self.prediction)}  ({evidence})"


class Rules(Sequence[Rule]):
    """In the tree's order. Support and confidence describe the training rows, and flatter the rules."""

    def __init__(self, tree: Tree) -> None:
        self._rules = list(_rules(tree))

    def __len__(self) -> int:
        return len(self._rules)

    @overload
    def __getitem__(self, place: int) -> Rule: ...
    @overload
    def __getitem__(self, place: slice) -> list[Rule]: ...
    def __getitem__(self, place: int | slice) -> Rule | list[Rule]:
        return self._rules[place]

    def to_dicts(self) -> list[dict[str, Any]]:
        """Plain values, fit for JSON."""
        return [
            {
                "if": rule.premise,
                "then": rule.prediction,
                "rows": rule.rows,
                "support": rule.support,
                "confidence": rule.confidence,
                "conditions": [dict(test) for test in rule.tests],
            }
            for rule in self._rules
        ]

    def to_frame(self) -> pd.DataFrame:
        return pd.DataFrame(self.to_dicts()).drop(columns="conditions").astype({"confidence": float})

    def __repr__(self) -> str:
        return "\n".join(map(str, self._rules))


def _rules(tree: Tree) -> Iterator[Rule]:
    wording = Wording(tree)
    # A path is worded as it is extended, so that the leaves below a branch share its words.
    pending: list[tuple[int, dict[tuple[int, type], tuple[Condition, str, dict[str, Any]]]]] = [(0, {})]
    while pending:
        node, path = pending.pop()
        if node:
            condition = branch_condition(tree, node)
            key = (condition.column, type(condition))
            if key in path:
                condition = merged(path[key][0], condition)
            path = path | {key: (condition, wording.condition(condition), wording.plain(condition))}
        pending += [(child, path) for child in reversed(tree.children(node))]
        if tree.is_leaf(node):
            weight, answer = float(tree.weights[node]), tree.majority[node]
            yield Rule(
                conditions=tuple(text for _, text, _ in path.values()),
                tests=tuple(test for _, _, test in path.values()),
                prediction=tree.schema.target.labels[answer],
                rows=weight,
                support=weight / float(tree.weights[0]),
                confidence=float(tree.class_weights[node, answer]) / weight if weight else None,
            )
