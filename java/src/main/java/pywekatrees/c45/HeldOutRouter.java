package pywekatrees.c45;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import pywekatrees.data.Table;
import pywekatrees.evaluation.Predictions;
import pywekatrees.tree.Tree;
import pywekatrees.work.Workers;

/**
 * Sends held-out rows down the trees of many settings together. Neighbouring settings that make the
 * same test divide the rows once, and rows that reach the same leaf are one prediction.
 */
final class HeldOutRouter {
  /** Subtrees, each with the run of neighbouring settings that has it. */
  private static final class Runs {
    final Subtree[] trees;

    /** The first setting of each run, and then the end of the last. */
    final int[] starts;

    int count;

    Runs(int capacity, int firstSetting) {
      trees = new Subtree[capacity];
      starts = new int[capacity + 1];
      starts[0] = firstSetting;
    }

    void add(Subtree tree, int endSetting) {
      if (count == 0 || trees[count - 1] != tree) {
        trees[count++] = tree;
      }
      starts[count] = endSetting;
    }
  }

  private final Table table;
  private final boolean laplace;
  private final Predictions predictions;

  HeldOutRouter(Table table, boolean laplace, Predictions predictions) {
    this.table = table;
    this.laplace = laplace;
    this.predictions = predictions;
  }

  /** Predicts with the trees of the settings from {@code from} up to {@code to}. */
  void route(Subtree[] trees, int from, int to, Sample rows) {
    Runs runs = new Runs(to - from, from);
    for (int setting = from; setting < to; setting++) {
      runs.add(trees[setting], setting + 1);
    }
    route(runs, rows.distribution, () -> rows);
  }

  private void route(Runs runs, Distribution actual, Supplier<Sample> rows) {
    Workers.stopIfInterrupted();
    for (int from = 0, to; from < runs.count; from = to) {
      Subtree tree = runs.trees[from];
      to = from + 1;
      while (to < runs.count && startAlike(tree, runs.trees[to])) {
        to++;
      }
      if (tree.isLeaf()) {
        double[] probabilities = new double[actual.byClass.length];
        add(tree, 1, probabilities);
        predictions.add(runs.starts[from], runs.starts[to], probabilities, actual.byClass);
      } else {
        divide(runs, from, to, rows.get());
      }
    }
  }

  private static boolean startAlike(Subtree a, Subtree b) {
    return a.isLeaf()
        ? b.isLeaf() && a.distribution == b.distribution
        : !b.isLeaf() && a.test.isSameAs(b.test);
  }

  private void divide(Runs runs, int from, int to, Sample rows) {
    RankTest test = runs.trees[from].test;
    // With shares of zero, no branch gets the rows that lack the value.
    Partition partition = new Partition(rows, test, new double[test.branchCount()]);
    for (int next = 0; next < test.branchCount(); next++) {
      int branch = next;
      if (partition.counts[branch] > 0) {
        Runs children = new Runs(to - from, runs.starts[from]);
        for (int run = from; run < to; run++) {
          children.add(answering(runs.trees[run], branch), runs.starts[run + 1]);
        }
        route(children, partition.distribution(branch), () -> partition.sample(branch));
      }
    }
    if (partition.spreadCount() > 0) {
      predictSpread(runs, from, to, partition);
    }
  }

  /** An empty branch answers with the rows of its parent. */
  private static Subtree answering(Subtree parent, int branch) {
    Subtree child = parent.children[branch];
    return child.distribution.isEmpty() ? new Subtree(parent.distribution, parent.errors) : child;
  }

  /** What a run of trees answers a spread row. */
  private static final class Answer {
    final int from;
    final int to;
    final double[] probabilities;

    Answer(int from, int to, double[] probabilities) {
      this.from = from;
      this.to = to;
      this.probabilities = probabilities;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Answer
          && from == ((Answer) other).from
          && to == ((Answer) other).to
          && Arrays.equals(probabilities, ((Answer) other).probabilities);
    }

    @Override
    public int hashCode() {
      return 31 * Arrays.hashCode(probabilities) + from;
    }
  }

  /** Spread rows mix several leaves. Those that lack the same values often mix them alike. */
  private void predictSpread(Runs runs, int firstRun, int endRun, Partition partition) {
    Map<Answer, double[]> actuals = new LinkedHashMap<>();
    for (int i = 0; i < partition.branches.length; i++) {
      if (partition.branches[i] == partition.shares.length) {
        addAnswers(runs, firstRun, endRun, partition.sample.rows[i], actuals);
      }
    }
    actuals.forEach(
        (answer, actual) -> predictions.add(answer.from, answer.to, answer.probabilities, actual));
  }

  /** Adds the row's weight to each answer that it gets. */
  private void addAnswers(
      Runs runs, int firstRun, int endRun, int row, Map<Answer, double[]> actuals) {
    int classCount = table.schema.classCount();
    for (int from = firstRun, to; from < endRun; from = to) {
      to = from + 1;
      while (to < endRun && answerAlike(runs.trees[to - 1], runs.trees[to], row)) {
        to++;
      }
      Answer answer = new Answer(runs.starts[from], runs.starts[to], new double[classCount]);
      spread(runs.trees[from], row, 1, answer.probabilities);
      double[] actual = actuals.computeIfAbsent(answer, added -> new double[classCount]);
      actual[table.classes[row]] += table.weights[row];
    }
  }

  /** Whether two trees differ only where the row does not go. */
  private static boolean answerAlike(Subtree a, Subtree b, int row) {
    if (a == b || a.isLeaf() || a.test != b.test || a.distribution != b.distribution) {
      return a == b;
    }
    int taken = a.test.branchOf(row);
    if (taken < a.children.length) {
      return answerAlike(a.children[taken], b.children[taken], row);
    }
    for (int branch = 0; branch < a.children.length; branch++) {
      if (!answerAlike(a.children[branch], b.children[branch], row)) {
        return false;
      }
    }
    return true;
  }

  private void spread(Subtree tree, int row, double part, double[] probabilities) {
    if (tree.isLeaf()) {
      add(tree, part, probabilities);
      return;
    }
    int taken = tree.test.branchOf(row);
    if (taken < tree.children.length) {
      spread(answering(tree, taken), row, part, probabilities);
      return;
    }
    for (int branch = 0; branch < tree.children.length; branch++) {
      if (tree.share(branch) > 0) {
        spread(tree.children[branch], row, part * tree.share(branch), probabilities);
      }
    }
  }

  private void add(Subtree leaf, double part, double[] probabilities) {
    Distribution rows = leaf.distribution;
    Tree.addProbabilities(rows.byClass, rows.total, laplace, part, probabilities);
  }
}
