"""Timing calls and processes, and printing the results as Markdown."""

import os
import subprocess
import sys
import time
import warnings
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from pyweka_trees import DataWarning

warnings.simplefilter("ignore", DataWarning)

# A child's peak memory starts at its parent's size, so a small process starts the command.
_LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
"""


class Usage(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{duration(self.seconds)}, {self.megabytes:,.0f} MB"


def corpus_path(name: str) -> Path:
    folder = os.environ.get("PYWEKA_TREES_CORPUS")
    if not folder:
        print("Skipped: PYWEKA_TREES_CORPUS does not name the folder of public datasets.")
        sys.exit()
    return Path(folder, f"{name}.arff.gz")


def warm(call: Callable[[], object], budget: float = 0.8) -> float:
    """The best of the calls that fit in the budget; at least two, unless one alone far exceeds it."""
    times: list[float] = []
    while sum(times) < budget or (len(times) < 2 and times[0] < 4 * budget):
        start = time.perf_counter()
        call()
        times.append(time.perf_counter() - start)
    return min(times)


def cold(command: Sequence[str | Path], budget: float = 2) -> Usage:
    """The best of a whole process's runs, and its peak resident memory."""
    runs: list[Usage] = []
    while len(runs) < 2 or sum(run.seconds for run in runs) < budget:
        printed = subprocess.check_output([sys.executable, "-c", _LAUNCHER, *command])
        runs.append(Usage(*map(float, printed.split())))
    return Usage(min(run.seconds for run in runs), max(run.megabytes for run in runs))


def duration(seconds: float) -> str:
    return f"{_figures(seconds)} s" if seconds >= 1 else f"{_figures(seconds * 1000)} ms"


def ratio(value: float) -> str:
    return f"{_figures(value)}x"


def _figures(value: float) -> str:
    if value < 0.05:
        return "<0.1"
    return f"{value:,.0f}" if value >= 10 else f"{value:.1f}"


def print_table(title: str, heading: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"\n### {title}\n")
    print(f"| {' | '.join(heading)} |\n|{' --- |' * len(heading)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
