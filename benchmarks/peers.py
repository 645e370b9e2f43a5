"""What a user would run without this project: Weka through its wrapper, and scikit-learn."""

import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import jpype
import numpy as np
import pandas as pd

from benchmarks.harness import warm
from pyweka_trees import start_jvm, write_arff


def instances(table: pd.DataFrame) -> Any:
    """The table as Weka's own reader gives it."""
    start_jvm()
    with tempfile.TemporaryDirectory() as folder:
        write_arff(table, Path(folder, "table.arff"))
        data = jpype.JClass("weka.core.converters.ConverterUtils$DataSource").read(f"{folder}/table.arff")
    data.setClassIndex(data.numAttributes() - 1)
    return data


def classifier(name: str, flags: str = "") -> Any:
    start_jvm()
    made = jpype.JClass(f"weka.classifiers.{name}")()
    made.setOptions(jpype.JClass("weka.core.Utils").splitOptions(flags))
    return made


def fit_seconds(name: str, data: Any, flags: str = "") -> float:
    return warm(lambda: classifier(name, flags).buildClassifier(data))


def seconds_per_setting(data: Any, settings: Sequence[str]) -> float:
    """The mean time of Weka's 5-fold cross-validation of J48, with each of these flags."""

    def loop() -> None:
        for flags in settings:
            evaluation = jpype.JClass("weka.classifiers.Evaluation")(data)
            j48 = classifier("trees.J48", flags)
            evaluation.crossValidateModel(j48, data, 5, jpype.JClass("java.util.Random")(1))
            evaluation.pctCorrect(), evaluation.weightedAreaUnderROC(), evaluation.weightedFMeasure()

    return warm(loop, budget=0.5) / len(settings)


def as_numbers(X: pd.DataFrame) -> np.ndarray:
    """For scikit-learn, which takes no labels: each is its code. This is not timed."""
    coded = X.apply(lambda column: column.cat.codes if column.dtype == "category" else column)
    return coded.to_numpy(np.float32)
