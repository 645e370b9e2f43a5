"""Each learner's fit from Python on one thread, against its nearest peer, on public data."""

from collections.abc import Iterator
from statistics import geometric_mean

import pandas as pd
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.tree import DecisionTreeClassifier

from benchmarks import peers
from benchmarks.harness import duration, print_table, ratio, warm
from benchmarks.inputs import SHAPES, generated, public_or_generated, split
from pyweka_trees import RLBOR, ElegantDT, TunedJ48


def fit_seconds(model: object, table: pd.DataFrame) -> float:
    X, y = split(table)
    return warm(lambda: model.fit(X, y), budget=1.5)


def against_j48(model: object, tables: dict[str, pd.DataFrame]) -> Iterator[list[str]]:
    parts = []
    for name, table in tables.items():
        mine, theirs = fit_seconds(model, table), peers.fit_seconds("trees.J48", peers.instances(table))
        parts.append(mine / theirs)
        yield [name, duration(mine), duration(theirs), f"{parts[-1]:.2f}"]
    yield ["Geometric mean", "", "", f"{geometric_mean(parts):.2f}"]


def against_scikit_learn(name: str, table: pd.DataFrame) -> list[str]:
    X, y = split(table)
    numbers, codes, theirs = peers.as_numbers(X), y.cat.codes, DecisionTreeClassifier(random_state=0)
    times = fit_seconds(ElegantDT(), table), warm(lambda: theirs.fit(numbers, codes))
    folds = StratifiedKFold(5, shuffle=True, random_state=0)
    scores = cross_val_score(ElegantDT(), X, y, cv=folds), cross_val_score(theirs, numbers, codes, cv=folds)
    return [name, *map(duration, times), ratio(times[1] / times[0]), *(f"{s.mean():.1%}" for s in scores)]


def _as_labels(column: pd.Series) -> pd.Series:
    return (column.round() if column.dtype == float else column).astype("category")


def main() -> None:
    heading = ["Data", "Time", "One J48 fit", "In J48 fits"]
    tables = public_or_generated("adult", "letter", "spambase", rows=20_000, columns=12)
    print_table("TunedJ48", heading, against_j48(TunedJ48(), tables))

    names = ("nursery", "kr-vs-kp", "splice", "letter", "connect-4")
    tables = public_or_generated(*names, rows=20_000, columns=12, labels=4)
    nominal = {name: table.apply(_as_labels) for name, table in tables.items()}
    print_table("RLBOR, with every column nominal", heading, against_j48(RLBOR(), nominal))

    tables = public_or_generated("letter", "spambase", "waveform-5000", rows=5000, columns=40)
    print_table(
        "ElegantDT",
        ["Data", "Time", "scikit-learn", "Ratio", "5-fold accuracy", "scikit-learn's"],
        (against_scikit_learn(*pair) for pair in ({"tall": generated(**SHAPES["tall"])} | tables).items()),
    )
