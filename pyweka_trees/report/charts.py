"""Charts of numbers. Categories run down the side, where long names have room."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from pyweka_trees.report.lettering import text_width, told_apart, wrapped
from pyweka_trees.report.picture import Draw, Key, Panel, Picture, framed
from pyweka_trees.report.style import FAINT, INK, LEADING, LINE, SERIES, SIZE, SMALL, WHITE

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Series = Mapping[str, Sequence[float]]
"""For each name in the key, a value per category. A lone series may be named ""."""

Setting = tuple[str, Sequence[float]]
"""A setting's name and its values."""

DIAGONAL: dict[str, Any] = {"color": LINE, "linestyle": "--", "linewidth": 1}

_WIDTH = 312  # Two charts fill a page's width, and one is still legible on a phone.
_NAME_WIDTH, _LONGEST_NAME = 115, 60
_BAR = 12
_MOST_DOTS = 25
_ROWS_BETWEEN_AXES = 15
_LEAST_SCORE_SPAN = 0.02  # A narrower axis would show noise as a landscape.


def line_chart(
    title: str,
    x_label: str,
    xs: ArrayLike,
    series: Mapping[str, ArrayLike],
    *,
    percent: bool = False,
    log_x: bool = False,
    log_y: bool = False,
    mark: tuple[float, str] | None = None,
) -> Picture:
    """A curve for each named series, over rising `xs`. `mark` is a place on that axis and its label."""

    def draw(axes: "Axes") -> None:
        for index, values in enumerate(series.values()):
            known = np.isfinite(ys := np.asarray(values, float))
            dots = "o" if known.sum() <= _MOST_DOTS else ""
            axes.plot(np.asarray(xs)[known], ys[known], marker=dots, **curve_style(index))
        if mark:
            mark_place(axes, *mark)
        scale(axes, "x", [xs], log=log_x)
        scale(axes, "y", series.values(), percent=percent, log=log_y, zero=not (percent or log_y))

    return xy_chart(title, x_label, "", draw, _key(series, curve_style))


def roc_chart(title: str, curves: Mapping[str, ArrayLike]) -> Picture:
    """Each curve is rows of false and true positive rates."""

    def draw(axes: "Axes") -> None:
        axes.plot([0, 1], [0, 1], **DIAGONAL)
        for index, curve in enumerate(curves.values()):
            axes.plot(*np.asarray(curve).T, clip_on=False, **curve_style(index))
        axes.set(xlim=(0, 1), ylim=(0, 1))
        scale(axes, "x", percent=True)
        scale(axes, "y", percent=True)

    key = _key(curves, curve_style)
    return xy_chart(title, "False positive rate (1 - specificity)", "Sensitivity", draw, key, height=220)


def bar_chart(title: str, categories: Sequence[str], series: Series, *, percent: bool = False) -> Picture:
    """Bars from zero, each with its value written at its end."""

    def draw(axes: "Axes") -> None:
        thickness = 0.75 / len(series)
        for index, values in enumerate(series.values()):
            rows = np.arange(len(categories)) + (index - (len(series) - 1) / 2) * thickness
            lengths = np.nan_to_num(np.asarray(values, float), posinf=0, neginf=0)
            axes.barh(rows, lengths, 0.88 * thickness, color=_dot_style(index)["color"])
            for row, length, value in zip(rows, lengths, values, strict=True):
                text, end = _value_text(value, percent), (max(length, 0), row)
                axes.annotate(text, end, (4, 0), textcoords="offset points", va="center", size=SMALL)
        axes.set(xticks=[], xmargin=0)
        axes.spines["bottom"].set_visible(False)

    return _by_category(title, categories, series, draw, step=_BAR * len(series) + 7, right=44, below=0)


