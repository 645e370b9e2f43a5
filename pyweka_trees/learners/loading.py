"""A model, saved or in memory, as a fitted estimator."""

from pyweka_trees.errors import DataError, OptionError
from pyweka_trees.files import StrPath
from pyweka_trees.learners.base import TreeEstimator
from pyweka_trees.learners.elegant import SLIQ, ElegantDT
from pyweka_trees.learners.j48 import J48, TunedJ48
from pyweka_trees.learners.options import parse_flags
from pyweka_trees.learners.rlbor import ID3, RLBOR
from pyweka_trees.learners.small import SmallTree
from pyweka_trees.model.model import Model
from pyweka_trees.model.storage import read_model

_ESTIMATORS: dict[str, type[TreeEstimator]] = {
    estimator.algorithm.name: estimator
    for estimator in (SmallTree, J48, TunedJ48, RLBOR, ID3, ElegantDT, SLIQ)
}


def load_model(path: StrPath) -> TreeEstimator:
    """Open a model that `save` wrote as JSON. This runs no code from the file, and needs no Java."""
    model = read_model(path)
    if model.algorithm not in _ESTIMATORS:
        raise DataError(f"The model in {path} is damaged: {model.algorithm!r:.60} is no known algorithm.")
    try:
        return as_estimator(model)
    except OptionError as error:
        raise DataError(f"The model in {path} is damaged: {error}") from None


def as_estimator(model: Model) -> TreeEstimator:
    # Not `from_options`: a stored model may hold an option that has no effect, which a new fit refuses.
    estimator = _ESTIMATORS[model.algorithm]
    return estimator(**parse_flags(estimator.algorithm.options, model.options)).adopt(model)
