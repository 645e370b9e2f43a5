"""python -m benchmarks [SUITE...] prints the tables of docs/benchmarks.md."""

import subprocess
import sys
from importlib import import_module

SUITES = (
    "sweeps",
    "learners",
    "small_tree",
    "features",
    "predicting",
    "weka_api",
    "r_package",
    "cold",
    "analysis",
    "scale",
)

if __name__ == "__main__":
    names = sys.argv[1:] or SUITES
    if unknown := set(names) - set(SUITES):
        sys.exit(f"Unknown suite {unknown.pop()!r}. The suites are {', '.join(SUITES)}.")
    if len(names) == 1:
        import_module(f"benchmarks.{names[0]}").main()
    else:  # A JVM each, so that no suite inherits another's compiled code or heap.
        for name in names:
            subprocess.run([sys.executable, "-m", "benchmarks", name], check=True)
