package pywekatrees.small;

import java.util.Arrays;
import pywekatrees.evaluation.Candidate;
import pywekatrees.evaluation.Predictions;
import pywekatrees.evaluation.Predictor;
import pywekatrees.small.SearchNode.Division;

/** The sizes of a tree as the settings of a candidate. One search gives them all. */
final class Sizes implements Candidate {
  /** Takes held-out rows that reach one leaf in the settings from {@code from} up to {@code to}. */
  interface LeafVisitor {
    void visit(int from, int to, SearchNode leaf, double[] heldOut);
  }

  /** The number of leaves of each setting, rising. */
  final int[] leaves;

  private final RankedTable data;
  private final int maxDepth;
  private final int[] widths;

  Sizes(RankedTable data, int[] leaves, int maxDepth, int[] widths) {
    this.widths = widths;
    this.data = data;
    this.leaves = leaves;
    this.maxDepth = maxDepth;
  }

  @Override
  public int settingCount() {
    return leaves.length;
  }

  @Override
  public int batchSize() {
    return leaves.length;
  }

  @Override
  public Trees fit(int[] rows) {
    TreeSearch search = new TreeSearch(data, rows, maxDepth, widths);
    search.solve(leaves[leaves.length - 1], widths.length > 0);
    return new Trees(search);
  }

  /** One fold's trees. A size that its rows cannot reach has the largest tree that they can. */
  final class Trees implements Fit {
    private final TreeSearch search;

    private Trees(TreeSearch search) {
      this.search = search;
    }

    @Override
    public Predictor predictor(int setting) {
      return Predictor.of(search.tree(leaves[setting]), data.table);
    }

    @Override
    public Predictions predict(int[] rows, int[] settings) {
      int[] reached = new int[settings.length];
      Arrays.setAll(reached, i -> Math.min(leaves[settings[i]], search.root.mostLeaves()));
      Predictions predictions = new Predictions(reached);
      route(
          search.root,
          rows,
          reached,
          (from, to, leaf, heldOut) -> predictions.add(from, to, leaf.risks.clone(), heldOut));
      return predictions;
    }

    /** Sends the rows down the trees of all the settings at once. */
    void route(int[] rows, LeafVisitor visitor) {
      int[] reached = new int[leaves.length];
      Arrays.setAll(reached, setting -> Math.min(leaves[setting], search.root.mostLeaves()));
      route(search.root, rows, reached, visitor);
    }

    /** {@code sizes} has the leaves under this node in each setting, or 0 where it is absent. */
    private void route(SearchNode node, int[] rows, int[] sizes, LeafVisitor visitor) {
      if (rows.length == 0) {
        return;
      }
      for (int from = 0, to; from < sizes.length; from = to + 1) {
        to = from;
        while (to < sizes.length && sizes[to] == 1) {
          to++;
        }
        if (to > from) {
          visitor.visit(from, to, node, data.classWeights(rows));
        }
      }
      for (Division division : node.divisions) {
        int[] onLeft = new int[sizes.length];
        int[] onRight = new int[sizes.length];
        boolean isUsed = false;
        for (int setting = 0; setting < sizes.length; setting++) {
          if (node.bestDivision[sizes[setting]] == division) {
            onLeft[setting] = node.leftLeaves[sizes[setting]];
            onRight[setting] = sizes[setting] - onLeft[setting];
            isUsed = true;
          }
        }
        if (isUsed) {
          int[][] sides = division.test.divide(rows);
          route(division.left, sides[0], onLeft, visitor);
          route(division.right, sides[1], onRight, visitor);
        }
      }
    }
  }
}
