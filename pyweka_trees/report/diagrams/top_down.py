"""The familiar layout, with the root at the top. It suits trees that fit a page's width."""

from collections.abc import Callable, Sequence
from itertools import accumulate, zip_longest
from typing import TYPE_CHECKING, Any, NamedTuple

from pyweka_trees.report.diagrams.leaves import ClassBars, RiskBars, box
from pyweka_trees.report.diagrams.nodes import Node
from pyweka_trees.report.lettering import text_width, wrapped
from pyweka_trees.report.picture import Panel
from pyweka_trees.report.style import FAINT, INK, LEADING, LINE, MUTED, SMALL, WASH, WHITE

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_GAP, _PAD = 9, 7
_STEM = 8  # Of bare line above and below a condition.
_TEST_WIDTH, _TEXT_WIDTH = 170, 105
_SCALE_HEIGHT, _SCALE_LABELS, _RISK_BAR = 84, 30, 28

Edges = list[tuple[float, float]]
"""A subtree's left and right edge at each of its levels, measured from its root."""


class _Card(NamedTuple):
    """What stands at a node. It is drawn from the middle of its top edge."""

    width: float
    height: float
    draw: Callable[["Axes", float, float], None]


class _Words(NamedTuple):
    """Centred lines of text."""

    lines: list[str]
    bold: bool = False

    @property
    def width(self) -> float:
        return max(text_width(line, bold=self.bold) for line in self.lines)

    @property
    def height(self) -> float:
        return LEADING * len(self.lines)

    def write(self, axes: "Axes", x: float, top: float, **style: Any) -> None:
        for row, line in enumerate(self.lines):
            weight = "bold" if self.bold else "normal"
            axes.text(x, top + (row + 0.78) * LEADING, line, ha="center", weight=weight, **style)


def top_down(nodes: Sequence[Node], bars: ClassBars) -> Panel:
    """Leaves that show risks all stand on the lowest level, where they share a scale."""
    on_scale = isinstance(bars, RiskBars)
    leaf = _risk_leaf if on_scale else _class_leaf
    cards = [leaf(node, bars) if node.column is None else _test(node.column) for node in nodes]
    labels = [_Words(wrapped(node.branch.removeprefix("= "), _TEXT_WIDTH)) for node in nodes]
    depths = [0]
    for node in nodes[1:]:
        depths.append(depths[node.parent] + 1)
    lowest = max(depths)
    levels = [
        lowest if on_scale and node.column is None else depth
        for node, depth in zip(nodes, depths, strict=True)
    ]

    widths = []
    card_room, label_room = [0.0] * (lowest + 1), [0.0] * (lowest + 2)
    for depth, level, card, label in zip(depths, levels, cards, labels, strict=True):
        spanned = [0.0] * (level - depth) + [card.width]
        widths.append([max(spanned[0], label.width), *spanned[1:]])
        card_room[level] = max(card_room[level], card.height)
        label_room[depth] = max(label_room[depth], label.height + 2 * _STEM)
    xs, width = _places(nodes, widths, left=_SCALE_LABELS * on_scale)
    tops = [
        0,
        *accumulate(card + _STEM + label for card, label in zip(card_room, label_room[1:], strict=True)),
    ]

    def draw(axes: "Axes") -> None:
        if isinstance(bars, RiskBars):
            for part, text in bars.marks:
                y = tops[lowest] + LEADING + _PAD + (1 - part) * _SCALE_HEIGHT
                axes.plot([_SCALE_LABELS, width], [y, y], color=FAINT if part else LINE, lw=0.8, zorder=1)
                axes.text(_SCALE_LABELS - 4, y, text, ha="right", va="center", color=MUTED, size=SMALL)
        for node, x, depth, level, card, label in zip(nodes, xs, depths, levels, cards, labels, strict=True):
            if depth:
                start, fork = xs[node.parent], tops[depth] - label_room[depth]
                path = [start, start, x, x], [tops[depth - 1], fork, fork, tops[level]]
                axes.plot(*path, color=LINE, lw=1, zorder=0, solid_capstyle="butt")
                top = fork + (label_room[depth] - label.height) / 2
                box(axes, x - 2, top - 1, 4, label.height + 2, fc=WHITE)
                label.write(axes, x, top)
            card.draw(axes, x, tops[level])
            bars.tooltip(axes, node, x - card.width / 2, tops[level], card.width, card.height)

    return Panel(0, 2, width, tops[-1] - _STEM, draw)


