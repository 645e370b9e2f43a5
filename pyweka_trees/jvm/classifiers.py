"""Weka classifiers: making one, training it, and saving it as Weka does."""

from dataclasses import dataclass, replace
from typing import Any

from pyweka_trees.jvm.calls import finish, java_errors
from pyweka_trees.jvm.runtime import java_class, wrapper_module
from pyweka_trees.jvm.transfer import (
    TreeArrays,
    java_schema,
    java_strings,
    java_table,
    numpy_array,
    tree_arrays,
)
from pyweka_trees.tables.schema import Schema, TrainingData

JOBS = "pywekatrees.bridge.Jobs"
RESCALING = "pywekatrees.tuning.Rescaling"
STOCK_J48 = "weka.classifiers.trees.J48"
FAST_J48 = "pywekatrees.adapter.FastJ48"


@dataclass(frozen=True)
class ClassifierSpec:
    class_name: str
    flags: list[str]


@dataclass(frozen=True)
class Fitted:
    """A trained Java classifier and its tree."""

    classifier: Any
    tree: TreeArrays
    title: str
    remarks: str
    measures: dict[str, float]
    sizes: dict[str, list[float]]
    """The columns of Java's `SizeCurve`, if the learner chose among sizes."""


@dataclass(frozen=True)
class Scales:
    powers: list[int]
    """For each column, the power of ten that J48 needs in order to cut it; mostly 0."""
    notes: list[str]


def new_classifier(spec: ClassifierSpec) -> Any:
    classifier = java_class(spec.class_name)()
    classifier.setOptions(java_strings(spec.flags))
    return classifier


def wrapped(classifier: Any) -> Any:
    """A Java classifier as python-weka-wrapper3's `Classifier`."""
    return wrapper_module("weka.classifiers").Classifier(jobject=classifier)


def fit(spec: ClassifierSpec, data: TrainingData) -> Fitted:
    own = spec.class_name != STOCK_J48
    with java_errors():
        classifier = new_classifier(spec)
        arrays = finish(java_class(JOBS).fit(classifier, java_table(data)))
        names = [str(name) for name in classifier.enumerateMeasures()] if own else []
        curve = classifier.sizeCurve() if own else None
        sizes = dict(curve.columns()) if curve else {}
        return Fitted(
            classifier=classifier,
            tree=tree_arrays(arrays),
            title=str(classifier.title()) if own else f"J48 {'un' * classifier.getUnpruned()}pruned tree",
            remarks=str(classifier.remarks()) if own else "",
            measures={name: float(classifier.getMeasure(name)) for name in names},
            sizes={str(name): numpy_array(values).tolist() for name, values in sizes.items()},
        )


def with_learned_order(schema: Schema, classifier: Any) -> Schema:
    """The schema with those columns ordered that an option of the trained classifier named."""
    learned = classifier.tree().schema
    columns = (column._replace(ordered=bool(learned.isOrdered(c))) for c, column in enumerate(schema.columns))
    return replace(schema, columns=tuple(columns))


def j48_scales(data: TrainingData, rescale: bool) -> Scales:
    with java_errors():
        return rescaled(java_table(data), rescale)[1]


def rescaled(table: Any, rescale: bool) -> tuple[Any, Scales]:
    """The Java table that J48 is to learn from, and what was found of its scales."""
    rescaling = java_class(RESCALING)(table, rescale)
    notes = [str(note) for note in rescaling.notes()]
    return rescaling.table, Scales(numpy_array(rescaling.powers).tolist(), notes)


def model_file_bytes(classifier: Any, schema: Schema) -> bytes:
    with java_errors():
        return bytes(memoryview(finish(java_class(JOBS).serialize(classifier, java_schema(schema)))))
