"""The layout for wide and deep trees: a row for each branch, indented, with the leaves in a column."""

from collections.abc import Sequence
from itertools import accumulate
from typing import TYPE_CHECKING

import numpy as np

from pyweka_trees.report.diagrams.leaves import ClassBars, RiskBars
from pyweka_trees.report.diagrams.nodes import Node
from pyweka_trees.report.lettering import text_width, wrapped
from pyweka_trees.report.picture import Panel
from pyweka_trees.report.style import FAINT, INK, LEADING, LINE, MUTED, SMALL, WHITE

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_GAP = 4.5
_INDENT = 12
_BAR = 80
_CLASS_WIDTH = 160
_BASELINE = 3.1  # Below the middle of a line of text.


def outline(nodes: Sequence[Node], bars: ClassBars, condition_width: float) -> Panel:
    on_scale = isinstance(bars, RiskBars)
    conditions = [wrapped(node.condition, condition_width) for node in nodes]
    names = [
        wrapped(bars.name(node), _CLASS_WIDTH, bold=True) if node.column is None else [] for node in nodes
    ]
    counts = [node.risk.words if node.risk else node.rows_text * (not on_scale) for node in nodes]
    xs = [3.0]
    for node in nodes[1:]:
        xs.append(xs[node.parent] + _INDENT)
    heights = [_GAP + LEADING * max(map(len, pair)) for pair in zip(conditions, names, strict=True)]
    ys = list(accumulate(heights, initial=(_GAP + LEADING) / 2))
    name_x = 16 + max(x + text_width(line) for x, lines in zip(xs, conditions, strict=True) for line in lines)
    bar_x = name_x + 8 + max(text_width(line, bold=True) for lines in names for line in lines)
    width = bar_x + _BAR + (8 if on_scale else 38) + max(text_width(text, SMALL) for text in counts)
    height = sum(heights)

    def draw(axes: "Axes") -> None:
        if isinstance(bars, RiskBars):
            for part, text in bars.marks:
                axes.plot(
                    [bar_x + part * _BAR] * 2, [0, height], color=FAINT if part else LINE, lw=0.8, zorder=1
                )
                axes.text(bar_x + part * _BAR, -3, text, ha="center", color=MUTED, size=SMALL)
        # One broken line holds every elbow, and another every leader.
        elbows, leaders = [(np.nan, np.nan)], [(np.nan, np.nan)]
        for row, (node, x, y) in enumerate(zip(nodes, xs, ys, strict=False)):
            if row:
                elbows += [(x - _INDENT, ys[node.parent]), (x - _INDENT, y), (x, y), elbows[0]]
            for number, line in enumerate(conditions[row]):
                axes.text(x + 7, y + _BASELINE + number * LEADING, line)
            look = {"weight": "bold"} if node.weight and not node.folded_leaves else {"color": MUTED}
            for number, line in enumerate(names[row]):
                axes.text(name_x, y + _BASELINE + number * LEADING, line, look)
            if node.column is None:
                leaders += [(x + 11 + text_width(conditions[row][0]), y), (name_x - 4, y), leaders[0]]
                bars.bar(axes, node, bar_x, y - 4, _BAR, 8)
                if not on_scale:
                    axes.text(bar_x + _BAR + 28, y + _BASELINE, node.share_text, ha="right", size=SMALL)
            if node.column is None or not row:
                axes.text(
                    width,
                    y + _BASELINE,
                    counts[row],
                    ha="right",
                    color=INK if on_scale else MUTED,
                    size=SMALL,
                )
            bars.tooltip(axes, node, x, y - LEADING / 2, width - x, heights[row])
        axes.plot(*np.transpose(elbows), color=LINE, lw=0.75, clip_on=False)
        axes.plot(*np.transpose(leaders), color=FAINT, lw=0.75)
        fills = [WHITE if node.column is not None else LINE if node.folded_leaves else INK for node in nodes]
        axes.scatter(xs, ys[:-1], 22, fills, edgecolors=INK, linewidths=0.75, zorder=3, clip_on=False)

    return Panel(0, LEADING * on_scale, width, height, draw)
