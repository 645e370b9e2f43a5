package pywekatrees.tree;

import java.io.Serializable;
import java.util.Arrays;

/** The test at a node: which branch a value takes. Immutable, so that nodes can share one. */
public final class Split implements Serializable {
  private static final long serialVersionUID = 1L;

  /** The branch of a value that the test has no answer for. */
  public static final int NO_BRANCH = -1;

  /** How {@link #points} divide the values. Saved models hold these names. */
  public enum Kind {
    /** Rising cuts. A number takes the branch of the first cut that it does not exceed. */
    AT_MOST,
    /** One cut. Numbers below it take the first branch. */
    BELOW,
    /** Rising numbers, with a branch for each. */
    VALUE,
    /** No points: each declared label has a branch. */
    LABEL,
    /** Rising label indices, which take the first branch; other labels take the second. */
    SUBSET
  }

  public final Kind kind;
  public final int column;
  public final double[] points;

  /** Counts the branch for missing values, if there is one. */
  public final int branchCount;

  /** Whether missing values have a branch of their own, which is then the last. */
  public final boolean hasMissingBranch;

  private Split(Kind kind, int column, double[] points, int branchCount, boolean hasMissingBranch) {
    this.kind = kind;
    this.column = column;
    this.points = points;
    this.branchCount = branchCount;
    this.hasMissingBranch = hasMissingBranch;
  }

  public static Split atMost(int column, double... cuts) {
    return new Split(Kind.AT_MOST, column, cuts, cuts.length + 1, false);
  }

  public static Split below(int column, double cut) {
    return new Split(Kind.BELOW, column, new double[] {cut}, 2, false);
  }

  public static Split byValue(int column, double[] values) {
    return new Split(Kind.VALUE, column, values, values.length, false);
  }

  public static Split byLabel(int column, int labelCount) {
    return new Split(Kind.LABEL, column, new double[0], labelCount, false);
  }

  public static Split subset(int column, double... labels) {
    return new Split(Kind.SUBSET, column, labels, 2, false);
  }

  public Split withMissingBranch() {
    return new Split(kind, column, points, branchCount + 1, true);
  }

  /** The same test at other points, as many as it has now. */
  public Split withPoints(double[] others) {
    return new Split(kind, column, others, branchCount, hasMissingBranch);
  }

  public int branchOf(double value) {
    if (Double.isNaN(value)) {
      return hasMissingBranch ? branchCount - 1 : NO_BRANCH;
    }
    switch (kind) {
      case AT_MOST:
        return points.length == 1 ? (value <= points[0] ? 0 : 1) : pointsBelow(value);
      case BELOW:
        return value < points[0] ? 0 : 1;
      case VALUE:
        return indexOf(value);
      case LABEL:
        return value < branchCount - (hasMissingBranch ? 1 : 0) ? (int) value : NO_BRANCH;
      case SUBSET:
        return value < 0 ? NO_BRANCH : indexOf(value) == NO_BRANCH ? 1 : 0;
    }
    throw new AssertionError(kind);
  }

  private int indexOf(double value) {
    int index = pointsBelow(value);
    return index < points.length && points[index] == value ? index : NO_BRANCH;
  }

  private int pointsBelow(double value) {
    int low = 0;
    int high = points.length;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (points[middle] < value) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  @Override
  public boolean equals(Object other) {
    if (!(other instanceof Split)) {
      return false;
    }
    Split that = (Split) other;
    return column == that.column
        && kind == that.kind
        && branchCount == that.branchCount
        && Arrays.equals(points, that.points);
  }

  @Override
  public int hashCode() {
    return 31 * column + Arrays.hashCode(points);
  }
}
