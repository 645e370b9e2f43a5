"""A fitted tree as a picture."""

from collections.abc import Iterator
from numbers import Integral

from pyweka_trees.errors import OptionError
from pyweka_trees.files import StrPath
from pyweka_trees.model.tree import Tree
from pyweka_trees.model.wording import Wording
from pyweka_trees.report import Node, Picture, tree_diagram
from pyweka_trees.report.diagrams.folding import Shown, leaf_counts, to_depth, to_page


def plot_tree(tree: Tree, path: StrPath | None = None, max_depth: int | None = None) -> Picture:
    """Draw every branch down to `max_depth`, or without it as much as fits a page; and save it if asked."""
    if max_depth is None:
        shown, reason = to_page(tree), "to fit a page. Set max_depth (--depth) to choose the levels"
    elif isinstance(max_depth, Integral) and max_depth >= 0:
        shown, reason = to_depth(tree, max_depth), f"below depth {max_depth}"
    else:
        raise OptionError(f"max_depth (--depth) must be a whole number from 0 up, not {max_depth!r:.60}.")
    wording = tree.wording(for_picture=True)
    nodes = list(_nodes(tree, shown, wording))
    notes = ["Bars show the classes of the training rows that reach each leaf."]
    if folded := sum(node.folded_leaves for node in nodes):
        notes.append(f"{folded:,} of the {tree.n_leaves:,} leaves are folded away {reason}.")
    if wording.has_rounded:
        notes.append("Long cut points are rounded here; the rules have them in full.")
    size = "1 leaf" if tree.n_leaves == 1 else f"{tree.n_leaves:,} leaves"
    title = f"Tree for {tree.schema.target.name}: {size}, depth {tree.depth:,}"
    return tree_diagram(title, nodes, tree.schema.target.labels, " ".join(notes)).save(path)


def _nodes(tree: Tree, shown: Shown, wording: Wording) -> Iterator[Node]:
    leaves = leaf_counts(tree)
    # Each entry is a drawn parent's place, and one node or all the siblings that are drawn as one.
    pending, place = [(-1, [0])], 0
    while pending:
        parent, members = pending.pop()
        node = members[0]
        tested = tree.column(tree.parents[node]).name if node else ""
        if len(members) > 1:
            weights, folded = tree.class_weights[members].sum(axis=0), sum(leaves[other] for other in members)
            branch = f"has one of {len(members):,} other values"
            yield Node(parent, tested, branch, weights, int(weights.argmax()), folded_leaves=folded)
        else:
            yield Node(
                parent,
                tested,
                wording.branch(tree.condition(node)) if node else "",
                tree.class_weights[node],
                int(tree.predicted[node]),
                column=tree.column(node).name if node in shown else None,
                folded_leaves=0 if node in shown or tree.is_leaf(node) else leaves[node],
            )
            if node in shown:
                rest = sorted(set(tree.children(node)) - set(shown[node]))
                pending += [(place, rest)] * bool(rest) + [
                    (place, [child]) for child in reversed(shown[node])
                ]
        place += 1
