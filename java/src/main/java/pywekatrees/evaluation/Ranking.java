package pywekatrees.evaluation;

import java.util.Arrays;
import java.util.List;
import pywekatrees.evaluation.Predictions.Outcome;

/**
 * Outcomes by their probability of one class. One sort serves the AUC of every setting.
 *
 * <p>A key holds a rounded probability above its outcome's index. Probabilities of zero, which are
 * most of them with many classes, are left out.
 */
final class Ranking {
  /** A probability takes 34 bits of a key, which leaves these for the index. */
  private static final int INDEX_BITS = 29;

  private static final int DIGIT_BITS = 12;

  /** Fewer keys are sorted sooner by comparing them than by counting their digits. */
  private static final int FEWEST_COUNTED = 512;

  private long[] keys;
  private int size;

  Ranking(int capacity) {
    keys = new long[capacity];
  }

  /** For outcomes that are numbered on through the folds. */
  static Ranking pooled(List<Predictions> folds, int label) {
    Ranking pooled = new Ranking(folds.stream().mapToInt(fold -> fold.ranking(label).size).sum());
    int earlier = 0;
    for (Predictions fold : folds) {
      Ranking part = fold.ranking(label);
      for (int i = 0; i < part.size; i++) {
        pooled.keys[pooled.size++] = part.keys[i] + earlier;
      }
      earlier += fold.outcomes.size();
    }
    return pooled;
  }

  void add(double probability, int outcome) {
    long score = (long) Math.rint(probability * Predictor.SCALE);
    if (score > 0) {
      if (size == keys.length) {
        keys = Arrays.copyOf(keys, 2 * size + 16);
      }
      keys[size++] = score << INDEX_BITS | outcome;
    }
  }

  /** For each setting, the chance that a positive row outranks a negative one; a tie is half. */
  double[] areas(Outcome[] outcomes, int label, double positives, double negatives, int settings) {
    sort();
    double[] positivesAbove = new double[settings];
    double[] negativesSeen = new double[settings];
    double[] pairs = new double[settings];
    for (int end = size, start; end > 0; end = start) {
      start = startOfTie(end);
      // The positives of a tie rank half above its negatives: half go in before those, half after.
      boolean hasPositive = addHalf(outcomes, label, start, end, positivesAbove);
      for (int i = start; i < end; i++) {
        Outcome outcome = outcomes[index(i)];
        double negative = outcome.weight - outcome.actual[label];
        for (int setting = outcome.from; negative > 0 && setting < outcome.to; setting++) {
          pairs[setting] += negative * positivesAbove[setting];
          negativesSeen[setting] += negative;
        }
      }
      if (hasPositive) {
        addHalf(outcomes, label, start, end, positivesAbove);
      }
    }
    double[] areas = new double[settings];
    for (int setting = 0; setting < settings; setting++) {
      double atZero = (negatives - negativesSeen[setting]) * (positivesAbove[setting] + positives);
      areas[setting] = (pairs[setting] + atZero / 2) / (positives * negatives);
    }
    return areas;
  }

  /** Adds half of the positives at these ranks to their settings' sums. False if there are none. */
  private boolean addHalf(Outcome[] outcomes, int label, int start, int end, double[] sums) {
    boolean any = false;
    for (int i = start; i < end; i++) {
      Outcome outcome = outcomes[index(i)];
      double half = outcome.actual[label] / 2;
      any |= half > 0;
      for (int setting = outcome.from; half > 0 && setting < outcome.to; setting++) {
        sums[setting] += half;
      }
    }
    return any;
  }

  /** A radix sort on the probability. It is stable, and the indices rise already. */
  private void sort() {
    if (size < FEWEST_COUNTED) {
      Arrays.sort(keys, 0, size);
      return;
    }
    int mask = (1 << DIGIT_BITS) - 1;
    long[] sorted = new long[size];
    for (int shift = INDEX_BITS; shift < Long.SIZE; shift += DIGIT_BITS) {
      int[] next = new int[mask + 2];
      for (int i = 0; i < size; i++) {
        next[((int) (keys[i] >>> shift) & mask) + 1]++;
      }
      for (int digit = 1; digit <= mask; digit++) {
        next[digit] += next[digit - 1];
      }
      for (int i = 0; i < size; i++) {
        sorted[next[(int) (keys[i] >>> shift) & mask]++] = keys[i];
      }
      long[] spare = keys;
      keys = sorted;
      sorted = spare;
    }
  }

  private int startOfTie(int end) {
    int start = end - 1;
    while (start > 0 && keys[start - 1] >>> INDEX_BITS == keys[start] >>> INDEX_BITS) {
      start--;
    }
    return start;
  }

  private int index(int rank) {
    return (int) (keys[rank] & ((1L << INDEX_BITS) - 1));
  }
}
