"""`analyze` and `validate` as whole processes: against an R script, and as the table grows."""

import json
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import chdir
from pathlib import Path

import pandas as pd

from benchmarks.cold import CLI
from benchmarks.harness import cold, print_table, ratio
from benchmarks.inputs import generated, public_or_generated
from pyweka_trees import write_csv

R_SCRIPT = Path(__file__).with_suffix(".R").resolve()
ANALYZE = [*CLI, "analyze", "data.csv", "--report", "report.html", "--save", "model.json"]
VALIDATE = [*CLI, "validate", "model.json", "data.csv", "--report", "report.html"]


def resampling(table: pd.DataFrame) -> list[str]:
    """Writes the table, and returns the folds, repeats and bootstrap samples that `analyze` takes for it."""
    write_csv(table, "data.csv")
    found = json.loads(subprocess.run([*ANALYZE, "--json"], capture_output=True, check=True).stdout)
    return [str(count) for count in (found["folds"], found["repeats"], found["stability"]["samples"])]


def against_r(tables: dict[str, pd.DataFrame]) -> Iterator[list[object]]:
    for name, table in tables.items():
        plan = resampling(table.sample(1000, random_state=0))
        mine = cold(ANALYZE)
        theirs = [cold(["Rscript", R_SCRIPT, "data.csv", *plan, *style], 1) for style in ([], ["lean"])]
        yield [name, mine, *(f"{usage}: {ratio(usage.seconds / mine.seconds)}" for usage in theirs)]


def growth() -> Iterator[list[object]]:
    earlier = None
    for rows in (1_000, 10_000, 100_000):
        folds, repeats, samples = resampling(generated(rows, 12))
        usage = cold(ANALYZE, 1)
        longer = ratio(usage.seconds / earlier.seconds) if earlier else ""
        yield [f"{rows:,}", f"{repeats} x {folds}", samples, usage, longer, cold(VALIDATE, 1)]
        earlier = usage


def main() -> None:
    tables = public_or_generated("credit-g", "magic", rows=1000, columns=12)
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        if shutil.which("Rscript"):
            heading = ["1,000 rows of", "`analyze --report`", "R, without a report", "With a lean rpart"]
            print_table("Against rpart and glm", heading, against_r(tables))
        heading = ["Rows", "Folds", "Samples", "`analyze --report`", "Times the last", "`validate --report`"]
        print_table("As the table grows", heading, growth())
