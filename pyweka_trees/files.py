"""Writing outputs: a file appears whole or not at all, and a pipe or device is written to as it is."""

import os
import secrets
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from pyweka_trees.errors import DataError, OptionError

StrPath = str | os.PathLike[str]

WRITTEN_TABLE_SUFFIXES = (".csv", ".tsv", ".arff", ".xlsx", ".csv.gz", ".tsv.gz", ".arff.gz", ".arff.txt")


@contextmanager
def whole_file(path: StrPath) -> Iterator[BinaryIO]:
    """Yield a stream whose bytes replace `path` once the block has succeeded."""
    with write_errors(path):
        if is_stream(path):
            with _open_stream(path) as stream:
                yield stream
            return
        target = Path(path).expanduser().resolve()
        with _scratch_beside(target) as scratch:
            if target.exists():
                shutil.copymode(target, scratch)
            with scratch.open("wb") as stream:
                yield stream
            scratch.replace(target)


def write_bytes(path: StrPath, content: bytes) -> None:
    with whole_file(path) as stream:
        stream.write(content)


def write_text(path: StrPath, text: str) -> None:
    write_bytes(path, text.encode())


@contextmanager
def write_errors(name: StrPath) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise DataError(f"Cannot write {name}: {error.strerror or error}.") from error


def output_suffix(path: StrPath, suffixes: Sequence[str]) -> str:
    """Which of these the name ends in. "" allows a name with no suffix, and a pipe gets the first."""
    name = Path(path).name.lower()
    for suffix in suffixes:
        if name.endswith(suffix) if suffix else "." not in name:
            return suffix
    if "." not in name and is_stream(path):
        return suffixes[0]
    *others, last = (suffix for suffix in suffixes if suffix and not suffix.endswith(".gz"))
    choices = f"{', '.join(others)} or {last}" if others else last
    raise OptionError(f"Cannot write {path}: the name must end in {choices}.")


def check_output(output: StrPath, *inputs: StrPath) -> None:
    """Refuse, before any work is done, an output that cannot be written or is one of the inputs."""
    target = Path(output).expanduser()
    with write_errors(output):
        if target.is_dir():
            raise DataError(f"Cannot write {output}: it is a folder.")
        if not target.parent.is_dir():
            raise DataError(f"Cannot write {output}: the folder {target.parent} does not exist.")
        sources = [Path(source).expanduser() for source in inputs]
        if target.is_file() and any(source.exists() and target.samefile(source) for source in sources):
            raise DataError(f"{output} is also an input and would be overwritten. Choose another name.")
        if is_stream(output):
            return
        if target.exists():
            target.open("ab").close()  # Fails if it is read-only, or open in Excel.
        with _scratch_beside(target.resolve()):
            pass


def is_stream(path: StrPath) -> bool:
    """Is it a pipe, a device or a file that the shell has opened for us, which must not be replaced?"""
    target = Path(path).expanduser()
    return (
        _standard_descriptor(path) is not None
        or target.parent.resolve() == Path("/dev/fd").resolve()
        or (os.path.exists(target) and not target.is_file())  # noqa: PTH110 - Path's raises for odd names.
    )


def _open_stream(path: StrPath) -> BinaryIO:
    # Opened again by name, a redirected standard output would have a position of its own.
    if descriptor := _standard_descriptor(path):
        return os.fdopen(descriptor, "wb", closefd=False)
    return Path(path).expanduser().open("ab")


def _standard_descriptor(path: StrPath) -> int | None:
    if path == "-":
        return 1
    for descriptor in (1, 2):
        with suppress(OSError):
            opened = os.fstat(descriptor)  # Windows gives every pipe and device the number 0.
            if opened.st_ino and os.path.samestat(Path(path).expanduser().stat(), opened):
                return descriptor
    return None


@contextmanager
def _scratch_beside(target: Path) -> Iterator[Path]:
    scratch = target.with_name(f".{secrets.token_hex(8)}.part")
    scratch.touch()
    try:
        yield scratch
    finally:
        scratch.unlink(missing_ok=True)
