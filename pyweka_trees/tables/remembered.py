"""Giving a model the numbers that its own table would have given, however the new one was made."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pyweka_trees.tables.messages import shown
from pyweka_trees.tables.numbers import shift_point, without_codes, without_ranges
from pyweka_trees.tables.origin import Origin
from pyweka_trees.tables.schema import Reading


def takes_numbers_as_they_are(reading: Reading | None, origin: Origin) -> bool:
    """Whether `as_in_training` would have nothing to do in any column."""
    return not origin.reading.percentages and not (
        reading and (reading.missing or reading.missing_ranges or reading.percentages)
    )


def as_in_training(
    values: NDArray[Any], name: str, reading: Reading | None, origin: Origin, tell: Callable[[str], None]
) -> NDArray[Any]:
    """Return a numeric column for a model with this `reading`, from a table with this `origin`."""
    if reading is None:
        if name not in origin.hundredfold:
            return values
        tell(f"This version 1 model gets 40% in column {shown(name)} as 0.4, as it always has.")
        return shift_point(values, -2)
    values = without_codes(without_ranges(values, reading.missing_ranges.get(name, ())), reading.missing)
    if name in reading.percentages and name not in origin.reading.percentages:
        if 0 < np.nanmax(np.abs(values), initial=0) <= 1:
            tell(
                f"Column {shown(name)} held percentages in training, where 40% was 40, "
                "but now holds nothing above 1. If these are fractions, multiply them by 100."
            )
    elif name in origin.reading.percentages and name not in reading.percentages:
        tell(
            f"Column {shown(name)} held plain numbers in training. Check that 40% was 40 there, and not 0.4."
        )
    return values