def dot_chart(
    title: str, categories: Sequence[str], series: Series, *, percent: bool = False, log: bool = False
) -> Picture:
    """One line of dots for each category: the compact choice for many datasets."""
    twice = len(categories) > _ROWS_BETWEEN_AXES

    def draw(axes: "Axes") -> None:
        # Each series has its own height in the row, so that equal values all show.
        shifts = np.linspace(-0.5, 0.5, len(series) + 4)[2:-2]
        for index, values in enumerate(series.values()):
            rows = np.arange(len(categories)) + shifts[index]
            axes.plot(values, rows, **_dot_style(index))
        scale(axes, "x", series.values(), percent=percent, log=log)
        axes.hlines(
            np.arange(len(categories)) - 0.5, 0, 1, FAINT, lw=0.8, transform=axes.get_yaxis_transform()
        )
        axes.grid(axis="x")
        axes.tick_params(labeltop=twice)

    return _by_category(title, categories, series, draw, step=11 + 4 * len(series), above=14 * twice)


def heat_map(
    title: str,
    across: Setting,
    up: Setting,
    values: ArrayLike,
    *,
    percent: bool = False,
    log: bool = False,
    mark: tuple[float, float] | None = None,
) -> Picture:
    """`values` has a row for each value of `up`. `mark` is a pair of settings to ring."""
    (x_name, xs), (y_name, ys) = across, up
    grid = np.asarray(values, float).reshape(len(ys), len(xs))

    def draw(axes: "Axes") -> None:
        known = _finite([grid])
        logarithmic = log and _spans_decades(known)
        low, high = _score_span(known) if percent else (known.min(), known.max())
        shades: dict[str, Any] = {"norm": "log" if logarithmic else "linear", "vmin": low, "vmax": high}
        image = axes.imshow(grid, "Blues", origin="lower", aspect="auto", interpolation="none", **shades)
        for axis, settings, most in ((axes.xaxis, xs, 5), (axes.yaxis, ys, 6)):
            # Counted from the last value, which is usually round.
            places = range(len(settings) - 1, -1, -math.ceil(len(settings) / most))
            axis.set_ticks(places, [f"{settings[place]:.4g}" for place in places])
        if mark and mark[0] in xs and mark[1] in ys:
            axes.plot(xs.index(mark[0]), ys.index(mark[1]), "o", color=WHITE, mec=INK, ms=6, clip_on=False)
        bar = axes.figure.colorbar(image, axes.inset_axes((1.04, 0, 0.04, 1)))
        bar.ax.set_frame_on(False)
        scale(bar.ax, "y", [grid] * logarithmic, percent=percent, log=logarithmic)
        axes.grid(False)

    return xy_chart(title, x_name, y_name, draw, right=56)


def xy_chart(
    title: str,
    x_label: str,
    y_label: str,
    draw: Draw,
    key: Key = (),
    *,
    height: float = 155,
    right: float = 14,
) -> Picture:
    """Whatever `draw` puts on two axes of numbers."""
    left = 48 if y_label else 38
    width = _WIDTH - left - right
    x_lines = wrapped(x_label, width)

    def draw_labelled(axes: "Axes") -> None:
        axes.grid(axis="y")
        axes.set_xlabel("\n".join(x_lines))
        axes.set_ylabel("\n".join(wrapped(y_label, height + 40)))
        # Left to itself, matplotlib would measure every tick to place these.
        axes.xaxis.set_label_coords(0.5, -20 / height)
        axes.yaxis.set_label_coords(-37 / width, 0.5)
        draw(axes)

    below = 20 + LEADING * len(x_lines)
    return framed(title, Panel(left, 12, width, height, draw_labelled), right, below, key)


