"""A cross-validation's confusion matrix, and the rates that a clinician reads from it."""

import numpy as np
import pandas as pd

from pyweka_trees.tuning.pooled import HeldOut


def confusion_matrix(run: HeldOut, labels: tuple[str, ...]) -> pd.DataFrame:
    """Weight by true class (rows) and predicted class (columns), for the classes that occur."""
    present = list(run.roc_curves)
    names = [labels[label] for label in present]
    return pd.DataFrame(
        run.confusion[np.ix_(present, present)],
        index=pd.Index(names, name="actual"),
        columns=pd.Index(names, name="predicted"),
    )


def rates_by_class(confusion: pd.DataFrame) -> pd.DataFrame:
    """The sensitivity and specificity of each class against all the others."""
    cells = confusion.to_numpy()
    hits, actual, predicted = cells.diagonal(), cells.sum(axis=1), cells.sum(axis=0)
    others = cells.sum() - actual
    return pd.DataFrame(
        {"sensitivity": hits / actual, "specificity": 1 - (predicted - hits) / others}, index=confusion.index
    )
