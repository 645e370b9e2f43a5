import json
import shutil
import warnings
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from pyweka_trees import RLBOR, ElegantDT, characterize, compare, read_table, recommend_m, sweep, write_arff
from pyweka_trees.advice import load_knowledge
from pyweka_trees.cli import main
from pyweka_trees.studies import ElegantStudy, MStudy, RlborStudy, run_study
from pyweka_trees.studies.trials import complete
from pyweka_trees.tables import load_problem, split_table
from tests.support import problem

STORED = Path(__file__).parent / "stored"


@pytest.fixture(scope="module")
def m_run(samples, tmp_path_factory):
    return run_study(MStudy(), samples, tmp_path_factory.mktemp("m"))


def command(*arguments):
    with pytest.raises(SystemExit) as stopped:
        main(["study", *map(str, arguments)])
    return stopped.value.code


def test_the_meta_database_agrees_with_sweep_and_characterize(m_run, samples):
    X, y, *_ = load_problem(samples / "credit-g.arff")
    row = read_table(m_run.folder / "metadatabase.arff").set_index("dataset").loc["credit-g"]
    swept, described = sweep(X, y), characterize(X, y)
    assert dict(row[["kind", *described]]) == described.to_dict()
    assert row["paper_m"] == swept.paper_m
    means = swept.table.set_index("m")[["accuracy", "auc", "f1"]].mean(axis="columns")
    assert row["gain_25"] == pytest.approx(100 * (means[25] - means[2]), abs=1e-6)

    stored = read_table(m_run.folder / "sweeps.csv").query("dataset == 'credit-g'").drop(columns="dataset")
    for found, expected in (
        (stored.query("c == 0.25"), swept),
        (stored.query("m == 2"), sweep(X, y, 2, "0.05:0.5:0.05")),
    ):
        assert found.to_numpy() == pytest.approx(expected.table[found.columns].to_numpy())


def test_a_study_teaches_the_recommenders(m_run, samples):
    knowledge = load_knowledge(m_run.folder)
    assert knowledge == load_knowledge(m_run.folder / "metadatabase.csv")
    advice = recommend_m(*load_problem(samples / "iris.arff")[:2], knowledge=m_run.folder)
    assert f"Over {len(m_run.results)} datasets" in advice.reason
    page = (m_run.folder / "report.html").read_text()
    assert all(words in page for words in ("always 2", "Stepwise functions", "<svg"))


def test_a_folder_of_format_version_1_resumes(tmp_path):
    folder = shutil.copytree(STORED / "version-1", tmp_path / "stored")
    run, fresh = (run_study(MStudy(), folder / "doses.arff", out) for out in (folder, tmp_path / "fresh"))
    assert (run.resumed, fresh.resumed) == (1, 0)
    pd.testing.assert_frame_equal(run.tables["metadatabase"], fresh.tables["metadatabase"])


