"""Reading what a statistical file declares: value labels, missing codes, order, dates and titles."""

import re
import sys
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
from numpy.typing import NDArray

from pyweka_trees.errors import DataError
from pyweka_trees.tables import limits
from pyweka_trees.tables.columns import duration_array, label_text, normal_label, time_array
from pyweka_trees.tables.messages import listed, shown, type_option
from pyweka_trees.tables.notes import note
from pyweka_trees.tables.numbers import shift_point, without_codes, without_ranges
from pyweka_trees.tables.options import ReadOptions
from pyweka_trees.tables.origin import Origin, with_origin
from pyweka_trees.tables.schema import Reading
from pyweka_trees.tables.statistical import damage
from pyweka_trees.tables.statistical.readstat import Contents, Request, read_here, read_in_child_process
from pyweka_trees.tables.texts import as_texts

_DAY = 86_400
_MOST_DAYS = 10**7
_FEW_CODES = 20


class Program(NamedTuple):
    """A format, and the patterns of the display formats that give its numbers a meaning."""

    name: str
    reader: str
    epoch: str
    days: str
    """Dates counted in days since the epoch."""
    moments: str
    """Dates counted in ticks."""
    times: str
    ticks_per_second: int = 1
    check: Callable[[bytes], None] | None = None


_SPSS = Program("SPSS", "read_sav", "1582-10-14", "(?!)", "[AEJS]?DATE|QYR|MOYR|WKYR|YMDHMS", "[DM]?TIME")
_STATA = Program(
    "Stata",
    "read_dta",
    "1960-01-01",
    "%-?t?d",
    "%-?t[cC]",
    "%-?t[cC][Hh][HhMmSs:.apAP_]*$",
    1000,
    damage.check_stata,
)
_SAS = Program(
    "SAS",
    "read_sas7bdat",
    "1960-01-01",
    r"DATE(?![TA])|DDMMYY|MMDDYY|YYMM|MMYY|MONYY|YYMON|YYQ|(?:E|B|IS)8601DA|(?:WEEK|WORD|NL)DAT[EX]|JULIAN|EURDFD[DE]",
    r"DATETIME|DATEAMPM|DTDATE|MDYAMPM|(?:E|B|IS)8601D[TNZ]|NLDATM|EURDFDT",
    r"TIME|TOD|HHMM|MMSS|(?:E|B|IS)8601TM",
)
_TRANSPORT = _SAS._replace(name="SAS transport", reader="read_xport", check=damage.check_transport)
PROGRAMS = {".sav": _SPSS, ".zsav": _SPSS, ".dta": _STATA, ".sas7bdat": _SAS, ".xpt": _TRANSPORT}


def parse_statistical(content: bytes, program: Program, options: ReadOptions) -> pd.DataFrame:
    """Text without value labels gets the dtype "string", as the file does not say what it holds."""
    cells, about = _read(content, program, options.encoding)
    limits.check_shape(about.number_rows or 0, about.number_columns)
    columns, missing_ranges, percentages, hundredfold = {}, {}, [], []
    for name in about.column_names:
        labels = about.variable_value_labels.get(name, {})
        measure = about.variable_measure.get(name)
        display = about.original_variable_types.get(name) or ""
        declared = [(it["lo"], it["hi"]) for it in about.missing_ranges.get(name, ())]
        if about.readstat_variable_types[name] == "string":
            columns[name] = _texts(cells.pop(name), labels, {"", *(low for low, _ in declared)}, measure)
            continue
        if declared:  # A saved model is JSON, which has no infinity.
            missing_ranges[name] = tuple(
                (max(lo, -sys.float_info.max), min(hi, sys.float_info.max)) for lo, hi in declared
            )
        numbers = without_codes(without_ranges(_numbers(cells.pop(name)), declared), options.markers_of(name))
        labels = _labels_in_use(labels, declared, options.markers_of(name))
        if _is_coded(name, numbers, labels, measure, options):
            columns[name] = _categories(numbers, labels, measure, options.markers_of(name))
            continue
        if program is _STATA and name in about.variable_to_label and name not in about.variable_value_labels:
            note(f"Column {shown(name)} is read as codes, as the file lacks the value labels that it names.")
        if display.startswith("PERCENT"):  # SAS stores 40% as 0.4, and SPSS as 40.
            numbers = shift_point(numbers, 2)
            hundredfold.append(name)
        if display.startswith(("PERCENT", "PCT")):
            percentages.append(name)
        columns[name] = _quantities(name, numbers, display, program)
    origin = Origin(
        reading=Reading(missing_ranges=missing_ranges, percentages=tuple(percentages)),
        titles={name: title.strip() for name, title in about.column_names_to_labels.items() if title},
        hundredfold=tuple(hundredfold),
    )
    return with_origin(pd.DataFrame(columns), origin)


