"""The report of `analyze`, of `validate`, or of both: the tree first, and then how far to trust it."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import numpy as np

from pyweka_trees.model.numbers import percent_text
from pyweka_trees.model.wording import rounded_text, value_text
from pyweka_trees.report import Block, Bullets, Figure, Page, Section, Table
from pyweka_trees.report.diagrams.fitted import leaf_numbers, tree_picture
from pyweka_trees.report.diagrams.layout import PAGE_WIDTH, PHONE_WIDTH
from pyweka_trees.scoring.words import HEADINGS, difference_text, interval_text
from pyweka_trees.tables import Column
from pyweka_trees.tables.messages import counted
from pyweka_trees.validation import figures, verdicts
from pyweka_trees.validation.findings import LOGISTIC, Development, Findings, SecondCohort
from pyweka_trees.validation.methods import cohort_text, methods, tripod_table

_MEANINGS = {
    "auc": "How often a row with the event gets a higher risk than one without. Guessing scores 50%.",
    "accuracy": "The share of rows that got the right answer.",
    "f1": "Sensitivity and positive predictive value in one number, as a mean over the classes.",
    "brier": "The mean squared error of the risks. Lower is better, and 0 is perfect.",
    "sensitivity": "Of the rows with the event, the share that the tree finds.",
    "specificity": "Of the rows without the event, the share that the tree clears.",
    "ppv": "Of the rows that the tree flags, the share that have the event.",
    "npv": "Of the rows that the tree clears, the share that are free of the event.",
    "lr_positive": "What being flagged multiplies the odds of the event by. 1 tells nothing.",
    "lr_negative": "What being cleared multiplies the odds of the event by. 1 tells nothing.",
    "observed_expected": "Events seen, over events predicted. 1 is ideal; above it, the risks are too low.",
    "calibration_slope": "1 is ideal. Below it the risks are too extreme, and above it too timid.",
}
_HINTS = {HEADINGS[metric]: meaning for metric, meaning in _MEANINGS.items()}
_MOST_ROWS, _MOST_UNFOLDED = 200, 40
_MOST_IN_MATRIX = 8
_FEWEST_TO_NAME = 10  # A rarer label could be someone's name.
_OF_EACH_COHORT = ("leaves", "confusion", "classes", "subgroups")
_TABLES = (*_OF_EACH_COHORT, "scores", "comparators", "outcome", "predictors", "cohorts", "tripod")
TABLE_FILES = [f"{name}.csv" for name in _TABLES] + [f"{name}-validation.csv" for name in _OF_EACH_COHORT]
"""All that `save_figures` may write, so that a command can refuse to replace its own input."""


class _Cohort(NamedTuple):
    found: Findings
    name: str
    suffix: str
    """Of its files' names."""


def page(found: Findings, title: str = "", second: SecondCohort | None = None) -> Page:
    """`title` is the data's name. `second` is a cohort on which the tree of a `Development` was validated."""
    development = found if isinstance(found, Development) else None
    second = found if isinstance(found, SecondCohort) else second
    cohorts = [_Cohort(development, "Cross-validation", "")] if development else []
    cohorts += [_Cohort(second, "Validation cohort", "-validation")] if second else []
    sections = {
        "The tree": _tree(cohorts[0]),
        "The tree on the validation cohort": _tree(cohorts[1], drawn=found.positive is not None)
        if cohorts[1:]
        else [],
        "Performance": _performance(cohorts),
        "Calibration": _calibration(cohorts),
        "Net benefit": _net_benefit(cohorts),
        "Score against size": _sizes(found),
        "Stability": _stability(development) if development else [],
        "The data": _data(cohorts),
        "Methods": methods(development, second),
        "TRIPOD+AI": tripod_table(development, second),
    }
    target = found.data.schema.target
    verdict, warnings = verdicts.verdict(found), verdicts.cautions(found)
    if development and second:
        if not np.isnan((auc := second.card.score("auc")).estimate):
            verdict += f" On the validation cohort its AUC is {interval_text('auc', auc)}."
        warnings += [f"Validation cohort: {warning}" for warning in verdicts.cautions(second)]
    positive = "" if found.positive is None else f" The positive class, or event, is “{found.positive}”."
    return Page(
        title=f"{'A' if development else 'Validating the'} tree for {target.title or target.name}",
        subtitle=f"{title}: " * bool(title) + f"{cohort_text(found)}.{positive}",
        verdict=verdict,
        hint="The AUC runs from 50% for guessing to 100% for a perfect ranking. "
        "Brackets hold 95% intervals. A leaf is where a path of tests ends.",
        warnings=warnings,
        sections=[Section(heading, list(blocks)) for heading, blocks in sections.items() if blocks],
    )


