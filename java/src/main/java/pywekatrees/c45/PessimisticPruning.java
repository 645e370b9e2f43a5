package pywekatrees.c45;

import pywekatrees.tree.ErrorEstimate;
import pywekatrees.work.Workers;

/**
 * C4.5's default pruning. A node stays, becomes a leaf, or is replaced by its largest branch
 * (<em>raising</em>), whichever has the fewest estimated errors.
 */
final class PessimisticPruning implements PruningRule {
  /** J48 prefers the smaller tree unless it costs more estimated errors than this. */
  private static final double SIMPLICITY_MARGIN = 0.1;

  private final ErrorEstimate[] estimates;

  /** Which of the estimates is this rule's. */
  private final int own;

  private final boolean raiseSubtrees;

  PessimisticPruning(ErrorEstimate[] estimates, int own, boolean raiseSubtrees) {
    this.estimates = estimates;
    this.own = own;
    this.raiseSubtrees = raiseSubtrees;
  }

  @Override
  public Subtree decide(Subtree node, Fork fork) {
    double asLeaf = fork.leaf.errors[own];
    boolean prefersLeaf = prefersLeaf(asLeaf, node.errors[own]);
    int largest = largestBranch(node);
    Subtree branch = node.children[largest];
    // Raising a leaf is the same as becoming one.
    if (raiseSubtrees && !branch.isLeaf()) {
      // J48 looks at the leaf first, so the branch must clearly beat that, or else match the node.
      double limit =
          prefersLeaf
              ? asLeaf - SIMPLICITY_MARGIN - Tolerance.EPSILON
              : node.errors[own] + SIMPLICITY_MARGIN + Tolerance.EPSILON;
      if (branch.leastErrors(own) < limit
          && errorsBelow(limit, branch, fork.raisedTo(largest)) < limit) {
        return reprune(branch, fork.raisedTo(largest));
      }
    }
    return prefersLeaf ? fork.leaf : node;
  }

  static boolean prefersLeaf(double leafErrors, double treeErrors) {
    return Tolerance.atLeast(treeErrors + SIMPLICITY_MARGIN, leafErrors);
  }

  /** The last of equally heavy branches, as in J48. */
  private static int largestBranch(Subtree node) {
    int largest = 0;
    for (int branch = 1; branch < node.children.length; branch++) {
      double weight = node.children[branch].distribution.total;
      if (Tolerance.atLeast(weight, node.children[largest].distribution.total)) {
        largest = branch;
      }
    }
    return largest;
  }

  /**
   * A tree's errors on the rows that raising gives it, or infinity if they reach the limit. Most
   * raisings fail, and the sum passes the limit after a few leaves.
   */
  private double errorsBelow(double limit, Subtree tree, RaisedRows rows) {
    if (rows.estimated == tree && rows.estimatedBy == this) {
      return rows.estimate < limit ? rows.estimate : Double.POSITIVE_INFINITY;
    }
    Workers.stopIfInterrupted();
    Fork fork = rows.forkLike(tree);
    boolean keepsRows = fork.keepsRows();
    // Start from the least that each child can have, and replace one at a time by the truth.
    double errors = keepsRows ? tree.leastErrors(own) : 0;
    for (int branch = 0; branch < tree.children.length; branch++) {
      Subtree child = tree.children[branch];
      errors -= keepsRows ? child.leastErrors(own) : 0;
      if (fork.isUnchanged(branch)) {
        errors += child.errors[own];
      } else if (child.isLeaf()) {
        errors += fork.leaf(branch, estimates).errors[own];
      } else {
        errors += errorsBelow(limit - errors, child, fork.rowsOf(branch, estimates));
      }
      if (errors >= limit) {
        return Double.POSITIVE_INFINITY;
      }
    }
    rows.estimated = tree;
    rows.estimatedBy = this;
    rows.estimate = errors;
    return errors;
  }

  /** Gives a raised tree its new rows, and prunes it again. Its tests stay as they are. */
  private Subtree reprune(Subtree tree, RaisedRows rows) {
    Fork fork = rows.forkLike(tree);
    Subtree[] children = tree.children.clone();
    for (int branch = 0; branch < children.length; branch++) {
      if (!fork.isUnchanged(branch)) {
        children[branch] =
            children[branch].isLeaf()
                ? fork.leaf(branch, estimates)
                : reprune(children[branch], fork.rowsOf(branch, estimates));
      }
    }
    return decide(fork.subtree(children), fork);
  }
}
