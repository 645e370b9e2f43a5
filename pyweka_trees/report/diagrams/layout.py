"""A tree's picture, in the layout that suits its shape."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pyweka_trees.report.diagrams.leaves import ClassBars, RiskBars
from pyweka_trees.report.diagrams.nodes import Node
from pyweka_trees.report.diagrams.outline import outline
from pyweka_trees.report.diagrams.top_down import top_down
from pyweka_trees.report.picture import Picture, framed

if TYPE_CHECKING:
    from matplotlib.axes import Axes

PAGE_WIDTH, PHONE_WIDTH = 860, 400
"""The widest trees whose text can still be read when they are shrunk to fit."""

_MOST_TOP_DOWN = 60


def tree_diagram(
    title: str,
    nodes: Sequence[Node],
    class_labels: Sequence[str],
    note: str = "",
    *,
    event: int | None = None,
    widest: float = PAGE_WIDTH,
) -> Picture:
    """Leaves show their classes; or, given the class that is the `event`, their risks of it."""
    bars = ClassBars(class_labels, nodes[0]) if event is None else RiskBars(class_labels, nodes, event)
    body = top_down(nodes, bars) if len(nodes) <= _MOST_TOP_DOWN else None
    if body is None or body.width > widest:
        body = outline(nodes, bars, condition_width=0.38 * widest)

    def draw_in_points(axes: "Axes") -> None:
        axes.set(xlim=(0, body.width), ylim=(body.height, 0))
        axes.set_axis_off()
        body.draw(axes)

    return framed(title, body._replace(draw=draw_in_points), key=bars.key, note=note, least_width=widest / 2)
