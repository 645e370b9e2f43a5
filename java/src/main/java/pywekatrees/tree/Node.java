package pywekatrees.tree;

/** A builder's own kind of node, as {@link Tree#of} reads it. */
public interface Node {
  /** The training weight in each class. All zeros marks a branch that no row took. */
  double[] classWeights();

  /** Class probabilities, for a tree in which they are not the plain shares of the weights. */
  default double[] risks() {
    return null;
  }

  /** The training rows in each class, for a tree in which weights are not rows. */
  default double[] counts() {
    return null;
  }

  /** Null at a leaf. */
  Split split();

  Node child(int branch);

  /**
   * The part of a row that takes this branch when the split has no branch for its value. If every
   * share is zero, the row stops here and gets this node's distribution.
   */
  double share(int branch);
}
