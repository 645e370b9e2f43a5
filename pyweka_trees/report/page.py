"""A report as one HTML file that loads nothing and runs nothing."""

from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

import pandas as pd

from pyweka_trees.files import StrPath, write_errors, write_text
from pyweka_trees.model.wording import printable
from pyweka_trees.report.picture import Picture
from pyweka_trees.tables import write_csv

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
    hints: Mapping[str, str] = field(default_factory=dict)
    """By the text of a row's first cell, a few words that explain it."""
    title: str = ""
    name: str = ""
    """Of its file, if `Page.save_figures` is to write one."""


@dataclass(frozen=True)
class Figure:
    pictures: Sequence[Picture]
    caption: str = ""
    names: Sequence[str] = ()
    """Of the pictures' files, if `Page.save_figures` is to write them."""
    for_phones: Picture | None = None
    """Takes the pictures' place on a narrow screen."""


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
    warnings: Sequence[str] = ()
    hint: str = ""
    """A few words that explain the verdict's terms."""

    def html(self) -> str:
        return template("page.html").render(page=self)

    def save(self, path: StrPath) -> None:
        write_text(path, self.html())

    def save_figures(self, folder: StrPath) -> None:
        """Write each named picture as PDF and PNG, and each named table as CSV."""
        folder = Path(folder).expanduser()
        with write_errors(folder):
            folder.mkdir(parents=True, exist_ok=True)
        for block in (block for section in self.sections for block in section.blocks):
            if isinstance(block, Figure):
                for name, picture in zip(block.names, block.pictures, strict=False):
                    picture.save(folder / f"{name}.pdf").save(folder / f"{name}.png")
            elif isinstance(block, Table) and block.name:
                write_csv(pd.DataFrame(block.rows, columns=list(block.heading)), folder / f"{block.name}.csv")


@contextmanager
def preparing_pages(wanted: bool = True) -> Iterator[None]:
    """Loads matplotlib and the template while the block waits for Java, which leaves Python idle."""
    with ThreadPoolExecutor(1) as thread:
        if wanted:
            for part in ("figure", "style", "backends.backend_svg"):
                thread.submit(import_module, f"matplotlib.{part}")
            thread.submit(template, "page.html")
        yield


@cache
def template(name: str) -> "Template":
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
    return environment.get_template(name)