def _tree(cohort: _Cohort, drawn: bool = True) -> list[Block]:
    if not drawn:
        return [_leaf_table(cohort)]
    found, tree = cohort.found, cohort.found.model.tree
    wide, narrow = (
        tree_picture(tree, widest=widest)
        if found.positive is None
        else figures.leaves_on_one_scale(found, widest)
        for widest in (PAGE_WIDTH, PHONE_WIDTH)
    )
    for_phones = narrow if narrow.width < 0.8 * wide.width else None
    return [Figure([wide], names=[f"tree{cohort.suffix}"], for_phones=for_phones), _leaf_table(cohort)]


def _leaf_table(cohort: _Cohort) -> Table:
    found, tree = cohort.found, cohort.found.model.tree
    wording, numbers, paths = tree.wording(for_picture=True), leaf_numbers(tree), dict(tree.leaf_paths())
    leaves: list[Any] = list(found.leaves.nlargest(_MOST_ROWS, "rows").itertuples())
    rows = [
        [
            f"Leaf {numbers[leaf.Index]}: " + ("; ".join(map(wording.condition, paths[leaf.Index])) or "all"),
            tree.schema.target.labels[tree.predicted[leaf.Index]],
            verdicts.leaf_text(leaf),
            percent_text(leaf.predicted),
        ]
        for leaf in sorted(leaves, key=lambda leaf: numbers.get(leaf.Index, 0))
        if leaf.Index in numbers
    ]
    event = "the leaf's answer" if found.positive is None else f"“{found.positive}”"
    caption = f"Observed: the rows that are {event}, with the 95% interval of their share. "
    caption += "Predicted: the risk that the tree gives a new row. "
    if isinstance(found, Development):
        caption += (
            "These rows shaped the leaves, so new rows may be less extreme than the intervals suggest. "
        )
    if found.data.groups is not None:
        caption += "The rows of a group are alike, so a leaf with few groups has a wide interval. "
    if (found.data.weights != 1).any():
        caption += "Shares follow the rows' weights, and counts do not. "
    if len(rows) < tree.n_leaves:
        caption += f"These are the {len(rows):,} of the {tree.n_leaves:,} leaves that most rows reached."
    folded = "Show the leaves as a table" * (len(rows) > _MOST_UNFOLDED)
    heading = ["Rule", "Answer", "Observed", "Predicted"]
    return Table(
        heading, rows, caption.strip(), 2, folded=folded, title="The leaves", name=f"leaves{cohort.suffix}"
    )


def _performance(cohorts: list[_Cohort]) -> list[Block]:
    first = cohorts[0].found
    blocks: list[Block] = []
    if isinstance(first, Development):
        blocks.append(
            "These are the figures to quote. They come from cross-validation: the rows were split into "
            f"{first.resampling.folds} parts (folds), and each part was predicted by a tree fitted afresh on "
            "the others."
        )
    rows = [
        [HEADINGS[metric], *(interval_text(metric, cohort.found.card.score(metric)) for cohort in cohorts)]
        for metric in first.card.metrics
        if metric != "f1" or first.positive is None  # Beside one class's scores, it would pass for another.
    ]
    caption = "Brackets hold 95% intervals: the range of true values that the data are compatible with."
    if first.positive is None:
        caption += " Each class in turn is the event, and the AUC is the mean over the classes."
    event = "the event" if first.positive is None else f"“{first.positive}”"
    caption += f" The tree flags a row when it answers {event}, and otherwise clears it."
    if any("none" in row for row in rows):
        caption += " A score is “none” if there are no rows of the kind that it needs."
    blocks.append(
        Table(["Score", *(cohort.name for cohort in cohorts)], rows, caption, hints=_HINTS, name="scores")
    )
    blocks += _roc(cohorts)
    for cohort in cohorts:
        blocks += _breakdowns(cohort)
    if isinstance(first, Development):
        blocks += [_comparators(first), verdicts.simplicity(first)]
    return blocks


