"""What became of the rows that reached each leaf."""

import numpy as np
import pandas as pd

from pyweka_trees.model.model import Model
from pyweka_trees.scoring.intervals import Sampling, ratio
from pyweka_trees.tables.schema import TrainingData

_COLUMNS = ["label", "rows", "events", "observed", "low", "high", "predicted"]


def leaf_table(model: Model, data: TrainingData, positive: str | None) -> pd.DataFrame:
    """See `Findings.leaves`."""
    batches = model.walker.destinations(data.values)
    all_rows, nodes, all_parts = map(np.concatenate, zip(*batches, strict=True))
    order = np.argsort(nodes, kind="stable")
    reached, starts = np.unique(nodes[order], return_index=True)
    table, labels = [], data.schema.target.labels
    for node, visits in zip(reached, np.split(order, starts[1:]), strict=True):
        rows, parts = all_rows[visits], all_parts[visits]
        parts = parts * (data.weights[rows] > 0)
        label = model.tree.predicted[node] if positive is None else labels.index(positive)
        is_event, weights = data.classes[rows] == label, parts * data.weights[rows]
        units = np.arange(len(rows)) if data.groups is None else pd.factorize(data.groups[rows])[0]
        sampling = Sampling(np.zeros_like(units), units, 1, data.groups is not None)
        observed = sampling.score(ratio(weights * is_event, weights), "share")
        risk = model.tree.probabilities[node, label]
        table.append([labels[label], parts.sum(), parts @ is_event, *observed, risk])
    return pd.DataFrame(table, index=pd.Index(reached, name="node"), columns=_COLUMNS)
