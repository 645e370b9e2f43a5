package pywekatrees.c45;

/**
 * Hands the growing branches of a fork their sorted lists. Filtering one list is much quicker than
 * dealing it into several, so many branches are reached by halving.
 */
final class BranchLists {
  interface Visitor {
    void visit(int branch, SortedLists lists, boolean isLastBranch);
  }

  /** Up to this many branches filter the same lists. */
  private static final int FEW = 3;

  private final Partition partition;
  private final Visitor visitor;

  /** The growing branches. The last is the largest, and may overwrite the parent's lists. */
  private final int[] order;

  private int count;

  BranchLists(Partition partition, GrownNode[] children, Visitor visitor) {
    this.partition = partition;
    this.visitor = visitor;
    order = new int[children.length];
    for (int branch = 0; branch < children.length; branch++) {
      if (children[branch].growingCount > 0) {
        order[count++] = branch;
      }
    }
    for (int i = 0; i < count - 1; i++) {
      int branch = order[i];
      if (partition.counts[branch] > partition.counts[order[count - 1]]) {
        order[i] = order[count - 1];
        order[count - 1] = branch;
      }
    }
  }

  /** If this is their last use, the parent's lists are overwritten. */
  void visit(SortedLists lists, boolean isLastUse) {
    if (count > 0) {
      visit(lists, partition.branches, 0, count, isLastUse);
    }
  }

  /** Visits a stretch of the order. {@code branches} has the branch of each row of the lists. */
  private void visit(SortedLists lists, int[] branches, int from, int to, boolean isLastUse) {
    if (to - from > FEW && lists.hasEntries()) {
      int middle = (from + to) >>> 1;
      narrowAndVisit(lists, branches, from, middle, false);
      narrowAndVisit(lists, branches, middle, to, isLastUse);
      return;
    }
    for (int i = from; i < to; i++) {
      int[] positions = lists.hasEntries() ? positionsIn(order[i], branches) : null;
      SortedLists own = lists.filter(positions, isLastUse && i == to - 1);
      visitor.visit(order[i], own, i == count - 1);
    }
  }

  /** Drops the rows of all other branches from the lists first. */
  private void narrowAndVisit(
      SortedLists lists, int[] branches, int from, int to, boolean isLastUse) {
    boolean[] stays = new boolean[order.length + 1];
    stays[order.length] = true; // The spread rows.
    int rows = partition.spreadCount();
    for (int i = from; i < to; i++) {
      stays[order[i]] = true;
      rows += partition.counts[order[i]];
    }
    int[] positions = new int[branches.length];
    int[] kept = new int[rows];
    for (int i = 0, next = 0; i < branches.length; i++) {
      positions[i] = stays[branches[i]] ? next : SortedLists.DROPPED;
      if (stays[branches[i]]) {
        kept[next++] = branches[i];
      }
    }
    visit(lists.filter(positions, isLastUse), kept, from, to, true);
  }

  /** Each row's position in the branch's sample, where the spread rows follow the known ones. */
  private int[] positionsIn(int branch, int[] branches) {
    int[] positions = new int[branches.length];
    for (int i = 0, next = 0; i < branches.length; i++) {
      // Without a jump: stays is 1 if the branches are equal, and DROPPED has every bit set.
      int stays = ((branches[i] ^ branch) - 1) >>> 31;
      positions[i] = next | (stays - 1);
      next += stays;
    }
    if (partition.takesSpreadRows(branch)) {
      for (int i = 0, next = partition.counts[branch]; i < branches.length; i++) {
        if (branches[i] == order.length) {
          positions[i] = next++;
        }
      }
    }
    return positions;
  }
}
