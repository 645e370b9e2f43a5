package pywekatrees.small;

import java.util.Arrays;
import java.util.stream.IntStream;
import pywekatrees.data.Copies;
import pywekatrees.data.RankedColumn;
import pywekatrees.data.Table;
import pywekatrees.data.TrainingSet;
import pywekatrees.data.Weights;
import pywekatrees.work.Workers;

/** The training rows with each column as ranks, which the folds and the final tree share. */
final class RankedTable {
  // A cross-table fills much of its grid, each cell once, with counts above a bootstrap sample's.
  private static final double LEAST_FILLED = 0.1;
  private static final double LEAST_MEAN_COUNT = 3;
  private static final double MOST_CASES = 200_000;

  /**
   * The rows of positive weight, each weighing as many rows as it stands for. Whole weights are
   * such counts already. Others are proportions, and are scaled to average one.
   */
  final Table table;

  /** The user's weight that stands for one row. */
  final double unit;

  final boolean isWeighted;
  final int classCount;
  final RankedColumn[] columns;
  final Bins bins;

  /** Null for a large table. */
  final Smoother smoother;

  private final double grain;

  RankedTable(Table given, int threads) {
    Table rows = new TrainingSet(given).table;
    boolean areCounts = true;
    boolean areOnes = true;
    for (double weight : rows.weights) {
      areCounts &= weight == Math.rint(weight);
      areOnes &= weight == 1;
    }
    isWeighted = !areOnes;
    unit = areCounts ? 1 : Weights.sum(rows.weights) / rows.rowCount();
    grain = 2 * Math.ulp(Weights.sum(rows.weights) / unit);
    double[] weights = new double[rows.rowCount()];
    for (int row = 0; row < weights.length; row++) {
      weights[row] = summable(rows.weights[row] / unit);
    }
    table = new Table(rows.schema, rows.columns, rows.classes, weights, rows.groups);
    classCount = table.schema.classCount();
    columns = new RankedColumn[table.columns.length];
    Workers.forEach(columns.length, threads, c -> columns[c] = RankedColumn.of(table, c));
    bins = new Bins(this);
    smoother = Smoother.suits(table) ? new Smoother(this) : null;
  }

  /** A weight rounded so slightly that it hardly changes, but no sum of such weights is rounded. */
  double summable(double weight) {
    return Math.rint(weight / grain) * grain;
  }

  /**
   * These rows, unless they are the cells of a cross-table and their weights are counts. Then a row
   * for each case, since a held-out cell could only be guessed from the cells that differ from it.
   */
  RankedTable cases() {
    double cells = classCount;
    for (int column = 0; unit == 1 && isWeighted && column < columns.length; column++) {
      cells *= Arrays.stream(columns[column].counts()).filter(count -> count > 0).count();
    }
    int rows = table.rowCount();
    boolean isCrossTable = rows <= cells && rows >= LEAST_FILLED * cells;
    if (!isCrossTable
        || table.groups != null
        || Weights.sum(table.weights) < LEAST_MEAN_COUNT * rows
        || !Copies.areAbsent(table)) {
      return this;
    }
    double thinning = Math.min(1, MOST_CASES / Weights.sum(table.weights));
    IntStream.Builder repeated = IntStream.builder();
    for (int row = 0; row < rows; row++) {
      for (int copy = 0; copy < thinning * table.weights[row]; copy++) {
        repeated.add(row);
      }
    }
    Table cases = table.subset(repeated.build().toArray());
    Arrays.fill(cases.weights, 1);
    return new RankedTable(cases, 1);
  }

  /** Whether the column is cut in its order, and not divided into any two sets of labels. */
  boolean hasOrder(int column) {
    return !table.schema.isNominal(column) || table.schema.isOrdered(column);
  }

  double[] classWeights(int[] rows) {
    double[] totals = new double[classCount];
    for (int row : rows) {
      totals[table.classes[row]] += table.weights[row];
    }
    return totals;
  }

  double[] classCounts(int[] rows) {
    double[] counts = new double[classCount];
    for (int row : rows) {
      counts[table.classes[row]]++;
    }
    return counts;
  }
}
