package pywekatrees.c45;

import java.util.Arrays;

/**
 * The tests that a node's columns offer, each to a run of the node's values of M, and C4.5's choice
 * among them: the best gain ratio among those of at least average gain.
 */
final class Offers {
  /** J48 lets a gain fall this far short of the average. */
  private static final double AVERAGE_SLACK = 1e-3;

  /** A reusable record. The ranks are those around a cut, or twice the label of a binary test. */
  static final class Offer {
    Column column;
    int lowerRank;
    int upperRank;
    private int from;
    private int to;
    private double gain;
    private double ratio;

    boolean isSameTestAs(Offer other) {
      return column == other.column && lowerRank == other.lowerRank;
    }
  }

  /** The largest M offered a test that has rows in more than two branches, or 0. */
  int multiwayM;

  private final boolean[] averaged;

  /** By M, how the sum and the number of the averaged gains differ from the last M's. */
  private final double[] sumSteps;

  private final int[] countSteps;
  private final double[] leastGains;
  private final double[] bestRatios;
  private final Offer[] winners;
  private Offer[] offers = new Offer[0];
  private int count;
  private int[] ms;
  private int mCount;

  /** {@code averaged} tells which columns' gains enter the average. */
  Offers(boolean[] averaged, int maxMs) {
    this.averaged = averaged;
    sumSteps = new double[maxMs + 1];
    countSteps = new int[maxMs + 1];
    leastGains = new double[maxMs];
    bestRatios = new double[maxMs];
    winners = new Offer[maxMs];
  }

  /** Starts a node that the first {@code mCount} of these rising values of M may split. */
  void reset(int[] ms, int mCount) {
    this.ms = ms;
    this.mCount = mCount;
    multiwayM = 0;
    count = 0;
    for (int i = 0; i < mCount; i++) {
      sumSteps[i] = 0;
      countSteps[i] = 0;
      bestRatios[i] = 0;
      winners[i] = null;
    }
  }

  int mCount() {
    return mCount;
  }

  int m(int mIndex) {
    return ms[mIndex];
  }

  /** How many of the node's values of M are at most this. */
  int countUpTo(int m) {
    if (m >= ms[mCount - 1]) {
      return mCount;
    }
    int below = 0;
    while (ms[below] <= m) {
      below++;
    }
    return below;
  }

  /** Offers must come in column order, since the first of two equal tests wins. */
  void add(
      Column column, int from, int to, double gain, double ratio, int lowerRank, int upperRank) {
    if (count == offers.length) {
      offers = Arrays.copyOf(offers, 2 * count + 16);
      for (int i = count; i < offers.length; i++) {
        offers[i] = new Offer();
      }
    }
    Offer offer = offers[count++];
    offer.column = column;
    offer.from = from;
    offer.to = to;
    offer.gain = gain;
    offer.ratio = ratio;
    offer.lowerRank = lowerRank;
    offer.upperRank = upperRank;
    if (averaged[column.index]) {
      sumSteps[from] += gain;
      sumSteps[to] -= gain;
      countSteps[from]++;
      countSteps[to]--;
    }
  }

  /** The winning offer for each M, or null for a leaf. Valid until the next reset. */
  Offer[] choose() {
    double sum = 0;
    for (int i = 0, terms = 0; i < mCount; i++) {
      sum += sumSteps[i];
      terms += countSteps[i];
      leastGains[i] = terms == 0 ? Double.POSITIVE_INFINITY : sum / terms - AVERAGE_SLACK;
    }
    for (int next = 0; next < count; next++) {
      Offer offer = offers[next];
      for (int i = offer.from; i < offer.to; i++) {
        if (Tolerance.exceeds(offer.ratio, bestRatios[i]) && offer.gain >= leastGains[i]) {
          bestRatios[i] = offer.ratio;
          winners[i] = offer;
        }
      }
    }
    return winners;
  }
}
