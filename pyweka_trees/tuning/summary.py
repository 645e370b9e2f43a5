"""Sweeps and comparisons in words and rows of text, which the terminal and the reports share."""

import html
import math
from collections.abc import Sequence
from typing import Any

from pyweka_trees.model.numbers import leaves_text
from pyweka_trees.report import Picture
from pyweka_trees.report.shortfall import shortfall
from pyweka_trees.report.terminal import TextTable, columns, wrapped
from pyweka_trees.scoring import SIGNIFICANCE
from pyweka_trees.scoring.words import HEADINGS, SCORE_NAMES, changes_text, joined, score_text
from pyweka_trees.tables.messages import counted
from pyweka_trees.tuning.estimate import NestedEstimate
from pyweka_trees.tuning.findings import ComparisonFindings, SweepFindings
from pyweka_trees.tuning.grid import Grid

PAPER = "Zhang, Xin and Li (2025)"


_MOST_VALUES_LISTED = 12


def sweep_summary(
    found: SweepFindings, estimate: NestedEstimate | None, source: Sequence[str] | None = None
) -> str:
    """`source` is the data's file and options as typed, for a command that would do better."""
    plan, grid = found.resampling, found.grid
    repeats = f", {plan.repeats} repeats" if plan.repeats > 1 else ""
    grouped = "grouped " if found.data.groups is not None else ""
    choice = [
        f"Chosen: {chosen_text(found)}, by the rule '{found.rule}': {found.scores.reason}.",
        f"Its tree on all the rows has {leaves_text(found.chosen_model.tree.n_leaves)}.",
        paper_text(found),
    ]
    parts = [
        wrapped(
            f"{learner_name(grid)} at {counted(len(grid), 'setting')} on {len(found.data.classes):,} rows "
            f"({plan.folds} {grouped}folds{repeats}, seed {plan.seed}). {skipped_text(grid)}"
        ),
        "\n".join(map(wrapped, filter(None, choice))),
        repr(estimate) if estimate else _sweep_rows(found),
        wrapped(
            f"Always answering {found.majority_class!r} has an accuracy of {found.majority_accuracy:.1%}."
        ),
        shortfall(found.chosen_model, source),  # Not wrapped, so that its command can be copied.
    ]
    return "\n\n".join(filter(None, parts))


def summary_with_picture(summary: str, picture: Picture) -> str:
    """A result as a notebook shows it."""
    return f"<pre>{html.escape(summary)}</pre>{picture.html()}"


def learner_name(grid: Grid) -> str:
    algorithm = grid.algorithm
    return algorithm.name.upper() if algorithm.fixed_flags else algorithm.class_name


def varied(grid: Grid) -> list[str]:
    """The keywords worth naming: J48's C is swept even when it stays at its default."""
    return [
        keyword
        for keyword, values in grid.values.items()
        if grid.name(keyword) != "c" or values != (grid.fixed.settings[keyword],)
    ]


def option_label(name: str) -> str:
    return name.upper() if len(name) == 1 else name


def chosen_text(found: SweepFindings) -> str:
    settings = found.chosen_learner.settings
    idle = "c" if settings.get("unpruned") or settings.get("reduced_error_pruning") else None
    names = [name for name in map(found.grid.name, varied(found.grid)) if name != idle]
    return joined([f"{option_label(name)} = {found.chosen[name]}" for name in names] or ["the only setting"])


def default_name(grid: Grid) -> str:
    return "M = 2" if [grid.name(keyword) for keyword in varied(grid)] == ["m"] else "the default"


def paper_text(found: SweepFindings) -> str:
    if found.paper_m is None:
        return ""
    return f"The rule of {PAPER} {'keeps' if found.paper_m == 2 else 'says'} M = {found.paper_m}."


def skipped_text(grid: Grid) -> str:
    if not grid.skipped:
        return ""
    untried = []
    for keyword, values in grid.values.items():
        tried = {one.get(keyword) for one in grid.variants}
        if grid.name(keyword) != "m" and (missing := [value for value in values if value not in tried]):
            untried.append(f"{option_label(grid.name(keyword))} = {values_text(missing)}")
    never = f", which left {joined(untried)} untried" if untried else ""
    return f"Skipped {counted(grid.skipped, 'impossible combination')}{never}."


def values_text(values: Sequence[Any]) -> str:
    if len(values) <= _MOST_VALUES_LISTED:
        return ", ".join(map(str, values))
    return f"{len(values):,} values from {values[0]} to {values[-1]}"


def _sweep_rows(found: SweepFindings) -> str:
    rows = [
        [HEADINGS[key], score_text(key, found.chosen_row[key]), score_text(key, found.baseline[key])]
        for key in (*SCORE_NAMES, "leaves")
    ]
    default = default_name(found.grid).removeprefix("the ").capitalize()
    caution = (
        "These scores flatter the choice, which was picked for them. For what to expect on unseen rows, "
        "use nested=True, or leave out --quick."
    )
    return f"{columns(['In the sweep', 'Chosen', default], rows)}\n\n{wrapped(caution)}"


def comparison_summary(found: ComparisonFindings) -> str:
    sentences = _comparison_sentences(found) + [comparison_legend(found)] * (len(found.cards) > 1)
    return columns(*comparison_rows(found, "+ -")) + "\n\n" + "\n".join(map(wrapped, sentences))


def comparison_verdict(found: ComparisonFindings) -> str:
    return " ".join(_comparison_sentences(found))


def _comparison_sentences(found: ComparisonFindings) -> list[str]:
    return [
        f"For {name} against {found.reference}, {changes_text(found.differences[name], card.shortage)}."
        for name, card in found.cards.items()
        if name != found.reference
    ] or [f"Only {found.reference} was run."]


def comparison_rows(found: ComparisonFindings, marks: str) -> TextTable:
    """`marks` follow a score that is clearly above the reference's, one that is not clear, and one below."""
    rows = [
        [
            name,
            *(
                score_text(metric, card.scores[metric]) + marks[1 - difference.sign]
                for metric, difference in found.differences[name].items()
            ),
            *(size_text(size) for size in (card.scores["leaves"], found.depths[name])),
            f"{found.fit_seconds[name] * 1000:,.1f}",
        ]
        for name, card in found.cards.items()
    ]
    return [
        "Algorithm",
        *(HEADINGS[key] + marks[1] for key in SCORE_NAMES),
        "Leaves",
        "Depth",
        "Fit, ms",
    ], rows


def size_text(size: float) -> str:
    return "" if math.isnan(size) else f"{size:.1f}"


def comparison_legend(found: ComparisonFindings) -> str:
    return (
        f"+ and - mark scores above and below those of {found.reference} by Weka's corrected resampled "
        f"t-test (p < {SIGNIFICANCE}, {found.resampling.repeats} x {found.resampling.folds} folds)."
    )
