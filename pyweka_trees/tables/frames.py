"""Whatever is passed as a table or a column, as named arrays."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from pyweka_trees.errors import DataError
from pyweka_trees.tables.limits import check_shape
from pyweka_trees.tables.messages import shown

WEIGHT_LEVEL = "arff_weight"

Table = pd.DataFrame | NDArray[Any]

_FEWEST_IN_BULK = 10  # Selecting columns costs as much as this many Series.


def as_table(X: Any) -> Table:
    """Return a DataFrame if `X` names its columns, and otherwise a 2-D array."""
    table = X if isinstance(X, pd.DataFrame) else _converted(X)
    if table.ndim != 2:
        raise DataError(
            f"Expected a table of rows and columns, but X has shape {table.shape}. Reshape your data: "
            "X.reshape(-1, 1) makes one column and X.reshape(1, -1) one row."
        )
    check_shape(*table.shape)
    return table


def _converted(X: Any) -> Table:
    if isinstance(X, str) or hasattr(X, "__fspath__"):
        raise DataError(f"Expected a table but got the text {shown(str(X))}. Read a file with read_table.")
    if hasattr(X, "tocsr"):
        raise DataError("Sparse matrices are not supported. Pass X.toarray().")
    if hasattr(X, "to_pandas"):
        return pd.DataFrame(X.to_pandas())
    if isinstance(X, np.ma.MaskedArray) and X.ndim == 2:
        return pd.DataFrame(X)
    try:
        if isinstance(X, Mapping):
            return _from_liac_arff(X) if {"attributes", "data"} <= X.keys() else pd.DataFrame(dict(X))
        if isinstance(X, list | tuple):
            # As objects, or NumPy would turn the numbers of a mixed row into text.
            return pd.DataFrame(X) if X and isinstance(X[0], Mapping) else _from_rows(X)
        array = np.asarray(X)
    except (ValueError, TypeError, IndexError) as error:
        raise DataError(f"Cannot use X as a table: {error}") from error
    return pd.DataFrame(array) if array.dtype.names else array


def _from_rows(rows: Any) -> NDArray[Any]:
    array = np.array(rows, object)
    if array.ndim == 1 and any(isinstance(row, list | tuple | np.ndarray) for row in rows):
        raise DataError("its rows differ in length.")
    return array


def _from_liac_arff(content: Mapping[str, Any]) -> pd.DataFrame:
    attributes, rows = content["attributes"], list(content["data"])
    check_shape(len(rows), len(attributes))
    if rows and isinstance(rows[0], Mapping):
        omitted = [0 if isinstance(kind, str) else kind[0] for _, kind in attributes]
        rows = [[row.get(place, default) for place, default in enumerate(omitted)] for row in rows]
    cells = _from_rows(rows).reshape(len(rows), len(attributes))
    columns = {}
    for (name, kind), column in zip(attributes, cells.T, strict=True):
        if isinstance(kind, str):
            columns[name] = pd.Series(column, dtype="string" if kind.upper() == "STRING" else float)
            continue
        codes = pd.Index(kind).get_indexer(pd.Index(column))
        undeclared = column[(codes < 0) & pd.notna(column)]
        if len(undeclared):
            raise DataError(f"column {name!r} does not declare the label {undeclared[0]!r}.")
        columns[name] = pd.Series(pd.Categorical.from_codes(codes, pd.Index(kind)))
    if len(columns) < len(attributes):
        raise DataError("two attributes have one name.")
    return pd.DataFrame(columns)


def column_arrays(table: Table) -> list[Any]:
    if isinstance(table, np.ndarray):
        return list(table.T)
    # DataFrame.items() builds a Series per column, which costs more than learning from a small table.
    is_float = np.array([dtype == np.float64 for dtype in table.dtypes.tolist()], bool)
    if is_float.all():
        return list(table.to_numpy().T)
    if is_float.sum() < _FEWEST_IN_BULK:
        return [_array(column) for _, column in table.items()]
    floats = iter(table.iloc[:, is_float].to_numpy().T)
    others = (_array(column) for _, column in table.iloc[:, ~is_float].items())
    return [next(floats if flag else others) for flag in is_float]


def arrays_at(table: Table, places: Sequence[int]) -> list[Any]:
    # Picking one column costs as much as listing three.
    if isinstance(table, pd.DataFrame) and 3 * len(places) < table.shape[1]:
        return [_array(table.iloc[:, place]) for place in places]
    arrays = column_arrays(table)
    return [arrays[place] for place in places]


def _array(column: "pd.Series[Any] | pd.Index[Any]") -> Any:
    return column.to_numpy() if isinstance(column.dtype, np.dtype) else column.array


def column_names(table: Table) -> tuple[list[str], bool]:
    """Return a distinct name for each column, and whether the names are the user's."""
    width = table.shape[1]
    if isinstance(table, pd.DataFrame):
        given: list[Any] = table.columns.tolist()
        if given != list(range(width)):
            return distinct_names(given), True
    return [f"x{place}" for place in range(width)], False


def distinct_names(given: Iterable[Hashable]) -> list[str]:
    names = [str(name) for name in given]
    taken = set(names)
    if len(taken) < len(names):
        repeats: Counter[str] = Counter()
        for place, name in enumerate(names):
            while repeats[name] and names[place] in taken:
                names[place] = f"{name}.{repeats[name]}"
                repeats[name] += names[place] in taken
            repeats[name] += 1
            taken.add(names[place])
    return names


def as_vector(given: Any, what: str) -> Any:
    """Return one value per row as a NumPy or pandas array."""
    if isinstance(given, pd.DataFrame) and given.shape[1] == 1:
        given = given.iloc[:, 0]
    if isinstance(given, pd.Series | pd.Index):
        return _array(given)
    if isinstance(given, pd.api.extensions.ExtensionArray):
        return given
    if np.ma.is_masked(given):
        given = given.tolist()  # np.asarray would uncover the masked values.
    array = np.array(given, object) if isinstance(given, list | tuple) else np.asarray(given)
    if array.ndim == 2 and array.shape[1] == 1:
        array = array[:, 0]
    if array.ndim != 1:
        raise DataError(f"{what} should be a 1d array with one value per row, but has shape {array.shape}.")
    return array


def row_weights(table: Any) -> NDArray[np.float64] | None:
    """Return the ARFF weights that a DataFrame or Series carries in its index."""
    if isinstance(table, pd.DataFrame | pd.Series) and WEIGHT_LEVEL in table.index.names:
        return checked_weights(table.index.get_level_values(WEIGHT_LEVEL), WEIGHT_LEVEL)
    return None


def is_weight(numbers: NDArray[np.float64]) -> NDArray[np.bool_]:
    return np.isfinite(numbers) & (numbers >= 0)


def checked_weights(given: Any, what: str) -> NDArray[np.float64]:
    vector = as_vector(given, what)
    try:
        weights = np.array(vector, np.float64)
    except (ValueError, TypeError) as error:
        raise DataError(f"{what} must hold numbers: {error}") from error
    bad = np.flatnonzero(~is_weight(weights))
    if len(bad):
        raise DataError(
            f"A weight must be finite and not negative, but {what} is {weights[bad[0]]} in row {bad[0] + 1}."
        )
    return weights


def build_frame(columns: dict[str, Any], weights: NDArray[np.float64] | None) -> pd.DataFrame:
    table = pd.DataFrame(columns)
    if weights is not None:
        table.index = pd.MultiIndex.from_arrays([table.index, weights], names=[None, WEIGHT_LEVEL])
    return table
