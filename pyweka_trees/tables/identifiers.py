"""Columns that say whose a row is. A tree that tests one learns its patients by heart."""

import re
import unicodedata
from collections.abc import Collection
from enum import IntEnum
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from pyweka_trees.tables.columns import Labelled, column_kind, plain_column
from pyweka_trees.tables.messages import counted, flag, listed
from pyweka_trees.tables.origin import origin_of

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|#|[^\W\d_A-Za-z]+")
_LINKING_WORDS = {"de", "del", "do", "du"}
_ID_WORDS = {"id", "identifier", "uid", "uuid", "guid", "mrn"}
_PERSON = (
    r"(?:patient(?:en|in)?|pa[cz]iente|pacjenta?|pacient|potilas|hasta|пациента?|患者|病人|환자|u?subj(?:ect)?"
    r"|sujet|sujei?to|soggetto|participante?|teilnehmer|deelnemer|proband(?:en)?|person|individual"
    r"|respondent|volunteer|donor|animal|mouse|record|customer|user)"
)
_NUMBER = (
    r"(?:id|identifier|no|nr|nbr|num|number|nummer|numer|numero|code|codigo|codice|codenumber|key|hash|ref"
    r"|#|номер|[编編]号|編號|番号|号|번호)"
)
_BEING = r"(?:child|baby|infant|mother|woman|student|pupil|client|member|employee|rat|dog|cow)"
_OTHER_UNIT = r"(?:family|household|sample|admission|encounter|hospital|screening|randomi[sz]ation)"
_PERSON_NUMBER = re.compile(
    rf"(?:unique|study|medical)?(?:{_PERSON}|pat|pt|case|fall|study|chart|nhs|id|住院|病[历案]){_NUMBER}"
    rf"|{_NUMBER}(?:{_PERSON}|pat|pt)"
)
_PERSON_ALONE = re.compile(
    rf"{_PERSON}(?:name|label)?|[eprs]?id|uid|uuid|mrn|nhc|seqn|lopnr|pseudonym|case"
    r"|identifi(?:er|ant|cador|cativo)|(?:child|(?:icu)?stay|hadm|admission|encounter)id"
)
_TWO_MEANINGS = re.compile(
    rf"pt|pat|vpn?|sub|pnr|cpr|(?:last|full|sur)?name|{_BEING}{_NUMBER}?|{_OTHER_UNIT}{_NUMBER}"
    r"|(?:hh|fam|ss|new|rand|anon)id"
)
"""PT is also a clotting time, and child_no a place among siblings."""
_ROW_NAME = re.compile(
    rf"(?:{_PERSON}|pat|pt|case|sample|study|row|serial|obs)(?:{_NUMBER}|index)?"
    r"|no|nr|number|index|idx|key|code|#|rownames|unnamed"
)
_NEARLY_DISTINCT = 0.9
_FEWEST_ROWS = 5
"""In fewer rows, any column may differ in every row."""
_MANY_VALUES = 10
_FEW_ROWS_EACH = 20


class _Sign(IntEnum):
    """How surely a name is that of an id."""

    NONE = 0
    DOUBTFUL = 1
    """Like pt, which may be a measurement."""
    WEAK = 2
    """Like ward_id, which may be a category."""
    STRONG = 3
    """Like subject or id."""
    SURE = 4
    """Like patient_no."""


class RepeatingIds(NamedTuple):
    names: list[str]
    """The columns, of which the first makes the groups."""
    groups: "pd.Series[int]"
    """Each row's code. A row without an id is a group of its own."""

    def notice(self, given_groups: Any = None) -> str:
        """Say that the columns are no predictors, and that they make the groups unless others were given."""
        them = "it" if len(self.names) == 1 else "them"
        if given_groups is None:
            folds = f"Rows with the same {self.names[0]!r} stay in one fold."
        elif _lies_within(self.groups.to_numpy(), pd.factorize(given_groups)[0]):
            folds = "The groups that were given keep its rows together."
        else:
            folds = "The groups that were given divide its rows, so scores may be too high."
        undo = " ".join(flag("--keep", name) for name in self.names)
        return f"{self._finding()}, so the tree does not use {them}. {folds} To undo this, pass {undo}."

    def warning(self) -> str:
        return (
            f"{self._finding()}. A tree can learn those rows by heart, which makes scores too high. "
            "Leave it out of X, and pass it as groups= to whatever cross-validates."
        )

    def _finding(self) -> str:
        sizes = f"{counted(self.groups.nunique(), 'value')} in {counted(len(self.groups), 'row')}"
        others = f", and so does {listed(self.names[1:])}" if self.names[1:] else ""
        return f"Column {self.names[0]!r} looks like an id that repeats ({sizes}){others}"


