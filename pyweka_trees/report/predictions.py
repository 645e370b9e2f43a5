"""A model's answers for a whole table, which may also hold ids and the true class."""

from typing import Any

import pandas as pd

from pyweka_trees.errors import DataError
from pyweka_trees.model.model import Model
from pyweka_trees.report.explanation import Explanation, explain_encoded
from pyweka_trees.tables import origin_of, row_weights
from pyweka_trees.tables.messages import check_known, warn


class Predictions:
    def __init__(self, model: Model, table: pd.DataFrame, target: str | None = None) -> None:
        schema = model.tree.schema
        check_known([] if target is None else [target], list(table.columns))
        target = target or schema.target.name
        predictors = {column.name for column in schema.columns}
        by_name = schema.named or predictors <= set(table.columns) or set(table.columns) <= predictors
        self._model = model
        self.notes = list(origin_of(table).notes)
        inputs = table if by_name else table.drop(columns=target, errors="ignore")
        self._others = table[[name for name in table.columns if name not in predictors and by_name]]

        self._values = model.encode(inputs, self._tell)
        declared = model.walker.probabilities(self._values)
        self.classes = [schema.target.labels[label] for label in model.class_order]
        self.labels = pd.Categorical.from_codes(model.tree.decide(declared), pd.Index(schema.target.labels))
        self.probabilities = model.probabilities(declared)
        self.accuracy, self.n_scored = None, 0
        if target in table:
            try:
                self.accuracy = model.accuracy(declared, table[target], row_weights(table), strict=True)
                self.n_scored = int(table[target].count())
            except DataError as error:  # The predictions are good all the same.
                self._tell(str(error))

    def _tell(self, note: str) -> None:
        self.notes.append(note)
        warn(note)

    def explain(self, row: int) -> Explanation:
        return explain_encoded(self._model, self._values[:, row])

    def table(self) -> pd.DataFrame:
        """The columns that the model does not use, then the prediction and the probabilities."""
        result = self._others.reset_index(drop=True)
        names = ["predicted", *(f"p({label})" for label in self.classes)]
        for name, column in zip(names, [self.labels, *self.probabilities.T], strict=True):
            free_name = name
            while free_name in result:
                free_name += "_"
            result[free_name] = column
        return result

    def to_dict(self) -> dict[str, Any]:
        return {
            "accuracy": self.accuracy,
            "scored_rows": self.n_scored,
            "notes": self.notes,
            "classes": self.classes,
            "predictions": self.labels.tolist(),
            "probabilities": self.probabilities.tolist(),
        }
