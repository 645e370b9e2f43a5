"""What `analyze` and `validate` give a user."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import numpy as np
import pandas as pd

from pyweka_trees.errors import OptionError
from pyweka_trees.files import StrPath, check_output
from pyweka_trees.learners.saving import save_model
from pyweka_trees.tables.schema import TrainingData
from pyweka_trees.validation import verdicts
from pyweka_trees.validation.findings import Development, Findings, SecondCohort, Stability
from pyweka_trees.validation.page import page
from pyweka_trees.validation.summary import summary_dict, summary_text

if TYPE_CHECKING:
    from pyweka_trees.learners.base import TreeEstimator

Found = TypeVar("Found", bound=Findings)


def index_of(X: Any, data: TrainingData) -> "pd.Index[Any]":
    return X.index[data.positions] if isinstance(X, pd.DataFrame) else pd.Index(data.positions)


@dataclass(frozen=True, eq=False, repr=False)
class _Result(Generic[Found]):
    findings: Found
    index: "pd.Index[Any]"
    """X's index, for the rows that have a class."""

    @cached_property
    def model(self) -> "TreeEstimator":
        """The tree, as a fitted estimator."""
        from pyweka_trees.learners.loading import as_estimator  # This loads scikit-learn.

        return as_estimator(self.findings.model)

    @property
    def positive(self) -> str | None:
        return self.findings.positive

    @property
    def scores(self) -> pd.DataFrame:
        """A row for each score; the columns are estimate, and low and high of its 95% interval."""
        return self.findings.card.table()

    @property
    def by_class(self) -> pd.DataFrame:
        """The scores of each class against all the others."""
        by_class = self.findings.card.by_class()
        tables = {label: pd.DataFrame(scores.values(), list(scores)) for label, scores in by_class.items()}
        return pd.concat(tables, names=["class", "score"])

    @property
    def subgroups(self) -> pd.DataFrame | None:
        """The scores for each value of `by`."""
        if (found := self.findings.subgroups) is None:
            return None
        return pd.concat(
            {name: card.table() for name, card in found.cards.items()}, names=[found.column, "score"]
        )

    @property
    def predictions(self) -> pd.DataFrame:
        """Each row's probability of each class. Those of `analyze` are held out, in the first repeat."""
        model, first = self.findings.model, self.findings.card.probabilities[: len(self.index)]
        return pd.DataFrame(first[:, model.class_order], self.index, model.classes)

    @property
    def confusion(self) -> pd.DataFrame:
        return self.findings.card.confusion

    @property
    def leaves(self) -> pd.DataFrame:
        return self.findings.leaves

    @property
    def calibration(self) -> pd.DataFrame | None:
        return None if self.positive is None else self.findings.card.calibration()

    @property
    def net_benefit(self) -> pd.DataFrame | None:
        return None if self.positive is None else self.findings.card.net_benefit()

    @property
    def verdict(self) -> str:
        return verdicts.verdict(self.findings)

    @property
    def warnings(self) -> list[str]:
        return verdicts.cautions(self.findings)

    @property
    def notes(self) -> tuple[str, ...]:
        return self.findings.data.notes

    def prediction_table(self) -> pd.DataFrame:
        """As `--predictions` writes it: each row's place from 1, class, answer and probabilities."""
        data, card, rows = self.findings.data, self.findings.card, len(self.index)
        labels = np.array(card.labels)
        table = {
            "row": data.positions + 1,
            "actual": labels[data.classes],
            "predicted": labels[card.predicted[:rows]],
        }
        if isinstance(self.findings, Development):
            table["fold"] = card.sampling.folds[:rows] + 1
        order = self.findings.model.class_order
        return pd.DataFrame(table | {f"p({labels[code]})": card.probabilities[:rows, code] for code in order})

    def to_dict(self) -> dict[str, Any]:
        """The result as plain values, as `--json` prints it."""
        return summary_dict(self.findings)

    def __repr__(self) -> str:
        return summary_text(self.findings)


class Validation(_Result[SecondCohort]):
    """How a finished model does on a second cohort."""

    @property
    def cohorts(self) -> pd.DataFrame:
        """The two cohorts side by side."""
        return self.findings.cohorts

    def report(self, path: StrPath, title: str = "") -> None:
        """Write one HTML file. `title` is the data's name."""
        check_output(path)
        page(self.findings, title).save(path)

    def save_figures(self, folder: StrPath) -> None:
        """Write each of the report's figures as PDF and PNG, and each table as CSV."""
        page(self.findings).save_figures(folder)


class Analysis(_Result[Development]):
    """A tree fitted on all the rows, and how trees fitted in that way do on rows that they have not seen."""

    @property
    def comparators(self) -> pd.DataFrame:
        """The scores of logistic regression, default J48 and the commonest class, on the same folds."""
        return pd.DataFrame({name: card.table().estimate for name, card in self.findings.comparators.items()})

    @property
    def stability(self) -> Stability:
        return self.findings.stability

    def report(self, path: StrPath, title: str = "", validation: Validation | None = None) -> None:
        """Write one HTML file. `title` is the data's name, and `validation` adds a second cohort."""
        check_output(path)
        page(self.findings, title, self._second(validation)).save(path)

    def save_figures(self, folder: StrPath, validation: Validation | None = None) -> None:
        """Write each of the report's figures as PDF and PNG, and each table as CSV."""
        page(self.findings, second=self._second(validation)).save_figures(folder)

    def save_tree(self, path: StrPath) -> None:
        """Save the tree as JSON, or for Weka if the name ends in .model."""
        save_model(self.findings.model, path)

    def _second(self, validation: Validation | None) -> SecondCohort | None:
        if validation is None:
            return None
        ours, theirs = ((str(found.findings.model.tree), found.positive) for found in (self, validation))
        if ours != theirs:
            raise OptionError("The validation is of another tree or positive class than this analysis.")
        return validation.findings
