"""A tree in Graphviz's DOT language."""

from pyweka_trees.model.tree import Tree
from pyweka_trees.model.wording import printable


def graphviz_text(tree: Tree) -> str:
    wording = tree.wording()
    lines = ["digraph Tree {", 'node [fontname="Helvetica"]', 'edge [fontname="Helvetica"]']
    for node in tree.preorder():
        if tree.is_leaf(node):
            evidence = tree.evidence(node).replace(" training rows", "")
            answer = tree.schema.target.labels[tree.predicted[node]]
            lines.append(f"N{node} [label={_quoted(answer, evidence)} shape=box]")
        else:
            lines.append(f"N{node} [label={_quoted(tree.column(node).name)}]")
        if node:
            condition = wording.branch(tree.condition(node))
            lines.append(f"N{tree.parents[node]} -> N{node} [label={_quoted(condition)}]")
    return "\n".join([*lines, "}\n"])


def _quoted(*lines: str) -> str:
    # Graphviz reads both backslash escapes and HTML entities in a quoted label.
    escapes = str.maketrans({"\\": "\\\\", '"': '\\"', "&": "&amp;"})
    return '"' + "\\n".join(printable(line).translate(escapes) for line in lines) + '"'
