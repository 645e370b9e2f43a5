package pywekatrees.small;

import java.util.Arrays;
import pywekatrees.data.Entropy;
import pywekatrees.data.Weights;

/**
 * Finds the cut between two of a column's bins that leaves the least log loss. One scan serves all
 * the nodes and columns of a search in turn.
 */
final class CutScan {
  /** Losses this close, in nats, differ only by rounding. Of such equals the first wins. */
  static final double TIE = 1e-7;

  /** A leaf's shares are smoothed by this many rows of the root's, so small leaves gain less. */
  private static final double PRIOR_ROWS = 2;

  /** A side of a cut must weigh two rows, or one in a table of fewer than this many. */
  private static final int FEW_ROWS = 40;

  /** The bins that hold rows, in the order in which they are cut. */
  final int[] filled;

  int filledCount;

  /** The loss that a cut must beat, which each scan lowers to that of its best cut. */
  double leastLoss;

  /** The place in {@link #filled} of the last bin to the left of that cut. */
  int lastLeft;

  private final int classCount;
  private final double lightest;
  private final double[] prior;
  private final double[] left;
  private final long[] sortKeys;

  // The present node.
  private double[] totals;
  private final double[] inverseTotals;
  private double weight;
  private double entropy;

  // The present column.
  private double[] cells;
  private int firstCell;
  private final double[] binWeights;

  CutScan(double[] rootTotals, int mostBins) {
    classCount = rootTotals.length;
    lightest = Math.rint(Weights.sum(rootTotals)) < FEW_ROWS ? 0.999 : 1.999;
    prior = new double[classCount];
    double scale = PRIOR_ROWS / Weights.sum(rootTotals);
    for (int label = 0; label < classCount; label++) {
      prior[label] = scale * rootTotals[label];
    }
    left = new double[classCount];
    inverseTotals = new double[classCount];
    filled = new int[mostBins];
    binWeights = new double[mostBins];
    sortKeys = new long[mostBins];
  }

  /** The log loss of a leaf with these totals. */
  double loss(double[] sums) {
    double loss = term(Weights.sum(sums), PRIOR_ROWS);
    for (int label = 0; label < classCount; label++) {
      loss -= sums[label] > 0 ? term(sums[label], prior[label]) : 0;
    }
    return loss;
  }

  void turnToNode(double[] nodeTotals) {
    totals = nodeTotals;
    weight = Weights.sum(totals);
    entropy = Entropy.xLogX(weight);
    for (int label = 0; label < classCount; label++) {
      entropy -= Entropy.xLogX(totals[label]);
      inverseTotals[label] = totals[label] > 0 ? 1 / totals[label] : 0;
    }
  }

  void turnToColumn(double[] histogram, int first, int binCount) {
    cells = histogram;
    firstCell = first;
    int count = 0;
    for (int bin = 0; bin < binCount; bin++) {
      double binWeight = classCount == 2 ? cell(bin, 0) + cell(bin, 1) : sumOfCells(bin);
      binWeights[bin] = binWeight;
      filled[count] = bin;
      // The sign of the bits, where a comparison would be a jump that cannot be foreseen.
      count += (int) (-Double.doubleToRawLongBits(binWeight) >>> 63);
    }
    filledCount = count;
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
      double share = cell(filled[i], label) / binWeights[filled[i]];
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
   * <p>A cut lowers the entropy by at most Pearson's chi-square, which is {@code squares} over the
   * product of the sides' weights, and smoothing only adds loss. So most cuts need no logarithm.
   *
   * @param lastGoesLeft whether the last bin, of missing values, is on the left of every cut
   */
  boolean scan(boolean lastGoesLeft) {
    int last = filled[filledCount - 1];
    for (int label = 0; label < classCount; label++) {
      left[label] = lastGoesLeft ? cell(last, label) : 0;
    }
    double before = leastLoss;
    if (classCount == 2) {
      scanTwoClasses(filledCount - (lastGoesLeft ? 2 : 1));
    } else {
      scanClasses(filledCount - (lastGoesLeft ? 2 : 1));
    }
    return leastLoss < before;
  }

  private void scanClasses(int cuts) {
    double leftWeight = Weights.sum(left);
    for (int i = 0; i < cuts; i++) {
      leftWeight += binWeights[filled[i]];
      double squares = 0;
      for (int label = 0; label < classCount; label++) {
        left[label] += cell(filled[i], label);
        double excess = left[label] * weight - totals[label] * leftWeight;
        squares += excess * excess * inverseTotals[label];
      }
      if (squares >= (entropy - leastLoss) * leftWeight * (weight - leftWeight)) {
        tryCut(i, leftWeight);
      }
    }
  }

  /** The same, several times quicker: one class's excess is the other's lack. */
  private void scanTwoClasses(int cuts) {
    double first = left[0];
    double second = left[1];
    double inverse = inverseTotals[0] + inverseTotals[1];
    for (int i = 0; i < cuts; i++) {
      first += cell(filled[i], 0);
      second += cell(filled[i], 1);
      double leftWeight = first + second;
      double excess = first * totals[1] - second * totals[0];
      double squares = excess * excess * inverse;
      if (squares >= (entropy - leastLoss) * leftWeight * (weight - leftWeight)) {
        left[0] = first;
        left[1] = second;
        tryCut(i, leftWeight);
      }
    }
  }

  private void tryCut(int place, double leftWeight) {
    double loss = term(leftWeight, PRIOR_ROWS) + term(weight - leftWeight, PRIOR_ROWS);
    for (int label = 0; label < classCount; label++) {
      if (totals[label] > 0) {
        loss -= term(left[label], prior[label]) + term(totals[label] - left[label], prior[label]);
      }
    }
    if (loss < leastLoss - TIE && leftWeight >= lightest && weight - leftWeight >= lightest) {
      leastLoss = loss;
      lastLeft = place;
    }
  }

  private double cell(int bin, int label) {
    return cells[firstCell + bin * classCount + label];
  }

  private double sumOfCells(int bin) {
    double sum = 0;
    for (int label = 0; label < classCount; label++) {
      sum += cell(bin, label);
    }
    return sum;
  }

  private static double term(double sum, double added) {
    return sum * Entropy.log(sum + added);
  }
}
