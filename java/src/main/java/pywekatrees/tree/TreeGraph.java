package pywekatrees.tree;

import weka.core.Utils;

/**
 * A tree in the dialect of dot that both Weka's tree viewer and RWeka read.
 *
 * <p>R's partykit knows only {@code =}, and one cut with {@code <=} and {@code >}, and needs every
 * digit. RWeka hands it the first quoted text of an edge, while the viewer skips comments. So an
 * edge shows the words of the printed tree, after a comment with partykit's form if that differs.
 */
public final class TreeGraph {
  private final Tree tree;
  private final Wording wording;
  private final Wording exact;
  private final StringBuilder dot = new StringBuilder("digraph Tree {\n");

  /** For each node, the drawn node from which its next branch starts. */
  private final int[] drawnAs;

  private int drawn;

  private TreeGraph(Tree tree) {
    this.tree = tree;
    wording =
        new Wording(tree, (tree.digits == Digits.PLAIN ? Digits.PLAIN : Digits.READABLE)::format);
    exact = new Wording(tree, Digits.PLAIN::format);
    drawnAs = new int[tree.size()];
  }

  public static String of(Tree tree) {
    TreeGraph graph = new TreeGraph(tree);
    for (int node : tree.preorder()) {
      if (node > 0) {
        graph.drawWayTo(node);
      }
      graph.drawNode(node);
    }
    return graph.dot.append("}\n").toString();
  }

  private void drawWayTo(int node) {
    int parent = tree.parent(node);
    Split split = tree.split(parent);
    int branch = tree.branch(node);
    if (split.kind == Split.Kind.AT_MOST && split.points.length > 1 && !split.hasMissingBranch) {
      drawInterval(parent, split, branch);
    } else {
      drawEdge(parent, stacked(wording.branch(node)), forPartykit(split, branch));
    }
  }

  /** Several cuts become a chain of single ones. */
  private void drawInterval(int parent, Split split, int branch) {
    if (branch > 0) {
      drawSide(parent, Split.atMost(split.column, split.points[branch - 1]), 1);
    }
    if (branch < split.points.length) {
      if (branch > 0) {
        drawNode(parent);
      }
      drawSide(parent, Split.atMost(split.column, split.points[branch]), 0);
    }
  }

  private void drawSide(int parent, Split cut, int branch) {
    drawEdge(parent, wording.known(cut, branch), forPartykit(cut, branch));
  }

  /** Null if partykit has no such test. */
  private String forPartykit(Split split, int branch) {
    int column = split.column;
    if (split.hasMissingBranch) {
      return null;
    }
    switch (split.kind) {
      case AT_MOST:
        return exact.known(split, branch);
      case BELOW:
        return exact.known(Split.atMost(column, Math.nextDown(split.points[0])), branch);
      case SUBSET:
        return tree.schema.labelCount(column) == 2
            ? "= " + tree.schema.label(column, (int) split.points[0] ^ branch)
            : null;
      default:
        return null;
    }
  }

  /** The edge leads to the node that is drawn next. */
  private void drawEdge(int from, String shown, String forPartykit) {
    dot.append('N').append(drawnAs[from]).append("->N").append(drawn).append(" [");
    if (forPartykit != null && !forPartykit.equals(shown) && !forPartykit.contains("*/")) {
      dot.append("/* ").append(quoted(forPartykit)).append(" */ ");
    }
    dot.append("label=").append(quoted(shown)).append("]\n");
  }

  private void drawNode(int node) {
    drawnAs[node] = drawn++;
    dot.append('N').append(drawnAs[node]).append(" [label=");
    if (tree.isLeaf(node)) {
      dot.append(quoted(stacked(wording.leaf(node)))).append(" shape=box style=filled ]\n");
    } else {
      dot.append(quoted(tree.schema.name(tree.split(node).column))).append(" ]\n");
    }
  }

  /** The viewer gives every leaf the same narrow slot, so long wording goes on several lines. */
  private String stacked(String text) {
    return tree.hasRisks()
        ? text.replaceAll(" (?=or missing$|\\(\\d+ of \\d+, |risk [\\d.]+%\\)$)", "\n")
        : text;
  }

  private static String quoted(String text) {
    return '"' + Utils.backQuoteChars(text) + '"';
  }
}