def scale(
    axes: "Axes",
    which: Literal["x", "y"],
    series: Iterable[ArrayLike] = (),
    *,
    percent: bool = False,
    log: bool = False,
    zero: bool = False,
) -> None:
    """A few round ticks in plain numbers. The axis is logarithmic only if `series` gain by that."""
    values = _finite(series)
    if log and _spans_decades(values):
        axes.set(**{f"{which}scale": "log"})
        axes.locator_params(which, numticks=6)
        axes.minorticks_off()
    else:
        whole = not percent and bool(np.all(values == np.round(values)))
        axes.locator_params(which, nbins=6, steps=[1, 2, 5, 10], integer=whole, min_n_ticks=1 if whole else 2)
        if percent and np.ptp(values) < _LEAST_SCORE_SPAN:
            low, high = _score_span(values)
            axes.set(**{f"{which}lim": (low - 0.001, high + 0.001)})
        elif zero and values.min() >= 0:
            axes.set(**{f"{which}lim": (0, 1.08 * values.max() or 1)})
    axis = axes.xaxis if which == "x" else axes.yaxis
    axis.set_major_formatter(lambda tick, _: _tick_text(tick, percent))


def mark_place(axes: "Axes", x: float, label: str) -> None:
    """An upright dashed line, with its label above the axes."""
    axes.axvline(x, color=INK, linestyle="--", linewidth=0.8)
    low, high = axes.get_xlim()
    side = "right" if x > low + 0.9 * (high - low) else "center"
    axes.text(x, 1.02, label, transform=axes.get_xaxis_transform(), ha=side, size=SMALL, weight="bold")


def curve_style(index: int) -> dict[str, Any]:
    return {"color": SERIES[index % len(SERIES)], "linestyle": "-" if index < len(SERIES) else "--"}


def _dot_style(index: int) -> dict[str, Any]:
    return curve_style(index) | {"linestyle": "", "marker": "o" if index < len(SERIES) else "D", "ms": 5.5}


def _key(names: Iterable[str], style: Callable[[int], dict[str, Any]]) -> Key:
    return [(name, style(index)) for index, name in enumerate(names) if name]


def _by_category(
    title: str,
    categories: Sequence[str],
    series: Series,
    draw: Draw,
    *,
    step: float,
    above: float = 0,
    right: float = 16,
    below: float = 16,
) -> Picture:
    shown = told_apart(dict(enumerate(categories)), _LONGEST_NAME)
    names = [wrapped(name, _NAME_WIDTH) for name in shown.values()]
    left = 8 + max((text_width(line) for lines in names for line in lines), default=0)
    rows = max(len(names), 1)
    height = rows * max(step, 3 + LEADING * max(map(len, names), default=0))

    def draw_named(axes: "Axes") -> None:
        draw(axes)
        axes.set_yticks(range(len(names)), map("\n".join, names), color=INK, size=SIZE)
        axes.set_ylim(rows - 0.5, -0.5)
        axes.tick_params("y", length=0, pad=6)

    body = Panel(left, above + 2, _WIDTH - left - right, height, draw_named)
    return framed(title, body, right, below, _key(series, _dot_style))


def _finite(series: Iterable[ArrayLike]) -> np.ndarray:
    """All the finite values; or, if there is none, the ends of a plain axis."""
    values = np.concatenate([[], *(np.ravel(np.asarray(part, float)) for part in series)])
    return values[np.isfinite(values)] if np.isfinite(values).any() else np.array([0.0, 1.0])


def _spans_decades(values: np.ndarray) -> bool:
    return bool(0 < 100 * values.min() <= values.max())


def _score_span(scores: np.ndarray) -> tuple[float, float]:
    low = min(scores.min(), max(0, scores.max() - _LEAST_SCORE_SPAN))
    return low, max(scores.max(), low + _LEAST_SCORE_SPAN)


def _tick_text(tick: float, percent: bool) -> str:
    tick = round(tick, 12) + 0.0
    if percent:
        return f"{tick * 100:.6g}%"
    for unit, suffix in ((1e9, "G"), (1e6, "M"), (1e3, "k")):
        if abs(tick) >= max(unit, 1e4):
            return f"{tick / unit:,.6g}{suffix}"
    return f"{tick:,.6g}"


def _value_text(value: float, percent: bool) -> str:
    if not math.isfinite(value):
        return "none"
    if percent:
        return f"{value:.1%}"
    return f"{value:,.1f}".removesuffix(".0") if abs(value) >= 1 else f"{value:.2g}"
