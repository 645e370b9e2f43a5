package pywekatrees.tree;

import java.io.Serializable;
import java.util.Arrays;
import pywekatrees.data.Weights;

/**
 * How probabilities become a class. It changes what a leaf answers, and never its risks or counts.
 * Python's {@code Decision} is the same rule.
 */
public final class Decision implements Serializable {
  private static final long serialVersionUID = 1L;

  /** Probabilities this close differ only by rounding. */
  static final double TIE = 1e-10;

  /** The {@link #positive} of a tree that has no such class. */
  public static final int NO_CLASS = -1;

  /** The likeliest class; of equally likely ones, that which is declared first. */
  public static final Decision LIKELIEST = likeliest(NO_CLASS);

  /** The class whose risk the leaves show. */
  public final int positive;

  /** NaN if there is none. */
  public final double threshold;

  /** A factor for each class's probability, the largest of them 1. Empty if there are none. */
  public final double[] classWeights;

  private Decision(int positive, double threshold, double... classWeights) {
    this.positive = positive;
    this.threshold = threshold;
    this.classWeights = classWeights;
  }

  public static Decision likeliest(int positive) {
    return new Decision(positive, Double.NaN);
  }

  /** The positive class at this risk or more, and the likeliest of the others below it. */
  public static Decision atThreshold(int positive, double threshold) {
    return new Decision(positive, threshold);
  }

  /** The class whose probability times its weight is highest. */
  public static Decision weighted(int positive, double[] classWeights) {
    double largest = classWeights[Weights.heaviest(classWeights)];
    return new Decision(
        positive, Double.NaN, Arrays.stream(classWeights).map(w -> w / largest).toArray());
  }

  public int decide(double[] probabilities) {
    double highest = Double.NEGATIVE_INFINITY;
    for (int label = 0; label < probabilities.length; label++) {
      highest = Math.max(highest, score(probabilities, label));
    }
    int label = 0;
    while (score(probabilities, label) < highest - TIE) {
      label++;
    }
    return label;
  }

  private double score(double[] probabilities, int label) {
    if (label == positive && !Double.isNaN(threshold)) {
      return probabilities[label] >= threshold - TIE ? 2 : -1;
    }
    return classWeights.length == 0
        ? probabilities[label]
        : probabilities[label] * classWeights[label];
  }
}
