package pywekatrees.gini;

import java.util.Arrays;
import pywekatrees.data.Table;
import pywekatrees.gini.SplitSearch.Outcome;
import pywekatrees.tree.Split;
import pywekatrees.work.ParallelBuilders;
import pywekatrees.work.Workers;

/** Grows subtrees of one {@link ElegantTree}. Each thread has a builder, for its buffers. */
final class ElegantBuilder {
  private final ElegantTree tree;
  private final Table table;
  private final ParallelBuilders<ElegantBuilder> parallel;
  private final NodeRows rows;
  private final ClassHistogram histogram;
  private final SplitSearch numbers;
  private final SplitSearch labels;
  private int[] right = new int[0];

  ElegantBuilder(ElegantTree tree, ParallelBuilders<ElegantBuilder> parallel) {
    this.tree = tree;
    this.parallel = parallel;
    table = tree.training.table;
    rows = new NodeRows(tree.training, tree.rows);
    histogram = new ClassHistogram(rows, tree.settings.minLeafWeight / tree.training.unit);
    labels = new SubsetSearch(rows, histogram, new LabelCounts(rows, table, tree.codes));
    numbers =
        tree.lists == null
            ? new WidthSearch(rows, histogram, tree.settings.groups)
            : new SortedSearch(rows, histogram, tree.lists, tree.settings.groups);
  }

  long evaluations() {
    return histogram.evaluations;
  }

  /** Splits the node where the gini is lowest among the given columns, and then its children. */
  void createTree(GiniNode node, int[] columns) {
    if (node.depth == tree.settings.maxDepth || isPure(node)) {
      return;
    }
    rows.moveTo(node);
    histogram.startNode();
    int[] varying = new int[columns.length];
    int varyingCount = 0;
    int best = -1;
    for (int column : columns) {
      Outcome outcome = histogram.isPerfect() ? Outcome.NO_BETTER : search(column);
      best = outcome == Outcome.BEST_SO_FAR ? column : best;
      if (outcome != Outcome.CONSTANT) {
        varying[varyingCount++] = column;
      }
    }
    if (best < 0) {
      return;
    }
    int[] remaining =
        varyingCount == columns.length ? columns : Arrays.copyOf(varying, varyingCount);
    construct(node, searchFor(best).best(best), searchFor(best).missingBranch(), remaining);
    for (int branch = 0; branch < 2; branch++) {
      GiniNode child = node.child(branch);
      parallel.share(this, child.to - child.from, builder -> builder.createTree(child, remaining));
    }
  }

  /** Gives the node its split, and two children that hold its rows in their present order. */
  private void construct(GiniNode node, Split split, int missingBranch, int[] columns) {
    double[] values = table.columns[split.column];
    int[] list = rows.rows;
    if (right.length < node.to - node.from) {
      right = new int[node.to - node.from];
    }
    int middle = node.from;
    int rightEnd = 0;
    for (int i = node.from; i < node.to; i++) {
      int row = list[i];
      int branch = Double.isNaN(values[row]) ? missingBranch : split.branchOf(values[row]);
      list[middle] = row;
      right[rightEnd] = row;
      middle += 1 - branch;
      rightEnd += branch;
    }
    System.arraycopy(right, 0, list, middle, rightEnd);
    int depth = node.depth + 1;
    node.divide(
        split,
        missingBranch,
        tree.node(node.from, middle, depth),
        tree.node(middle, node.to, depth));
    if (tree.lists != null && !(isPure(node.child(0)) && isPure(node.child(1)))) {
      tree.lists.divide(rows, middle, columns);
    }
  }

  private Outcome search(int column) {
    Workers.stopIfInterrupted();
    histogram.startColumn();
    return searchFor(column).search(column, table.columns[column]);
  }

  private SplitSearch searchFor(int column) {
    return table.schema.isNominal(column) ? labels : numbers;
  }

  private boolean isPure(GiniNode node) {
    return node.from == node.to
        || table.classes[rows.rows[node.from]] == table.classes[rows.rows[node.to - 1]];
  }
}
