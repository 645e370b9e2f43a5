"""The lines that fit a learner's model again in Weka and in R."""

import json
import shlex
from collections.abc import Sequence

from pyweka_trees.jvm.classifiers import STOCK_J48, ClassifierSpec, j48_scales
from pyweka_trees.jvm.evaluation import Resampling
from pyweka_trees.learners.algorithms import ALGORITHMS, J48
from pyweka_trees.learners.learner import Learner
from pyweka_trees.report import Block, Code, Section
from pyweka_trees.tables.schema import TrainingData

DATA_FILE = "data.arff"

_OWN_CLASSES = [f"trees.{one.class_name}" for one in ALGORITHMS.values() if one is not J48]
_JAVA = "java --add-opens=java.base/java.lang=ALL-UNNAMED -Dweka.packageManager.offline=true -cp weka.jar"
_FILTERED = "weka.classifiers.meta.FilteredClassifier"

Fit = tuple[ClassifierSpec, dict[int, list[int]]]
"""A classifier, and by power of ten the columns (from 1) that it needs multiplied."""


def recipe_section(
    learners: Sequence[Learner | ClassifierSpec],
    data: TrainingData,
    resampling: Resampling,
    source: Sequence[str],
    caution: str = "",
) -> Section:
    fits = [(weka_spec(_with_order(learner, data)), _rescaled_columns(learner, data)) for learner in learners]
    sentences = [
        f"The first line saves the rows and columns that were used as {DATA_FILE}."
        if source
        else f"Save the columns that were used as {DATA_FILE} (write_arff), the class last and categorical.",
        "The lines for Weka and R then fit on all its rows. On Java 8, leave out --add-opens.",
        caution,
    ]
    if any(columns for _, columns in fits):
        sentences.append("They multiply the columns that were rescaled, whose cuts print that much larger.")
    if (data.weights != 1).any():
        sentences.append(
            "The file must hold the row weights, and R, which drops them, may grow another tree."
        )
    if data.groups is not None:
        sentences.append("Weka's own folds ignore the groups, so its cross-validated scores will differ.")
    elif resampling.repeats > 1:
        sentences.append("Weka cross-validates only the first repeat.")
    blocks: list[Block] = [" ".join(filter(None, sentences))]
    if source:
        convert = ["pyweka-trees", "convert", source[0], DATA_FILE, "--as-used", *source[1:]]
        blocks.append(Code("The data", [shlex.join(convert)]))
    return Section("Repeat it in Weka or R", [*blocks, _weka_lines(fits, resampling), _r_lines(fits)])


def weka_spec(learner: Learner | ClassifierSpec) -> ClassifierSpec:
    """The class and flags that a Weka user types."""
    if not isinstance(learner, Learner):
        return learner
    flags = [flag for flag in (*learner.algorithm.fixed_flags, *learner.flags) if flag != "-rescale"]
    return ClassifierSpec(f"weka.classifiers.trees.{learner.algorithm.class_name}", flags)


def _with_order(learner: Learner | ClassifierSpec, data: TrainingData) -> Learner | ClassifierSpec:
    """ARFF cannot say that labels are ordered, so a learner that uses their order must be told."""
    places = [str(place) for place, column in enumerate(data.schema.columns, 1) if column.ordered]
    if not places or not isinstance(learner, Learner) or "ordered" not in learner.settings:
        return learner
    ordered = ",".join(filter(None, [learner.settings["ordered"], *places]))
    return Learner.of(learner.algorithm, learner.settings | {"ordered": ordered})


def _rescaled_columns(learner: Learner | ClassifierSpec, data: TrainingData) -> dict[int, list[int]]:
    """Weka's own J48 needs these done for it. TunedJ48 does them itself."""
    columns: dict[int, list[int]] = {}
    if isinstance(learner, Learner) and learner.algorithm is J48 and learner.settings["rescale"]:
        for column, power in enumerate(j48_scales(data, rescale=True).powers, 1):
            if power:
                columns.setdefault(power, []).append(column)
    return columns


def _weka_lines(fits: list[Fit], resampling: Resampling) -> Code:
    lines = ["pyweka-trees weka install"] * _needs_jar(fits)
    for spec, rescaled in fits:
        name, flags = spec.class_name, spec.flags
        for power, columns in rescaled.items():
            places = ",".join(map(str, columns))
            scaling = f"weka.filters.unsupervised.attribute.MathExpression -E A*{10**power} -V -R {places}"
            name, flags = _FILTERED, ["-F", scaling, "-W", name, "--", *flags]
        launcher = ["weka.Run"] * _needs_jar([(spec, rescaled)])
        folds = ["-x", str(resampling.folds), "-s", str(resampling.seed)]
        lines.append(f"{_JAVA} {shlex.join([*launcher, name, '-t', DATA_FILE, *folds, *flags])}")
    return Code("Weka", lines)


def _r_lines(fits: list[Fit]) -> Code:
    lines = ["library(RWeka)"]
    if _needs_jar(fits):
        lines.append('rJava::.jaddClassPath(system2("pyweka-trees", c("weka", "jar"), stdout = TRUE))')
    # Columns are found by their places, so that no name from the data becomes code.
    lines += [
        f'data <- read.arff("{DATA_FILE}")',
        "data[[ncol(data)]] <- as.factor(data[[ncol(data)]])",
        'formula <- reformulate(".", as.name(tail(names(data), 1)))',
    ]
    for spec, rescaled in fits:
        function = "J48" if spec.class_name == STOCK_J48 else "learn"
        if function != "J48":
            lines.append(f"learn <- make_Weka_classifier({json.dumps(spec.class_name.replace('.', '/'))})")
        table = "scaled" if rescaled else "data"
        lines += ["scaled <- data"] * bool(rescaled)
        for power, columns in rescaled.items():
            places = f"c({', '.join(map(str, columns))})"
            lines.append(f"scaled[{places}] <- scaled[{places}] * 1e{power}")
        # As text, since R would pass 100000 on as 1e+05, which Weka does not take for a whole number.
        words = ", ".join(json.dumps(flag, ensure_ascii=False) for flag in spec.flags)
        control = f", control = c({words})" if words else ""
        lines.append(f"print({function}(formula, {table}, na.action = NULL{control}))")
    return Code("R", lines)


def _needs_jar(fits: list[Fit]) -> bool:
    """Flags count too, as when Bagging is told to bag one of this package's classes."""
    return any(
        own in word for spec, _ in fits for word in (spec.class_name, *spec.flags) for own in _OWN_CLASSES
    )
