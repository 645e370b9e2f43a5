"""What was done, for a manuscript: the methods, and the items of the reporting guideline that they meet."""

import platform

from pyweka_trees.jvm.versions import java_version, weka_version
from pyweka_trees.report import Block, Table
from pyweka_trees.report.model_method import model_method
from pyweka_trees.scoring.resampling import unit_count
from pyweka_trees.scoring.words import DIFFERENCES_METHOD, scores_method
from pyweka_trees.tables.messages import counted
from pyweka_trees.validation.findings import Development, Findings, SecondCohort
from pyweka_trees.version import __version__


def cohort_text(found: Findings) -> str:
    """Such as "1,945 rows in 312 groups by “id”, with 140 events (7.2%)"."""
    data, card = found.data, found.card
    text = counted(card.rows, "row")
    if data.groups is not None:
        text += f" in {counted(unit_count(data), 'group')}"
        text += f" by “{data.group_name}”" * bool(data.group_name)
    if found.positive is None:
        return f"{text}, of {len(card.classes):,} class{'es' * (len(card.classes) > 1)}"
    events = card.rows_of(found.positive)
    if data.groups is not None:  # One patient's event may stand in many rows.
        return f"{text}, of which {events:,} rows ({events / card.rows:.1%}) have the event"
    return f"{text}, with {counted(events, 'event')} ({events / card.rows:.1%})"


def methods(development: Development | None, second: SecondCohort | None) -> list[Block]:
    paragraphs = []
    software = f"The software was pyweka-trees {__version__} on Python {platform.python_version()}"
    if development:
        paragraphs += [_development(development), _internal_validation(development)]
        software += f", with Weka {weka_version()} on Java {java_version()}"
    if second:
        paragraphs.append(_external_validation(second, described=development is not None))
    paragraphs[-1] += f" {software}."
    return list(paragraphs)


def _development(found: Development) -> str:
    weighted = " Rows were weighted, both in fitting and in scoring." * bool((found.data.weights != 1).any())
    aim = ""
    if sought := found.learner.settings.get("sensitivity"):
        aim = (
            f" Its threshold was set on held-out rows for a sensitivity of {sought * 100:g}%, but no higher "
            "than would miss twice the allowed share of the training events."
        )
    return (
        f"A classification tree for {_outcome(found)} was fitted on {cohort_text(found)}, from "
        f"{counted(len(found.data.values), 'candidate predictor')}.{_exclusions(found)} "
        f"{model_method(found.model)}{aim}{weighted}"
    )


def _exclusions(found: Findings) -> str:
    with_outcome = len(found.data.classes)
    reasons = {
        "outcome was missing": found.data.rows_in - with_outcome,
        "weight was zero": with_outcome - found.card.rows,
    }
    left_out = [f"{counted(rows, 'row')} whose {reason}" for reason, rows in reasons.items() if rows]
    return f" That leaves out {' and '.join(left_out)}." * bool(left_out)


def _internal_validation(found: Development) -> str:
    plan, grouped = found.resampling, found.data.groups is not None
    folds = f"{plan.folds}-fold cross-validation"
    folds = f"{folds} that kept each group in one fold" if grouped else f"stratified {folds}"
    repeats = "run once" if plan.repeats == 1 else f"repeated {plan.repeats} times"
    return (
        f"Performance was estimated by {folds}, {repeats} (seed {plan.seed}). The whole fit, with any choice "
        f"of size, settings or threshold, was repeated within each training fold. {_measures(found)} "
        f"{scores_method(found.card)} The tree was compared with default J48, the commonest class, and "
        "logistic regression (linear terms, a light ridge penalty, and missing values replaced by the mean "
        f"with an indicator). {DIFFERENCES_METHOD} Stability was assessed by repeating the whole fit on "
        f"{found.stability.samples} bootstrap samples of the {'groups' if grouped else 'rows'} (Riley and "
        "Collins 2023). The software sets the numbers of repeats and samples, and uses fewer for larger "
        "tables."
    )


