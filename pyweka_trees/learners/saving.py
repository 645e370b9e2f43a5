"""Saving a model as JSON, or as one of Weka's own model files."""

from pathlib import Path

from pyweka_trees.errors import DataError
from pyweka_trees.files import StrPath, write_bytes
from pyweka_trees.jvm.classifiers import model_file_bytes
from pyweka_trees.model.model import Model
from pyweka_trees.model.storage import write_model


def is_weka_file(path: StrPath) -> bool:
    return Path(path).suffix.lower() == ".model"


def save_model(model: Model, path: StrPath) -> None:
    """Write JSON; or, if the name ends in .model, a file for the Weka Explorer."""
    if not is_weka_file(path):
        write_model(model, path)
    elif model.weka_object is None:
        raise DataError(
            "Only a freshly fitted model can be saved for Weka. Fit it again, or save it as .json."
        )
    else:
        write_bytes(path, model_file_bytes(model.weka_object, model.tree.schema))
