package pywekatrees.evaluation;

import java.util.function.IntFunction;
import pywekatrees.data.Table;
import pywekatrees.data.Weights;
import pywekatrees.tree.Tree;

/** A fitted model, as it answers the rows of one table. */
public final class Predictor {
  /**
   * Probabilities are rounded to ten decimals. With missing values their last bits depend on the
   * order of a sum, which would otherwise decide ties.
   */
  static final double SCALE = 1e10;

  /** Null if the model is not a tree. */
  public final Tree tree;

  final Table table;
  private final IntFunction<double[]> distribution;

  private Predictor(Tree tree, Table table, IntFunction<double[]> distribution) {
    this.tree = tree;
    this.table = table;
    this.distribution = distribution;
  }

  public static Predictor of(Tree tree, Table table) {
    return new Predictor(
        tree, table, row -> rounded(tree.distribution(column -> table.columns[column][row])));
  }

  /** Any other model, given as its class probabilities for each row. */
  public static Predictor of(IntFunction<double[]> distribution, Table table) {
    return new Predictor(null, table, distribution);
  }

  public double[] probabilities(int row) {
    return distribution.apply(row);
  }

  /** -1 if the model declines to answer, which Weka's classifiers do with all zeros. */
  int decide(double[] probabilities) {
    if (tree != null) {
      return tree.decide(probabilities);
    }
    return Weights.sum(probabilities) > 0 ? Weights.heaviest(probabilities) : -1;
  }

  private static double[] rounded(double[] probabilities) {
    for (int label = 0; label < probabilities.length; label++) {
      probabilities[label] = Math.rint(probabilities[label] * SCALE) / SCALE;
    }
    return probabilities;
  }
}
