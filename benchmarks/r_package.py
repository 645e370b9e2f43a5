"""The R package in a warm R, against R's other trees. All use their defaults and one thread."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import duration, print_table, ratio
from benchmarks.inputs import generated
from pyweka_trees import write_csv
from pyweka_trees.jvm.locations import r_package_path

R_SCRIPT = Path(__file__).with_suffix(".R")
PEERS = {"rpart": "rpart, with its 10 folds", "ctree": "ctree", "J48": "RWeka's J48"}
ROWS = (50_000, 500)  # The large table comes first, so that Java has compiled for the small one.


def timings(folder: str) -> Iterator[list[str]]:
    paths = [Path(folder, f"{rows}.csv") for rows in ROWS]
    for rows, path in zip(ROWS, paths, strict=True):
        write_csv(generated(rows, 12, labels=5), path)
    environment = os.environ | {"R_LIBS": os.pathsep.join([folder, os.environ.get("R_LIBS", "")])}
    printed = subprocess.check_output(["Rscript", R_SCRIPT, *paths], env=environment, text=True)
    lines = map(str.split, printed.splitlines())
    seconds = {(int(rows), name): list(map(float, times)) for rows, name, *times in lines}
    for (rows, name), times in seconds.items():
        cells = [
            f"{duration(time)}: {ratio(time / own)}" if name in PEERS else duration(time)
            for time, own in zip(times, seconds[rows, "SmallTree"], strict=True)
        ]
        yield [f"{rows:,}", PEERS.get(name, name), *cells]


def main() -> None:
    if not shutil.which("Rscript"):
        print("Skipped: R is not installed.")
        return
    with tempfile.TemporaryDirectory() as folder:
        install = ["R", "CMD", "INSTALL", "--library=" + folder, str(r_package_path())]
        subprocess.run(install, check=True, capture_output=True)
        heading = ["Rows", "Learner", "Fit", "Predict all rows"]
        print_table("In R, with ratios to SmallTree", heading, timings(folder))
