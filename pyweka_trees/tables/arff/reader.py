"""An ARFF file's text as a DataFrame."""

import re
from collections.abc import Iterable, Iterator

import numpy as np
import pandas as pd

from pyweka_trees.tables.arff.header import Header, parse_header
from pyweka_trees.tables.arff.layout import lay_out
from pyweka_trees.tables.arff.regular import parse_regular
from pyweka_trees.tables.arff.tokens import Block, Tokens
from pyweka_trees.tables.arff.values import Columns
from pyweka_trees.tables.frames import build_frame
from pyweka_trees.tables.limits import MAX_CELLS, check_shape
from pyweka_trees.tables.options import ReadOptions

BLOCK_CHARACTERS = 2**19
"""Small enough that a block's working arrays stay in the processor's cache."""

_AS_DECLARED = ReadOptions()


def check_arff_size(pieces: Iterable[bytes]) -> None:
    """Refuse too many cells, sparse rows counted in full, with no more than a piece of the file in memory."""
    width = rows = 0
    last = b"\n"
    for piece in pieces:
        lines = last + piece.translate(None, b" \t\r")
        codes, last = np.frombuffer(lines, np.uint8), lines[-1:]
        firsts = codes[1:][codes[:-1] == ord("\n")]
        if ord("@") in firsts:
            width += len(re.findall(rb"(?i)\n@attribute", lines))
        rows += int(np.count_nonzero((firsts != ord("\n")) & (firsts != ord("%")) & (firsts != ord("@"))))
        check_shape(rows, width)


def parse_arff(text: str, options: ReadOptions = _AS_DECLARED) -> pd.DataFrame:
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    header = parse_header(text)
    # A row takes at least two characters.
    if (
        len(text) * len(header.attributes) > 2 * MAX_CELLS
        and text.count("\n") * len(header.attributes) > MAX_CELLS
    ):
        check_arff_size(_whole_lines(text, 0))
    if len(text) - header.end > BLOCK_CHARACTERS and not (options.markers or options.remembered.missing):
        rows = memoryview(text.encode())[len(text[: header.end].encode()) :]
        table = parse_regular(rows, header.attributes)
        if table is not None:
            return table
    return _parse_rows(text, header, options)


def _parse_rows(text: str, header: Header, options: ReadOptions) -> pd.DataFrame:
    width = len(header.attributes)
    columns = Columns(header.attributes, options)
    weights = []
    row_count, line, weighted = 0, header.line, False
    for content in _whole_lines(text, header.end):
        # A sparse row has two tokens a column, and a weight.
        tokens = Tokens(Block(content, line), most_per_line=2 * width + 1)
        layout = lay_out(tokens, width)
        row_count += layout.row_count
        check_shape(row_count, width)
        columns.add(tokens, layout)
        weighted |= layout.weights is not None
        weights.append(np.ones(layout.row_count) if layout.weights is None else layout.weights)
        line += len(tokens.line_ends)
    return build_frame(columns.finish(), np.concatenate(weights) if weighted else None)


def _whole_lines(text: str, start: int) -> Iterator[bytes]:
    while end := text.find("\n", start + BLOCK_CHARACTERS) + 1:
        yield text[start:end].encode()
        start = end
    yield text[start:].encode() + b"\n"
