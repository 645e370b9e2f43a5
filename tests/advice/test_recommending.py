import json
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

from pyweka_trees import DataError, DataWarning, OptionError, characterize, recommend_m
from pyweka_trees.advice import METHODS, landmark
from pyweka_trees.cli import main
from pyweka_trees.tables import load_problem, training_data


def noisy(noise, rows=1000, seed=0):
    random = np.random.default_rng(seed)
    X = random.normal(size=(rows, 12))
    return X, (X[:, 0] + X[:, 1] + noise * random.normal(size=rows) > 0)


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("name", ["credit-g", "vote", "diabetes"])
def test_every_method_advises_every_kind(samples, name, method):
    advice = recommend_m(*load_problem(samples / f"{name}.arff")[:2], method=method)
    assert 1 <= advice.m <= 100
    assert (advice.method, advice.unfamiliar) == (method, False)
    assert f"M = {advice.m}" in str(advice)
    assert "datasets" in advice.reason


@pytest.mark.parametrize(("name", "pick"), [("credit-g", "tree"), ("vote", "stepwise"), ("iris", "tree")])
def test_the_paper_picks_its_method_by_kind(samples, name, pick):
    X, y, *_ = load_problem(samples / f"{name}.arff")
    assert recommend_m(X, y, "paper").reason == recommend_m(X, y, pick).reason


def test_noisy_classes_get_larger_leaves():
    assert recommend_m(*noisy(1.0)).m > recommend_m(*noisy(0.0)).m


@pytest.mark.parametrize("name", ["diabetes", "breast-w", "credit-g"])
def test_units_change_no_trait(samples, name):
    X, y, *_ = load_problem(samples / f"{name}.arff")
    numeric = X.select_dtypes("number").columns
    factors = np.resize([1e-9, -1, 1e12, 1 / 3, -2.54e-30], len(numeric))
    rescaled = X.assign(
        **{column: X[column] * factor for column, factor in zip(numeric, factors, strict=True)}
    )
    assert landmark.traits_of(training_data(rescaled, y)) == landmark.traits_of(training_data(X, y))
    assert recommend_m(rescaled, y) == recommend_m(X, y)


def test_a_weight_counts_as_repeated_rows(samples):
    X, y, *_ = load_problem(samples / "credit-g.arff")
    X, weights = X.select_dtypes("category"), np.arange(len(y)) % 3
    rows = np.arange(len(y)).repeat(weights)
    assert recommend_m(X, y, sample_weight=weights) == recommend_m(X.iloc[rows], y.iloc[rows])


def test_the_trial_tree_sees_only_a_sample_and_leaves_the_data_alone():
    data = training_data(*noisy(1.0, rows=3 * landmark.SAMPLE_ROWS))
    before = data.values.copy()
    traits = landmark.traits_of(data)
    assert traits["rows"] == 3 * landmark.SAMPLE_ROWS
    assert traits["tree_leaves"] / traits["leaves_per_row"] == pytest.approx(landmark.SAMPLE_ROWS)
    assert (data.values == before).all()


@pytest.mark.parametrize("method", METHODS)
def test_unfamiliar_data_is_called_so(method):
    advice = recommend_m(np.random.default_rng(0).normal(size=(20, 5000)), np.arange(20) % 2, method)
    assert advice.unfamiliar
    assert "is 5,000, outside" in " ".join(advice.unusual)
    assert "sweep" in str(advice)


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.filterwarnings("error")
def test_degenerate_columns_still_get_advice(method):
    X = pd.DataFrame({"empty": np.nan, "constant": 1.0, "huge": [np.inf, -np.inf, 1e308, -1e308] * 5})
    assert 1 <= recommend_m(X, ["a", "b"] * 10, method).m <= 100


def test_mistakes_are_named():
    X, y = noisy(0, rows=20)
    with pytest.raises(OptionError, match="'landmark' or 'stepwise'"):
        recommend_m(X, y, "nearest")
    with pytest.raises(DataError, match="only one class"):
        recommend_m(X, ["a"] * 20)
    with pytest.warns(DataWarning, match="1 row without a class"):
        recommend_m(X, [None, *y[1:]])


@pytest.mark.parametrize(("command", "key"), [("characterize", "E_C"), ("recommend", "m")])
def test_commands_print_text_or_json(samples, capsys, command, key):
    printed = []
    for more in ([], ["--json"]):
        with pytest.raises(SystemExit, match="0"):
            main([command, str(samples / "vote.arff"), *more])
        printed.append(capsys.readouterr().out)
    assert f"{json.loads(printed[1])[key]:.5g}" in printed[0]


@pytest.mark.parametrize(("command", "call"), [("characterize", characterize), ("recommend", recommend_m)])
def test_a_repeating_id_is_left_out_by_the_command_and_named_in_python(tmp_path, capsys, command, call):
    values, y = noisy(1, rows=200)
    X = pd.DataFrame(values.round(3)).add_prefix("x")
    with_id = X.assign(patient_id=np.arange(200) // 4)
    with_id.assign(outcome=y).to_csv(tmp_path / "visits.csv", index=False)
    with pytest.raises(SystemExit, match="0"):
        main([command, str(tmp_path / "visits.csv")])
    printed = capsys.readouterr()
    assert printed.out.strip() == str(call(X, y)).strip()
    assert "'patient_id' looks like an id" in printed.err
    with pytest.warns(DataWarning, match="'patient_id' looks like an id"):
        assert len(call(with_id, y).notes) == 1


def test_advice_imports_no_heavy_library(samples):
    script = (
        "import sys, pyweka_trees as p; t = p.read_table(sys.argv[1]); X, y = t.iloc[:, :-1], t.iloc[:, -1]\n"
        "import jpype; p.characterize(X, y); p.recommend_m(X, y, 'paper'); assert not jpype.isJVMStarted()\n"
        "p.recommend_m(X, y)\n"
        "assert not {'sklearn', 'scipy.special', 'matplotlib', 'dask'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script, samples / "credit-g.arff"], check=True)
