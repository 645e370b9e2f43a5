"""The R package that the wheel ships, in real R."""

import re
import subprocess

import numpy as np
import pandas as pd
import pytest

from pyweka_trees import J48, RLBOR, ElegantDT, SmallTree, TunedJ48, sweep
from pyweka_trees.jvm.locations import r_package_path
from tests.support import SAMPLES, awkward_problem, problem

pytestmark = [
    pytest.mark.filterwarnings("ignore::pyweka_trees.DataWarning"),
    pytest.mark.usefixtures("r_library"),
]

LEARNERS = {
    "SmallTree()": SmallTree(),
    "SmallTree(weights = w, leaves = 7, class_weight = c(ill = 3))": SmallTree(
        leaves=7, class_weight={"ill": 3}
    ),
    "TunedJ48()": TunedJ48(),
    "TunedJ48(weights = w, m = c(2, 5), binary_splits = TRUE)": TunedJ48(m=[2, 5], binary_splits=True),
    "RLBOR()": RLBOR(),
    'RLBOR(numeric = "values", control = Weka_control(budget = 100000))': RLBOR(numeric="values"),
    "ElegantDT(groups = 4, max_depth = 4)": ElegantDT(groups=4, max_depth=4),
}
READ_ROWS = """
    rows <- read.csv("rows.csv", na.strings = "")
    rows$ward <- factor(rows$ward, c("e", "d", "c", "b", "a", "f"))
    rows$pain <- ordered(rows$pain, c("none", "slight", "strong", "unbearable"))
    rows$seen <- as.Date(rows$seen)
    rows$state <- factor(rows$state, c("well", "mild", "ill"))
    # The same rows as people's own scripts change them.
    changed <- rev(rows)
    changed$ward <- factor(changed$ward, c("z", sample(levels(droplevels(rows$ward)))))
    changed$pain <- as.character(changed$pain)
    changed$smokes <- factor(changed$smokes, c("yes", "no"))
    changed$state <- factor(changed$state, c("ill", "dead", "well", "mild"))
"""


@pytest.fixture
def rows(tmp_path):
    X, y = awkward_problem(1, rows=400)
    random = np.random.default_rng(0)
    worse = y.cat.codes + random.normal(0, 0.8, len(y))
    X["pain"] = pd.cut(
        worse, [-np.inf, 0.5, 1.5, 9, np.inf], labels=["none", "slight", "strong", "unbearable"]
    )
    X["seen"] = pd.Timestamp("2021-06-01") + pd.to_timedelta(
        4 * y.cat.codes + random.integers(0, 12, 400), "D"
    )
    X["smokes"] = X.smokes.astype(object)
    weights = random.integers(1, 4, len(y))
    X.assign(state=y, w=weights).to_csv(tmp_path / "rows.csv", index=False)
    return X, y, weights


def test_r_cmd_check_finds_no_error_or_warning(tmp_path):
    command = ["R", "CMD", "check", "--no-manual", r_package_path()]
    printed = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    assert re.search(r"^Status: (OK|\d NOTEs?)$", printed, re.M), printed


