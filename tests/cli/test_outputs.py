"""Nothing is lost at either end of a command. These run in a shell, for its pipes and redirections."""

import json
import os
import shutil
import stat
import subprocess
import sys

import pytest

from pyweka_trees import DataError, OptionError
from pyweka_trees.files import check_output, output_suffix, write_text
from tests.support import SAMPLES

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and a shell")

SWEEP = "trees sweep iris.arff --quick --m 2,5"


@pytest.fixture
def shell(tmp_path):
    shutil.copy(SAMPLES / "iris.arff", tmp_path)

    def run(line):
        script = f'set -o pipefail; trees() {{ "{sys.executable}" -m pyweka_trees "$@"; }}; {line}'
        return subprocess.run(["bash", "-c", script], cwd=tmp_path, capture_output=True, text=True)

    return run


def errors(done):
    assert done.returncode != 0
    return [line for line in done.stderr.splitlines() if not line.startswith("Wrote ")]


def test_files_are_saved_even_if_the_result_cannot_be_printed(shell, tmp_path):
    done = shell(f"{SWEEP} --save tree.json >/dev/full")
    assert errors(done) == ["Error: Cannot write the result to standard output: No space left on device."]
    assert json.loads((tmp_path / "tree.json").read_text())["format"] == "pyweka-trees model"


def test_a_reader_that_stops_early_gets_no_complaint(shell, tmp_path):
    (tmp_path / "long.csv").write_text("a,b\n" + "1,x\n" * 100_000)
    done = shell("trees convert long.csv - | head -1")
    assert (done.stdout, done.stderr, done.returncode) == ("a,b\n", "", 141)


def test_one_failed_file_loses_neither_the_others_nor_the_result(shell, tmp_path):
    done = shell(f"{SWEEP} --csv /dev/full --save tree.json --json")
    assert errors(done) == ["Error: Cannot write /dev/full: No space left on device."]
    assert (len(json.loads(done.stdout)["table"]), (tmp_path / "tree.json").exists()) == (2, True)


@pytest.mark.parametrize("buffering", ["", "1"])
def test_a_short_write_of_standard_output_is_an_error(shell, buffering):
    stored = SAMPLES.parent / "tests" / "model" / "stored"
    predict = f"trees predict '{stored}/v1/j48.json' '{stored}/rows.arff' --json"
    done = shell(f"head -c 1000 /dev/zero >out; ulimit -f 1; PYTHONUNBUFFERED={buffering} {predict} >>out")
    assert errors(done)[-1] == "Error: Cannot write the result to standard output: File too large."
    assert done.stderr.count("Error") == 1


def test_a_failed_write_leaves_the_earlier_file_as_it_was(shell, tmp_path):
    done = shell("echo old >out.csv; ulimit -f 1; trees convert iris.arff out.csv")
    assert errors(done) == ["Error: Cannot write out.csv: File too large."]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["iris.arff", "out.csv"]
    assert (tmp_path / "out.csv").read_text() == "old\n"


@pytest.mark.parametrize("name", ["/dev/stdout", "-", "/dev/fd/3 3>>log"])
def test_a_redirected_output_is_written_to_and_not_replaced(shell, tmp_path, name):
    assert shell(f"{{ echo first; trees convert iris.arff {name}; echo last; }} >>log").returncode == 0
    first, header, *rows, last = (tmp_path / "log").read_text().splitlines()
    assert (first, header[:11], len(rows), last) == ("first", "sepallength", 150, "last")


def test_a_named_pipe_stays_one(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    check_output(pipe)
    with subprocess.Popen(["cat", pipe], stdout=subprocess.PIPE) as reader:
        write_text(pipe, "through")
        assert reader.stdout.read() == b"through"
    assert stat.S_ISFIFO(pipe.stat().st_mode)
    assert output_suffix(pipe, (".svg", ".png")) == ".svg"


@pytest.mark.parametrize("flags", ["--csv out.xlsx", "--report out.pdf", "--save out.pkl", "--save ."])
def test_an_impossible_output_is_refused_before_the_data_is_read(shell, flags):
    (message,) = errors(shell(f"trees sweep absent.csv {flags}"))
    assert message.startswith(f"Error: Cannot write {flags.split()[1]}: ")


def test_names_are_checked(tmp_path):
    assert output_suffix("Table.CSV.gz", (".csv", ".csv.gz")) == ".csv.gz"
    assert output_suffix("model", (".json", "")) == ""
    with pytest.raises(OptionError, match=r"must end in \.svg or \.png\.$"):
        output_suffix("tree", (".svg", ".png"))
    for name in (tmp_path / ("long" * 99), "/proc/out.csv"):
        with pytest.raises(DataError, match="Cannot write"):
            check_output(name)
