"""Comparisons of learners as a page, for one dataset or several."""

import shlex
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from pyweka_trees.errors import OptionError
from pyweka_trees.files import StrPath, check_output
from pyweka_trees.learners.learner import Learner
from pyweka_trees.report import Bullets, Figure, Page, Picture, Section, Table, algorithm_charts, roc_chart
from pyweka_trees.report.shortfall import shortfall
from pyweka_trees.scoring.words import DIFFERENCES_METHOD, SCORE_NAMES, score_text, scores_method
from pyweka_trees.tables.messages import counted
from pyweka_trees.tuning import sections
from pyweka_trees.tuning.findings import ComparisonFindings
from pyweka_trees.tuning.recipes import recipe_section, weka_spec
from pyweka_trees.tuning.summary import comparison_legend, comparison_rows, comparison_verdict, size_text

_MEANS = "Leaves, depth and time are means over the folds."


def report_comparisons(
    comparisons: Mapping[str, ComparisonFindings],
    path: StrPath,
    title: str = "",
    notes: Iterable[str] = (),
    source: Sequence[str] = (),
) -> None:
    """Write one page for the comparisons of datasets, given by name. A lone dataset gets a fuller one.

    `source` is as in `SweepResult.report`, for the first dataset.
    """
    if not comparisons:
        raise OptionError("There are no comparisons to report.")
    check_output(path)
    notes = [notes] if isinstance(notes, str) else notes
    if len(comparisons) == 1:
        [(name, only)] = comparisons.items()
        _one_dataset(only, title or name, notes, source).save(path)
    else:
        _several_datasets(comparisons, title or f"{len(comparisons):,} datasets", notes, source).save(path)


def comparison_pictures(comparisons: Mapping[str, ComparisonFindings]) -> list[Picture]:
    return algorithm_charts(
        {
            dataset: {name: card.scores | {"depth": found.depths[name]} for name, card in found.cards.items()}
            for dataset, found in comparisons.items()
        }
    )


def _one_dataset(found: ComparisonFindings, title: str, notes: Iterable[str], source: Sequence[str]) -> Page:
    data, name = found.data, _smallest_sound(found)
    card, learner = found.cards[name], found.learners[name]
    roc = sections.roc_by_class(card)
    if card.positive is not None:
        curves = (sections.named_curve(other, each, card.positive) for other, each in found.cards.items())
        roc = roc_chart(f"ROC curves for {card.positive}", dict(curves))
    shown = [Section("Scores on unseen rows", [_scores(found), Figure(comparison_pictures({"": found}))])]
    if isinstance(learner, Learner):
        choice = (
            f"Of this package's learners that do not score clearly below {found.reference}, {name} grows "
            "the smallest trees. This is its tree on all the rows."
        )
        model = learner.fit(data, found.resampling.threads)
        choice = " ".join(filter(None, [choice, shortfall(model, source or None)]))
        shown.append(Section(f"The tree of {name}", [choice, *sections.tree_blocks(model.tree)]))
    words = f"Each row was predicted by a model that {name} fitted without it."
    return Page(
        title=f"Comparing trees on {title}" if title else "Comparing trees",
        subtitle=sections.data_line(data),
        verdict=comparison_verdict(found),
        sections=[
            *shown,
            Section("Right and wrong, by class", [words, *sections.error_tables(card), Figure([roc])]),
            sections.data_section(data, [*notes, *found.notes]),
            Section("Methods", [_methods([found])]),
            recipe_section(list(found.learners.values()), data, found.resampling, source),
        ],
    )


