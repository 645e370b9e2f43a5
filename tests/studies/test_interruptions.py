"""Real runs of `study m` that lose a process part-way must end as an undisturbed one does."""

import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager

import numpy as np
import pandas as pd
import psutil
import pytest
from distributed import Future, LocalCluster

from pyweka_trees import OptionError, write_arff
from pyweka_trees.studies import MStudy, cluster, run_study

DATASETS = 12
OUTPUTS = ("metadatabase.arff", "metadatabase.csv", "sweeps.csv", "knowledge.json")


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    for seed in range(DATASETS):
        random = np.random.default_rng(seed)
        table = pd.DataFrame(random.normal(size=(600, 6)), columns=list("abcdef"))
        write_arff(table.assign(y=table["a"] + random.normal(size=600) > 0), folder / f"{seed}.arff")
    return folder


@pytest.fixture(scope="module")
def undisturbed(data, tmp_path_factory):
    return outputs(run_study(MStudy(), data, tmp_path_factory.mktemp("out")).folder)


def outputs(folder):
    return {name: (folder / name).read_bytes() for name in OUTPUTS}


@contextmanager
def python(*arguments, cwd=None):
    with subprocess.Popen([sys.executable, "-m", *map(str, arguments)], cwd=cwd) as process:
        try:
            yield process
        finally:
            process.kill()


def local_scheduler():
    return LocalCluster(n_workers=0, host="127.0.0.1", protocol="tcp", dashboard_address="127.0.0.1:0")


def dask_worker(scheduler, folder):
    flags = ["--no-nanny", "--no-dashboard", "--nthreads", 1, "--host", "127.0.0.1"]
    return python("distributed.cli.dask_worker", scheduler.scheduler_address, *flags, cwd=folder)


def wait_for_a_result(out, process):
    while not any(out.glob("results/*.json")):
        assert process.poll() is None
        time.sleep(0.005)


def test_a_killed_run_resumes_and_leaves_no_workers(data, undisturbed, tmp_path):
    with python("pyweka_trees", "study", "m", data, "--out", tmp_path, "--jobs", 2) as process:
        wait_for_a_result(tmp_path, process)
        workers = psutil.Process(process.pid).children()
    resumed = run_study(MStudy(), data, tmp_path).resumed
    assert 0 < resumed < DATASETS
    assert outputs(tmp_path) == undisturbed
    _, left = psutil.wait_procs(workers, timeout=10)
    assert all(worker.status() == psutil.STATUS_ZOMBIE for worker in left)


def test_a_dask_cluster_survives_the_loss_of_a_worker(data, undisturbed, tmp_path):
    out = tmp_path / "out"
    with ExitStack() as stack:
        scheduler = stack.enter_context(local_scheduler())
        address = scheduler.scheduler_address
        doomed, _ = (stack.enter_context(dask_worker(scheduler, tmp_path)) for _ in range(2))
        scheduler.wait_for_workers(2, timeout=120)
        run = stack.enter_context(
            python("pyweka_trees", "study", "m", data, "--out", out, "--scheduler", address)
        )
        wait_for_a_result(out, run)
        doomed.kill()
        assert len(list(out.glob("results/*.json"))) < DATASETS
        assert run.wait(timeout=300) == 0
    assert outputs(out) == undisturbed


def test_a_result_is_kept_if_its_worker_dies_just_as_it_arrives(data, undisturbed, tmp_path, monkeypatch):
    fetch = Future._result

    async def fetch_and_lose(future, raiseit=True):
        result = await fetch(future, raiseit)
        future._state.lose()
        return result

    monkeypatch.setattr(Future, "_result", fetch_and_lose)
    with local_scheduler() as scheduler, dask_worker(scheduler, tmp_path):
        scheduler.wait_for_workers(1, timeout=120)
        run_study(MStudy(), data, tmp_path / "out", scheduler=scheduler.scheduler_address)
    assert outputs(tmp_path / "out") == undisturbed


@pytest.mark.filterwarnings("ignore:The cluster .* has no workers yet")
@pytest.mark.parametrize("joins", ["before", "after"])
def test_a_dask_worker_of_another_version_is_refused(data, tmp_path, joins):
    (tmp_path / "pyweka_trees").mkdir()
    (tmp_path / "pyweka_trees" / "__init__.py").write_text('__version__ = "0.0.7"')
    with ExitStack() as stack:
        scheduler = stack.enter_context(local_scheduler())
        stack.enter_context(dask_worker(scheduler, tmp_path))
        if joins == "before":
            scheduler.wait_for_workers(1, timeout=120)
        with pytest.raises(OptionError, match=r"it has version 0\.0\.7"):
            run_study(MStudy(), data, tmp_path / "out", scheduler=scheduler.scheduler_address)
    assert not list(tmp_path.glob("out/results/*"))


def test_a_scheduler_that_does_not_answer_is_named(data, tmp_path, monkeypatch):
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 0.2)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        with pytest.raises(OptionError, match="No Dask scheduler answers"):
            run_study(MStudy(), data, tmp_path, scheduler=f"tcp://127.0.0.1:{silent.getsockname()[1]}")
