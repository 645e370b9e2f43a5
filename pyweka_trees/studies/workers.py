"""Where tasks run: in this process or in spawned ones. Outcomes come as they finish."""

import os
import tempfile
import threading
import time
import warnings
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from functools import partial
from typing import TypeVar

from pyweka_trees.studies.study import Outcome, Task, perform

_Result = TypeVar("_Result")

Tasks = Mapping[str, Callable[[], Task]]
"""By key. A task is made only when its turn comes, so that few files are in memory at once."""

WORKER_DIED = "Its worker process died repeatedly, perhaps for lack of memory."

_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


def run_here(tasks: Tasks) -> Iterator[tuple[str, Outcome]]:
    return ((key, perform(make())) for key, make in tasks.items())


def run_in_processes(tasks: Tasks, count: int) -> Iterator[tuple[str, Outcome]]:
    """A worker's death fails all the pool's tasks. Each is tried again alone, to find the one at fault."""
    from joblib.externals.loky import ProcessPoolExecutor

    # A worker that is killed cannot remove its copy of the user's data.
    scratch = tempfile.TemporaryDirectory(prefix="pyweka-trees-", ignore_cleanup_errors=True)

    def new_pool() -> ProcessPoolExecutor:
        settings = _ONE_THREAD | {"TMPDIR": scratch.name}
        return ProcessPoolExecutor(count, initializer=_end_with, initargs=(os.getpid(),), env=settings)

    # The pool takes Java's growing heap for a leak and renews the worker between tasks, which is harmless.
    warnings.filterwarnings("ignore", "A worker stopped while some jobs were given to the executor")
    pool = new_pool()

    def submit(task: Task) -> Future[Outcome]:
        nonlocal pool
        try:
            future: Future[Outcome] = pool.submit(perform, task)
        except BrokenExecutor:
            pool = new_pool()
            return submit(task)
        return future

    try:
        # A task that first failed with another's worker has not yet had a chance of its own, so it gets two.
        for at_once in (2 * count, 1, 1):
            suspects = {}
            for key, future in as_finished(tasks, submit, partial(int, at_once)):
                if isinstance(future.exception(), BrokenExecutor):
                    suspects[key] = tasks[key]
                else:
                    yield key, future.result()
            tasks = suspects
        yield from ((key, WORKER_DIED) for key in tasks)
    except BaseException:
        pool.shutdown(kill_workers=True)
        raise
    else:
        pool.shutdown()
    finally:
        scratch.cleanup()


def as_finished(
    tasks: Tasks, submit: Callable[[Task], Future[_Result]], capacity: Callable[[], int]
) -> Iterator[tuple[str, Future[_Result]]]:
    waiting = deque(tasks)
    running: dict[Future[_Result], str] = {}
    while waiting or running:
        for _ in range(min(len(waiting), capacity() - len(running))):
            key = waiting.popleft()
            running[submit(tasks[key]())] = key
        for future in wait(running, return_when=FIRST_COMPLETED).done:
            yield running.pop(future), future


def _end_with(parent: int) -> None:
    """Make a worker end when its parent does: one that is killed outright cannot stop it."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.5)
        os._exit(1)

    # Elsewhere a process keeps its first parent's id.
    if os.name == "posix":
        threading.Thread(target=watch, daemon=True).start()
