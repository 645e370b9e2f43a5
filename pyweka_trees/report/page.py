"""A report as one HTML file that loads nothing and runs nothing."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from pyweka_trees.files import StrPath, write_text
from pyweka_trees.model.wording import printable
from pyweka_trees.report.picture import Picture

if TYPE_CHECKING:
    from jinja2 import Template


@dataclass(frozen=True)
class Table:
    """Cells are finished text."""

    heading: Sequence[str]
    rows: Sequence[Sequence[str]]
    caption: str = ""
    text_columns: int = 1
    """How many of the first columns hold words. The others hold numbers, and are set to the right."""
    strong: frozenset[tuple[int, int]] = frozenset()
    """The row and column of each cell to stress."""
    folded: str = ""
    """If given, the table is closed until the reader clicks these words."""


@dataclass(frozen=True)
class Figure:
    pictures: Sequence[Picture]
    caption: str = ""


@dataclass(frozen=True)
class Bullets:
    items: Sequence[str]


@dataclass(frozen=True)
class Code:
    title: str
    lines: Sequence[str]


Block = str | Table | Figure | Bullets | Code


@dataclass(frozen=True)
class Section:
    heading: str
    blocks: Sequence[Block]


@dataclass(frozen=True)
class Page:
    title: str
    verdict: str
    sections: Sequence[Section]
    subtitle: str = ""
    highlights: Sequence[tuple[str, str]] = ()
    """A few figures to show large under the verdict, each with the words that explain it."""

    def html(self) -> str:
        return _template().render(page=self)

    def save(self, path: StrPath) -> None:
        write_text(path, self.html())


@cache
def _template() -> "Template":
    from jinja2 import Environment, PackageLoader, StrictUndefined

    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    environment.filters["kind"] = lambda block: type(block).__name__
    return environment.get_template("page.html")
