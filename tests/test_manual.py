"""Runs the examples of the README, the docs and the notebook, each in a folder with the samples."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
RUNNERS = {"sh": ["bash", "-euo", "pipefail"], "python": [sys.executable], "r": ["Rscript"]}


def examples(page):
    """A page's blocks of each language as one script, in the order in which the languages first appear."""
    scripts = {}
    for language, code in re.findall(r"^```(\w+)\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S):
        if language in RUNNERS:
            scripts[language] = scripts.get(language, "") + code
    return scripts


@pytest.fixture
def folder(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "arff", tmp_path / "arff")
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("WEKA_HOME", str(tmp_path / "wekafiles"))
    return tmp_path


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page)], ids=lambda page: page.name)
def test_the_examples_run(page, folder, request):
    if "r" in examples(page):
        request.getfixturevalue("r_library")
    for language, script in examples(page).items():
        if shutil.which(RUNNERS[language][0]) is None:
            pytest.skip(f"{RUNNERS[language][0]} is not on the PATH")
        (folder / "example").write_text(script, encoding="utf-8")
        done = subprocess.run([*RUNNERS[language], "example"], cwd=folder, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_notebook_runs_and_its_results_draw_themselves(folder):
    (folder / "docs").mkdir()
    notebook = nbformat.read(ROOT / "docs" / "tour.ipynb", as_version=4)
    NotebookClient(notebook, resources={"metadata": {"path": folder / "docs"}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert sum("<svg" in str(output) or "image/svg" in str(output) for output in outputs) >= 3
    assert [output for output in outputs if output.get("name") == "stderr"] == []
