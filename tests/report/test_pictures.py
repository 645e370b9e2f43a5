import re

import matplotlib.image
import numpy as np
import pytest

from pyweka_trees import J48, DataError, DataWarning, OptionError, report
from pyweka_trees.model.conditions import Kind, Split
from pyweka_trees.report.diagrams.fitted import plot_tree
from pyweka_trees.tables.schema import Column
from tests.report.handmade import chain, every_kind, stump, texts, tree_of


def said(picture):
    return " ".join(texts(picture))


def many_way(n_labels, n_classes=2):
    column = Column("code", "nominal", tuple(f"v{label}" for label in range(n_labels)))
    weights = np.eye(n_classes)[np.arange(n_labels) % n_classes] * np.arange(n_labels)[:, None]
    split, classes = Split(Kind.LABEL, 0, (), n_labels, False), [f"c{label}" for label in range(n_classes)]
    return tree_of([split], [0] + [-1] * n_labels, weights, [column], classes)


def test_a_small_tree_shows_its_tests_branches_and_counts(sample):
    found = texts(J48(min_num_obj=40).fit(*sample("iris")).plot())
    assert {"petalwidth", "≤ 0.6", "> 1.7", "Iris-setosa", "100% of 50 rows", "91% of 54 rows"} <= set(found)


def test_every_kind_of_branch_is_labelled():
    found = said(plot_tree(every_kind()))
    for words in ("> 1 and ≤ 5", "≥ 0.5", "not in {a, b}", "≠ c", "8.5", "is missing", "no rows"):
        assert words in found


def test_a_lone_leaf():
    assert {"Tree for state: 1 leaf, depth 0", "75% of 4 rows"} <= set(
        texts(plot_tree(tree_of([], [-1], [[1, 3]])))
    )


def test_a_leaf_with_an_exception_never_reads_100_percent():
    assert "99% of 1,000 rows" in texts(plot_tree(tree_of([], [-1], [[999, 1]])))


def test_a_rounded_cut_is_declared():
    assert re.search("≤ 0.333333 .*rounded", said(plot_tree(stump(Kind.AT_MOST, [1 / 3]))))
    assert "rounded" not in said(plot_tree(stump(Kind.AT_MOST, [(0.1 + 0.2) / 2])))


def test_a_deep_tree_is_folded_unless_its_depth_is_asked_for():
    tree = chain(5000)
    assert "4,962 of the 5,001 leaves are folded away to fit a page" in said(plot_tree(tree))
    assert "4,999 of the 5,001 leaves are folded away below depth 2" in said(plot_tree(tree, max_depth=2))
    assert "+ 5,001 leaves" in texts(plot_tree(tree, max_depth=0))
    assert "dose > 99" in texts(plot_tree(chain(100), max_depth=100))
    with pytest.raises(OptionError, match="too large for a PNG"):
        plot_tree(tree, max_depth=5000).png()


def test_a_wide_split_keeps_its_heaviest_branches():
    found = texts(plot_tree(many_way(3000)))
    assert {"code = v2999", "code has one of 2,982 other values", "+ 2,982 leaves"} <= set(found)


def test_classes_beyond_the_palette_are_still_named():
    found = texts(plot_tree(many_way(31, n_classes=30)))
    assert {f"c{label}" for label in range(30)} | {"all other classes"} <= set(found)


def test_a_long_name_never_hides_the_sign():
    tree = chain(40)
    tree = tree_of(tree.splits, tree.split_of, [[1, 0]] * 41, [Column("long name " * 30, "numeric")])
    assert re.search("long name [a-z ]+ ≤ 7 ", said(plot_tree(tree)).replace("…", ""))


@pytest.mark.parametrize("padding", [0, 3, 40])
@pytest.mark.parametrize("depth", [2, 35])
def test_long_names_that_differ_in_the_middle_are_told_apart(padding, depth):
    words = "in the last seven days " * padding
    columns = [
        Column(f"Pain {words}in your {side} knee {words}on stairs", "numeric") for side in ("left", "right")
    ]
    tree = chain(depth)
    splits = [split._replace(column=place % 2) for place, split in enumerate(tree.splits)]
    found = said(plot_tree(tree_of(splits, tree.split_of, [[1, 0]] * (depth + 1), columns)))
    assert "left knee" in found
    assert "right knee" in found


def test_a_shortened_name_is_not_taken_for_an_untested_column():
    columns = [Column(f"{'a ' * 200}{side}{' z' * 200}", "numeric") for side in ("left", "right")]
    assert "right" in said(plot_tree(stump(Kind.AT_MOST, [1], column=1, columns=columns)))


def test_long_labels_and_close_cuts_are_told_apart():
    labels = (*(f"{'very ' * 50}{grade}{' indeed' * 50}" for grade in ("mild", "grave")), "x y", "x  y")
    found = said(plot_tree(stump(Kind.LABEL, [], n_branches=4, columns=[Column("c", "nominal", labels)])))
    assert all(words in found for words in ("mild", "grave", "[2]"))
    found = said(plot_tree(stump(Kind.AT_MOST, [1.00000001 / 3, 1.00000002 / 3], n_branches=3)))
    assert len(set(re.findall(r"0\.33\d+", found))) == 2


