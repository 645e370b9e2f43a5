"""The figures of a sweep: what each varied option did, with the others held still."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from pyweka_trees.report import Picture, bar_chart, dot_chart, line_chart, m_by_c_grids, m_curves
from pyweka_trees.report.papers import SCORES
from pyweka_trees.tuning.summary import option_label

_FEWEST_ON_A_CURVE = 4


def sweep_figures(table: pd.DataFrame, varied: Sequence[str], chosen: Mapping[str, Any]) -> list[Picture]:
    """`varied` names the options' columns of the table, and `chosen` has a value for each."""
    differs = pd.DataFrame(
        {
            name: table[name].notna() if chosen[name] is None else table[name] != chosen[name]
            for name in varied
        },
        index=table.index,
    )
    pictures = []
    for name in varied:
        rows, held = _varying(table, differs, [name])
        if name == "m":
            pictures += m_curves(rows["m"].tolist(), dict(rows), chosen["m"])
        elif name == "c" and "m" in varied and len(rows) > 1 and not held:
            rows = _varying(table, differs, ["m", "c"])[0].sort_values(["c", "m"])
            ms, cs = (rows[axis].unique().tolist() for axis in "mc")
            pictures += m_by_c_grids(ms, cs, dict(rows), (chosen["m"], chosen["c"]))
        elif len(rows) > 1:
            pictures += _by_value(rows, name, chosen[name], held)
    if not pictures:  # There was only one setting.
        pictures = [
            bar_chart("Scores", list(SCORES.values()), {"": list(table.iloc[0][list(SCORES)])}, percent=True)
        ]
    return pictures


def _varying(table: pd.DataFrame, differs: pd.DataFrame, names: list[str]) -> tuple[pd.DataFrame, str]:
    """Settings that differ only in these options, and words on any other that is not at its chosen value.

    One may have to leave it: a chosen -U allows only one C, for instance.
    """
    others = [name for name in differs if name not in names]
    if not others:
        return table, ""
    alike = table.groupby(others, dropna=False, sort=False).ngroup().to_numpy()
    best = np.lexsort([differs[others].to_numpy().sum(axis=1), -np.bincount(alike)[alike]])[0]
    moved = [f"{name} = {table[name].iloc[best]}" for name in others if differs[name].iloc[best]]
    return table[alike == alike[best]], f", at {', '.join(moved)}" * bool(moved)


def _by_value(rows: pd.DataFrame, name: str, chosen: Any, held: str) -> list[Picture]:
    values, label = rows[name], option_label(name)
    scores = {heading: rows[metric].tolist() for metric, heading in SCORES.items()}
    leaves = rows["leaves"].tolist()
    scores_title, size_title = (f"{what} against {label}{held}" for what in ("Scores", "Tree size"))
    if values.dtype.kind in "if" and values.notna().all() and len(values) >= _FEWEST_ON_A_CURVE:
        mark = None if chosen is None else (chosen, f"{label} = {chosen:g}")
        return [
            line_chart(scores_title, label, values, scores, percent=True, log_x=True, mark=mark),
            line_chart(size_title, label, values, {"Leaves": leaves}, log_x=True, mark=mark),
        ]
    texts = [_value_text(value) for value in values]
    texts = [text + " (chosen)" * (text == _value_text(chosen)) for text in texts]
    return [
        dot_chart(scores_title, texts, scores, percent=True),
        bar_chart(size_title, texts, {"Leaves": leaves}),
    ]


def _value_text(value: Any) -> str:
    return "None" if pd.isna(value) else str(value).removesuffix(".0")
