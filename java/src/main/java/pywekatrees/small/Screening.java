package pywekatrees.small;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import pywekatrees.tree.Tree;
import pywekatrees.data.Weights;
import pywekatrees.evaluation.CrossValidation;

/**
 * For each size, the threshold that reaches a sensitivity on held-out rows, and its specificity.
 */
final class Screening {
  private static final double LEEWAY = 1.5;

  final double[] thresholds;
  final double[] specificities;

  /** The held-out rows of one leaf. */
  private static final class Leaf {
    final int from;
    final int to;
    final double risk;
    final double positives;
    final double negatives;

    Leaf(int from, int to, double risk, double positives, double weight) {
      this.from = from;
      this.to = to;
      this.risk = risk;
      this.positives = positives;
      negatives = weight - positives;
    }
  }

  Screening(Sizes sizes, CrossValidation folds, Answers answers) {
    int positive = answers.decision.positive;
    List<Leaf> leaves = new ArrayList<>();
    folds
        .map((training, test) -> leaves(sizes.fit(training), test, positive))
        .forEach(leaves::addAll);
    leaves.sort((a, b) -> Double.compare(b.risk, a.risk));
    thresholds = new double[sizes.settingCount()];
    specificities = new double[thresholds.length];
    for (int size = 0; size < thresholds.length; size++) {
      List<Leaf> own = new ArrayList<>();
      double positives = 0;
      double negatives = 0;
      for (Leaf leaf : leaves) {
        if (leaf.from <= size && size < leaf.to) {
          own.add(leaf);
          positives += leaf.positives;
          negatives += leaf.negatives;
        }
      }
      double found = 0;
      double alarms = 0;
      for (int i = 0; i + 1 < own.size(); i++) {
        found += own.get(i).positives;
        alarms += own.get(i).negatives;
        if (found >= answers.sensitivity * positives && own.get(i + 1).risk < own.get(i).risk) {
          thresholds[size] = (own.get(i).risk + own.get(i + 1).risk) / 2;
          specificities[size] = 1 - alarms / negatives;
          break;
        }
      }
    }
  }

  /** The highest threshold at which a tree reaches the sensitivity on its own training rows. */
  static double highestThreshold(Tree tree, Answers answers) {
    int positive = answers.decision.positive;
    List<Integer> leaves = new ArrayList<>();
    IntStream.range(0, tree.size()).filter(tree::isLeaf).forEach(leaves::add);
    leaves.sort(Comparator.comparingDouble(leaf -> -tree.probabilities(leaf)[positive]));
    double found = 0;
    for (int leaf : leaves) {
      found += tree.classWeight(leaf, positive);
      if (found >= (1 - LEEWAY * (1 - answers.sensitivity)) * tree.classWeight(0, positive)) {
        return tree.probabilities(leaf)[positive];
      }
    }
    return 0;
  }

  private static List<Leaf> leaves(Sizes.Trees trees, int[] rows, int positive) {
    List<Leaf> leaves = new ArrayList<>();
    trees.route(
        rows,
        (from, to, leaf, heldOut) ->
            leaves.add(
                new Leaf(from, to, leaf.risks[positive], heldOut[positive], Weights.sum(heldOut))));
    return leaves;
  }
}
