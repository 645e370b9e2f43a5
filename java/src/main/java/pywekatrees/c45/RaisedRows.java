package pywekatrees.c45;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * The rows that would reach one place in a subtree if it were raised. The subtree knows where its
 * own rows go, so only the added ones are sent down, until a test spreads its own rows: their
 * shares shift, and from there on all the rows are sent.
 *
 * <p>The subtrees tried for neighbouring settings are mostly alike, so their forks are kept.
 */
final class RaisedRows {
  private final Subtree leaf;

  /** Null below a test that spreads the subtree's own rows. */
  private final Sample added;

  private final Supplier<Sample> all;
  private final List<Fork> forks = new ArrayList<>(2);

  /** The last subtree whose errors on these rows were summed, by which rule, and the sum. */
  Subtree estimated;

  PessimisticPruning estimatedBy;
  double estimate;

  RaisedRows(Subtree leaf, Sample added, Supplier<Sample> all) {
    this.leaf = leaf;
    this.added = added;
    this.all = all;
  }

  /** These rows under the test of a node of the raised subtree. */
  Fork forkLike(Subtree node) {
    for (int i = forks.size() - 1; i >= 0; i--) {
      if (forks.get(i).test().isSameAs(node.test)) {
        return forks.get(i);
      }
    }
    Fork fork =
        added == null || node.spreadsRows
            ? new Fork(leaf, Partition.of(all.get(), node.test), null)
            : new Fork(leaf, Partition.joining(node, added), all);
    forks.add(fork);
    return fork;
  }
}
