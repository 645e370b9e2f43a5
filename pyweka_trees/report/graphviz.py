"""A tree in Graphviz's DOT language."""

from pyweka_trees.model.conditions import branch_condition
from pyweka_trees.model.tree import Tree
from pyweka_trees.model.wording import Wording
from pyweka_trees.report import count_text, printable


def graphviz_text(tree: Tree) -> str:
    wording = Wording(tree)
    lines = ["digraph Tree {", 'node [fontname="Helvetica"]', 'edge [fontname="Helvetica"]']
    for node in tree.preorder():
        if tree.is_leaf(node):
            answer = tree.majority[node]
            counts = f"{count_text(tree.class_weights[node, answer])} of {count_text(tree.weights[node])}"
            lines.append(f"N{node} [label={_quoted(tree.schema.target.labels[answer], counts)} shape=box]")
        else:
            lines.append(f"N{node} [label={_quoted(tree.column(node).name)}]")
        if node:
            condition = wording.branch(branch_condition(tree, node))
            lines.append(f"N{tree.parents[node]} -> N{node} [label={_quoted(condition)}]")
    return "\n".join([*lines, "}\n"])


def _quoted(*lines: str) -> str:
    # Graphviz reads both backslash escapes and HTML entities in a quoted label.
    escapes = str.maketrans({"\\": "\\\\", '"': '\\"', "&": "&amp;"})
    return '"' + "\\n".join(printable(line).translate(escapes) for line in lines) + '"'
