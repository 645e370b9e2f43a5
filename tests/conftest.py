import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from pyweka_trees.jvm.locations import r_package_path

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def samples():
    """The folder of sample datasets."""
    return Path(__file__).parent.parent / "arff"


@pytest.fixture(scope="session")
def corpus():
    """The folder of NAME.arff.gz files and their manifest.csv."""
    folder = os.environ.get("PYWEKA_TREES_CORPUS")
    if not folder:
        pytest.skip("PYWEKA_TREES_CORPUS does not name the folder of public datasets")
    return Path(folder)


@pytest.fixture(scope="session")
def corpus_sample(corpus):
    """Some of the small datasets, or all of them if PYWEKA_TREES_FULL is set."""
    paths = sorted(corpus.glob("*.arff.gz"))
    if os.environ.get("PYWEKA_TREES_FULL"):
        return paths
    return [path for path in paths if path.stat().st_size < 50_000][::12]


@pytest.fixture(scope="session")
def r_library(tmp_path_factory):
    """Installs the project's R package where this session's R scripts find it."""
    if shutil.which("R") is None:
        pytest.skip("R is not on the PATH")
    folder = tmp_path_factory.mktemp("library")
    subprocess.run(["R", "CMD", "INSTALL", "--no-test-load", "-l", folder, r_package_path()], check=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("R_LIBS", str(folder), prepend=os.pathsep)
        yield


@pytest.fixture
def rscript(tmp_path):
    """Runs R code in `tmp_path`, with this environment's commands on the path, and returns what it prints."""
    program = shutil.which("Rscript")
    if program is None:
        pytest.skip("Rscript is not on the PATH")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    settings = os.environ | {"PATH": path, "TZ": "UTC", "LC_ALL": "C.UTF-8", "WEKA_HOME": str(tmp_path)}

    def run(code, needs="RWeka"):
        script = f'if (!requireNamespace("{needs}")) quit(status = 77)\n{code}\n'
        (tmp_path / "script.R").write_text(script, encoding="utf-8")
        done = subprocess.run(
            [program, "script.R"], cwd=tmp_path, env=settings, capture_output=True, encoding="utf-8"
        )
        if done.returncode == 77:
            pytest.skip(f"R cannot load the package {needs}")
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run
