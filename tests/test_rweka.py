"""Real R gets Python's numbers."""

import numpy as np
import pandas as pd
import pytest

from pyweka_trees import RLBOR, ElegantDT, TunedJ48, jar_path, sweep
from tests.support import SAMPLES, problem


@pytest.mark.parametrize("name", ["credit-g", "vote"])
def test_rweka_fits_the_projects_classifiers_and_predicts_the_same(name, rscript, tmp_path):
    controls = {"RLBOR": "", "ElegantDT": 'G = 4, cuts = "count"', "TunedJ48": "B = TRUE"}
    models = [RLBOR(), ElegantDT(groups=4, cuts="count"), TunedJ48(binary_splits=True)]
    fits = (
        f"""
        learner <- make_Weka_classifier("weka/classifiers/trees/{learner}", c("{learner}", "Weka_tree"))
        model <- learner(y ~ ., rows[1:300, ], na.action = na.pass, control = Weka_control({control}))
        write.csv(predict(model, rows, type = "probability"), "{learner}.csv", row.names = FALSE)
        """
        for learner, control in controls.items()
    )
    rscript(f"""
        library(RWeka)
        rJava::.jaddClassPath({jar_path()!r})
        rows <- read.arff({str(SAMPLES / f"{name}.arff")!r})
        names(rows)[ncol(rows)] <- "y"
        {"".join(fits)}
    """)
    X, y = problem(name)
    for model in models:
        model.fit(X[:300], y[:300])
        from_r = pd.read_csv(tmp_path / f"{type(model).__name__}.csv")[model.classes_]
        np.testing.assert_allclose(from_r, model.predict_proba(X), atol=1e-12)


@pytest.mark.parametrize("name", ["diabetes", "credit-g"])
def test_rwekas_cross_validation_of_j48_is_the_sweeps(name, rscript):
    printed = rscript(f"""
        library(RWeka)
        rows <- read.arff({str(SAMPLES / f"{name}.arff")!r})
        for (m in c(2, 9, 40)) {{
            model <- J48(class ~ ., rows, control = Weka_control(M = m))
            cat(evaluate_Weka_classifier(model, numFolds = 5, seed = 3)$details[["pctCorrect"]] / 100, "")
        }}
    """)
    expected = sweep(*problem(name), m=[2, 9, 40], seed=3).table.accuracy
    assert [float(word) for word in printed.split()] == pytest.approx(expected.tolist())


@pytest.mark.parametrize("learner", ["SmallTree", "RLBOR", "ElegantDT", "TunedJ48"])
def test_reordered_and_unused_levels_change_no_prediction_or_score_in_plain_rweka(learner, rscript):
    printed = rscript(f"""
        library(RWeka)
        rJava::.jaddClassPath({jar_path()!r})
        rows <- read.arff({str(SAMPLES / "credit-g.arff")!r})
        model <- make_Weka_classifier("weka/classifiers/trees/{learner}")(class ~ ., rows)
        score <- function(...) summary(model, ...)$details[["pctCorrect"]]
        reorder <- function(x) if (is.factor(x)) factor(x, c("?", sort(levels(x)))) else x
        changed <- data.frame(lapply(rows, reorder))
        few <- droplevels(rows[rows$class == "bad", ][1:9, ])
        cat(
            identical(predict(model, changed, type = "prob"), predict(model, rows, type = "prob")),
            identical(predict(model, few), predict(model, rows)[as.integer(row.names(few))]),
            all.equal(c(score(), score(newdata = changed)), rep(100 * mean(predict(model) == rows$class), 2))
        )
    """)
    assert printed == "TRUE TRUE TRUE"
