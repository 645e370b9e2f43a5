package pywekatrees.evaluation;

import java.util.Arrays;
import java.util.List;
import pywekatrees.evaluation.Predictions.Outcome;

/** Outcomes by falling probability of one class. One sort serves the AUC of every setting. */
final class Ranking {
  /** A score takes 34 bits of a sort key, which leaves these for the outcome's index. */
  private static final int INDEX_BITS = 29;

  private final List<Outcome> outcomes;
  private final int label;
  private final double positives;
  private final double negatives;

  /** In rising order. Scores of zero, which are most of them with many classes, are left out. */
  private final long[] keys;

  Ranking(List<Outcome> outcomes, int label, double positives, double negatives) {
    this.outcomes = outcomes;
    this.label = label;
    this.positives = positives;
    this.negatives = negatives;
    long[] all = new long[outcomes.size()];
    int count = 0;
    for (int i = 0; i < all.length; i++) {
      long score = (long) outcomes.get(i).scores[label];
      all[count] = score << INDEX_BITS | i;
      count += score > 0 ? 1 : 0;
    }
    keys = Arrays.copyOf(all, count);
    Arrays.sort(keys);
  }

  /** For each setting, the chance that a positive row outranks a negative one; a tie is half. */
  double[] areas(int settingCount) {
    double[] positivesAbove = new double[settingCount];
    double[] negativesSeen = new double[settingCount];
    double[] doubledArea = new double[settingCount];
    for (int end = keys.length, start; end > 0; end = start) {
      start = startOfTie(end);
      // Counting the positives above both before and after a tie's own counts those by half.
      addPairs(start, end, positivesAbove, doubledArea);
      for (int i = start; i < end; i++) {
        Outcome outcome = outcome(i);
        double positive = outcome.actual[label];
        double negative = outcome.weight - positive;
        for (int setting = outcome.from; setting < outcome.to; setting++) {
          positivesAbove[setting] += positive;
          negativesSeen[setting] += negative;
        }
      }
      addPairs(start, end, positivesAbove, doubledArea);
    }
    double[] areas = new double[settingCount];
    for (int setting = 0; setting < settingCount; setting++) {
      double atZero = (negatives - negativesSeen[setting]) * (positivesAbove[setting] + positives);
      areas[setting] = (doubledArea[setting] + atZero) / (2 * positives * negatives);
    }
    return areas;
  }

  private void addPairs(int start, int end, double[] positivesAbove, double[] pairs) {
    for (int i = start; i < end; i++) {
      Outcome outcome = outcome(i);
      double negative = outcome.weight - outcome.actual[label];
      for (int setting = outcome.from; negative > 0 && setting < outcome.to; setting++) {
        pairs[setting] += negative * positivesAbove[setting];
      }
    }
  }

  private int startOfTie(int end) {
    int start = end - 1;
    while (start > 0 && keys[start - 1] >>> INDEX_BITS == keys[start] >>> INDEX_BITS) {
      start--;
    }
    return start;
  }

  private Outcome outcome(int rank) {
    return outcomes.get((int) (keys[rank] & ((1L << INDEX_BITS) - 1)));
  }
}
