"""A sweep as a page. What it promises for new rows comes from the nested estimate alone."""

from collections.abc import Iterable, Sequence

from pyweka_trees.report import Block, Figure, Page, Picture, Section, Table
from pyweka_trees.report.model_method import model_method
from pyweka_trees.report.shortfall import shortfall
from pyweka_trees.scoring.words import DIFFERENCES_METHOD, HEADINGS, SCORE_NAMES, joined, scores_method
from pyweka_trees.tuning import sections
from pyweka_trees.tuning.estimate import NestedEstimate
from pyweka_trees.tuning.figures import sweep_figures
from pyweka_trees.tuning.findings import SweepFindings
from pyweka_trees.tuning.recipes import recipe_section
from pyweka_trees.tuning.summary import (
    chosen_text,
    default_name,
    learner_name,
    option_label,
    paper_text,
    skipped_text,
    values_text,
    varied,
)

_MOST_EFFECTS = 100
_CAUTION = "Weka also cross-validates this one setting, and that score flatters it as the curves do."
_M_MEANING = "the fewest rows that two branches of each test must have"


def sweep_page(
    found: SweepFindings, estimate: NestedEstimate, title: str, notes: Iterable[str], source: Sequence[str]
) -> Page:
    data, tree, tuned = found.data, found.chosen_model.tree, estimate.tuned.scores
    learner, setting = learner_name(found.grid), chosen_text(found)
    fault = shortfall(found.chosen_model, source or None) or ""
    highlights = [
        (f"M = {found.chosen_m}", f"{_M_MEANING}; Weka's default is 2"),
        (
            f"{tree.n_leaves:,}",
            f"{'leaf' if tree.n_leaves == 1 else 'leaves'} in the final tree; the folds' trees had "
            f"{tuned['leaves']:.1f} on average",
        ),
        (
            f"{tuned['accuracy']:.1%}",
            f"accuracy on unseen rows; always giving the commonest class scores "
            f"{found.majority_accuracy:.1%}",
        ),
        (f"{tuned['auc']:.1%}", "AUC on unseen rows; guessing scores 50%"),
    ]
    return Page(
        title=f"Tuning {learner} on {title}" if title else f"Tuning {learner}",
        subtitle=sections.data_line(data),
        verdict=f"The sweep chose {setting}. {estimate.verdict} {fault}".rstrip(),
        highlights=highlights[found.chosen_m is None :],
        sections=[
            _expectation(estimate),
            _choice(found),
            Section(
                "The tree",
                [f"{learner} with {setting}, fitted on all the rows.", *sections.tree_blocks(tree)],
            ),
            Section(
                "Right and wrong, by class",
                [
                    "Each row was predicted by a tree that was tuned and grown without it.",
                    *sections.error_tables(estimate.tuned),
                    Figure([sections.roc_by_class(estimate.tuned)]),
                ],
            ),
            sections.data_section(data, [*notes, *estimate.data.notes]),
            Section("Methods", [_methods(found, estimate)]),
            recipe_section([found.chosen_learner], data, found.resampling, source, _CAUTION),
        ],
    )


def sweep_pictures(found: SweepFindings) -> list[Picture]:
    return sweep_figures(
        found.table, [found.grid.column(key) for key in varied(found.grid)], found.chosen_row
    )


def _expectation(estimate: NestedEstimate) -> Section:
    caption = f"Changes in scores are in percentage points. {sections.F1_MEANING}"
    if estimate.positive is not None:
        caption += f" Sensitivity and specificity are for “{estimate.positive}”."
    words = (
        "These are the figures to quote. The whole search was repeated inside each fold, "
        "and its tree was tested on rows that had no part in the search."
    )
    return Section("What to expect on new rows", [words, Table(*estimate.rows(), caption)])


def _choice(found: SweepFindings) -> Section:
    sentences = [
        "A larger M gives a smaller tree." if found.grid.ms else "",
        f"The rule “{found.rule}” chose {chosen_text(found)}: {found.scores.reason}.",
        paper_text(found) if found.rule != "paper" else "",
        skipped_text(found.grid),
    ]
    caption = (
        "Other options are held at their chosen values, unless a title says otherwise. "
        * (len(varied(found.grid)) > 1)
        + "The best point flatters its setting, which was picked for it. Quote the table above."
    )
    blocks: list[Block] = [" ".join(filter(None, sentences)), Figure(sweep_pictures(found), caption)]
    if len(found.effects):
        blocks.append(_effects(found))
    return Section(f"How {'M' if default_name(found.grid) == 'M = 2' else 'the setting'} was chosen", blocks)


def _effects(found: SweepFindings) -> Table:
    effects = found.effects.groupby("option", sort=False).head(_MOST_EFFECTS)
    rows = [
        [
            option_label(effect["option"]),
            f"{effect['against']} to {effect['value']}",
            *(f"{100 * effect[metric]:+.1f}" for metric in SCORE_NAMES),
            f"{effect['leaves']:+.1f}",
            f"{effect['changed']:.0%}",
        ]
        for effect in effects.to_dict("records")
    ]
    caption = (
        "What each option did: the mean change, in percentage points and in leaves, over the pairs of "
        "settings that differ in that option alone, and the share of those pairs in which anything changed."
    )
    heading = ["Option", "From, to", *(HEADINGS[metric] for metric in SCORE_NAMES), "Leaves", "Changed"]
    return Table(heading, rows, caption, text_columns=2)


def _methods(found: SweepFindings, estimate: NestedEstimate) -> str:
    grid = found.grid
    tried = [f"{option_label(grid.name(key))} ({values_text(grid.values[key])})" for key in varied(grid)]
    inner = sections.folds_text(found.data, found.resampling)
    outer = sections.folds_text(estimate.data, estimate.resampling)
    twin = " The search used an implementation that reproduces J48." * (grid.fixed.engine == "fast")
    sentences = [
        f"Decision trees were grown on {sections.data_line(found.data)}.",
        f"A search tried {joined(tried or ['one setting'])} by {inner}.",
        "The choice rested on other folds, which kept each row with its copies." * found.scores.has_copies,
        skipped_text(grid),
        f"It chose {chosen_text(found)} for the final tree on all rows, by this rule: {found.scores.reason}.",
        model_method(found.chosen_model),
        f"The tree was grown with {_pruning(found)}, and M is {_M_MEANING}.{twin}" if grid.ms else "",
        f"Performance was estimated by nested {outer}, which repeated the whole search within each "
        f"training fold, and was compared with {estimate.default_name}.",
        scores_method(estimate.tuned),
        DIFFERENCES_METHOD,
        sections.software_sentence(),
    ]
    return " ".join(filter(None, sentences))


def _pruning(found: SweepFindings) -> str:
    settings = found.chosen_learner.settings
    if settings["unpruned"]:
        return "no pruning"
    return (
        "reduced-error pruning"
        if settings["reduced_error_pruning"]
        else f"the pruning confidence C at {found.chosen_c}"
    )
