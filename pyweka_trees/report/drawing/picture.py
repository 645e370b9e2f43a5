"""A finished picture: saved as SVG or PNG, shown in a notebook or placed in a page."""

import base64
import html
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from pyweka_trees.files import StrPath, output_suffix, write_bytes
from pyweka_trees.report.drawing.shapes import Group, Shape
from pyweka_trees.report.drawing.svg import svg_text


@dataclass(frozen=True, repr=False)
class Picture:
    width: float
    height: float
    shapes: Sequence[Shape]
    description: str = ""
    """For a reader who cannot see it."""

    def svg(self) -> str:
        return svg_text(self.width, self.height, self.shapes, self.description)

    def png(self) -> bytes:
        from pyweka_trees.report.drawing.png import png_bytes

        return png_bytes(self.width, self.height, self.shapes)

    def save(self, path: StrPath | None) -> Self:
        """Write SVG or PNG, as the name ends. Without a name, nothing is written."""
        if path is not None:
            is_png = output_suffix(path, (".svg", ".png")) == ".png"
            write_bytes(path, self.png() if is_png else self.svg().encode())
        return self

    def html(self) -> str:
        """As an image, because notebooks strip inline SVG from HTML that they do not trust."""
        source = f"data:image/svg+xml;base64,{base64.b64encode(self.svg().encode()).decode()}"
        return f'<img src="{source}" alt="{html.escape(self.description)}" style="max-width:100%">'

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        return {"image/svg+xml": self.svg()}

    def __repr__(self) -> str:
        return f"<Picture: {self.description}>"


def arranged(pictures: Sequence[Picture], columns: int = 2) -> Picture:
    """Several pictures as one, in rows."""
    step = max(picture.width for picture in pictures)
    shapes: list[Shape] = []
    top = 0.0
    for start in range(0, len(pictures), columns):
        row = pictures[start : start + columns]
        shapes += [Group(place * step, top, picture.shapes) for place, picture in enumerate(row)]
        top += max(picture.height for picture in row)
    description = "; ".join(picture.description for picture in pictures)
    return Picture(step * min(columns, len(pictures)), top, shapes, description)