def _read(content: bytes, program: Program, encoding: str | None) -> Contents:
    read = read_in_child_process if program is _SPSS else read_here
    try:
        if program.check is not None:
            program.check(content)
        return read(Request(content, program.reader, encoding, limits.MAX_CELLS))
    except MemoryError:
        raise
    except Exception as error:  # pyreadstat has errors of its own, and passes on those of decoding
        is_about_text = re.search("encoding|codec|character set", str(error)) is not None
        advice = (
            "Save it again, or name its encoding with encoding= (--encoding), such as cp1252"
            if is_about_text
            else "Save it again"
        )
        raise DataError(
            f"The file is not a readable {program.name} file ({str(error).rstrip('.')}). {advice}."
        ) from error


def _numbers(cells: list[Any]) -> NDArray[np.float64]:
    return np.asarray(pa.array(cells, pa.float64()).to_numpy(zero_copy_only=False))


def _texts(cells: list[Any], labels: dict[Any, str], missing: set[str], measure: str | None) -> Any:
    texts: Any = pd.array(as_texts(None if cell in missing else cell for cell in cells), "string")
    labels = {code: label for code, label in labels.items() if code not in missing}
    return _categories(texts, labels, measure, ()) if labels else texts


def _labels_in_use(
    labels: dict[Any, str], declared: list[tuple[float, float]], markers: tuple[str, ...]
) -> dict[Any, str]:
    """Leave out the labels of missing values, such as "refused" for 99 or for Stata's .a."""
    codes = np.array([code for code in labels if not isinstance(code, str)], np.float64)
    codes = without_codes(without_ranges(codes, declared), markers)
    return {code: labels[code] for code in codes[~np.isnan(codes)].tolist()}


def _is_coded(
    name: str, numbers: NDArray[np.float64], labels: dict[Any, str], measure: str | None, options: ReadOptions
) -> bool:
    """Whether the numbers are codes for their labels, and not a measurement with a few remarks."""
    if not labels:
        return False
    stated = options.type_of(name)
    if known := options.model_columns.get(name):  # The model may have learnt from the codes.
        texts = [normal_label(label.strip()) for label in labels.values()]
        if set(known.labels).isdisjoint(texts) and not set(known.labels).isdisjoint(map(label_text, labels)):
            return False
    if stated not in (None, "string"):
        return stated in ("nominal", "ordered") or not isinstance(stated, str)
    used = pd.unique(numbers[~np.isnan(numbers)])
    labelled = [labels[code] for code in used.tolist() if code in labels]
    if 2 * len(labelled) > len(used) or (measure in ("nominal", "ordinal") and len(used) <= _FEW_CODES):
        return True
    if labelled and stated is None:
        codes = [label_text(code) for code in labels if code in used]
        note(
            f"Column {shown(name)} is read as numbers, as only {listed(codes, 3)} have labels "
            f"({listed(labelled, 3)}). Pass missing= (--missing) if they mark missing values, "
            f"or {type_option(name, 'nominal')} for labels."
        )
    return False


def _categories(
    values: Any, labels: dict[Any, str], measure: str | None, markers: tuple[str, ...]
) -> pd.Categorical:
    """The labels stand in the order of their codes. A code without one is its own label."""
    places, used = pd.factorize(values)
    names = {
        code: normal_label(labels.get(code, "").strip()) or label_text(code)
        for code in sorted({*labels, *used})
    }
    categories = pd.Index(
        [name for name in dict.fromkeys(names.values()) if name not in markers], dtype="str"
    )
    recode = np.append(categories.get_indexer(pd.Index([names[code] for code in used])), -1)
    return pd.Categorical.from_codes(recode[places], categories, ordered=measure == "ordinal")


def _quantities(name: str, numbers: NDArray[np.float64], display: str, program: Program) -> Any:
    if re.match(program.days, display):
        seconds = numbers * _DAY
    elif re.match(f"{program.moments}|{program.times}", display):
        seconds = numbers / program.ticks_per_second
    else:
        return numbers
    if (np.abs(seconds) > _MOST_DAYS * _DAY).any():
        raise DataError(
            f"Column {shown(name)} is declared as dates or times, but holds numbers far beyond any."
        )
    if not re.match(program.times, display):
        return np.datetime64(program.epoch, "us") + duration_array(seconds)
    is_span = display.startswith(("DTIME", "MTIME", "MMSS")) or ((seconds < 0) | (seconds >= _DAY)).any()
    return duration_array(seconds) if is_span else time_array(seconds)
