import shutil
import subprocess
import sys
import xml.etree.ElementTree as ET

import pytest
from IPython.core.formatters import DisplayFormatter
from sklearn import config_context
from sklearn.exceptions import NotFittedError
from sklearn.tree import DecisionTreeClassifier

from pyweka_trees import J48, SLIQ, compare, sweep
from pyweka_trees.model.conditions import Kind
from pyweka_trees.model.importances import feature_importances, ranked_importances
from pyweka_trees.report.graphviz import graphviz_text
from pyweka_trees.tables.schema import Column
from tests.report.handmade import chain, every_kind, stump, tree_of


def test_importances_equal_scikit_learns_for_the_same_tree(sample):
    X, y = sample("diabetes")
    expected = DecisionTreeClassifier(max_depth=3, random_state=0).fit(X, y).feature_importances_
    assert SLIQ(max_depth=3).fit(X, y).feature_importances_ == pytest.approx(expected)


def test_importances_of_unusual_trees():
    assert feature_importances(tree_of([], [-1], [[1, 3]])).tolist() == [0, 0, 0]
    assert ranked_importances(chain(5000)) == {"dose": 1}
    assert list(ranked_importances(every_kind())) == ["dose", "ward"]
    with pytest.raises(NotFittedError):
        _ = J48().feature_importances_


def test_graphviz_has_an_edge_for_every_branch():
    assert graphviz_text(chain(5000)).count(" -> ") == 10_000


def test_graphviz_draws_names_as_they_are():
    if not shutil.which("dot"):
        pytest.skip("Graphviz's dot is not on the PATH")
    names = ['say "no" \\', "\\N &amp; <b>", "血圧"]
    tree = stump(
        Kind.LABEL, [], columns=[Column(names[0], "nominal", tuple(names[1:]))], classes=["a\nb", "c"]
    )
    svg = subprocess.run(
        ["dot", "-Tsvg"], input=graphviz_text(tree).encode(), capture_output=True, check=True
    )
    drawn = {element.text for element in ET.fromstring(svg.stdout).iterfind(".//{*}text")}
    assert drawn == {names[0], f"= {names[1]}", f"= {names[2]}", "a\\nb", "3 of 4"}


def test_a_notebook_shows_pictures(sample):
    def shown(thing):
        return DisplayFormatter().format(thing)[0]

    X, y = sample("iris")
    model = J48().fit(X, y)
    for thing in (model, sweep(X, y, m="1:5"), compare(X, y, ["j48"], folds=2)):
        assert "data:image/svg+xml" in shown(thing)["text/html"]
    assert shown(model.plot())["image/svg+xml"].startswith("<svg")
    assert "sk-estimator" in shown(J48())["text/html"]
    with config_context(display="text"):
        assert set(shown(model)) == {"text/plain"}


def test_heavy_libraries_wait_until_they_are_used(samples, tmp_path):
    script = f"""
import sys
from pyweka_trees import read_table, sweep
table = read_table({str(samples / "iris.arff")!r})
result = sweep(table.iloc[:, :-1], table.iloc[:, -1], m="1:5")
for step in (lambda: str(result), lambda: result.plot("a.svg"), lambda: result.report("a.html")):
    step()
    print(*(name for name in ("jinja2", "matplotlib", "matplotlib.pyplot", "sklearn") if name in sys.modules))
"""
    run = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True, check=True
    )
    assert run.stdout.splitlines() == ["", "matplotlib", "jinja2 matplotlib"]
