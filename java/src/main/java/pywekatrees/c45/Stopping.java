package pywekatrees.c45;

/** Tells for which values of M a node is worth growing. They are always the smallest ones. */
final class Stopping {
  /** Well above what J48's tolerances can turn into a tie. */
  private static final double TIE_MARGIN = 1e-3;

  private final boolean collapse;
  private final boolean reducedError;

  Stopping(boolean collapse, boolean reducedError) {
    this.collapse = collapse;
    this.reducedError = reducedError;
  }

  /**
   * How many of these rising values of M may split the node. Those above {@code multiwayM} are
   * known to have only tests with two branches here and below.
   */
  int countGrowing(Distribution rows, int[] ms, int multiwayM) {
    if (Tolerance.isZero(rows.errors())) {
      return 0;
    }
    // A leaf that another class wins holds at most all the other classes' weight, and no more of
    // the majority than of the winner.
    double heaviestOtherLeaf = rows.errors() + rows.runnerUp();
    int count = 0;
    while (count < ms.length
        && !Tolerance.exceeds(2.0 * ms[count], rows.total)
        && (ms[count] <= multiwayM || !wouldBeUndone(ms[count], rows, heaviestOtherLeaf))) {
      count++;
    }
    return count;
  }

  /**
   * Both branches of a binary test weigh at least M. If no leaf that heavy can predict another
   * class, J48 would grow the subtree only to undo it.
   */
  private boolean wouldBeUndone(int m, Distribution rows, double heaviestOtherLeaf) {
    double sideWeight = NumericSearch.sideWeight(m, rows.total, rows.byClass.length);
    double lightestLeaf = Math.min(m, sideWeight);
    // A tied leaf saves no training errors, but it can change the held-out ones.
    return collapse
        ? lightestLeaf >= heaviestOtherLeaf
        : reducedError && lightestLeaf > heaviestOtherLeaf + TIE_MARGIN;
  }
}
