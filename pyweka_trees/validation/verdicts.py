"""The findings in plain words and in tables of text, for the terminal and the report alike."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from pyweka_trees.model.numbers import count_text, leaves_text
from pyweka_trees.report.shortfall import unanswered
from pyweka_trees.report.terminal import TextTable
from pyweka_trees.scoring import Score, Scorecard, class_counts
from pyweka_trees.scoring.intervals import Codes
from pyweka_trees.scoring.words import (
    HEADINGS,
    SCORE_NAMES,
    changes_text,
    interval_text,
    is_negligible,
    joined,
)
from pyweka_trees.tables.messages import counted, flag, listed
from pyweka_trees.tables.schema import TrainingData
from pyweka_trees.validation.findings import DEFAULT_J48, LOGISTIC, Development, Findings, SecondCohort

_ENOUGH_EVENTS = 100  # With as many, a sensitivity is known to within about 10 points.
_ENOUGH_IN_A_CLASS = 20
_UNSTABLE_CLASSES, _UNSTABLE_RISKS = 0.2, 0.15
_MISCALIBRATED = 1.2
_RATES = ("sensitivity", "specificity", "ppv", "npv")


def verdict(found: Findings) -> str:
    card, where = found.card, "On unseen rows" if isinstance(found, Development) else "On this cohort"
    metrics = [] if math.isnan(card.score("auc").estimate) else ["auc"]
    metrics += ["accuracy"] * (found.positive is None or not metrics)
    scores = [
        f"its {SCORE_NAMES[metric]} is {interval_text(metric, card.score(metric))}" for metric in metrics
    ]
    sentence = f"The tree has {leaves_text(found.model.tree.n_leaves)}. {where} {joined(scores)}"
    if found.positive is None or len(card.classes) < 2 or unanswered(found.model.tree):
        return f"{sentence}."
    return (
        f"{sentence}: it finds {card.score('sensitivity').estimate:.0%} of the rows that are "
        f"{found.positive!r}, and clears {card.score('specificity').estimate:.0%} of the others."
    )


def simplicity(found: Development) -> str:
    """What the tree gives up, or gains, beside a regression and beside an untuned tree."""
    card, j48 = found.card, found.comparators[DEFAULT_J48]
    gap = card.difference(found.comparators[LOGISTIC], "auc")
    opening = {-1: "Simplicity has a cost", 1: "Simplicity costs nothing here"}.get(gap.sign) or (
        "Simplicity costs next to nothing"
        if is_negligible(gap) and not card.shortage
        else "What simplicity costs is uncertain"
    )
    return (
        f"{opening}: beside logistic regression, {changes_text({'auc': gap}, card.shortage)}. "
        f"Beside default J48, with {leaves_text(j48.score('leaves').estimate)} on average, "
        f"{changes_text({'auc': card.difference(j48, 'auc')}, card.shortage)}."
    )


def steadiness(found: Development) -> str:
    refits = found.stability
    return (
        f"Refitted on {refits.samples} bootstrap samples, the tree moved a row's risk by "
        f"{refits.risk_change * 100:.1f} points on average, and gave {refits.class_change:.0%} of the rows "
        "another class."
    )


def cautions(found: Findings) -> list[str]:
    """What a reader must know before trusting the scores."""
    warnings = [*_about_the_numbers(found), *_about_chance(found)]
    if isinstance(found, Development):
        warnings += _about_the_fit(found)
    if isinstance(found, SecondCohort):
        warnings += _about_the_cohort(found)
    return warnings


def _about_the_numbers(found: Findings) -> Iterator[str]:
    target, card = found.data.schema.target, found.card
    classes, unit = _outcomes(found.data)
    totals = class_counts(target, classes)
    counts = {target.labels[code]: int(totals[code]) for code in np.flatnonzero(found.model.occurring)}
    rarest = min(counts, key=lambda label: (counts[label], label != found.positive))
    if len(card.classes) < 2:
        events = "no events" if found.positive not in (None, *card.classes) else "only one class"
        yield f"The cohort has {events}: every row is {card.classes[0]!r}. Most scores need both kinds."
    elif len(counts) == 2 and counts[rarest] < _ENOUGH_EVENTS:
        kind = "events" if rarest == found.positive else "non-events"
        yield (
            f"Too few {kind}: {rarest!r} has only {counted(counts[rarest], unit)}. "
            f"With under {_ENOUGH_EVENTS}, risks and scores are rough, so quote their intervals."
        )
    elif rare := [label for label, count in counts.items() if count < _ENOUGH_IN_A_CLASS]:
        yield f"Too few events: there are under {_ENOUGH_IN_A_CLASS} {unit}s of {listed(rare, 5)}."
    if card.shortage == "groups":
        yield "Too few groups: a handful of them hold most of the rows, so the intervals are wide or unknown."


def _outcomes(data: TrainingData) -> tuple[Codes, str]:
    """The class of each row; or of each group, if its rows only repeat one outcome, as a patient's may."""
    used = data.weights > 0
    if data.groups is not None:
        groups, classes = np.unique([data.groups[used], data.classes[used]], axis=1)
        if len(groups) == len(np.unique(groups)):
            return classes, "group"
    return data.classes[used], "row"


