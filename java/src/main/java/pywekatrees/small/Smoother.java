package pywekatrees.small;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import pywekatrees.data.RankedColumn;
import pywekatrees.data.Table;
import pywekatrees.data.Weights;
import pywekatrees.work.Workers;

/**
 * What a tree is grown on when rows are few: a blend of each row's class and the probabilities of a
 * ridge logistic regression. The regression has seen all the rows, so it steadies the choice of a
 * test in a node that holds only some. It is no part of the fitted tree.
 */
final class Smoother {
  /** Rows times classes. Above this, the classes alone are steady enough. */
  private static final int MOST_CELLS = 6000;

  /** The regression's part in the blend. */
  static final double BLEND = 0.5;

  private static final double RIDGE = 5;

  /** Passes of coordinate descent. Full convergence gives no better trees. */
  private static final int PASSES = 4;

  /** Keeps Newton's steps short where probabilities are extreme. */
  private static final double LEAST_VARIANCE = 0.02;

  /** This share of a column's rows at each end is pulled in, so that outliers set no scale. */
  private static final double TAIL = 0.01;

  private static final double TWO_VALUES_UNIT = 0.7;

  private final RankedTable data;
  private final Table table;
  private final double[] ones;
  private final List<double[]> numbers = new ArrayList<>();
  private final List<RankedColumn> labels = new ArrayList<>();

  static boolean suits(Table table) {
    return (double) table.rowCount() * table.schema.classCount() <= MOST_CELLS;
  }

  Smoother(RankedTable data) {
    this.data = data;
    table = data.table;
    ones = new double[table.rowCount()];
    Arrays.fill(ones, 1);
    for (int c = 0; c < data.columns.length; c++) {
      if (data.hasOrder(c) || data.columns[c].values.length <= 2) {
        addNumbers(data.columns[c]);
      } else {
        labels.add(data.columns[c]);
      }
    }
  }

  /** Each row's weight, spread over the classes by a regression on the given rows alone. */
  double[] fit(int[] rows) {
    int classCount = table.schema.classCount();
    double[] totals = data.classWeights(rows);
    double[] targets = new double[table.rowCount() * classCount];
    for (int label = classCount == 2 ? 1 : 0; label < classCount; label++) {
      double share = (totals[label] + 0.5) / (Weights.sum(totals) + 1);
      double[] logOdds = new Regression(label, rows).fit(share);
      for (int row : rows) {
        double probability = logistic(logOdds[row]);
        targets[row * classCount + label] = probability;
        if (classCount == 2) {
          targets[row * classCount] = 1 - probability;
        }
      }
    }
    for (int row : rows) {
      blend(targets, row * classCount, classCount, row);
    }
    return targets;
  }

  private void blend(double[] targets, int first, int classCount, int row) {
    double total = 0;
    for (int i = first; i < first + classCount; i++) {
      total += targets[i];
    }
    for (int i = first; i < first + classCount; i++) {
      double own = i == first + table.classes[row] ? 1 - BLEND : 0;
      targets[i] = data.summable(table.weights[row] * (own + BLEND * targets[i] / total));
    }
  }

  /** Adds the column in standard units, and whether it is missing. */
  private void addNumbers(RankedColumn column) {
    int missing = column.values.length;
    double[] counts = new double[missing + 1];
    for (int row = 0; row < table.rowCount(); row++) {
      counts[column.ranks[row]] += table.weights[row];
    }
    double known = Weights.sum(counts) - counts[missing];
    if (known == 0) {
      return;
    }
    double low = column.values[rankAt(counts, TAIL * known)];
    double high = column.values[rankAt(counts, (1 - TAIL) * known)];
    double[] byRank = new double[missing + 1];
    if (high > low && Double.isFinite(high - low)) {
      double mean = 0;
      double meanSquare = 0;
      for (int rank = 0; rank < missing; rank++) {
        byRank[rank] = Math.max(0, Math.min(1, (column.values[rank] - low) / (high - low)));
        mean += byRank[rank] * counts[rank] / known;
        meanSquare += byRank[rank] * byRank[rank] * counts[rank] / known;
      }
      // Standard units would let a rare yes weigh as much as a common one.
      double deviation = missing == 2 ? TWO_VALUES_UNIT : Math.sqrt(meanSquare - mean * mean);
      for (int rank = 0; rank < missing; rank++) {
        byRank[rank] = (byRank[rank] - mean) / deviation;
      }
      numbers.add(Table.pick(byRank, column.ranks));
    }
    if (counts[missing] > 0) {
      Arrays.fill(byRank, -counts[missing] / Weights.sum(counts));
      byRank[missing]++;
      numbers.add(Table.pick(byRank, column.ranks));
    }
  }

