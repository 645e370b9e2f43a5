"""The figures of a sweep."""

from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd

from pyweka_trees.report import Picture, m_curves


def sweep_figures(table: pd.DataFrame, varied: Sequence[str], chosen: Mapping[str, Any]) -> list[Picture]:
    """The curves against M, with the other options at their chosen values."""
    if "m" not in varied:
        return []
    for column in set(varied) - {"m"}:
        table = table[table[column] == chosen[column]]
    return m_curves(
        table.m.tolist(), {str(name): column.to_numpy() for name, column in table.items()}, chosen["m"]
    )
