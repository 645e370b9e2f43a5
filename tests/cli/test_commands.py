"""The command line as a user meets it."""

import csv
import io
import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from pyweka_trees import J48, __version__, jar_path, read_table, sweep
from pyweka_trees.cli import app
from pyweka_trees.jvm.locations import class_path, java_home
from tests.support import SAMPLES, problem, run_python


def write_clinic_file(path, rows, seed):
    """As a European spreadsheet saves it: semicolons, decimal commas, an id, and gaps."""
    random = np.random.default_rng(seed)
    lines = ["patient_id;Größe;stage;relapse"]
    for row in range(rows):
        size, stage = random.uniform(0, 9), random.choice(["01", "T2", "T3"])
        shown = "" if row % 11 == 0 else f"{size:.1f}".replace(".", ",")
        lines.append(f"{seed}{row:03};{shown};{stage};{'yes' if size > 5 or stage == 'T2' else 'no'}")
    Path(path).write_text("\r\n".join(lines), encoding="utf-8-sig")


def test_from_a_spreadsheet_to_a_report_a_model_and_predictions(cli):
    write_clinic_file("old.csv", 200, seed=1)
    write_clinic_file("new.csv", 30, seed=2)
    printed = cli("sweep", "old.csv", "--report", "report.html", "--save", "model.json")
    assert "On unseen rows" in printed.out
    assert printed.err.count("Left out column 'patient_id'") == 1
    assert "patient_id" in Path("report.html").read_text(encoding="utf-8")

    printed = cli("predict", "model.json", "new.csv")
    rows = list(csv.DictReader(io.StringIO(printed.out)))
    assert [row["patient_id"] for row in rows] == [f"2{row:03}" for row in range(30)]
    accuracy = np.mean([row["predicted"] == row["relapse"] for row in rows])
    assert accuracy > 0.85
    assert f"Accuracy: {accuracy:.1%} on the 30 rows" in printed.err
    assert "Größe" in cli("predict", "model.json", "new.csv", "--explain", 2).out


def test_sweep_prints_the_librarys_result(cli):
    flags = [
        "--m",
        "1:9:2",
        "--c",
        "0.1,0.3",
        "--options",
        "-B -A",
        "--seed",
        4,
        "--folds",
        3,
        "--rule",
        "best",
    ]
    printed = json.loads(cli("sweep", "vote.arff", "--json", "--quick", "--csv", "table.csv", *flags).out)
    expected = sweep(
        *problem("vote"), m=range(1, 10, 2), c=[0.1, 0.3], options="-B -A", seed=4, folds=3, rule="best"
    )
    assert printed == expected.to_dict()
    assert read_table("table.csv").to_dict("records") == printed["table"]


def test_sweep_varies_the_options_of_any_learner(cli):
    flags = ["--algorithm=elegant", "--vary=G=3,5", "--vary=prune=false,true", "--quick", "--json"]
    expected = sweep(*problem("iris"), algorithm="elegant", vary={"groups": [3, 5], "prune": [False, True]})
    assert json.loads(cli("sweep", "iris.arff", *flags).out) == expected.to_dict()


def test_the_nested_estimate_is_the_default_and_takes_groups(cli):
    printed = json.loads(cli("sweep", "diabetes.arff", "--json", "--group", "age").out)
    X, y = problem("diabetes")
    assert (
        printed["estimate"] == sweep(X.drop(columns="age"), y, groups=X.age, nested=True).estimate.to_dict()
    )


@pytest.mark.parametrize("algorithm", ["j48", "tuned-j48", "rlbor", "id3", "elegant", "sliq"])
def test_fit_show_and_predict_agree(cli, algorithm):
    fitted = cli("fit", "credit-g.arff", "--algorithm", algorithm, "--save", "model.json").out
    assert cli("show", "model.json").out == fitted
    facts = json.loads(cli("show", "model.json", "--json").out)
    assert f"Number of Leaves  : \t{facts['leaves']}" in fitted
    assert json.loads(cli("predict", "model.json", "credit-g.arff", "--json").out)["accuracy"] > 0.7


def test_the_views_of_a_saved_tree(cli):
    J48().fit(*problem("iris")).save("model.json")
    assert len(json.loads(cli("show", "model.json", "--rules", "--json").out)["rules"]) == 5
    assert cli("show", "model.json", "--importances").out.split()[1] == "petalwidth"
    assert cli("show", "model.json", "--graphviz").out.startswith("digraph")
    cli("show", "model.json", "--picture", "tree.png")
    assert Path("tree.png").read_bytes().startswith(b"\x89PNG")


def test_compare_takes_several_files(cli):
    arguments = ["iris.arff", "vote.arff", "--algorithm", "j48", "--algorithm", "elegant -G 3"]
    printed = json.loads(cli("compare", *arguments, "--json", "--report", "report.html").out)
    names = [[row["algorithm"] for row in dataset["table"]] for dataset in printed["datasets"]]
    assert names == [["j48", "elegant -G 3"]] * 2
    assert "vote.arff" in Path("report.html").read_text(encoding="utf-8")


