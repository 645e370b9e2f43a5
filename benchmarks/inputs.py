"""The tables to time: public datasets, and seeded ones of every awkward shape."""

import os
from typing import Any

import numpy as np
import pandas as pd

from benchmarks.harness import corpus_path
from pyweka_trees import read_table

SHAPES = {
    "small": {"rows": 500, "columns": 10},
    "wide": {"rows": 300, "columns": 1000},
    "tall": {"rows": 50_000, "columns": 20},
    "many classes": {"rows": 10_000, "columns": 12, "classes": 50},
    "many labels": {"rows": 20_000, "columns": 8, "labels": 200},
    "weighted": {"rows": 10_000, "columns": 12, "weighted": True},
    "30% missing": {"rows": 5_000, "columns": 12, "missing": 0.3},
}


def public(name: str) -> pd.DataFrame:
    return read_table(corpus_path(name))


def public_or_generated(*names: str, **shape: Any) -> dict[str, pd.DataFrame]:
    """The named datasets or, where there is no folder of them, one table of this shape."""
    if os.environ.get("PYWEKA_TREES_CORPUS"):
        return {name: public(name) for name in names}
    return {"generated": generated(**shape)}


def generated(
    rows: int, columns: int, classes: int = 2, labels: int = 0, weighted: bool = False, missing: float = 0
) -> pd.DataFrame:
    """Normal columns, of which five decide the class through some noise. With `labels`, half are nominal."""
    random = np.random.default_rng(0)
    values = random.normal(size=(rows, columns))
    signal = values[:, :3].sum(axis=1) + values[:, 3] * values[:, 4] + random.normal(0, 0.5, rows)
    values[random.random(values.shape) < missing] = np.nan
    table = pd.DataFrame(values.round(4)).add_prefix("x")
    for name in table.columns[::2] if labels else ():
        table[name] = pd.qcut(table[name], labels, labels=[f"v{i}" for i in random.permutation(labels)])
    table = table.assign(y=pd.qcut(signal, classes, labels=[f"c{i}" for i in range(classes)]))
    if weighted:
        table = table.set_index(pd.Index(random.uniform(0.2, 3, rows), name="arff_weight"), append=True)
    return table


def split(table: pd.DataFrame) -> tuple[pd.DataFrame, pd.Series]:
    return table.iloc[:, :-1], table.iloc[:, -1]
