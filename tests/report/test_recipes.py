"""The lines that a report prints for Weka and R are run as they are, and must grow the same trees."""

import html
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from pyweka_trees import load_model
from pyweka_trees.jvm.locations import class_path, java_home
from pyweka_trees.learners.learner import Learner
from pyweka_trees.tables import load_problem, training_data

DATA = ["my visits.csv", "--target", "died (1 year)", "--missing", "999", "--ignore", "tiny", "--folds", "2"]
COMPARED = {
    "j48": "-M 7 -B -R -Q 100000",
    "tuned-j48": "-m-values 3:6 -c-values 0.1,0.3 -fold-seed -4",
    "sliq": "-depth 3",
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Holds a CSV with a 0/1 outcome in the middle, an id, a missing code, and values too close for J48."""
    folder, random, rows = tmp_path_factory.mktemp("recipes"), np.random.default_rng(0), 200
    age, ward, tiny = random.integers(20, 90, rows), random.choice(list("cab"), rows), random.random(rows)
    died = age + 20 * (ward == "b") + 40 * tiny + random.normal(0, 9, rows) > 90
    table = {"id": [f"P{row:04}" for row in range(rows)], "age": np.where(age % 9, age, 999)}
    table |= {"died (1 year)": died.astype(int), "ward": ward, "tiny": tiny.round(3) * 1e-7}
    pd.DataFrame(table).to_csv(folder / DATA[0], index=False)
    return folder


def run(folder, *command):
    places = {"java": str(java_home() / "bin" / "java"), "weka.jar": os.pathsep.join(class_path()[1:])}
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    environment = os.environ | {"WEKA_HOME": str(folder / "weka"), "PATH": path}
    words = [places.get(word, word) for word in command]
    done = subprocess.run(words, cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "Exception" not in done.stderr
    return done.stdout


@pytest.fixture(scope="module", params=["compare", "rescaled sweep"])
def recipe(request, folder):
    """The report's lines for Weka and for R, and what their output must hold. The data's line has run."""
    if request.param == "compare":
        named = [
            *map(" ".join, COMPARED.items()),
            "weka.classifiers.meta.Bagging -W weka.classifiers.trees.J48 -- -M 9",
        ]
        run(
            folder,
            "pyweka-trees",
            "compare",
            *DATA,
            "--report=r.html",
            *(f"--algorithm={one}" for one in named),
        )
        X, y, _ = load_problem(folder / DATA[0], target=DATA[2], missing=["999"], ignore=["tiny"])
        trees = [Learner.named(*given).fit(training_data(X, y)).tree for given in COMPARED.items()]
        expected = [*(str(tree).strip() for tree in trees), "Bagging with 10 iterations"]
    else:
        options = ["--m=3,9", "--vary=B=true", "--report=r.html", "--save=tree.json"]
        run(folder, "pyweka-trees", "sweep", *DATA[:5], *options)
        lines = str(load_model(folder / "tree.json").tree_).strip().splitlines()
        assert any("tiny" in line for line in lines)
        expected = [re.sub(".*tiny [^:]*", "", line) for line in lines]  # Those cuts print larger.
    blocks = re.findall("<pre[^>]*>(.*?)</pre>", (folder / "r.html").read_text(encoding="utf-8"), re.DOTALL)
    [convert], weka, r = (
        html.unescape(re.sub("<[^>]*>", "", block)).strip().splitlines() for block in blocks
    )
    run(folder, *shlex.split(convert))
    return weka, r, expected


def test_wekas_lines(folder, recipe):
    lines, _, expected = recipe
    printed = "".join(run(folder, *shlex.split(line)) for line in lines)
    assert [text for text in expected if text not in printed] == []


def test_rs_lines(folder, recipe):
    rscript = shutil.which("Rscript")
    has_rweka = 'quit(status = !nzchar(system.file(package = "RWeka")))'
    if rscript is None or subprocess.run([rscript, "-e", has_rweka], capture_output=True).returncode:
        pytest.skip("Rscript with RWeka is not on the PATH")
    _, lines, expected = recipe
    (folder / "recipe.R").write_text("\n".join(lines), encoding="utf-8")
    printed = run(folder, rscript, "recipe.R")
    assert [text for text in expected if text not in printed] == []
