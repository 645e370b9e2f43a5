"""Text to dates: by the Java pattern of an ARFF header, or as spreadsheets spell them."""

import re

import numpy as np
import pandas as pd
import pyarrow.compute as pc
from numpy.typing import NDArray

from pyweka_trees.errors import DataError
from pyweka_trees.tables.messages import shown
from pyweka_trees.tables.numbers import parse_numbers
from pyweka_trees.tables.texts import Texts, matches

Times = NDArray[np.datetime64]
"""In UTC where the text names a zone. NaT marks text that is missing or no date."""

# The letters of java.text.SimpleDateFormat. A longer run than is listed means the same as the longest.
_DIRECTIVES = {
    "y": ("%Y", "%y", "%Y"),
    "M": ("%m", "%m", "%b", "%B"),
    "E": ("%a", "%a", "%a", "%A"),
    **{letter: (f"%{code}",) for letter, code in zip("dDHhmsSaZXz", "djHIMSfpzzZ", strict=True)},
}
_PATTERN_PART = re.compile(r"'([^']*)'|([A-Za-z])\2*+|.", re.DOTALL)
_JAVA_YEARS_AHEAD = 20

_CLOCK = r"\d\d?:\d\d(?::\d\d(?:\.\d+)?)?"
_TIME = rf"((?:,? {_CLOCK}(?: ?[AaPp][Mm])?)?)"
_MONTH = r"(?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_ISO = rf"\d{{4}}-\d\d-\d\d(?:[T ]{_CLOCK} ?(?:Z|[+-]\d\d(?::?\d\d)?)?)?"
_YEAR_FIRST = rf"\d{{4}}[-/.]\d\d?[-/.]\d\d?{_TIME}"
_NAMED_MONTH = rf"(?:\d\d?\.?[- ]?{_MONTH}[- ]?|{_MONTH} \d\d?,? )"
_DAY_AND_MONTH = r"(\d\d?)[-/.](\d\d?)[-/.]"
_CENTURIES = ((r"(69|[7-9]\d)", "19"), (r"(\d\d)", "20"))
"""Of two-digit years, as in POSIX. pandas would go by today's date."""

DOTTED = rf"\d\d?\.\d\d?\.\d{{4}}{_TIME}"
SHORT_YEAR = rf"(?:\d\d?/\d\d?/|\d\d-\d\d-|\d\d\.\d\d\.|{_NAMED_MONTH})\d\d{_TIME}"
ANY_DATE = rf"{_ISO}|{_YEAR_FIRST}|(?:{_NAMED_MONTH}|{_DAY_AND_MONTH})\d{{4}}{_TIME}|{SHORT_YEAR}"
YEAR_LAST = rf"{_DAY_AND_MONTH}\d\d(?:\d\d)?{_TIME}"

_FOREIGN_MONTHS = {
    "Jan": "januar|jänner|janvier|janv|enero|ene|gennaio|janeiro|januari",
    "Feb": "februar|février|févr|febrero|febbraio|fevereiro|fev|februari",
    "Mar": "märz|mär|mrz|mars|marzo|março|maart|mrt",
    "Apr": "avril|avr|abril|abr|aprile",
    "May": "mai|mayo|maggio|maio|mei",
    "Jun": "juni|juin|junio|giugno|junho",
    "Jul": "juli|juillet|juil|julio|luglio|julho",
    "Aug": "août|agosto|ago|augustus",
    "Sep": "septembre|septiembre|settembre|setembro|set",
    "Oct": "oktober|okt|octobre|octubre|ottobre|outubro|out",
    "Nov": "novembre|noviembre|novembro",
    "Dec": "dezember|dez|décembre|déc|diciembre|dic|dicembre|dezembro",
}
_RESPELLINGS = (
    (r"\pZ+", " "),
    (r"^(?i:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? ", ""),
    (r"^(\d{4}) ?[年년] ?(\d\d?) ?[月월] ?(\d\d?) ?[日일]", r"\1-\2-\3"),
    (r"^(\d{1,4})\. ?(\d\d?)\. ?(\d{1,4})\.?( |$)", r"\1.\2.\3\4"),
    (r"^(\d\d[A-Za-z]{3}\d{4}):", r"\1 "),  # SAS
    *(
        (rf"(?i)^(\d\d?)\.?(?: de |[- ])(?:{names})\.?(?: de |[- ])(\d)", rf"\1 {month} \2")
        for month, names in _FOREIGN_MONTHS.items()
    ),
    (r"(^| )(\d\d)h([0-5]\d)$", r"\1\2:\3"),
    (r"(\d{4} \d\d?)\.(\d\d)$", r"\1:\2"),
    (r"(:\d\d(?:\.\d+)?) (?:Uhr|UTC|GMT)$", r"\1"),
    (r"(:\d\d)([AaPp][Mm])$", r"\1 \2"),
)

_MINUTES = r":[0-5]\d(?::[0-5]\d(?:\.\d+)?)?"
TIME_OF_DAY = rf"(?:[01]?\d|2[0-3]){_MINUTES}|24:00(?::00)?|(?:0?[1-9]|1[0-2]){_MINUTES}\pZ?(?i:[ap]\.?m\.?)"
DURATION = rf"(?:-?\d{{1,5}} days?,? \+?|-?)\d{{1,6}}{_MINUTES}|-?\d{{1,5}} days"
"""Hours and minutes as spreadsheets show them, or with days as pandas and Python write them."""
_PLAIN = rf"{_ISO}|{TIME_OF_DAY}"
_CLOCK_PARTS = (
    r"^(?:(?P<days>-?\d+) days?,? ?\+?)?(?P<minus>-?)(?P<hours>\d*):?(?P<minutes>\d*):?(?P<seconds>[\d.]*)"
    r"\pZ?(?P<half>[aApP]?)"
)


