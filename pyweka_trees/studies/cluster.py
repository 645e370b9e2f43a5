"""Tasks on a Dask cluster, whose scheduler gives a dead worker's tasks to the others."""

import logging
import pickle
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from typing import Any

from pyweka_trees.errors import OptionError, PywekaError
from pyweka_trees.studies.study import Outcome, Task, perform
from pyweka_trees.studies.workers import WORKER_DIED, Tasks, as_finished
from pyweka_trees.version import __version__

_CONNECT_SECONDS = 10


def run_on_cluster(tasks: Tasks, scheduler: str) -> Iterator[tuple[str, Outcome]]:
    try:
        import distributed
    except ImportError:
        raise OptionError("A cluster needs Dask: pip install 'pyweka-trees[dask]'.") from None
    dask: Any = distributed
    try:
        client = dask.Client(scheduler, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise OptionError(f"No Dask scheduler answers at {scheduler}: {error}") from error

    guarded = _release_guard(__version__)

    def submit(task: Task) -> Future[Any]:
        """Gives Dask's own future once that is done.

        Dask's executor would do this, but takes a result for an error if its worker dies as it arrives.
        """
        done: Future[Any] = Future()
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Sending large graph")  # The data is meant to travel with it.
            future = client.submit(guarded, pickle.dumps(partial(perform, task)), pure=False)
        future.add_done_callback(done.set_result)
        return done

    with _without_logs(), client:
        if not client.nthreads():
            warnings.warn(f"The cluster at {scheduler} has no workers yet. Waiting for one.", stacklevel=2)
        try:
            client.run(guarded)  # Workers that join later are caught by their first task.
            for key, done in as_finished(tasks, submit, lambda: 2 * sum(client.nthreads().values()) + 1):
                try:
                    outcome = done.result().result()
                except dask.KilledWorker:
                    outcome = WORKER_DIED
                yield key, outcome
        except ImportError as error:
            raise OptionError(
                f"A worker of the cluster at {scheduler} cannot be used: {error}. "
                f"Install pyweka-trees[dask] {__version__} on every worker."
            ) from error
        except PywekaError:
            raise
        except Exception as error:
            raise PywekaError(
                f"The cluster at {scheduler} went away ({error!r}). "
                "Finished datasets are kept, so the same command resumes."
            ) from error


def _release_guard(needed: str) -> Callable[..., Any]:
    """A nested function travels as code, so it runs on a worker with any release or none."""

    def call_if_same_release(pickled_call: bytes | None = None) -> Any:
        if (found := import_module("pyweka_trees").__version__) != needed:
            raise ImportError(f"it has version {found} of pyweka-trees, whose results may differ")
        return pickle.loads(pickled_call)() if pickled_call else None

    return call_if_same_release


@contextmanager
def _without_logs() -> Iterator[None]:
    """The client logs stack traces when it loses its scheduler, which the error here says in a line."""
    logger = logging.getLogger("distributed.client")
    was_disabled, logger.disabled = logger.disabled, True
    try:
        yield
    finally:
        logger.disabled = was_disabled