@pytest.mark.parametrize(("change", "resumed"), [(None, 1), ("close values", 0), ("a repeating id", 0)])
def test_a_first_release_result_is_reused_only_where_the_method_is_the_same(change, resumed, tmp_path):
    X, y = problem("iris")
    X = X * 1e-6 if change == "close values" else X
    X = X.assign(patient_id=np.arange(len(X)) // 3) if change == "a repeating id" else X
    write_arff(X.assign(y=y), tmp_path / "data.arff")
    first = run_study(MStudy(), tmp_path / "data.arff", tmp_path / "out")
    (stored,) = (first.folder / "results").iterdir()
    stored.rename(stored.with_name(f"{stored.name.partition('-')[0]}.json"))
    with warnings.catch_warnings(action="ignore"):
        assert run_study(MStudy(), tmp_path / "data.arff", first.folder).resumed == resumed
    assert ("patient_id" in first.notes.to_string()) == (change == "a repeating id")


def test_sparse_columns_go_before_incomplete_rows():
    table = pd.DataFrame(
        {"sparse": [np.nan, np.nan, 1, 1], "gap": [1, 2, 3, np.nan], "id": 1, "y": list("abab")}
    )
    X, y, groups = kept = complete(split_table(table, group="id"))
    assert (X.to_dict("list"), y.tolist(), len(groups)) == ({"gap": [1, 2, 3]}, list("aba"), 3)
    assert kept.notes == ("Left out 'sparse': over 25% missing.", "Left out 1 incomplete row, of 4.")


def test_the_rlbor_study_uses_the_complete_rows(samples, tmp_path):
    run = run_study(RlborStudy(), samples / "vote.arff", tmp_path)
    table = run.tables["rlbor"].set_index("algorithm")
    assert table["rows"].tolist() == [232] * 3
    assert table["leaves"].tolist() == [16, 13, 12]
    assert table["proved_optimal"].dropna().to_dict() == {"fewest-leaves": 1}
    X, y, *_ = complete(load_problem(samples / "vote.arff"))
    assert table["accuracy"]["rlbor"] == compare(X, y, [RLBOR(numeric="values")]).table["accuracy"][0]
    assert "fewer leaves than ID3 on 1" in run.findings.verdict


def test_the_rlbor_study_reproduces_the_papers_nursery(corpus, tmp_path):
    run = run_study(RlborStudy(folds=2, budget=1), corpus / "nursery.arff.gz", tmp_path)
    assert run.tables["rlbor"][["leaves", "depth"]].to_numpy().tolist()[:2] == [[839, 8], [807, 8]]


def test_the_elegant_study_sets_training_beside_unseen_accuracy(samples, tmp_path):
    table = run_study(ElegantStudy(groups=[3]), samples / "breast-w.arff", tmp_path).tables["elegant"]
    assert dict(table[["algorithm", "leaves"]].to_numpy().tolist()) == {
        "sliq": 32,
        "id3": 190,
        "width 3": 34,
        "count 3": 40,
    }
    assert (table["training_accuracy"] == 1).all()
    assert table["accuracy"].between(0.92, 0.97).all()
    assert table["gini_evaluations"][2] < table["gini_evaluations"][0]


def test_training_accuracy_is_the_models_own_score(samples, tmp_path):
    table = read_table(samples / "credit-g.arff").iloc[:, [0, 2, -1]]
    table.to_csv(tmp_path / "few.csv", index=False)
    run = run_study(ElegantStudy(groups=[3]), tmp_path / "few.csv", tmp_path / "out")
    X, y = table.iloc[:, :-1], table.iloc[:, -1]
    assert run.tables["elegant"]["training_accuracy"][2] == ElegantDT(groups=3).fit(X, y).score(X, y) < 1


@pytest.mark.parametrize("name", ["m", "rlbor", "elegant"])
def test_commands_print_json_and_name_failures(samples, tmp_path, capsys, name):
    (tmp_path / "lone.csv").write_text("x,y\n" + "1,a\n" * 20)
    inputs = samples / "iris.arff", tmp_path / "lone.csv"
    assert command(name, *inputs, "--out", tmp_path / "out", "--jobs", 1, "--folds", 3, "--json") == 0
    printed = capsys.readouterr()
    found = json.loads(printed.out)
    assert (found["datasets"], found["settings"]["folds"], list(found["failures"])) == (1, 3, ["lone"])
    assert "Failed: lone: The class 'y' has only one class" in printed.err


def test_the_knowledge_base_can_be_saved_elsewhere(m_run, samples, tmp_path):
    assert command("m", samples, "--out", m_run.folder, "--save-knowledge", tmp_path / "mine.json") == 0
    assert (tmp_path / "mine.json").read_bytes() == (m_run.folder / "knowledge.json").read_bytes()


@pytest.mark.parametrize(
    "mistake",
    [
        ["m", "--folds", 1],
        ["m", "--jobs", 0],
        ["m", "--save-knowledge", "a.csv"],
        ["elegant", "--groups", 0],
        ["rlbor", "--budget", 0],
    ],
)
def test_a_wrong_setting_is_refused_before_any_work(samples, tmp_path, mistake):
    assert command(*mistake, samples, "--out", tmp_path / "out") == 2
    assert not (tmp_path / "out").exists()
