"""A fitted model as plain data. It predicts without Java or scikit-learn."""

from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from pyweka_trees.errors import DataError
from pyweka_trees.model.inputs import Inputs
from pyweka_trees.model.tree import Tree
from pyweka_trees.model.walking import Walker
from pyweka_trees.tables.matching import match_labels, match_rows
from pyweka_trees.tables.schema import TrainingData


@dataclass(frozen=True, eq=False, repr=False)
class Model:
    algorithm: str
    options: str
    """As Weka flags."""
    tree: Tree
    class_values: NDArray[Any]
    """The user's own value for each declared class."""
    occurring: NDArray[np.bool_]
    """Which of the declared classes had training rows."""
    title: str
    remarks: str = ""
    measures: dict[str, float] = field(default_factory=dict)
    """What the learner reported beside the tree, such as `gini_evaluations` or the chosen `m`."""
    weka_object: Any = None
    """The Java classifier, for as long as the model stays in the process that fitted it."""
    notes: tuple[str, ...] = ()
    """Sentences on what was done to the training data."""
    sizes: dict[str, list[Any]] = field(default_factory=dict)
    """The score of each size that the learner tried, as columns of numbers."""
    inputs: Inputs | None = None
    """None for a model from a file of version 1."""

    @classmethod
    def of(cls, tree: Tree, data: TrainingData, **described: Any) -> Self:
        """The model of a tree fitted on `data`. The keywords are the fields that the learner knows."""
        if tree.counts is None and np.any(data.weights != 1):
            used = data.weights > 0
            tree = replace(tree, counts=Walker(tree).class_rows(data.values[:, used], data.classes[used]))
        inputs = Inputs.of(data, tree.tested)
        return cls(
            tree=tree,
            class_values=data.class_values,
            occurring=np.array(inputs.class_counts) > 0,
            notes=data.notes,
            inputs=inputs,
            **described,
        )

    @cached_property
    def class_order(self) -> NDArray[np.intp]:
        """The declared classes that occur, in the order of their sorted values."""
        present = np.flatnonzero(self.occurring)
        try:
            return present[np.argsort(self.class_values[present], kind="stable")]
        except TypeError:  # Labels of mixed types have no order but that of their text.
            return present[np.argsort(self.class_values[present].astype(str), kind="stable")]

    @property
    def classes(self) -> NDArray[Any]:
        return self.class_values[self.class_order]

    @cached_property
    def walker(self) -> Walker:
        return Walker(self.tree)

    def declared_probabilities(self, X: Any) -> NDArray[np.float64]:
        """Weka's distribution for each row: over all the declared classes, in their order."""
        return self.walker.probabilities(match_rows(X, self.tree.schema))

    def probabilities(self, declared: NDArray[np.float64]) -> NDArray[np.float64]:
        """Those distributions over `classes`, with rows that sum to 1."""
        kept = declared[:, self.class_order]
        return np.asarray(kept / kept.sum(axis=1, keepdims=True))

    def labels(self, declared: NDArray[np.float64]) -> NDArray[Any]:
        return np.asarray(self.class_values[self.tree.decide(declared)])

    def accuracy(
        self, declared: NDArray[np.float64], y: Any, weights: NDArray[np.float64] | None
    ) -> float | None:
        """The weighted share of right predictions among the rows that have a class, if any do."""
        actual = match_labels(y, self.tree.schema.target)
        if len(actual) != len(declared) or (weights is not None and len(weights) != len(declared)):
            raise DataError(f"X has {len(declared):,} rows, but y or the weights have another number.")
        counted = ~np.isnan(actual) * (1.0 if weights is None else weights)
        return (
            float(np.average(self.tree.decide(declared) == actual, weights=counted))
            if counted.any()
            else None
        )

    def __str__(self) -> str:
        remarks = f"\n{self.remarks}\n" if self.remarks else ""
        return f"{self.title}\n------------------\n{self.tree}{remarks}"

    def __getstate__(self) -> dict[str, Any]:
        return {part.name: getattr(self, part.name) for part in fields(self)} | {"weka_object": None}
