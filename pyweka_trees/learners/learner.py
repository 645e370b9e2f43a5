"""An algorithm with checked settings, which fits models. It needs no scikit-learn."""

import os
import re
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from pyweka_trees.errors import OptionError
from pyweka_trees.jvm import classifiers
from pyweka_trees.learners import algorithms
from pyweka_trees.learners.algorithms import ALGORITHMS, Algorithm
from pyweka_trees.learners.grids import check_grid_size
from pyweka_trees.learners.options import SEEDS, checked_settings, clash, one_of, parse_flags, write_flags
from pyweka_trees.model.model import Model
from pyweka_trees.model.tree import Tree
from pyweka_trees.tables.messages import listed, type_option
from pyweka_trees.tables.schema import Column, TrainingData
from pyweka_trees.tables.sheets.label_columns import natural_order

_IN_EVERY_TREE = ("measureTreeSize", "measureNumLeaves", "measureNumRules", "measureDepth")
_LEAST_WEIGHT_TO_SPLIT = 2
"""Two branches at M = 1. Weights that sum to less, as boosting's do, can only be proportions."""


def thread_count(n_jobs: int | None) -> int:
    """`n_jobs` as scikit-learn reads it: None is 1, -1 is every core, -2 all but one."""
    jobs: int = 1 if n_jobs is None else SEEDS.checked(n_jobs, "n_jobs")
    if jobs == 0:
        raise OptionError("n_jobs (--jobs) must not be 0. Use -1 for every core.")
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return jobs if jobs > 0 else max(1, cores + 1 + jobs)


@dataclass(frozen=True)
class Learner:
    algorithm: Algorithm
    settings: dict[str, Any]
    engine: str = "weka"
    """For J48: Weka's own class, or the project's "fast" C4.5."""

    @classmethod
    def of(cls, algorithm: Algorithm, given: Mapping[str, Any], engine: str = "weka") -> Self:
        settings = checked_settings(algorithm.options, given)
        if reason := clash(algorithm.options, settings):
            raise OptionError(reason)
        if algorithm is algorithms.TUNED_J48:
            check_grid_size(settings["m"], settings["c"])
        return cls(algorithm, settings, algorithms.ENGINES.checked(engine, "engine"))

    @classmethod
    def named(cls, name: str, flags: str | Sequence[str] = "", engine: str = "weka") -> Self:
        algorithm = ALGORITHMS[one_of(*ALGORITHMS).checked(name, "The algorithm")]
        return cls.of(algorithm, parse_flags(algorithm.options, flags), engine)

    @property
    def flags(self) -> list[str]:
        return write_flags(self.algorithm.options, self.settings)

    @property
    def options(self) -> str:
        return shlex.join(self.flags)

    def spec(self, threads: int = 1) -> classifiers.ClassifierSpec:
        """The Weka classifier that does this learner's work."""
        if self.algorithm is not algorithms.J48:
            class_name = f"weka.classifiers.trees.{self.algorithm.class_name}"
        elif self.engine == "fast" or self.settings["rescale"]:
            class_name = classifiers.FAST_J48
        else:
            return classifiers.ClassifierSpec(classifiers.STOCK_J48, self.flags)
        flags = [*self.algorithm.fixed_flags, *self.flags, "-num-slots", str(threads)]
        return classifiers.ClassifierSpec(class_name, flags)

    def prepare(self, data: TrainingData, check_scales: bool = True) -> TrainingData:
        """The data as this learner must get it, with notes on what it does to it or cannot see in it.

        J48's sweep checks the columns' scales itself, which saves copying the table to Java twice.
        """
        notes = []
        if self.algorithm in (algorithms.J48, algorithms.TUNED_J48):
            total, rows = data.weights.sum(), np.count_nonzero(data.weights)
            if total < min(_LEAST_WEIGHT_TO_SPLIT, rows):
                data = replace(data, weights=data.weights / total * rows)
                notes.append("J48 takes a weight of 1 for a row, so the weights were scaled to average 1.")
            if check_scales:
                notes += classifiers.j48_scales(data, self.settings["rescale"]).notes
        ordered = [column.name for column in data.schema.columns if column.ordered]
        if ordered and self.algorithm is not algorithms.SMALL:
            notes.append(f"{self.algorithm.class_name} ignores the order of the labels of {listed(ordered)}.")
        return replace(data, notes=(*data.notes, *(note for note in notes if note not in data.notes)))

    def fit(self, data: TrainingData, n_jobs: int | None = 1) -> Model:
        """`data` has been through `prepare`."""
        fitted = classifiers.fit(self.spec(thread_count(n_jobs)), data)
        if self.settings.get("ordered"):
            learned = classifiers.with_learned_order(data.schema, fitted.classifier)
            _refuse_alphabetical(set(learned.columns) - set(data.schema.columns))
            data = replace(data, schema=learned)
        measures = {
            _plain(name): value for name, value in fitted.measures.items() if name not in _IN_EVERY_TREE
        }
        return Model.of(
            Tree.from_arrays(fitted.tree, data.schema),
            data,
            algorithm=self.algorithm.name,
            options=self.options,
            title=fitted.title,
            remarks=fitted.remarks,
            measures=measures,
            sizes=fitted.sizes,
            weka_object=fitted.classifier,
        )


def _refuse_alphabetical(newly_ordered: set[Column]) -> None:
    """Text has no declared order, so its labels were sorted: high, low, medium."""
    for column in sorted(newly_ordered):
        labels = list(column.labels)
        if labels == sorted(labels) and (meant := natural_order(labels)) and meant != labels:
            raise OptionError(
                f"The labels of {column.name!r} stand in the order of the alphabet ({listed(labels)}). "
                f"Pass an ordered pandas.Categorical, or {type_option(column.name, meant)}."
            )


def _plain(measure: str) -> str:
    """Turns Weka's measureGiniEvaluations into gini_evaluations."""
    return "_".join(re.findall("[A-Z][a-z]*", measure)).lower()
