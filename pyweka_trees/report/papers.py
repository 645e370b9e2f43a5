"""The figures of the three papers."""

from collections.abc import Mapping, Sequence

from numpy.typing import ArrayLike

from pyweka_trees.report.charts import bar_chart, dot_chart, heat_map, line_chart
from pyweka_trees.report.picture import Picture

SCORES = {"accuracy": "Accuracy", "auc": "AUC", "f1": "F1"}
_BY_ALGORITHM = {"accuracy": "Accuracy", "leaves": "Leaves", "depth": "Depth"}
_M_LABEL = "M, the fewest rows in two branches of a test"


def m_curves(
    ms: Sequence[int], metrics: Mapping[str, ArrayLike], chosen_m: int | None = None
) -> list[Picture]:
    """`metrics` holds accuracy, auc, f1 and leaves, each with a value per M."""
    mark = None if chosen_m is None else (chosen_m, f"M = {chosen_m}")
    scores = {name: metrics[key] for key, name in SCORES.items()}
    return [
        line_chart("Scores against M", _M_LABEL, ms, scores, percent=True, mark=mark),
        line_chart("Tree size against M", _M_LABEL, ms, {"Leaves": metrics["leaves"]}, mark=mark),
    ]


def m_by_c_grids(
    ms: Sequence[int],
    cs: Sequence[float],
    metrics: Mapping[str, ArrayLike],
    chosen: tuple[int, float] | None = None,
) -> list[Picture]:
    """As `m_curves`, with a value for every M at the first C, then at the second, and so on."""
    return [
        heat_map(
            f"{name} by M and C",
            (_M_LABEL, ms),
            ("C, the pruning confidence", cs),
            metrics[key],
            percent=key in SCORES,
            log=key not in SCORES,
            mark=chosen,
        )
        for key, name in (SCORES | {"leaves": "Leaves"}).items()
    ]


def algorithm_charts(results: Mapping[str, Mapping[str, Mapping[str, float]]]) -> list[Picture]:
    """`results[dataset][algorithm]` holds accuracy, leaves and depth. One dataset gets bars, several dots."""
    algorithms = list(dict.fromkeys(name for found in results.values() for name in found))
    charts = []
    for key, title in _BY_ALGORITHM.items():
        series = {
            name: [found.get(name, {}).get(key, float("nan")) for found in results.values()]
            for name in algorithms
        }
        if len(results) == 1:
            values = [only for (only,) in series.values()]
            charts.append(bar_chart(title, algorithms, {"": values}, percent=key in SCORES))
        else:
            charts.append(dot_chart(title, list(results), series, percent=key in SCORES, log=key == "leaves"))
    return charts


def group_curves(
    groups: Sequence[int],
    costs: Mapping[str, ArrayLike],
    accuracies: Mapping[str, ArrayLike],
    cost_name: str = "Gini evaluations",
) -> list[Picture]:
    """Elegant's cost and accuracy, as named series with a value per number of groups."""
    return [
        line_chart(f"{cost_name} against groups", "Groups", groups, costs, log_x=True, log_y=True),
        line_chart("Accuracy against groups", "Groups", groups, accuracies, percent=True, log_x=True),
    ]
