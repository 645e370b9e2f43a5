"""A .model file holds the tree that Python reported, and works in Weka."""

import os
import re
import subprocess

import jpype
import numpy as np
import pandas as pd
import pytest

from pyweka_trees import J48, ElegantDT, TunedJ48, write_arff
from pyweka_trees.jvm.locations import class_path, java_home
from tests.support import awkward_problem, weka_data, weka_distributions

pytestmark = pytest.mark.filterwarnings("ignore::pyweka_trees.DataWarning")


def reopened(model, folder):
    model.save(folder / "tree.model")
    return jpype.JClass("weka.core.SerializationHelper").read(str(folder / "tree.model"))


@pytest.mark.parametrize("flags", ["", "-B", "-U -A", "-R -B", "-O -S -C 0.4 -L", "-rescale"])
@pytest.mark.parametrize("seed", range(3))
def test_the_fast_engine_saves_as_wekas_own_j48(flags, seed, tmp_path):
    X, y = awkward_problem(seed, rows=300)
    X = X.assign(dose=X.dose * (1e-9 if "rescale" in flags else 1))
    model = J48.from_options(flags, engine="fast").fit(X, y)
    stock = reopened(model, tmp_path)
    assert b"pywekatrees" not in (tmp_path / "tree.model").read_bytes()
    write_arff(X.assign(state=y), tmp_path / "rows.arff")
    np.testing.assert_allclose(
        weka_distributions(stock, weka_data(tmp_path / "rows.arff")),
        model.model_.declared_probabilities(X),
        atol=1e-9,
    )
    assert stock.measureNumLeaves() == model.tree_.n_leaves > 1
    assert f"Number of Leaves  : \t{model.tree_.n_leaves}" in str(stock)
    assert ("data =" in stock.graph()) == ("-L" in flags)


def test_a_tree_that_weka_would_not_grow_is_saved_as_reported(tmp_path):
    X = pd.DataFrame({"ratio": [1.0] * 10 + [np.inf] * 10 + [np.nan] * 10})
    model = J48(engine="fast").fit(X, ["low"] * 10 + ["high"] * 10 + ["low", "high"] * 5)
    assert reopened(model, tmp_path).measureNumLeaves() == model.tree_.n_leaves == 2


@pytest.mark.parametrize("model", [J48(), J48(engine="fast"), TunedJ48(), ElegantDT()], ids=repr)
def test_date_cuts_hold_in_weka_in_any_time_zone(model, tmp_path):
    X = pd.DataFrame({"enrolled": pd.date_range("2021-06-01", periods=30)})
    y = pd.Series(np.where(X.enrolled <= "2021-06-15", "early", "late"), name="wave")
    write_arff(X.assign(wave=y), tmp_path / "rows.arff")
    model.fit(X, y)
    zones = jpype.JClass("java.util.TimeZone")
    before = zones.getDefault()
    zones.setDefault(zones.getTimeZone("America/Chicago"))
    try:
        model.save(tmp_path / "tree.model")
    finally:
        zones.setDefault(before)
    java = [java_home() / "bin" / "java", "-Duser.timezone=America/Chicago", f"-DWEKA_HOME={tmp_path}"]
    java += ["-Dweka.packageManager.offline=true", "-cp", os.pathsep.join(class_path())]
    name = f"weka.classifiers.trees.{type(model).__name__}"
    done = subprocess.run(
        [*java, name, "-l", "tree.model", "-T", "rows.arff"], cwd=tmp_path, capture_output=True, text=True
    )
    assert re.search(r"Correctly Classified Instances +30 ", done.stdout), done.stdout + done.stderr
