package pywekatrees.c45;

import java.util.Arrays;

/**
 * Tables that let a scan do without logarithms where every row weighs 1. They depend only on the
 * class counts, so they serve all the complete columns of a node.
 *
 * <p>With f(x) = x ln x, a cut that has L of N rows on its left, and l of a class's n, leaves the
 * entropy {@code f(L) + f(N - L) - S}, where S sums {@code f(l) + f(n - l)} over the classes. A row
 * that moves to the left changes only its own class's part of S.
 */
final class ScanTables {
  /** By L: f(L) + f(N - L). */
  final double[] sideTerms;

  /** For each class in turn: what its first, second, ... row adds to S by moving. */
  final double[] moveTerms;

  private final double[] f;
  private final int[] classStarts;
  private double[] tabulated = new double[0];

  ScanTables(double[] countTerms, int maxRows, int declaredClasses) {
    f = countTerms;
    sideTerms = new double[maxRows + 1];
    moveTerms = new double[maxRows + 1];
    classStarts = new int[declaredClasses];
  }

  /** Sets each class's index into {@link #moveTerms}, given its rows in all and on the left. */
  void locate(double[] all, double[] left, int classCount, int[] nextMoves) {
    boolean isCurrent = tabulated.length == classCount;
    for (int label = 0; isCurrent && label < classCount; label++) {
      isCurrent = tabulated[label] == all[label];
    }
    if (!isCurrent) {
      tabulate(Arrays.copyOf(all, classCount));
    }
    for (int label = 0; label < classCount; label++) {
      nextMoves[label] = classStarts[label] + (int) left[label];
    }
  }

  private void tabulate(double[] all) {
    tabulated = all;
    int rows = 0;
    for (int label = 0; label < all.length; label++) {
      classStarts[label] = rows;
      for (int left = 0, right = (int) all[label]; right > 0; left++, right--) {
        moveTerms[rows++] = (f[left + 1] - f[left]) - (f[right] - f[right - 1]);
      }
    }
    for (int left = 0; left <= rows; left++) {
      sideTerms[left] = f[left] + f[rows - left];
    }
  }
}
