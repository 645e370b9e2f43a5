"""A C4.5 tree over characteristics, kept as one readable rule per leaf."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import pandas as pd

from pyweka_trees.learners.grids import DEFAULT_M
from pyweka_trees.learners.learner import Learner
from pyweka_trees.model.conditions import Between, Condition
from pyweka_trees.model.tree import Tree
from pyweka_trees.tables import training_data

_MOST_RULES = 20  # With J48's default M, leaves of two or three would memorise single datasets.


@dataclass(frozen=True)
class Rule:
    limits: dict[str, list[float | None]]
    """Each characteristic must be above the first number and at most the second. None is no limit."""
    bin: str
    right: int
    datasets: int

    def covers(self, values: Mapping[str, float]) -> bool:
        return all(
            (above is None or values[name] > above) and (at_most is None or values[name] <= at_most)
            for name, (above, at_most) in self.limits.items()
        )

    def __str__(self) -> str:
        tests = [
            f"{name} {sign} {limit:.6g}"
            for name, limits in self.limits.items()
            for sign, limit in zip((">", "<="), limits, strict=True)
            if limit is not None
        ]
        condition = f"if {' and '.join(tests)} then" if tests else "always"
        return f"{condition} M = {self.bin} (right for {self.right} of {self.datasets})"


def learn_rules(characteristics: pd.DataFrame, bins: "pd.Categorical[str]") -> list[Rule]:
    """Between them the rules cover every dataset once. No value may be missing."""
    fewest = max(DEFAULT_M, len(bins) // _MOST_RULES)
    tree = Learner.named("j48", f"-M {fewest}", "fast").fit(training_data(characteristics, bins)).tree
    return [_rule(tree, leaf, path) for leaf, path in tree.leaf_paths()]


def _rule(tree: Tree, leaf: int, path: Sequence[Condition]) -> Rule:
    limits = {
        tree.schema.columns[test.column].name: [cut.value if cut else None for cut in (test.low, test.high)]
        for test in path
        if isinstance(test, Between)
    }
    label = tree.predicted[leaf]
    return Rule(
        limits,
        tree.schema.target.labels[label],
        round(tree.class_weights[leaf, label]),
        round(tree.weights[leaf]),
    )
