package pywekatrees.small;

import pywekatrees.data.Entropy;
import pywekatrees.data.Table;
import pywekatrees.data.Weights;

/** Looks for two columns that say far more together than apart, which a greedy search may miss. */
final class Interactions {
  // Pairs are tried among the first few columns that have few values, where that costs little.
  private static final int MOST_COLUMNS = 10;
  private static final int MOST_VALUES = 4;

  /** The part of the classes' entropy that a pair must remove, beyond its columns and luck. */
  private static final double PAIR_GAIN = 0.1;

  private Interactions() {}

  static boolean areStrong(RankedTable data) {
    int[] none = new int[data.table.rowCount()];
    double whole = entropy(data.table, none, none);
    double luck = MOST_VALUES * MOST_VALUES * (data.classCount - 1);
    int[][] ranks = new int[MOST_COLUMNS][];
    double[] gains = new double[MOST_COLUMNS];
    for (int column = 0, next = 0; column < data.columns.length && next < MOST_COLUMNS; column++) {
      if (data.columns[column].values.length <= MOST_VALUES) {
        ranks[next] = data.columns[column].ranks;
        gains[next] = whole - entropy(data.table, ranks[next], none);
        for (int other = 0; other < next; other++) {
          double together = whole - entropy(data.table, ranks[next], ranks[other]);
          if (together - gains[next] - gains[other] > PAIR_GAIN * whole + luck) {
            return true;
          }
        }
        next++;
      }
    }
    return false;
  }

  /** What is left of the classes' entropy, in nats, once both ranks of each row are known. */
  private static double entropy(Table table, int[] first, int[] second) {
    int side = MOST_VALUES + 1;
    double[][] cells = new double[side * side][table.schema.classCount()];
    for (int row = 0; row < first.length; row++) {
      cells[first[row] * side + second[row]][table.classes[row]] += table.weights[row];
    }
    double entropy = 0;
    for (double[] cell : cells) {
      entropy += Entropy.xLogX(Weights.sum(cell));
      for (double weight : cell) {
        entropy -= Entropy.xLogX(weight);
      }
    }
    return entropy;
  }
}
