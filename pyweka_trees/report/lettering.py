"""Fitting users' text into a picture, by the widths of its glyphs, so that different texts stay different."""

import os
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping
from functools import cache
from itertools import groupby
from operator import itemgetter
from typing import TYPE_CHECKING, TypeVar

from pyweka_trees.model.wording import printable
from pyweka_trees.report.style import FONTS, SIZE

if TYPE_CHECKING:
    from matplotlib.font_manager import FontEntry
    from matplotlib.ft2font import FT2Font

Thing = TypeVar("Thing", bound=Hashable)

_AROUND_A_DIFFERENCE = 12


def text_width(text: str, size: float = SIZE, bold: bool = False) -> float:
    return size * sum(_ems(character, bold) for character in text)


def wrapped(text: str, width: float, size: float = SIZE, bold: bool = False) -> list[str]:
    """Lines that hold the whole text, broken between words where that is possible."""
    lines, line, used = [], "", 0.0
    for character in printable(text):
        needed = text_width(character, size, bold)
        if used + needed > width and character != " ":
            gap = 1 + max(map(line.rfind, " _-"))
            end = gap if gap > len(line) / 3 else len(line)
            lines.append(line[:end].rstrip())
            line = line[end:]
            used = text_width(line, size, bold)
        line, used = line + character, used + needed
    return [*lines, line]


def told_apart(texts: Mapping[Thing, str], longest: int) -> dict[Thing, str]:
    """Shortens texts to about `longest` characters, keeping both ends and each place where two of them part.

    Those that would still look alike, such as two that differ only in their spaces, are numbered.
    """
    texts = {thing: printable(text) for thing, text in texts.items()}
    partings = _partings(text for text in texts.values() if len(text) > longest)
    shown, seen = {}, Counter[str]()
    for thing, text in texts.items():
        short = _elided(text, longest, partings[text]) if len(text) > longest else text
        look = " ".join(unicodedata.normalize("NFKC", short).split())
        seen[look] += 1
        shown[thing] = short if seen[look] == 1 else f"{short} [{seen[look]}]"
    return shown


def _partings(texts: Iterable[str]) -> dict[str, list[int]]:
    """For each text, the places where it first differs from another."""
    places, pending = defaultdict(list), [sorted(set(texts))]
    while pending:
        if len(alike := pending.pop()) > 1:
            place = len(os.path.commonprefix(alike))  # noqa: RUF071 - These are no paths.
            for text in alike:
                places[text].append(place)
            pending += [list(group) for _, group in groupby(alike, itemgetter(slice(place + 1)))]
    return places


def _elided(text: str, longest: int, partings: list[int]) -> str:
    kept = {*range(longest // 2), *range(len(text) - longest // 3, len(text))}
    for place in partings:
        kept.update(range(place - _AROUND_A_DIFFERENCE, place + _AROUND_A_DIFFERENCE))
    runs = groupby(range(len(text)), kept.__contains__)
    return "".join("".join(text[place] for place in run) if keep else "…" for keep, run in runs)


def main_font() -> str:
    return _fonts(bold=False)[0].name


@cache
def font_with(character: str, bold: bool = False) -> "FT2Font | None":
    """The font that draws a character, if this computer has one."""
    from matplotlib.font_manager import get_font

    for entry in _fonts(bold):
        try:
            font = get_font(entry.fname)
        except (OSError, RuntimeError):  # Removed since matplotlib listed it, or not an outline font.
            continue
        if font.get_char_index(ord(character)):
            return font
    return None


@cache
def _fonts(bold: bool) -> list["FontEntry"]:
    """Upright fonts, the most wanted first. "Last Resort" has only a box for every character."""
    from matplotlib.font_manager import fontManager

    def rank(font: "FontEntry") -> tuple[int, bool, bool, str]:
        wanted = FONTS.index(font.name) if font.name in FONTS else len(FONTS)
        return wanted, font.weight != (700 if bold else 400), "Sans" not in font.name, font.name

    upright = (font for font in fontManager.ttflist if font.style == font.stretch == "normal")
    return sorted((font for font in upright if "Resort" not in font.name), key=rank)


@cache
def _ems(character: str, bold: bool) -> float:
    from matplotlib.ft2font import LoadFlags

    font = font_with(character, bold)
    if font is None:  # The reader of an SVG may have a font for it.
        return 1.0
    font.set_size(100, 72)
    glyph = font.load_char(ord(character), LoadFlags.NO_HINTING)
    return glyph.linearHoriAdvance / 65536 / 100  # FreeType's fixed point has 16 binary places.
