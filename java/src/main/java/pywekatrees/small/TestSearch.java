package pywekatrees.small;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import pywekatrees.data.Entropy;
import pywekatrees.data.RankedColumn;
import pywekatrees.work.Workers;

/**
 * Finds a node's best tests. Each pays the logarithm of the number of tests that its column had to
 * offer, or a column with many values would win by luck.
 */
final class TestSearch {
  /** A column's ranks are gathered into at most 2^5 bins of equally many. */
  private static final double BIN_BITS = 5;

  /** Smoothed targets are less noisy, so luck gains less on them. */
  private static final double SMOOTHED_PRICE = 0.25;

  final Histogram histogram;

  private final RankedTable data;
  private final double priceScale;

  /** {@code smoothed} may be null. */
  TestSearch(RankedTable data, int[] rows, double[] smoothed) {
    this.data = data;
    priceScale = smoothed == null ? 1 : SMOOTHED_PRICE;
    int mostBins = (1 << (int) BIN_BITS) + 3;
    for (int column = 0; column < data.columns.length; column++) {
      if (!data.hasOrder(column)) {
        mostBins = Math.max(mostBins, data.columns[column].values.length + 1);
      }
    }
    histogram = new Histogram(data, rows, smoothed, mostBins);
  }

  /** The best test of each of the {@code count} best columns, the best first. */
  List<TwoWayTest> best(int[] rows, double[] totals, int count) {
    histogram.load(rows, totals);
    List<TwoWayTest> best = new ArrayList<>(count + 1);
    for (int column = 0; column < data.columns.length; column++) {
      Workers.stopIfInterrupted();
      double toBeat = best.size() < count ? Double.POSITIVE_INFINITY : best.get(count - 1).cost();
      TwoWayTest test =
          data.hasOrder(column) ? bestCut(column, rows, toBeat) : bestSubset(column, rows, toBeat);
      if (test != null) {
        int place = best.size();
        while (place > 0 && test.cost() < best.get(place - 1).cost() - Histogram.TIE) {
          place--;
        }
        best.add(place, test);
        if (best.size() > count) {
          best.remove(count);
        }
      }
    }
    return best;
  }

  /**
   * Moves a cut between bins to one between values, by dividing the two bins beside it into finer
   * ones for as long as that earns its price. So a sharp threshold is found exactly.
   */
  void refine(TwoWayTest test, int[] rows, double[] totals) {
    RankedColumn column = data.columns[test.column];
    int missing = column.values.length;
    while (test.windowEnd > test.windowStart) {
      int start = test.windowStart;
      int shift = shift(test.windowEnd - start);
      // The first bin holds all that lies below the window, and this one all above it.
      int above = ((test.windowEnd - start - 1) >> shift) + 2;
      for (int i = 0; i < rows.length; i++) {
        int rank = column.ranks[rows[i]];
        int bin = Math.max(0, Math.min(above, ((rank - start) >> shift) + 1));
        histogram.binOfRow[i] = rank == missing ? above + 1 : bin;
      }
      histogram.load(rows, totals);
      histogram.fill(above + 2);
      double price = priceScale * Entropy.log(Math.max(1, histogram.filledCount - 3));
      histogram.leastLoss = test.loss - price;
      test.windowEnd = start;
      if (cutBins(test, above + 1, start - (1 << shift), shift)) {
        test.price += price;
      }
    }
  }

  private TwoWayTest bestCut(int column, int[] rows, double toBeat) {
    int missing = data.columns[column].values.length;
    int shift = shift(missing);
    // The first bin is the short one, so that the rank of missing values starts a bin of its own.
    int origin = -(-missing & ((1 << shift) - 1));
    int missingBin = (missing - origin) >> shift;
    fill(column, rows, origin, shift, missingBin);
    int bins = histogram.filledCount;
    if (bins < 2) {
      return null;
    }
    TwoWayTest test = new TwoWayTest(column, data.columns[column]);
    test.price = priceScale * Entropy.log(histogram.isFilled(missingBin) ? 2 * bins - 3 : bins - 1);
    histogram.leastLoss = toBeat - test.price;
    return cutBins(test, missingBin, origin, shift) ? test : null;
  }

