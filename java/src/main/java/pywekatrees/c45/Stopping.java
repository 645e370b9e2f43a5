package pywekatrees.c45;

import pywekatrees.tree.ErrorEstimate;

/** Tells for which values of M a node is worth growing. They are always the smallest ones. */
final class Stopping {
  /** Well above what J48's tolerances can turn into a tie. */
  private static final double TIE_MARGIN = 1e-3;

  /** With more errors than this, {@link #wouldBePruned} is not worth trying. */
  private static final double FEW_ERRORS = 2;

  private final boolean collapse;
  private final boolean reducedError;

  /** Those of the pruning rules if all are pessimistic; otherwise null. */
  private final ErrorEstimate[] estimates;

  Stopping(boolean collapse, boolean reducedError, ErrorEstimate[] estimates) {
    this.collapse = collapse;
    this.reducedError = reducedError;
    this.estimates = estimates;
  }

  /**
   * How many of these rising values of M may split the node. Those above {@code multiwayM} are
   * known to have only tests with two branches here and below.
   */
  int countGrowing(Subtree leaf, int[] ms, int multiwayM, boolean onlyPrunedMatters) {
    Distribution rows = leaf.distribution;
    if (Tolerance.isZero(rows.errors())) {
      return 0;
    }
    // A leaf that another class wins holds at most all the other classes' weight, and no more of
    // the majority than of the winner.
    double heaviestOtherLeaf = rows.errors() + rows.runnerUp();
    boolean mayBePruned = onlyPrunedMatters && estimates != null && rows.errors() < FEW_ERRORS;
    int count = 0;
    while (count < ms.length
        && !Tolerance.exceeds(2.0 * ms[count], rows.total)
        && (ms[count] <= multiwayM || !wouldBeUndone(ms[count], rows, heaviestOtherLeaf))
        && !(mayBePruned && wouldBePruned(ms[count], leaf))) {
      count++;
    }
    return count;
  }

  /**
   * Whether a node's children matter only as pruning leaves them. J48 first collapses by the errors
   * that the unpruned tree saves, so the test must save some itself, or be pruned if it does not.
   */
  boolean onlyPrunedMatters(GrownNode node, Subtree[] leaves) {
    if (estimates == null) {
      return false;
    }
    if (node.leaf.errorsSavedBy(leaves) > Pruner.COLLAPSE_MARGIN + TIE_MARGIN) {
      return true;
    }
    for (int i = 0; node.onlyPrunedMatters && i < estimates.length; i++) {
      double errors = 0;
      for (Subtree leaf : leaves) {
        errors += leaf.errors[i];
      }
      if (!PessimisticPruning.prefersLeaf(node.leaf.errors[i], errors)) {
        return false;
      }
    }
    return node.onlyPrunedMatters;
  }

  /** No subtree is estimated below two pure leaves, of which one is as light as M allows. */
  private boolean wouldBePruned(int m, Subtree leaf) {
    double light = lightestBranch(m, leaf.distribution);
    for (int i = 0; i < estimates.length; i++) {
      double least =
          estimates[i].of(light, 0) + estimates[i].of(leaf.distribution.total - light, 0);
      if (!PessimisticPruning.prefersLeaf(leaf.errors[i] + TIE_MARGIN, least)) {
        return false;
      }
    }
    return true;
  }

  private static double lightestBranch(int m, Distribution rows) {
    return Math.min(m, NumericSearch.sideWeight(m, rows.total, rows.byClass.length));
  }

  /**
   * Both branches of a binary test weigh at least M. If no leaf that heavy can predict another
   * class, J48 would grow the subtree only to undo it.
   */
  private boolean wouldBeUndone(int m, Distribution rows, double heaviestOtherLeaf) {
    double lightestLeaf = lightestBranch(m, rows);
    // A tied leaf saves no training errors, but it can change the held-out ones.
    return collapse
        ? lightestLeaf >= heaviestOtherLeaf
        : reducedError && lightestLeaf > heaviestOtherLeaf + TIE_MARGIN;
  }
}
