"""`compare` against Weka's Experimenter, run through the classes behind its window."""

import jpype
import pytest

from pyweka_trees import compare
from tests.support import problem, weka_data, weka_j48


def experimenter_results(name, flags, folds, runs):
    """The results of each fold, by the name of their column."""
    data, experiment = weka_data(name), jpype.JPackage("weka").experiment
    producer, evaluator = experiment.CrossValidationResultProducer(), experiment.ClassifierSplitEvaluator()
    evaluator.setClassifier(weka_j48(flags))
    producer.setSplitEvaluator(evaluator)
    producer.setNumFolds(folds)
    producer.setInstances(data)
    results = []
    listener = {
        "isResultRequired": lambda *_: True,
        "acceptResult": lambda _, key, row: results.append(
            dict(zip(producer.getResultNames(), row, strict=True))
        ),
    }
    producer.setResultListener(jpype.JProxy("weka.experiment.ResultListener", listener))
    for run in range(1, runs + 1):
        producer.doRun(run)
    return results


@pytest.mark.parametrize(
    ("name", "folds", "runs"), [("diabetes", 10, 3), ("vote", 7, 1), ("weather.nominal", 5, 4)]
)
def test_differences_in_accuracy_and_their_p_values_are_the_experimenters(name, folds, runs):
    first, second = (experimenter_results(name, flags, folds, runs) for flags in ("", "-R -M 3"))
    tested, trained = (
        sum(row[f"Number_of_{part}_instances"] for row in first) for part in ("testing", "training")
    )
    paired = jpype.JClass("weka.experiment.PairedStatsCorrected")(0.05, tested / trained)
    for one, other in zip(second, first, strict=True):
        paired.add(one["Percent_correct"], other["Percent_correct"])
    paired.calculateDerived()
    table = compare(*problem(name), ["j48", "j48 -R -M 3"], folds=folds, repeats=runs).table
    assert (100 * table.accuracy).tolist() == pytest.approx([paired.yStats.mean, paired.xStats.mean])
    assert table.accuracy_p[1] == pytest.approx(paired.differencesProbability)
