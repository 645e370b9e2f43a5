"""Columns that say whose a row is. A tree that tests one learns its patients by heart."""

import re
from collections.abc import Collection
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from pyweka_trees.tables.columns import Labelled, column_kind, plain_column
from pyweka_trees.tables.messages import counted, flag, listed
from pyweka_trees.tables.origin import origin_of

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|#")
_ID_WORDS = {"id", "identifier", "uid", "uuid", "guid", "mrn"}
_PERSON = (
    r"(?:patient(?:en)?|pat|pt|pa[cz]iente|u?subj(?:ect)?|participant|proband(?:en)?|person|individual"
    r"|respondent|volunteer|donor|child|animal|mouse|record|customer|user)"
)
_NUMBER = r"(?:id|identifier|no|nr|num|number|nummer|numero|code|codenumber|key|#)"
_PERSON_NUMBER = re.compile(
    rf"(?:unique|study|medical)?(?:{_PERSON}|case|fall|study|chart|nhs|id){_NUMBER}|{_NUMBER}{_PERSON}"
)
_PERSON_ALONE = re.compile(rf"{_PERSON}(?:name)?|[eprs]?id|uid|uuid|mrn|seqn|identifier|case")
_ROW_NAME = re.compile(
    rf"(?:{_PERSON}|case|sample|study|row|serial|obs)(?:{_NUMBER}|index)?"
    r"|no|nr|number|index|idx|key|code|#|rownames|unnamed"
)
_NEARLY_DISTINCT = 0.9
_FEWEST_ROWS = 5
"""In fewer rows, any column may differ in every row."""
_MANY_VALUES = 10
_FEW_ROWS_EACH = 20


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
            f"Leave it out of X, and pass it as groups=."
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
        certainty = max(_certainty(name), _certainty(origin.titles.get(name, "")))
        if not certainty or name in besides or name in origin.kept:
            continue
        codes = _codes(table.iloc[:, place].array, name)
        sizes = np.bincount(codes[codes >= 0])
        has_many = len(sizes) >= (_FEWEST_ROWS if certainty == 3 else _MANY_VALUES)
        # A single value that repeats is a slip, or a code for "unknown".
        repeats = np.count_nonzero(sizes > 1) > 1
        if has_many and repeats and (certainty > 1 or sizes.mean() <= _FEW_ROWS_EACH):
            unknown = codes < 0
            codes[unknown] = len(sizes) + np.arange(np.count_nonzero(unknown))
            found.append((-certainty, codes.max(), name, codes))
    if not found:
        return None
    found.sort(key=lambda entry: entry[:2])
    *_, chosen, groups = found[0]
    for *_, name, codes in found[1:]:
        if _lies_within(groups, codes) and codes.max() < groups.max():  # as patients do within families
            chosen, groups = name, codes
    names = [chosen, *(name for *_, name, _ in found if name != chosen)]
    return RepeatingIds(names, pd.Series(groups, table.index, name=chosen))


def identifies_rows(name: str, array: Any) -> bool:
    """Whether a column differs in every row as text, or in nearly every row under the name of an id."""
    named_so = _certainty(name) > 0 or _ROW_NAME.fullmatch("".join(_words(name))) is not None
    if not named_so and column_kind(array) != "nominal":
        return False
    codes = _codes(array, name)
    known = np.count_nonzero(codes >= 0)
    # A few remarks in an otherwise empty column differ too, but identify nothing.
    if known < max(2 if named_so else _FEWEST_ROWS, len(array) / 2):
        return False
    return bool(codes.max() + 1 >= known * (_NEARLY_DISTINCT if named_so else 1))


def _words(name: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(name)]


@lru_cache(maxsize=2**14)
def _certainty(name: str) -> int:
    """3 for a name like patient_no, 2 for subject or id, 1 for ward_id, which may be a category, else 0."""
    words = _words(name)
    if _PERSON_NUMBER.fullmatch("".join(words)):
        return 3
    if _PERSON_ALONE.fullmatch("".join(words)):
        return 2
    return int(not _ID_WORDS.isdisjoint(words))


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
