"""The runner that all studies share."""

import warnings
from collections.abc import Callable, Generator, Iterable
from contextlib import closing, suppress
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any

from pyweka_trees.errors import DataError, DataWarning, PywekaError
from pyweka_trees.files import StrPath
from pyweka_trees.learners.learner import thread_count
from pyweka_trees.report.terminal import progress_bar
from pyweka_trees.studies.cluster import run_on_cluster
from pyweka_trees.studies.datasets import Dataset, find_datasets
from pyweka_trees.studies.folder import FIRST_RELEASE, Result, StudyFolder
from pyweka_trees.studies.outputs import StudyRun, output_names, write_outputs
from pyweka_trees.studies.study import Outcome, Study, Task
from pyweka_trees.studies.workers import Tasks, run_here, run_in_processes
from pyweka_trees.tables import load_problem
from pyweka_trees.tables.messages import counted
from pyweka_trees.tables.storage import format_suffix


def run_study(
    study: Study,
    inputs: StrPath | Iterable[StrPath],
    out: StrPath,
    *,
    n_jobs: int | None = 1,
    scheduler: str | None = None,
    progress: bool | None = None,
    **loading: Any,
) -> StudyRun:
    """Run a study on every dataset that `out` holds no result for, and write its tables and report.

    Parameters
    ----------
    inputs : Files, and folders to search for tables.
    n_jobs : Worker processes; -1 is every core. The results do not depend on it.
    scheduler : The address of a Dask scheduler, whose workers then do the work.
    loading : How to read each file: `target`, `ignore`, `group` and the keywords of `read_table`.
    """
    processes = thread_count(n_jobs)
    datasets = find_datasets([inputs] if isinstance(inputs, str | PathLike) else inputs, out)
    folder = StudyFolder.claim(out, study.name, output_names(study))

    def task(path: Path) -> Task:
        return Task(study, loading, path.name, path.read_bytes())

    keys: dict[Dataset, str] = {}
    failures: dict[str, str] = {}
    sizes: dict[Dataset, int] = {}
    for dataset in datasets:
        try:
            first_read = task(dataset.path)
            keys[dataset], sizes[dataset] = first_read.key(), len(first_read.content)
        except OSError as error:
            failures[dataset.name] = f"Cannot read the file: {error.strerror}."

    outcomes: dict[str, Outcome] = {
        key: found
        for dataset, key in keys.items()
        if (found := folder.stored(key) or _from_first_release(folder, key, study, dataset.path, loading))
    }
    resumed = sum(key in outcomes for key in keys.values())
    # The largest go first, so that none is left running alone at the end.
    missing = [dataset for dataset in sorted(keys, key=lambda d: -sizes[d]) if keys[dataset] not in outcomes]
    tasks = {keys[dataset]: partial(_unchanged, task, dataset.path, keys[dataset]) for dataset in missing}
    if outdated := len(folder.keys_of_other_releases() & tasks.keys()):
        copies = folder.keep_copies(output_names(study))
        warnings.warn(
            f"Measuring {counted(outdated, 'dataset')} again: another release of pyweka-trees made the "
            f"stored results, and its methods may differ. Its tables are kept in {copies}.",
            DataWarning,
            stacklevel=2,
        )
    with (
        progress_bar(f"Measuring {len(tasks):,} datasets", progress) as on_progress,
        closing(_outcomes(tasks, processes, scheduler)) as finished,
    ):
        for done, (key, outcome) in enumerate(finished, 1):
            outcomes[key] = outcome
            if not isinstance(outcome, str):
                folder.store(key, outcome)
            on_progress(done / len(tasks))

    results = {}
    for dataset, key in keys.items():
        if isinstance(outcome := outcomes[key], str):
            failures[dataset.name] = outcome
        else:
            results[dataset] = outcome
    if not results:
        reasons = "".join(f"\n{name}: {reason}" for name, reason in failures.items())
        raise DataError(f"No dataset could be used.{reasons}")
    run = StudyRun(study, folder.path, study.collect(results), results, failures, resumed)
    write_outputs(run)
    return run


def _from_first_release(
    folder: StudyFolder, key: str, study: Study, path: Path, loading: dict[str, Any]
) -> Result | None:
    """Its stored result, if this release would give the same. Only ARFF is surely read as it was."""
    if format_suffix(path) == ".arff" and (result := folder.stored(key, FIRST_RELEASE)):
        with suppress(PywekaError):
            if study.is_as_in_first_release(load_problem(path, **loading)):
                return result
    return None


def _unchanged(make: Callable[[Path], Task], path: Path, key: str) -> Task:
    """A result must never be stored under the key of other data."""
    with suppress(OSError):
        if (task := make(path)).key() == key:
            return task
    raise DataError(
        f"{path} changed during the run. Finished datasets are kept, so the same command resumes."
    )


def _outcomes(
    tasks: Tasks, processes: int, scheduler: str | None
) -> Generator[tuple[str, Outcome], None, None]:
    if not tasks:
        return
    if scheduler is not None:
        yield from run_on_cluster(tasks, scheduler)
    elif processes == 1:
        yield from run_here(tasks)
    else:
        yield from run_in_processes(tasks, min(processes, len(tasks)))
