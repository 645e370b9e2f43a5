"""Java's test for copied rows, which its tuners also apply to their own folds."""

import numpy as np
from numpy.typing import NDArray

from pyweka_trees.jvm.calls import java_errors
from pyweka_trees.jvm.runtime import java_class
from pyweka_trees.jvm.transfer import java_table, numpy_array
from pyweka_trees.tables.schema import TrainingData


def copy_groups(data: TrainingData, only_many: bool = False) -> NDArray[np.int32] | None:
    """A code for each row and its exact copies, if there are far more of those than chance explains."""
    with java_errors():
        copies = java_class("pywekatrees.data.Copies")
        groups = (copies.groupedIfMany if only_many else copies.grouped)(java_table(data)).groups
        return None if groups is None else numpy_array(groups)
