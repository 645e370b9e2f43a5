"""The two ways to show what reached a leaf, which both layouts draw: a bar of its classes, or its risk."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from pyweka_trees.model.numbers import count_text
from pyweka_trees.model.wording import printable
from pyweka_trees.report.diagrams.nodes import Node, Risk
from pyweka_trees.report.lettering import told_apart
from pyweka_trees.report.picture import TOOLTIP, Key
from pyweka_trees.report.style import FAINT, INK, LINE, MUTED, SERIES, WHITE

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_LONGEST_CLASS = 60
_MOST_IN_TOOLTIP = 8
_SCALE_ENDS = (0.02, 0.04, 0.1, 0.2, 0.4, 0.6, 0.8, 1.0)
_INTERVAL: dict[str, Any] = {"color": INK, "linewidth": 1.1}
_PREDICTED: dict[str, Any] = {"marker": "D", "color": WHITE, "mec": INK, "ms": 5, "linestyle": ""}


def box(
    axes: "Axes", x: float, y: float, width: float, height: float, radius: float = 0, **style: Any
) -> None:
    from matplotlib.patches import FancyBboxPatch

    shape = f"round,pad=0,rounding_size={radius}" if radius else "square,pad=0"
    patch = FancyBboxPatch((x, y), width, height, shape, ec="none", lw=0.75, clip_on=False)
    axes.add_artist(patch).set(**style)


class ClassBars:
    """The commonest classes get a colour each; more colours than that could not be told apart."""

    def __init__(self, labels: Sequence[str], root: Node) -> None:
        self._labels = labels
        self.names = told_apart(dict(enumerate(labels)), _LONGEST_CLASS)
        present = np.flatnonzero(root.class_weights)
        self._crowded = len(present) > len(SERIES)
        coloured = np.sort(present[np.argsort(-root.class_weights[present], kind="stable")][: len(SERIES)])
        self._colours = dict(zip(coloured.tolist(), SERIES, strict=False))

    @property
    def key(self) -> Key:
        rest = [("another class: the one named", MUTED), ("all other classes", FAINT)] * self._crowded
        named = [(self.names[label], colour) for label, colour in self._colours.items()]
        return [(name, _swatch(colour)) for name, colour in named + rest]

    def name(self, node: Node) -> str:
        return node.folded_text if node.folded_leaves else self.names[node.answer]

    def bar(self, axes: "Axes", node: Node, x: float, y: float, width: float, height: float) -> None:
        if not node.weight:
            box(axes, x, y, width, height, fc="none", ec=LINE, linestyle="--")
            return
        if self._crowded:
            box(axes, x, y, width, height, fc=FAINT)
        for label, colour in (self._colours | {node.answer: self._colours.get(node.answer, MUTED)}).items():
            if length := width * float(node.class_weights[label]) / node.weight:
                box(axes, x, y, length, height, fc=colour)
                x += length

    def tooltip(self, axes: "Axes", node: Node, x: float, y: float, width: float, height: float) -> None:
        """An unseen box that says in full what the picture may have shortened."""
        heaviest = np.argsort(-node.class_weights, kind="stable")[:_MOST_IN_TOOLTIP]
        counts = [
            f"{self._labels[c]}: {count_text(node.class_weights[c])}"
            for c in heaviest
            if node.class_weights[c]
        ]
        detail = ", ".join(counts) or node.rows_text
        words = f"{node.in_full or node.condition}: {node.risk.words if node.risk else detail}"
        box(axes, x, y, width, height, fc=WHITE, alpha=0, zorder=4, gid=TOOLTIP + printable(words))


class RiskBars(ClassBars):
    """Every leaf's risk of one class on one scale from zero, coloured by what the tree answers there."""

    def __init__(self, labels: Sequence[str], nodes: Sequence[Node], event: int) -> None:
        super().__init__(labels, nodes[0])
        self._event = event
        self._answers = sorted({node.answer for node in nodes if node.risk and not node.folded_leaves})
        self._risks = [node.risk for node in nodes if node.risk]
        highest = np.nanmax(
            [0, *(number for risk in self._risks for number in (risk.value, risk.high, risk.predicted))]
        )
        self._end = next((end for end in _SCALE_ENDS if end >= highest), 1.0)
        self.marks = [(part, f"{100 * part * self._end:.3g}%") for part in (0, 0.5, 1)]
        """Parts of the way along the scale, with their labels."""

    @property
    def key(self) -> Key:
        answers = [(f"The tree answers “{self.names[a]}”", _swatch(self._colour(a))) for a in self._answers]
        predicted = any(np.isfinite(risk.predicted) for risk in self._risks)
        intervals = any(np.isfinite(risk.low) for risk in self._risks)
        return (
            answers + [("95% interval", _INTERVAL)] * intervals + [("Predicted risk", _PREDICTED)] * predicted
        )

    def name(self, node: Node) -> str:
        return node.folded_text if node.folded_leaves else node.name

    def bar(self, axes: "Axes", node: Node, x: float, y: float, width: float, height: float) -> None:
        """It rises in an upright box, and runs to the right in a flat one."""
        risk, upright = node.risk or Risk(np.nan, ""), height > width

        def places(*risks: float) -> tuple[Any, Any]:
            parts, middle = np.array(risks) / self._end, np.full(len(risks), 0.5)
            return x + width * (middle if upright else parts), y + height * (1 - parts if upright else middle)

        if (part := risk.value / self._end) > 0:
            filled = (
                (x, y + height * (1 - part), width, height * part)
                if upright
                else (x, y, width * part, height)
            )
            box(axes, *filled, fc=LINE if node.folded_leaves else self._colour(node.answer), zorder=1.5)
        axes.plot(
            *places(risk.low, risk.high), marker="_" if upright else "|", ms=5, clip_on=False, **_INTERVAL
        )
        if np.isfinite(risk.predicted):
            axes.plot(*places(risk.predicted), clip_on=False, **_PREDICTED)

    def _colour(self, answer: int) -> str:
        return SERIES[1] if answer == self._event else SERIES[4]


def _swatch(colour: str) -> dict[str, Any]:
    return {"marker": "s", "color": colour, "ms": 7, "linestyle": ""}
