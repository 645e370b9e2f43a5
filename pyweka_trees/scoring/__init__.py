"""Every estimate, interval and p-value, and the words about them. This needs predictions, and no Java."""

from pyweka_trees.scoring.classes import agreed_positive, class_counts, positive_class
from pyweka_trees.scoring.intervals import SIGNIFICANCE, Difference, Score
from pyweka_trees.scoring.scorecard import Scorecard

__all__ = [
    "SIGNIFICANCE",
    "Difference",
    "Score",
    "Scorecard",
    "agreed_positive",
    "class_counts",
    "positive_class",
]
