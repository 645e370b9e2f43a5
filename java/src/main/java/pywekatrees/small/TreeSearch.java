package pywekatrees.small;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.PriorityQueue;
import pywekatrees.small.SearchNode.Division;
import pywekatrees.tree.Tree;
import pywekatrees.work.Workers;

/**
 * The best tree of every size on some rows.
 *
 * <p>A greedy tree is grown first, the most promising test next, until it has the leaves that are
 * wanted. That shows how much a test must promise to matter at this size. The search then follows
 * every test that promises as much, and each node combines its children's best trees into its own.
 */
final class TreeSearch {
  /** How many columns a node tries at each of the top levels. Below those, it tries the best. */
  static final int[] WIDE = {5, 2, 2};

  /** For columns that matter only together, of which neither looks good at first. */
  static final int[] WIDEST = {6, 6, 3, 2};

  static final int[] GREEDY = {};

  /** In a larger tree the top tests matter little, and a wide search costs twenty greedy ones. */
  private static final int MOST_WIDE_LEAVES = 100;

  /** The greedy tree that is to be pruned has this many times the leaves that are wanted. */
  private static final double SURPLUS = 1.5;

  /** A test promises its gain and this part of its node's loss, which later tests may remove. */
  private static final double HOPE = 0.02;

  /** A test that is not its node's best pays this many nats, since more tries bring more luck. */
  private static final double RUNNER_UP_PRICE = 0.5;

  /** Histograms are kept for subtraction until they take 32 MB. */
  private static final int MOST_KEPT_CELLS = 1 << 22;

  final SearchNode root;

  private final RankedTable data;
  private final Targets targets;
  private final TestSearch testSearch;
  private final int[] widths;
  private final int maxDepth;
  private final PriorityQueue<SearchNode> greedyLeaves =
      new PriorityQueue<>((a, b) -> Double.compare(b.promises[0], a.promises[0]));

  /** After each test of the greedy tree, the least that any so far has promised. */
  private final List<Double> floors = new ArrayList<>();

  private long keptCells;
  private int solvedLeaves;
  private boolean solvedWide;

  TreeSearch(RankedTable data, int[] rows, int maxDepth, int[] widths) {
    this.data = data;
    this.widths = widths;
    this.maxDepth = maxDepth;
    targets = new Targets(data, rows);
    double[] totals = targets.totals(rows);
    testSearch = new TestSearch(data, targets, totals);
    root = node(rows, 0, data.classWeights(rows), totals);
    Arrays.setAll(root.risks, root::share);
    enqueue(root);
  }

  /**
   * Finds the best tree of each size up to {@code leaves}, and returns the largest that the rows
   * allow. The result does not depend on earlier calls.
   */
  int solve(int leaves, boolean wideIfSmall) {
    boolean wide = wideIfSmall && leaves <= MOST_WIDE_LEAVES;
    if (leaves != solvedLeaves || wide != solvedWide) {
      solvedLeaves = leaves;
      solvedWide = wide;
      solve(root, leaves, floor(wide ? leaves : (int) (SURPLUS * leaves)), wide);
    }
    return root.mostLeaves();
  }

  /** The best tree with this many leaves that the last call of {@link #solve} found. */
  Tree tree(int leaves) {
    return Tree.of(
        data.table.schema, new SizedNode(data, root, Math.min(leaves, root.mostLeaves())));
  }

  private double floor(int tests) {
    while (floors.size() < tests && !greedyLeaves.isEmpty()) {
      SearchNode node = greedyLeaves.remove();
      double before = floors.isEmpty() ? node.promises[0] : floors.get(floors.size() - 1);
      floors.add(Math.min(before, node.promises[0]));
      enqueue(division(node, 0).left);
      enqueue(division(node, 0).right);
    }
    return floors.size() < tests ? Double.NEGATIVE_INFINITY : floors.get(tests - 1) - CutScan.TIE;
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
      Workers.stopIfInterrupted();
      int width = node.depth < widths.length ? widths[node.depth] : 1;
      boolean isLeaf = node.isPure() || node.depth == maxDepth;
      node.tests = isLeaf ? Collections.emptyList() : testSearch.best(node, histogram(node), width);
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
      testSearch.refine(test, node);
      test.price += index == 0 ? 0 : RUNNER_UP_PRICE;
      int[][] sides = test.divide(node.rows);
      int fewer = sides[0].length <= sides[1].length ? 0 : 1;
      int depth = node.depth + 1;
      SearchNode small =
          node(sides[fewer], depth, data.classWeights(sides[fewer]), targets.totals(sides[fewer]));
      SearchNode large =
          node(
              sides[1 - fewer],
              depth,
              minus(node.classWeights, small.classWeights),
              minus(node.totals, small.totals));
      SearchNode left = fewer == 0 ? small : large;
      SearchNode right = fewer == 0 ? large : small;
      test.settle(left.rows, right.rows, left.weight > right.weight + CutScan.TIE);
      node.divisions.add(new Division(node, test, left, right));
      Shrinkage.setRisks(left, targets.areSmoothed());
      Shrinkage.setRisks(right, targets.areSmoothed());
      node.rows = index + 1 < node.tests.size() ? node.rows : null;
    }
    return node.divisions.get(index);
  }

  private SearchNode node(int[] rows, int depth, double[] classWeights, double[] totals) {
    SearchNode node = new SearchNode(rows, depth, classWeights, totals, testSearch.loss(totals));
    node.counts = data.isWeighted ? data.classCounts(rows) : null;
    return node;
  }

  /** That of the larger of two siblings is their parent's less the smaller one's. */
  private double[] histogram(SearchNode node) {
    if (node.histogram != null) {
      return node.histogram;
    }
    boolean subtracts =
        node.parent != null
            && node.parent.histogram != null
            && node.rowCount > node.sibling.rowCount
            && (node.sibling.histogram != null || node.sibling.rows != null);
    double[] histogram =
        subtracts
            ? minus(node.parent.histogram, histogram(node.sibling))
            : targets.histogram(node.rows);
    keptCells += histogram.length;
    node.histogram = keptCells <= MOST_KEPT_CELLS ? histogram : null;
    return histogram;
  }

  private static double[] minus(double[] whole, double[] part) {
    double[] rest = new double[whole.length];
    for (int i = 0; i < rest.length; i++) {
      rest[i] = whole[i] - part[i];
    }
    return rest;
  }
}
