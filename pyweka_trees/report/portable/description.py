"""A model as the questions that it asks and the nodes that answer, with all their words."""

import msgspec
import numpy as np

from pyweka_trees.model.conditions import Split
from pyweka_trees.model.decision import TIE, Decision
from pyweka_trees.model.model import Model
from pyweka_trees.model.numbers import count_text, leaves_text
from pyweka_trees.model.walking import NO_BRANCH
from pyweka_trees.model.wording import printable, rounded_text
from pyweka_trees.tables.numbers import is_number
from pyweka_trees.tables.schema import Kind, Reading

CAUTION = (
    "For research use only. This is not a medical device and does not replace clinical judgement. "
    "Its risks hold only for cases like those that it was trained on."
)
_LARGEST = 9e307  # Stands for infinity, which JSON and Excel lack.


class Question(msgspec.Struct, frozen=True):
    """A tested column. Its numbers are encoded, as `Column.kind` describes."""

    name: str
    title: str
    """The name for people."""
    kind: Kind
    labels: tuple[str, ...]
    is_percentage: bool
    missing: list[tuple[float, float]]
    """The ranges of numbers that stood for a missing value in training."""
    trained: tuple[float, float] | None
    """The training range, if the model knows it."""
    trained_text: str


class Test(msgspec.Struct, frozen=True):
    question: int
    kind: str
    """The name of a `Kind` of split."""
    points: list[float]
    missing_branch: int
    children: list[int]


class Node(msgspec.Struct, frozen=True):
    condition: str
    """On the way from its parent."""
    share: float
    test: Test | None
    probabilities: list[float]
    """By class. With Laplace's smoothing they can sum to less than 1."""
    answer: str
    evidence: str


class Description(msgspec.Struct, frozen=True):
    title: str
    target: str
    classes: list[str]
    """Those that occur, in their declared order, which the decision's indices follow."""
    decision: Decision
    tie: float
    missing_texts: tuple[str, ...]
    questions: list[Question]
    nodes: list[Node]
    about: list[str]


def describe(model: Model) -> Description:
    tree, target, decision = model.tree, model.tree.schema.target, model.tree.decision
    occurring = np.flatnonzero(model.occurring).tolist()
    wording, question_of = tree.wording(), {place: index for index, place in enumerate(tree.tested)}

    def test(node: int, split: Split) -> Test:
        return Test(
            question_of[split.column],
            split.kind.name,
            np.clip(split.points, -_LARGEST, _LARGEST).tolist(),
            split.n_branches - 1 if split.has_missing_branch else NO_BRANCH,
            list(tree.children(node)),
        )

    nodes = [
        Node(
            wording.condition(tree.condition(node)) if node else "",
            float(tree.shares[node]),
            None if tree.is_leaf(node) else test(node, tree.split(node)),
            tree.probabilities[node, occurring].tolist(),
            printable(target.labels[tree.predicted[node]]),
            tree.evidence(node) if tree.rows[node] else "no training rows; the test above answers",
        )
        for node in range(tree.n_nodes)
    ]
    rows = count_text(model.inputs.rows if model.inputs else tree.rows[0])
    leaves = leaves_text(tree.n_leaves)
    return Description(
        title=f"Prediction of {printable(target.title or target.name)}",
        target=printable(target.name),
        classes=[printable(target.labels[label]) for label in occurring],
        decision=Decision(
            occurring.index(decision.positive) if decision.positive in occurring else None,
            decision.threshold if decision.positive in occurring else None,
            tuple(decision.class_weights[label] for label in occurring) if decision.class_weights else (),
        ),
        tie=TIE,
        missing_texts=(tree.schema.reading or Reading()).missing,
        questions=[_question(model, place) for place in tree.tested],
        nodes=nodes,
        about=[f"{model.title} with {leaves}, trained on {rows} rows.", *map(printable, tree.legend())],
    )


def _question(model: Model, place: int) -> Question:
    column, reading = model.tree.schema.columns[place], model.tree.schema.reading or Reading()
    summary = model.inputs.columns[column.name] if model.inputs else None
    trained = None
    if summary and summary.low is not None and summary.high is not None:
        trained = summary.low, summary.high
    missing = [(float(text), float(text)) for text in reading.missing if is_number(text)]
    missing += reading.missing_ranges.get(column.name, ())
    return Question(
        column.name,
        printable(column.title or column.name),
        column.kind,
        column.labels,
        column.name in reading.percentages,
        [(max(low, -_LARGEST), min(high, _LARGEST)) for low, high in missing if column.kind == "numeric"],
        trained,
        " to ".join(rounded_text(column, end) for end in trained or ()),
    )
