"""The findings on one screen, and as plain values."""

from dataclasses import asdict
from typing import Any

import numpy as np

from pyweka_trees.model.numbers import leaves_text
from pyweka_trees.model.tree import Tree
from pyweka_trees.model.wording import printable
from pyweka_trees.report.diagrams.folding import leaf_counts
from pyweka_trees.report.terminal import columns, wrapped
from pyweka_trees.scoring import Score, Scorecard
from pyweka_trees.scoring.resampling import unit_count
from pyweka_trees.scoring.words import HEADINGS, interval_text, score_text
from pyweka_trees.tables.messages import counted
from pyweka_trees.validation import verdicts
from pyweka_trees.validation.findings import (
    COMMONEST,
    DEFAULT_J48,
    LOGISTIC,
    Development,
    Findings,
    SecondCohort,
)

_COMPARED = ("auc", "accuracy", "brier")
_ON_SCREEN = (*_COMPARED, "sensitivity", "specificity", "observed_expected", "calibration_slope")
_SHORT_NAMES = {LOGISTIC: "Logistic", DEFAULT_J48: "Default J48", COMMONEST: "Commonest"}
_MOST_TREE_LINES = 18


def summary_text(found: Findings) -> str:
    parts = [wrapped(_opening(found)), "\n".join(wrapped(f"Warning: {w}") for w in verdicts.cautions(found))]
    parts += [_tree_text(found), _scores_text(found)]
    if found.subgroups:
        parts.append(columns(*verdicts.subgroup_rows(found, narrow=True)))
    if isinstance(found, Development):
        parts.append(wrapped(f"{verdicts.simplicity(found)} {verdicts.steadiness(found)}"))
    return "\n\n".join(filter(None, parts))


def _opening(found: Findings) -> str:
    data, card = found.data, found.card
    size = counted(card.rows, "row")
    if data.groups is not None:
        size += f" in {counted(unit_count(data), 'group')}"
    task = "Predicting" if isinstance(found, Development) else "Validating the tree for"
    if found.positive is None:
        classes = f"{len(card.classes):,} class{'es' * (len(card.classes) > 1)}"
        return f"{task} {data.schema.target.name!r} on {size}, of {classes}."
    events = card.rows_of(found.positive)
    return (
        f"{task} {data.schema.target.name!r} on {size}. "
        f"The positive class is {found.positive!r} ({events:,}, {events / card.rows:.1%})."
    )


def _tree_text(found: Findings) -> str:
    tree, leaves = found.model.tree, {leaf.Index: leaf for leaf in found.leaves.itertuples()}
    opened, wording, lines = _opened(tree), tree.wording(), []
    sizes = leaf_counts(tree)
    for node in tree.preorder():
        if node and tree.parents[node] not in opened:
            continue
        line = "|   " * (tree.depths[node] - 1)
        line += wording.condition(tree.condition(node)) if node else "All rows"
        if tree.is_leaf(node):
            line += f": {printable(tree.schema.target.labels[tree.predicted[node]])}  "
            line += verdicts.leaf_text(leaves[node]) if node in leaves else "no rows"
            if isinstance(found, SecondCohort) and node in leaves:
                line += f", predicted {leaves[node].predicted:.0%}"
        elif node not in opened:
            line += f": ... {leaves_text(sizes[node])}"
        if node or tree.is_leaf(node):
            lines.append(line)
    event = "the leaf's class" if found.positive is None else repr(found.positive)
    legend = f"Each leaf: its answer, then its rows that are {event} (95% interval)."
    legend += "".join(f"\n{printable(decision)}" for decision in tree.legend()[1:])
    if np.ptp(found.data.weights):
        legend += "\nThe counts are rows, but the percentages follow the weights."
    if len(lines) > _MOST_TREE_LINES or len(opened) < tree.n_nodes - tree.n_leaves:
        legend += f"\nThis is the top of {tree.n_leaves:,} leaves; the report and `show` have more."
    return "\n".join([*lines[:_MOST_TREE_LINES], legend])


