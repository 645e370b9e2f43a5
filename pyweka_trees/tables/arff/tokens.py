"""Splitting ARFF rows into values by Weka's rules, with array operations in place of a loop over bytes.

Commas and white space separate values, quotes join them, % starts a comment and braces stand alone.
Nothing reaches past the end of a line, which lets every line be scanned at once.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from pyweka_trees.errors import DataError
from pyweka_trees.tables.arff.quoting import unescape
from pyweka_trees.tables.messages import shown
from pyweka_trees.tables.texts import Texts, as_texts

Places = NDArray[np.intp]

_NOWHERE: Places = np.empty(0, np.intp)


@dataclass(frozen=True)
class Block:
    """Whole lines of the data section, the last one ended too."""

    content: bytes
    first_line: int

    def error(self, place: int | np.integer[Any], problem: str) -> DataError:
        line = self.first_line + self.content.count(b"\n", 0, int(place))
        return DataError(f"On line {line}, {problem}.")

    def find(self, characters: bytes) -> Places:
        return np.flatnonzero(self.mask(characters)) if self.has(characters) else _NOWHERE

    def has(self, characters: bytes) -> bool:
        return any(character in self.content for character in characters)

    def mask(self, characters: bytes) -> NDArray[np.bool_]:
        found: NDArray[np.bool_] = self.codes == characters[0]
        for character in characters[1:]:
            found |= self.codes == character
        return found

    @property
    def codes(self) -> NDArray[np.uint8]:
        return np.frombuffer(self.content, np.uint8)


class Tokens:
    """The values of a block, and the places of its line ends and braces."""

    def __init__(self, block: Block, most_per_line: int) -> None:
        self.block = block
        self.line_ends = block.find(b"\n")
        codes = block.codes
        in_value = (codes > ord(" ")) & (codes != ord(","))
        self.braces = block.find(b"{}")
        in_value[self.braces] = False
        escapes = block.find(b"\\")
        opens, closes = _spans(block, escapes, most_per_line)
        is_quote = codes[opens] != ord("%")
        if len(opens):
            # An opening quote counts as part of its value for now, so that '' is not lost.
            self._check_apart(opens[is_quote], closes[is_quote], in_value)
            inside = _covered(opens, closes, len(codes))
            in_value |= inside
            in_value[closes] = False
            if not is_quote.all():
                in_value &= ~_covered(opens[~is_quote], closes[~is_quote], len(codes))
            self.braces = self.braces[~inside[self.braces]]

        edges = np.flatnonzero(np.diff(in_value, prepend=False))
        self.starts = edges[::2].copy()
        first = codes[self.starts]
        self.quoted: NDArray[np.bool_] = (first == ord("'")) | (first == ord('"'))
        self.missing: NDArray[np.bool_] = (first == ord("?")) & (edges[1::2] - self.starts == 1)
        self._escaped = np.zeros(len(first), bool)
        if len(escapes):
            self._escaped[np.searchsorted(self.starts, escapes[in_value[escapes]], "right") - 1] = True
            self._escaped &= self.quoted
        offsets = edges.astype(np.int32)
        offsets[::2] += self.quoted
        # Values alternate with the gaps between them, so the bytes need no copy.
        self._pieces = pa.StringArray.from_buffers(
            max(len(offsets) - 1, 0),
            pa.py_buffer(offsets if len(offsets) else bytes(4)),
            pa.py_buffer(block.content),
        )

    def texts(self, chosen: Places) -> Texts:
        texts = self._pieces.take(2 * chosen)
        if self._escaped.any() and (escaped := self._escaped[chosen]).any():
            encoded = texts.filter(escaped).dictionary_encode()
            plain = as_texts(map(unescape, encoded.dictionary.to_pylist()))
            texts = pc.replace_with_mask(texts, pa.array(escaped), plain.take(encoded.indices))
        return texts

    def shown(self, token: int | np.integer[Any]) -> str:
        return shown(self.texts(np.array([token]))[0].as_py())

    def error(self, token: int | np.integer[Any], problem: str) -> DataError:
        return self.block.error(self.starts[token], problem)

    def _check_apart(self, opens: Places, closes: Places, in_value: NDArray[np.bool_]) -> None:
        """Weka would split O'Neil's into three values without a word."""
        touching = in_value[opens - 1] | (in_value[closes + 1] & (self.block.codes[closes + 1] != ord("%")))
        if touching.any():
            raise self.block.error(
                opens[touching][0],
                "a quote stands inside a value. Put the whole value in the other kind of quote",
            )


def _spans(block: Block, escapes: Places, most_per_line: int) -> tuple[Places, Places]:
    """Find where quotes and comments open and close. Each round takes the next span of every line."""
    if not block.has(b"'\"%"):
        return _NOWHERE, _NOWHERE
    marks = block.find(b"'\"%\n")
    kinds = block.codes[marks]
    is_end = kinds == ord("\n")
    if not len(escapes) and not block.has(b"%"):
        # Usually each quote is closed by the very next mark.
        quotes = np.flatnonzero(~is_end)
        firsts, seconds = quotes[::2], quotes[1::2]
        if np.array_equal(firsts + 1, seconds) and np.array_equal(kinds[firsts], kinds[seconds]):
            return marks[firsts], marks[seconds]
    is_escaped = _escaped(escapes, len(block.content))[marks] if len(escapes) else False
    # For each mark, the next mark that would close it: one of its own kind, or else the end of the line.
    closer = np.zeros(len(marks), np.intp)
    for kind in b"'\"%":
        own = kinds == kind
        if own.any():
            stops = is_end if kind == ord("%") else is_end | (own & ~np.asarray(is_escaped))
            closer[own] = np.flatnonzero(stops)[np.cumsum(stops)[own]]

    is_open = np.zeros(len(marks), bool)
    cursors = np.append(0, np.flatnonzero(is_end)[:-1] + 1)
    for _ in range(most_per_line + 2):
        cursors = cursors[~is_end[cursors]]
        if not len(cursors):
            break
        is_open[cursors] = True
        cursors = closer[cursors]
        cursors += ~is_end[cursors]
    else:
        raise block.error(marks[cursors[0]], "the row has more values than the header has attributes")
    closers = closer[is_open]
    opens = marks[is_open]
    unclosed = is_end[closers] & (kinds[is_open] != ord("%"))
    if unclosed.any():
        raise block.error(
            opens[unclosed][0],
            "a quote is not closed. A value with an apostrophe needs double quotes around it",
        )
    return opens, marks[closers]


def _escaped(backslashes: Places, size: int) -> NDArray[np.bool_]:
    """Mark the bytes that follow an odd number of backslashes."""
    starts_run = np.diff(backslashes, prepend=-2) > 1
    run_start = np.maximum.accumulate(np.where(starts_run, backslashes, 0))
    escaped = np.zeros(size, bool)
    escaped[backslashes[(backslashes - run_start) % 2 == 0] + 1] = True
    return escaped


def _covered(opens: Places, closes: Places, size: int) -> NDArray[np.bool_]:
    """Mark the bytes from each of `opens` up to its close."""
    lengths = np.diff(np.column_stack([opens, closes]).ravel(), prepend=0, append=size)
    inside = np.zeros(len(lengths), bool)
    inside[1::2] = True
    return np.repeat(inside, lengths)
