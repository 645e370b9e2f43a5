"""Shapes as SVG. It has no ids, styles or scripts, so any number of pictures can share a page."""

import html
import math
from collections.abc import Sequence

from pyweka_trees.model.wording import printable
from pyweka_trees.report.drawing.colours import WHITE
from pyweka_trees.report.drawing.shapes import DASHES, Box, Group, Line, Shape, Text
from pyweka_trees.report.drawing.text import FONTS

_DASHED = f' stroke-dasharray="{DASHES[0]:g} {DASHES[1]:g}"'


def svg_text(width: float, height: float, shapes: Sequence[Shape], description: str) -> str:
    width, height = math.ceil(width), math.ceil(height)
    fonts = ", ".join(f"'{font}'" for font in FONTS[:-1])
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img" aria-label="{_escaped(description)}" '
        f'font-family="{fonts}, sans-serif" stroke-linejoin="round">\n'
        f"{_elements([Box(0, 0, width, height, WHITE), *shapes])}</svg>\n"
    )


def _elements(shapes: Sequence[Shape]) -> str:
    return "".join(f"{_element(shape)}\n" for shape in shapes)


def _element(shape: Shape) -> str:
    match shape:
        case Box(x, y, width, height, fill, stroke, radius, dashed):
            extras = (f' rx="{_n(radius)}"' if radius else "") + (f' stroke="{stroke}"' if stroke else "")
            return (
                f'<rect x="{_n(x)}" y="{_n(y)}" width="{_n(width)}" height="{_n(height)}" '
                f'fill="{fill or "none"}"{extras}{_DASHED * dashed}/>'
            )
        case Line(points, colour, width, dashed):
            places = " ".join(f"{_n(x)},{_n(y)}" for x, y in points)
            return (
                f'<polyline points="{places}" fill="none" stroke="{colour}" '
                f'stroke-width="{_n(width)}"{_DASHED * dashed}/>'
            )
        case Text(x, _, text, anchor, colour, size, bold):
            extras = f' text-anchor="{anchor}"' * (anchor != "start") + ' font-weight="bold"' * bold
            return (
                f'<text x="{_n(x)}" y="{_n(shape.baseline)}" font-size="{_n(size)}" '
                f'fill="{colour}"{extras}>{_escaped(text)}</text>'
            )
        case Group(x, y, shapes, tooltip):
            title = f"<title>{_escaped(tooltip)}</title>" if tooltip else ""
            return f'<g transform="translate({_n(x)} {_n(y)})">{title}\n{_elements(shapes)}</g>'


def _n(number: float) -> str:
    return f"{number:.1f}".removesuffix(".0")


def _escaped(text: str) -> str:
    return html.escape(printable(text))
