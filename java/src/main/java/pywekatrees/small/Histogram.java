package pywekatrees.small;

import java.util.Arrays;
import pywekatrees.data.Entropy;
import pywekatrees.data.Table;
import pywekatrees.data.Weights;

/**
 * One node's targets by class in the bins of one column, and the cut between two bins that leaves
 * the least log loss. One histogram serves all the nodes and columns of a search in turn.
 */
final class Histogram {
  /** Losses this close, in nats, differ only by rounding. Of such equals the first wins. */
  static final double TIE = 1e-7;

  /** A leaf's shares are smoothed by this many rows of the table's, so small leaves gain less. */
  private static final double PRIOR_ROWS = 2;

  /** A side of a cut must weigh about a row. */
  private static final double LIGHTEST = 0.999;

  /** For the caller to fill: the bin of each of the node's rows. */
  final int[] binOfRow;

  /** The bins that hold rows, in the order in which they are cut. */
  final int[] filled;

  int filledCount;

  /** The loss that a cut must beat, which each scan lowers to that of its best cut. */
  double leastLoss;

  /** The place in {@link #filled} of the last bin to the left of that cut. */
  int lastLeft;

  private final Table table;
  private final int classCount;

  /** By row and class; null where the targets are the rows' own classes. */
  private final double[] smoothed;

  private final double[] prior;
  private final double[] cells;
  private final double[] binWeights;
  private final long[] sortKeys;
  private final double[] left;

  // The present node. Its rows' targets are copied together once, for all the columns.
  private int[] rows;
  private final int[] classes;
  private final double[] targets;
  private double[] totals;
  private final double[] inverseTotals;
  private double weight;
  private double entropy;

  Histogram(RankedTable data, int[] allRows, double[] smoothed, int mostBins) {
    table = data.table;
    classCount = data.classCount;
    this.smoothed = smoothed;
    prior = totals(allRows);
    double scale = PRIOR_ROWS / Weights.sum(prior);
    for (int label = 0; label < classCount; label++) {
      prior[label] *= scale;
    }
    binOfRow = new int[allRows.length];
    classes = new int[allRows.length];
    targets = new double[allRows.length * (smoothed == null ? 1 : classCount)];
    filled = new int[mostBins];
    cells = new double[mostBins * classCount];
    binWeights = new double[mostBins];
    sortKeys = new long[mostBins];
    left = new double[classCount];
    inverseTotals = new double[classCount];
  }

  /** The sum of some rows' targets in each class. */
  double[] totals(int[] someRows) {
    double[] sums = new double[classCount];
    for (int row : someRows) {
      if (smoothed == null) {
        sums[table.classes[row]] += table.weights[row];
      } else {
        for (int label = 0; label < classCount; label++) {
          sums[label] += smoothed[row * classCount + label];
        }
      }
    }
    return sums;
  }

  /** The log loss of a leaf with these totals. */
  double loss(double[] sums) {
    double loss = term(Weights.sum(sums), PRIOR_ROWS);
    for (int label = 0; label < classCount; label++) {
      loss -= sums[label] > 0 ? term(sums[label], prior[label]) : 0;
    }
    return loss;
  }

  /** Turns to a node. */
  void load(int[] nodeRows, double[] nodeTotals) {
    if (rows == nodeRows) {
      return;
    }
    rows = nodeRows;
    totals = nodeTotals;
    weight = Weights.sum(totals);
    entropy = Entropy.xLogX(weight);
    for (int label = 0; label < classCount; label++) {
      entropy -= Entropy.xLogX(totals[label]);
      inverseTotals[label] = totals[label] > 0 ? 1 / totals[label] : 0;
    }
    for (int i = 0; i < rows.length; i++) {
      if (smoothed == null) {
        targets[i] = table.weights[rows[i]];
        classes[i] = table.classes[rows[i]];
      } else {
        for (int label = 0; label < classCount; label++) {
          targets[i * classCount + label] = smoothed[rows[i] * classCount + label];
        }
      }
    }
  }

