package pywekatrees.c45;

import java.util.Arrays;
import pywekatrees.data.Entropy;
import pywekatrees.data.Table;
import pywekatrees.work.Workers;

/** A table's cells as ranks within their columns, made once for every fold and node. */
final class RankedTable {
  final Table table;
  final Column[] columns;

  /** By column, the first of its bins in a histogram. A counted column has one for each rank. */
  final int[] firstBins;

  final int binCount;

  /** Row after row, the bin of each counted column. */
  final int[] bins;

  final int countedWidth;

  /** The most values that any column has. */
  final int maxValues;

  final boolean hasLists;

  /** x ln x for each whole number of rows. */
  final double[] countTerms;

  RankedTable(Table table, int threads) {
    if ((long) table.rowCount() * table.columns.length > SortedLists.MAX_ENTRIES) {
      throw new IllegalArgumentException(SortedLists.TOO_LARGE);
    }
    this.table = table;
    columns =
        Workers.map(table.columns.length, threads, index -> new Column(table, index))
            .toArray(new Column[0]);
    Column[] counted = Arrays.stream(columns).filter(c -> c.isCounted).toArray(Column[]::new);
    countedWidth = counted.length;
    firstBins = new int[columns.length];
    bins = new int[table.rowCount() * countedWidth];
    int first = 0;
    for (int place = 0; place < countedWidth; place++) {
      Column column = counted[place];
      firstBins[column.index] = first;
      for (int row = 0; row < column.ranks.length; row++) {
        bins[row * countedWidth + place] = first + column.ranks[row];
      }
      first += column.missingRank + 1;
    }
    binCount = first;
    maxValues = Arrays.stream(columns).mapToInt(column -> column.missingRank).max().orElse(0);
    hasLists = countedWidth < columns.length;
    countTerms = new double[table.rowCount() + 1];
    Arrays.setAll(countTerms, Entropy::xLogX);
  }
}
