"""`predict` against scikit-learn's, on trees with as many leaves, from the same table in memory."""

from collections.abc import Iterator

import numpy as np
import pandas as pd
from sklearn.tree import DecisionTreeClassifier

from benchmarks import peers
from benchmarks.harness import duration, print_table, ratio, warm
from benchmarks.inputs import SHAPES, generated, split
from pyweka_trees import J48

TABLES = {
    "10,000 x 20": {"rows": 10_000, "columns": 20},
    "10,000 x 500": {"rows": 10_000, "columns": 500},
    "50 classes": SHAPES["many classes"],
    "10,000 x 20, half nominal": {"rows": 10_000, "columns": 20, "labels": 4},
    "200,000 x 20": {"rows": 200_000, "columns": 20},
}


def timed(name: str, table: pd.DataFrame) -> Iterator[list[str]]:
    X, y = split(table)
    numbers = pd.DataFrame(peers.as_numbers(X), columns=X.columns, dtype=float)
    for fewest in (len(X) // 20, len(X) // 200, 2):
        ours = J48(min_num_obj=fewest, engine="fast").fit(X, y)
        theirs = DecisionTreeClassifier(max_leaf_nodes=max(2, ours.tree_.n_leaves), random_state=0)
        theirs.fit(numbers, y)
        cells = [against(ours, X, theirs, numbers)]
        if X.shape == X.select_dtypes(float).shape:
            array = np.ascontiguousarray(X)
            del theirs.feature_names_in_  # Or it would warn of an array.
            cells.append(against(ours, array, theirs, array))
        yield [name, f"{ours.tree_.n_leaves:,}", *cells, ""][:4]


def against(ours: J48, X: object, theirs: DecisionTreeClassifier, numbers: object) -> str:
    seconds = warm(lambda: ours.predict(X), 0.2)
    return f"{duration(seconds)}, {ratio(warm(lambda: theirs.predict(numbers), 0.2) / seconds)}"


def main() -> None:
    rows = (row for name, shape in TABLES.items() for row in timed(name, generated(**shape)))
    print_table("Predict, against scikit-learn", ["Table", "Leaves", "DataFrame", "Array"], rows)
