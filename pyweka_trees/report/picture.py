"""A finished picture: a matplotlib figure that is made when it is first needed.

Sizes are fixed beforehand, so a figure is drawn once and needs neither pyplot nor a layout engine.
"""

import base64
import html
import io
import logging
import math
import re
import threading
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from pyweka_trees.errors import DataWarning, OptionError
from pyweka_trees.files import StrPath, output_suffix, write_bytes
from pyweka_trees.model.wording import printable
from pyweka_trees.report.lettering import font_with, main_font, text_width, told_apart, wrapped
from pyweka_trees.report.style import FONTS, LEADING, MATPLOTLIB_SETTINGS, MUTED, SIZE, SMALL, TITLE_SIZE

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

Draw = Callable[["Axes"], None]
Key = Sequence[tuple[str, Mapping[str, Any]]]
"""Names, each with the style of its line or marker as `Axes.plot` takes it."""

TOOLTIP = "tooltip:"
"""An artist whose `gid` starts so shows the rest of it under the pointer, in an SVG."""

_MARGIN = 9
_LONGEST_TITLE, _LONGEST_IN_KEY = 200, 60
_SAMPLE = 4 * SIZE  # The width that an entry of a key needs beside its name.
_DPI, _LEAST_DPI = 300, 96
_MOST_DOTS, _LONGEST_SIDE = 50e6, 65_000
_SETTINGS_IN_USE = threading.RLock()


class Panel(NamedTuple):
    """One pair of axes: its place in points from the picture's top left corner, and what fills it."""

    left: float
    top: float
    width: float
    height: float
    draw: Draw


@dataclass(frozen=True, repr=False)
class Picture:
    width: float
    height: float
    panels: Sequence[Panel]
    description: str = ""
    """For a reader who cannot see it."""

    @cached_property
    def figure(self) -> "Figure":
        """The matplotlib figure. Changes to it show in whatever is saved afterwards."""
        from matplotlib.figure import Figure

        with _own_settings():
            figure = Figure((self.width / 72, self.height / 72))
            for left, top, width, height, draw in self.panels:
                bottom = 1 - (top + height) / self.height
                draw(figure.add_axes((left / self.width, bottom, width / self.width, height / self.height)))
        return figure

    def svg(self) -> str:
        """Without a prologue, a style sheet or ids of groups, so that many pictures can share a page."""
        written = self._written("svg", _DPI).decode()
        size = re.findall(r'width="\S+" height="\S+" viewBox="[^"]+"', written)[0]
        body = re.sub(f'<g id="{TOOLTIP}([^"]*)">', r"<g><title>\1</title>", written.partition("</defs>")[2])
        body = re.sub('<g id="[^"]*">', "<g>", body)
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" {size} '
            f'role="img" aria-label="{html.escape(printable(self.description))}" '
            f'stroke-linejoin="round">{body}'
        )

    def png(self) -> bytes:
        dots_per_point = min(
            math.sqrt(_MOST_DOTS / (self.width * self.height)), _LONGEST_SIDE / max(self.width, self.height)
        )
        if 72 * dots_per_point < _LEAST_DPI:
            raise OptionError("This picture is too large for a PNG. Save it as SVG, or draw fewer levels.")
        self._find_fonts()
        return self._written("png", min(_DPI, 72 * dots_per_point))

    def pdf(self) -> bytes:
        self._find_fonts()
        return self._written("pdf", _DPI, {"CreationDate": None})

    def save(self, path: StrPath | None) -> Self:
        """Write SVG, PNG or PDF, as the name ends. Without a name, nothing is written."""
        if path is not None:
            writers = {".svg": lambda: self.svg().encode(), ".png": self.png, ".pdf": self.pdf}
            write_bytes(path, writers[output_suffix(path, tuple(writers))]())
        return self

    def html(self) -> str:
        """As an image, because notebooks strip inline SVG from HTML that they do not trust."""
        source = f"data:image/svg+xml;base64,{base64.b64encode(self.svg().encode()).decode()}"
        return f'<img src="{source}" alt="{html.escape(self.description)}" style="max-width:100%">'

    def _written(self, kind: str, dpi: float, metadata: dict[str, None] | None = None) -> bytes:
        content = io.BytesIO()
        with _own_settings():
            self.figure.savefig(content, format=kind, dpi=dpi, metadata=metadata)
        return content.getvalue()

    def _find_fonts(self) -> None:
        """Gives each text the further fonts that its characters need. An SVG leaves that to its reader."""
        from matplotlib.text import Text

        lacking = set()
        with _own_settings():
            for text in self.figure.findobj(Text):
                fonts = {character: font_with(character) for character in text.get_text().replace("\n", "")}
                lacking |= {character for character, font in fonts.items() if font is None}
                further = {font.family_name for font in fonts.values() if font}
                text.set_fontfamily(
                    [*text.get_fontfamily(), *sorted(further - {*FONTS, *text.get_fontfamily()})]
                )
        if lacking:
            message = (
                f"No font on this computer has {''.join(sorted(lacking))[:10]!r}. Save the picture as SVG."
            )
            warnings.warn(message, DataWarning, stacklevel=3)

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        return {"image/svg+xml": self.svg()}

    def __repr__(self) -> str:
        return f"<Picture: {self.description}>"


