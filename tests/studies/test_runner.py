import json
import shutil

import pytest

from pyweka_trees import DataError, DataWarning, read_table
from pyweka_trees.studies import MStudy, run_study
from pyweka_trees.studies.datasets import find_datasets
from pyweka_trees.studies.study import Task, perform
from pyweka_trees.studies.workers import WORKER_DIED
from tests.studies.probe import RowCount, counts, write_rows


@pytest.fixture
def data(tmp_path):
    write_rows(tmp_path / "data" / "a.csv", 2)
    write_rows(tmp_path / "data" / "b.csv", 3)
    return tmp_path / "data"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "deep" / "out"


def test_results_are_keyed_by_data_and_settings(data, out):
    assert [run_study(RowCount(), data, out).resumed for _ in range(2)] == [0, 2]
    assert run_study(RowCount(), data, out, header=True, ignore=(), target=None).resumed == 2
    assert run_study(RowCount(seed=2), data, out).resumed == 0
    assert run_study(RowCount(), data, out, target="class").resumed == 0
    assert run_study(RowCount(), data, out, skip_rows=[]).resumed == 0
    write_rows(data / "a.csv", 7)
    (data / "b.csv").rename(data / "c.csv")
    run = run_study(RowCount(), data, out)
    assert (run.resumed, counts(run)) == (1, {"a": 7, "c": 3})
    assert [read_table(out / f"rows.{suffix}")["rows"].tolist() for suffix in ("csv", "arff")] == [[7, 3]] * 2


@pytest.mark.parametrize("ending", [".json", "-0.0.7.json"])
def test_results_of_another_release_are_kept_but_measured_again(data, out, ending):
    run_study(RowCount(), data, out)
    for path in list((out / "results").iterdir()):
        path.with_name(path.name.partition("-")[0] + ending).write_text(
            path.read_text().replace('"rows":', '"rows":10')
        )
        path.unlink()
    (out / "rows.csv").write_text("as it was")
    with pytest.warns(DataWarning, match="Measuring 2 datasets again"):
        run = run_study(RowCount(), data, out)
    assert (run.resumed, counts(run)) == (0, {"a": 2, "b": 3})
    assert len(list(out.glob("results/*.json"))) == 4
    assert [path.read_text() for path in out.glob("results/before-*/rows.csv")] == ["as it was"]
    assert run_study(RowCount(), data, out).resumed == 2


def test_a_damaged_result_is_measured_again(data, out):
    run_study(RowCount(), data, out)
    next((out / "results").iterdir()).write_text('{"key": ')
    run = run_study(RowCount(), data, out)
    assert (run.resumed, counts(run)) == (1, {"a": 2, "b": 3})


def test_bad_datasets_are_reported_and_the_rest_go_on(data, out):
    (data / "broken.arff").write_text("@relation r\n@attribute x numeric\n@attribute y {a}\n@data\n1,b\n")
    write_rows(data / "&bug;.csv", 2, first="raises")
    run = run_study(RowCount(), data, out)
    assert counts(run) == {"a": 2, "b": 3}
    assert "line 5" in run.failures["broken"].lower()
    assert "pyweka-trees-" not in run.failures["broken"]
    assert "ZeroDivisionError" in run.failures["&bug;"]
    assert set(read_table(out / "notes.csv")["dataset"]) == {"broken", "&bug;"}
    assert "&amp;bug;" in (out / "report.html").read_text()
    with pytest.raises(DataError, match=r"No dataset could be used.\nbroken: "):
        run_study(RowCount(), data / "broken.arff", out)


def test_a_dying_worker_loses_only_the_dataset_that_always_kills_it(data, out, tmp_path):
    write_rows(data / "once.csv", 4, first="dies_once")
    write_rows(data / "always.csv", 5, first="dies")
    run = run_study(RowCount(scratch=str(tmp_path)), data, out, n_jobs=2)
    assert (counts(run), run.failures) == ({"a": 2, "b": 3, "once": 4}, {"always": WORKER_DIED})


def test_a_task_needs_no_shared_disk():
    assert perform(Task(RowCount(), {}, "nowhere.csv", b"x,y\n1,a\n"))["rows"] == 1


def test_each_file_counts_once_under_a_name_of_its_own(data, out):
    write_rows(data / "more" / "a.csv", 4)
    shutil.copy(data / "b.csv", data / "twin.csv")
    for skipped in (".hidden.csv", ".git/c.csv", "README.md", "~$open.xlsx"):
        write_rows(data / skipped, 1)
    run = run_study(RowCount(), [data, data / "more" / ".." / "b.csv"], out)
    assert counts(run) == {"b": 3, "data/a.csv": 2, "more/a.csv": 4, "twin": 3}


def test_a_manifest_gives_families_and_is_no_dataset(data):
    (data / "manifest.csv").write_text("name,family\na,letters\n")
    assert [(found.name, found.family) for found in find_datasets([data])] == [("a", "letters"), ("b", "b")]
    write_rows(data / "manifest.csv", 2)
    assert len(find_datasets([data])) == 3


@pytest.mark.parametrize("inside", [".", "out"])
def test_outputs_among_the_inputs_are_not_read_back(data, inside, out):
    run_study(RowCount(), data, data / inside)
    for inputs in (data, list(data.rglob("*.csv"))):
        run = run_study(RowCount(), inputs, data / inside)
        assert (counts(run), run.failures) == ({"a": 2, "b": 3}, {})
    assert counts(run_study(RowCount(), data, out)) == {"a": 2, "b": 3}


@pytest.mark.parametrize("name", ["report.html", "rows.csv", "study.json", "results/mine.json"])
def test_a_users_file_is_never_overwritten(data, out, name):
    mine = write_rows(out / name, 1)
    before = mine.read_bytes(), sorted(out.rglob("*"))
    with pytest.raises(DataError, match="not written by this study"):
        run_study(RowCount(), data, out)
    assert (mine.read_bytes(), sorted(out.rglob("*"))) == before


def test_the_folder_of_another_study_or_version_is_refused(data, out):
    run_study(RowCount(), data, out)
    with pytest.raises(DataError, match="holds the study 'rows'"):
        run_study(MStudy(), data, out)
    marker = out / "study.json"
    marker.write_text(json.dumps(json.loads(marker.read_text()) | {"version": 99}))
    with pytest.raises(DataError, match="format version 99"):
        run_study(RowCount(), data, out)


def test_wrong_paths_are_named_before_anything_is_written(data, out, tmp_path):
    with pytest.raises(DataError, match="no file or folder"):
        run_study(RowCount(), data / "absent", out)
    (tmp_path / "empty").mkdir()
    with pytest.raises(DataError, match="No dataset was found"):
        run_study(RowCount(), tmp_path / "empty", out)
    with pytest.raises(DataError, match="Cannot make the folder"):
        run_study(RowCount(), data, data / "a.csv")
    assert not out.exists()