def _external_validation(found: SecondCohort, described: bool) -> str:
    tree = "The tree" if described else f"An existing classification tree for {_outcome(found)}"
    cohort = f"a validation cohort of {cohort_text(found)}"
    sentences = [f"{tree} was applied, without updating, to {cohort}.{_exclusions(found)}"]
    if not described:
        sentences += [model_method(found.model), _measures(found)]
    if (found.data.weights != 1).any():
        sentences.append("The scores follow that cohort's row weights.")
    return " ".join([*sentences, scores_method(found.card)])


def _outcome(found: Findings) -> str:
    target = found.data.schema.target
    return f"“{target.title or target.name}”" + f" (event: “{found.positive}”)" * (found.positive is not None)


def _measures(found: Findings) -> str:
    text = "Discrimination was measured by the area under the ROC curve (AUC), error by the Brier score, "
    if found.positive is None:
        text += "and calibration by a plot and the ratio of observed to expected events, class by class."
    else:
        text += (
            "calibration by a plot, its slope and the ratio of observed to expected events, and usefulness "
            "by net benefit (Vickers and Elkin 2006)."
        )
    return text + (f" Scores were also computed by “{found.subgroups.column}”." if found.subgroups else "")


def tripod_table(development: Development | None, second: SecondCohort | None) -> list[Block]:
    cohorts = [found for found in (development, second) if found]
    subgroups = "Performance, by subgroup" * any(found.subgroups for found in cohorts)
    usefulness = ", Net benefit" * (cohorts[0].positive is not None)
    # Each item, whether it applies, where this report speaks of it, and what is left to the authors.
    items = [
        (
            "5, 6 Data sources and participants",
            True,
            "",
            "Sources, dates, setting, eligibility and treatments",
        ),
        ("7 Data preparation", True, "The data", "Whatever was done before this file was made"),
        ("8 Outcome", True, "", "Its definition, its timing, and any blinding"),
        ("9 Predictors", True, "The data", "Why these, and how and when they were measured"),
        ("10 Sample size", True, "", "How it was arrived at, and why it is enough"),
        ("11 Missing data", True, "The data, Methods", "Why values are missing"),
        ("12a-c Model building and internal validation", development, "Methods", "Why a tree"),
        ("12d, 23b Differences between centres", True, subgroups, "Scores by centre, if there are several"),
        ("12e Measures of performance", True, "Methods", ""),
        ("12f, 24 Model updating", second, "Methods: there was none", ""),
        ("12g How predictions were made", second, "The tree, Methods", ""),
        ("13 Class imbalance", True, "Methods: any weights or threshold", "Any resampling done beforehand"),
        ("14 Fairness", True, subgroups, "Which groups matter, and what was done for them"),
        ("15 Output and threshold", development, "The tree, Methods", "Why that threshold suits the use"),
        ("16, 20c The two cohorts compared", second, "The data", "Differences in setting and definitions"),
        ("17 Ethical approval", True, "", "The committee, and consent"),
        ("20a-b Participants", True, "The data", "Earlier exclusions, follow-up and treatments"),
        ("21 Numbers of rows and events", True, "The data, Methods", ""),
        ("22 The full model", development, "The tree", "Where to get the saved model, and on what terms"),
        (
            "23a Performance",
            True,
            f"Performance, Calibration{usefulness}",
            "" if subgroups else "Key subgroups",
        ),
    ]
    words = (
        "TRIPOD+AI (Collins and others, BMJ 2024) lists what a paper on a prediction model should report. "
        "These are its items on methods and results. The others (1 to 4, 18, 19 and 25 to 27) are wholly "
        "for the authors."
    )
    rows = [[item, here, authors] for item, applies, here, authors in items if applies]
    return [words, Table(["Item", "In this report", "For the authors to add"], rows, "", 3, name="tripod")]
