"""What every study provides, and the task of measuring one dataset, which can run on any machine."""

import hashlib
import json
import tempfile
from abc import ABC, abstractmethod
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, ClassVar

import pandas as pd

from pyweka_trees.errors import PywekaError
from pyweka_trees.jvm.evaluation import Resampling
from pyweka_trees.report import Section
from pyweka_trees.scoring.resampling import checked_resampling
from pyweka_trees.studies.datasets import Dataset
from pyweka_trees.studies.folder import Result
from pyweka_trees.tables import Problem, load_problem
from pyweka_trees.tables.storage import format_suffix


@dataclass(frozen=True)
class Findings:
    """A study's results, put together."""

    verdict: str
    tables: dict[str, pd.DataFrame]
    """Each is written as NAME.csv and NAME.arff."""
    summaries: dict[str, pd.DataFrame]
    """Small tables by title, for the terminal and the report."""
    sections: list[Section]
    """The rest of the report."""
    documents: dict[str, str] = field(default_factory=dict)
    """Other files' text, by file name."""


@dataclass(frozen=True)
class Study(ABC):
    """A paper's experiment. Its fields are its settings."""

    name: ClassVar[str]
    title: ClassVar[str]
    table_names: ClassVar[tuple[str, ...]]
    document_names: ClassVar[tuple[str, ...]] = ()

    folds: int = 10
    repeats: int = 1
    seed: int = 1

    def __post_init__(self) -> None:
        self.resampling()

    def resampling(self) -> Resampling:
        """On one thread, because a study's workers run side by side."""
        return checked_resampling(self.folds, self.repeats, self.seed, 1)

    @abstractmethod
    def measure(self, problem: Problem) -> Result:
        """Run the experiment on one dataset. The result's `notes` say what was done to the data."""

    @abstractmethod
    def collect(self, results: dict[Dataset, Result]) -> Findings: ...

    def is_as_in_first_release(self, problem: Problem) -> bool:
        """Whether no change of method since the first release touches this dataset."""
        return False


@dataclass(frozen=True)
class Task:
    """It carries the file's bytes, so a worker needs no shared disk."""

    study: Study
    loading: dict[str, Any]
    """Keywords of `load_problem`."""
    file_name: str
    content: bytes

    def key(self) -> str:
        """Changes with the data and with any setting, but not with the file's name or place."""
        given = {"header": True} | self.loading
        loading = {
            name: value
            for name, value in given.items()
            # To skip no rows differs from leaving that to the reader.
            if value is not None and (name == "skip_rows" or value not in ((), [], {}))
        }
        settings = [self.study.name, asdict(self.study), loading, format_suffix(self.file_name)]
        digest = hashlib.sha256(json.dumps(settings, sort_keys=True, default=list).encode())
        digest.update(self.content)
        return digest.hexdigest()[:32]


Outcome = Result | str
"""A result, or the reason why there is none."""


def perform(task: Task) -> Outcome:
    with tempfile.TemporaryDirectory(prefix="pyweka-trees-") as folder:
        path = Path(folder, task.file_name)
        try:
            path.write_bytes(task.content)
            return task.study.measure(load_problem(path, **task.loading))
        except PywekaError as error:
            return str(error).removeprefix(f"{path}: ")
        except Exception as error:  # Whatever one dataset sets off, the others must go on.
            return f"Failed unexpectedly with {error!r}."
