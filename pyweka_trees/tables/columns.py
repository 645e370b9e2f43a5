"""One column of any dtype, reduced to numbers, dates or labels."""

import numbers
import unicodedata
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
from numpy.typing import NDArray
from pandas.api.types import infer_dtype, is_list_like

from pyweka_trees.errors import DataError
from pyweka_trees.tables.schema import Kind

LOGICAL_LABELS = ("FALSE", "TRUE")
"""As R spells them."""

_KIND_OF_DTYPE: dict[str, Kind] = {**dict.fromkeys("fiu", "numeric"), "M": "date", "m": "duration"}
_KIND_OF_OBJECTS: dict[str, Kind] = {
    **dict.fromkeys(("floating", "integer", "mixed-integer-float", "decimal", "empty"), "numeric"),
    **dict.fromkeys(("datetime", "datetime64", "date"), "date"),
    **dict.fromkeys(("timedelta", "timedelta64"), "duration"),
    "time": "time",
}
_NO_BREAK_SPACES = dict.fromkeys((0xA0, 0x2007, 0x202F), " ")


class CellTypeError(DataError, TypeError):
    """A cell holds a container. scikit-learn expects a TypeError for that."""


class Labelled(NamedTuple):
    codes: NDArray[np.signedinteger[Any]]
    """Each row's index into `labels`, or -1 if it is missing."""
    labels: tuple[str, ...]
    values: Sequence[Any]
    """The user's own value behind each label."""


Plain = NDArray[Any] | Labelled
"""An array here holds NumPy numbers or datetime64."""


def label_text(value: Any) -> str:
    """Spell a value as a label, so that 2, 2.0 and "2" agree."""
    if isinstance(value, bool | np.bool_):
        return LOGICAL_LABELS[int(value)]
    if isinstance(value, float | np.floating):
        return repr(float(value) + 0.0).removesuffix(".0")
    if isinstance(value, bytes):
        return value.decode(errors="backslashreplace")
    return str(value)


def normal_label(label: str) -> str:
    """One spelling for labels that look the same: accents composed, and no-break spaces plain."""
    return unicodedata.normalize("NFC", label).translate(_NO_BREAK_SPACES)


def column_kind(array: Any) -> Kind:
    """What the values of a NumPy or pandas array are."""
    dtype = array.dtype
    if dtype.kind != "O":
        return _KIND_OF_DTYPE.get(dtype.kind, "nominal")
    if isinstance(dtype, pd.PeriodDtype):
        return "date"
    if isinstance(dtype, pd.ArrowDtype) and pa.types.is_time(dtype.pyarrow_dtype):
        return "time"
    if isinstance(dtype, pd.CategoricalDtype | pd.StringDtype) or _is_arrow_dictionary(array):
        return "nominal"
    objects = np.asarray(array, object)
    return _KIND_OF_OBJECTS.get(infer_dtype(objects[~pd.isna(objects)]), "nominal")


def is_ordered(array: Any) -> bool:
    dtype = getattr(array.dtype, "pyarrow_dtype", array.dtype)
    return bool(getattr(dtype, "ordered", False))


def plain_column(array: Any, name: str) -> Plain:
    """Reduce a NumPy or pandas array. Zoned times become UTC, and times of day and durations seconds."""
    if isinstance(array, pd.Categorical):
        return labelled(array, name)
    dtype = array.dtype
    kind = dtype.kind
    if isinstance(dtype, pd.SparseDtype):
        return plain_column(np.asarray(array), name)
    if kind in "fiu":
        if isinstance(array, np.ndarray) or not array.isna().any():
            return np.asarray(array)
        return np.asarray(array.to_numpy(np.float64, na_value=np.nan))
    if kind == "b":
        return Labelled(
            pd.array(array, "boolean").to_numpy(np.int8, na_value=-1), LOGICAL_LABELS, (False, True)
        )
    if kind == "M":
        if not isinstance(array, np.ndarray):
            array = pa.array(array, from_pandas=True).to_numpy(zero_copy_only=False)
        return np.asarray(array, "datetime64[us]")
    if kind == "m":
        return np.asarray(pd.to_timedelta(np.asarray(array)).total_seconds())
    if isinstance(dtype, pd.PeriodDtype):
        return plain_column(array.to_timestamp(), name)
    if isinstance(dtype, pd.ArrowDtype) and column_kind(array) == "time":
        microseconds = pa.array(array).cast(pa.time64("us"), safe=False).cast(pa.int64())
        return np.asarray(microseconds.to_numpy(zero_copy_only=False) / 1e6)
    if kind in "US" or isinstance(dtype, pd.StringDtype) or _is_arrow_dictionary(array):
        return labelled(array, name)
    return _plain_objects(np.asarray(array, object), name)


