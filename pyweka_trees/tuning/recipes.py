"""The lines that fit a learner's tree again in Weka and in R."""

import re
import shlex
from collections.abc import Mapping

from pyweka_trees.jvm.evaluation import Resampling
from pyweka_trees.learners import algorithms
from pyweka_trees.learners.learner import Learner
from pyweka_trees.report import Code

DATA_FILE = "data.arff"


def weka_lines(learners: Mapping[str, Learner], resampling: Resampling) -> Code:
    lines = ["pyweka-trees weka install"] * _needs_jar(learners)
    for learner in learners.values():
        name = f"weka.classifiers.trees.{learner.algorithm.class_name}"
        launcher = [] if learner.algorithm is algorithms.J48 else ["weka.Run"]
        folds = ["-x", str(resampling.folds), "-s", str(resampling.seed)]
        lines.append(
            shlex.join(
                ["java", "-cp", "weka.jar", *launcher, name, "-t", DATA_FILE, *folds, *_flags(learner)]
            )
        )
    return Code("Weka", lines)


def r_lines(learners: Mapping[str, Learner]) -> Code:
    lines = ["library(RWeka)"]
    if _needs_jar(learners):
        lines.append('rJava::.jaddClassPath(system2("pyweka-trees", c("weka", "jar"), stdout = TRUE))')
    for name in dict.fromkeys(learner.algorithm.class_name for learner in learners.values()):
        if name != algorithms.J48.class_name:
            lines.append(
                f'{name} <- make_Weka_classifier("weka/classifiers/trees/{name}", c("{name}", "Weka_tree"))'
            )
    # The class is found by its place, so that no name from the data becomes code.
    lines += [
        f'data <- read.arff("{DATA_FILE}")',
        'formula <- reformulate(".", as.name(tail(names(data), 1)))',
    ]
    for learner in learners.values():
        arguments = ", ".join(_r_arguments(_flags(learner)))
        control = f", control = Weka_control({arguments})" if arguments else ""
        lines.append(f"{learner.algorithm.class_name}(formula, data, na.action = NULL{control})")
    return Code("R", lines)


def _needs_jar(learners: Mapping[str, Learner]) -> bool:
    return any(learner.algorithm is not algorithms.J48 for learner in learners.values())


def _flags(learner: Learner) -> list[str]:
    return [*learner.algorithm.fixed_flags, *learner.flags]


def _r_arguments(flags: list[str]) -> list[str]:
    """Turns -M 8 -B -m-values 1:9 into M = 8, B = TRUE and `m-values` = "1:9"."""
    values: dict[str, str] = {}
    for word in flags:
        if re.match("-[A-Za-z]", word):
            name = word[1:] if word[1:].isalpha() else f"`{word[1:]}`"
            values[name] = "TRUE"
        else:  # R would pass 100000 on as 1e+05, which Weka does not take for a whole number.
            values[name] = word if re.fullmatch(r"-?\d{1,5}(\.\d+)?", word) else f'"{word}"'
    return [f"{name} = {value}" for name, value in values.items()]
