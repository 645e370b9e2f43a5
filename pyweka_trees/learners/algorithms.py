"""The learners by name: each one's Weka class, and its rows of the option table that Java reads too."""

import csv
from dataclasses import dataclass
from functools import cached_property
from importlib.resources import files
from typing import Any

from pyweka_trees.learners.grids import grids
from pyweka_trees.learners.options import (
    CLASS_WEIGHTS,
    LARGEST_INT,
    NAMES,
    TEXTS,
    Option,
    Values,
    numbers_in,
    one_of,
    whole_numbers,
)

_LINES = files(__package__).joinpath("options.tsv").read_text(encoding="utf-8").splitlines()
_ROWS = list(
    csv.DictReader((line for line in _LINES if line[0] != "#"), delimiter="\t", quoting=csv.QUOTE_NONE)
)


@dataclass(frozen=True)
class Algorithm:
    name: str
    class_name: str
    """In `weka.classifiers.trees`."""
    fixed_flags: tuple[str, ...] = ()

    @cached_property
    def options(self) -> tuple[Option, ...]:
        return tuple(_option(row) for row in _ROWS if self.name in row["learners"].split())

    def option(self, keyword: str) -> Option:
        return next(option for option in self.options if option.keyword == keyword)

    def __reduce__(self) -> tuple[Any, ...]:
        """There is one of each, so a pickle holds only its name."""
        return _named, (self.name,)


def _named(name: str) -> Algorithm:
    return ALGORITHMS[name]


def _option(row: dict[str, str]) -> Option:
    kind, _, allowed = row["values"].partition(" ")
    values = None if kind == "switch" else _values(kind, allowed)
    default: Any = row["default"] == "true"
    if values:
        default = values.convert(values.parse(row["default"])) if row["default"] else None
    needs = tuple(filter(None, row["needs"].split(", ")))
    return Option(row["keyword"], row["flag"], default, values, needs, row["help"])


def _values(kind: str, allowed: str) -> Values:
    match kind:
        case "integers" | "confidences":
            return grids(_values(kind.removesuffix("s"), allowed))
        case "integer":
            low, high = (end.strip() for end in allowed[1:-1].split(","))
            return whole_numbers(int(low or -LARGEST_INT - 1), int(high or LARGEST_INT))
        case "number" | "confidence":
            return numbers_in(allowed, single=kind == "confidence")
        case "choice":
            return one_of(*allowed.split("|"))
    return {"text": TEXTS, "names": NAMES, "weights": CLASS_WEIGHTS}[kind]


SMALL = Algorithm("small", "SmallTree")
J48 = Algorithm("j48", "J48")
TUNED_J48 = Algorithm("tuned-j48", "TunedJ48")
RLBOR = Algorithm("rlbor", "RLBOR")
ID3 = Algorithm("id3", "RLBOR", fixed_flags=("-criterion", "gain"))
ELEGANT = Algorithm("elegant", "ElegantDT")
SLIQ = Algorithm("sliq", "ElegantDT", fixed_flags=("-G", "0"))

ALGORITHMS = {algorithm.name: algorithm for algorithm in (SMALL, J48, TUNED_J48, RLBOR, ID3, ELEGANT, SLIQ)}
ENGINES = one_of("fast", "weka")
FOLDS = whole_numbers(2)
REPEATS = whole_numbers(1, 1000)
