"""Wording that several messages share."""

import difflib
import re
import shlex
import warnings
from collections.abc import Iterable, Sequence

from pyweka_trees.errors import DataError, DataWarning

_LONGEST_SHOWN = 60


def shown(text: str) -> str:
    return repr(text if len(text) <= _LONGEST_SHOWN else text[:_LONGEST_SHOWN] + "...")


def listed(texts: Sequence[str], most: int = 8) -> str:
    rest = f" and {len(texts) - most:,} more" if len(texts) > most else ""
    return ", ".join(map(shown, texts[:most])) + rest


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def flag(option: str, value: str) -> str:
    """An option with its value, as it can be pasted into a shell."""
    return f"{option} {shlex.quote(value)}"


def type_option(name: str, kind: str | Sequence[str]) -> str:
    """How to set a column's type, in Python and on the command line."""
    return f"types={{{name!r}: {kind!r}}} ({flag('--type', f'{name}={kind_as_typed(kind)}')})"


def kind_as_typed(kind: str | Sequence[str]) -> str:
    """What follows COLUMN= in --type. Ordered labels are written as the cells of a CSV row."""
    if isinstance(kind, str):
        return kind
    cells = ('"' + label.replace('"', '""') + '"' if re.search('[,"]', label) else label for label in kind)
    return f"ordered:{','.join(cells)}"


def check_known(wanted: Iterable[str], names: Sequence[str]) -> None:
    """Refuse a column name that is not among `names`, and suggest the nearest."""
    known = set(names)
    for name in wanted:
        if name not in known:
            numbered = [other for other in names if re.fullmatch(rf"{re.escape(str(name))}\.\d+", other)]
            if len(numbered) > 1:
                raise DataError(f"Several columns are named {name!r}. Choose one of {listed(numbered)}.")
            folded = {other.casefold(): other for other in names}
            near = difflib.get_close_matches(str(name).casefold(), folded, n=1)
            advice = f"Did you mean {folded[near[0]]!r}?" if near else f"The columns are {listed(names, 20)}."
            raise DataError(f"There is no column {name!r}. {advice}")


def warn(message: str) -> None:
    warnings.warn(message, DataWarning, stacklevel=3)
