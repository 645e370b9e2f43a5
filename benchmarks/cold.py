"""Whole processes on every core, against scripts that do the same with the wrapper or with RWeka."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pandas as pd

from benchmarks.harness import Usage, cold, print_table, ratio
from benchmarks.inputs import public_or_generated
from pyweka_trees import read_table, write_arff

CLI = [sys.executable, "-m", "pyweka_trees"]

WRAPPER_START = """
import weka.core.jvm
weka.core.jvm.start()
from weka.classifiers import Classifier, Evaluation
from weka.core.classes import Random
from weka.core.converters import load_any_file, save_any_file
data = load_any_file("data.arff", class_index="last")
"""
WRAPPER = {
    "sweep": """
for m in range(1, 101):
    e = Evaluation(data)
    j48 = Classifier("weka.classifiers.trees.J48", options=["-M", str(m)])
    e.crossvalidate_model(j48, data, 5, Random(1))
    print(m, e.percent_correct, e.weighted_area_under_roc, e.weighted_f_measure)
""",
    "fit": """
j48 = Classifier("weka.classifiers.trees.J48")
j48.build_classifier(data)
j48.serialize("wrapper.model")
print(j48)
""",
    "predict": """
j48, _ = Classifier.deserialize("wrapper.model")
for row in data:
    print(j48.distribution_for_instance(row))
""",
    "convert": 'save_any_file(data, "wrapper.csv")',
}
R_START = 'library(RWeka); data <- read.arff("data.arff"); names(data)[ncol(data)] <- "y"; '
R_FIT = "J48(y ~ ., data, na.action = na.pass"
R = {
    "sweep": f"for (m in 1:100) print(evaluate_Weka_classifier({R_FIT}, control = Weka_control(M = m)), "
    "numFolds = 5, seed = 1, class = TRUE))",
    "fit": f"print({R_FIT}))",
}

COMMANDS = {
    "sweep data.arff --quick": "sweep",
    "sweep data.arff": None,
    "fit data.arff": "fit",
    "fit data.arff --algorithm j48 --save model.json": "fit",
    "fit data.arff --algorithm tuned-j48": "fit",
    "fit data.arff --algorithm rlbor": "fit",
    "fit data.arff --algorithm elegant": "fit",
    "predict model.json data.arff": "predict",
    "convert data.arff data.csv": "convert",
    "recommend data.arff": None,
}


def rows(name: str, table: pd.DataFrame) -> Iterator[list[object]]:
    write_arff(table, "data.arff")
    # On a large table the scripts' sweeps take minutes, and `sweeps` has timed that loop.
    jobs = [job for job in WRAPPER if job != "sweep" or len(table) < 10_000]
    wrapper = {job: cold([sys.executable, "-c", WRAPPER_START + WRAPPER[job]]) for job in jobs}
    r = {
        job: cold(["Rscript", "-e", R_START + R[job]]) for job in jobs if job in R and shutil.which("Rscript")
    }
    for command, job in COMMANDS.items():
        mine = cold([*CLI, *command.split()])
        shown = " ".join(word for word in command.split() if "." not in word and word != "--save")
        yield [name, f"`{shown}`", mine, *(_against(mine, peer.get(job)) for peer in (wrapper, r))]


def _against(mine: Usage, theirs: Usage | None) -> str:
    return "" if theirs is None else f"{theirs}: {ratio(theirs.seconds / mine.seconds)}"


def main() -> None:
    tables = {"diabetes": read_table(Path(__file__).parent.parent / "arff" / "diabetes.arff")}
    tables |= public_or_generated("adult", rows=20_000, columns=12)
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["WEKA_HOME"] = folder
        table = [row for name, data in tables.items() for row in rows(name, data)]
        print_table(
            "Command line, cold", ["Data", "Command", "Ours", "Wrapper script", "RWeka script"], table
        )
        print(f"\n`--help`: {cold([*CLI, '--help'])}.")
        print(f"`import pandas` alone: {cold([sys.executable, '-c', 'import pandas'])}.")
