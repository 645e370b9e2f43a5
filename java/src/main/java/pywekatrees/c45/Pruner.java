package pywekatrees.c45;

import java.util.Arrays;

/** Turns a fork with finished children into a finished tree for each pruning rule and each M. */
final class Pruner {
  /** Before any rule, J48 undoes a subtree that saves less than this in training errors. */
  private static final double COLLAPSE_MARGIN = 1e-3;

  private final Pruning[] rules;
  private final Setting[] settings;

  Pruner(Setting[] settings) {
    this.settings = settings;
    rules = Arrays.stream(settings).map(Pruning::of).toArray(Pruning[]::new);
  }

  /** A node that is a leaf until it is given a fork. */
  GrownNode newNode(Distribution rows, Distribution evidence, int predicted) {
    Subtree[] leaves = new Subtree[rules.length];
    for (int rule = 0; rule < rules.length; rule++) {
      leaves[rule] = new Subtree(rows, rules[rule].leafErrors(evidence, predicted));
    }
    return new GrownNode(rows, leaves);
  }

  /**
   * Of the node's {@code mCount} values of M, those at {@code positions} took this fork. They are
   * the children's values of M, in the same order.
   */
  void prune(
      GrownNode node, int mCount, Partition evidence, GrownNode[] children, int[] positions) {
    sumGrownErrors(node, mCount, children, positions);
    Trials trials = new Trials(evidence.sample);
    for (int rule = 0; rule < rules.length; rule++) {
      Subtree[] subtrees = null;
      Subtree tree = null;
      for (int m = 0; m < positions.length; m++) {
        if (settings[rule].collapses()
            && node.grownErrors[positions[m]] >= node.distribution.errors() - COLLAPSE_MARGIN) {
          continue;
        }
        // Neighbouring values of M often have the same children, and then the same tree.
        if (subtrees == null || !areTheSame(subtrees, children, rule, m)) {
          subtrees = new Subtree[children.length];
          for (int branch = 0; branch < children.length; branch++) {
            subtrees[branch] = children[branch].tree(rule, m);
          }
          Subtree unpruned = new Subtree(node.distribution, evidence, subtrees);
          tree = rules[rule].decide(unpruned, node.leaves[rule], trials);
        }
        if (tree != node.leaves[rule]) {
          treesOf(node, mCount)[rule][positions[m]] = tree;
        }
      }
    }
  }

  private static void sumGrownErrors(
      GrownNode node, int mCount, GrownNode[] children, int[] positions) {
    if (node.grownErrors == null) {
      node.grownErrors = new double[mCount];
      Arrays.fill(node.grownErrors, node.distribution.errors());
    }
    for (int m = 0; m < positions.length; m++) {
      double errors = 0;
      for (GrownNode child : children) {
        errors += child.grownErrors(m);
      }
      node.grownErrors[positions[m]] = errors;
    }
  }

  private static boolean areTheSame(Subtree[] subtrees, GrownNode[] children, int rule, int m) {
    for (int branch = 0; branch < children.length; branch++) {
      if (children[branch].tree(rule, m) != subtrees[branch]) {
        return false;
      }
    }
    return true;
  }

  private Subtree[][] treesOf(GrownNode node, int mCount) {
    if (node.trees == null) {
      node.trees = new Subtree[rules.length][];
      for (int rule = 0; rule < rules.length; rule++) {
        node.trees[rule] = new Subtree[mCount];
      }
    }
    return node.trees;
  }
}
