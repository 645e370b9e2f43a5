"""A tree in J48's layout. Java's `TreeText` prints the same, and a test holds them equal."""

import math
from collections.abc import Callable
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import partial
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pyweka_trees.model.tree import Tree

_SIX_DIGITS = Context(prec=6, rounding=ROUND_HALF_UP)


def tree_text(tree: "Tree") -> str:
    """The branches, one a line, and then the tree's size."""
    number = partial(number_text, style=tree.digits)
    parts = []
    for node in tree.preorder():
        if node:
            indent = "|   " * (tree.depths[node] - 1)
            parts.append(f"\n{indent}{tree.column(tree.parents[node]).name} {condition(tree, node, number)}")
        if tree.is_leaf(node):
            parts.append(f": {_leaf(tree, node)}")
    parts.append(f"\n\nNumber of Leaves  : \t{tree.n_leaves}\n\nSize of the tree : \t{tree.n_nodes}\n")
    return "".join(parts)


def number_text(value: float, style: str = "readable") -> str:
    """Six decimals. A "readable" number has six digits below 1e-5, and a "full" one all its digits."""
    if style == "full" or math.isinf(value):
        return _java_text(value)
    digits = Decimal(repr(float(value)))
    if style == "readable" and 0 < abs(value) < 1e-5:
        digits = _SIX_DIGITS.plus(Decimal(value))
    elif digits != Decimal(f"{digits:.6f}"):
        digits = Decimal(value).quantize(Decimal("1e-6"), ROUND_HALF_UP)
    return f"{digits.normalize():f}"


def condition(tree: "Tree", node: int, number: Callable[[float], str] = number_text) -> str:
    """What a value must be to reach this node from its parent, such as `<= 2.5`."""
    parent, branch = tree.parents[node], tree.branch(node)
    split, labels = tree.split(parent), tree.column(parent).labels
    if split.has_missing_branch and branch == split.n_branches - 1:
        return "= ?"
    match split.kind:
        case split.kind.AT_MOST:
            above = [f"> {number(split.points[branch - 1])}"] if branch else []
            at_most = [f"<= {number(cut)}" for cut in split.points[branch : branch + 1]]
            return " and ".join(above + at_most) or "!= ?"
        case split.kind.BELOW:
            return f"{('<', '>=')[branch]} {number(split.points[0])}"
        case split.kind.VALUE:
            return f"= {number(split.points[branch])}"
        case split.kind.LABEL:
            return f"= {labels[branch]}"
    listed = ", ".join(labels[int(point)] for point in split.points)
    if len(split.points) == 1:
        return f"{('=', '!=')[branch]} {listed}"
    return f"{('in', 'not in')[branch]} {{{listed}}}"


def _leaf(tree: "Tree", node: int) -> str:
    label, weight = tree.majority[node], tree.weights[node]
    wrong = weight - tree.class_weights[node, label]
    errors = f"/{_weight_text(wrong)}" if wrong > 1e-6 else ""
    return f"{tree.schema.target.labels[label]} ({_weight_text(weight)}{errors})"


def _weight_text(weight: float) -> str:
    return _java_text(math.floor(weight * 100 + 0.5) / 100)


def _java_text(value: float) -> str:
    """As Java writes a double: with an exponent below a thousandth and from ten million up."""
    if math.isinf(value):
        return "Infinity" if value > 0 else "-Infinity"
    if value == 0 or 1e-3 <= abs(value) < 1e7:
        return repr(value)
    digits = Decimal(repr(abs(value))).normalize()
    first, *rest = digits.as_tuple().digits
    return f"{'-' if value < 0 else ''}{first}.{''.join(map(str, rest)) or 0}E{digits.adjusted()}"