  /** Sums the node's targets in the bins of {@link #binOfRow}. */
  void fill(int binCount) {
    Arrays.fill(cells, 0, binCount * classCount, 0);
    if (smoothed == null) {
      addClasses();
    } else if (classCount == 2) {
      addPairs();
    } else {
      addSmoothed();
    }
    filledCount = 0;
    for (int bin = 0; bin < binCount; bin++) {
      double binWeight = 0;
      for (int label = 0; label < classCount; label++) {
        binWeight += cells[bin * classCount + label];
      }
      binWeights[bin] = binWeight;
      filled[filledCount] = bin;
      filledCount += binWeight > 0 ? 1 : 0;
    }
  }

  boolean isFilled(int bin) {
    return binWeights[bin] > 0;
  }

  /** Whether the left of the best cut outweighs the right. */
  boolean isLeftHeavier() {
    double leftWeight = 0;
    for (int i = 0; i <= lastLeft; i++) {
      leftWeight += binWeights[filled[i]];
    }
    return 2 * leftWeight > weight + TIE;
  }

  /** Orders the filled bins by their share of a class, to 30 bits, and equal ones by number. */
  void sortByShare(int label) {
    for (int i = 0; i < filledCount; i++) {
      double share = cells[filled[i] * classCount + label] / binWeights[filled[i]];
      sortKeys[i] = (long) (share * (1 << 30) + 0.5) << Integer.SIZE | filled[i];
    }
    Arrays.sort(sortKeys, 0, filledCount);
    for (int i = 0; i < filledCount; i++) {
      filled[i] = (int) sortKeys[i];
    }
  }

  /**
   * Tries the cut after each filled bin, and says whether one beat {@link #leastLoss}.
   *
   * @param lastGoesLeft whether the last bin, of missing values, is on the left of every cut
   */
  boolean scan(boolean lastGoesLeft) {
    int last = filled[filledCount - 1];
    double leftWeight = lastGoesLeft ? binWeights[last] : 0;
    for (int label = 0; label < classCount; label++) {
      left[label] = lastGoesLeft ? cells[last * classCount + label] : 0;
    }
    boolean found = false;
    int cuts = filledCount - (lastGoesLeft ? 2 : 1);
    for (int i = 0; i < cuts; i++) {
      leftWeight += binWeights[filled[i]];
      double rightWeight = weight - leftWeight;
      int first = filled[i] * classCount;
      double squares = 0;
      for (int label = 0; label < classCount; label++) {
        left[label] += cells[first + label];
        double excess = left[label] * weight - totals[label] * leftWeight;
        squares += excess * excess * inverseTotals[label];
      }
      // A cut lowers the entropy by at most Pearson's chi-square, which is squares over the
      // product of the weights, and smoothing only adds loss. So most cuts need no logarithm.
      if (squares >= (entropy - leastLoss) * leftWeight * rightWeight
          && leftWeight >= LIGHTEST
          && rightWeight >= LIGHTEST) {
        double loss = lossOfCut(leftWeight, rightWeight);
        if (loss < leastLoss - TIE) {
          leastLoss = loss;
          lastLeft = i;
          found = true;
        }
      }
    }
    return found;
  }

  private double lossOfCut(double leftWeight, double rightWeight) {
    double loss = term(leftWeight, PRIOR_ROWS) + term(rightWeight, PRIOR_ROWS);
    for (int label = 0; label < classCount; label++) {
      if (totals[label] > 0) {
        loss -= term(left[label], prior[label]) + term(totals[label] - left[label], prior[label]);
      }
    }
    return loss;
  }

  private static double term(double sum, double added) {
    return sum * Entropy.log(sum + added);
  }

  private void addClasses() {
    for (int i = 0; i < rows.length; i++) {
      cells[binOfRow[i] * classCount + classes[i]] += targets[i];
    }
  }

  private void addPairs() {
    for (int i = 0; i < rows.length; i++) {
      cells[2 * binOfRow[i]] += targets[2 * i];
      cells[2 * binOfRow[i] + 1] += targets[2 * i + 1];
    }
  }

  private void addSmoothed() {
    for (int i = 0; i < rows.length; i++) {
      int first = binOfRow[i] * classCount;
      for (int label = 0; label < classCount; label++) {
        cells[first + label] += targets[i * classCount + label];
      }
    }
  }
}
