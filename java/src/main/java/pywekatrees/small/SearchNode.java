package pywekatrees.small;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import pywekatrees.data.Weights;

/** Some rows, the ways to divide them that have been tried, and their best tree of each size. */
final class SearchNode {
  /** A test, and the two nodes that it makes. */
  static final class Division {
    final TwoWayTest test;
    final SearchNode left;
    final SearchNode right;

    Division(SearchNode parent, TwoWayTest test, SearchNode left, SearchNode right) {
      this.test = test;
      this.left = left;
      this.right = right;
      left.parent = parent;
      right.parent = parent;
      left.madeBy = test;
      right.madeBy = test;
      left.sibling = right;
      right.sibling = left;
    }
  }

  /** Null once every test has divided them, since a wide search would hold too many copies. */
  int[] rows;

  final int rowCount;
  final int depth;
  final double[] classWeights;
  final double weight;
  final double[] risks;

  /** The rows in each class; null where the weights are those. */
  double[] counts;

  /** The targets in each class, and their log loss as one leaf. */
  final double[] totals;

  final double loss;

  // Null at the root.
  SearchNode parent;
  SearchNode sibling;
  TwoWayTest madeBy;

  /** Null unless it has been made and kept. */
  double[] histogram;

  /** The best tests, and how much each promises; null until they are wanted. */
  List<TwoWayTest> tests;

  double[] promises;

  /** Those of the first tests. */
  final List<Division> divisions = new ArrayList<>(1);

  // By number of leaves: the least loss with the tests' prices, and how it is reached.
  double[] leastCost;
  Division[] bestDivision;
  int[] leftLeaves;

  SearchNode(int[] rows, int depth, double[] classWeights, double[] totals, double loss) {
    this.rows = rows;
    rowCount = rows.length;
    this.depth = depth;
    this.classWeights = classWeights;
    this.totals = totals;
    this.loss = loss;
    weight = Weights.sum(classWeights);
    risks = new double[classWeights.length];
  }

  double share(int label) {
    return classWeights[label] / weight;
  }

  boolean isPure() {
    return classWeights[Weights.heaviest(classWeights)] == weight;
  }

  int mostLeaves() {
    return leastCost.length - 1;
  }

  /** Fills the tables up to {@code limit} leaves, from those below the first few divisions. */
  void combine(int divisionCount, int limit) {
    int most = 1;
    for (int i = 0; i < divisionCount; i++) {
      Division division = divisions.get(i);
      most = Math.max(most, division.left.mostLeaves() + division.right.mostLeaves());
    }
    leastCost = new double[Math.min(most, limit) + 1];
    bestDivision = new Division[leastCost.length];
    leftLeaves = new int[leastCost.length];
    Arrays.fill(leastCost, Double.POSITIVE_INFINITY);
    leastCost[1] = loss;
    for (int i = 0; i < divisionCount; i++) {
      offer(divisions.get(i));
    }
  }

  private void offer(Division division) {
    double[] ofLeft = division.left.leastCost;
    double[] ofRight = division.right.leastCost;
    for (int left = 1; left < ofLeft.length; left++) {
      for (int right = 1; right < Math.min(ofRight.length, leastCost.length - left); right++) {
        double cost = division.test.price + ofLeft[left] + ofRight[right];
        if (cost < leastCost[left + right] - CutScan.TIE) {
          leastCost[left + right] = cost;
          bestDivision[left + right] = division;
          leftLeaves[left + right] = left;
        }
      }
    }
  }
}
