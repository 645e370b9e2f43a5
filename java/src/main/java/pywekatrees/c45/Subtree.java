package pywekatrees.c45;

import pywekatrees.tree.ErrorEstimate;
import pywekatrees.tree.Node;
import pywekatrees.tree.Split;

/** A pruned tree. Immutable, so that all the settings that arrive at the same one share it. */
final class Subtree implements Node {
  final Distribution distribution;
  final RankTest test;
  final Subtree[] children;
  final int leafCount;

  /** The errors by which pruning judges it: estimated at each confidence, or held-out. */
  final double[] errors;

  /** Whether a training row here lacks the tested value. */
  final boolean spreadsRows;

  /**
   * The least that {@link #errors} can be when more rows join its own. New rows shift the shares of
   * spread rows, which can leave a leaf with less than it had, so no leaf below those counts.
   */
  private final double[] leastErrors;

  private final double[] shares;

  /** A leaf. */
  Subtree(Distribution distribution, double[] errors) {
    this.distribution = distribution;
    this.errors = errors;
    leafCount = 1;
    spreadsRows = false;
    leastErrors = errors;
    test = null;
    shares = null;
    children = null;
  }

  Subtree(Distribution distribution, Partition partition, Subtree[] children) {
    this.distribution = distribution;
    this.children = children;
    test = partition.test;
    shares = partition.shares;
    spreadsRows = partition.spreadCount() > 0;
    errors = new double[children[0].errors.length];
    int leaves = 0;
    leastErrors = new double[errors.length];
    for (Subtree child : children) {
      leaves += child.leafCount;
      for (int i = 0; i < errors.length; i++) {
        errors[i] += child.errors[i];
        leastErrors[i] += spreadsRows ? 0 : child.leastErrors[i];
      }
    }
    leafCount = leaves;
  }

  static Subtree leaf(Distribution rows, ErrorEstimate[] estimates) {
    double[] errors = new double[estimates.length];
    for (int i = 0; i < errors.length && !rows.isEmpty(); i++) {
      errors[i] = estimates[i].of(rows.total, rows.errors());
    }
    return new Subtree(rows, errors);
  }

  /** The training errors of this leaf, less those of the leaves that a test divides it into. */
  double errorsSavedBy(Subtree[] leaves) {
    double saved = distribution.errors();
    for (Subtree leaf : leaves) {
      saved -= leaf.distribution.errors();
    }
    return saved;
  }

  double leastErrors(int estimate) {
    return leastErrors[estimate];
  }

  boolean isLeaf() {
    return test == null;
  }

  @Override
  public double[] classWeights() {
    return distribution.isEmpty() ? new double[distribution.byClass.length] : distribution.byClass;
  }

  @Override
  public Split split() {
    return isLeaf() ? null : test.split();
  }

  @Override
  public Subtree child(int branch) {
    return children[branch];
  }

  @Override
  public double share(int branch) {
    return children[branch].distribution.isEmpty() ? 0 : shares[branch];
  }
}
