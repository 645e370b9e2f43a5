"""Columns of dates and times as people save them, where the order of day and month may be unknown."""

from typing import Any

import numpy as np
import pyarrow.compute as pc
from numpy.typing import NDArray

from pyweka_trees.tables.columns import duration_array, time_array
from pyweka_trees.tables.dates import (
    ANY_DATE,
    DOTTED,
    DURATION,
    SHORT_YEAR,
    TIME_OF_DAY,
    YEAR_LAST,
    Times,
    parse_clock,
    parse_dates,
    respelled,
)
from pyweka_trees.tables.messages import type_option
from pyweka_trees.tables.sheets.grid import TextColumn
from pyweka_trees.tables.texts import matches

_DAY_FIRST = {"date-dmy": True, "date-mdy": False}
_FEW_LABELS = 10
_RATIO = r"[<>≤≥]?=? ?1:\d+"
"""Titres such as 1:20 and 1:40 are no times."""


def calendar_kind(column: TextColumn) -> str | None:
    """Return "date", "time" or "duration" if most of the different texts are such."""
    distinct = column.texts.unique().drop_null()
    if not matches(distinct, r".*\d.*").any():  # which spares compiling the long patterns for plain words
        return None
    distinct = respelled(distinct)
    if 2 * np.count_nonzero(matches(distinct, ANY_DATE)) > len(distinct):
        return "date"
    is_time = matches(distinct, TIME_OF_DAY)
    is_span = matches(distinct, DURATION) & ~is_time
    count = np.count_nonzero((is_time | is_span) & ~matches(distinct, _RATIO))
    if not count or not ((is_time | is_span).all() or 2 * count > max(len(distinct), 2 * _FEW_LABELS)):
        return None
    return "duration" if is_span.any() else "time"


def as_times(column: TextColumn, kind: str, required: bool) -> Any:
    """Times of day, or durations."""
    seconds = parse_clock(respelled(column.texts), TIME_OF_DAY if kind == "time" else DURATION)
    bad = np.isnan(seconds) & column.has_value
    if bad.any():
        what = (
            "a time of day, such as 15:25" if kind == "time" else "a duration with its unit, such as 26:30:00"
        )
        raise column.misfit(bad.argmax(), what, required)
    return time_array(seconds) if kind == "time" else duration_array(seconds)


def as_dates(column: TextColumn, kind: str | None, usual_order: bool | None) -> tuple[Times, bool | None]:
    """Return the dates, and whether days came first where that mattered.

    `usual_order` is that of a model's own table, and holds unless these dates contradict it.
    """
    distinct, codes = column.distinct()
    distinct = respelled(distinct)

    def first(bad: NDArray[np.bool_]) -> int:
        return int(np.append(bad, False)[codes].argmax())

    choose = f"Pass {type_option(column.name, 'date-dmy')} if days come first, or 'date-mdy' if months do"
    needs_order = matches(distinct, YEAR_LAST)
    is_short = matches(distinct, SHORT_YEAR)
    if kind in _DAY_FIRST:
        orders = [_DAY_FIRST[kind]]
    elif usual_order is not None:
        orders = [usual_order, not usual_order]
    elif is_short.any():
        problem = f"has a year of two digits. {choose}; 69 to 99 then mean 1969 to 1999"
        raise column.error(first(is_short), problem)
    else:
        orders = [True] if matches(pc.filter(distinct, needs_order), DOTTED).all() else [True, False]
    readings = sorted(((parse_dates(distinct, order), order) for order in orders), key=_failures)
    (times, order), (other, _) = readings[0], readings[-1]
    if np.isnat(times).any():
        raise column.misfit(first(np.isnat(times)), "a date", required=kind is not None)
    if usual_order is None and not np.isnat(other).any() and (times != other).any():
        raise column.error(first(times != other), f"could be two different dates. {choose}")
    is_settled = len(orders) == 1 or np.isnat(other).any()
    return np.append(times, np.datetime64("NaT", "us"))[codes], (
        order if is_settled and (needs_order | is_short).any() else None
    )


def _failures(reading: tuple[Times, bool]) -> int:
    return int(np.isnat(reading[0]).sum())
