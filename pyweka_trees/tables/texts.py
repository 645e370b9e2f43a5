"""Small operations on Arrow arrays of text, in which files are read and written in bulk."""

from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

Texts: TypeAlias = Any
"""A pyarrow.StringArray; pyarrow ships no types. Null is a missing value."""


def as_texts(strings: Iterable[str | None]) -> Texts:
    return pa.array(strings, pa.string())


def as_mask(flags: Any) -> NDArray[np.bool_]:
    return np.asarray((flags.fill_null(False) if flags.null_count else flags).to_numpy(zero_copy_only=False))


def matches(texts: Texts, pattern: str) -> NDArray[np.bool_]:
    """Which texts match as a whole. Arrow's regular expressions take linear time."""
    return as_mask(pc.match_substring_regex(texts, f"^(?s:{pattern})$"))


def among(texts: Texts, strings: Iterable[str]) -> NDArray[np.bool_]:
    return as_mask(pc.is_in(texts, as_texts(strings)))


def may_hold(texts: Texts, character: str) -> bool:
    """False if no text has the character. A look at the bytes costs far less than a call to Arrow."""
    content = texts.buffers()[2]
    return content is not None and character.encode() in content.to_pybytes()


def text_at(texts: Texts, place: int | np.integer[Any]) -> str:
    return str(texts[int(place)].as_py())