def framed(
    title: str,
    body: Panel,
    right: float = 0,
    below: float = 0,
    key: Key = (),
    note: str = "",
    least_width: float = 0,
) -> Picture:
    """A panel with a title and a key above it and a note under it. It has room for labels on every side."""
    needed = body.left + body.width + right
    width = max(needed, least_width)
    left = body.left + (width - needed) / 2
    title_lines = wrapped(told_apart({0: title}, _LONGEST_TITLE)[0], width, TITLE_SIZE, bold=True)
    names, columns, key_height = _key_layout([name for name, _ in key], width)
    above = body.top + key_height + 8
    note_lines = wrapped(note, width, SMALL) if note else []

    def draw(axes: "Axes") -> None:
        body.draw(axes)
        edge = -left / body.width
        axes.set_title("\n".join(title_lines), x=edge, y=1, pad=above)
        if key:
            axes.legend(
                [axes.plot([], [], scalex=False, scaley=False, **style)[0] for _, style in key],
                names,
                ncols=columns,
                loc="upper left",
                bbox_to_anchor=(edge, 1 + (above - 6) / body.height),
                borderpad=0,
                borderaxespad=0,
                handlelength=1.6,
                handletextpad=0.5,
                columnspacing=1.4,
                labelspacing=0.3,
            )
        for row, line in enumerate(note_lines, 1):
            level = -(below + 8 + row * LEADING) / body.height
            axes.text(edge, level, line, transform=axes.transAxes, color=MUTED, size=SMALL)

    top = _MARGIN + 1.2 * TITLE_SIZE * len(title_lines) + above
    height = top + body.height + below + (8 + LEADING * len(note_lines)) * bool(note) + _MARGIN
    return Picture(
        width + 2 * _MARGIN, height, [Panel(_MARGIN + left, top, body.width, body.height, draw)], title
    )


def _key_layout(names: list[str], width: float) -> tuple[list[str], int, float]:
    """The names as they are shown, how many columns they fill, and the height that they take."""
    if not names:
        return [], 1, 0
    entries = [
        wrapped(name, width - _SAMPLE)
        for name in told_apart(dict(enumerate(names)), _LONGEST_IN_KEY).values()
    ]
    widths = [_SAMPLE + max(map(text_width, lines)) for lines in entries]
    columns = len(names) if sum(widths) <= width else max(1, int(width // max(widths)))
    tallest = sorted(map(len, entries), reverse=True)[: math.ceil(len(names) / columns)]
    return ["\n".join(lines) for lines in entries], columns, 4 + LEADING * sum(tallest) + len(tallest)


def arranged(pictures: Sequence[Picture], columns: int = 2) -> Picture:
    """Several pictures as one, in rows."""
    step = max(picture.width for picture in pictures)
    panels, top = [], 0.0
    for start in range(0, len(pictures), columns):
        row = pictures[start : start + columns]
        for place, picture in enumerate(row):
            panels += [
                panel._replace(left=panel.left + place * step, top=panel.top + top)
                for panel in picture.panels
            ]
        top += max(picture.height for picture in row)
    description = "; ".join(picture.description for picture in pictures)
    return Picture(step * min(columns, len(pictures)), top, panels, description)


@contextmanager
def _own_settings() -> Iterator[None]:
    """matplotlib's settings are global, so the user's are put aside for a moment and then put back.

    It is also kept from complaining of each missing glyph, and of each further font that has no bold face.
    """
    import matplotlib.style

    # Named outright, the font stays the measured one when a user draws the figure under other settings.
    settings = MATPLOTLIB_SETTINGS | {"font.family": [main_font(), "sans-serif", FONTS[-1]]}
    logger = logging.getLogger("matplotlib.font_manager")
    with (
        _SETTINGS_IN_USE,
        matplotlib.style.context(settings, after_reset=True),
        warnings.catch_warnings(),
    ):
        warnings.filterwarnings("ignore", "Glyph|Matplotlib currently does not support")
        level = logger.level
        logger.setLevel(logging.ERROR)
        try:
            yield
        finally:
            logger.setLevel(level)