def _opened(tree: Tree) -> set[int]:
    """The tests whose branches fit on the screen, from those with the most rows down."""
    opened, lines = set(), 0
    for node in np.argsort(-tree.rows, kind="stable").tolist():
        fits = tree.parents[node] in opened and lines + tree.n_children[node] <= _MOST_TREE_LINES
        if not tree.is_leaf(node) and (fits or not node):
            opened.add(node)
            lines += tree.n_children[node]
    return opened


def _scores_text(found: Findings) -> str:
    rivals = found.comparators if isinstance(found, Development) else {}
    heading = ["On unseen rows" if rivals else "On this cohort", "Tree (95% interval)"]
    rows = []
    for metric in filter(_ON_SCREEN.__contains__, found.card.metrics):
        others = [
            score_text(metric, card.score(metric).estimate) if metric in _COMPARED else ""
            for card in rivals.values()
        ]
        rows.append([HEADINGS[metric], interval_text(metric, found.card.score(metric)), *others])
    if found.positive is None and (screened := found.model.tree.decision.positive) is not None:
        label = found.card.labels[screened]
        for metric in ("sensitivity", "specificity"):
            score = interval_text(metric, found.card.score(metric, label))
            rows.append([f"{HEADINGS[metric]}, {printable(label)}", score, *[""] * len(rivals)])
    return columns([*heading, *(_SHORT_NAMES[name] for name in rivals)], rows)


def summary_dict(found: Findings) -> dict[str, Any]:
    model, data, card, tree = found.model, found.data, found.card, found.model.tree
    plain: dict[str, Any] = {
        "algorithm": model.algorithm,
        "options": model.options,
        "target": data.schema.target.name,
        "positive": found.positive,
        "rows": card.rows,
        "classes": {label: card.rows_of(label) for label in card.classes},
        "groups": None if data.groups is None else unit_count(data),
        "warnings": verdicts.cautions(found),
        "verdict": verdicts.verdict(found),
        "notes": list(data.notes),
        "leaves": tree.n_leaves,
        "tree": str(tree),
        "scores": _scores(card),
        "confusion": card.confusion.to_dict("index"),
        "by_leaf": _leaves(found),
    }
    if found.positive is None:
        plain["by_class"] = {label: _plain(scores) for label, scores in card.by_class().items()}
    else:
        plain["calibration"] = card.calibration().to_dict("records")
        plain["net_benefit"] = card.net_benefit().reset_index().to_dict("records")
    if found.subgroups:
        cards = found.subgroups.cards
        plain["by"] = found.subgroups.column
        plain["subgroups"] = {
            name: {"rows": part.rows, "scores": _scores(part)} for name, part in cards.items()
        }
    if isinstance(found, SecondCohort):
        plain["cohorts"] = found.cohorts.to_dict()
    if isinstance(found, Development):
        plan, refits = found.resampling, found.stability
        plain |= {
            "folds": plan.folds,
            "repeats": plan.repeats,
            "seed": plan.seed,
            "simplicity": verdicts.simplicity(found),
            "comparators": {name: _compared(card, rival) for name, rival in found.comparators.items()},
            "stability": vars(refits) | {"risks": refits.risks.to_dict("records")},
        }
    return plain


def _leaves(found: Findings) -> list[Any]:
    tree = found.model.tree
    wording = tree.wording()
    rules = {leaf: " and ".join(map(wording.condition, path)) for leaf, path in tree.leaf_paths()}
    return found.leaves.assign(rule=found.leaves.index.map(rules)).reset_index().to_dict("records")


def _compared(card: Scorecard, rival: Scorecard) -> dict[str, Any]:
    return {
        "scores": _plain({metric: rival.score(metric) for metric in (*_COMPARED, "leaves")}),
        "tree_minus_this": {metric: asdict(card.difference(rival, metric)) for metric in _COMPARED},
    }


def _scores(card: Scorecard) -> dict[str, Any]:
    return _plain({metric: card.score(metric) for metric in card.metrics})


def _plain(scores: dict[str, Score]) -> dict[str, Any]:
    return {metric: score._asdict() for metric, score in scores.items()}
