package pywekatrees.tree;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.function.UnaryOperator;
import pywekatrees.data.Schema;
import pywekatrees.data.Weights;

/**
 * The fitted tree of every learner, as flat arrays. Nodes are numbered level by level from the root
 * at 0, so a node's children are consecutive. It holds no training rows, and nothing here recurses.
 */
public final class Tree implements Serializable {
  private static final long serialVersionUID = 1L;

  public final Schema schema;

  /** Whether probabilities are smoothed, as by J48's {@code -A}. */
  public final boolean laplace;

  public final Digits digits;

  private final Split[] splits;
  private final int[] firstChild;
  private final int[] parent;
  private final double[][] classWeights;
  private final double[] weights;
  private final double[] shares;

  // Null where the tree has none, as in every tree that was saved before these existed.
  private final double[][] risks;
  private final double[][] counts;
  private final Decision decision;

  private Tree(Schema schema, boolean laplace, Digits digits, List<Node> nodes) {
    this.schema = schema;
    this.laplace = laplace;
    this.digits = digits;
    int size = nodes.size();
    splits = new Split[size];
    firstChild = new int[size];
    parent = new int[size];
    classWeights = new double[size][];
    weights = new double[size];
    shares = new double[size];
    shares[0] = 1;
    risks = byNode(nodes, Node::risks);
    counts = byNode(nodes, Node::counts);
    decision = null;
    int next = 1;
    for (int id = 0; id < size; id++) {
      Node node = nodes.get(id);
      splits[id] = node.split();
      firstChild[id] = next;
      classWeights[id] = node.classWeights();
      weights[id] = Weights.sum(classWeights[id]);
      for (int branch = 0; branch < childCount(id); branch++, next++) {
        parent[next] = id;
        shares[next] = node.share(branch);
      }
    }
  }

  private Tree(Tree other, Split[] splits, Decision decision, Digits digits) {
    this.splits = splits;
    this.decision = decision;
    schema = other.schema;
    laplace = other.laplace;
    this.digits = digits;
    firstChild = other.firstChild;
    parent = other.parent;
    classWeights = other.classWeights;
    weights = other.weights;
    shares = other.shares;
    risks = other.risks;
    counts = other.counts;
  }

  private static double[][] byNode(List<Node> nodes, Function<Node, double[]> part) {
    return part.apply(nodes.get(0)) == null
        ? null
        : nodes.stream().map(part).toArray(double[][]::new);
  }

  public static Tree of(Schema schema, Node root) {
    return of(schema, root, false, root.risks() == null ? Digits.READABLE : Digits.PLAIN);
  }

  public static Tree of(Schema schema, Node root, boolean laplace, Digits digits) {
    List<Node> nodes = new ArrayList<>();
    nodes.add(root);
    for (int id = 0; id < nodes.size(); id++) {
      Node node = nodes.get(id);
      for (int branch = 0; node.split() != null && branch < node.split().branchCount; branch++) {
        nodes.add(node.child(branch));
      }
    }
    return new Tree(schema, laplace, digits, nodes);
  }

  public Tree withDecision(Decision other) {
    return new Tree(this, splits, other, digits);
  }

  public Tree withDigits(Digits other) {
    return new Tree(this, splits, decision, other);
  }

  /** The same tree with each split replaced by one that has as many branches. */
  public Tree withSplits(UnaryOperator<Split> change) {
    Split[] changed = new Split[size()];
    Arrays.setAll(changed, node -> isLeaf(node) ? null : change.apply(splits[node]));
    return new Tree(this, changed, decision, digits);
  }

  public int size() {
    return splits.length;
  }

  /** Empty branches count as leaves. */
  public int leafCount() {
    int leaves = 0;
    for (Split split : splits) {
      leaves += split == null ? 1 : 0;
    }
    return leaves;
  }

  /** That of the last node, which lies on the lowest level. A lone leaf has depth 0. */
  public int depth() {
    int depth = 0;
    for (int at = size() - 1; at != 0; at = parent[at]) {
      depth++;
    }
    return depth;
  }

  public boolean isLeaf(int node) {
    return splits[node] == null;
  }

  /** Null at a leaf. */
  public Split split(int node) {
    return splits[node];
  }

  public int childCount(int node) {
    return isLeaf(node) ? 0 : splits[node].branchCount;
  }

  public int child(int node, int branch) {
    return firstChild[node] + branch;
  }

