package pywekatrees.small;

import pywekatrees.data.RankedColumn;

/**
 * The layout of a histogram: for each column its bins, the last of them for missing values, and in
 * each bin a cell for every class. A label has a bin of its own, and values with an order share
 * bins of equally many ranks.
 */
final class Bins {
  /** Ranks are gathered into at most 2^5 bins. */
  static final int BITS = 5;

  // By column: a rank's bin is (rank - origin) >> shift.
  final int[] origins;
  final int[] shifts;
  final int[] missingBins;
  final int[] firstCells;

  final int cellCount;

  /** By row and column, the first cell of the row's bin. */
  final int[][] cellsOfRow;

  Bins(RankedTable data) {
    int width = data.columns.length;
    origins = new int[width];
    shifts = new int[width];
    missingBins = new int[width];
    firstCells = new int[width];
    int cells = 0;
    for (int column = 0; column < width; column++) {
      int missing = data.columns[column].values.length;
      shifts[column] = data.hasOrder(column) ? shift(missing) : 0;
      // The first bin is the short one, so that the rank of missing values starts a bin.
      origins[column] = -(-missing & ((1 << shifts[column]) - 1));
      missingBins[column] = (missing - origins[column]) >> shifts[column];
      firstCells[column] = cells;
      cells = Math.addExact(cells, Math.multiplyExact(missingBins[column] + 1, data.classCount));
    }
    cellCount = cells;
    cellsOfRow = new int[data.table.rowCount()][];
    for (int row = 0; row < cellsOfRow.length; row++) {
      cellsOfRow[row] = cellsOf(row, data.columns, data.classCount);
    }
  }

  /** How many of a rank's low bits to drop, so that this many ranks fit the bins. */
  static int shift(int ranks) {
    return Math.max(0, Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(0, ranks - 1)) - BITS);
  }

  private int[] cellsOf(int row, RankedColumn[] columns, int classCount) {
    int[] cells = new int[columns.length];
    for (int c = 0; c < cells.length; c++) {
      cells[c] = firstCells[c] + classCount * ((columns[c].ranks[row] - origins[c]) >> shifts[c]);
    }
    return cells;
  }
}
