package pywekatrees.c45;

import pywekatrees.tree.Split;

/** A {@link Split} in terms of its column's ranks, which sort rows into branches without a jump. */
final class RankTest {
  final Column column;

  /** The ranks of a binary test's first branch. A test with a branch for each label has none. */
  private final int lowest;

  private final int highest;
  private final double threshold;

  private RankTest(Column column, int lowest, int highest, double threshold) {
    this.column = column;
    this.lowest = lowest;
    this.highest = highest;
    this.threshold = threshold;
  }

  static RankTest atMost(Column column, int lastRank, double threshold) {
    return new RankTest(column, 0, lastRank, threshold);
  }

  static RankTest oneLabel(Column column, int label) {
    return new RankTest(column, label, label, 0);
  }

  static RankTest allLabels(Column column) {
    return new RankTest(column, 0, -1, 0);
  }

  Split split() {
    if (!column.nominal) {
      return Split.atMost(column.index, threshold);
    }
    return highest < 0
        ? Split.byLabel(column.index, branchCount())
        : Split.subset(column.index, lowest);
  }

  int branchCount() {
    return highest < 0 ? column.missingRank : 2;
  }

  /** A row's branch; or, if it lacks the value, the number of branches. */
  int branchOf(int row) {
    int rank = column.ranks[row];
    if (highest < 0) {
      return rank;
    }
    // Shifting the sign bit down gives 1 for a negative number, and otherwise 0.
    int isOutside = ((rank - lowest) | (highest - rank)) >>> 31;
    int isMissing = (column.missingRank - 1 - rank) >>> 31;
    return isOutside + isMissing;
  }

  boolean isSameAs(RankTest other) {
    return column == other.column && highest == other.highest && threshold == other.threshold;
  }
}
