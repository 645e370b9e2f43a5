"""The parts that the reports of sweeps and comparisons share."""

import platform
from collections import Counter
from collections.abc import Iterable, Mapping

import numpy as np

from pyweka_trees.jvm.evaluation import Resampling
from pyweka_trees.jvm.versions import java_version, weka_version
from pyweka_trees.learners.learner import Learner
from pyweka_trees.model.tree import Tree
from pyweka_trees.report import Block, Bullets, Figure, Picture, Section, Table, count_text, roc_chart
from pyweka_trees.report.diagrams.fitted import plot_tree
from pyweka_trees.report.rules import Rules
from pyweka_trees.scoring.resampling import class_weights
from pyweka_trees.tables.messages import counted
from pyweka_trees.tables.schema import TrainingData
from pyweka_trees.tuning.confusion import confusion_matrix, rates_by_class
from pyweka_trees.tuning.pooled import HeldOut
from pyweka_trees.tuning.recipes import DATA_FILE, r_lines, weka_lines
from pyweka_trees.version import __version__

METRICS_SENTENCE = "AUC and F1 are unweighted means over the classes, from the pooled held-out predictions."
TEST_NAME = "the corrected resampled t-test of Nadeau and Bengio (2003)"
NOTHING_DONE = "The analysis left out no row or column that it was given."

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


def error_tables(run: HeldOut, data: TrainingData, resampling: Resampling) -> list[Table]:
    """The confusion matrix, unless there are too many classes to read it; and each class's rates."""
    matrix = confusion_matrix(run, data.schema.target.labels)
    names, cells = list(matrix.index), matrix.to_numpy()
    rates = [[name, *(f"{rate:.1%}" for rate in pair)] for name, *pair in rates_by_class(matrix).itertuples()]
    meaning = (
        "Sensitivity is the part of a class that was found. "
        "Specificity is the part of all other rows that was not taken for it."
    )
    if len(names) > _MOST_IN_MATRIX:
        for row, wrong in zip(rates, cells - np.diag(cells.diagonal()), strict=True):
            row.insert(1, names[wrong.argmax()] if wrong.any() else "")
        return [Table(["Class", "Most often taken for", "Sensitivity", "Specificity"], rates, meaning, 2)]
    counts = Table(
        ["True class", *(f"Predicted {name}" for name in names)],
        [[name, *map(count_text, row)] for name, row in zip(names, cells, strict=True)],
        f"Counts are means over {resampling.repeats} repeats." * (resampling.repeats > 1),
        strong=frozenset((place, place + 1) for place in range(len(names))),
    )
    return [counts, Table(["Class", "Sensitivity", "Specificity"], rates, meaning)]


def roc_by_class(run: HeldOut, data: TrainingData, positive: str | None) -> Picture:
    labels = data.schema.target.labels
    largest = sorted(run.roc_curves, key=lambda label: -run.confusion[label].sum())[:_MOST_CURVES]
    drawn = sorted(largest) if positive is None else [labels.index(positive)]
    title = "ROC curve" if positive is not None else "ROC curve of each class against the rest"
    if len(largest) < len(run.roc_curves):
        title = f"ROC curves of the {len(largest)} largest classes against the rest"
    return roc_chart(title, dict(with_area(labels[label], run.roc_curves[label]) for label in drawn))


def with_area(name: str, curve: np.ndarray) -> tuple[str, np.ndarray]:
    return f"{name} (area {abs(np.trapezoid(curve[:, 1], curve[:, 0])):.3f})", curve


def data_section(data: TrainingData, notes: Iterable[str]) -> Section:
    kinds = Counter(column.kind for column in data.schema.columns)
    weights = sorted(class_weights(data).items(), key=lambda pair: -pair[1])
    total = sum(weight for _, weight in weights)
    classes = [f"{name} {count_text(weight)} ({weight / total:.1%})" for name, weight in weights]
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
    if _is_weighted(data):
        facts.append("The rows have weights, and every count in this report is a sum of weights.")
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


def repeat_section(
    learners: Mapping[str, Learner], data: TrainingData, resampling: Resampling, caution: str = ""
) -> Section:
    words = (
        f"Save the columns that were used as {DATA_FILE}, with the class last (pyweka-trees convert with "
        "--ignore and --target, or "
        f"write_arff in Python). These lines then fit on all its rows. {caution}".rstrip()
    )
    if _is_weighted(data):
        words += " The file must hold the row weights, and R, which drops them, may grow another tree."
    if data.groups is not None:
        words += " Weka's own folds ignore the groups, so its cross-validated scores will differ."
    elif resampling.repeats > 1:
        words += " Weka cross-validates only the first repeat."
    return Section("Repeat it in Weka or R", [words, weka_lines(learners, resampling), r_lines(learners)])


def _is_weighted(data: TrainingData) -> bool:
    return bool((data.weights != 1).any())
