"""A grid of cells as a DataFrame."""

from dataclasses import replace

import numpy as np
import pandas as pd

from pyweka_trees.tables.columns import normal_label
from pyweka_trees.tables.frames import WEIGHT_LEVEL, build_frame, checked_weights
from pyweka_trees.tables.messages import check_known
from pyweka_trees.tables.options import ReadOptions
from pyweka_trees.tables.origin import with_origin
from pyweka_trees.tables.sheets.grid import Grid, TextColumn
from pyweka_trees.tables.sheets.kinds import typed_columns
from pyweka_trees.tables.sheets.layout import find_columns
from pyweka_trees.tables.texts import among


def parse_grid(grid: Grid, options: ReadOptions) -> pd.DataFrame:
    columns = find_columns(grid, options)
    if options.schema is not None:
        columns = _for_model(columns, options, by_position=not (options.header and options.schema.named))
    check_known([*options.as_text, *(options.types or ())], [column.name for column in columns])
    typed, origin = typed_columns(columns, options, grid.separator)
    weights = checked_weights(typed.pop(WEIGHT_LEVEL), WEIGHT_LEVEL) if WEIGHT_LEVEL in typed else None
    return with_origin(build_frame(typed, weights), origin)


def _for_model(columns: list[TextColumn], options: ReadOptions, by_position: bool) -> list[TextColumn]:
    """Name the columns as the model does, and keep its labels like NA as labels."""
    known = options.model_columns
    names = [column.name for column in columns]
    absent = {normal_label(name): name for name in known.keys() - names}
    if by_position and not set(list(known)[:-1]) <= set(names) and len(known) - len(names) in (0, 1):
        names = list(known)
    prepared = []
    for column, name in zip(columns, names, strict=False):
        column = replace(column, name=name if name in known else absent.pop(normal_label(name), name))
        if column.name in known:
            is_label = among(column.texts, known[column.name].labels)
            is_label = is_label & (column.quoted | ~among(column.texts, ["", "?"]))
            column = replace(column, quoted=np.asarray(is_label))
        prepared.append(column)
    return prepared
