"""SmallTree's fit from a DataFrame, its choice of size included, against R's trees. All use one thread."""

import os
import shutil
import subprocess
import tempfile
from itertools import product
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.stats import gmean

from benchmarks.harness import duration, print_table, ratio, warm
from benchmarks.inputs import generated, split
from benchmarks.quality.small_tree import R_SCRIPT, as_plain_table, datasets
from pyweka_trees import SmallTree
from pyweka_trees.tables import training_data


def tables() -> list[tuple[pd.DataFrame, pd.Series]]:
    """Every fourth dataset of the quality benchmark; without the corpus, generated ones."""
    if os.environ.get("PYWEKA_TREES_CORPUS"):
        return [(X, y) for *_, X, y in datasets()][::4]
    return [split(generated(*shape)) for shape in product((200, 1000, 5000), (5, 20), (2, 4))]


def main() -> None:
    if not shutil.which("Rscript"):
        print("Skipped: R is not installed.")
        return
    sets = tables()
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{place}.csv") for place in range(len(sets))]
        for path, (X, y) in zip(paths, sets, strict=True):
            as_plain_table(training_data(X, y)).to_csv(path, index=False)
        theirs = np.loadtxt(subprocess.check_output(["Rscript", R_SCRIPT, "time", *paths]).splitlines())
    for _ in range(2):  # The first round lets Java compile.
        own = np.array([warm(lambda X=X, y=y: SmallTree().fit(X, y), budget=0.1) for X, y in sets])
    rows = [["SmallTree", duration(gmean(own)), "", ""]]
    for name, seconds in zip(("rpart, with its 10 folds", "ctree"), theirs.T, strict=True):
        rows.append([name, duration(gmean(seconds)), ratio(gmean(seconds / own)), ratio(min(seconds / own))])
    print_table(
        f"A fit: geometric means over {len(sets)} datasets", ["Learner", "Time", "Ratio", "Least"], rows
    )