def test_every_view_of_a_model_agrees_with_python_also_after_read_rds(rscript, rows, tmp_path):
    fits = (call.replace("(", "(state ~ . - w, rows[1:300, ], ", 1).replace(", )", ")") for call in LEARNERS)
    rscript(f"""library(pywekatrees); {READ_ROWS} saveRDS(list({", ".join(fits)}), "models.rds")""")
    rscript(f"""
        {READ_ROWS}
        Sys.setenv(TZ = "Asia/Tokyo")
        models <- readRDS("models.rds")
        pdf(NULL)
        for (i in seq_along(models)) {{
            model <- models[[i]]
            risks <- predict(model, changed, type = "prob")
            classes <- predict(model, changed)
            party <- partykit::as.party(model)
            stopifnot(
                identical(risks, predict(model, rows, type = "prob")),
                identical(predict(model), classes[1:300]),
                identical(predict(party, changed), classes),
                identical(predict(party, changed, type = "prob"), risks),
                all.equal(summary(model, changed)$details[["pctCorrect"]], 100 * mean(classes == rows$state)),
                partykit::width(party) == summary(model)$leaves
            )
            # partykit's own walk puts only rows with one risk in a leaf.
            whole <- complete.cases(rows) & seq_len(400) <= 300
            leaves <- predict(party, changed[whole, ], type = "node")
            stopifnot(tapply(risks[whole, 1], leaves, function(x) diff(range(x))) < 1e-12)
            plot(model)
            write.csv(data.frame(risks, classes), paste0(i, ".csv"))
            capture.output(print(model), file = paste0(i, ".txt"))
        }}
    """)
    X, y, weights = rows
    for number, (call, model) in enumerate(LEARNERS.items(), 1):
        model.fit(X[:300], y[:300], weights[:300] if "weights = w" in call else None)
        from_r = pd.read_csv(tmp_path / f"{number}.csv")
        np.testing.assert_allclose(from_r[model.classes_], model.predict_proba(X), atol=1e-9, err_msg=call)
        assert from_r.classes.tolist() == model.predict(X).tolist(), call
        assert model.weka_classifier_.jobject.text() in (tmp_path / f"{number}.txt").read_text(), call


def test_it_loads_what_python_saved(rscript, rows, tmp_path):
    X, y, _ = rows
    models = [SmallTree(), J48(), J48(engine="fast", binary_splits=True), RLBOR()]
    for number, model in enumerate(models, 1):
        model.fit(X, y).save(tmp_path / f"{number}.model")
    rscript(f"""
        library(pywekatrees); {READ_ROWS} pdf(NULL)
        for (i in 1:4) {{
            model <- load_model(paste0(i, ".model"))
            plot(model); print(model); print(summary(model, changed))
            write.csv(predict(model, changed, type = "prob"), paste0(i, ".csv"))
        }}
    """)
    for number, model in enumerate(models, 1):
        from_r = pd.read_csv(tmp_path / f"{number}.csv")[model.classes_]
        np.testing.assert_allclose(from_r, model.predict_proba(X), atol=1e-9)


def test_its_sweep_is_pythons(rscript, tmp_path):
    rscript(f"""
        library(pywekatrees)
        rows <- RWeka::read.arff({str(SAMPLES / "credit-g.arff")!r})
        table <- sweep_j48(class ~ ., rows, m = 1:30, c = c(0.1, 0.25), seed = 3,
                           groups = age, use_laplace = TRUE)
        write.csv(table, "table.csv", row.names = FALSE)
    """)
    X, y = problem("credit-g")
    expected = sweep(X.drop(columns="age"), y, m="1:30", c=[0.1, 0.25], seed=3, groups=X.age, options="-A")
    pd.testing.assert_frame_equal(pd.read_csv(tmp_path / "table.csv"), expected.table)


def test_mistakes_get_a_message_that_names_them(rscript):
    mistakes = {
        "SmallTree(Species ~ ., iris, max_leafs = 3)": "There is no option 'max_leafs'. The options are",
        "ElegantDT(Species ~ ., iris, max_depth = -1)": "max_depth (-depth) must be",
        "RLBOR(Sepal.Width ~ ., iris)": "'Sepal.Width' holds measurements",
        "TunedJ48(Species ~ ., iris, weights = -Sepal.Width)": "The weights must be",
        "predict(tree, iris[1:2])": "newdata has no column 'Petal",
        "predict(tree, data.frame(lapply(iris, factor)))": "was numeric in training, but is nominal",
        "summary(tree, transform(iris, Species = as.integer(Species)))": "but 'Species' holds 1, 2, 3",
        "predict(tree, new_data = iris)": "Unused argument new_data",
        "predict(RLBOR(iris$Species ~ iris$Petal.Width), iris)": "in the formula without $",
        'load_model("script.R")': "is not a Weka model file",
    }
    tries = "".join(f"writeLines(tryCatch({code}, error = conditionMessage))\n" for code in mistakes)
    printed = rscript(f"library(pywekatrees); tree <- TunedJ48(Species ~ ., iris)\n{tries}")
    for line, part in zip(printed.splitlines(), mistakes.values(), strict=True):
        assert part in line
        assert "Exception" not in line


