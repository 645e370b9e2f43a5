"""`sweep` from Python, warm and with its conversion, against Weka's loop over M = 1 to 100."""

from statistics import geometric_mean

from benchmarks import peers
from benchmarks.harness import duration, print_table, ratio, warm
from benchmarks.inputs import public, split
from pyweka_trees import sweep

DATASETS = (
    "diabetes credit-g soybean arrhythmia segment hypothyroid spambase waveform-5000 nursery letter adult"
)
# Chosen before the engine was tuned, and never used to tune it. The first five are nominal.
OTHER_DATASETS = (
    "gss-happiness food-world-cup mushroom splice kr-vs-kp support credit-scoring framingham pendigits magic"
)
OTHER_OPTIONS = ("-B", "-R", "-U")


def main() -> None:
    tables = {name: public(name) for name in f"{DATASETS} {OTHER_DATASETS}".split()}

    def ours(name: str, **keywords: object) -> float:
        X, y = split(tables[name])
        return warm(lambda: sweep(X, y, **keywords).table)

    ours("diabetes"), ours("soybean"), peers.loop_seconds(peers.instances(tables["diabetes"]), peers.EVERY_M)
    rows, ratios = [], []
    for name, table in tables.items():
        data = peers.instances(table)
        theirs, mine = peers.loop_seconds(data, peers.EVERY_M), ours(name)
        others = [
            peers.loop_seconds(data, peers.EVERY_TENTH_M, flags) / ours(name, options=flags)
            for flags in OTHER_OPTIONS
        ]
        ratios.append([theirs / mine, *others])
        shape = f"{len(table):,} x {table.shape[1] - 1}"
        rows.append([name, shape, duration(theirs), duration(mine), *map(ratio, ratios[-1])])
    rows.append(
        ["Geometric mean", "", "", "", *(ratio(geometric_mean(c)) for c in zip(*ratios, strict=True))]
    )
    heading = [
        "Data",
        "Rows x columns",
        "Weka's loop",
        "`sweep`",
        "Ratio",
        *(f"`{o}`" for o in OTHER_OPTIONS),
    ]
    print_table("Sweeps", heading, rows)

    X, y = split(tables["adult"])
    same = sweep(X, y).table.equals(sweep(X, y, n_jobs=2).table)
    gain = ours("adult") / ours("adult", n_jobs=2)
    print(f"\nTwo threads on adult: {ratio(gain)}, with {'the same' if same else 'A DIFFERENT'} table.")
