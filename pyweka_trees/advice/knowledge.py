"""A knowledge base: the recommenders learnt from a meta-database, as plain data."""

import json
from dataclasses import asdict, dataclass, replace
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any, Self

import pandas as pd

from pyweka_trees.advice.characteristics import DATASET_KINDS, NAMES, Characteristics
from pyweka_trees.advice.formula import Formula, Term
from pyweka_trees.advice.landmark import TRAITS
from pyweka_trees.advice.metadatabase import BINS, GAINS
from pyweka_trees.advice.paper import PaperModels, Spread
from pyweka_trees.advice.recommendation import Recommendation
from pyweka_trees.advice.rules import Rule
from pyweka_trees.errors import DataError, OptionError
from pyweka_trees.files import StrPath, write_text
from pyweka_trees.learners.grids import DEFAULT_M
from pyweka_trees.learners.options import require
from pyweka_trees.tables import read_table

FORMAT = "pyweka-trees knowledge"
FORMAT_VERSION = 1
KNOWLEDGE_FILE = "knowledge.json"


@dataclass(frozen=True, repr=False)
class Knowledge:
    """It holds coefficients, rules and ranges, and no record of any one dataset."""

    formula: Formula | None
    """None if the meta-database had only the paper's columns."""
    by_kind: dict[str, PaperModels]

    @classmethod
    def fit(cls, table: pd.DataFrame) -> Self:
        """Learn from a meta-database such as `study m` writes."""
        if "kind" not in table or not len(table) or not table["kind"].isin(DATASET_KINDS).all():
            raise DataError(
                f"A meta-database needs rows whose column 'kind' is one of {', '.join(DATASET_KINDS)}. "
                "`pyweka-trees study m` makes one."
            )
        parts = {kind: table[table["kind"] == kind] for kind in DATASET_KINDS}
        return cls(
            Formula.fit(table) if any(name in table for name in GAINS) else None,
            {kind: PaperModels.fit(part) for kind, part in parts.items() if len(part)},
        )

    def by_characteristics(self, found: Characteristics, method: str) -> Recommendation:
        """The advice of the method "stepwise", "tree" or "paper", which picks between them by kind."""
        models = self.by_kind.get(found.kind)
        if models is None:
            unusual = f"none of those datasets was {found.kind}"
            return Recommendation(DEFAULT_M, method, "Nothing speaks against J48's default.", (unusual,))
        linear = method == "stepwise" or (method == "paper" and found.kind == "discrete")
        return replace(models.by_functions(found) if linear else models.by_rules(found), method=method)

    def to_json(self) -> str:
        document = {"format": FORMAT, "version": FORMAT_VERSION, **asdict(self)}
        return json.dumps(document, indent=1, allow_nan=False) + "\n"

    def save(self, path: StrPath) -> None:
        write_text(path, self.to_json())

    def __repr__(self) -> str:
        parts = (
            [f"Landmark formula, from {self.formula.datasets:,} datasets\n{self.formula}"]
            if self.formula
            else []
        )
        for kind, models in self.by_kind.items():
            source = f"from {models.datasets:,} {kind} datasets"
            parts.append(f"Stepwise functions, {source}; the highest wins\n{models.functions_text()}")
            parts.append(f"C4.5 rules, {source}\n{models.rules_text()}")
        return "\n\n".join(parts)


KnowledgeSource = Knowledge | pd.DataFrame | StrPath | None


def load_knowledge(source: KnowledgeSource = None) -> Knowledge:
    """The shipped knowledge base, a saved one, that of a study's folder, or what a meta-database teaches."""
    if source is None:
        return _shipped()
    if isinstance(source, Knowledge):
        return source
    if isinstance(source, pd.DataFrame):
        return Knowledge.fit(source)
    if not isinstance(source, str | PathLike):
        raise OptionError(f"knowledge must be a file, a study's folder or a DataFrame, not {source!r:.60}.")
    path = Path(source).expanduser()
    path = path / KNOWLEDGE_FILE if path.is_dir() else path
    return _read(path) if path.suffix.lower() == ".json" else Knowledge.fit(read_table(path))


@cache
def _shipped() -> Knowledge:
    return _read(Path(__file__).with_name(KNOWLEDGE_FILE))


def _read(path: Path) -> Knowledge:
    try:
        document = json.loads(path.read_bytes(), parse_constant=lambda word: require(False, word))
        require(document["format"] == FORMAT, document)
        if (version := document["version"]) == FORMAT_VERSION:
            return Knowledge(
                None if document["formula"] is None else _formula(**document["formula"]),
                {kind: _paper_models(**models) for kind, models in document["by_kind"].items()},
            )
    except OSError as error:
        raise DataError(f"Cannot read {path}: {error.strerror}.") from None
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        raise DataError(f"{path} is not a pyweka-trees knowledge base, or it is damaged.") from None
    raise DataError(f"{path} has format version {version}, from another pyweka-trees. Run `study m` again.")


def _formula(datasets: Any, typical_m: Any, terms: Any) -> Formula:
    return Formula(int(datasets), float(typical_m), {name: Term(**_floats(terms[name])) for name in TRAITS})


def _paper_models(datasets: Any, spreads: Any, selected: Any, functions: Any, rules: Any) -> PaperModels:
    models = PaperModels(
        int(datasets),
        {name: Spread(**_floats(spread)) for name, spread in spreads.items()},
        list(selected),
        {name: list(map(float, row)) for name, row in functions.items()},
        [Rule(**rule) for rule in rules],
    )
    used = {*selected, *(name for rule in models.rules for name in rule.limits)}
    require(used <= set(spreads) <= set(NAMES), used)
    require({*functions, *(rule.bin for rule in models.rules)} <= set(BINS), functions)
    require({len(row) for row in functions.values()} == {1 + len(selected)}, functions)
    require(bool(models.rules_text()), rules)  # Printing fails on a limit that is not a number.
    return models


def _floats(entry: Any) -> dict[str, float]:
    return {name: float(value) for name, value in entry.items()}