def _places(nodes: Sequence[Node], widths: list[list[float]], left: float) -> tuple[list[float], float]:
    """Each node's middle, and the whole width. Subtrees are pushed together until their edges touch.

    `widths` has each node's own width on each of the levels that it spans.
    """
    children: list[list[int]] = [[] for _ in nodes]
    for place, node in enumerate(nodes[1:], 1):
        children[node.parent].append(place)
    subtrees: dict[int, Edges] = {}
    xs = [0.0] * len(nodes)
    for place in reversed(range(len(nodes))):
        joined: Edges = []
        for child in children[place]:
            edges = subtrees.pop(child)
            xs[child] = max((a[1] + _GAP - b[0] for a, b in zip(joined, edges, strict=False)), default=0)
            moved = [(low + xs[child], high + xs[child]) for low, high in edges]
            joined = [((a or b)[0], (b or a)[1]) for a, b in zip_longest(joined, moved)]
        middle = xs[children[place][-1]] / 2 if joined else 0
        for child in children[place]:
            xs[child] -= middle
        own = [(-width / 2, width / 2) for width in widths[place]]
        subtrees[place] = own + [(low - middle, high - middle) for low, high in joined]
    xs[0] = left - min(low for low, _ in subtrees[0])
    for place, node in enumerate(nodes[1:], 1):
        xs[place] += xs[node.parent]
    return xs, xs[0] + max(high for _, high in subtrees[0])


def _test(column: str) -> _Card:
    short = text_width(column, bold=True) < 2 * _TEXT_WIDTH
    name = _Words(wrapped(column, _TEXT_WIDTH if short else _TEST_WIDTH, bold=True), bold=True)
    width, height = name.width + 3 * _PAD, name.height + 10

    def draw(axes: "Axes", x: float, top: float) -> None:
        box(axes, x - width / 2, top, width, height, 10, fc=WASH, ec=INK)
        name.write(axes, x, top + 5)

    return _Card(width, height, draw)


def _class_leaf(node: Node, bars: ClassBars) -> _Card:
    name = _Words(wrapped(bars.name(node), _TEXT_WIDTH, bold=True), bold=True)
    counts = " of ".join(filter(None, (node.share_text, node.rows_text)))
    width, height = max(name.width, text_width(counts, SMALL), 45) + 2 * _PAD, name.height + 32

    def draw(axes: "Axes", x: float, top: float) -> None:
        box(
            axes,
            x - width / 2,
            top,
            width,
            height,
            4,
            fc=WHITE,
            ec=LINE,
            ls="--" if node.folded_leaves else "-",
        )
        name.write(axes, x, top + 5)
        bars.bar(axes, node, x - width / 2 + _PAD, top + name.height + 8, width - 2 * _PAD, 7.5)
        axes.text(x, top + height - 6, counts, ha="center", color=MUTED, size=SMALL)

    return _Card(width, height, draw)


def _risk_leaf(node: Node, bars: ClassBars) -> _Card:
    rows, comma, rate = (node.risk.words if node.risk else "").partition(", ")
    name, counts, risk = _Words([bars.name(node)]), _Words([rows + comma.strip()]), _Words([rate], bold=True)
    height = 3 * LEADING + 2 * _PAD + _SCALE_HEIGHT

    def draw(axes: "Axes", x: float, top: float) -> None:
        name.write(axes, x, top + 1, color=MUTED)
        bars.bar(axes, node, x - _RISK_BAR / 2, top + LEADING + _PAD, _RISK_BAR, _SCALE_HEIGHT)
        counts.write(axes, x, top + height - 2 * LEADING)
        risk.write(axes, x, top + height - LEADING)

    return _Card(max(name.width, counts.width, risk.width) + _PAD, height, draw)
