"""Small, readable decision trees from Weka.

Names are imported on first use, so that a sweep never waits for scikit-learn or matplotlib.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from pyweka_trees.errors import DataError, DataWarning, JavaError, OptionError, PywekaError
from pyweka_trees.interrupts import uninterrupted
from pyweka_trees.version import __version__

if TYPE_CHECKING:
    from pyweka_trees.advice import characterize, recommend_m
    from pyweka_trees.jvm.locations import jar_path
    from pyweka_trees.jvm.runtime import start_jvm
    from pyweka_trees.learners.elegant import SLIQ, ElegantDT
    from pyweka_trees.learners.j48 import J48, TunedJ48
    from pyweka_trees.learners.loading import load_model
    from pyweka_trees.learners.rlbor import ID3, RLBOR
    from pyweka_trees.learners.small import SmallTree
    from pyweka_trees.tables import read_table, write_arff, write_csv
    from pyweka_trees.tuning.comparison import compare
    from pyweka_trees.tuning.sweeping import sweep
    from pyweka_trees.validation.analysis import analyze
    from pyweka_trees.validation.cohort import validate

_NAMES_BY_MODULE = {
    "advice": ("characterize", "recommend_m"),
    "jvm.locations": ("jar_path",),
    "jvm.runtime": ("start_jvm",),
    "tables": ("read_table", "write_arff", "write_csv"),
    "learners.elegant": ("ElegantDT", "SLIQ"),
    "learners.j48": ("J48", "TunedJ48"),
    "learners.loading": ("load_model",),
    "learners.rlbor": ("ID3", "RLBOR"),
    "learners.small": ("SmallTree",),
    "tuning.comparison": ("compare",),
    "tuning.sweeping": ("sweep",),
    "validation.analysis": ("analyze",),
    "validation.cohort": ("validate",),
}

__all__ = [
    "ID3",
    "J48",
    "RLBOR",
    "SLIQ",
    "DataError",
    "DataWarning",
    "ElegantDT",
    "JavaError",
    "OptionError",
    "PywekaError",
    "SmallTree",
    "TunedJ48",
    "__version__",
    "analyze",
    "characterize",
    "compare",
    "jar_path",
    "load_model",
    "read_table",
    "recommend_m",
    "start_jvm",
    "sweep",
    "validate",
    "write_arff",
    "write_csv",
]


def __getattr__(name: str) -> Any:
    for module, names in _NAMES_BY_MODULE.items():
        if name in names:
            with uninterrupted():
                return globals().setdefault(name, getattr(import_module(f"{__name__}.{module}"), name))
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
