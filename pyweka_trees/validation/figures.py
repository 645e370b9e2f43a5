"""The figures of `analyze` and `validate`."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import numpy as np

from pyweka_trees.model.model import Model
from pyweka_trees.report import Picture, bar_chart, roc_chart
from pyweka_trees.report.charts import DIAGONAL, curve_style, mark_place, scale, xy_chart
from pyweka_trees.report.diagrams.fitted import leaf_numbers, tree_picture
from pyweka_trees.report.diagrams.nodes import Risk
from pyweka_trees.report.picture import Draw, Key
from pyweka_trees.report.style import INK, LINE
from pyweka_trees.scoring import Scorecard
from pyweka_trees.scoring.words import score_text
from pyweka_trees.validation.findings import Development, Findings, SecondCohort
from pyweka_trees.validation.verdicts import leaf_text

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MOST_CURVES = 6
MOST_COLUMNS = 10
_HEIGHT = 190
_NOBODY: dict[str, Any] = {"color": INK, "linewidth": 1}
_DOTS: dict[str, Any] = curve_style(0) | {"marker": "o", "linestyle": ""}
_SPREAD: dict[str, Any] = {"color": LINE, "linewidth": 2.5}


def leaves_on_one_scale(found: Findings, widest: float) -> Picture:
    """The tree, with the risk that this cohort's rows had in each leaf."""
    tree, is_second = found.model.tree, isinstance(found, SecondCohort)
    event = tree.schema.target.labels.index(str(found.positive))
    expected = tree.probabilities[:, event] if is_second else np.full(tree.n_nodes, np.nan)
    risks = {leaf: Risk(np.nan, "no rows", predicted=expected[leaf]) for leaf in leaf_numbers(tree)}
    reached: Any
    # Some learners stop a row at a test when it lacks the value. Such rows are in no leaf.
    for reached in found.leaves[found.leaves.index.isin(risks)].itertuples():
        node = reached.Index
        risks[node] = Risk(reached.observed, leaf_text(reached), reached.low, reached.high, expected[node])
    rows = "the validation cohort's rows" if is_second else "its training rows"
    note = f"Each leaf shows how many of {rows} are “{found.positive}”, and that share with its 95% interval."
    note = " ".join([note, *tree.legend()[1:]])
    return tree_picture(
        tree, note, event, risks, where=" in the validation cohort" * is_second, widest=widest
    )


def roc(title: str, curves: Mapping[str, tuple[Scorecard, str | None]]) -> Picture:
    """A curve for each named pair of predictions and class."""
    return roc_chart(
        title,
        {
            f"{name} (AUC {score_text('auc', card.score('auc', label).estimate)})": points
            for name, (card, label) in curves.items()
            if len(points := card.roc_curve(label))
        },
    )


def largest_classes(card: Scorecard) -> list[str]:
    return sorted(card.classes, key=card.rows_of, reverse=True)[:MOST_CURVES]


def calibration(title: str, card: Scorecard) -> Picture:
    """Of two classes, the positive one with intervals; of more, the largest ones."""
    labels = largest_classes(card) if card.positive is None else [card.positive]
    joined = 1 if card.positive is None else 0
    bands = [card.calibration(label) for label in labels]

    def draw(axes: "Axes") -> None:
        for index, band in enumerate(bands):
            style = curve_style(index)
            axes.plot(band.predicted, band.observed, marker="o", linewidth=joined, clip_on=False, **style)
            if card.positive is not None:
                axes.vlines(band.predicted, band.low, band.high, style["color"], linewidth=1)

    highest = np.nanmax([band[["predicted", "observed", "high"]].max().max() for band in bands])
    names = labels if card.positive is None else [f"Risk of “{card.positive}”"]
    key = [(name, curve_style(index) | {"marker": "o", "lw": joined}) for index, name in enumerate(names)]
    return _against_the_diagonal(title, "Predicted risk", "Observed share", draw, highest, key, "Perfect")


def net_benefit(title: str, card: Scorecard) -> Picture:
    curves = card.net_benefit()
    share = np.average(card.actual == card.labels.index(str(card.positive)), weights=card.weights)
    # Past the highest risks the tree treats nobody, and the curve says no more.
    last = max(curves.index[curves["model"] > 0].max(), 2 * share, 0.08, key=np.nan_to_num)
    curves = curves[curves.index <= 1.25 * last]

    def draw(axes: "Axes") -> None:
        axes.fill_between(curves.index, 100 * curves.low, 100 * curves.high, alpha=0.15, linewidth=0)
        axes.axhline(0, **_NOBODY)
        axes.plot(100 * curves["all"], **curve_style(1))
        axes.plot(100 * curves["model"], **curve_style(0))
        top = 115 * max(share, 0.01)
        axes.set(xlim=(0, curves.index[-1]), ylim=(-0.15 * top, top))
        scale(axes, "x", percent=True)
        scale(axes, "y")

    key = [("The tree", curve_style(0)), ("Treat all", curve_style(1)), ("Treat none", _NOBODY)]
    return xy_chart(
        title, "Risk at which one would treat", "Net benefit per 100 rows", draw, key, height=_HEIGHT
    )


def score_by_size(model: Model) -> Picture:
    """A dot for each size or setting that the learner tried."""
    leaves, aucs = (np.array(model.sizes[column], float) for column in ("leaves", "auc"))

    def draw(axes: "Axes") -> None:
        axes.plot(leaves, aucs, markersize=3.5, **_DOTS)
        scale(axes, "x", [leaves], log=True)
        scale(axes, "y", [aucs], percent=True)
        mark_place(axes, model.tree.n_leaves, f"This tree: {model.tree.n_leaves:,}")

    return xy_chart("Score against size", "Leaves", "AUC", draw)


def risk_spread(found: Development) -> Picture:
    bands = found.stability.risks

    def draw(axes: "Axes") -> None:
        axes.vlines(bands.risk, bands.low, bands.high, **_SPREAD)
        axes.plot(bands.risk, bands["median"], clip_on=False, **_DOTS)

    labels = "Risk given by the tree", "Risk given by the refitted trees"
    key = [("Median", _DOTS), ("Middle 95%", _SPREAD)]
    highest = max(bands.risk.max(), bands.high.max())
    return _against_the_diagonal("How far the risks move", *labels, draw, highest, key, "No change")


def columns_tested(found: Development) -> Picture:
    schema, tree = found.data.schema, found.model.tree
    titles = {column.name: column.title or column.name for column in schema.columns}
    own = {schema.columns[place].name for place in tree.tested}
    shares = list(found.stability.columns.items())[:MOST_COLUMNS]
    names = [titles[name] + " *" * (name in own) for name, _ in shares]
    return bar_chart(
        "Refitted trees that test each column", names, {"": [s for _, s in shares]}, percent=True
    )


def _against_the_diagonal(
    title: str, x_label: str, y_label: str, draw: Draw, highest: float, key: Key, diagonal: str
) -> Picture:
    """Two axes of risks, both from zero to just past the `highest`."""
    end = min(1, max(1.08 * highest, 0.02))

    def draw_square(axes: "Axes") -> None:
        axes.plot([0, end], [0, end], **DIAGONAL)
        draw(axes)
        axes.set(xlim=(0, end), ylim=(0, end))
        scale(axes, "x", percent=True)
        scale(axes, "y", percent=True)

    return xy_chart(title, x_label, y_label, draw_square, [*key, (diagonal, DIAGONAL)], height=_HEIGHT)
