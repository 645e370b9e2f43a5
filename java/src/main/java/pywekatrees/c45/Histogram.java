package pywekatrees.c45;

import java.util.Arrays;

/**
 * A node's weight by class and value in each counted column. Counting a cell is many times quicker
 * than moving and scanning it in a sorted list.
 */
final class Histogram {
  /** A node this much lighter than the last count is counted anew, lest rounding errors show. */
  private static final double LEAST_REMAINDER = 1.0 / 64;

  private final RankedTable data;

  /** By class and bin. Only the classes that have weight in the node are up to date. */
  final double[][] byClass;

  /** By bin. */
  final double[] totals;

  /** The weight of the rows that were last counted, before any were subtracted. */
  private double countedWeight;

  /** Serves one child after another while this one is still needed. */
  private Histogram spare;

  private Histogram(RankedTable data) {
    this.data = data;
    byClass = new double[data.table.schema.classCount()][data.binCount];
    totals = new double[data.binCount];
  }

  static Histogram of(Sample sample) {
    Histogram histogram = new Histogram(sample.data);
    histogram.add(sample, 1);
    histogram.countedWeight = sample.distribution.total;
    histogram.sumClasses(sample.distribution);
    return histogram;
  }

  /**
   * A branch's histogram; for a branch with most of the rows, this one less the rest. If this is
   * its last use, this one is overwritten.
   */
  Histogram ofBranch(Partition partition, int branch, boolean isLastUse) {
    if (totals.length == 0) {
      return this;
    }
    Histogram child = isLastUse ? this : spare();
    Sample rows = partition.sample(branch);
    // Whole counts must come out exactly, which they may not when fractions are taken away.
    boolean subtracts =
        partition.sample.size() - partition.counts[branch] < rows.size()
            && rows.distribution.total > LEAST_REMAINDER * countedWeight
            && (rows.weights != null || partition.sample.weights == null);
    for (int label = 0; label < byClass.length; label++) {
      if (rows.distribution.byClass[label] > 0) {
        if (subtracts) {
          System.arraycopy(byClass[label], 0, child.byClass[label], 0, totals.length);
        } else {
          Arrays.fill(child.byClass[label], 0);
        }
      }
    }
    child.add(subtracts ? partition.rest(branch) : rows, subtracts ? -1 : 1);
    child.countedWeight = subtracts ? countedWeight : rows.distribution.total;
    child.sumClasses(rows.distribution);
    return child;
  }

  private Histogram spare() {
    if (spare == null) {
      spare = new Histogram(data);
    }
    return spare;
  }

  private void add(Sample sample, int sign) {
    int[] bins = data.bins;
    int width = data.countedWidth;
    for (int i = 0; i < sample.size(); i++) {
      int row = sample.rows[i];
      double[] weights = byClass[data.table.classes[row]];
      double weight = sign * sample.weight(i);
      for (int cell = row * width, end = cell + width; cell < end; cell++) {
        weights[bins[cell]] += weight;
      }
    }
  }

  private void sumClasses(Distribution rows) {
    double[] sums = totals;
    Arrays.fill(sums, 0);
    for (int label = 0; label < byClass.length; label++) {
      if (rows.byClass[label] > 0) {
        double[] weights = byClass[label];
        for (int bin = 0; bin < sums.length; bin++) {
          sums[bin] += weights[bin];
        }
      }
    }
  }
}