def _roc(cohorts: list[_Cohort]) -> list[Block]:
    pictures, names = [], []
    for found, name, suffix in (cohort for cohort in cohorts if len(cohort.found.card.classes) > 1):
        curves: Mapping[str, Any]
        if found.positive is None:
            curves = {label: (found.card, label) for label in figures.largest_classes(found.card)}
        else:
            rivals = {LOGISTIC: found.comparators[LOGISTIC]} if isinstance(found, Development) else {}
            curves = {learner: (card, None) for learner, card in ({"The tree": found.card} | rivals).items()}
        pictures.append(figures.roc(f"ROC curve: {name.lower()}", curves))
        names.append(f"roc{suffix}")
    caption = (
        "The ROC curve shows the trade between finding events and flagging others, at every risk at which "
        "one could flag a row. The nearer the top left corner, the better; the dashed line is guessing. The "
        "AUC is the area under the curve."
    )
    if isinstance(cohorts[0].found, Development):
        caption += " A cross-validated curve is the mean of the folds' curves."
    return [Figure(pictures, caption + _which_classes(cohorts[0].found), names)] * bool(pictures)


def _which_classes(found: Findings) -> str:
    if found.positive is not None:
        return ""
    if len(found.card.classes) > figures.MOST_CURVES:
        return f" Each of the {figures.MOST_CURVES} largest classes is set against all the others."
    return " Each class is set against all the others."


def _breakdowns(cohort: _Cohort) -> Iterator[Table]:
    found, name, suffix = cohort
    matrix = found.card.confusion
    if len(matrix) <= _MOST_IN_MATRIX:
        yield Table(
            ["True class", *(f"Answer: {label}" for label in matrix.columns)],
            [[label, *(f"{count:,.0f}" for count in counts)] for label, *counts in matrix.itertuples()],
            f"Counts are means over {found.card.repeats} repeats." * (found.card.repeats > 1),
            strong=frozenset((place, place + 1) for place in range(len(matrix))),
            title=f"Right and wrong answers: {name.lower()}",
            name=f"confusion{suffix}",
        )
    if found.positive is None:
        heading, rows = verdicts.class_rows(found)
        meanings = (f"{score}: {_HINTS[score]}" for score in heading if score in _HINTS and score != "AUC")
        caption = f"Each class in turn is the event. {' '.join(meanings)}"
        yield Table(heading, rows, caption, title=f"By class: {name.lower()}", name=f"classes{suffix}")
    if found.subgroups:
        title = f"By subgroup: {name.lower()}"
        yield Table(*verdicts.subgroup_rows(found), title=title, name=f"subgroups{suffix}")


def _comparators(found: Development) -> Table:
    metrics, card = ("auc", "accuracy", "brier"), found.card
    rows = [
        [
            name,
            *(interval_text(metric, rival.score(metric)) for metric in metrics),
            "" if rival is card else difference_text("auc", card.difference(rival, "auc"), card.shortage),
        ]
        for name, rival in ({"The tree": card} | found.comparators).items()
    ]
    caption = (
        "All were tested on the same folds. Logistic regression uses every column. Default J48 is Weka's "
        "usual tree, untuned. “Commonest class” uses no column, and gives every row the same answer. The "
        "tree's lead is in percentage points."
    )
    if not found.model.tree.decision.is_likeliest:
        caption += " Only the others answer their likeliest class, so their accuracy is no fair comparison."
    heading = ["Model", *(HEADINGS[metric] for metric in metrics), "The tree's lead in AUC"]
    return Table(heading, rows, caption, title="Beside other models", name="comparators")


def _calibration(cohorts: list[_Cohort]) -> list[Block]:
    caption = (
        "Can the risks be taken at face value? Rows of similar predicted risk are grouped, and each dot "
        "shows how many of them had the event. Dots above the dashed line mean that the risks are too low, "
        "and dots below it that they are too high."
    )
    caption += _which_classes(cohorts[0].found) or " Upright lines are 95% intervals."
    pictures = [figures.calibration(f"Calibration: {name.lower()}", found.card) for found, name, _ in cohorts]
    return [Figure(pictures, caption, [f"calibration{cohort.suffix}" for cohort in cohorts])]


