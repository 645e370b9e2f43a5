"""What the scikit-learn estimators share. Each is thin: it checks, converts and delegates."""

import shlex
from collections.abc import Sequence
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import NDArray
from sklearn import get_config
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.validation import check_is_fitted, column_or_1d

from pyweka_trees.errors import DataError
from pyweka_trees.files import StrPath
from pyweka_trees.jvm.classifiers import wrapped
from pyweka_trees.learners.algorithms import Algorithm
from pyweka_trees.learners.learner import Learner
from pyweka_trees.learners.options import checked_settings, parse_flags, write_flags
from pyweka_trees.learners.saving import save_model
from pyweka_trees.model.importances import feature_importances
from pyweka_trees.model.model import Model
from pyweka_trees.model.tree import Tree
from pyweka_trees.report import Picture
from pyweka_trees.report.diagrams.fitted import plot_tree
from pyweka_trees.report.explanation import Explanation, explain
from pyweka_trees.report.graphviz import graphviz_text
from pyweka_trees.report.portable.calculator import write_calculator
from pyweka_trees.report.portable.workbook import write_workbook
from pyweka_trees.report.rules import Rules
from pyweka_trees.tables import row_weights, training_data
from pyweka_trees.tables.frames import checked_weights


class TreeEstimator(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """A decision tree classifier on DataFrames or arrays, with labels, missing values and row weights.

    Attributes
    ----------
    classes_ : the labels that occur, sorted; also the columns of `predict_proba`.
    tree_ : the fitted tree, with `n_leaves` and `depth`.
    feature_importances_ : each column's part of the tree's fall in Gini impurity.
    model_ : everything fitted, as plain data.
    """

    algorithm: ClassVar[Algorithm]

    def _keep(self, arguments: dict[str, Any]) -> None:
        """Store a constructor's arguments unchanged, as scikit-learn requires."""
        self.__dict__.update({name: value for name, value in arguments.items() if name != "self"})

    @classmethod
    def from_options(cls, options: str | Sequence[str], **keywords: Any) -> Self:
        """Make an estimator from Weka's flags, such as "-M 8 -C 0.1"."""
        estimator = cls(**parse_flags(cls.algorithm.options, options) | keywords)
        estimator.learner()
        return estimator

    def to_options(self) -> str:
        """The settings that differ from their defaults, as Weka's flags."""
        options = self.algorithm.options
        return shlex.join(write_flags(options, checked_settings(options, vars(self))))

    def learner(self) -> Learner:
        return Learner.of(self.algorithm, vars(self), getattr(self, "engine", "weka"))

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        """Rows without a class are left out. Without `sample_weight`, an ARFF file's row weights apply."""
        return self._fit(X, y, sample_weight, None)

    def _fit(self, X: Any, y: Any, sample_weight: Any, groups: Any) -> Self:
        learner = self.learner()
        if isinstance(y, np.ndarray) and y.ndim == 2:
            y = column_or_1d(y, warn=True)
        data = learner.prepare(training_data(X, y, sample_weight, groups))
        data.warn()
        return self.adopt(learner.fit(data, getattr(self, "n_jobs", 1)))

    def adopt(self, model: Model) -> Self:
        """Become fitted with a finished model."""
        schema = model.tree.schema
        self.model_ = model
        self.classes_ = model.classes
        self.n_features_in_ = len(schema.columns)
        self.__dict__.pop("feature_names_in_", None)
        if schema.named:
            self.feature_names_in_ = np.array([column.name for column in schema.columns], dtype=object)
        return self

    @property
    def _fitted(self) -> Model:
        check_is_fitted(self)
        return self.model_

    @property
    def tree_(self) -> Tree:
        return self._fitted.tree

    @property
    def weka_classifier_(self) -> Any:
        """The trained Java object as python-weka-wrapper3's `Classifier`; None after loading or pickling."""
        java = self._fitted.weka_object
        return None if java is None else wrapped(java)

    def predict_proba(self, X: Any) -> NDArray[np.float64]:
        """Columns and labels are matched to the training table's by name."""
        return self._fitted.predict_proba(X)

    def predict(self, X: Any) -> NDArray[Any]:
        """The likeliest class, or that of the tree's threshold or class weights; on a tie the first."""
        return self._fitted.predict(X)

    def score(self, X: Any, y: Any, sample_weight: Any = None) -> float:
        """The accuracy on the rows that have a class, weighted as in `fit`."""
        weights = row_weights(X) if sample_weight is None else checked_weights(sample_weight, "sample_weight")
        accuracy = self._fitted.accuracy(self._fitted.declared_probabilities(X), y, weights)
        if accuracy is None:
            raise DataError("No row has both a class and a weight, so there is nothing to score.")
        return accuracy

    def save(self, path: StrPath) -> None:
        """Write JSON for `load_model`; or, if the name ends in .model, a file for the Weka Explorer."""
        save_model(self._fitted, path)

    def plot(self, path: StrPath | None = None, max_depth: int | None = None) -> Picture:
        """Draw the tree, and save it if `path` names an .svg or .png file.

        A large tree is folded to fit a page, unless `max_depth` says how many levels to draw.
        """
        return plot_tree(self.tree_, path, max_depth)

    def rules(self) -> Rules:
        """An IF-THEN rule for each leaf. Print them, or use `to_frame()` or `to_dicts()`."""
        return Rules(self.tree_)

    def explain(self, row: Any) -> Explanation:
        """The way that one row, such as `X.iloc[0]` or a dict, takes through the tree."""
        return explain(self._fitted, row)

    def save_calculator(self, path: StrPath) -> None:
        """Write one HTML page that asks for the tested columns and shows the risk. It works offline."""
        write_calculator(self._fitted, path)

    def save_excel(self, path: StrPath) -> None:
        """Write an .xlsx workbook whose ordinary formulas predict for the rows pasted into it."""
        write_workbook(self._fitted, path)

    def to_graphviz(self) -> str:
        return graphviz_text(self.tree_)

    @property
    def feature_importances_(self) -> NDArray[np.float64]:
        return feature_importances(self.tree_)

    def _repr_mimebundle_(self, **keywords: Any) -> dict[str, str]:
        """Once fitted, a notebook shows the tree in the place of scikit-learn's diagram."""
        if hasattr(self, "model_") and get_config()["display"] == "diagram":
            return {"text/plain": repr(self), "text/html": self.plot().html()}
        return dict(super()._repr_mimebundle_(**keywords))

    def __str__(self) -> str:
        return str(self.model_) if hasattr(self, "model_") else repr(self)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = True
        tags.input_tags.string = True
        return tags