def test_rweka_can_cross_validate_a_model_of_a_numeric_outcome(rscript):
    printed = rscript("""
        library(pywekatrees)
        rows <- transform(iris, tall = as.numeric(Species == "virginica"), Species = NULL, id = 1:150)
        tree <- SmallTree(tall ~ . - id, rows)
        cat(names(tree$columns), RWeka::evaluate_Weka_classifier(tree, numFolds = 5, seed = 1)$details[[1]])
    """)
    *columns, accuracy = printed.split()
    assert columns == ["Sepal.Length", "Sepal.Width", "Petal.Length", "Petal.Width"]
    assert 90 < float(accuracy) < 99


def test_a_repeating_id_does_not_leak(rscript):
    printed = rscript("""
        library(pywekatrees); set.seed(1)
        patients <- data.frame(PatientID = 1:100, matrix(rnorm(300), 100), y = sample(c("a", "b"), 100, TRUE))
        visits <- transform(patients[rep(1:100, 5), ], w = 1, ward_id = 1:10)
        accuracy <- function(formula, ...) sweep_j48(formula, visits, m = 1, ...)$accuracy
        cat(accuracy(y ~ .), accuracy(y ~ X1 + X2), sweep_j48(y ~ ., visits, m = 1, groups = NULL)$accuracy)
        cat("", names(RLBOR(y ~ ., visits, weights = w)$columns))
    """)
    by_default, with_named_columns, ungrouped, *columns = printed.split()
    assert max(float(by_default), float(with_named_columns)) < 0.65 < 0.8 < float(ungrouped)
    assert columns == ["X1", "X2", "X3", "ward_id"]


def test_columns_as_r_users_hold_them_give_the_tree_of_clean_ones(rscript):
    rscript("""
        library(pywekatrees); set.seed(1); pdf(NULL)
        sex <- sample(c(1:3, 9), 300, TRUE)
        pain <- sample(c(1:9, 99), 300, TRUE)
        ward <- sample(c("a", "NA", ""), 300, TRUE)
        ill <- as.numeric(sex == 2 | pain %in% 8:9 | ward == "")
        held <- tibble::tibble(
            sex = haven::labelled_spss(sex, c(man = 1, woman = 2, other = 3, refused = 9), na_values = 9),
            pain = haven::labelled_spss(pain, c(none = 1), na_range = c(90, 99)),
            ward = ward, y = haven::labelled(ill, c(no = 0, yes = 1))
        )
        clean <- data.frame(
            sex = factor(sex, 1:3, c("man", "woman", "other")), pain = replace(pain, pain == 99, NA),
            ward = factor(ward, c("NA", "a")), y = factor(ill, 0:1, c("no", "yes"))
        )
        text <- function(tree) capture.output(print(tree))
        tree <- SmallTree(y ~ ., held)
        light <- TunedJ48(y ~ ., clean, weights = rep(1 / 512, 300))
        stopifnot(
            identical(text(tree), text(SmallTree(y ~ ., clean))),
            identical(predict(tree, held), clean$y),
            any(grepl("ward is missing", text(tree))),
            any(grepl("ward in missing", text(as.party(tree)))),
            identical(text(light), text(TunedJ48(y ~ ., clean))),
            length(predict(SmallTree(y ~ ., clean, subset = pain > 3))) == sum(pain %in% 4:9)
        )
        plot(tree)
    """)
