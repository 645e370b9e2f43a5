"""A tree as IF-THEN rules, one for each leaf."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, overload

import pandas as pd

from pyweka_trees.model.numbers import count_text
from pyweka_trees.model.tree import Tree
from pyweka_trees.model.wording import all_of, printable


@dataclass(frozen=True)
class Rule:
    conditions: tuple[str, ...]
    """With all the tests of one column merged into one."""
    tests: tuple[dict[str, Any], ...]
    """The same for a program."""
    prediction: str
    rows: float
    """The training rows that the rule covers."""
    support: float
    """Their part of all the training rows, by weight."""
    confidence: float | None
    """The part of them that has the predicted class, by weight; None if there are none."""
    probabilities: dict[str, float]
    """What the tree predicts for a row that the rule covers."""
    evidence: str

    @property
    def premise(self) -> str:
        return all_of(self.conditions)

    def __str__(self) -> str:
        return f"IF {self.premise} THEN {printable(self.prediction)}  ({self.evidence})"


class Rules(Sequence[Rule]):
    """In the tree's order. Support and confidence describe the training rows, and flatter the rules."""

    def __init__(self, tree: Tree) -> None:
        self._rules = list(_rules(tree))
        self._has_risks = tree.risks is not None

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
            | ({"probabilities": dict(rule.probabilities)} if self._has_risks else {})
            for rule in self._rules
        ]

    def to_frame(self) -> pd.DataFrame:
        rules = self.to_dicts()
        for rule in rules:
            rule |= {f"p({label})": chance for label, chance in rule.pop("probabilities", {}).items()}
        return pd.DataFrame(rules).drop(columns="conditions").astype({"confidence": float})

    def __repr__(self) -> str:
        return "\n".join(map(str, self._rules))


def _rules(tree: Tree) -> Iterator[Rule]:
    wording, labels = tree.wording(), tree.schema.target.labels
    in_words, for_programs = cache(wording.condition), cache(wording.plain)  # Paths share their conditions.
    for leaf, path in tree.leaf_paths():
        weight, rows, answer = float(tree.weights[leaf]), float(tree.rows[leaf]), tree.predicted[leaf]
        support = weight / float(tree.weights[0])
        confidence = float(tree.class_weights[leaf, answer]) / weight if weight else None
        if tree.risks is not None:
            evidence = tree.evidence(leaf)
        elif confidence is None:
            evidence = "no training rows"
        else:
            joint = "," if tree.counts is None else "; by weight,"
            counted = f"{count_text(rows)} row{'s' * (rows != 1)}"
            evidence = f"{counted}{joint} support {support:.1%}, confidence {confidence:.1%}"
        yield Rule(
            conditions=tuple(map(in_words, path)),
            tests=tuple(map(for_programs, path)),
            prediction=labels[answer],
            rows=rows,
            support=support,
            confidence=confidence,
            probabilities=dict(zip(labels, tree.probabilities[leaf].tolist(), strict=True)),
            evidence=evidence,
        )
