package pywekatrees.c45;

import java.util.Arrays;

/**
 * The columns that can still offer a node a test, and the node's rows in the order of each; but a
 * counted column's list is empty. A child's lists are filtered from its parent's, which keeps their
 * order, so no node sorts. The lists of the nodes being grown are stacked in one array, so that
 * growth stays in the processor's cache.
 */
final class SortedLists {
  /** The new position of a row that is filtered out. */
  static final int DROPPED = -1;

  static final int MAX_ENTRIES = Integer.MAX_VALUE / 3 * 2;
  static final String TOO_LARGE = "The table has too many cells to grow a tree on.";

  private static final class Stack {
    long[] entries = new long[0];

    void reserve(long length) {
      if (length > MAX_ENTRIES) {
        throw new IllegalArgumentException(TOO_LARGE);
      }
      if (length > entries.length) {
        entries = Arrays.copyOf(entries, (int) (length + length / 4));
      }
    }
  }

  private final Stack stack;
  private final Column[] columns;
  private final int[] bounds;
  private int count;

  private SortedLists(Stack stack, int capacity, int base) {
    this.stack = stack;
    columns = new Column[capacity];
    bounds = new int[capacity + 1];
    bounds[0] = base;
  }

  static SortedLists of(Sample sample) {
    Column[] columns = sample.data.columns;
    int[] positions = new int[sample.data.table.rowCount()];
    Arrays.fill(positions, DROPPED);
    for (int i = 0; i < sample.size(); i++) {
      positions[sample.rows[i]] = i;
    }
    SortedLists lists = new SortedLists(new Stack(), columns.length, 0);
    // With room for a first child's lists, which would otherwise copy the whole stack.
    long listed = Arrays.stream(columns).mapToLong(c -> c.entries.length).sum();
    lists.stack.reserve(Math.min(MAX_ENTRIES, 1 + listed + listed * 3 / 4));
    for (Column column : columns) {
      lists.append(column, column.entries, 0, column.entries.length, positions);
    }
    return lists;
  }

  /**
   * The lists of some of the rows, given each row's new position. They go above these lists, and
   * over any that were there; or, if these are done with, in their place.
   */
  SortedLists filter(int[] positions, boolean inPlace) {
    if (!inPlace) {
      stack.reserve(2L * bounds[count] - bounds[0] + 1);
    }
    SortedLists kept = new SortedLists(stack, count, bounds[inPlace ? 0 : count]);
    for (int list = 0; list < count; list++) {
      if (columns[list] != null) {
        kept.append(columns[list], stack.entries, start(list), end(list), positions);
      }
    }
    return kept;
  }

  private void append(Column column, long[] source, int start, int end, int[] positions) {
    long[] entries = stack.entries;
    int top = bounds[count];
    for (int i = start; i < end; i++) {
      long entry = source[i];
      int position = positions[Entry.position(entry)];
      entries[top] = Entry.movedTo(entry, position);
      top += ~position >>> 31; // Keeps the entry unless it is dropped, without a jump.
    }
    if (column.isCounted || top > bounds[count]) { // Otherwise all have the unlisted value.
      columns[count++] = column;
      bounds[count] = top;
    }
  }

  int count() {
    return count;
  }

  int entryCount() {
    return bounds[count] - bounds[0];
  }

  boolean hasEntries() {
    return entryCount() > 0;
  }

  Column column(int list) {
    return columns[list];
  }

  /** Valid until lists are filtered. */
  long[] entries() {
    return stack.entries;
  }

  int start(int list) {
    return bounds[list];
  }

  int end(int list) {
    return bounds[list + 1];
  }

  /** Leaves a column that is of no more use out of the children's lists. */
  void retire(int list) {
    columns[list] = null;
  }
}
