"""The bytes of a table's file, gzipped or not."""

import gzip
import zlib
from collections.abc import Iterable
from pathlib import Path

from pyweka_trees.errors import DataError, OptionError
from pyweka_trees.files import StrPath, whole_file
from pyweka_trees.tables.limits import MAX_BYTES, check_bytes

_READ_UNMEASURED = 2**26
"""Bytes taken on trust. The rest of a gzipped file is measured before it is held in memory."""


def is_gzipped(path: StrPath) -> bool:
    return Path(path).suffix.lower() == ".gz"


def without_gz(path: StrPath) -> Path:
    return Path(path).with_suffix("") if is_gzipped(path) else Path(path)


def format_suffix(path: StrPath) -> str:
    """Return ".arff" for "a.ARFF.gz", and also for "a.arff.txt", as Notepad saves it."""
    name = without_gz(path)
    return ".arff" if name.name.lower().endswith(".arff.txt") else name.suffix.lower()


def read_bytes(path: StrPath) -> bytes:
    source = Path(path).expanduser()

    try:
        check_bytes(source.stat().st_size)
        if is_gzipped(source):
            content = _inflated(source)
        else:
            with source.open("rb") as stream:  # a pipe has no size to check beforehand
                content = stream.read(-1 if source.is_file() else MAX_BYTES + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise DataError(f"The file is not a whole gzip file: {error}.") from error
    except OSError as error:
        raise DataError(f"Cannot read the file: {error.strerror or error}.") from error
    check_bytes(len(content))
    return content


def _inflated(source: Path) -> bytes:
    with gzip.open(source) as stream:
        content = stream.read(_READ_UNMEASURED)
        if len(content) < _READ_UNMEASURED:
            return content
        check_bytes(stream.seek(MAX_BYTES + 1))  # inflates without keeping anything
        stream.seek(0)
        return stream.read()


def read_text(path: StrPath, encoding: str | None) -> str:
    advice = (
        "Save it as UTF-8, or name its encoding with encoding= (--encoding): "
        "Western Windows uses cp1252, and Excel's Unicode Text is utf-16."
    )
    content, encoding = read_bytes(path), encoding or "UTF-8"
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
