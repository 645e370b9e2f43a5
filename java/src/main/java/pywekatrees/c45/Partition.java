package pywekatrees.c45;

import java.util.Arrays;

/**
 * A sample divided by a test. A row that lacks the tested value is <em>spread</em>: each branch
 * gets its share of the row's weight. In a branch's sample the spread rows follow the known ones.
 */
final class Partition {
  final Sample sample;
  final RankTest test;
  final double[] shares;

  /** The number of known rows in each branch, and then that of the spread rows. */
  final int[] counts;

  /** For each row of the sample: its branch, as {@link RankTest#branchOf} gives it. */
  final int[] branches;

  private final int classCount;

  /** The weight of each class in each branch in turn, and then in the spread rows. */
  private final double[] cells;

  private final Distribution[] distributions;
  private int[][] rows;
  private double[][] weights;
  private Sample[] samples;

  /** Divides training rows, whose known weights decide the shares. */
  static Partition of(Sample sample, RankTest test) {
    Partition partition = new Partition(sample, test, new double[test.branchCount()]);
    partition.shareByKnownWeight();
    return partition;
  }

  /** Divides rows that join those of a node, which all have the tested value. */
  static Partition joining(Subtree node, Sample added) {
    Partition partition = new Partition(added, node.test, new double[node.children.length]);
    for (int branch = 0, cell = 0; branch < node.children.length; branch++) {
      for (double weight : node.children[branch].distribution.byClass) {
        partition.cells[cell++] += weight;
      }
    }
    partition.shareByKnownWeight();
    return partition;
  }

  /** Divides held-out rows by the given shares. */
  Partition(Sample sample, RankTest test, double[] shares) {
    this.sample = sample;
    this.test = test;
    this.shares = shares;
    classCount = sample.data.table.schema.classCount();
    distributions = new Distribution[shares.length];
    counts = new int[shares.length + 1];
    cells = new double[counts.length * classCount];
    branches = new int[sample.size()];
    countWholeRows();
    weighTheRest();
  }

  private void countWholeRows() {
    int[] classes = sample.data.table.classes;
    int[] tally = new int[cells.length];
    for (int i = 0; i < sample.wholeCount; i++) {
      int row = sample.rows[i];
      int branch = test.branchOf(row);
      branches[i] = branch;
      tally[branch * classCount + classes[row]]++;
    }
    for (int branch = 0, cell = 0; branch < counts.length; branch++) {
      int rowCount = 0;
      for (int label = 0; label < classCount; label++, cell++) {
        cells[cell] = tally[cell];
        rowCount += tally[cell];
      }
      counts[branch] = rowCount;
    }
  }

  private void weighTheRest() {
    int[] classes = sample.data.table.classes;
    for (int i = sample.wholeCount; i < branches.length; i++) {
      int row = sample.rows[i];
      int branch = test.branchOf(row);
      branches[i] = branch;
      counts[branch]++;
      cells[branch * classCount + classes[row]] += sample.weights[i];
    }
  }

  private void shareByKnownWeight() {
    double known = 0;
    for (int branch = 0; branch < shares.length; branch++) {
      double weight = 0;
      for (int label = 0; label < classCount; label++) {
        weight += cells[branch * classCount + label];
      }
      shares[branch] = weight;
      known += weight;
    }
    for (int branch = 0; branch < shares.length; branch++) {
      shares[branch] = Tolerance.isZero(known) ? 1.0 / shares.length : shares[branch] / known;
    }
  }

  int spreadCount() {
    return counts[shares.length];
  }

  boolean takesSpreadRows(int branch) {
    return spreadCount() > 0 && Tolerance.exceeds(shares[branch], 0);
  }

  /** The number of rows that a branch gets, whole or in part. */
  int size(int branch) {
    return counts[branch] + (takesSpreadRows(branch) ? spreadCount() : 0);
  }

  Distribution distribution(int branch) {
    if (distributions[branch] == null) {
      double[] byClass = Arrays.copyOfRange(cells, branch * classCount, (branch + 1) * classCount);
      if (takesSpreadRows(branch)) {
        for (int label = 0; label < classCount; label++) {
          byClass[label] += shares[branch] * cells[shares.length * classCount + label];
        }
      }
      distributions[branch] = new Distribution(byClass);
    }
    return distributions[branch];
  }

  /** The rows are listed only on demand: a branch that ends in a leaf needs just its weights. */
  Sample sample(int branch) {
    listRows();
    if (samples[branch] == null) {
      int[] own = rows[branch];
      double[] ownWeights = weights[branch];
      if (takesSpreadRows(branch)) {
        own = Arrays.copyOf(own, size(branch));
        ownWeights = new double[own.length];
        copy(branch, 1, own, ownWeights, 0);
        copy(shares.length, shares[branch], own, ownWeights, counts[branch]);
      }
      samples[branch] = new Sample(sample.data, own, ownWeights, distribution(branch));
    }
    return samples[branch];
  }

  /** The rows that the branch does not get, and then what it leaves of the spread rows. */
  Sample rest(int branch) {
    listRows();
    int[] others = new int[sample.size() - counts[branch]];
    double[] parts =
        sample.weights == null && spreadCount() == 0 ? null : new double[others.length];
    int at = 0;
    for (int other = 0; other < shares.length; other++) {
      if (other != branch) {
        copy(other, 1, others, parts, at);
        at += counts[other];
      }
    }
    copy(shares.length, takesSpreadRows(branch) ? 1 - shares[branch] : 1, others, parts, at);
    return new Sample(sample.data, others, parts, sample.distribution);
  }

  private void copy(int branch, double part, int[] toRows, double[] toWeights, int at) {
    System.arraycopy(rows[branch], 0, toRows, at, counts[branch]);
    for (int i = 0; toWeights != null && i < counts[branch]; i++) {
      toWeights[at + i] = weights[branch] == null ? part : part * weights[branch][i];
    }
  }

  private void listRows() {
    if (rows != null) {
      return;
    }
    samples = new Sample[shares.length];
    rows = new int[counts.length][];
    weights = new double[counts.length][];
    for (int branch = 0; branch < counts.length; branch++) {
      rows[branch] = new int[counts[branch]];
      weights[branch] = sample.weights == null ? null : new double[counts[branch]];
    }
    int[] filled = new int[counts.length];
    for (int i = 0; i < branches.length; i++) {
      int position = filled[branches[i]]++;
      rows[branches[i]][position] = sample.rows[i];
      if (sample.weights != null) {
        weights[branches[i]][position] = sample.weights[i];
      }
    }
  }
}