def strptime_format(java_pattern: str) -> str:
    def translate(part: re.Match[str]) -> str:
        literal, letter = part.groups()
        if letter is None:
            return (part[0] if literal is None else literal or "'").replace("%", "%%")
        if letter not in _DIRECTIVES:
            raise DataError(
                f"the letter {letter!r} in the date format {shown(java_pattern)} is not supported"
            )
        choices = _DIRECTIVES[letter]
        return choices[min(len(part[0]), len(choices)) - 1]

    return _PATTERN_PART.sub(translate, java_pattern)


def parse_by_format(texts: Texts, date_format: str) -> Times:
    """Read the dates of an ARFF attribute, given `strptime_format` of its pattern."""
    if "%y" in date_format.lower():
        times = _parse(texts, date_format)
    else:  # Java's default year is 1970, Python's 1900.
        times = _parse(pc.binary_join_element_wise("1970", texts, " "), f"%Y {date_format}")
    if "%y" in date_format:
        index = pd.DatetimeIndex(times)
        too_late = index > pd.Timestamp.now() + pd.DateOffset(years=_JAVA_YEARS_AHEAD)
        times = np.where(too_late, index - pd.DateOffset(years=100), times)
        _fill(times, texts, ".*", date_format.replace("%y", "%Y"))  # Java takes four digits there too
    if date_format.startswith("%Y-%m-%d"):  # R's foreign leaves out the time at midnight.
        _fill(times, texts, _ISO, "ISO8601")
    return times


def respelled(texts: Texts) -> Texts:
    """Rewrite the dates and times of other countries and programs in the forms that are read here."""
    if matches(texts, r".*(?:\d{4}|\d[h:]\d\d).*").any() and not matches(texts.drop_null(), _PLAIN).all():
        for pattern, replacement in _RESPELLINGS:
            texts = pc.replace_substring_regex(texts, pattern, replacement)
    return texts


def parse_dates(texts: Texts, day_first: bool | None = None) -> Times:
    """Read ISO and other plain spellings, and those like 01/02/2024 if `day_first` settles them."""
    times = np.full(len(texts), np.datetime64("NaT", "us"))
    _fill(times, texts, _ISO, "ISO8601")
    if np.isnat(times).sum() == texts.null_count:
        return times
    if day_first is not None:
        order = r"\2-\1" if day_first else r"\1-\2"
        for year, century in ((r"(\d{4})", ""), *_CENTURIES):
            texts = pc.replace_substring_regex(
                texts, f"^{_DAY_AND_MONTH}{year}{_TIME}$", rf"{century}\3-{order}\4"
            )
    dashed = pc.replace_substring_regex(texts, r"^(\d{4})[-/.](\d\d?)[-/.](\d\d?),?", r"\1-\2-\3")
    for clock in ("", " %H:%M", " %H:%M:%S", " %H:%M:%S.%f", " %I:%M %p", " %I:%M:%S %p"):
        _fill(times, dashed, _YEAR_FIRST, f"%Y-%m-%d{clock}")
    for year, century in _CENTURIES:
        texts = pc.replace_substring_regex(texts, f"^({_NAMED_MONTH}){year}{_TIME}$", rf"\1{century}\2\3")
    _fill(times, texts, rf"{_NAMED_MONTH}\d{{4}}{_TIME}", "mixed")
    return times


def parse_clock(texts: Texts, pattern: str = f"{TIME_OF_DAY}|{DURATION}") -> NDArray[np.float64]:
    """Read times of day or durations as seconds. NaN marks text that is missing or does not match."""
    parts = pc.extract_regex(texts, _CLOCK_PARTS)
    days, hours, minutes, seconds = (
        np.nan_to_num(parse_numbers(parts.field(name))[0]) for name in ("days", "hours", "minutes", "seconds")
    )
    half = parts.field("half")
    hours = np.where(matches(half, "."), hours % 12 + 12 * matches(half, "[pP]"), hours)
    sign = np.where(matches(parts.field("minus"), "-"), -1, 1)
    return np.where(
        matches(texts, pattern), days * 86400 + sign * (hours * 3600 + minutes * 60 + seconds), np.nan
    )


def _fill(times: Times, texts: Texts, pattern: str, date_format: str) -> None:
    """Parse the texts that match `pattern` and have no time yet."""
    waiting = np.flatnonzero(np.isnat(times))
    waiting = waiting[matches(texts.take(waiting), pattern)]
    if len(waiting):
        times[waiting] = _parse(texts.take(waiting), date_format)


def _parse(texts: Texts, date_format: str) -> Times:
    # pandas would read "now" and "today" as dates under any format.
    strings = pc.if_else(matches(texts, "now|today"), None, texts).to_numpy(zero_copy_only=False)
    try:
        parsed = pd.to_datetime(strings, format=date_format, errors="coerce", utc=True)
    except (ValueError, re.error):  # a format that names one field twice
        return np.full(len(texts), np.datetime64("NaT", "us"))
    return np.array(parsed.tz_localize(None), "datetime64[us]")
