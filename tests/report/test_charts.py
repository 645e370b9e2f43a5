import io
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import matplotlib
import numpy as np
import pytest

from pyweka_trees import report
from pyweka_trees.report.lettering import text_width, told_apart, wrapped
from tests.report.handmade import texts

NAMES = ["$x^$", "_hidden", "<b>&amp;", "$a$ and $b$", "ήπιος"]


def chart():
    return report.dot_chart("Costs in $ and $", NAMES, {name: range(5) for name in NAMES})


@pytest.mark.parametrize(("suffix", "start"), [("svg", b"<svg"), ("png", b"\x89PNG"), ("pdf", b"%PDF")])
def test_every_format_is_written_and_the_same_each_time(tmp_path, suffix, start):
    first, second = (tmp_path / f"{name}.{suffix}" for name in "ab")
    chart().save(first), chart().save(second)
    assert first.read_bytes().startswith(start)
    assert first.read_bytes() == second.read_bytes()


def test_names_stay_text_in_the_key_and_on_the_axis():
    found = texts(chart())
    assert [found.count(name) for name in NAMES] == [2] * len(NAMES)
    assert "Costs in $ and $" in found
    assert "高血圧" in texts(report.bar_chart("t", ["高血圧"], {"": [1]}))
    chart().figure.savefig(io.BytesIO())  # Under the user's settings too, where "$x^$" would be an error.


def test_a_restyled_figure_is_what_is_saved():
    picture = chart()
    picture.figure.axes[0].set_xlabel("Euros")
    assert "Euros" in texts(picture)


def test_the_users_settings_neither_matter_nor_change():
    plain = chart().svg()
    with matplotlib.rc_context({"text.usetex": True, "font.size": 30, "savefig.bbox": "tight"}):
        before = dict.copy(matplotlib.rcParams)
        with ThreadPoolExecutor(3) as threads:
            assert set(threads.map(lambda _: chart().svg(), range(3))) == {plain}
        assert dict.copy(matplotlib.rcParams) == before


def test_matplotlib_is_loaded_only_for_a_picture_and_pyplot_never():
    program = """
import sys
from pyweka_trees import report
assert "matplotlib" not in sys.modules
report.bar_chart("t", ["a"], {"": [1]}).png()
assert "matplotlib.pyplot" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True)


@pytest.mark.parametrize("text", ["iiii llll", "WWW MMM", "Ждём 100%"])
def test_a_measured_width_is_the_drawn_width(text):
    figure = report.bar_chart(text, ["a"], {"": [1]}).figure
    [title] = (drawn for drawn in figure.findobj(matplotlib.text.Text) if drawn.get_text() == text)
    width = title.get_window_extent().width * 72 / figure.dpi
    assert text_width(text, title.get_fontsize(), bold=True) == pytest.approx(width, rel=0.06)


def test_wrapping_loses_nothing_and_shortening_confuses_nothing():
    random = np.random.default_rng(0)
    for _ in range(100):
        stem = list(random.choice(list("aW _高"), random.integers(1, 300)))
        family = {"".join(stem), "".join(stem) + " ", "".join(stem * 2)}
        for place in random.integers(len(stem), size=4):
            family.add("".join([*stem[:place], random.choice(["left", "right", " "]), *stem[place:]]))
        shown = told_apart({text: text for text in family}, 40).values()
        assert len({" ".join(text.split()) for text in shown}) == len(family)
        for text in family:
            lines = wrapped(text, 100)
            assert re.sub(" ", "", "".join(lines)) == text.replace(" ", "")
            assert max(text_width(line.rstrip()) for line in lines) <= 100
