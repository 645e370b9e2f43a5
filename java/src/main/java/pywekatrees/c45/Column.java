package pywekatrees.c45;

import java.util.Arrays;
import pywekatrees.data.RankedColumn;
import pywekatrees.data.Table;

/**
 * One column of the table, with its values ranked. A node keeps a column with few values
 * <em>counted</em> in its {@link Histogram}, and any other <em>listed</em> in its {@link
 * SortedLists}.
 */
final class Column {
  private static final int NO_RANK = Integer.MAX_VALUE;

  /** J48 never cuts between values this close. */
  private static final double MIN_GAP = 1e-5;

  /** With more values than these, most bins of a node's histogram would be empty. */
  static final int MAX_COUNTED_LABELS = 64;

  private static final int MAX_COUNTED_NUMBERS = 32;

  /** A column with this part of its rows at one value has almost nothing to list. */
  private static final double SPARSE = 0.9;

  final int index;
  final boolean nominal;

  /** The value of each rank. */
  final double[] values;

  /** The rank of each row of the table. */
  final int[] ranks;

  final int missingRank;
  final boolean hasCloseValues;
  final boolean isCounted;

  /**
   * The commonest rank, whose rows are left out of the list since their weights follow by
   * subtraction; or {@link #NO_RANK} if none is common enough.
   */
  final int unlistedRank;

  /** The listed rows as {@link Entry entries}, by rising rank, with the missing ones last. */
  final long[] entries;

  Column(Table table, int index) {
    RankedColumn ranked = RankedColumn.of(table, index);
    ranks = ranked.ranks;
    this.index = index;
    nominal = table.schema.isNominal(index);
    values = ranked.values;
    missingRank = values.length;
    boolean allApart = true;
    for (int rank = 1; rank < missingRank; rank++) {
      allApart &= canCutBetween(rank - 1, rank);
    }
    hasCloseValues = !allApart;
    int[] counts = ranked.counts();
    int commonest = 0;
    for (int rank = 1; rank < missingRank; rank++) {
      commonest = counts[rank] > counts[commonest] ? rank : commonest;
    }
    int rows = table.rowCount();
    // A numeric scan takes every class at every value, where a list would skip the commonest.
    int rowsSaved = nominal ? rows : rows - counts[commonest];
    isCounted =
        values.length
                <= Math.min(
                    nominal ? MAX_COUNTED_LABELS : MAX_COUNTED_NUMBERS,
                    rowsSaved / table.schema.classCount())
            && counts[commonest] < SPARSE * rows;
    // A numeric scan pays for the subtraction with a second pass over the higher values.
    boolean worthIt = nominal || counts[commonest] > rows / 4;
    unlistedRank = worthIt && commonest != missingRank ? commonest : NO_RANK;
    entries = isCounted ? new long[0] : sort(counts);
  }

  private long[] sort(int[] counts) {
    int[] next = new int[counts.length];
    int listed = 0;
    for (int rank = 0; rank < counts.length; rank++) {
      next[rank] = listed;
      listed += rank == unlistedRank ? 0 : counts[rank];
    }
    long[] sorted = new long[listed];
    for (int row = 0; row < ranks.length; row++) {
      int rank = ranks[row];
      if (rank != unlistedRank) {
        sorted[next[rank]++] = Entry.of(rank, row);
      }
    }
    return sorted;
  }

  boolean canCutBetween(int lowerRank, int upperRank) {
    return values[lowerRank] + MIN_GAP < values[upperRank];
  }

  /** For a value that lies between those of two ranks. */
  int lastRankAtMost(double value, int lowerRank, int upperRank) {
    int found = Arrays.binarySearch(values, lowerRank, upperRank, value + 0.0);
    return found >= 0 ? found : -found - 2;
  }
}
