"""Making text safe to show, and fitting it to a width without opening a font."""

import unicodedata
from functools import cache

from pyweka_trees.model.wording import printable

SIZE = 12.0
FONTS = ("Helvetica", "Arial", "Liberation Sans", "DejaVu Sans")

_EMS = (("ijl'|", 0.25), (" .,:;!Ift/\\[]", 0.3), ("r()-{}", 0.35), ("mwM%", 0.88), ("W@…—", 1.02))
_BOLD = 1.09


def text_width(text: str, size: float = SIZE, bold: bool = False) -> float:
    """A slightly generous estimate for Helvetica and the fonts that stand in for it."""
    return sum(map(_ems, printable(text))) * size * (_BOLD if bold else 1)


@cache
def _ems(character: str) -> float:
    for characters, ems in _EMS:
        if character in characters:
            return ems
    category = unicodedata.category(character)
    if category in ("Mn", "Me", "Cf"):
        return 0.0
    if unicodedata.east_asian_width(character) in "WF":
        return 1.3 if category == "So" else 1.02
    if character.isupper():
        return 0.74 if character.isascii() else 0.8
    return 0.57 if character < "\u0250" else 0.66 if character < "\u0900" else 0.85


def shortened(text: str, width: float, size: float = SIZE, bold: bool = False) -> str:
    """Drops the middle, since long names often differ only at their ends."""
    text = printable(text)
    if text_width(text, size, bold) <= width:
        return text
    room = width / (size * (_BOLD if bold else 1)) - _ems("…")
    head, tail = _fitting(text, 0.6 * room), _fitting(text[::-1], 0.4 * room)
    return f"{text[:head].rstrip()}…{text[len(text) - tail :].lstrip()}"


def wrapped(text: str, width: float, most_lines: int, size: float = SIZE, bold: bool = False) -> list[str]:
    """Breaks between words where it can, and shortens the last line."""
    rest, lines = printable(text), list[str]()
    while len(lines) < most_lines - 1 and text_width(rest, size, bold) > width:
        end = max(1, _fitting(rest, width / (size * (_BOLD if bold else 1))))
        gap = max(rest.rfind(" ", 0, end + 1), rest.rfind("_", 0, end), rest.rfind("-", 0, end))
        end = gap + 1 if gap > end / 3 else end
        lines.append(rest[:end].rstrip())
        rest = rest[end:].lstrip()
    return [*lines, shortened(rest, width, size, bold)]


def _fitting(text: str, ems: float) -> int:
    """How many of the first characters fit."""
    for count, character in enumerate(text):
        ems -= _ems(character)
        if ems < 0:
            return count
    return len(text)