@pytest.mark.parametrize(
    ("column", "cut", "expected"),
    [
        (Column("seen", "date"), 1623715200000, {"seen", "≤ 2021-06-15"}),
        (Column("arrival", "time"), 55500, {"≤ 15:25"}),
        (Column("v17", "numeric", title="Systolic pressure"), 140, {"Systolic pressure"}),
    ],
)
def test_dates_times_and_variable_labels_read_as_such(column, cut, expected):
    assert expected <= set(texts(plot_tree(stump(Kind.AT_MOST, [cut], columns=[column]))))


def test_weights_are_never_called_rows():
    X, y = np.arange(40)[:, None], np.arange(40) < 10
    found = texts(J48().fit(X, y, sample_weight=np.where(y, 11, 1)).plot())
    assert {"100% of 10 rows", "100% of 30 rows"} <= set(found)


def test_a_picture_says_where_missing_values_go():
    assert "is divided among the branches" in said(plot_tree(stump(Kind.AT_MOST, [1])))
    assert "marked “missing”" in said(plot_tree(stump(Kind.AT_MOST, [1], n_branches=3, missing=True)))


def test_a_tooltip_has_the_whole_condition_and_the_counts():
    assert "<title>dose ≤ 1: well: 3, ill: 1</title>" in plot_tree(stump(Kind.AT_MOST, [1])).svg()


def test_names_stay_text_in_both_formats(awkward, tmp_path):
    X, y = awkward
    model = J48().fit(X.replace("高血圧", "ήπιος"), y)
    found = said(model.plot(tmp_path / "tree.svg"))
    for name in ("<i>ill</i>", 'a\\x07"b\\', "well & \\u202egood", "$x^$ &amp;"):
        assert name in found
    picture = model.plot(tmp_path / "tree.PNG")
    assert (tmp_path / "tree.svg").read_text(encoding="utf-8") == picture.svg()
    height, width, _ = matplotlib.image.imread(tmp_path / "tree.PNG").shape
    assert (width, height) == pytest.approx((300 / 72 * picture.width, 300 / 72 * picture.height), abs=1)


def test_a_png_warns_of_characters_that_no_font_has():
    with pytest.warns(DataWarning, match="No font"):
        report.bar_chart("\N{TANGUT COMPONENT-001}", ["a"], {"": [1]}).png()


def test_mistakes_are_named(tmp_path):
    with pytest.raises(OptionError, match=r"\.svg, \.png or \.pdf"):
        plot_tree(every_kind(), tmp_path / "tree.jpg")
    with pytest.raises(OptionError, match="max_depth"):
        plot_tree(every_kind(), max_depth=-1)
    with pytest.raises(DataError, match="Cannot write"):
        plot_tree(every_kind(), tmp_path / "absent" / "tree.svg")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "values", [[0.5], [0, 0], [1, 1], [np.nan, np.nan], [np.nan, 0.2], [-0.1, 0.3], [1e-3, 1e7]]
)
@pytest.mark.parametrize("percent", [False, True])
def test_charts_of_degenerate_data_have_finite_shapes(values, percent):
    places, series = list(range(1, len(values) + 1)), {"a": values}
    names = list(map(str, places))
    charts = [
        report.line_chart("t", "x", places, series, percent=percent, log_y=True, mark=(2, "here")),
        report.bar_chart("t", names, series, percent=percent),
        report.dot_chart("t", names, series, percent=percent, log=True),
        report.heat_map("t", ("x", places), ("y", [0.25]), values, percent=percent, mark=(1, 0.25)),
    ]
    assert not re.search(r'\b(nan|inf)\b|width="-', report.arranged(charts).svg())


def test_bars_are_as_long_as_their_values():
    [axes] = report.bar_chart("t", ["a", "b"], {"": [0.2, 0.8]}, percent=True).figure.axes
    short, long = (bar.get_window_extent().width for bar in axes.patches)
    assert long / short == pytest.approx(4)


def test_the_largest_grids_make_small_pictures():
    noise = np.random.default_rng(0).random(100_000)
    assert len(report.heat_map("t", ("M", range(1000)), ("C", range(100)), noise).svg()) < 600_000
    assert len(report.roc_chart("t", {"a": np.column_stack([np.sort(noise)] * 2)}).svg()) < 30_000


def test_elegants_figures_name_their_series():
    costs, accuracies = {"Elegant": [10, 900], "SLIQ": [5000] * 2}, {"Elegant": [0.7, 0.8], "SLIQ": [0.8] * 2}
    cost, accuracy = report.group_curves([2, 100], costs, accuracies)
    assert {"Gini evaluations against groups", "SLIQ", "1,000"} <= set(texts(cost))
    assert {"Accuracy against groups", "Elegant", "80%"} <= set(texts(accuracy))
