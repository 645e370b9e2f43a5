"""A fitted model as plain data. It predicts without Java or scikit-learn."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from pyweka_trees.errors import DataError
from pyweka_trees.model.inputs import Inputs, InputWatch
from pyweka_trees.model.tree import Tree
from pyweka_trees.model.walking import Walker
from pyweka_trees.tables.matching import match_classes, match_labels, match_rows
from pyweka_trees.tables.messages import warn
from pyweka_trees.tables.schema import UNSEEN, TrainingData

_RARE = 0.1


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

    @cached_property
    def _watch(self) -> InputWatch | None:
        return InputWatch(self.inputs, self.tree.schema.columns, self.tree.tested) if self.inputs else None

    def encode(self, X: Any, tell: Callable[[str], None] = warn) -> NDArray[Any]:
        """The tested columns of new rows, for the walker. `tell` hears of any that look unlike training's."""
        values = match_rows(X, self.tree.schema, self.tree.tested, tell)
        for doubt in self._watch.doubts(values) if self._watch else ():
            tell(doubt)
        return values

    def declared_probabilities(self, X: Any) -> NDArray[np.float64]:
        """Weka's distribution for each row: over all the declared classes, in their order."""
        return self.walker.probabilities(self.encode(X))

    def predict(self, X: Any) -> NDArray[Any]:
        return self.walker.answers(self.encode(X), self._node_labels, self.labels)

    def predict_proba(self, X: Any) -> NDArray[np.float64]:
        return self.walker.answers(self.encode(X), self._node_probabilities, self.probabilities)

    def probabilities(self, declared: NDArray[np.float64]) -> NDArray[np.float64]:
        """Distributions over the declared classes as ones over `classes`, with rows that sum to 1."""
        kept = declared.take(self.class_order, axis=1)
        return np.asarray(kept / kept.sum(axis=1, keepdims=True))

    def labels(self, declared: NDArray[np.float64]) -> NDArray[Any]:
        return np.asarray(self.class_values[self.tree.decide(declared)])

    @cached_property
    def _node_labels(self) -> NDArray[Any]:
        return self.labels(self.tree.probabilities)

    @cached_property
    def _node_probabilities(self) -> NDArray[np.float64]:
        return self.probabilities(self.tree.probabilities)

    def accuracy(
        self, declared: NDArray[np.float64], y: Any, weights: NDArray[np.float64] | None, strict: bool = False
    ) -> float | None:
        """The weighted share of right predictions among the rows that have a class, if any do.

        A class that the model does not know is refused. But a fold of a cross-validation can hold the only
        rows of a rare class, so unless `strict` those count as errors if the coding is plainly the same.
        """
        target = self.tree.schema.target
        actual = match_labels(y, target)
        if len(actual) != len(declared) or (weights is not None and len(weights) != len(declared)):
            raise DataError(f"X has {len(declared):,} rows, but y or the weights have another number.")
        if unknown := np.count_nonzero(actual == UNSEEN):
            commonest = np.argsort(-self.tree.class_rows[0])[:2]
            if strict or unknown > _RARE * len(actual) or not np.isin(commonest, actual).all():
                match_classes(y, target)
            warn(f"Rows of a class that the model does not know count as errors: {unknown:,} of them.")
        counted = ~np.isnan(actual) * (1.0 if weights is None else weights)
        if not counted.any():
            return None
        return float(np.average(self.tree.decide(declared) == actual, weights=counted))

    def __str__(self) -> str:
        remarks = f"\n{self.remarks}\n" if self.remarks else ""
        return f"{self.title}\n------------------\n{self.tree}{remarks}"

    def __getstate__(self) -> dict[str, Any]:
        return {part.name: getattr(self, part.name) for part in fields(self)} | {"weka_object": None}