def test_convert_there_and_back(cli):
    cli("convert", "iris.arff", "iris.csv")
    cli("convert", "iris.csv", "again.arff")
    assert read_table("again.arff").equals(read_table("iris.arff"))
    cli("convert", "iris.csv", "fewer.arff", "--ignore", "sepalwidth", "--target", "sepallength")
    assert list(read_table("fewer.arff")) == ["petallength", "petalwidth", "class", "sepallength"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("sweep absent.csv", "absent.csv"),
        ("sweep iris.arff --target clas", "Did you mean 'class'"),
        ("sweep iris.arff --target petalwidth", "predict categories"),
        ("sweep iris.arff --fold 3", "--folds"),
        ("sweep iris.arff --m 0:5", "at least 1"),
        ("sweep iris.arff --options -Z", "Unknown option '-Z'"),
        ("sweep iris.arff --folds 200", "fewer rows"),
        ("sweep one-class.csv", "only one class"),
        ("sweep no-rows.csv", "empty"),
        ("sweep iris.arff --report iris.arff", "overwritten"),
        ("sweep iris.arff --save a.json --csv a.json", "same name"),
        ("sweep iris.arff --report absent/report.html", "does not exist"),
        ("sweep iris.arff --type class", "COLUMN=KIND"),
        ("convert iris.arff ./iris.arff", "overwritten"),
        ("fit iris.arff --algorithm rlbor --options -M", "Unknown option"),
        ("compare iris.arff --algorithm cart", "one of small, j48"),
        ("predict iris.arff iris.arff", "not a pyweka-trees model"),
        ("swep iris.arff", "sweep"),
    ],
)
def test_a_mistake_gives_one_message_and_status_2(cli, arguments, cause):
    Path("one-class.csv").write_text("age,state\n" + "61,well\n" * 9)
    Path("no-rows.csv").write_text("age,state\n")
    printed = cli(*arguments.split(), status=2)
    assert cause in printed.err
    assert printed.err.count("Error:") == 1
    assert printed.out == ""
    assert Path("iris.arff").read_bytes() == (SAMPLES / "iris.arff").read_bytes()


@pytest.mark.parametrize("command", sorted(app.commands))
def test_every_command_has_help(cli, command):
    assert cli(command, "--help").out.startswith(f"Usage: pyweka-trees {command}")


def test_help_and_version_import_no_library():
    done = run_python("""
        import atexit, sys
        from pyweka_trees.cli import main
        atexit.register(lambda: print({"numpy", "pandas", "jpype"} & set(sys.modules)))
        main(["--version"])
    """)
    assert done.stdout.split()[-2:] == [__version__, "set()"]


def test_a_pipe_gets_only_the_result_whatever_the_locale(cli):
    write_clinic_file("old.csv", 50, seed=1)
    done = subprocess.run(
        [
            sys.executable,
            "-m",
            "pyweka_trees",
            "fit",
            "old.csv",
            "--ignore",
            "patient_id",
            "--algorithm",
            "j48",
        ],
        env=os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
        capture_output=True,
        check=True,
    )
    assert "Größe <=" in done.stdout.decode()
    assert done.stderr == b""


def test_installing_again_replaces_only_this_package_and_weka_finds_it(cli, tmp_path, monkeypatch):
    packages = tmp_path / "weka" / "packages"
    monkeypatch.setenv("WEKA_HOME", str(packages.parent))
    for name in ("other", "pyweka-trees"):
        (packages / name).mkdir(parents=True)
        (packages / name / "old.txt").touch()
    cli("weka", "install")
    assert [path.parent.name for path in packages.parent.rglob("old.txt")] == ["other"]
    assert cli("weka", "jar").out.strip() == jar_path()

    weka_alone = os.pathsep.join(jar for jar in class_path() if jar != jar_path())
    java = [java_home() / "bin" / "java", "-Dweka.packageManager.offline=true", "-cp", weka_alone]
    done = subprocess.run(
        [*java, "weka.Run", ".TunedJ48", "-t", "iris.arff", "-no-cv"], capture_output=True, text=True
    )
    assert "Chose M =" in done.stdout, done.stderr


@pytest.mark.parametrize("rows", ["2,3", "none"])
def test_the_command_for_a_better_tree_reads_the_file_in_the_same_way(cli, rows):
    Path("rare.csv").write_text(
        "dose,died\n" + "".join(f"{n},{int(n > 60 and n % 4 == 0)}\n" for n in range(90))
    )
    remedy = cli("fit", "rare.csv", "--algorithm", "j48", "--skip-rows", rows).err.partition("use: ")[2]
    assert f"--skip-rows {rows} " in remedy
    assert "never predicts" not in cli(*shlex.split(remedy)[1:]).err


def test_convert_does_not_look_into_an_ignored_column(cli):
    Path("in.csv").write_text("seen,dose,died\n01/02/2024,1,no\n03/04/2024,2,yes\n")
    cli("convert", "in.csv", "out.csv", "--ignore", "seen")
    assert Path("out.csv").read_text().split() == ["dose,died", "1,no", "2,yes"]
