package pywekatrees.nominal;

import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import pywekatrees.tree.Split;

/**
 * Ends a fit whose tree is mostly branches that no row takes. A test has a branch for every value,
 * so two columns of codes give the product of their numbers of values.
 */
final class EmptyLeaves {
  private static final long ALWAYS_ALLOWED = 250_000;
  private static final long ALLOWED_PER_ROW = 5;

  /** Whoever asks for a branch for each number, as the Elegant paper does of ID3, expects many. */
  private static final long ALLOWED_FOR_NUMBERS = 2_000_000;

  private final Categories data;
  private final long limit;
  private final AtomicLong count = new AtomicLong();

  EmptyLeaves(Categories data) {
    this.data = data;
    boolean byValue =
        Arrays.stream(data.columns).anyMatch(column -> column.split.kind == Split.Kind.VALUE);
    limit =
        Math.max(
            byValue ? ALLOWED_FOR_NUMBERS : ALWAYS_ALLOWED, ALLOWED_PER_ROW * data.classes.length);
  }

  /** Counts a test of the column in which so many branches have rows. */
  void add(int column, int usedBranches) {
    if (count.addAndGet(data.branchCount(column) - usedBranches) > limit) {
      throw new IllegalArgumentException(
          String.format(
              Locale.ROOT,
              "The tree would have over %,d empty leaves, because each test of '%s' has %,d"
                  + " branches. Leave that column out or group its values, or use SmallTree or"
                  + " ElegantDT, which divide labels into two sets.",
              limit,
              data.training.table.schema.name(data.columns[column].split.column),
              data.branchCount(column)));
    }
  }
}
