package pywekatrees.c45;

/** The number that J48 writes for a cut: the largest training value not above its midpoint. */
final class Thresholds {
  private final RankedTable data;
  private final boolean snap;
  private final int[] trainingRows;

  /** By column and rank, 1 + the first training row that has the value, or 0 if none does. */
  private final int[][] firstRows;

  Thresholds(RankedTable data, int[] trainingRows, boolean snap) {
    this.data = data;
    this.snap = snap;
    this.trainingRows = trainingRows;
    firstRows = new int[data.columns.length][];
  }

  RankTest testBetween(Column column, int lowerRank, int upperRank) {
    double lower = column.values[lowerRank];
    double upper = column.values[upperRank];
    double midpoint = (lower + upper) / 2;
    // The midpoint can round up to the larger value, or overflow.
    double threshold = midpoint >= lower && midpoint < upper ? midpoint : lower;
    int rank = column.lastRankAtMost(threshold, lowerRank, upperRank);
    if (!snap) {
      return RankTest.atMost(column, rank, threshold);
    }
    while (rank > lowerRank && firstRows(column)[rank] == 0) {
      rank--;
    }
    double value = column.values[rank];
    if (value == 0) { // The first such row gives it its sign.
      value = data.table.columns[column.index][firstRows(column)[rank] - 1];
    } else if (value == Double.NEGATIVE_INFINITY) { // J48's search starts at the lowest finite one.
      value = -Double.MAX_VALUE;
      rank = column.lastRankAtMost(value, 0, column.missingRank);
    }
    return RankTest.atMost(column, rank, value);
  }

  private int[] firstRows(Column column) {
    if (firstRows[column.index] == null) {
      int[] rows = new int[column.missingRank + 1];
      for (int i = trainingRows.length - 1; i >= 0; i--) {
        rows[column.ranks[trainingRows[i]]] = trainingRows[i] + 1;
      }
      firstRows[column.index] = rows;
    }
    return firstRows[column.index];
  }
}
