"""Which class is the positive one. Rows decide that, and weights never do."""

import re
from typing import Any

import numpy as np

from pyweka_trees.errors import OptionError
from pyweka_trees.learners.learner import Learner
from pyweka_trees.scoring.intervals import Codes
from pyweka_trees.tables import Column, TrainingData, match_labels

_EVENT_WORDS = {
    *("yes", "y", "true", "t", "pos", "present", "event", "case"),
    *("dead", "died", "death", "deceased", "sick", "ill", "diseased"),
}


def positive_class(target: Column, counts: Codes, asked: Any = None, by_name: bool = True) -> str | None:
    """Of two classes: the one asked for, else the one whose name reads as the event, else the rarer.

    `counts` are the rows of each declared class.
    """
    rows = {label: count for label, count in zip(target.labels, counts.tolist(), strict=False) if count}
    if len(rows) != 2:
        if asked is not None:
            raise OptionError(f"A positive class needs two classes, but there are {len(rows)}.")
        return None
    if asked is None:
        events = _events(*rows) if by_name else []
        return events[0] if len(events) == 1 else min(reversed(rows), key=rows.__getitem__)
    code = match_labels([asked], target)[0]
    if not code >= 0 or target.labels[int(code)] not in rows:
        raise OptionError(f"The positive class must be {' or '.join(map(repr, rows))}, not {asked!r}.")
    return target.labels[int(code)]


def agreed_positive(
    learner: Learner, asked: Any, data: TrainingData, by_name: bool = True
) -> tuple[Learner, str | None]:
    """The positive class of the scores, and the learner with the same one if it has that option."""
    counts = class_counts(data.schema.target, data.classes)
    if "positive" not in learner.settings:
        return learner, positive_class(data.schema.target, counts, asked, by_name)
    asked = learner.settings["positive"] if asked is None else asked
    # Among more classes, the learner may still screen for one, but the scores are of each in turn.
    positive = positive_class(data.schema.target, counts, asked) if np.count_nonzero(counts) == 2 else None
    return Learner.of(learner.algorithm, learner.settings | {"positive": positive or asked}), positive


def class_counts(target: Column, classes: Codes) -> Codes:
    return np.bincount(classes, minlength=len(target.labels))


def _events(*labels: str) -> list[str]:
    words = [label.strip().lower().removesuffix(".0") for label in labels]
    # Beside 2, a 1 is as often "alive" as "yes".
    events = {"1"} if {"0", "-1"} & set(words) else _EVENT_WORDS
    return [
        label
        for label, word in zip(labels, words, strict=True)
        if word in events or re.fullmatch("(?!no[nt]).*positive", word)
    ]
