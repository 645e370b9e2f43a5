"""Scores and differences in words. Each sentence rests on the interval that is printed beside it."""

import math
from collections.abc import Mapping, Sequence

from pyweka_trees.scoring.intervals import Difference, Score
from pyweka_trees.scoring.scorecard import Scorecard

HEADINGS = {
    "auc": "AUC",
    "accuracy": "Accuracy",
    "f1": "F1",
    "brier": "Brier score",
    "sensitivity": "Sensitivity",
    "specificity": "Specificity",
    "ppv": "Positive predictive value",
    "npv": "Negative predictive value",
    "lr_positive": "Positive likelihood ratio",
    "lr_negative": "Negative likelihood ratio",
    "observed_expected": "Observed / expected",
    "calibration_slope": "Calibration slope",
    "leaves": "Leaves",
}
SCORE_NAMES = {"accuracy": "accuracy", "auc": "AUC", "f1": "F1"}
"""The scores that verdicts speak of, as they read inside a sentence."""

DIFFERENCES_METHOD = (
    "Differences were tested on the same folds by the corrected resampled t-test (Nadeau and Bengio 2003), "
    "with no adjustment for making several comparisons."
)

_FORMATS = {"brier": ".3f", "leaves": ".1f"} | dict.fromkeys(
    ("lr_positive", "lr_negative", "observed_expected", "calibration_slope"), ".2f"
)
_NEGLIGIBLE = 0.01


def score_text(metric: str, value: float) -> str:
    """Such as "74.1%", or "0.93" for a score that is no share."""
    return "none" if math.isnan(value) else format(value, _FORMATS.get(metric, ".1%"))


def interval_text(metric: str, score: Score) -> str:
    """Such as "74.1% (70.8 to 77.2)"."""
    estimate, low, high = (score_text(metric, value) for value in score)
    return estimate if math.isnan(score.low) else f"{estimate} ({low.rstrip('%')} to {high.rstrip('%')})"


def difference_text(metric: str, difference: Difference, shortage: str | None = None) -> str:
    """Such as "+2.1 (+0.3 to +3.9)". Shares differ by percentage points."""
    style = _FORMATS.get(metric, ".1%")
    value, low, high = (
        format(number, f"+{style}").rstrip("%")
        for number in (difference.value, difference.low, difference.high)
    )
    if math.isnan(difference.low):
        return f"{'none' if math.isnan(difference.value) else value} (too few {shortage or 'rows'})"
    return f"{value} ({low} to {high})"


def changes_text(differences: Mapping[str, Difference], shortage: str | None = None) -> str:
    """Clauses on some of `SCORE_NAMES`, such as "AUC was 2.1 points higher; ...".

    A difference that is not clear is never called none: the words say how large it could still be.
    """
    clauses, unclear, untold = [], {}, []
    for metric, difference in differences.items():
        if difference.is_clear:
            direction = "higher" if difference.sign > 0 else "lower"
            clauses.append(f"{SCORE_NAMES[metric]} was {abs(difference.value) * 100:.1f} points {direction}")
        elif shortage or math.isnan(difference.low):
            untold.append(SCORE_NAMES[metric])
        else:
            unclear[SCORE_NAMES[metric]] = difference
    if unclear:
        clauses.append(_unclear_text(joined(list(unclear)), list(unclear.values())))
    if untold:
        clauses.append(f"there are too few {shortage or 'rows'} to tell about {joined(untold)}")
    return "; ".join(clauses)


def scores_method(card: Scorecard) -> str:
    """For a methods paragraph: how the scores and their intervals were made."""
    units = "groups" if card.sampling.grouped else "rows"
    means = "AUC and F1 are unweighted means over the classes. " * (len(card.classes) > 2)
    if card.sampling.folds.any():
        ranking = "within each fold and averaged"
        if card.has_a_fold_per_row:
            ranking = "across the folds, which had one row each; that biases it, so it has no interval"
        return (
            f"AUC was ranked {ranking}. {means}The 95% interval of a score allows for "
            f"the sampling of {units} and for the variation between the folds' models."
        )
    robust = ", all with variances that are robust to the likeness of a group's rows" * card.sampling.grouped
    return (
        f"{means}The 95% intervals are DeLong's for the AUC, Wilson's for proportions, and Wald's for the "
        f"rest (on the log scale for ratios){robust}."
    )


def is_negligible(difference: Difference) -> bool:
    """Whether the whole interval lies within a point of zero."""
    return difference.low > -_NEGLIGIBLE and difference.high < _NEGLIGIBLE


def joined(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def _unclear_text(names: str, differences: list[Difference]) -> str:
    if all(each.low == each.high == 0 for each in differences):
        return f"{names} came out the same in every fold"
    if all(map(is_negligible, differences)):
        return f"{names} differed by less than 1 point"
    loss, gain = min(each.low for each in differences), max(each.high for each in differences)
    return f"{names} could be anywhere from {-loss * 100:.1f} points lower to {gain * 100:.1f} higher"
