"""Models in JSON files."""

from pathlib import Path
from typing import Literal

import msgspec

from pyweka_trees.errors import DataError
from pyweka_trees.files import StrPath, write_bytes
from pyweka_trees.model.document import VERSION, Document
from pyweka_trees.model.model import Model

_JAVA_STREAM = b"\xac\xed"


class _Heading(msgspec.Struct):
    """What every version has."""

    format: Literal["pyweka-trees model"]
    version: int


def write_model(model: Model, path: StrPath) -> None:
    write_bytes(path, msgspec.json.encode(Document.of(model)) + b"\n")


def read_model(path: StrPath) -> Model:
    try:
        content = Path(path).expanduser().read_bytes()
    except OSError as error:
        raise DataError(f"Cannot read {path}: {error.strerror}.") from None
    if content.startswith(_JAVA_STREAM):
        raise DataError(f"{path} is a Weka model file, which only Weka opens. Save the model as .json too.")
    try:
        return msgspec.json.decode(content, type=Document).model()
    except (ValueError, OverflowError, RecursionError) as error:
        _check_heading(content, path)
        raise DataError(f"The model in {path} is damaged: {error}.") from None


def _check_heading(content: bytes, path: StrPath) -> None:
    try:
        version = msgspec.json.decode(content, type=_Heading).version
    except (ValueError, RecursionError):
        raise DataError(f"{path} is not a pyweka-trees model, or it is damaged or cut short.") from None
    if version > VERSION:
        raise DataError(
            f"{path} has format version {version}, from a newer pyweka-trees. Upgrade to open it."
        )
