package pywekatrees.c45;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import pywekatrees.tree.ErrorEstimate;

/**
 * A node's rows under one test, and the subtrees that pruning has made of them. Each is made once,
 * so that all the settings that arrive at the same subtree share it.
 */
final class Fork {
  /** How far back to look for an equal subtree. It bounds the search in the largest grids. */
  private static final int MAX_COMPARED = 1024;

  /** The node as a leaf. */
  final Subtree leaf;

  private final Partition partition;

  /** Lists all the node's rows, if the partition has only those that raising added. Or null. */
  private final Supplier<Sample> allRows;

  private final List<Subtree> subtrees = new ArrayList<>(2);
  private Partition ofAllRows;
  private Subtree[] leaves;
  private RaisedRows[] branches;
  private RaisedRows raised;

  Fork(Subtree leaf, Partition partition, Supplier<Sample> allRows) {
    this.leaf = leaf;
    this.partition = partition;
    this.allRows = allRows;
    ofAllRows = allRows == null ? partition : null;
  }

  RankTest test() {
    return partition.test;
  }

  /** The node with these children. The array is not kept. */
  Subtree subtree(Subtree[] children) {
    for (int i = subtrees.size() - 1; i >= Math.max(0, subtrees.size() - MAX_COMPARED); i--) {
      if (Arrays.equals(subtrees.get(i).children, children)) {
        return subtrees.get(i);
      }
    }
    Subtree subtree = new Subtree(leaf.distribution, partition, children.clone());
    subtrees.add(subtree);
    return subtree;
  }

  /** Whether each branch of a raised subtree has at least the rows that it had before. */
  boolean keepsRows() {
    return allRows != null;
  }

  /** Whether a branch of a raised subtree has just the rows that it had before. */
  boolean isUnchanged(int branch) {
    return keepsRows() && partition.size(branch) == 0;
  }

  Subtree leaf(int branch, ErrorEstimate[] estimates) {
    if (leaves == null) {
      leaves = new Subtree[partition.shares.length];
      branches = new RaisedRows[leaves.length];
    }
    if (leaves[branch] == null) {
      leaves[branch] = Subtree.leaf(partition.distribution(branch), estimates);
    }
    return leaves[branch];
  }

  /** The rows that go on down a branch of a raised subtree. */
  RaisedRows rowsOf(int branch, ErrorEstimate[] estimates) {
    Subtree asLeaf = leaf(branch, estimates);
    if (branches[branch] == null) {
      Sample added = keepsRows() ? partition.sample(branch) : null;
      branches[branch] = new RaisedRows(asLeaf, added, () -> ofAllRows().sample(branch));
    }
    return branches[branch];
  }

  /** The node's rows, for its largest branch to take over. */
  RaisedRows raisedTo(int largestBranch) {
    if (raised == null) {
      raised = new RaisedRows(leaf, ofAllRows().rest(largestBranch), () -> ofAllRows.sample);
    }
    return raised;
  }

  private Partition ofAllRows() {
    if (ofAllRows == null) {
      ofAllRows = Partition.of(allRows.get(), partition.test);
    }
    return ofAllRows;
  }
}
