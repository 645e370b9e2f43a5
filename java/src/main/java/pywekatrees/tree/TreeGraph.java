package pywekatrees.tree;

import pywekatrees.data.Schema;
import weka.core.Utils;

/**
 * A tree in the dialect of dot that both Weka's tree viewer and RWeka read. R's partykit knows only
 * {@code =} and one cut with {@code <=} and {@code >}, so splits take those forms where they can.
 */
public final class TreeGraph {
  private final Tree tree;
  private final Wording wording;
  private final StringBuilder dot = new StringBuilder("digraph Tree {\n");

  /** For each node, the drawn node from which its next branch starts. */
  private final int[] drawnAs;

  private int drawn;

  private TreeGraph(Tree tree) {
    this.tree = tree;
    wording = new Wording(tree, Digits.PLAIN::format);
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
    if (tree.digits == Digits.PLAIN) {
      drawEdge(parent, wording.branch(node));
    } else if (split.kind == Split.Kind.AT_MOST && !split.hasMissingBranch) {
      drawInterval(parent, split.points, branch);
    } else if (split.kind == Split.Kind.BELOW && !isTime(split.column)) {
      drawInterval(parent, new double[] {Math.nextDown(split.points[0])}, branch);
    } else if (split.kind == Split.Kind.SUBSET && tree.schema.labelCount(split.column) == 2) {
      drawEdge(parent, "= " + tree.schema.label(split.column, (int) split.points[0] ^ branch));
    } else {
      drawEdge(parent, wording.branch(node));
    }
  }

  private boolean isTime(int column) {
    return tree.schema.kind(column) != Schema.Kind.NUMERIC;
  }

  /** Several cuts become a chain of single ones. */
  private void drawInterval(int parent, double[] cuts, int branch) {
    int column = tree.split(parent).column;
    if (branch > 0) {
      drawEdge(parent, wording.known(Split.atMost(column, cuts[branch - 1]), 1));
    }
    if (branch < cuts.length) {
      if (branch > 0) {
        drawNode(parent);
      }
      drawEdge(parent, wording.known(Split.atMost(column, cuts[branch]), 0));
    }
  }

  /** The edge leads to the node that is drawn next. */
  private void drawEdge(int from, String text) {
    dot.append('N').append(drawnAs[from]).append("->N").append(drawn);
    dot.append(label(text)).append("]\n");
  }

  private void drawNode(int node) {
    drawnAs[node] = drawn++;
    dot.append('N').append(drawnAs[node]);
    if (tree.isLeaf(node)) {
      dot.append(label(wording.leaf(node))).append(" shape=box style=filled ]\n");
    } else {
      dot.append(label(tree.schema.name(tree.split(node).column))).append(" ]\n");
    }
  }

  private static String label(String text) {
    return " [label=\"" + Utils.backQuoteChars(text) + "\"";
  }
}
