"""The bytes of a table's file, gzipped or not."""

import gzip
import os
import zlib
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import BinaryIO

from pyweka_trees.errors import DataError, OptionError
from pyweka_trees.files import StrPath, whole_file
from pyweka_trees.tables.limits import check_bytes

STANDARD_INPUT = "-"

_PIECE = 2**20
_READ_UNMEASURED = 2**26
"""Bytes taken on trust. A larger file is measured before it is held in memory."""


def is_gzipped(path: StrPath) -> bool:
    return Path(path).suffix.lower() == ".gz"


def without_gz(path: StrPath) -> Path:
    return Path(path).with_suffix("") if is_gzipped(path) else Path(path)


def format_suffix(path: StrPath) -> str:
    """Return ".arff" for "a.ARFF.gz", and also for "a.arff.txt", as Notepad saves it."""
    name = without_gz(path)
    return ".arff" if name.name.lower().endswith(".arff.txt") else name.suffix.lower()


def read_bytes(path: StrPath, check_size: Callable[[Iterable[bytes]], None] | None = None) -> bytes:
    """`check_size` sees a large file piece by piece, and may refuse it before it is held in memory."""
    try:
        with _opened(path) as stream:
            content = stream.read(_READ_UNMEASURED)
            if len(content) == _READ_UNMEASURED and stream.seekable():
                start = stream.seek(stream.tell() - len(content))
                (check_size or _read_through)(_pieces(stream))
                stream.seek(start)
                content = stream.read()
            elif len(content) == _READ_UNMEASURED:
                content = b"".join([content, *_pieces(stream)])
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise DataError(f"The file is not a whole gzip file: {error}.") from error
    except OSError as error:
        raise DataError(f"Cannot read the file: {error.strerror or error}.") from error
    check_bytes(len(content))
    return content


def _opened(path: StrPath) -> BinaryIO | gzip.GzipFile:
    if path == STANDARD_INPUT:
        return os.fdopen(0, "rb", closefd=False)
    source = Path(path).expanduser()
    check_bytes(source.stat().st_size)
    return gzip.GzipFile(source) if is_gzipped(source) else source.open("rb")


def _pieces(stream: BinaryIO | gzip.GzipFile) -> Iterator[bytes]:
    count = 0
    while piece := stream.read(_PIECE):
        count += len(piece)
        check_bytes(count)
        yield piece


def _read_through(pieces: Iterable[bytes]) -> None:
    deque(pieces, maxlen=0)


def decoded(content: bytes, encoding: str | None) -> str:
    advice = (
        "Save it as UTF-8, or name its encoding with encoding= (--encoding): "
        "Western Windows uses cp1252, and Excel's Unicode Text is utf-16."
    )
    encoding = encoding or "UTF-8"
    try:
        text = content.decode(encoding).removeprefix("\ufeff")
    except LookupError:
        raise OptionError(f"There is no encoding named {encoding!r}.") from None
    except UnicodeDecodeError as error:
        line = len(content[: error.end].splitlines())
        raise DataError(f"The text on line {line} is not {encoding}. {advice}") from None
    if "\0" in text:
        raise DataError(f"The file has zero bytes in it, so it is not {encoding} text. {advice}")
    return text


def write_chunks(path: StrPath, chunks: Iterable[bytes]) -> None:
    with whole_file(path) as stream:
        if not is_gzipped(path):
            stream.writelines(chunks)
            return
        # Without a name or time in its header, one table always gives one file.
        with gzip.GzipFile("", "wb", compresslevel=4, fileobj=stream, mtime=0) as packed:
            packed.writelines(chunks)
