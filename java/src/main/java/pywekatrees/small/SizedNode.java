package pywekatrees.small;

import java.util.Arrays;
import pywekatrees.small.SearchNode.Division;
import pywekatrees.tree.Node;
import pywekatrees.tree.Split;

/** A node of the search, as the top of its best tree with a given number of leaves. */
final class SizedNode implements Node {
  private final RankedTable data;
  private final SearchNode node;
  private final int leaves;

  // Null at a leaf.
  private final Division division;
  private final Split split;

  SizedNode(RankedTable data, SearchNode node, int leaves) {
    this.data = data;
    this.node = node;
    this.leaves = leaves;
    division = node.bestDivision[leaves];
    split = division == null ? null : division.test.toSplit(data.table.schema);
  }

  @Override
  public double[] classWeights() {
    double[] weights = new double[data.classCount];
    Arrays.setAll(weights, label -> node.classWeights[label] * data.unit);
    return weights;
  }

  @Override
  public double[] risks() {
    return node.risks;
  }

  @Override
  public double[] counts() {
    return node.counts;
  }

  @Override
  public Split split() {
    return split;
  }

  @Override
  public Node child(int branch) {
    int onLeft = node.leftLeaves[leaves];
    return branch == 0
        ? new SizedNode(data, division.left, onLeft)
        : new SizedNode(data, division.right, leaves - onLeft);
  }

  @Override
  public double share(int branch) {
    return !split.hasMissingBranch && division.test.isMissingLeft() == (branch == 0) ? 1 : 0;
  }
}
