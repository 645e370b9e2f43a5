"""Time and memory as tables grow, with default settings. Each measurement has a process of its own."""

import multiprocessing
import resource
import time
from concurrent.futures import ProcessPoolExecutor

import psutil

import pyweka_trees as trees
from benchmarks.harness import Usage, print_table, ratio
from benchmarks.inputs import SHAPES, generated, split

SIZES = ((100_000, 20), (1_000_000, 20), (1000, 20_000))


def run(feature: str, X: object, y: object) -> None:
    job = getattr(trees, feature)
    job().fit(X, y) if isinstance(job, type) else job(X, y)


def usage(feature: str, rows: int, columns: int) -> Usage:
    for _ in range(3):
        run(feature, *split(generated(20_000, 20)))  # Compiling would flatter the larger table.
    X, y = split(generated(rows, columns))
    start = time.perf_counter()
    run(feature, X, y)
    return Usage(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)


def resident_megabytes() -> list[float]:
    X, y = split(generated(**SHAPES["small"] | {"rows": 2000}))
    marks = []
    for _ in range(4):
        for _ in range(250):
            for feature in ("SmallTree", "J48", "TunedJ48", "RLBOR", "ElegantDT"):
                run(feature, X, y)
        marks.append(psutil.Process().memory_info().rss / 2**20)
    return marks


def main() -> None:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as pool:
        rows = []
        for feature in ("sweep", "SmallTree", "ElegantDT", "RLBOR", "characterize", "recommend_m"):
            small, large, wide = (pool.submit(usage, feature, *size).result() for size in SIZES)
            rows.append([f"`{feature}`", small, large, ratio(large.seconds / small.seconds), wide])
        print_table("Scale", ["Feature", "100,000 x 20", "1,000,000 x 20", "Growth", "1,000 x 20,000"], rows)
        marks = ", ".join(f"{mark:,.0f}" for mark in pool.submit(resident_megabytes).result())
        print(f"\nResident memory after each 1,250 fits in one process: {marks} MB.")
