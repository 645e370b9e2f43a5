package pywekatrees.c45;

/** What a node has become under each pruning rule, for each of the values of M that reach it. */
final class GrownNode {
  final Subtree leaf;

  /** How many of its values of M, from the smallest up, may split it. */
  final int growingCount;

  /** See {@link Stopping#onlyPrunedMatters}. */
  final boolean onlyPrunedMatters;

  /** By rule and then by growing M. Null while no M has split it, as with most nodes. */
  private Subtree[] trees;

  /** By growing M, the training errors that its subtree saves before any pruning. */
  private double[] savedErrors;

  GrownNode(Subtree leaf, int growingCount, boolean onlyPrunedMatters) {
    this.onlyPrunedMatters = onlyPrunedMatters;
    this.leaf = leaf;
    this.growingCount = growingCount;
  }

  boolean hasForks() {
    return trees != null;
  }

  void prepareForks(int ruleCount) {
    if (!hasForks()) {
      trees = new Subtree[ruleCount * growingCount];
      savedErrors = new double[growingCount];
    }
  }

  Subtree tree(int rule, int mIndex) {
    Subtree tree = hasForks() && mIndex < growingCount ? trees[rule * growingCount + mIndex] : null;
    return tree == null ? leaf : tree;
  }

  void setTree(int rule, int mIndex, Subtree tree) {
    trees[rule * growingCount + mIndex] = tree;
  }

  double savedErrors(int mIndex) {
    return mIndex < growingCount ? savedErrors[mIndex] : 0;
  }

  void setSavedErrors(int mIndex, double errors) {
    savedErrors[mIndex] = errors;
  }
}
