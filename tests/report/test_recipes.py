"""The lines that a report gives for Weka and R are run, and must grow the same trees."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from pyweka_trees import write_arff
from pyweka_trees.jvm.evaluation import Resampling
from pyweka_trees.jvm.locations import class_path, java_home
from pyweka_trees.learners.learner import Learner
from pyweka_trees.tables import training_data
from pyweka_trees.tuning.recipes import DATA_FILE, r_lines, weka_lines

LEARNERS = {
    name: Learner.named(name, flags)
    for name, flags in {
        "j48": "-M 7 -B -R -Q 100000",
        "tuned-j48": "-m-values 3:6 -c-values 0.1,0.3 -fold-seed -4",
        "id3": "",
        "sliq": "-depth 3",
    }.items()
}


@pytest.fixture(scope="module")
def job(sample, tmp_path_factory):
    """Runs a command beside the data, and checks that the trees of some learners are in its output."""
    folder = tmp_path_factory.mktemp("recipes")
    X, y = sample("credit-g")
    X = X.iloc[:300, :6].copy()
    X.iloc[::7, 1] = None
    y = y[:300].rename("the outcome (1 year)")
    write_arff(X.join(y), folder / DATA_FILE)
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    environment = os.environ | {"WEKA_HOME": str(folder / "weka"), "PATH": path}

    def run(command, learners):
        done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        for learner in learners:
            assert str(learner.fit(training_data(X, y)).tree).strip() in done.stdout, done.stderr

    return run


def test_wekas_lines(job):
    install, *lines = weka_lines(LEARNERS, Resampling(2, 1, 1, 1)).lines
    job(shlex.split(install), [])
    wekas_own = os.pathsep.join(class_path()[1:])
    for line, learner in zip(lines, LEARNERS.values(), strict=True):
        places = {"java": str(java_home() / "bin" / "java"), "weka.jar": wekas_own}
        job([places.get(word, word) for word in shlex.split(line)], [learner])


def test_rs_lines(job):
    rscript = shutil.which("Rscript")
    has_rweka = 'quit(status = !nzchar(system.file(package = "RWeka")))'
    if rscript is None or subprocess.run([rscript, "-e", has_rweka], capture_output=True).returncode:
        pytest.skip("Rscript with RWeka is not on the PATH")
    job([rscript, *(word for line in r_lines(LEARNERS).lines for word in ("-e", line))], LEARNERS.values())
