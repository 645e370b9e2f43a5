package pywekatrees.small;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import pywekatrees.data.Copies;
import pywekatrees.data.Folds;
import pywekatrees.data.Table;
import pywekatrees.tree.Decision;
import pywekatrees.tree.SizeCurve;
import pywekatrees.tree.Tree;

/**
 * One fit of SmallTree. A greedy search of all the rows shows which sizes are worth scoring. The
 * same search on each fold scores them, and a wide one of all the rows gives the chosen size.
 */
public final class SmallFit {
  /** Sizes up to this are always scored. */
  private static final int FIRST_SIZES = 16;

  /** Twice as many are scored as long as the last doubling removed this part of the loss. */
  private static final double LEAST_GAIN = 0.015;

  /** A tree is clearly better than another if it saves this part of the loss. */
  private static final double CLEAR_GAIN = 0.005;

  /** Below this many leaves every size is scored, and above it they are this part apart. */
  private static final int EVERY_SIZE = 16;

  public final Tree tree;

  /** Null if no rows could be held out. */
  public final SizeCurve curve;

  /** Sentences on anything unusual. */
  public final List<String> remarks = new ArrayList<>();

  public SmallFit(Table table, Limits limits, Answers answers, int seed, int threads) {
    RankedTable data = new RankedTable(table, threads);
    boolean interacts = Interactions.areStrong(data);
    int[] widths = interacts ? TreeSearch.WIDEST : TreeSearch.WIDE;
    TreeSearch search = new TreeSearch(data, data.table.allRows(), limits.maxDepth, widths);
    int asked = limits.leaves > 0 ? search.solve(limits.leaves, false) : 0;
    if (asked < limits.leaves) {
      String limit = limits.maxDepth == Integer.MAX_VALUE ? "" : " within the depth allowed";
      remarks.add(
          "There are fewer leaves than the "
              + limits.leaves
              + " asked for: no further test helps"
              + limit
              + ".");
    }
    RankedTable cases = data.cases();
    Table grouped = cases == data ? Copies.grouped(data.table) : cases.table;
    if (grouped.groups != null && table.groups == null) {
      remarks.add("Many rows are copies of others. Each was held out together with its copies.");
    }

    if (data.isWeighted) {
      remarks.add(
          "Risks follow the weights, but a leaf's counts are rows."
              + (cases == data ? "" : " The weights were taken for the counts of a cross-table."));
    }

    SizeChoice choice = null;
    if (search.root.isPure() || Folds.most(grouped) < 2) {
      remarks.add("There were too few rows, groups or classes to score any size on held-out rows.");
    } else {
      int[] leaves = sizesToScore(search, limits.maxLeaves, asked);
      Sizes sizes =
          new Sizes(cases, leaves, limits.maxDepth, interacts ? widths : TreeSearch.GREEDY);
      choice = new SizeChoice(grouped, sizes, asked, answers, seed, threads);
      if (asked == 0 && !interacts && hasSmallerRival(search, choice.leaves)) {
        Sizes wide = new Sizes(cases, leaves, limits.maxDepth, widths);
        choice = new SizeChoice(grouped, wide, asked, answers, seed, threads);
      }
    }
    curve = choice == null ? null : choice.curve;

    Tree found =
        search.tree(search.solve(choice == null ? Math.max(1, asked) : choice.leaves, true));
    Decision decision = answers.decision;
    if (answers.sensitivity > 0) {
      double threshold = Screening.threshold(found, answers, choice == null ? 1 : choice.threshold);
      decision = Decision.atThreshold(decision.positive, threshold);
    }
    tree = found.withDecision(decision);
    if (answers.sensitivity > 0 && Screening.clearsNobody(tree)) {
      remarks.add(
          "No leaf is safe enough for this sensitivity, so every row is answered positive,"
              + " whatever the folds' trees scored. Allow more leaves, or ask for less.");
    }
  }

  private static int[] sizesToScore(TreeSearch search, int maxLeaves, int asked) {
    SearchNode root = search.root;
    int most = Math.min(FIRST_SIZES, maxLeaves);
    while (search.solve(most, false) == most
        && most < maxLeaves
        && root.leastCost[most / 2] - root.leastCost[most] >= LEAST_GAIN * root.loss) {
      most = Math.min(2 * most, maxLeaves);
    }
    int[] sizes = new int[root.mostLeaves() + 1];
    int count = 0;
    for (int size = 1, next = 1; size <= Math.max(asked, root.mostLeaves()); size++) {
      if (size == asked
          || size == root.mostLeaves()
          || (size == next && size < root.mostLeaves())) {
        sizes[count++] = size;
      }
      next += size == next ? 1 + size / EVERY_SIZE : 0;
    }
    return Arrays.copyOf(sizes, count);
  }

  /**
   * Whether the wide search finds a clearly better tree with fewer leaves. Then greed misled the
   * folds, and they must search widely too.
   */
  private static boolean hasSmallerRival(TreeSearch search, int leaves) {
    SearchNode root = search.root;
    int reached = search.solve(leaves, true);
    for (int fewer = 1; fewer < reached; fewer++) {
      if (root.leastCost[fewer] < root.leastCost[reached] - CLEAR_GAIN * root.loss) {
        return true;
      }
    }
    return false;
  }
}