def _plain_objects(objects: NDArray[Any], name: str) -> Plain:
    missing = pd.isna(objects)
    known = np.where(missing, None, objects)  # type: ignore[call-overload]
    match column_kind(objects):
        case "numeric":
            return known.astype(np.float64)  # type: ignore[no-any-return]
        case "date":
            return plain_column(pd.to_datetime(objects, utc=True).array, name)
        case "duration":
            return plain_column(pd.to_timedelta(objects).array, name)
        case "time":
            return plain_column(pd.arrays.ArrowExtensionArray(pa.array(known, pa.time64("us"))), name)
    if infer_dtype(objects[~missing]) == "boolean":
        return plain_column(pd.array(known, "boolean"), name)
    return labelled(objects, name)


def labelled(array: Any, name: str) -> Labelled:
    """Treat any array as labels: in declared order if it has one, and otherwise sorted."""
    if _is_arrow_dictionary(array):
        array = pa.array(array).to_pandas().array
    if isinstance(array, pd.Categorical):
        categories = array.categories
        if isinstance(categories.dtype, pd.StringDtype):
            labels = tuple(pa.array(categories.array).to_pylist())
            return Labelled(array.codes, labels, labels)
        values = categories.array.tolist()
        return _spelled(array.codes, values, range(len(values)))
    try:
        codes, distinct = pd.factorize(array)
    except (TypeError, NotImplementedError):
        raise _container_error(name) from None
    values = pd.Index(distinct, tupleize_cols=False).tolist()
    if not isinstance(array.dtype, pd.StringDtype):
        _check_scalars(values, name)
    try:
        order = sorted(range(len(values)), key=values.__getitem__)
    except TypeError:
        order = sorted(range(len(values)), key=lambda index: label_text(values[index]))
    return _spelled(codes, values, order)


def _spelled(codes: NDArray[Any], values: list[Any], order: Sequence[int]) -> Labelled:
    """Name the values in the given order. Those with one spelling, like 1 and "1", become one label."""
    places: dict[str, int] = {}
    kept: list[Any] = []
    recode = [-1] * (len(values) + 1)
    for index in order:
        recode[index] = places.setdefault(label_text(values[index]), len(places))
        if len(places) > len(kept):
            kept.append(values[index])
    return Labelled(np.array(recode, np.int32).take(codes), tuple(places), kept)


def _check_scalars(values: list[Any], name: str) -> None:
    for value in {type(value): value for value in values}.values():
        if isinstance(value, numbers.Complex) and not isinstance(value, numbers.Real):
            raise DataError(f"Complex data not supported: column {name!r} holds {value}.")
        if is_list_like(value):
            raise _container_error(name)


def _container_error(name: str) -> CellTypeError:
    return CellTypeError(
        f"Column {name!r} holds lists, dicts or the like, "
        "but each cell of the argument must be a string, a number or a date."
    )


def _is_arrow_dictionary(array: Any) -> bool:
    return isinstance(array.dtype, pd.ArrowDtype) and pa.types.is_dictionary(array.dtype.pyarrow_dtype)


def time_array(seconds: NDArray[np.float64]) -> Any:
    """Times of day, for which pandas has no dtype of its own. 24:00 is the day's last moment."""
    microseconds = np.minimum(duration_array(seconds).view(np.int64), 86_400_000_000 - 1)
    return pd.arrays.ArrowExtensionArray(pa.array(microseconds, pa.time64("us"), mask=np.isnan(seconds)))


def duration_array(seconds: NDArray[np.float64]) -> NDArray[np.timedelta64]:
    missing = np.isnan(seconds)
    microseconds = np.rint(np.where(missing, 0, seconds) * 1e6).astype(np.int64)
    return np.where(missing, np.timedelta64("NaT", "us"), microseconds.view("timedelta64[us]"))


def milliseconds(times: NDArray[np.datetime64]) -> NDArray[np.float64]:
    """Whole milliseconds since 1970, as Weka stores a date. NaT becomes NaN."""
    return np.asarray((times.astype("datetime64[ms]") - np.datetime64(0, "ms")) / np.timedelta64(1, "ms"))
