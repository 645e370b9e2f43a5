import json

import numpy as np
import pytest

from pyweka_trees import J48, RLBOR, DataError, DataWarning, ElegantDT
from pyweka_trees.model.conditions import Kind
from pyweka_trees.report.explanation import explain
from tests.report.handmade import chain, every_kind, model_of, stump, tree_of


def explained(tree, dose=None, ward=None):
    return explain(model_of(tree), {"dose": dose, "ward": ward, "seen": None})


def test_a_whole_row_takes_one_path():
    assert str(explained(every_kind(), 3, "e")).splitlines() == [
        "1 < dose <= 5  (it is 3)",
        "ward not in {a, b}  (it is e)",
        "ward != c  (it is e)",
        "=> ill  (6 of 6 training rows)",
        "Prediction: ill (probability 100.0%)",
    ]


def test_a_value_without_a_branch_divides_the_row():
    assert str(explained(every_kind(), 9)).splitlines()[1:] == [
        "dose = 9 has no branch, so the row is divided:",
        "  - 50.0% of the row, as if dose = 7",
        "    => well  (5 of 5 training rows)",
        "  - 50.0% of the row, as if dose = 8.5",
        "    => ill  (5 of 5 training rows)",
        "Prediction: well (probability 50.0%)",
    ]


def test_a_missing_value_takes_its_own_branch_where_there_is_one():
    steps = explained(every_kind(), None, "b").steps
    assert [step.condition for step in steps] == [None, "dose is missing", "ward = b"]
    assert (steps[-1].prediction, steps[-1].rows) == ("well", 0)


def test_a_new_label_is_named_as_such():
    with pytest.warns(DataWarning):
        assert "ward has a label not seen in training" in str(explained(every_kind(), 3, "z"))


def test_a_row_stops_where_no_branch_has_a_share():
    tree = stump(Kind.AT_MOST, [1])
    tree.shares[1:] = 0
    assert str(explained(tree)).startswith("dose is missing, so the row stops:\n=> well  (6 of 8")


@pytest.mark.parametrize("learner", [J48(), RLBOR(), ElegantDT()], ids=repr)
def test_the_parts_of_a_row_add_up_to_the_models_prediction(sample, learner):
    X, y = sample("vote")
    model = learner.fit(X, y)
    for _, row in X[X.isna().sum(axis=1) > 3].iterrows():
        found = model.explain(row)
        ends = [step for step in found.steps if step.prediction is not None]
        assert sum(step.share for step in ends) == pytest.approx(1)
        assert found.prediction == model.predict(X.loc[[row.name]])[0]
        if all(step.rows for step in ends):
            parts = [(step.agreeing / step.rows, step.prediction == found.prediction) for step in ends]
            chance = np.dot([step.share for step in ends], [p if same else 1 - p for p, same in parts])
            assert found.probabilities[found.prediction] == pytest.approx(chance)


def test_a_row_may_come_in_any_usual_form(sample):
    X, y = sample("credit-g")
    model = J48().fit(X, y)
    forms = [X.iloc[3], X.iloc[[3]], X.iloc[3].to_dict(), X.iloc[3].tolist(), X.to_numpy()[3]]
    assert len({json.dumps(model.explain(form).to_dict(), allow_nan=False) for form in forms}) == 1
    with pytest.raises(DataError, match="one row, not 1,000"):
        model.explain(X)


def test_the_smallest_and_the_deepest_trees():
    assert str(explained(tree_of([], [-1], [[1, 3]]))).startswith("=> ill")
    assert len(explained(chain(5000), 1e9).steps) == 5001
    divided = explained(chain(5000))
    assert len(divided.steps) == 10_001
    assert max(map(len, str(divided).splitlines())) < 200
