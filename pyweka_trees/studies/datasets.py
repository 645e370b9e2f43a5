"""The datasets that some files and folders hold, each with a name of its own and a family."""

import csv
import os
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pyweka_trees.errors import DataError
from pyweka_trees.files import StrPath
from pyweka_trees.studies.folder import study_files
from pyweka_trees.tables.formats import TABLE_SUFFIXES
from pyweka_trees.tables.storage import format_suffix, without_gz

MANIFEST = "manifest.csv"
"""With the columns `name` and `family`, it tells which of its folder's datasets have one source."""

_HIDDEN = (".", "~$")  # The second marks the lock file of an open workbook.


@dataclass(frozen=True)
class Dataset:
    name: str
    family: str
    path: Path


def find_datasets(inputs: Iterable[StrPath], out: StrPath | None = None) -> list[Dataset]:
    """The named files and the tables in or below the named folders, by name. Each file counts once."""
    families = cache(_families)
    own = set() if out is None else _study_paths(Path(out).expanduser())
    found: dict[Path, Path] = {}
    for given in inputs:
        for path in _files(Path(given).expanduser()):
            if path.resolve() not in own and not (path.name == MANIFEST and families(path.parent)):
                found.setdefault(path.resolve(), Path(os.path.normpath(path.absolute())))
    if not found:
        raise DataError(
            f"No dataset was found. A study reads {', '.join(TABLE_SUFFIXES)} files, gzipped or not."
        )
    datasets = [
        Dataset(name, families(path.parent).get(_stem(path)) or name, path)
        for path, name in _distinct_names(list(found.values())).items()
    ]
    return sorted(datasets, key=lambda dataset: dataset.name)


def _study_paths(folder: Path) -> set[Path]:
    return {(folder / name).resolve() for name in study_files(folder)}


def _files(given: Path) -> Iterator[Path]:
    if not given.exists():
        raise DataError(f"There is no file or folder named {given}.")
    if not given.is_dir():
        yield given
    for folder, folders, files in os.walk(given):
        skipped = study_files(Path(folder))
        for names in (folders, files):
            names[:] = sorted(name for name in names if name not in skipped and not name.startswith(_HIDDEN))
        yield from (Path(folder, name) for name in files if format_suffix(name) in TABLE_SUFFIXES)


def _families(folder: Path) -> dict[str, str]:
    try:
        with (folder / MANIFEST).open(encoding="utf-8-sig", newline="") as stream:
            return {row["name"]: row["family"] for row in csv.DictReader(stream)}
    except (OSError, KeyError, ValueError, csv.Error):  # Then it is absent, or some other table.
        return {}


def _stem(path: Path) -> str:
    return without_gz(path).stem


def _distinct_names(paths: list[Path]) -> dict[Path, str]:
    """The file's stem; where that is shared, its whole name and as many folders as set it apart."""
    names, parts = {path: _stem(path) for path in paths}, 0
    while shared := {name for name, count in Counter(names.values()).items() if count > 1}:
        parts += 1
        names |= {path: Path(*path.parts[-parts:]).as_posix() for path in paths if names[path] in shared}
    return names
