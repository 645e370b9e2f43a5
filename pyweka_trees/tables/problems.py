"""A whole table, divided into predictors, class and groups."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Unpack

import msgspec
import numpy as np
import pandas as pd

from pyweka_trees.errors import DataError
from pyweka_trees.files import StrPath
from pyweka_trees.tables.formats import read_with
from pyweka_trees.tables.frames import as_table, column_arrays, column_names
from pyweka_trees.tables.identifiers import identifies_rows, repeating_ids
from pyweka_trees.tables.messages import check_known, flag
from pyweka_trees.tables.options import ReadKeywords, ReadOptions
from pyweka_trees.tables.origin import origin_of, with_notes, with_origin, with_warnings_given
from pyweka_trees.tables.training import training_data


class Problem(NamedTuple):
    X: pd.DataFrame
    y: "pd.Series[Any]"
    groups: "pd.Series[Any] | None"

    @property
    def notes(self) -> tuple[str, ...]:
        """What was done to the data so far. `X` carries these into `training_data`."""
        return origin_of(self.X).notes


def load_problem(
    path: StrPath,
    *,
    target: str | None = None,
    ignore: Sequence[str] = (),
    keep: Sequence[str] = (),
    group: str | None = None,
    **options: Unpack[ReadKeywords],
) -> Problem:
    """Read a file and split it, with notes and no warnings. Only ARFF keeps a column of row ids."""
    unused = [*ignore, *([] if group is None else [group])]
    table = read_with(path, ReadOptions(**options, as_text=[name for name in unused if name != target]))
    is_arff = origin_of(table).is_arff
    return split_table(
        table, target=target, ignore=ignore, keep=keep, group=group, drop_identifiers=not is_arff
    )


def split_table(
    table: Any,
    *,
    target: str | None = None,
    ignore: Sequence[str] = (),
    keep: Sequence[str] = (),
    group: str | None = None,
    drop_identifiers: bool = False,
) -> Problem:
    """Split a table. The class is `target`, or else the last column that is neither ignored nor the group.

    A repeating id that is not in `keep` is no predictor. Without `group` it makes the groups, even if it is
    ignored, since a patient's other columns give the patient away too.
    """
    frame = pd.DataFrame(as_table(table))
    frame = with_origin(frame, msgspec.structs.replace(origin_of(table), kept=tuple(keep)))
    names, _ = column_names(frame)
    frame = frame.set_axis(names, axis="columns")
    check_known([*ignore, *keep, *(name for name in (target, group) if name is not None)], names)
    unused = {*ignore, group}
    if target is not None and target in unused:
        raise DataError(f"Column {target!r} cannot be the class and also be ignored or be the group.")
    usable = [name for name in names if name not in unused]
    if len(usable) < 2:
        hint = " If its cells were not split, pass separator= (--separator)." if len(names) == 1 else ""
        raise DataError(f"The table needs a class and at least one other column.{hint}")
    target = usable[-1] if target is None else target
    unused.add(target)

    notes = []
    groups = None if group is None else frame[group]
    if found := repeating_ids(frame, besides=[target] if group is None else unused):
        notes.append(found.notice(groups))
        unused.update(found.names)
        groups = found.groups if groups is None else groups
    if drop_identifiers:
        for name, array in zip(names, column_arrays(frame), strict=True):
            if name not in unused and name not in keep and identifies_rows(name, array):
                unused.add(name)
                notes.append(
                    f"Left out column {name!r}, which only identifies rows. "
                    f"To use it, pass {flag('--keep', name)}."
                )
    predictors = [name for name in names if name not in unused]
    if not predictors:
        raise DataError(f"No predictor is left. {' '.join(notes)}")
    return Problem(with_notes(frame[predictors], *notes), frame[target], groups)


def table_as_used(problem: Problem) -> pd.DataFrame:
    """The rows and columns that a learner gets, the class last, and each column's labels in their order."""
    data = training_data(problem.X, problem.y, groups=problem.groups)
    table = problem.X.iloc[data.positions].copy()
    encoded = zip((*data.schema.columns, data.schema.target), (*data.values, data.classes), strict=True)
    for column, codes in encoded:
        if column.kind == "nominal":
            known = np.nan_to_num(codes, nan=-1).astype(int)
            table[column.name] = pd.Categorical.from_codes(known, pd.Index(column.labels))
    return table


def load_class_last(
    path: StrPath, *, target: str | None = None, ignore: Sequence[str] = (), **options: Unpack[ReadKeywords]
) -> pd.DataFrame:
    """Read a file without the ignored columns and with `target`, if given, as its last."""
    table = with_warnings_given(read_with(path, ReadOptions(**options, as_text=ignore)))
    last = [] if target is None else [target]
    check_known([*ignore, *last], table.columns.tolist())
    return table[[*(name for name in table.columns if name not in {*ignore, *last}), *last]]
