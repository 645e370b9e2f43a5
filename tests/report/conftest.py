import html
import re
import shutil

import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import sync_playwright

from pyweka_trees import read_table


@pytest.fixture(scope="session")
def sample(samples):
    def read(name):
        table = read_table(samples / f"{name}.arff")
        return table.iloc[:, :-1], table.iloc[:, -1]

    return read


@pytest.fixture(scope="session")
def awkward():
    """A table whose names and labels are markup, mathtext, control characters and other scripts."""
    random = np.random.default_rng(1)
    wards = ['<img src="http://localhost:9/x">', "</svg></table><b>", 'a\x07"b\\', "高血圧", "ЖЮЩ" * 30]
    ward, dose = random.choice(wards, 400), random.random(400)
    X = pd.DataFrame({"<script>alert(1)</script> {{ 7 * 7 }}": ward, "$x^$ &amp; W" + "W" * 60: dose})
    ill = np.isin(ward, wards[:2]) ^ (dose > 0.8)
    return X, pd.Series(np.where(ill, "<i>ill</i>", "well & \u202egood"), name="<h1>state</h1>")


@pytest.fixture
def words(tmp_path):
    """Writes a report and returns its text."""

    def write(report, **keywords):
        report(tmp_path / "report.html", **keywords)
        body = (tmp_path / "report.html").read_text(encoding="utf-8").partition("<body>")[2]
        return html.unescape(" ".join(re.sub("<[^>]*>", " ", body).split()))

    return write


@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if program is None:
        pytest.skip("Chromium is not on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)