def _net_benefit(cohorts: list[_Cohort]) -> list[Block]:
    if cohorts[0].found.positive is None:
        return []
    caption = (
        "Would acting on the tree's risks do more good than harm? Someone who treats at a risk of 20% "
        "accepts four needless treatments for each event found. Net benefit counts the events found, less "
        "the needless treatments at that price. The tree is useful at the risks where its curve lies above "
        "both treating all and treating none. The shade is its 95% interval."
    )
    pictures = [figures.net_benefit(f"Net benefit: {name.lower()}", found.card) for found, name, _ in cohorts]
    return [Figure(pictures, caption, [f"net-benefit{cohort.suffix}" for cohort in cohorts])]


def _sizes(found: Findings) -> list[Block]:
    if not (isinstance(found, Development) and found.model.sizes):
        return []
    caption = (
        "What more or fewer leaves would give. Each dot is a candidate tree, as the learner scored it while "
        "it chose. A score that helped to make the choice flatters it, so quote those under Performance."
    )
    return [Figure([figures.score_by_size(found.model)], caption, ["score-against-size"])]


def _stability(found: Development) -> list[Block]:
    words = (
        "Would another sample have given the same tree? A bootstrap sample mimics one, by drawing from the "
        f"data at random with repeats. {verdicts.steadiness(found)}"
    )
    pictures = [figures.risk_spread(found)]
    caption = "Short upright lines near the dashed one mean that a row's risk hardly depends on the sample."
    if found.positive is None:
        caption += " A row's risk is that of the class that the tree answers."
    if found.stability.columns:
        pictures.append(figures.columns_tested(found))
        caption += f" Up to {figures.MOST_COLUMNS} columns are shown, with a star if the tree tests them."
    return [words, Figure(pictures, caption, ["stability-risks", "stability-columns"])]


def _data(cohorts: list[_Cohort]) -> list[Block]:
    blocks: list[Block] = []
    for found, _, _ in cohorts:
        data, card = found.data, found.card
        which = "validation" if isinstance(found, SecondCohort) else "development"
        blocks.append(
            f"The {which} cohort came with {counted(data.rows_in, 'row')}, and "
            f"{'all' if card.rows == data.rows_in else f'{card.rows:,}'} were used."
        )
        blocks += [Bullets(data.notes)] * bool(data.notes)
        if isinstance(found, SecondCohort):
            rows = [list(row) for row in found.cohorts.itertuples()]
            caption = (
                "The two cohorts in the outcome and the tested columns, as far as the model knows the first."
            )
            blocks.append(Table(["Feature", "Development", "Validation"], rows, caption, name="cohorts"))
        else:
            rows = [[c, f"{card.rows_of(c):,} ({card.rows_of(c) / card.rows:.1%})"] for c in card.classes]
            blocks += [Table(["Outcome", "Rows"], rows, name="outcome"), _predictors(found)]
    return blocks


def _predictors(found: Findings) -> Table:
    data, tested = found.data, found.model.tree.tested
    places = list(dict.fromkeys([*tested, *range(len(data.values))]))[:_MOST_ROWS]
    rows = []
    for place in places:
        column, missing = data.schema.columns[place], np.isnan(data.values[place])
        name = f"{column.title} ({column.name})" if column.title else column.name
        gaps = f"{missing.sum():,} ({missing.mean():.1%})" if missing.any() else "0"
        rows.append([name + " *" * (place in tested), _typical(column, data.values[place][~missing]), gaps])
    caption = (
        "A star marks a column that the tree tests. Numbers have their median and, in brackets, quartiles."
    )
    if len(places) < len(data.values):
        caption += f" These are {len(places)} of the {len(data.values):,} predictors."
    folded = "Show the predictors" * (len(rows) > _MOST_UNFOLDED)
    return Table(["Predictor", "Values", "Missing"], rows, caption, 2, folded=folded, name="predictors")


def _typical(column: Column, known: np.ndarray) -> str:
    if not len(known):
        return ""
    if column.kind == "nominal":
        counts = np.bincount(known.astype(int))
        commonest = f"; {counts.max() / len(known):.0%} are “{column.labels[counts.argmax()]}”"
        return counted(int(np.count_nonzero(counts)), "label") + commonest * int(
            counts.max() >= _FEWEST_TO_NAME
        )
    if column.kind == "numeric" and len(np.unique(known)) == 2:
        return f"2 values; {np.mean(known == known.max()):.0%} are {value_text(column, known.max())}"
    quartiles = np.quantile(known, [0.5, 0.25, 0.75], method="inverted_cdf")
    return "{} ({} to {})".format(*(rounded_text(column, at) for at in quartiles))
