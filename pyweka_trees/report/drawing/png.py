"""Shapes as PNG, on matplotlib's bare canvas: pyplot and the user's own figures are left alone."""

import io
import math
import warnings
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from matplotlib import image
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.colors import to_rgba
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.transforms import Affine2D

from pyweka_trees.errors import DataWarning, OptionError
from pyweka_trees.model.wording import printable
from pyweka_trees.report.drawing.colours import WHITE
from pyweka_trees.report.drawing.fonts import families_for, quiet_font_search
from pyweka_trees.report.drawing.shapes import DASHES, Box, Group, Line, Shape, Text
from pyweka_trees.report.drawing.text import text_width

_SHARP = 3  # Dots per pixel: about 300 to the inch, which journals ask for.
_MOST_DOTS = 50e6
_LONGEST_SIDE = 65_000
_BEFORE_ANCHOR = {"start": 0, "middle": 0.5, "end": 1}
_ANGLES = np.pi / 2 * (np.arange(4)[:, None] + np.linspace(0, 1, 9))
_CORNERS = np.stack([np.cos(_ANGLES), np.sin(_ANGLES)], axis=-1)


def png_bytes(width: float, height: float, shapes: Sequence[Shape]) -> bytes:
    scale = min(_SHARP, math.sqrt(_MOST_DOTS / (width * height)), _LONGEST_SIDE / max(width, height))
    if scale < 1:
        raise OptionError("This picture is too large for a PNG. Save it as SVG, or draw fewer levels.")
    placed = list(_flattened([Box(-1, -1, width + 2, height + 2, WHITE), *shapes], 0, 0))
    families, lacking = families_for(
        {c for s, _, _ in placed if isinstance(s, Text) for c in printable(s.text)}
    )
    if lacking:
        message = f"No font on this computer has {''.join(sorted(lacking))[:10]!r}. Save the picture as SVG."
        warnings.warn(message, DataWarning, stacklevel=2)
    # At this resolution one of matplotlib's points is one of the picture's pixels.
    canvas: Any = RendererAgg(math.ceil(width * scale), math.ceil(height * scale), 72 * scale)  # type: ignore[no-untyped-call]
    with quiet_font_search():
        for shape, x, y in placed:
            if isinstance(shape, Text):
                _write(canvas, shape._replace(x=shape.x + x, y=shape.y + y), scale, families)
            else:
                place = Affine2D().translate(x, y).scale(scale, -scale).translate(0, canvas.height)
                _paint(canvas, shape, place)
    content = io.BytesIO()
    image.imsave(content, canvas.buffer_rgba(), format="png", origin="upper", dpi=96 * scale)
    return content.getvalue()


def _flattened(
    shapes: Sequence[Shape], x: float, y: float
) -> Iterator[tuple[Box | Line | Text, float, float]]:
    for shape in shapes:
        if isinstance(shape, Group):
            yield from _flattened(shape.shapes, x + shape.x, y + shape.y)
        else:
            yield shape, x, y


def _paint(canvas: Any, shape: Box | Line, place: Affine2D) -> None:
    pen = canvas.new_gc()
    if isinstance(shape, Line):
        path, fill, stroke, width = Path(shape.points), None, shape.colour, shape.width
    else:
        path, fill = _outline(shape), shape.fill
        stroke, width = shape.stroke or WHITE, 1 if shape.stroke else 0
    pen.set_foreground(stroke)
    pen.set_linewidth(width)
    if shape.dashed:
        pen.set_dashes(0, DASHES)
    canvas.draw_path(pen, path, place, fill and to_rgba(fill))


def _outline(box: Box) -> Path:
    """A quarter circle at each corner, and straight lines between them."""
    left, right = box.x + box.radius, box.x + box.width - box.radius
    top, bottom = box.y + box.radius, box.y + box.height - box.radius
    centres = np.array([(right, bottom), (left, bottom), (left, top), (right, top)])
    points = (centres[:, None] + box.radius * _CORNERS).reshape(-1, 2)
    return Path(np.vstack([points, points[0]]), closed=True)


def _write(canvas: Any, shape: Text, scale: float, families: list[str]) -> None:
    text = printable(shape.text)
    if not text.strip():
        return
    font = FontProperties(family=families, weight="bold" if shape.bold else "normal", size=shape.size)
    width = canvas.get_text_width_height_descent(text, font, ismath=False)[0]
    # The layout left this much room, whichever font the computer turns out to have.
    room = scale * (text_width(text, shape.size, shape.bold) + 3)
    if width > room:
        font.set_size(shape.size * room / width)
    pen = canvas.new_gc()
    pen.set_foreground(shape.colour)
    left = shape.x * scale - _BEFORE_ANCHOR[shape.anchor] * min(width, room)
    canvas.draw_text(pen, left, shape.baseline * scale, text, font, 0, ismath=False)
