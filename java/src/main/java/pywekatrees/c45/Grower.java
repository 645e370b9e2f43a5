package pywekatrees.c45;

import java.util.Comparator;
import java.util.List;
import pywekatrees.c45.SplitChooser.Choice;
import pywekatrees.data.Table;

/**
 * Grows the trees of many values of M together, forking only where their tests differ. Each fork
 * goes to the {@link Pruner} as soon as its children are done, while its rows are still at hand.
 */
final class Grower {
  private static final Comparator<Choice> FEWEST_MS_FIRST =
      Comparator.comparingInt(choice -> choice.mIndices.length);

  private final Stopping stopping;
  private final SplitChooser chooser;
  private final Pruner pruner;

  /** Stands for every branch that no row takes. */
  private GrownNode empty;

  Grower(SplitChooser chooser, Pruner pruner) {
    stopping = pruner.stopping();
    this.chooser = chooser;
    this.pruner = pruner;
  }

  /**
   * The values of M must rise. Pruning judges by the rows of {@code evidence}: the very sample that
   * grows the tree, or a held-out one.
   */
  GrownNode grow(Sample sample, Sample evidence, int[] ms) {
    Distribution rows = sample.distribution;
    Distribution none = new Distribution(new double[rows.byClass.length]);
    empty = new GrownNode(pruner.leaf(none, none, 0), 0, false);
    Subtree leaf = pruner.leaf(rows, evidence.distribution, rows.majority);
    GrownNode root = newNode(leaf, ms, Integer.MAX_VALUE, true);
    if (root.growingCount > 0) {
      grow(root, sample, evidence, SortedLists.of(sample), Histogram.of(sample), ms);
    }
    return root;
  }

  private void grow(
      GrownNode node,
      Sample sample,
      Sample evidence,
      SortedLists lists,
      Histogram histogram,
      int[] ms) {
    List<Choice> choices = chooser.choose(sample, lists, histogram, ms, node.growingCount);
    int multiwayM = chooser.multiwayM();
    // All forks but the last keep this node's lists on the stack. Each has at most half the
    // values of M, so the stack holds few such copies.
    choices.sort(FEWEST_MS_FIRST);
    for (int i = 0; i < choices.size(); i++) {
      Choice choice = choices.get(i);
      Partition rows = Partition.of(sample, choice.test);
      Partition judged =
          evidence == sample ? rows : new Partition(evidence, choice.test, rows.shares);
      int[] forkMs = Table.pick(ms, choice.mIndices);
      GrownNode[] children = newChildren(node, rows, judged, forkMs, multiwayM);
      boolean isLastFork = i == choices.size() - 1;
      BranchLists.Visitor growBranch =
          (branch, own, isLastBranch) ->
              grow(
                  children[branch],
                  rows.sample(branch),
                  judged.sample(branch),
                  own,
                  histogram.ofBranch(rows, branch, isLastFork && isLastBranch),
                  forkMs);
      new BranchLists(rows, children, growBranch).visit(lists, isLastFork);
      pruner.prune(node, judged, children, choice.mIndices);
    }
  }

  private GrownNode[] newChildren(
      GrownNode node, Partition rows, Partition judged, int[] ms, int multiwayM) {
    Subtree[] leaves = new Subtree[rows.shares.length];
    for (int branch = 0; branch < leaves.length; branch++) {
      if (rows.size(branch) + judged.size(branch) == 0) {
        leaves[branch] = empty.leaf;
        continue;
      }
      Distribution child = rows.distribution(branch);
      int predicted = (child.isEmpty() ? rows.sample.distribution : child).majority;
      leaves[branch] = pruner.leaf(child, judged.distribution(branch), predicted);
    }
    boolean onlyPrunedMatters = stopping.onlyPrunedMatters(node, leaves);
    GrownNode[] children = new GrownNode[leaves.length];
    for (int branch = 0; branch < leaves.length; branch++) {
      Subtree leaf = leaves[branch];
      children[branch] =
          leaf == empty.leaf ? empty : newNode(leaf, ms, multiwayM, onlyPrunedMatters);
    }
    return children;
  }

  private GrownNode newNode(Subtree leaf, int[] ms, int multiwayM, boolean onlyPrunedMatters) {
    return new GrownNode(
        leaf, stopping.countGrowing(leaf, ms, multiwayM, onlyPrunedMatters), onlyPrunedMatters);
  }
}
