package pywekatrees.data;

import java.util.Arrays;
import java.util.BitSet;

/**
 * Exact copies of rows, as oversampling makes them. A tree that is tested on copies of its training
 * rows looks better than it is, so copies must share a fold. Rows that are equal by chance, as they
 * are in a table of a few labels, are separate evidence and must not.
 */
public final class Copies {
  /** Fewer copies than this, in number or as a share of the rows, can do little harm. */
  private static final int FEWEST = 10;

  private static final double LEAST_SHARE = 0.05;

  /** Sampling with replacement makes 37% of the rows copies. */
  private static final double LARGE_SHARE = 0.2;

  /** One of many classes reaches a share more easily than the table does, so it needs more. */
  private static final double TIMES_IN_CLASS = 2;

  /** Leaves room for related columns, which make equal rows commoner than independent ones do. */
  private static final double TIMES_CHANCE = 10;

  private Copies() {}

  /**
   * The table with each row's copies as a group, if it has far more than chance explains.
   * Otherwise, or if it has groups already, the table itself.
   */
  public static Table grouped(Table table) {
    return grouped(table, LEAST_SHARE);
  }

  /** The same, but only for so many copies that they are worth giving up Weka's own folds. */
  public static Table groupedIfMany(Table table) {
    return grouped(table, LARGE_SHARE);
  }

  private static Table grouped(Table table, double leastShare) {
    if (table.groups != null || table.rowCount() <= FEWEST) {
      return table;
    }
    if (haveMany(likelyKinds(table), table, leastShare).isEmpty()) {
      return table;
    }
    double[][] pairsBefore = new double[table.columns.length][];
    int[] kinds = table.classes;
    for (int column = 0; column < pairsBefore.length; column++) {
      pairsBefore[column] = equalPairs(kinds, table);
      kinds = divided(kinds, table.columns[column]);
    }
    double[] pairs = withTotal(equalPairs(kinds, table));
    double[] byChance = pairsByChance(table, pairsBefore);
    return haveMany(kinds, table, leastShare).stream()
            .anyMatch(part -> pairs[part] > TIMES_CHANCE * byChance[part])
        ? new Table(table.schema, table.columns, table.classes, table.weights, kinds)
        : table;
  }

  /** Whether no two rows have the same values and class. */
  public static boolean areAbsent(Table table) {
    return Weights.sum(equalPairs(likelyKinds(table), table)) == 0;
  }

  /** For each class, since often only a rare one is oversampled, and last for the whole table. */
  private static BitSet haveMany(int[] kinds, Table table, double leastShare) {
    int whole = table.schema.classCount();
    double[] rows = new double[whole];
    double[] copies = new double[whole];
    for (int row = 0, seen = 0; row < kinds.length; row++) {
      rows[table.classes[row]]++;
      copies[table.classes[row]] += kinds[row] < seen ? 1 : 0;
      seen = Math.max(seen, kinds[row] + 1);
    }
    rows = withTotal(rows);
    copies = withTotal(copies);
    BitSet hasMany = new BitSet();
    for (int part = 0; part <= whole; part++) {
      double share = part == whole ? leastShare : TIMES_IN_CLASS * leastShare;
      hasMany.set(part, copies[part] >= Math.max(FEWEST, share * rows[part]));
    }
    return hasMany;
  }

  /**
   * The pairs of equal rows to expect if, in each class, the columns before some point had nothing
   * to do with the rest. Each side is taken as it is, so that ties within it, as among the dummy
   * columns of one variable, count as chance. The point is the one that tells most rows apart.
   */
  private static double[] pairsByChance(Table table, double[][] pairsBefore) {
    double[] least = new double[table.schema.classCount() + 1];
    Arrays.fill(least, Double.POSITIVE_INFINITY);
    int[] kinds = table.classes;
    for (int column = table.columns.length - 1; column >= 0; column--) {
      kinds = divided(kinds, table.columns[column]);
      double[] pairs = equalPairs(kinds, table);
      for (int label = 0; label < pairs.length; label++) {
        pairs[label] *= pairsBefore[column][label] / Math.max(1, pairsBefore[0][label]);
      }
      double[] expected = withTotal(pairs);
      Arrays.setAll(least, part -> Math.min(least[part], expected[part]));
    }
    return least;
  }

  private static double[] withTotal(double[] byClass) {
    double[] parts = Arrays.copyOf(byClass, byClass.length + 1);
    parts[byClass.length] = Weights.sum(byClass);
    return parts;
  }

  /** A code for each row, which equal rows share and others hardly ever do. */
  private static int[] likelyKinds(Table table) {
    long[] hashes = new long[table.rowCount()];
    for (double[] column : table.columns) {
      for (int row = 0; row < hashes.length; row++) {
        hashes[row] = hash(hashes[row], column[row]);
      }
    }
    return divided(table.classes, Arrays.stream(hashes).asDoubleStream().toArray());
  }

  /** Codes from 0 up, which two rows share if they are of one kind and have one value. */
  private static int[] divided(int[] kinds, double[] values) {
    // A hash table of each code's first row, counted from 1. A map would box every cell.
    int[] firsts = new int[4 * Integer.highestOneBit(kinds.length)];
    int[] finer = new int[kinds.length];
    for (int row = 0, codes = 0; row < kinds.length; row++) {
      int slot = (int) hash(kinds[row], values[row]) & (firsts.length - 1);
      int first = firsts[slot] - 1;
      while (first >= 0
          && (kinds[first] != kinds[row] || Double.compare(values[first], values[row]) != 0)) {
        slot = (slot + 1) & (firsts.length - 1);
        first = firsts[slot] - 1;
      }
      firsts[slot] = (first < 0 ? row : first) + 1;
      finer[row] = first < 0 ? codes++ : finer[first];
    }
    return finer;
  }

  /** Whole numbers differ only in their high bits, so those are folded down before multiplying. */
  private static long hash(long earlier, double value) {
    long bits = Double.doubleToLongBits(value);
    return Long.rotateLeft((earlier + (bits ^ bits >>> 32)) * 0x9E3779B97F4A7C15L, 24);
  }

  /** For each class, the pairs of its rows that are of one kind. */
  private static double[] equalPairs(int[] kinds, Table table) {
    double[] pairs = new double[table.schema.classCount()];
    int[] earlier = new int[Math.max(kinds.length, pairs.length)];
    for (int row = 0; row < kinds.length; row++) {
      pairs[table.classes[row]] += earlier[kinds[row]]++;
    }
    return pairs;
  }
}
