package pywekatrees.data;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Exact copies of rows, as oversampling makes them. A tree that is tested on copies of its training
 * rows looks better than it is, so copies must share a fold. Rows that are equal by chance, as they
 * are in a table of a few labels, are separate evidence and must not.
 */
public final class Copies {
  /** Fewer copies than this, in number or as a share of the rows, can do little harm. */
  private static final int FEWEST = 10;

  private static final double LEAST_SHARE = 0.05;

  /** Leaves room for related columns, which make equal rows commoner than independent ones do. */
  private static final double TIMES_CHANCE = 10;

  private Copies() {}

  /**
   * The table with each row's copies as a group, if it has far more than chance explains.
   * Otherwise, or if it has groups already, the table itself.
   */
  public static Table grouped(Table table) {
    if (table.groups != null || table.rowCount() <= FEWEST) {
      return table;
    }
    int width = table.columns.length;
    double fewest = Math.max(FEWEST, LEAST_SHARE * table.rowCount());
    double[][] pairsBefore = new double[width][];
    int[] kinds = table.classes;
    for (int column = 0; column < width; column++) {
      pairsBefore[column] = equalPairs(kinds, table);
      kinds = divided(kinds, table.columns[column]);
      if (table.rowCount() - count(kinds) < fewest) {
        return table;
      }
    }
    return Weights.sum(equalPairs(kinds, table)) > TIMES_CHANCE * pairsByChance(table, pairsBefore)
        ? new Table(table.schema, table.columns, table.classes, table.weights, kinds)
        : table;
  }

  /**
   * The pairs of equal rows to expect if, in each class, the columns before some point had nothing
   * to do with the rest. Each side is taken as it is, so that ties within it, as among the dummy
   * columns of one variable, count as chance. The point is the one that tells most rows apart.
   */
  private static double pairsByChance(Table table, double[][] pairsBefore) {
    double least = Double.POSITIVE_INFINITY;
    int[] kinds = table.classes;
    for (int column = table.columns.length - 1; column >= 0; column--) {
      kinds = divided(kinds, table.columns[column]);
      double[] pairsAfter = equalPairs(kinds, table);
      double expected = 0;
      for (int label = 0; label < pairsAfter.length; label++) {
        double allPairs = Math.max(1, pairsBefore[0][label]);
        expected += pairsBefore[column][label] * pairsAfter[label] / allPairs;
      }
      least = Math.min(least, expected);
    }
    return least;
  }

  /** Codes from 0 up, which two rows share if they are of one kind and have one value. */
  private static int[] divided(int[] kinds, double[] values) {
    Map<Double, Integer> valueCodes = new HashMap<>();
    Map<Long, Integer> codes = new HashMap<>();
    int[] finer = new int[kinds.length];
    int kindCount = count(kinds);
    for (int row = 0; row < kinds.length; row++) {
      long value = valueCodes.computeIfAbsent(values[row], unseen -> valueCodes.size());
      finer[row] = codes.computeIfAbsent(value * kindCount + kinds[row], unseen -> codes.size());
    }
    return finer;
  }

  /** For each class, the pairs of its rows that are of one kind. */
  private static double[] equalPairs(int[] kinds, Table table) {
    double[] pairs = new double[table.schema.classCount()];
    int[] earlier = new int[count(kinds)];
    for (int row = 0; row < kinds.length; row++) {
      pairs[table.classes[row]] += earlier[kinds[row]]++;
    }
    return pairs;
  }

  private static int count(int[] kinds) {
    return Arrays.stream(kinds).max().orElse(-1) + 1;
  }
}
