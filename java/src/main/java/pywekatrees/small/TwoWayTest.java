package pywekatrees.small;

import java.util.Arrays;
import java.util.stream.IntStream;
import pywekatrees.data.RankedColumn;
import pywekatrees.data.Schema;
import pywekatrees.tree.Split;

/** A test on the ranks of one column, which sends every row left or right. */
final class TwoWayTest {
  final int column;

  /** The log loss of the two sides as leaves. */
  double loss;

  /** What the test pays, in nats, for having been picked from many. */
  double price;

  // Of a column with an order: ranks below the cut go left, and finer cuts lie in the window.
  int cut;
  int windowStart;
  int windowEnd;
  boolean missingGoesLeft;

  /** Of a column without one: 1 for each label that goes left, and last for missing values. */
  byte[] goesLeft;

  private final RankedColumn ranked;

  // The training rows' ranks next to the cut.
  private int highestLeft;
  private int lowestRight;

  TwoWayTest(int column, RankedColumn ranked) {
    this.column = column;
    this.ranked = ranked;
  }

  double cost() {
    return loss + price;
  }

  /** The rows that go left, and those that go right. */
  int[][] divide(int[] rows) {
    int[] sorted = new int[rows.length];
    int[] ranks = ranked.ranks;
    int leftCount = 0;
    for (int i = 0; i < rows.length; i++) {
      // Writing at both ends spares a jump that the processor could not foresee.
      int row = rows[i];
      sorted[leftCount] = row;
      sorted[rows.length - 1 - i + leftCount] = row;
      leftCount += leftBit(ranks[row]);
    }
    return new int[][] {
      Arrays.copyOf(sorted, leftCount), Arrays.copyOfRange(sorted, leftCount, rows.length)
    };
  }

  /**
   * Settles the values that no training row of the node has: a cut moves to the middle of its gap,
   * and missing values take the heavier side.
   */
  void settle(int[] left, int[] right, boolean isLeftHeavier) {
    if (goesLeft != null) {
      return;
    }
    int missing = ranked.values.length;
    boolean sawMissing = false;
    lowestRight = missing;
    for (int row : left) {
      int rank = ranked.ranks[row];
      sawMissing |= rank == missing;
      highestLeft = Math.max(highestLeft, rank == missing ? 0 : rank);
    }
    for (int row : right) {
      sawMissing |= ranked.ranks[row] == missing;
      lowestRight = Math.min(lowestRight, ranked.ranks[row]);
    }
    cut = lowestRight == missing ? missing : (highestLeft + lowestRight) / 2 + 1;
    missingGoesLeft = sawMissing ? missingGoesLeft : isLeftHeavier;
  }

  /** Whether a missing value takes the first branch. */
  boolean isMissingLeft() {
    return isLeft(ranked.values.length);
  }

  Split toSplit(Schema schema) {
    int missing = ranked.values.length;
    if (schema.isNominal(column)) {
      IntStream labels = IntStream.range(0, missing).filter(this::isLeft);
      return Split.subset(column, labels.asDoubleStream().toArray());
    }
    if (lowestRight == missing) {
      return Split.atMost(column).withMissingBranch();
    }
    double low = ranked.values[highestLeft];
    return Split.atMost(column, RoundCuts.of(schema, column, low, ranked.values[lowestRight]));
  }

  private boolean isLeft(int rank) {
    return leftBit(rank) == 1;
  }

  int leftBit(int rank) {
    if (goesLeft != null) {
      return goesLeft[rank];
    }
    return missingGoesLeft && rank == ranked.values.length ? 1 : (rank - cut) >>> 31;
  }
}
