"""What several test files need: sample tables, Weka as the oracle, and fresh processes."""

import subprocess
import sys
import textwrap
from pathlib import Path

import jpype
import numpy as np
import pandas as pd

import pyweka_trees
from pyweka_trees import ID3, J48, RLBOR, SLIQ, ElegantDT, SmallTree, TunedJ48

SAMPLES = Path(__file__).parent.parent / "arff"
ESTIMATORS = (SmallTree, J48, TunedJ48, RLBOR, ID3, ElegantDT, SLIQ)


def problem(name_or_path):
    table = pyweka_trees.read_table(_path(name_or_path))
    return table.iloc[:, :-1], table.iloc[:, -1]


def weka_data(name_or_path):
    """A file as Weka's own reader reads it."""
    pyweka_trees.start_jvm()
    data = jpype.JClass("weka.core.converters.ConverterUtils$DataSource").read(str(_path(name_or_path)))
    data.setClassIndex(data.numAttributes() - 1)
    return data


def weka_j48(flags):
    pyweka_trees.start_jvm()
    j48 = jpype.JClass("weka.classifiers.trees.J48")()
    j48.setOptions(flags.split())
    return j48


def weka_evaluation(classifier, data, folds=5, seed=1):
    evaluation = jpype.JClass("weka.classifiers.Evaluation")(data)
    evaluation.crossValidateModel(classifier, data, folds, jpype.JClass("java.util.Random")(seed))
    return evaluation


def weka_distributions(classifier, data):
    return np.array([list(classifier.distributionForInstance(row)) for row in data])


def awkward_problem(seed, rows=150):
    """Numbers, labels, ties, missing values, unused labels and three classes."""
    random = np.random.default_rng(seed)
    X = pd.DataFrame(
        {
            "dose": random.normal(size=rows).round(1),
            "visits": random.integers(0, 6, rows).astype(float),
            "ward": pd.Categorical(random.choice(list("bacde"), rows), categories=list("edcbaf")),
            "smokes": pd.Categorical(random.choice(["yes", "no"], rows), categories=["yes", "no"]),
        }
    )
    signal = X.dose + X.visits % 2 + X.ward.isin(["a", "d"]) + random.normal(0, 0.5, rows)
    y = pd.Series(pd.cut(signal, [-np.inf, 0.3, 1.4, np.inf], labels=["well", "mild", "ill"]), name="state")
    return X.mask(random.random(X.shape) < 0.1), y


def run_python(code, **keywords):
    """Run a script in a new process, which has no JVM yet."""
    return subprocess.run(
        [sys.executable, "-c", textwrap.dedent(code)], capture_output=True, text=True, timeout=120, **keywords
    )


def _path(name_or_path):
    return name_or_path if isinstance(name_or_path, Path) else SAMPLES / f"{name_or_path}.arff"