def repeating_ids(table: pd.DataFrame, besides: Collection[str | None] = ()) -> RepeatingIds | None:
    """Find the columns that, by their names and values, give several rows to one patient or the like."""
    origin = origin_of(table)
    found = []
    for place, name in enumerate(map(str, table.columns.tolist())):
        sign = max(_sign(name), _sign(origin.titles.get(name, "")))
        if not sign or name in besides or name in origin.kept:
            continue
        codes = _codes(table.iloc[:, place].array, name)
        if _repeat_as_ids_do(codes[codes >= 0], sign):
            unknown = codes < 0
            codes[unknown] = codes.max() + 1 + np.arange(np.count_nonzero(unknown))
            found.append((-sign, codes.max(), name, codes))
    if not found:
        return None
    found.sort(key=lambda entry: entry[:2])
    *_, chosen, groups = found[0]
    for *_, name, codes in found[1:]:
        if _lies_within(groups, codes) and codes.max() < groups.max():  # as patients do within families
            chosen, groups = name, codes
    names = [chosen, *(name for *_, name, _ in found if name != chosen)]
    return RepeatingIds(names, pd.Series(groups, table.index, name=chosen))


def _repeat_as_ids_do(codes: NDArray[np.intp], sign: _Sign) -> bool:
    sizes = np.bincount(codes)
    has_many = len(sizes) >= (_FEWEST_ROWS if sign == _Sign.SURE else _MANY_VALUES)
    # A single value that repeats is a slip, or a code for "unknown".
    if not has_many or np.count_nonzero(sizes > 1) < 2:
        return False
    if sign >= _Sign.STRONG:
        return True
    # Visits are listed patient by patient, or everybody has as many. Equal measurements lie scattered.
    is_arranged = np.count_nonzero(np.diff(codes)) < len(sizes) or sizes.min() == sizes.max()
    return bool(sizes.mean() <= _FEW_ROWS_EACH and (sign == _Sign.WEAK or is_arranged))


def identifies_rows(name: str, array: Any) -> bool:
    """Whether a column differs in every row as text, or in nearly every row under the name of an id."""
    named_so = _sign(name) >= _Sign.WEAK or _ROW_NAME.fullmatch("".join(_words(name))) is not None
    if not named_so and column_kind(array) != "nominal":
        return False
    codes = _codes(array, name)
    known = np.count_nonzero(codes >= 0)
    # A few remarks in an otherwise empty column differ too, but identify nothing.
    if known < max(2 if named_so else _FEWEST_ROWS, len(array) / 2):
        return False
    return bool(codes.max() + 1 >= known * (_NEARLY_DISTINCT if named_so else 1))


def _words(name: str) -> list[str]:
    """In lower case and without accents."""
    letters = unicodedata.normalize("NFKD", name.replace("°", "o"))
    plain = unicodedata.normalize("NFC", "".join(c for c in letters if not unicodedata.combining(c)))
    return [word for word in map(str.lower, _WORD.findall(plain)) if word not in _LINKING_WORDS]


@lru_cache(maxsize=2**14)
def _sign(name: str) -> _Sign:
    joined = "".join(_words(name.partition(" (")[0]))  # without a remark such as "(anonymised)"
    if _PERSON_NUMBER.fullmatch(joined):
        return _Sign.SURE
    if _PERSON_ALONE.fullmatch(joined):
        return _Sign.STRONG
    if not _ID_WORDS.isdisjoint(_words(name)):
        return _Sign.WEAK
    return _Sign.DOUBTFUL if _TWO_MEANINGS.fullmatch(joined) else _Sign.NONE


def _codes(array: Any, name: str) -> NDArray[np.intp]:
    """Number the values from 0. A missing one is -1, and so is every one in a column of measurements."""
    plain = plain_column(array, name)
    if isinstance(plain, Labelled):
        plain = np.where(plain.codes < 0, np.nan, plain.codes)
    elif column_kind(array) != "numeric" or (plain > np.floor(plain)).any():
        return np.full(len(array), -1)
    return pd.factorize(plain)[0]


def _lies_within(inner: NDArray[Any], outer: NDArray[Any]) -> bool:
    """Whether rows that share a code in `inner` always share one in `outer`."""
    outer_of = np.empty(inner.max() + 1, outer.dtype)
    outer_of[inner] = outer
    return bool((outer_of[inner] == outer).all())