def _several_datasets(
    comparisons: Mapping[str, ComparisonFindings], title: str, notes: Iterable[str], source: Sequence[str]
) -> Page:
    first, *others = comparisons.values()
    if any(list(other.learners.items()) != list(first.learners.items()) for other in others):
        raise OptionError("Comparisons on one page must be of the same learners, in the same order.")
    signs = {
        name: Counter(found.differences[name]["accuracy"].sign for found in comparisons.values())
        for name in first.cards
    }
    done = [*notes, *(f"{name}: {note}" for name, found in comparisons.items() for note in found.notes)]
    return Page(
        title=f"Comparing trees on {title}",
        verdict=_overall_verdict(signs) if len(signs) > 1 else comparison_verdict(first),
        sections=[
            Section(
                "Scores on unseen rows",
                [_overall([first, *others], signs), Figure(comparison_pictures(comparisons))],
            ),
            *(
                Section(
                    name, [f"{sections.data_line(found.data)}. {comparison_verdict(found)}", _scores(found)]
                )
                for name, found in comparisons.items()
            ),
            Section("What was done to the data", [Bullets(done or [sections.NOTHING_DONE])]),
            Section("Methods", [_methods([first, *others])]),
            recipe_section(list(first.learners.values()), first.data, first.resampling, source),
        ],
    )


def _overall_verdict(signs: Mapping[str, Counter[int]]) -> str:
    reference = next(iter(signs))
    found = [
        f"{name} is "
        + " and ".join(
            f"{word} accurate on {counted(counts[sign], 'dataset')}"
            for sign, word in ((1, "more"), (-1, "less"))
            if counts[sign]
        )
        for name, counts in signs.items()
        if counts[1] or counts[-1]
    ]
    if not found:
        return f"On no dataset could the test tell a learner's accuracy from that of {reference}."
    return f"Against {reference}, {'; '.join(found)}. Elsewhere the test could not tell."


def _overall(comparisons: list[ComparisonFindings], signs: Mapping[str, Counter[int]]) -> Table:
    reference, rows = next(iter(signs)), []
    for name, counts in signs.items():
        runs = [comparison.cards[name].scores for comparison in comparisons]
        scores = [score_text(key, float(np.mean([run[key] for run in runs]))) for key in SCORE_NAMES]
        leaves = size_text(float(np.median([run["leaves"] for run in runs])))
        rows.append([name, *scores, leaves, *(str(counts[sign]) * (name != reference) for sign in (1, -1))])
    caption = (
        "Scores are means over the datasets, and leaves medians. A win or loss is a dataset where accuracy "
        f"differs from that of {reference} by more than the noise."
    )
    return Table(["Algorithm", "Accuracy", "AUC", "F1", "Leaves", "Wins", "Losses"], rows, caption)


def _smallest_sound(found: ComparisonFindings) -> str:
    """The reference, if none of this package's learners is as good."""
    sound = (
        name
        for name, learner in found.learners.items()
        if isinstance(learner, Learner)
        and all(change.sign >= 0 for change in found.differences[name].values())
    )
    return min(sound, key=lambda name: found.cards[name].scores["leaves"], default=found.reference)


def _scores(found: ComparisonFindings) -> Table:
    marked = frozenset(
        (row, column)
        for row, changes in enumerate(found.differences.values())
        for column, change in enumerate(changes.values(), 1)
        if change.is_clear
    )
    heading, rows = comparison_rows(found, "+\N{FIGURE SPACE}\N{MINUS SIGN}")
    return Table(heading, rows, f"{comparison_legend(found)} {sections.F1_MEANING} {_MEANS}", strong=marked)


def _methods(comparisons: list[ComparisonFindings]) -> str:
    first = comparisons[0]
    specs = {name: weka_spec(learner) for name, learner in first.learners.items()}
    listed = ", ".join(
        f"{name} ({shlex.join([spec.class_name, *spec.flags])})" for name, spec in specs.items()
    )
    folds = dict.fromkeys(sections.folds_text(found.data, found.resampling) for found in comparisons)
    return (
        f"These learners were scored on the same folds by {' or '.join(folds)}: {listed}. Any tuning was "
        f"done within the training folds. {scores_method(first.cards[first.reference])} Each learner was "
        f"compared with {first.reference}. {DIFFERENCES_METHOD} {sections.software_sentence()}"
    )
