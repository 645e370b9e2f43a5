"""The quick walk of many rows against Java's walk of one."""

import jpype
import numpy as np
import pytest

from pyweka_trees import J48, RLBOR, ElegantDT, SmallTree, TunedJ48
from pyweka_trees.jvm.transfer import java_schema
from pyweka_trees.model import walking
from tests.support import awkward_problem

pytestmark = pytest.mark.filterwarnings("ignore::pyweka_trees.DataWarning")


@pytest.mark.parametrize(
    "model",
    [
        J48(),
        TunedJ48(m=1, binary_splits=True),
        ElegantDT(),
        RLBOR(),
        RLBOR(numeric="values"),
        SmallTree(leaves=40),
    ],
    ids=repr,
)
@pytest.mark.parametrize("layout", [np.ascontiguousarray, np.asfortranarray, np.float32])
def test_every_layout_and_batch_gives_javas_probabilities(model, layout, monkeypatch):
    monkeypatch.setattr(walking, "_BATCH", 64)
    model.fit(*awkward_problem(1, 400))
    values = layout(model.model_.encode(awkward_problem(2)[0]))
    header = jpype.JClass("pywekatrees.stock.WekaRows").header(java_schema(model.tree_.schema))
    expected = []
    for cells in values.T.tolist():
        row = jpype.JClass("weka.core.DenseInstance")(1.0, jpype.JDouble[:]([*cells, np.nan]))
        row.setDataset(header)
        expected.append(list(model.weka_classifier_.jobject.distributionForInstance(row)))
    np.testing.assert_allclose(model.model_.walker.probabilities(values), expected, atol=1e-12)
