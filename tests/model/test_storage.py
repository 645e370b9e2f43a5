"""Saved models: old ones keep opening, and bad ones get a clear error."""

import json
import os
import random
from pathlib import Path

import jpype
import numpy as np
import pytest

from pyweka_trees import J48, DataError, SmallTree, load_model
from tests.support import ESTIMATORS, awkward_problem, problem, run_python, weka_data, weka_distributions

STORED = Path(__file__).parent / "stored"
FUZZ_ROUNDS = 300_000 if os.environ.get("PYWEKA_TREES_FULL") else 1500


@pytest.fixture
def document():
    return json.loads((STORED / "v1" / "j48.json").read_text())


def opened(document, tmp_path):
    (tmp_path / "model.json").write_text(json.dumps(document))
    return load_model(tmp_path / "model.json")


@pytest.mark.parametrize(
    ("version", "estimator"),
    [
        *(("v1", estimator) for estimator in ESTIMATORS if estimator is not SmallTree),
        *(("v2", e) for e in ESTIMATORS),
    ],
)
def test_models_of_every_released_format_open_and_predict_as_they_did(version, estimator):
    stem = STORED / version / estimator.algorithm.name
    rows = STORED / "rows.arff"
    expected = json.loads((STORED / version / "probabilities.json").read_text())[stem.name]
    model = load_model(stem.with_suffix(".json"))
    assert type(model) is estimator
    np.testing.assert_allclose(model.model_.declared_probabilities(problem(rows)[0]), expected, atol=1e-12)

    data = weka_data(rows)
    java, _ = jpype.JClass("weka.core.SerializationHelper").readAll(str(stem.with_suffix(".model")))
    np.testing.assert_allclose(weka_distributions(java, data), expected, atol=1e-12)
    assert str(java).partition("\nCross-validated scores by size")[0] == str(model)


def test_loading_and_predicting_start_no_jvm():
    done = run_python(f"""
        import jpype, pickle, pyweka_trees
        model = pickle.loads(pickle.dumps(pyweka_trees.load_model({str(STORED / "v1" / "rlbor.json")!r})))
        rows = pyweka_trees.read_table({str(STORED / "rows.arff")!r})
        print(len(model.predict(rows)), jpype.isJVMStarted())
    """)
    assert done.stdout.split() == ["12", "False"], done.stderr


def test_a_newer_format_asks_for_an_upgrade(document, tmp_path):
    with pytest.raises(DataError, match="newer"):
        opened(document | {"version": 3}, tmp_path)


def test_a_cycle_is_refused(document, tmp_path):
    splits = document["nodes"]["split"]
    splits[0], splits[-1] = splits[-1], splits[0]  # The last node becomes its own descendant.
    with pytest.raises(DataError, match="cycle"):
        opened(document, tmp_path)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "cut short"),
        (b'{"format": "pyweka-trees model", "vers', "cut short"),
        (b"[" * 100_000, "not a pyweka-trees model"),
        (b"\xff\xfe\x00", "not a pyweka-trees model"),
        (b"\xac\xed\x00\x05", "Weka model file"),
    ],
    ids=range(5),
)
def test_other_files_are_refused(content, cause, tmp_path):
    (tmp_path / "model.json").write_bytes(content)
    with pytest.raises(DataError, match=cause):
        load_model(tmp_path / "model.json")


def test_a_loaded_model_cannot_become_a_weka_file_and_leaves_the_old_one(tmp_path):
    (tmp_path / "tree.model").write_text("earlier")
    with pytest.raises(DataError, match="freshly fitted"):
        load_model(STORED / "v1" / "j48.json").save(tmp_path / "tree.model")
    assert (tmp_path / "tree.model").read_text() == "earlier"


def test_a_model_holds_no_training_rows(tmp_path):
    X, y = problem("iris")
    J48(save_instance_data=True).fit(X.assign(secret=123456.0), y).save(tmp_path / "model.json")
    assert "123456" not in (tmp_path / "model.json").read_text()


def places(part):
    keys = part if isinstance(part, dict) else range(len(part)) if isinstance(part, list) else ()
    for key in keys:
        yield part, key
        yield from places(part[key])


@pytest.mark.filterwarnings("ignore::pyweka_trees.DataWarning")
def test_a_damaged_model_is_refused_or_still_gives_probabilities(tmp_path):
    chance = random.Random(1)
    junk = [
        None,
        -1,
        0,
        1,
        2,
        7,
        2**70,
        0.5,
        1e308,
        float("nan"),
        "",
        "inf",
        "label",
        "\ud800",
        [],
        [[]],
        {},
        True,
    ]
    texts = [path.read_text() for path in sorted(STORED.glob("v*/*.json")) if path.stem != "probabilities"]
    X, _ = awkward_problem(0, rows=20)
    refused = 0
    for _ in range(FUZZ_ROUNDS):
        document = json.loads(chance.choice(texts))
        for _ in range(chance.randint(1, 2)):
            part, key = chance.choice(list(places(document)))
            if chance.random() < 0.2:
                del part[key]
            else:
                part[key] = chance.choice(junk)
        try:
            model = opened(document, tmp_path)
            np.testing.assert_allclose(model.predict_proba(X).sum(axis=1), 1)
            assert "Number of Leaves" in str(model)
        except DataError:
            refused += 1
    assert FUZZ_ROUNDS / 2 < refused < FUZZ_ROUNDS