  /**
   * Gives the test the best cut of bins that start at the rank {@code origin}, if one is better.
   */
  private boolean cutBins(TwoWayTest test, int missingBin, int origin, int shift) {
    boolean withMissingRight = histogram.scan(false);
    boolean withMissingLeft = histogram.isFilled(missingBin) && histogram.scan(true);
    if (!withMissingRight && !withMissingLeft) {
      return false;
    }
    int missing = data.columns[test.column].values.length;
    int before = histogram.filled[histogram.lastLeft];
    int after = histogram.filled[histogram.lastLeft + 1];
    test.loss = histogram.leastLoss;
    test.missingGoesLeft = withMissingLeft;
    test.cut = after == missingBin ? missing : origin + (after << shift);
    if (shift > 0 && after != missingBin) {
      int start = Math.max(0, origin + (before << shift));
      int end = Math.min(missing, origin + ((after + 1) << shift));
      // Where empty bins lie between the two, the window may be no narrower than the last.
      if (shift(end - start) < shift) {
        test.windowStart = start;
        test.windowEnd = end;
      }
    }
    return true;
  }

  /**
   * A missing value counts as a label. With two classes the best subset is a cut in the order of
   * the labels' shares (Breiman et al. 1984); with more, each class's order is tried.
   */
  private TwoWayTest bestSubset(int column, int[] rows, double toBeat) {
    int missing = data.columns[column].values.length;
    fill(column, rows, 0, 0, missing);
    int labels = histogram.filledCount;
    if (labels < 2) {
      return null;
    }
    double price = priceScale * (labels - 2) * Entropy.LN_2;
    histogram.leastLoss = toBeat - price;
    TwoWayTest test = null;
    for (int label = 0;
        label < (labels == 2 || data.classCount == 2 ? 1 : data.classCount);
        label++) {
      if (labels > 2) {
        histogram.sortByShare(label);
      }
      if (histogram.scan(false)) {
        test = new TwoWayTest(column, data.columns[column]);
        test.loss = histogram.leastLoss;
        test.price = price;
        test.goesLeft = sides(missing);
      }
    }
    return test;
  }

  /**
   * Labels that the node lacks join the heavier side. The left, which is listed, is the shorter.
   */
  private boolean[] sides(int labelCount) {
    boolean[] goesLeft = new boolean[labelCount + 1];
    Arrays.fill(goesLeft, histogram.isLeftHeavier());
    for (int i = 0; i < histogram.filledCount; i++) {
      goesLeft[histogram.filled[i]] = i <= histogram.lastLeft;
    }
    int listed = 0;
    for (int label = 0; label < labelCount; label++) {
      listed += goesLeft[label] ? 1 : 0;
    }
    boolean isLonger = 2 * listed == labelCount ? !goesLeft[0] : 2 * listed > labelCount;
    if (listed == 0 || (isLonger && listed < labelCount)) {
      for (int label = 0; label <= labelCount; label++) {
        goesLeft[label] = !goesLeft[label];
      }
    }
    return goesLeft;
  }

  private void fill(int column, int[] rows, int origin, int shift, int lastBin) {
    int[] ranks = data.columns[column].ranks;
    int[] binOfRow = histogram.binOfRow;
    for (int i = 0; i < rows.length; i++) {
      binOfRow[i] = (ranks[rows[i]] - origin) >> shift;
    }
    histogram.fill(lastBin + 1);
  }

  /** How many of a rank's low bits to drop, so that this many ranks fit the bins. */
  private static int shift(int ranks) {
    int bits = Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(0, ranks - 1));
    return Math.max(0, bits - (int) BIN_BITS);
  }
}
