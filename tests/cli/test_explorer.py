"""`weka explorer`, with stand-ins for the Java program that record how they were called."""

import os

import pytest

from pyweka_trees import read_table
from pyweka_trees.cli import main
from pyweka_trees.jvm import desktop

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the stand-ins are shell scripts")

HEADLESS = "echo java.awt.HeadlessException >&2"


@pytest.fixture
def explorer(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(scripts, *arguments):
        homes = [tmp_path / f"java{place}" for place in range(len(scripts))]
        for home, script in zip(homes, scripts, strict=True):
            (home / "bin").mkdir(parents=True)
            (home / "bin" / "java").write_text(f"#!/bin/sh\nfor data; do :; done\n{script}\n")
            (home / "bin" / "java").chmod(0o755)
        monkeypatch.setattr(desktop, "java_homes", lambda: homes)
        with pytest.raises(SystemExit) as ended:
            main(["weka", "explorer", *arguments])
        return ended.value.code

    return run


def test_a_spreadsheet_reaches_the_first_java_with_windows_as_arff(explorer, tmp_path):
    (tmp_path / "visits.csv").write_text("relapse;size\nyes;1,5\nno;2,5\n")
    assert explorer([HEADLESS, 'cp "$data" seen.arff'], "visits.csv", "--target", "relapse") == 0
    assert read_table("seen.arff").to_dict("split")["data"] == [[1.5, "yes"], [2.5, "no"]]


def test_a_format_that_only_weka_reads_is_handed_over(explorer, tmp_path):
    (tmp_path / "rows.libsvm").write_text("1 1:0.5\n")
    assert explorer(['cp "$data" seen'], "rows.libsvm") == 0
    assert (tmp_path / "seen").read_text() == "1 1:0.5\n"


def test_without_a_screen_it_says_so(explorer, capsys):
    assert explorer([HEADLESS, HEADLESS]) == 1
    assert "needs a screen" in capsys.readouterr().err