  public int parent(int node) {
    return parent[node];
  }

  /** Which of its parent's branches leads to this node. */
  public int branch(int node) {
    return node - firstChild[parent[node]];
  }

  /** See {@link Node#share}. */
  public double share(int node) {
    return shares[node];
  }

  public double weight(int node) {
    return weights[node];
  }

  public double classWeight(int node, int label) {
    return classWeights[node][label];
  }

  /** See {@link Node#risks}. */
  public boolean hasRisks() {
    return risks != null;
  }

  /** See {@link Node#counts}. */
  public boolean hasCounts() {
    return counts != null;
  }

  /** A node's training rows in each class. Nobody writes to the array. */
  public double[] classRows(int node) {
    return (hasCounts() ? counts : classWeights)[node];
  }

  public Decision decision() {
    return decision == null ? Decision.LIKELIEST : decision;
  }

  /** The class that the tree answers for these probabilities. */
  public int decide(double[] probabilities) {
    return decision().decide(probabilities);
  }

  /** The class that a node answers. */
  public int predicted(int node) {
    return decide(probabilities(node));
  }

  /** The nodes in reading order: each before its children, and those in branch order. */
  public int[] preorder() {
    int[] order = new int[size()];
    int[] pending = new int[size()];
    int top = 1;
    for (int i = 0; i < order.length; i++) {
      int node = pending[--top];
      order[i] = node;
      for (int branch = childCount(node) - 1; branch >= 0; branch--) {
        pending[top++] = child(node, branch);
      }
    }
    return order;
  }

  /** Class probabilities for a row, given as its value in each column. */
  public double[] distribution(IntToDoubleFunction row) {
    double[] probabilities = new double[schema.classCount()];
    walk(row, (node, part) -> addProbabilities(node, part, probabilities));
    return probabilities;
  }

  /** Class probabilities for a row that stops at this node. */
  public double[] probabilities(int node) {
    double[] probabilities = new double[schema.classCount()];
    addProbabilities(node, 1, probabilities);
    return probabilities;
  }

  /** The part of a row that passes through each node. */
  public double[] membership(IntToDoubleFunction row) {
    double[] parts = new double[size()];
    walk(row, (node, part) -> parts[node] = part);
    for (int node = size() - 1; node > 0; node--) {
      parts[parent[node]] += parts[node];
    }
    return parts;
  }

  /** Adds {@code part} times the class probabilities of a leaf with these weights. */
  public static void addProbabilities(
      double[] classWeights, double weight, boolean laplace, double part, double[] probabilities) {
    double prior = laplace ? 1 : 0;
    double total = weight + prior * classWeights.length;
    for (int label = 0; total > 0 && label < classWeights.length; label++) {
      probabilities[label] += part * ((classWeights[label] + prior) / total);
    }
  }

  private void addProbabilities(int node, double part, double[] probabilities) {
    if (hasRisks()) {
      addProbabilities(risks[node], 1, false, part, probabilities);
    } else {
      int source =
          weights[node] > 0 ? node : parent[node]; // An empty branch answers as its parent.
      addProbabilities(classWeights[source], weights[source], laplace, part, probabilities);
    }
  }

  private interface Destination {
    void reach(int node, double part);
  }

  /** Reports each node where a part of the row stops, in branch order. */
  private void walk(IntToDoubleFunction row, Destination destination) {
    int[] nodes = new int[4];
    double[] parts = {1, 0, 0, 0};
    for (int top = 1; top > 0; ) {
      int node = descend(nodes[--top], row);
      double part = parts[top];
      int before = top;
      if (top + childCount(node) > nodes.length) {
        nodes = Arrays.copyOf(nodes, 2 * (top + childCount(node)));
        parts = Arrays.copyOf(parts, nodes.length);
      }
      for (int child = firstChild[node] + childCount(node); --child >= firstChild[node]; ) {
        if (shares[child] > 0) {
          nodes[top] = child;
          parts[top++] = part * shares[child];
        }
      }
      if (top == before) {
        destination.reach(node, part);
      }
    }
  }

  /** Follows the row until a leaf, or a split that has no branch for it. */
  private int descend(int from, IntToDoubleFunction row) {
    int node = from;
    while (!isLeaf(node)) {
      int branch = splits[node].branchOf(row.applyAsDouble(splits[node].column));
      if (branch == Split.NO_BRANCH) {
        break;
      }
      node = child(node, branch);
    }
    return node;
  }
}