  private static int rankAt(double[] counts, double rowsBelow) {
    int rank = 0;
    for (double seen = counts[0]; seen <= rowsBelow; seen += counts[rank]) {
      rank++;
    }
    return rank;
  }

  /** Above 0, so that a row's probabilities have a sum to divide by. */
  private static double logistic(double logOdds) {
    return 1 / (1 + Math.exp(logOdds < -30 ? 30 : -logOdds));
  }

  /**
   * One class against the rest. Each pass fits a parabola to the log loss, and takes a Newton step
   * along one column after another. The steps only update the residuals, from whose change the log
   * odds follow at the end.
   */
  private final class Regression {
    private final int label;
    private final int[] rows;
    private final double[] logOdds = new double[table.rowCount()];

    // Zero for the rows that are left out.
    private final double[] residuals = new double[logOdds.length];
    private final double[] variances = new double[logOdds.length];

    Regression(int label, int[] rows) {
      this.label = label;
      this.rows = rows;
    }

    double[] fit(double share) {
      Arrays.fill(logOdds, Math.log(share / (1 - share)));
      double[] slopes = new double[numbers.size()];
      double[][] effects = new double[labels.size()][];
      for (int c = 0; c < effects.length; c++) {
        effects[c] = new double[labels.get(c).values.length + 1];
      }
      for (int pass = 0; pass < PASSES; pass++) {
        Workers.stopIfInterrupted();
        fitParabola(pass == 0 ? share : Double.NaN);
        double[] before = residuals.clone();
        stepSlope(ones, 0, 0);
        for (int c = 0; c < slopes.length; c++) {
          slopes[c] += stepSlope(numbers.get(c), slopes[c], RIDGE);
        }
        for (int c = 0; c < effects.length; c++) {
          stepEffects(labels.get(c).ranks, effects[c]);
        }
        catchUp(before);
      }
      return logOdds;
    }

    /** {@code common} is every row's probability, or NaN once they differ. */
    private void fitParabola(double common) {
      for (int row : rows) {
        double p = Double.isNaN(common) ? logistic(logOdds[row]) : common;
        double variance = p * (1 - p);
        residuals[row] = table.weights[row] * ((table.classes[row] == label ? 1 : 0) - p);
        variances[row] =
            table.weights[row] * (variance > LEAST_VARIANCE ? variance : LEAST_VARIANCE);
      }
    }

    private void catchUp(double[] before) {
      for (int row : rows) {
        logOdds[row] += variances[row] > 0 ? (before[row] - residuals[row]) / variances[row] : 0;
      }
    }

    private double stepSlope(double[] values, double slope, double ridge) {
      double gradient = -ridge * slope;
      double curvature = ridge;
      for (int row = 0; row < values.length; row++) {
        gradient += residuals[row] * values[row];
        curvature += variances[row] * values[row] * values[row];
      }
      double step = gradient / curvature;
      for (int row = 0; row < values.length; row++) {
        residuals[row] -= step * values[row] * variances[row];
      }
      return step;
    }

    private void stepEffects(int[] codes, double[] effects) {
      double[] steps = new double[effects.length];
      double[] curvatures = new double[effects.length];
      for (int row : rows) {
        steps[codes[row]] += residuals[row];
        curvatures[codes[row]] += variances[row];
      }
      for (int code = 0; code < effects.length; code++) {
        steps[code] = (steps[code] - RIDGE * effects[code]) / (curvatures[code] + RIDGE);
        effects[code] += steps[code];
      }
      for (int row : rows) {
        residuals[row] -= steps[codes[row]] * variances[row];
      }
    }
  }
}