def _about_chance(found: Findings) -> Iterator[str]:
    auc = found.card.score("auc")
    if found.model.tree.n_leaves == 1:
        yield "The tree is no better than chance: it is a single leaf, which gives every row the same risk."
    elif auc.low <= 0.5:
        yield "The tree may be no better than chance: the interval of its AUC reaches down to 50%."


def _about_the_fit(found: Development) -> Iterator[str]:
    tree, refits = found.model.tree, found.stability
    if tree.n_leaves > 1 and (missed := unanswered(tree)):
        remedy = " Its risks still differ. To act on them, set --sensitivity or --threshold."
        can_be_mended = missed == [found.positive] and tree.decision.is_likeliest
        yield f"The tree never answers {listed(missed, 5)}.{remedy * can_be_mended}"
    if refits.class_change >= _UNSTABLE_CLASSES or refits.risk_change >= _UNSTABLE_RISKS:
        yield (
            "The tree is unstable: another sample of this size would often give a row another answer. "
            "Do not read much into its exact tests."
        )
    if names := found.giveaways:
        yield (
            f"{listed(names, 5)} {'predicts' if len(names) == 1 else 'each predict'} almost perfectly alone, "
            "and may give the answer away. Leave out whatever is not known when the prediction is made "
            f"({flag('--ignore', names[0])})."
        )


def _about_the_cohort(found: SecondCohort) -> Iterator[str]:
    if found.cohorts.development.equals(found.cohorts.validation):
        yield "These seem to be the rows that the tree was fitted on. If so, the scores flatter it."
    if found.has_odd_columns:
        yield "A tested column is unlike that of the development cohort. Read the notes on the data first."
    if found.positive is not None:
        ratio = found.card.score("observed_expected")
        if (ratio.low > 1 or ratio.high < 1) and not 1 / _MISCALIBRATED < ratio.estimate < _MISCALIBRATED:
            yield (
                f"The risks are too {'low' if ratio.estimate > 1 else 'high'} for this cohort: it has "
                f"{interval_text('observed_expected', ratio)} times the events that the tree expects."
            )


def leaf_text(leaf: Any) -> str:
    """A row of `Findings.leaves`, such as "25 of 80, 31% (22-42)"."""
    counts = f"{count_text(leaf.events)} of {count_text(leaf.rows)}"
    rate = "" if math.isnan(leaf.observed) else f", {leaf.observed:.0%}"
    return counts + rate + ("" if math.isnan(leaf.low) else f" ({leaf.low * 100:.0f}-{leaf.high * 100:.0f})")


def class_rows(found: Findings) -> TextTable:
    metrics, card = ("auc", *_RATES, "observed_expected"), found.card
    rows = [
        [label, f"{card.rows_of(label):,}", *(interval_text(*pair) for pair in scores.items())]
        for label, scores in card.by_class(metrics).items()
    ]
    return ["Class", "Rows", *(HEADINGS[metric] for metric in metrics)], rows


def subgroup_rows(found: Findings, narrow: bool = False) -> TextTable:
    """Of findings that have subgroups. A `narrow` table leaves out calibration, and most intervals."""
    assert found.subgroups is not None
    positive = found.positive
    metrics = ["auc", "accuracy"] if positive is None else ["auc", *_RATES[:2], "observed_expected"]
    metrics = metrics[:3] if narrow else metrics

    def cells(card: Scorecard) -> list[str]:
        size = f"{card.rows:,}" if positive is None else f"{card.rows_of(positive):,} of {card.rows:,}"
        scores = {metric: card.score(metric) for metric in metrics}
        if narrow:
            scores |= {metric: Score(scores[metric].estimate) for metric in metrics[1:]}
        return [size, *(interval_text(*pair) for pair in scores.items())]

    heading = [
        found.subgroups.column,
        "Rows" if positive is None else "Events",
        *map(HEADINGS.__getitem__, metrics),
    ]
    return heading, [[name, *cells(card)] for name, card in found.subgroups.cards.items()]
