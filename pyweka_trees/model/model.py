"""A fitted model as plain data. It predicts without Java or scikit-learn."""

from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pyweka_trees.errors import DataError
from pyweka_trees.model.tree import Tree
from pyweka_trees.model.walking import Walker
from pyweka_trees.tables.matching import match_labels, match_rows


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
        return np.asarray(self.class_values[declared.argmax(axis=1)])

    def accuracy(
        self, declared: NDArray[np.float64], y: Any, weights: NDArray[np.float64] | None
    ) -> float | None:
        """The weighted share of right predictions among the rows that have a class, if any do."""
        actual = match_labels(y, self.tree.schema.target)
        if len(actual) != len(declared) or (weights is not None and len(weights) != len(declared)):
            raise DataError(f"X has {len(declared):,} rows, but y or the weights have another number.")
        counted = ~np.isnan(actual) * (1.0 if weights is None else weights)
        return (
            float(np.average(declared.argmax(axis=1) == actual, weights=counted)) if counted.any() else None
        )

    def __str__(self) -> str:
        remarks = f"\n{self.remarks}\n" if self.remarks else ""
        return f"{self.title}\n------------------\n{self.tree}{remarks}"

    def __getstate__(self) -> dict[str, Any]:
        return {part.name: getattr(self, part.name) for part in fields(self)} | {"weka_object": None}
