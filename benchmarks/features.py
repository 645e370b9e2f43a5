"""Every feature from Python, warm and on one thread, on tables of every shape."""

import pickle
import tempfile
from collections.abc import Iterator
from pathlib import Path

import jpype
import pandas as pd
from sklearn.tree import DecisionTreeClassifier

import pyweka_trees as trees
from benchmarks import file_cases, peers
from benchmarks.harness import duration, print_table, ratio, warm
from benchmarks.inputs import SHAPES, generated, split

Measured = Iterator[tuple[str, str, str]]
"""The feature, its peer, and the cell."""

_WRAPPER_ROWS = 20_000  # The wrapper's row-by-row loops are timed on this many, and scaled up.


def against(feature: str, mine: float, **theirs: float) -> Measured:
    for peer, seconds in theirs.items():
        yield feature, peer.replace("_", " "), f"{duration(mine)}, {ratio(seconds / mine)}"


def files(table: pd.DataFrame, folder: Path) -> Measured:
    for feature, calls in file_cases.contenders(table, folder).items():
        times = {name: warm(call, 0.25) for name, call in calls.items()}
        yield from against(feature, times.pop("ours"), **times)


def fits(table: pd.DataFrame, folder: Path) -> Measured:
    from weka.classifiers import Classifier
    from weka.core.dataset import Instances, create_instances_from_matrices

    X, y = split(table)
    data, numbers, codes = peers.instances(table), peers.as_numbers(X), y.cat.codes
    weights = trees.tables.row_weights(table)
    cart = DecisionTreeClassifier(random_state=0)
    j48, sklearn = peers.fit_seconds("trees.J48", data), warm(lambda: cart.fit(numbers, codes, weights))
    scale = max(1, len(X) / _WRAPPER_ROWS)
    converting = scale * warm(
        lambda: create_instances_from_matrices(numbers[:_WRAPPER_ROWS].astype(float)), 0.5
    )

    model = trees.J48()
    yield from against("Fit `J48`", warm(lambda: model.fit(X, y)), the_wrapper=converting + j48)
    fast = warm(lambda: trees.J48(engine="fast").fit(X, y))
    yield from against("Fit `J48`, fast", fast, J48=j48, **{"scikit-learn": sklearn})
    for learner in (trees.RLBOR, trees.ID3):
        yield from against(f"Fit `{learner.__name__}`", warm(lambda new=learner: new().fit(X, y)), J48=j48)
    for learner in (trees.SmallTree, trees.ElegantDT, trees.SLIQ):
        seconds = warm(lambda new=learner: new().fit(X, y))
        yield from against(f"Fit `{learner.__name__}`", seconds, **{"scikit-learn": sklearn})

    stock = model.weka_classifier_.jobject
    wrapper, rows = (
        Classifier(jobject=stock),
        Instances.copy_instances(Instances(data), 0, int(len(X) / scale)),
    )
    looping = scale * warm(lambda: [wrapper.distribution_for_instance(row) for row in rows], 0.25)
    predicting = warm(lambda: model.predict_proba(X), 0.25)
    yield from against("Predict", predicting, the_wrapper=looping)

    helper, path = jpype.JClass("weka.core.SerializationHelper"), folder / "model.json"
    by_weka = warm(lambda: (helper.write(str(path), stock), helper.read(str(path))), 0.25)
    by_pickle = warm(lambda: path.write_bytes(pickle.dumps(cart)) and pickle.loads(path.read_bytes()), 0.25)
    saving = warm(lambda: (model.save(path), trees.load_model(path)), 0.25)
    yield from against("Save and load", saving, Weka=by_weka, **{"scikit-learn": by_pickle})


def tuning(table: pd.DataFrame, folder: Path) -> Measured:
    X, y = split(table)
    ms = [50] if len(X) > 20_000 else range(10, 101, 20)
    loop = 100 * peers.seconds_per_setting(peers.instances(table), [f"-M {m}" for m in ms])
    sweeping = warm(lambda: trees.sweep(X, y).table)
    yield from against("Sweep", sweeping, **{"Weka's loop": loop})
    results = []
    yield "Nested sweep", "none", duration(warm(lambda: results.append(trees.sweep(X, y, nested=True))))
    yield "Report", "none", duration(warm(lambda: results[-1].report(folder / "report.html"), 0.25))
    yield "Characterize", "none", duration(warm(lambda: trees.characterize(X, y), 0.25))
    yield from against("Recommend", warm(lambda: trees.recommend_m(X, y), 0.25), our_sweep=sweeping)


def main() -> None:
    trees.start_jvm()
    cells: dict[tuple[str, str], dict[str, str]] = {}
    for shape, keywords in SHAPES.items():
        table = generated(**keywords)
        with tempfile.TemporaryDirectory() as folder:
            for group in (files, fits, tuning):
                for feature, peer, cell in group(table, Path(folder)):
                    cells.setdefault((feature, peer), {})[shape] = cell
    rows = ([*key, *(by_shape.get(shape, "") for shape in SHAPES)] for key, by_shape in cells.items())
    print_table("Python, warm", ["Feature", "Against", *SHAPES], rows)
