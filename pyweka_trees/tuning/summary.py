"""A sweep's result in a few lines for a terminal."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from pyweka_trees.report.terminal import columns, wrapped
from pyweka_trees.scoring import Difference
from pyweka_trees.tuning.estimate import NestedEstimate

if TYPE_CHECKING:
    from pyweka_trees.tuning.result import SweepResult

HEADINGS = {
    "accuracy": "Accuracy",
    "auc": "AUC",
    "f1": "F1",
    "sensitivity": "Sensitivity",
    "specificity": "Specificity",
    "leaves": "Leaves",
}


def sweep_summary(result: "SweepResult") -> str:
    plan = result.resampling
    repeats = f", {plan.repeats} repeats" if plan.repeats > 1 else ""
    grouped = "grouped " if result.data.groups is not None else ""
    paper = "keeps M = 2" if result.paper_m == 2 else f"says M = {result.paper_m}"
    parts = [
        f"J48 at {len(result.table):,} settings on {len(result.data.classes):,} rows "
        f"({plan.folds} {grouped}folds{repeats}, seed {plan.seed}).",
        wrapped(f"Chosen: {chosen_setting(result)}, by the rule '{result.rule}': {result.scores.reason}.")
        + f"\nThe paper's rule {paper}.",
        *(_estimate(result.estimate) if result.estimate else _sweep_rows(result)),
        wrapped(
            f"Always answering {result.majority_class!r} has an accuracy of {result.majority_accuracy:.1%}."
        ),
    ]
    return "\n\n".join(parts)


def chosen_setting(result: "SweepResult") -> str:
    varied = result.tuner.settings["c"] != (result.baseline["c"],)
    return f"M = {result.chosen_m}" + (f" and C = {result.chosen_c}" if varied else "")


def _sweep_rows(result: "SweepResult") -> list[str]:
    rows = [
        [HEADINGS[key], score_text(key, result.chosen[key]), score_text(key, result.baseline[key])]
        for key in HEADINGS
        if key in result.chosen
    ]
    return [
        columns(["In the sweep", f"M = {result.chosen_m}", "M = 2"], rows),
        wrapped(
            "These scores flatter the chosen M, which was picked for them. For what to expect on unseen "
            "rows, use nested=True, or leave out --quick."
        ),
    ]


def _estimate(estimate: NestedEstimate) -> list[str]:
    parts = [wrapped(estimate.verdict), columns(*estimate_table(estimate))]
    if estimate.positive is not None:
        parts[-1] += f"\nThe positive class is {estimate.positive!r}."
    return parts


def estimate_table(estimate: NestedEstimate) -> tuple[list[str], list[list[str]]]:
    """The heading and rows that set tuned beside default."""
    tuned, default = estimate.scores(estimate.tuned), estimate.scores(estimate.default)
    rows = [
        [heading, score_text(key, tuned[key]), score_text(key, default[key]), _gain_text(key, estimate.gains)]
        for key, heading in HEADINGS.items()
        if key in tuned
    ]
    return ["On unseen rows", "Tuned", "M = 2", "Change (95% interval)"], rows


def score_text(metric: str, value: float) -> str:
    return f"{value:.1f}" if metric == "leaves" else f"{value:.1%}"


def _gain_text(metric: str, gains: Mapping[str, Difference]) -> str:
    if metric not in gains:
        return ""
    gain, scale = gains[metric], 1 if metric == "leaves" else 100
    interval = (
        f"{gain.low * scale:+.1f} to {gain.high * scale:+.1f}" if gain.low <= gain.high else "too few rows"
    )
    return f"{gain.value * scale:+.1f} ({interval})"
