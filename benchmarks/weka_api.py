"""The classifiers as Weka itself calls them, on its own rows."""

from collections.abc import Iterator
from typing import Any

import jpype

from benchmarks import peers
from benchmarks.harness import duration, print_table, ratio, warm
from benchmarks.inputs import SHAPES, generated


def measure(data: Any) -> Iterator[tuple[str, str, float, float]]:
    j48 = peers.fit_seconds("trees.J48", data)
    for name in ("SmallTree", "RLBOR", "ElegantDT"):
        yield f"Fit {name}", "J48", peers.fit_seconds(f"trees.{name}", data), j48

    # It fits each M in five folds and then once more, so time a sample of M and scale the folds' part up.
    count = 2 if data.numInstances() > 5_000 else 5
    flags = f'-P "M {50 // count} {100 - 50 // count} {count}" -X 5 -W weka.classifiers.trees.J48'
    flags = f"-do-not-check-capabilities {flags}"  # It refuses weights, though it passes them on.
    selecting = (peers.fit_seconds("meta.CVParameterSelection", data, flags) - j48) * 100 / count + j48
    yield "Fit TunedJ48", "CVParameterSelection", peers.fit_seconds("trees.TunedJ48", data), selecting

    models = peers.classifier("trees.TunedJ48", "-m-values 2"), peers.classifier("trees.J48")
    for model in models:
        model.buildClassifier(data)
    yield (
        "Predict, same tree",
        "J48",
        *(warm(lambda m=m: m.distributionsForInstances(data), 0.25) for m in models),
    )
    copy = jpype.JClass("weka.classifiers.AbstractClassifier").makeCopy
    yield "Save and load, same tree", "J48", *(warm(lambda m=m: copy(m), 0.25) for m in models)


def main() -> None:
    cells: dict[tuple[str, str], list[str]] = {}
    for keywords in SHAPES.values():
        for feature, peer, mine, theirs in measure(peers.instances(generated(**keywords))):
            cells.setdefault((feature, peer), []).append(f"{duration(mine)}, {ratio(theirs / mine)}")
    print_table("Weka, warm", ["Feature", "Against", *SHAPES], ([*key, *row] for key, row in cells.items()))
