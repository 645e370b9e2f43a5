package pywekatrees.gini;

import java.util.stream.IntStream;
import pywekatrees.data.Table;
import pywekatrees.data.TrainingSet;
import pywekatrees.tree.ErrorEstimate;
import pywekatrees.tree.Tree;
import pywekatrees.work.ParallelBuilders;

/** One fit, in the paper's steps: retrieve the data, sort it if need be, and create the tree. */
public final class ElegantTree {
  final ElegantSettings settings;
  TrainingSet training;

  /** Each node's rows are one range of this list. */
  int[] rows;

  /** Null if the cuts need no sorting. */
  AttributeLists lists;

  /** See {@link LabelCounts#codesOf}. */
  byte[][] codes;

  private GiniNode root;
  private long evaluations;

  private ElegantTree(ElegantSettings settings) {
    this.settings = settings;
  }

  /** Recurses once per level, so it needs a deep stack. */
  public static ElegantTree grow(Table table, ElegantSettings settings, int threads) {
    ElegantTree tree = new ElegantTree(settings);
    tree.retreiveData(table);
    if (settings.needsSorting()) {
      tree.lists = AttributeLists.sort(tree.training.table, threads);
    }
    int[] columns = IntStream.range(0, table.columns.length).toArray();
    ParallelBuilders<ElegantBuilder> parallel =
        new ParallelBuilders<>(threads, shared -> new ElegantBuilder(tree, shared));
    for (ElegantBuilder builder : parallel.run(first -> first.createTree(tree.root, columns))) {
      tree.evaluations += builder.evaluations();
    }
    return tree;
  }

  /** Reads the rows that count into the row list of a lone root. The spelling is the paper's. */
  private void retreiveData(Table table) {
    training = new TrainingSet(table);
    rows = training.rowsByClass();
    codes = LabelCounts.codesOf(training.table);
    root = node(0, rows.length, 0);
  }

  /** C4.5's pessimistic pruning, without subtree raising. */
  public void prune(double confidence) {
    root.prune(new ErrorEstimate((float) confidence), training.unit);
  }

  public long giniEvaluations() {
    return evaluations;
  }

  public Tree toTree() {
    return Tree.of(training.table.schema, root);
  }

  GiniNode node(int from, int to, int depth) {
    return new GiniNode(from, to, depth, training.classWeights(rows, from, to));
  }
}
