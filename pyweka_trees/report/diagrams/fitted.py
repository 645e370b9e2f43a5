"""A fitted tree as a picture."""

from collections.abc import Iterator, Mapping
from numbers import Integral

import numpy as np

from pyweka_trees.errors import OptionError
from pyweka_trees.files import StrPath
from pyweka_trees.model.conditions import Missing
from pyweka_trees.model.numbers import count_text, leaves_text, percent_text
from pyweka_trees.model.tree import Tree
from pyweka_trees.model.wording import Wording
from pyweka_trees.report.diagrams.folding import Shown, leaf_counts, to_depth, to_page
from pyweka_trees.report.diagrams.layout import PAGE_WIDTH, tree_diagram
from pyweka_trees.report.diagrams.nodes import Node, Risk
from pyweka_trees.report.lettering import told_apart
from pyweka_trees.report.picture import Picture

_LONGEST_NAME, _LONGEST_BRANCH = 150, 90


def plot_tree(tree: Tree, path: StrPath | None = None, max_depth: int | None = None) -> Picture:
    """Draw every branch down to `max_depth`, or without it as much as fits a page; and save it if asked."""
    if max_depth is not None and not (isinstance(max_depth, Integral) and max_depth >= 0):
        raise OptionError(f"max_depth (--depth) must be a whole number from 0 up, not {max_depth!r:.60}.")
    event = tree.decision.positive
    if tree.risks is None or event is None:
        return tree_picture(tree, max_depth=max_depth).save(path)
    risks = {}
    for leaf in leaf_numbers(tree):
        counts = f"{count_text(tree.class_rows[leaf, event])} of {count_text(tree.rows[leaf])}"
        risks[leaf] = Risk(tree.risks[leaf, event], f"{counts}, risk {percent_text(tree.risks[leaf, event])}")
    return tree_picture(tree, " ".join(tree.legend()), event, risks, max_depth=max_depth).save(path)


def tree_picture(
    tree: Tree,
    note: str = "Bars show the classes of the training rows that reach each leaf.",
    event: int | None = None,
    risks: Mapping[int, Risk] | None = None,
    *,
    where: str = "",
    max_depth: int | None = None,
    widest: float = PAGE_WIDTH,
) -> Picture:
    """Leaves show their training rows' classes; or, given a class as the `event`, their `risks` of it.

    `where` goes into the title, if the risks are another cohort's.
    """
    if max_depth is None:
        shown, reason = to_page(tree), "to fit a page. Draw it with max_depth (show --depth) to see more"
    else:
        shown, reason = to_depth(tree, max_depth), f"below depth {max_depth}"
    wording = tree.wording(for_picture=True)
    nodes = list(_nodes(tree, shown, wording, risks or {}))
    notes = [note]
    if tree.counts is not None and event is None:
        notes.append("Each row counts once here, though the tree's answers follow the rows' weights.")
    if tree.risks is not None and event is None:
        notes.append("A leaf with few rows leans on those above it for its answer.")
    notes += missing_values_text(tree)
    if folded := sum(node.folded_leaves for node in nodes):
        notes.append(f"{folded:,} of the {tree.n_leaves:,} leaves are folded away {reason}.")
    if wording.has_rounded:
        notes.append("Long cut points are rounded here; the rules have them in full.")
    target = tree.schema.target
    size = leaves_text(tree.n_leaves)
    title = f"Tree for {target.title or target.name}{where}: {size}, depth {tree.depth:,}"
    return tree_diagram(title, nodes, target.labels, " ".join(notes).strip(), event=event, widest=widest)


def missing_values_text(tree: Tree) -> list[str]:
    """A sentence on where a row goes that lacks a tested value; none for a lone leaf."""
    ways = set()
    for node in np.flatnonzero(tree.split_of >= 0).tolist():
        children = tree.children(node)
        if any(
            isinstance(way := tree.condition(child), Missing) or way.or_missing for child in children[-2:]
        ):
            ways.add("follows the branch marked “missing”")
        elif tree.shares[children].max() == 1:
            ways.add("follows one branch, which was chosen in training")
        elif tree.shares[children].any():
            ways.add("is divided among the branches as the training rows were")
        else:
            ways.add("stops at that test, and takes the classes of its rows")
    return [f"A row that lacks a tested value {', or else '.join(sorted(ways, key=len))}."] * bool(ways)


def leaf_numbers(tree: Tree) -> dict[int, int]:
    """The number by which a reader knows each leaf, counted from 1 in reading order."""
    return {leaf: number for number, leaf in enumerate(filter(tree.is_leaf, tree.preorder()), 1)}


def _nodes(tree: Tree, shown: Shown, wording: Wording, risks: Mapping[int, Risk]) -> Iterator[Node]:
    leaves, numbers = leaf_counts(tree), leaf_numbers(tree)
    # Untested columns count too: the reader must not take a shortened name for one of them.
    names = told_apart({place: wording.name(place) for place in _tested_first(tree)}, _LONGEST_NAME)
    branches = _branch_texts(tree, shown, wording)
    # Each entry is a drawn parent's place, and one node or all the siblings that are drawn as one.
    pending, place = [(-1, [0])], 0
    while pending:
        parent, members = pending.pop()
        node = members[0]
        tested = names[tree.split(tree.parents[node]).column] if node else ""
        if len(members) > 1:
            rows, folded = tree.class_rows[members].sum(axis=0), sum(leaves[other] for other in members)
            branch = f"has one of {len(members):,} other values"
            yield Node(parent, tested, branch, rows, int(np.argmax(rows)), folded_leaves=folded)
        else:
            yield Node(
                parent,
                tested,
                branches.get(node, ""),
                tree.class_rows[node],
                int(tree.predicted[node]),
                column=names[tree.split(node).column] if node in shown else None,
                folded_leaves=0 if node in shown or tree.is_leaf(node) else leaves[node],
                in_full=wording.condition(tree.condition(node)) if node else "",
                name=f"Leaf {numbers[node]:,}" if node in numbers else "",
                risk=risks.get(node),
            )
            if node in shown:
                rest = sorted(set(tree.children(node)) - set(shown[node]))
                pending += [(place, rest)] * bool(rest)
                pending += [(place, [child]) for child in reversed(shown[node])]
        place += 1


def _tested_first(tree: Tree) -> list[int]:
    return [*tree.tested, *sorted(set(range(len(tree.schema.columns))) - set(tree.tested))]


def _branch_texts(tree: Tree, shown: Shown, wording: Wording) -> dict[int, str]:
    """By node. Those of one column are shortened together, so that they stay different."""
    by_column: dict[int, dict[int, str]] = {}
    for test, children in shown.items():
        texts = by_column.setdefault(tree.split(test).column, {})
        texts |= {child: wording.branch(tree.condition(child)) for child in children}
    branches: dict[int, str] = {}
    for texts in by_column.values():
        short = told_apart({text: text for text in texts.values()}, _LONGEST_BRANCH)
        branches |= {node: short[text] for node, text in texts.items()}
    return branches
