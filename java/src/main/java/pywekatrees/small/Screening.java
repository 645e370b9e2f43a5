package pywekatrees.small;

import java.util.ArrayList;
import java.util.List;
import pywekatrees.data.Weights;
import pywekatrees.evaluation.CrossValidation;

/**
 * For each size, the threshold that reaches a sensitivity on held-out rows, and its specificity.
 */
final class Screening {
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

  Screening(Sizes sizes, CrossValidation folds, int positive, double sensitivity) {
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
        if (found >= sensitivity * positives && own.get(i + 1).risk < own.get(i).risk) {
          thresholds[size] = (own.get(i).risk + own.get(i + 1).risk) / 2;
          specificities[size] = 1 - alarms / negatives;
          break;
        }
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
