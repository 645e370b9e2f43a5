package pywekatrees.small;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import pywekatrees.data.Weights;
import pywekatrees.evaluation.CrossValidation;
import pywekatrees.tree.Tree;

/** For each size, the threshold that gives a sensitivity on held-out rows, and its specificity. */
final class Screening {
  /** The final tree may miss at most this many times the allowed share of its own positive rows. */
  private static final double LEEWAY = 2;

  private static final Comparator<Leaf> BY_FALLING_RISK = (a, b) -> Double.compare(b.risk, a.risk);

  final double[] thresholds;
  final double[] specificities;

  /** Some rows in one leaf, which the settings from {@code from} up to {@code to} have. */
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
    leaves.sort(BY_FALLING_RISK);
    thresholds = new double[sizes.settingCount()];
    specificities = new double[thresholds.length];
    for (int size = 0; size < thresholds.length; size++) {
      choose(size, leaves, answers.sensitivity);
    }
  }

  /**
   * The final tree's threshold. The one that suited the folds' trees may fall just above a leaf of
   * this one that holds many of the positive rows, or just below all its leaves.
   */
  static double threshold(Tree tree, Answers answers, double ofFolds) {
    int positive = answers.decision.positive;
    List<Leaf> leaves = new ArrayList<>();
    for (int node = 0; node < tree.size(); node++) {
      if (tree.isLeaf(node)) {
        double risk = tree.probabilities(node)[positive];
        leaves.add(new Leaf(0, 1, risk, tree.classWeight(node, positive), tree.weight(node)));
      }
    }
    leaves.sort(BY_FALLING_RISK);
    double allowed = (1 - answers.sensitivity) * tree.classWeight(0, positive);
    int last = leaves.size() - 1;
    Leaf safest = leaves.get(last);
    if (last > 0 && ofFolds <= safest.risk && safest.positives <= allowed) {
      return (safest.risk + leaves.get(last - 1).risk) / 2;
    }
    for (double missed = 0; last > 0; last--) {
      missed += leaves.get(last).positives;
      if (missed > LEEWAY * allowed) {
        break;
      }
    }
    return Math.min(ofFolds, leaves.get(last).risk);
  }

  static boolean clearsNobody(Tree tree) {
    return IntStream.range(0, tree.size())
        .filter(tree::isLeaf)
        .allMatch(leaf -> tree.predicted(leaf) == tree.decision().positive);
  }

  /** Takes leaves by falling risk until the sensitivity is nearest the target; if never, all. */
  private void choose(int size, List<Leaf> ofAllSizes, double sensitivity) {
    List<Leaf> leaves = new ArrayList<>();
    double positives = 0;
    double negatives = 0;
    for (Leaf leaf : ofAllSizes) {
      if (leaf.from <= size && size < leaf.to) {
        leaves.add(leaf);
        positives += leaf.positives;
        negatives += leaf.negatives;
      }
    }
    double found = 0;
    double alarms = 0;
    for (int i = 0; i + 1 < leaves.size(); i++) {
      Leaf leaf = leaves.get(i);
      Leaf next = leaves.get(i + 1);
      found += leaf.positives;
      alarms += leaf.negatives;
      if (found + next.positives / 2 >= sensitivity * positives && next.risk < leaf.risk) {
        thresholds[size] = (leaf.risk + next.risk) / 2;
        specificities[size] = 1 - alarms / negatives;
        return;
      }
    }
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
