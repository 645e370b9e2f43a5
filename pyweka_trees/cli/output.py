"""What a command gives: files first, then the result on standard output. Messages go to standard error."""

import json
import math
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import click

from pyweka_trees.errors import DataError, OptionError, PywekaError
from pyweka_trees.files import WRITTEN_TABLE_SUFFIXES, check_output, is_stream, output_suffix, write_errors


class Output(click.ParamType[str]):
    """The type of a parameter that names a file to write, with one of these suffixes ("" for none)."""

    name = "file"

    def __init__(self, *suffixes: str) -> None:
        self.suffixes = suffixes

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        return value


REPORT = Output(".html", ".htm", "")
MODEL = Output(".json", ".model", "")
PICTURE = Output(".svg", ".png", ".pdf")
CSV = Output(".csv", ".tsv", ".txt", ".csv.gz", ".tsv.gz", "")
TABLE = Output(*WRITTEN_TABLE_SUFFIXES)


def check_outputs(*inputs: str | None) -> None:
    """Refuse any `Output` of the running command that cannot be written: before the work, not after it."""
    context = click.get_current_context()
    outputs = [
        (path, parameter.type.suffixes)
        for parameter in context.command.params
        if isinstance(parameter.type, Output) and (path := context.params[str(parameter.name)]) is not None
    ]
    for path, _ in outputs:
        check_output(path, *filter(None, inputs))
    files = [Path(path).expanduser().resolve() for path, _ in outputs if not is_stream(path)]
    if len(set(files)) < len(files):
        raise OptionError("Two outputs have the same name, so one would be lost.")
    for path, suffixes in outputs:
        output_suffix(path, suffixes)


@contextmanager
def saving(*writers: tuple[str | None, Callable[[str], object]]) -> Iterator[None]:
    """Write each file that has a name, and then let the block print. One failure loses nothing else."""
    written, failures = [], []
    for path, write in writers:
        if path is not None:
            try:
                write(path)
                written.append(path)
            except PywekaError as error:
                failures.append(error)
    try:
        yield
    finally:
        if files := [path for path in written if Path(path).is_dir() or not is_stream(path)]:
            note(f"Wrote {', '.join(files)}.")
        if failures:
            raise DataError(" ".join(map(str, failures)))


def print_text(text: object, end: str = "\n") -> None:
    """Unlike `print` and `click.echo`, this never lets a short or failed write pass."""
    if sys.stdout is None:
        raise DataError("Cannot write the result: standard output is closed.")
    unwritten = memoryview(f"{text}{end}".encode(errors="backslashreplace"))
    with write_errors("the result to standard output"):
        try:
            while unwritten:
                unwritten = unwritten[sys.stdout.buffer.write(unwritten) :]
            sys.stdout.flush()
        except OSError:
            sys.stdout.close()  # Or Python would try again as it exits, and report the failure twice.
            raise


def note(message: str) -> None:
    with suppress(OSError):  # The work is worth finishing even if nobody reads about it.
        click.echo(message, err=True)


def show_warning(message: Warning | str, *details: Any, **more: Any) -> None:
    """Stands in for `warnings.showwarning`, whose file and line mean nothing to a user."""
    note(f"Note: {message}")


def print_json(result: Any) -> None:
    print_text(json.dumps(_finite(result), indent=2, allow_nan=False, default=str))


def print_result(as_json: bool, for_people: object, for_programs: Any) -> None:
    if as_json:
        print_json(for_programs)
    else:
        print_text(for_people)


def _finite(value: Any) -> Any:
    """JSON has no NaN or infinity, so those become null."""
    if isinstance(value, dict):
        return {key: _finite(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_finite(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value
