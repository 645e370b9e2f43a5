"""SIGTERM and Ctrl-C, in real processes. PYWEKA_TREES_FULL repeats each at many moments."""

import os
import signal
import subprocess
import sys
import textwrap
import time
from contextlib import contextmanager

import psutil
import pytest

from tests.support import SAMPLES

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs signals")

FULL = bool(os.environ.get("PYWEKA_TREES_FULL"))
DELAYS = [step / 40 for step in range(20)] if FULL else [0.1]
VOTE = str(SAMPLES / "vote.arff")
LOAD = f"""
import signal, threading, time, pyweka_trees as trees
signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job inherits SIG_IGN.
table = trees.read_table({VOTE!r})
X, y = table.iloc[:, :-1], table.iloc[:, -1]
def ready(): print("ready", flush=True)
"""


@contextmanager
def running(code, folder):
    """The process once it says that it is ready. Afterwards nothing of it may be left."""
    (folder / "script.py").write_text(LOAD + textwrap.dedent(code))
    (folder / "temporary").mkdir()
    with psutil.Popen(
        [sys.executable, "script.py"],
        cwd=folder,
        env=os.environ | {"TMPDIR": str(folder / "temporary")},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            assert process.stdout.readline() == "ready\n", process.stderr.read()
            yield process
        finally:
            if process.is_running():
                process.kill()
    assert not list(folder.rglob("hs_err*"))


def terminate(process, delay):
    """Reading to the end of its output also waits for every process that it started."""
    time.sleep(delay)
    process.terminate()
    assert process.communicate(timeout=60) == ("", "")
    return process.returncode


@pytest.mark.parametrize("delay", DELAYS)
@pytest.mark.parametrize(
    "code",
    [
        "trees.start_jvm(); ready(); trees.sweep(X, y, repeats=1000, nested=True, n_jobs=2)",
        "trees.RLBOR().fit(X, y); ready(); time.sleep(99)",
        "t = threading.Thread(target=trees.start_jvm); t.start(); t.join(); ready(); time.sleep(99)",
    ],
    ids=["in a sweep", "after a fit", "started by a thread"],
)
def test_sigterm_ends_python_as_it_would_without_java(code, delay, tmp_path):
    with running(code, tmp_path) as process:
        assert terminate(process, delay) == -signal.SIGTERM


@pytest.mark.parametrize("delay", DELAYS)
def test_sigterm_lets_a_command_tidy_up(delay, tmp_path):
    code = f"""
        from pyweka_trees.cli import main
        def announce():
            while signal.getsignal(signal.SIGTERM) == signal.SIG_DFL:
                time.sleep(0.01)
            ready()
        threading.Thread(target=announce).start()
        main(["sweep", {VOTE!r}, "--repeats", "1000", "--save", "model.json"])
    """
    with running(code, tmp_path) as process:
        assert terminate(process, 0.3 + 2 * delay) == 128 + signal.SIGTERM
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["script.py", "temporary"]


@pytest.mark.parametrize("delay", DELAYS)
def test_leaving_a_spawn_pool_ends_its_workers_quietly(delay, tmp_path):
    code = f"""
        def chosen(_):
            return trees.sweep(X, y).paper_m
        if __name__ == "__main__":
            import multiprocessing
            with multiprocessing.get_context("spawn").Pool(1) as pool:
                print("ready", *pool.map(chosen, [0]), sep="\\n", flush=True)
                pool.apply_async(time.sleep, [99])
                time.sleep({delay})
    """
    with running(code, tmp_path) as process:
        assert (process.stdout.read(), process.stderr.read(), process.wait(60)) == ("2\n", "", 0)


@pytest.mark.parametrize("delay", [step / 20 for step in range(20)] if FULL else [0.05, 0.2])
def test_ctrl_c_while_java_starts_leaves_python_usable(delay, tmp_path):
    code = """
        sweep = trees.sweep
        try:
            ready()
            sweep(X, y)
            time.sleep(99)
        except KeyboardInterrupt:
            print(sweep(X, y).paper_m)
    """
    with running(code, tmp_path) as process:
        time.sleep(delay)
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=60) == ("2\n", "")
        assert process.returncode == 0
