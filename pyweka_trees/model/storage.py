"""Saved models: versioned JSON, and Weka's own model files."""

from pathlib import Path

import msgspec.json

from pyweka_trees.errors import DataError
from pyweka_trees.files import StrPath, write_bytes
from pyweka_trees.model.document import from_document, to_document
from pyweka_trees.model.model import Model
from pyweka_trees.model.soundness import expect

FORMAT = "pyweka-trees model"
FORMAT_VERSION = 1


def is_weka_file(path: StrPath) -> bool:
    return Path(path).suffix.lower() == ".model"


def save_model(model: Model, path: StrPath) -> None:
    """Write JSON; or, if the name ends in .model, a file for the Weka Explorer."""
    if not is_weka_file(path):
        document = {"format": FORMAT, "version": FORMAT_VERSION} | to_document(model)
        content = msgspec.json.encode(document) + b"\n"
    elif model.weka_object is None:
        raise DataError(
            "Only a freshly fitted model can be saved for Weka. Fit it again, or save it as .json."
        )
    else:
        from pyweka_trees.jvm.classifiers import model_file_bytes

        content = model_file_bytes(model.weka_object, model.tree.schema)
    write_bytes(path, content)


def read_model(path: StrPath) -> Model:
    try:
        content = Path(path).expanduser().read_bytes()
    except OSError as error:
        raise DataError(f"Cannot read {path}: {error.strerror}.") from None
    if content.startswith(b"\xac\xed"):
        raise DataError(f"{path} is a Weka model file, which only Weka opens. Save the model as .json too.")
    try:
        document = msgspec.json.decode(content)
        expect(document["format"] == FORMAT, "")
    except (msgspec.DecodeError, ValueError, TypeError, KeyError, RecursionError):
        raise DataError(f"{path} is not a pyweka-trees model, or it is damaged or cut short.") from None
    version = document.get("version")
    if type(version) is int and version > FORMAT_VERSION:
        raise DataError(
            f"{path} has format version {version}, from a newer pyweka-trees. Upgrade to open it."
        )
    try:
        expect(version == FORMAT_VERSION, "it has no known format version")
        return from_document(document)
    except KeyError as error:
        raise DataError(f"The model in {path} is damaged: {error} is missing or unknown.") from None
    except (ValueError, TypeError, AttributeError, OverflowError) as error:
        raise DataError(f"The model in {path} is damaged: {error}.") from None
