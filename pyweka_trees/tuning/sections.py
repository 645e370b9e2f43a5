"""The parts that the reports of sweeps and comparisons share."""

import platform
from collections import Counter
from collections.abc import Iterable

import numpy as np

from pyweka_trees.jvm.evaluation import Resampling
from pyweka_trees.jvm.versions import java_version, weka_version
from pyweka_trees.model.tree import Tree
from pyweka_trees.report import Block, Bullets, Figure, Picture, Section, Table, count_text, roc_chart
from pyweka_trees.report.diagrams.fitted import plot_tree
from pyweka_trees.report.rules import Rules
from pyweka_trees.scoring import Scorecard, class_counts
from pyweka_trees.scoring.resampling import class_weights
from pyweka_trees.scoring.words import interval_text
from pyweka_trees.tables.messages import counted
from pyweka_trees.tables.schema import TrainingData
from pyweka_trees.version import __version__

NOTHING_DONE = "The analysis left out no row or column that it was given."

F1_MEANING = "F1 is the mean over the classes."
_MOST_RULES = 100
_MOST_IN_MATRIX = 12
_MOST_CURVES = 8
_MOST_CLASSES_NAMED = 12


def data_line(data: TrainingData) -> str:
    return (
        f"{counted(len(data.classes), 'row')} with {counted(len(data.schema.columns), 'predictor')} and "
        f"{len(class_weights(data)):,} classes"
    )


def tree_blocks(tree: Tree) -> list[Block]:
    rules = sorted(Rules(tree), key=lambda rule: -rule.rows)[:_MOST_RULES]
    rows = [
        [
            rule.premise,
            rule.prediction,
            count_text(rule.rows),
            "" if rule.confidence is None else f"{rule.confidence:.1%}",
        ]
        for rule in rules
    ]
    which = (
        "The tree as rules" if len(rules) == tree.n_leaves else f"The {len(rules)} rules with the most rows"
    )
    caption = "Confidence is measured on the training rows, so it is higher than new rows will show."
    table = Table(["If", "Then", "Rows", "Confidence"], rows, caption, text_columns=2, folded=which)
    return [Figure([plot_tree(tree)]), table]


def error_tables(card: Scorecard) -> list[Table]:
    """The confusion matrix, unless there are too many classes to read it; and each class's rates."""
    matrix, metrics = card.confusion, ("sensitivity", "specificity")
    names, cells = list(matrix.index), matrix.to_numpy()
    rates = [
        [name, *(interval_text(metric, score) for metric, score in scores.items())]
        for name, scores in card.by_class(metrics).items()
    ]
    meaning = (
        "Sensitivity is the part of a class that was found. Specificity is the part of all other rows that "
        "was not taken for it. In brackets are 95% intervals."
    )
    if len(names) > _MOST_IN_MATRIX:
        for row in rates:
            wrong = matrix.loc[row[0]].drop(row[0])
            row.insert(1, str(wrong.idxmax()) if wrong.any() else "")
        return [Table(["Class", "Most often taken for", "Sensitivity", "Specificity"], rates, meaning, 2)]
    counts = Table(
        ["True class", *(f"Predicted {name}" for name in names)],
        [[name, *map(count_text, row)] for name, row in zip(names, cells, strict=True)],
        f"Counts are rows, as means over {card.repeats} repeats." * (card.repeats > 1),
        strong=frozenset((place, place + 1) for place in range(len(names))),
    )
    return [counts, Table(["Class", "Sensitivity", "Specificity"], rates, meaning)]


def roc_by_class(card: Scorecard) -> Picture:
    largest = card.confusion.loc[card.classes].sum(axis="columns").nlargest(_MOST_CURVES).index
    drawn = [label for label in card.classes if label in largest and card.positive in (None, label)]
    title = "ROC curve" if card.positive is not None else "ROC curve of each class against the rest"
    if len(largest) < len(card.classes):
        title = f"ROC curves of the {len(largest)} largest classes against the rest"
    return roc_chart(title, dict(named_curve(label, card, label) for label in drawn))


def named_curve(name: str, card: Scorecard, label: str) -> tuple[str, np.ndarray]:
    return f"{name} (area {card.score('auc', label).estimate:.3f})", card.roc_curve(label)


def data_section(data: TrainingData, notes: Iterable[str]) -> Section:
    kinds = Counter(column.kind for column in data.schema.columns)
    target = data.schema.target
    counts = Counter(dict(zip(target.labels, class_counts(target, data.classes).tolist(), strict=True)))
    classes = [f"{name} {rows:,} ({rows / len(data.classes):.1%})" for name, rows in (+counts).most_common()]
    if len(classes) > _MOST_CLASSES_NAMED:
        classes[_MOST_CLASSES_NAMED:] = [f"and {len(classes) - _MOST_CLASSES_NAMED:,} more"]
    missing = np.isnan(data.values)
    facts = [
        f"The predictors: {', '.join(f'{count:,} {kind}' for kind, count in kinds.items())}.",
        f"The classes: {', '.join(classes)}.",
        f"Missing values: {missing.sum():,} in {counted(int(missing.any(axis=0).sum()), 'row')}. "
        "Those rows were kept, and nothing was filled in."
        if missing.any()
        else "No predictor has a missing value.",
    ]
    if (data.weights != 1).any():
        facts.append("The rows have weights. Trees and scores use them; counts of rows do not.")
    done = list(dict.fromkeys(notes)) or [NOTHING_DONE]
    return Section(
        "The data, and what was done to it",
        [
            f"The analysis used {data_line(data)}. It predicts “{data.schema.target.name}”.",
            Bullets(facts + done),
        ],
    )


def folds_text(data: TrainingData, resampling: Resampling) -> str:
    """Such as "stratified 5-fold cross-validation (seed 1)"."""
    folds, seed, repeats = resampling.folds, resampling.seed, resampling.repeats
    seeds = f"seed {seed}" if repeats == 1 else f"{repeats} repeats, seeds {seed} to {seed + repeats - 1}"
    if data.groups is None:
        return f"stratified {folds}-fold cross-validation ({seeds})"
    groups = data.groups.max() + 1
    return f"{folds}-fold cross-validation that kept each of {groups:,} groups in one fold ({seeds})"


def software_sentence() -> str:
    return (
        f"The software was pyweka-trees {__version__} with Weka {weka_version()}, "
        f"on Java {java_version()} and Python {platform.python_version()}."
    )
