package pywekatrees.tuning;

import java.util.Arrays;

/** Finds the columns in which J48's rule that close values are equal hides too much. */
final class CloseValues {
  /** J48 never cuts between values this close. */
  private static final double MIN_GAP = 1e-5;

  /** This project's choice: the part of a column's rows that may lie in a run with no cut. */
  private static final double MAX_HIDDEN = 0.05;

  /** Values this close, as a part of their size, differ only by rounding: 0.1 + 0.2 and 0.3. */
  private static final double ROUNDING = 1e-13;

  private static final int BUCKETS = 1024;

  private CloseValues() {}

  /** The power of ten that lets J48 cut the column everywhere, or 0 if it needs none. */
  static int powerFor(double[] column) {
    if (hasFewDecimals(column) || isSpreadOut(column)) {
      return 0;
    }
    double[] sorted = Arrays.stream(column).filter(Double::isFinite).sorted().toArray();
    int mostHidden = 0;
    double smallestGap = MIN_GAP;
    // A run is values with no cut between them. Its commonest value would be one leaf anyway.
    for (int i = 1, run = 1, same = 1, commonest = 1; i < sorted.length; i++) {
      double gap = sorted[i] - sorted[i - 1];
      boolean isSame = gap <= ROUNDING * Math.abs(sorted[i]);
      run = gap > MIN_GAP ? 1 : run + 1;
      same = isSame ? same + 1 : 1;
      commonest = run == 1 ? 1 : Math.max(commonest, same);
      mostHidden = Math.max(mostHidden, run - commonest);
      smallestGap = isSame ? smallestGap : Math.min(smallestGap, gap);
    }
    if (mostHidden <= MAX_HIDDEN * column.length) {
      return 0;
    }
    double largest = Math.max(1, Math.max(-sorted[0], sorted[sorted.length - 1]));
    double needed = Math.ceil(Math.log10(2 * MIN_GAP) - Math.log10(smallestGap));
    return (int) Math.max(0, Math.min(needed, 300 - Math.log10(largest))); // No value may overflow.
  }

  /** Saves the sort for measurements with up to four decimals. */
  private static boolean hasFewDecimals(double[] column) {
    for (double value : column) {
      if (Math.abs(Math.rint(value * 1e4) / 1e4 - value) > 0) {
        return false;
      }
    }
    return true;
  }

  /** Saves it for most others: too long a run would crowd two neighbouring buckets this wide. */
  private static boolean isSpreadOut(double[] column) {
    double allowed = MAX_HIDDEN * column.length;
    double width = (allowed + 2) * MIN_GAP;
    int[] counts = new int[BUCKETS];
    for (double value : column) {
      counts[(int) (long) Math.floor(value / width) & (BUCKETS - 1)] += Double.isNaN(value) ? 0 : 1;
    }
    for (int bucket = 0; bucket < BUCKETS; bucket++) {
      if (counts[bucket] + counts[(bucket + 1) % BUCKETS] > allowed) {
        return false;
      }
    }
    return true;
  }
}
