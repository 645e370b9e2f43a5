package pywekatrees.small;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import pywekatrees.data.Entropy;
import pywekatrees.data.RankedColumn;

/**
 * Finds a node's best tests. Each pays the logarithm of the number of tests that its column had to
 * offer, or a column with many values would win by luck.
 */
final class TestSearch {
  /** Smoothed targets are less noisy, so luck gains less on them. */
  private static final double SMOOTHED_PRICE = 0.25;

  /** A column that no test above has used pays this part of the log of the number of columns. */
  private static final double NEW_COLUMN = 0.75;

  private final RankedTable data;
  private final Bins bins;
  private final CutScan scan;
  private final double priceScale;

  TestSearch(RankedTable data, Targets targets, double[] rootTotals) {
    this.data = data;
    bins = data.bins;
    priceScale = targets.areSmoothed() ? SMOOTHED_PRICE : 1;
    int mostBins = (1 << Bins.BITS) + 3;
    for (int missingBin : bins.missingBins) {
      mostBins = Math.max(mostBins, missingBin + 1);
    }
    scan = new CutScan(rootTotals, mostBins);
  }

  /** The log loss of a leaf with these totals. */
  double loss(double[] totals) {
    return scan.loss(totals);
  }

  /** The best test of each of the {@code count} best columns, the best first. */
  List<TwoWayTest> best(SearchNode node, double[] histogram, int count) {
    scan.turnToNode(node.totals);
    boolean[] isTested = new boolean[data.columns.length];
    for (SearchNode below = node; below.parent != null; below = below.parent) {
      isTested[below.madeBy.column] = true;
    }
    double newColumnPrice = NEW_COLUMN * priceScale * Entropy.log(Math.max(1, isTested.length));
    List<TwoWayTest> best = new ArrayList<>(count + 1);
    for (int column = 0; column < data.columns.length; column++) {
      scan.turnToColumn(histogram, bins.firstCells[column], bins.missingBins[column] + 1);
      if (scan.filledCount < 2) {
        continue;
      }
      double toBeat = best.size() < count ? Double.POSITIVE_INFINITY : best.get(count - 1).cost();
      double columnPrice = isTested[column] ? 0 : newColumnPrice;
      toBeat -= columnPrice;
      TwoWayTest test =
          data.hasOrder(column) ? bestCut(column, toBeat) : bestSubset(column, toBeat);
      if (test != null) {
        test.price += columnPrice;
        int place = best.size();
        while (place > 0 && test.cost() < best.get(place - 1).cost() - CutScan.TIE) {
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
   * ones for as long as that earns its price. It judges by the rows' own classes, so that a sharp
   * threshold is found exactly.
   */
  void refine(TwoWayTest test, SearchNode node) {
    RankedColumn column = data.columns[test.column];
    int missing = column.values.length;
    while (test.windowEnd > test.windowStart) {
      int start = test.windowStart;
      int shift = Bins.shift(test.windowEnd - start);
      // The first bin holds all that lies below the window, and this one all above it.
      int above = ((test.windowEnd - start - 1) >> shift) + 2;
      double[] cells = new double[(above + 2) * data.classCount];
      double[][] sides = new double[2][data.classCount];
      for (int row : node.rows) {
        int rank = column.ranks[row];
        int bin = Math.max(0, Math.min(above, ((rank - start) >> shift) + 1));
        int label = data.table.classes[row];
        cells[(rank == missing ? above + 1 : bin) * data.classCount + label] +=
            data.table.weights[row];
        sides[test.leftBit(rank)][label] += data.table.weights[row];
      }
      scan.turnToNode(node.classWeights);
      scan.turnToColumn(cells, 0, above + 2);
      double price = Entropy.log(Math.max(1, scan.filledCount - 3));
      scan.leastLoss = loss(sides[0]) + loss(sides[1]) - price;
      test.windowEnd = start;
      if (cutBins(test, above + 1, start - (1 << shift), shift)) {
        test.price += priceScale * price;
      }
    }
  }

  private TwoWayTest bestCut(int column, double toBeat) {
    int missingBin = bins.missingBins[column];
    int cuts = scan.isFilled(missingBin) ? 2 * scan.filledCount - 3 : scan.filledCount - 1;
    TwoWayTest test = new TwoWayTest(column, data.columns[column]);
    test.price = priceScale * Entropy.log(cuts);
    scan.leastLoss = toBeat - test.price;
    return cutBins(test, missingBin, bins.origins[column], bins.shifts[column]) ? test : null;
  }

  /**
   * Gives the test the best cut of bins that start at the rank {@code origin}, if one is better.
   */
  private boolean cutBins(TwoWayTest test, int missingBin, int origin, int shift) {
    boolean withMissingRight = scan.scan(false);
    boolean withMissingLeft = scan.isFilled(missingBin) && scan.scan(true);
    if (!withMissingRight && !withMissingLeft) {
      return false;
    }
    int missing = data.columns[test.column].values.length;
    int before = scan.filled[scan.lastLeft];
    int after = scan.filled[scan.lastLeft + 1];
    test.loss = scan.leastLoss;
    test.missingGoesLeft = withMissingLeft;
    test.cut = after == missingBin ? missing : origin + (after << shift);
    if (shift > 0 && after != missingBin) {
      int start = Math.max(0, origin + (before << shift));
      int end = Math.min(missing, origin + ((after + 1) << shift));
      // Where empty bins lie between the two, the window may be no narrower than the last.
      if (Bins.shift(end - start) < shift) {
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
  private TwoWayTest bestSubset(int column, double toBeat) {
    int labels = scan.filledCount;
    double price = priceScale * (labels - 2) * Entropy.LN_2;
    scan.leastLoss = toBeat - price;
    TwoWayTest test = null;
    for (int label = 0;
        label < (labels == 2 || data.classCount == 2 ? 1 : data.classCount);
        label++) {
      if (labels > 2) {
        scan.sortByShare(label);
      }
      if (scan.scan(false)) {
        test = new TwoWayTest(column, data.columns[column]);
        test.loss = scan.leastLoss;
        test.price = price;
        test.goesLeft = sides(bins.missingBins[column]);
      }
    }
    return test;
  }

  /**
   * Labels that the node lacks join the heavier side. The left, which is listed, is the shorter.
   */
  private byte[] sides(int labelCount) {
    byte[] goesLeft = new byte[labelCount + 1];
    Arrays.fill(goesLeft, (byte) (scan.isLeftHeavier() ? 1 : 0));
    for (int i = 0; i < scan.filledCount; i++) {
      goesLeft[scan.filled[i]] = (byte) (i <= scan.lastLeft ? 1 : 0);
    }
    int listed = 0;
    for (int label = 0; label < labelCount; label++) {
      listed += goesLeft[label];
    }
    boolean isLonger = 2 * listed == labelCount ? goesLeft[0] == 0 : 2 * listed > labelCount;
    if (listed == 0 || (isLonger && listed < labelCount)) {
      for (int label = 0; label <= labelCount; label++) {
        goesLeft[label] ^= 1;
      }
    }
    return goesLeft;
  }
}
