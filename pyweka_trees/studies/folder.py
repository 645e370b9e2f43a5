"""A study's folder: a marker that says which files are the study's, and one stored result per dataset."""

import json
import os
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from pyweka_trees.errors import DataError
from pyweka_trees.files import StrPath, write_errors, write_text
from pyweka_trees.version import __version__

FORMAT = "pyweka-trees study"
FORMAT_VERSION = 1
MARKER = "study.json"
RESULTS = "results"
FIRST_RELEASE = "0.1.0"

Result = dict[str, Any]
"""What a study measured on one dataset, as values that JSON can hold."""


@dataclass(frozen=True)
class StudyFolder:
    path: Path

    @classmethod
    def claim(cls, out: StrPath, study: str, outputs: Sequence[str]) -> Self:
        """Open the study's earlier folder, or mark a new one, refusing to take over anyone else's file."""
        path = Path(out).expanduser()
        marker = _marker(path)
        if marker and marker["version"] != FORMAT_VERSION:
            raise DataError(
                f"{out} has format version {marker['version']}, from another pyweka-trees. "
                "Upgrade, or choose another folder."
            )
        if marker and marker["study"] != study:
            raise DataError(f"{out} holds the study {marker['study']!r}. Choose another folder.")
        names = [MARKER, RESULTS, *outputs]
        for name in names:
            if name not in marker.get("files", ()) and os.path.lexists(path / name):
                raise DataError(
                    f"{path / name} was not written by this study, and would be overwritten. "
                    "Move it, or choose another folder."
                )
        _make_folder(path)
        document = {"format": FORMAT, "version": FORMAT_VERSION, "study": study, "files": names}
        write_text(path / MARKER, json.dumps(document, indent=1) + "\n")
        _make_folder(path / RESULTS)
        return cls(path)

    def stored(self, key: str, release: str = __version__) -> Result | None:
        """That release's result with this key. A damaged one counts as absent, and so is measured again."""
        document = _json_object(self._file(key, release))
        result = document.get("result")
        return result if document.get("key") == key and isinstance(result, dict) else None

    def store(self, key: str, result: Result) -> None:
        document = json.dumps({"key": key, "result": result}, separators=(",", ":"))
        write_text(self._file(key, __version__), document + "\n")

    def keys_of_other_releases(self) -> set[str]:
        names = (path.stem.partition("-") for path in (self.path / RESULTS).glob("*.json"))
        return {key for key, _, release in names if release != __version__}

    def keep_copies(self, outputs: Sequence[str]) -> Path:
        """Copy the tables of another release, once, since this one cannot make them again."""
        copies = self.path / RESULTS / f"before-{__version__}"
        _make_folder(copies)
        for name in outputs:
            if (self.path / name).exists() and not (copies / name).exists():
                with write_errors(copies / name):
                    shutil.copy(self.path / name, copies)
        return copies

    def _file(self, key: str, release: str) -> Path:
        """Any release may change a method, so each keeps its own results."""
        return self.path / RESULTS / (f"{key}.json" if release == FIRST_RELEASE else f"{key}-{release}.json")


def study_files(folder: Path) -> list[str]:
    """The names in a folder that a study wrote, if one did."""
    return list(_marker(folder).get("files", ()))


def _marker(folder: Path) -> dict[str, Any]:
    document = _json_object(folder / MARKER)
    return {"version": None, "study": None} | document if document.get("format") == FORMAT else {}


def _json_object(path: Path) -> dict[str, Any]:
    try:
        document = json.loads(path.read_bytes())
    except (OSError, ValueError):
        return {}
    return document if isinstance(document, dict) else {}


def _make_folder(path: Path) -> None:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise DataError(f"Cannot make the folder {path}: {error.strerror}.") from error
