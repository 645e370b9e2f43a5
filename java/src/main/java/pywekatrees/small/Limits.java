package pywekatrees.small;

/** What the user asks of a tree's size. */
public final class Limits {
  /** Zero if the size is to be chosen. */
  final int leaves;

  final int maxLeaves;
  final int maxDepth;

  /** Zero leaves any of them open. */
  public Limits(int leaves, int maxLeaves, int maxDepth) {
    this.leaves = leaves;
    this.maxLeaves = maxLeaves > 0 ? maxLeaves : Integer.MAX_VALUE;
    this.maxDepth = maxDepth > 0 ? maxDepth : Integer.MAX_VALUE;
  }
}
