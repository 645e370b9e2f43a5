"""What `analyze` and `validate` found, as plain data for the terminal, the JSON and the report."""

from dataclasses import dataclass
from typing import Any

import pandas as pd

from pyweka_trees.jvm.evaluation import Resampling
from pyweka_trees.learners.learner import Learner
from pyweka_trees.model.model import Model
from pyweka_trees.scoring import Scorecard
from pyweka_trees.tables.schema import TrainingData

LOGISTIC, DEFAULT_J48, COMMONEST = "Logistic regression", "Default J48", "Commonest class"


@dataclass(frozen=True, eq=False)
class Stability:
    """How the tree changes when the whole fit is repeated on bootstrap samples (Riley and Collins 2023)."""

    samples: int
    risk_change: float
    """The mean absolute change of a row's risk; of more than two classes, half the sum of their changes."""
    class_change: float
    """The share of rows that get another class, as a mean over the samples."""
    columns: dict[str, float]
    """The share of the samples' trees that test each column, largest first. Untested columns are left out."""
    risks: pd.DataFrame
    """For each band of the tree's own `risk`: its `rows`, and the `low`, `median` and `high` (2.5% to 97.5%)
    of the samples' risks. Of more than two classes, a row's risk is that of the class that the tree gives."""


@dataclass(frozen=True, eq=False)
class Subgroups:
    column: str
    cards: dict[str, Scorecard]
    """By the column's value."""
    cuts: tuple[Any, ...]
    """Where a quantity was cut into thirds."""


@dataclass(frozen=True, eq=False)
class Findings:
    """A model's performance on one cohort."""

    model: Model
    data: TrainingData
    """The cohort, in the model's columns and labels. Its notes say what was done to it."""
    card: Scorecard
    leaves: pd.DataFrame
    """By node, for each leaf that rows reached: its `rows`, the `events` among them, their `observed` rate
    with its `low` and `high`, and the model's `predicted` risk. The event is the class in `label`: the
    positive one, or else the leaf's own. J48 divides rows that have gaps, so counts may be fractions."""
    subgroups: Subgroups | None

    @property
    def positive(self) -> str | None:
        return self.card.positive


@dataclass(frozen=True, eq=False)
class Development(Findings):
    """The cohort that the model was fitted on. `card` scores held-out predictions; `leaves` does not."""

    learner: Learner
    resampling: Resampling
    """Its repeats are those that differed."""
    comparators: dict[str, Scorecard]
    """`LOGISTIC`, `DEFAULT_J48` and `COMMONEST`, on the same folds."""
    stability: Stability
    giveaways: list[str]
    """The columns that predict almost perfectly alone."""


@dataclass(frozen=True, eq=False)
class SecondCohort(Findings):
    cohorts: pd.DataFrame
    """Text in the columns `development` and `validation`, with a row for the size, each class and each fact
    about a tested column. What the model does not know of its own cohort is empty."""
    has_odd_columns: bool
    """Whether a tested column has new labels, many more gaps or another range. The notes say which."""
