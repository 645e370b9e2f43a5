package pywekatrees.small;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.PriorityQueue;
import pywekatrees.small.SearchNode.Division;
import pywekatrees.tree.Tree;

/**
 * The best tree of every size on some rows.
 *
 * <p>A greedy tree is grown first, the most promising test next, to somewhat more leaves than are
 * wanted. That shows how much a test must promise to matter at this size. The search then follows
 * every test that promises as much, and each node combines its children's best trees into its own.
 */
final class TreeSearch {
  /** How many columns a node tries at each of the top levels. Below those, it tries the best. */
  static int[] WIDE = {5, 3, 2};

  static int[] GREEDY = {};

  /** The greedy tree has this many times the leaves that are wanted. */
  private static final double SURPLUS = 1.5;

  /** A test promises its gain and this part of its node's loss, which later tests may remove. */
  private static final double HOPE = 0.02;

  final SearchNode root;

  private final RankedTable data;
  private final TestSearch testSearch;
  private final int[] widths;
  private final int maxDepth;
  private final PriorityQueue<SearchNode> greedyLeaves =
      new PriorityQueue<>((a, b) -> Double.compare(b.promises[0], a.promises[0]));

  /** After each test of the greedy tree, the least that any so far has promised. */
  private final List<Double> floors = new ArrayList<>();

  /** {@code targets} may be null. */
  TreeSearch(RankedTable data, SmoothedTargets targets, int[] rows, int[] widths, int maxDepth) {
    this.data = data;
    this.widths = widths;
    this.maxDepth = maxDepth;
    testSearch = new TestSearch(data, rows, targets == null ? null : targets.fit(rows));
    root = new SearchNode(rows, 0, data, testSearch.histogram);
    enqueue(root);
  }

  /**
   * Finds the best tree of each size up to {@code leaves}, and returns the largest that the rows
   * allow. The result does not depend on earlier calls.
   */
  int solve(int leaves, boolean wide) {
    solve(root, leaves, floor(leaves), wide);
    return root.mostLeaves();
  }

  /** The best tree with this many leaves that the last call of {@link #solve} found. */
  Tree tree(int leaves) {
    return Tree.of(
        data.table.schema, new SizedNode(data, root, Math.min(leaves, root.mostLeaves())));
  }

  private double floor(int leaves) {
    int tests = (int) (SURPLUS * leaves);
    while (floors.size() < tests && !greedyLeaves.isEmpty()) {
      SearchNode node = greedyLeaves.remove();
      double before = floors.isEmpty() ? node.promises[0] : floors.get(floors.size() - 1);
      floors.add(Math.min(before, node.promises[0]));
      enqueue(division(node, 0).left);
      enqueue(division(node, 0).right);
    }
    return floors.size() < tests ? Double.NEGATIVE_INFINITY : floors.get(tests - 1) - Histogram.TIE;
  }

  private void enqueue(SearchNode node) {
    if (!tests(node).isEmpty()) {
      greedyLeaves.add(node);
    }
  }

  private void solve(SearchNode node, int leaves, double floor, boolean wide) {
    int tried = 0;
    if (leaves > 1 && (1 + HOPE) * node.loss >= floor) {
      int width = Math.min(tests(node).size(), wide && leaves > 2 ? Integer.MAX_VALUE : 1);
      for (; tried < width && node.promises[tried] >= floor; tried++) {
        Division division = division(node, tried);
        solve(division.left, leaves - 1, floor, wide);
        solve(division.right, leaves - 1, floor, wide);
      }
    }
    node.combine(tried, leaves);
  }

  private List<TwoWayTest> tests(SearchNode node) {
    if (node.tests == null) {
      int width = node.depth < widths.length ? widths[node.depth] : 1;
      boolean isLeaf = node.isPure() || node.depth == maxDepth;
      node.tests =
          isLeaf ? Collections.emptyList() : testSearch.best(node.rows, node.totals, width);
      node.promises = new double[node.tests.size()];
      for (int i = 0; i < node.promises.length; i++) {
        node.promises[i] = (1 + HOPE) * node.loss - node.tests.get(i).cost();
      }
    }
    return node.tests;
  }

  /** The division by one of the node's tests. They are made in their order. */
  private Division division(SearchNode node, int index) {
    if (index == node.divisions.size()) {
      TwoWayTest test = node.tests.get(index);
      testSearch.refine(test, node.rows, node.totals);
      int[][] sides = test.divide(node.rows);
      SearchNode left = new SearchNode(sides[0], node.depth + 1, data, testSearch.histogram);
      SearchNode right = new SearchNode(sides[1], node.depth + 1, data, testSearch.histogram);
      test.settle(left.rows, right.rows, left.weight > right.weight + Histogram.TIE);
      node.divisions.add(new Division(node, test, left, right));
    }
    return node.divisions.get(index);
  }
}
