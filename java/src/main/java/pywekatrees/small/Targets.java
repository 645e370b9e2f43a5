package pywekatrees.small;

import pywekatrees.data.Table;

/**
 * What a tree is grown on: each row's weight, all in its own class or, on a small table, spread
 * over the classes by a {@link Smoother}. Their sums are exact, so they can be subtracted.
 */
final class Targets {
  private final RankedTable data;
  private final Table table;
  private final int classCount;

  /** By row and class; null without smoothing. */
  private final double[] smoothed;

  Targets(RankedTable data, int[] rows) {
    this.data = data;
    table = data.table;
    classCount = data.classCount;
    smoothed = data.smoother == null ? null : data.smoother.fit(rows);
  }

  boolean areSmoothed() {
    return smoothed != null;
  }

  double[] totals(int[] rows) {
    double[] totals = new double[classCount];
    for (int row : rows) {
      if (smoothed == null) {
        totals[table.classes[row]] += table.weights[row];
      } else if (classCount == 2) {
        totals[0] += smoothed[2 * row];
        totals[1] += smoothed[2 * row + 1];
      } else {
        for (int label = 0; label < classCount; label++) {
          totals[label] += smoothed[row * classCount + label];
        }
      }
    }
    return totals;
  }

  /** The rows' sums in every bin of every column. */
  double[] histogram(int[] rows) {
    double[] cells = new double[data.bins.cellCount];
    for (int row : rows) {
      int[] firsts = data.bins.cellsOfRow[row];
      if (smoothed == null) {
        addToAll(cells, firsts, table.classes[row], table.weights[row]);
      } else {
        int label = 0;
        for (int at = row * classCount; label + 1 < classCount; label += 2) {
          addPairToAll(cells, firsts, label, smoothed[at + label], smoothed[at + label + 1]);
        }
        if (label < classCount) {
          addToAll(cells, firsts, label, smoothed[row * classCount + label]);
        }
      }
    }
    return cells;
  }

  private static void addToAll(double[] cells, int[] firsts, int label, double target) {
    for (int first : firsts) {
      cells[first + label] += target;
    }
  }

  private static void addPairToAll(double[] cells, int[] firsts, int label, double a, double b) {
    for (int first : firsts) {
      cells[first + label] += a;
      cells[first + label + 1] += b;
    }
  }
}
