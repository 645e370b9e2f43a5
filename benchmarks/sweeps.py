"""`sweep` from Python, warm and with its conversion, against Weka's loop over the same settings."""

import os
from collections.abc import Callable, Sequence
from itertools import product
from statistics import geometric_mean
from typing import Any

import pandas as pd

from benchmarks import peers
from benchmarks.harness import duration, print_table, ratio, warm
from benchmarks.inputs import generated, public, split
from pyweka_trees import sweep

TUNED_ON = (
    "diabetes credit-g soybean arrhythmia segment hypothyroid spambase waveform-5000 nursery letter adult"
)
# Chosen before the engine was tuned; only food-world-cup has prompted a change. The first five are nominal.
NOT_TUNED_ON = (
    "gss-happiness food-world-cup mushroom splice kr-vs-kp support credit-scoring framingham pendigits magic"
)
OTHER_OPTIONS = ("-B", "-R", "-U")
SWITCHES = "OSAB"
GRID = {"c": "0.05:0.5:0.05", "vary": {switch: [False, True] for switch in SWITCHES}}
GRID_SIZE = 100 * 10 * 2 ** len(SWITCHES)
LONGEST_WHOLE_LOOP = 5
METHOD = f"""
Five folds. Where Weka's loop over M = 1 to 100 would take over {LONGEST_WHOLE_LOOP} s, it ran M = 5, 15, ...,
95 and its time was scaled up (*). With -B, -R or -U it ran M = 10, 30, ..., 90. The grid is 100 M x 10 C x
O, S, A and B, of which Weka ran 16 settings: each combination of the switches, at evenly spread M and C."""


def generated_tables() -> dict[str, pd.DataFrame]:
    survey = generated(9000, 13, classes=9, missing=0.02)
    answers = split(survey)[0].apply(pd.qcut, q=6, labels=list("abcdef"))
    return {
        "small": generated(500, 10),
        "wide": generated(300, 300),
        "long": generated(10_000, 12),
        "many classes": generated(2000, 12, classes=20),
        "weighted": generated(2000, 12, weighted=True),
        "10% missing": generated(2000, 12, missing=0.1),
        "nominal survey": answers.assign(y=survey["y"]),
    }


def grid_sample() -> list[str]:
    combinations = product(*(("", f"-{switch}") for switch in SWITCHES))
    # A stride of 7 keeps any one switch from meeting only the small, slow values of M.
    return [
        f"{' '.join(switches)} -M {4 + i * 7 % 16 * 100 // 16} -C {(1 + i % 10) / 20}"
        for i, switches in enumerate(combinations)
    ]


def our_seconds(table: pd.DataFrame, **keywords: Any) -> float:
    X, y = split(table)
    return warm(lambda: sweep(X, y, **keywords).table, budget=1)


def weka_seconds(data: Any, ms: range, flags: str = "") -> float:
    return 100 * peers.seconds_per_setting(data, [f"{flags} -M {m}" for m in ms])


def default_options(table: pd.DataFrame) -> tuple[list[str], list[float]]:
    data = peers.instances(table)
    theirs, mark = weka_seconds(data, range(5, 101, 10)), "*"
    if theirs < LONGEST_WHOLE_LOOP:
        theirs, mark = weka_seconds(data, range(1, 101)), ""
    ours = our_seconds(table)
    return [f"{len(table):,} x {table.shape[1] - 1}", duration(theirs) + mark, duration(ours)], [
        theirs / ours
    ]


def other_options(table: pd.DataFrame) -> tuple[list[str], list[float]]:
    data = peers.instances(table)
    grid = our_seconds(table, **GRID)
    ratios = [
        weka_seconds(data, range(10, 101, 20), flags) / our_seconds(table, options=flags)
        for flags in OTHER_OPTIONS
    ]
    return [duration(grid)], [GRID_SIZE * peers.seconds_per_setting(data, grid_sample()) / grid, *ratios]


def compare(
    title: str,
    heading: Sequence[str],
    tables: dict[str, pd.DataFrame],
    measure: Callable[[pd.DataFrame], tuple[list[str], list[float]]],
) -> None:
    """A row for each table, with the cells and then the ratios that `measure` gives."""
    cells, ratios = zip(*map(measure, tables.values()), strict=True)
    rows = [
        [name, *texts, *map(ratio, values)] for name, texts, values in zip(tables, cells, ratios, strict=True)
    ]
    means = [ratio(geometric_mean(column)) for column in zip(*ratios, strict=True)]
    print_table(title, ["Data", *heading], [*rows, ["Geometric mean", *[""] * len(cells[0]), *means]])


def main() -> None:
    if os.environ.get("PYWEKA_TREES_CORPUS"):
        groups = {
            title: {name: public(name) for name in names.split()}
            for title, names in (("Sweeps", TUNED_ON), ("Sweeps on data not used for tuning", NOT_TUNED_ON))
        }
    else:
        groups = {"Sweeps on generated tables": generated_tables()}
    first = next(iter(groups.values()))
    for table in list(first.values())[:3]:  # Lets Java compile both sides.
        our_seconds(table), weka_seconds(peers.instances(table), range(5, 101, 10))

    for title, tables in groups.items():
        compare(title, ["Rows x columns", "Weka's loop", "`sweep`", "Ratio"], tables, default_options)
    heading = [f"Grid of {GRID_SIZE:,}", "Ratio", *(f"`{flags}`" for flags in OTHER_OPTIONS)]
    compare("Other options", heading, first, other_options)
    print(METHOD)

    name = max(first, key=lambda name: len(first[name]))
    X, y = split(first[name])
    same = sweep(X, y).table.equals(sweep(X, y, n_jobs=2).table)
    gain = our_seconds(first[name]) / our_seconds(first[name], n_jobs=2)
    print(f"\nTwo threads on {name}: {ratio(gain)}, with {'the same' if same else 'A DIFFERENT'} table.")
