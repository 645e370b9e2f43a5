package pywekatrees.c45;

/** The test that a nominal column offers to every M: all its labels, or one against the rest. */
final class NominalSearch {
  private final Scoring scoring;
  private final boolean binary;

  /** For each label in the node, in declared order: its index and the weight of its rows. */
  private final int[] ranks;

  private final double[] weights;

  /** The terms of the label's class weights and, for a binary test, those of the rest. */
  private final double[] termSums;

  private final double[] byClass;
  private final double[] unlisted;
  private int count;

  NominalSearch(Scoring scoring, int maxValues, int declaredClasses, boolean binary) {
    this.scoring = scoring;
    this.binary = binary;
    ranks = new int[maxValues];
    weights = new double[maxValues];
    termSums = new double[maxValues];
    byClass = new double[declaredClasses];
    unlisted = new double[declaredClasses];
  }

  boolean offer(CountedColumn counted, Offers offers) {
    count = counted.valueCount;
    for (int value = 0; value < count; value++) {
      record(value, counted.ranks[value], counted.weight(value), 0);
    }
    for (int label = 0; label < scoring.classCount; label++) {
      double[] byBin = counted.ofClass(label);
      for (int value = 0; value < count; value++) {
        termSums[value] += terms(label, byBin[counted.bin(value)]);
      }
    }
    return offer(counted.column, offers);
  }

  boolean offer(ListedColumn listed, Offers offers) {
    System.arraycopy(scoring.known, 0, unlisted, 0, scoring.classCount);
    int unlistedSlot = -1;
    count = 0;
    for (int from = listed.start, to; from < listed.end; from = to) {
      int rank = Entry.rank(listed.entries[from]);
      if (unlistedSlot < 0 && listed.hasUnlistedRows() && rank > listed.column.unlistedRank) {
        unlistedSlot = count++;
      }
      to = from + 1;
      while (to < listed.end && Entry.rank(listed.entries[to]) == rank) {
        to++;
      }
      listed.weigh(from, to, byClass);
      record(count++, rank, byClass);
      for (int label = 0; label < scoring.classCount; label++) {
        unlisted[label] -= byClass[label];
      }
    }
    if (listed.hasUnlistedRows()) {
      record(unlistedSlot < 0 ? count++ : unlistedSlot, listed.column.unlistedRank, unlisted);
    }
    return offer(listed.column, offers);
  }

  /** False if no M got an offer. Branches only get lighter, so none will further down. */
  private boolean offer(Column column, Offers offers) {
    return binary ? offerBestLabel(column, offers) : offerAllLabels(column, offers);
  }

  private void record(int slot, int rank, double[] classWeights) {
    double weight = 0;
    double termSum = 0;
    for (int label = 0; label < scoring.classCount; label++) {
      weight += classWeights[label];
      termSum += terms(label, classWeights[label]);
    }
    record(slot, rank, weight, termSum);
  }

  private double terms(int label, double weight) {
    return binary ? scoring.terms(weight, scoring.known[label]) : scoring.term(weight);
  }

  private void record(int slot, int rank, double weight, double termSum) {
    ranks[slot] = rank;
    weights[slot] = weight;
    termSums[slot] = termSum;
  }

  /** The test suits every M that at least two branches reach. */
  private boolean offerAllLabels(Column column, Offers offers) {
    int heaviest = 0;
    int second = 0;
    double branchTerms = 0;
    double classTerms = 0;
    for (int i = 0; i < count; i++) {
      int reached = largestM(weights[i]);
      second = Math.max(second, Math.min(heaviest, reached));
      heaviest = Math.max(heaviest, reached);
      branchTerms += scoring.term(weights[i]);
      classTerms += termSums[i];
    }
    int suited = offers.countUpTo(second);
    if (suited > 0) {
      double gain = scoring.gain(branchTerms - classTerms);
      offers.add(column, 0, suited, gain, gain * scoring.ratioPerGain(branchTerms), 0, 0);
      if (count > 2) {
        offers.multiwayM = Math.max(offers.multiwayM, offers.m(suited - 1));
      }
    }
    return suited > 0;
  }

  /** Walks the labels once for each run of M over which the walk stays the same. */
  private boolean offerBestLabel(Column column, Offers offers) {
    int mostEven = 0;
    for (int i = 0; i < count; i++) {
      mostEven = Math.max(mostEven, lighterSide(i));
    }
    int suited = offers.countUpTo(mostEven);
    for (int from = 0; from < suited; ) {
      int best = 0;
      double bestGain = 0;
      double bestRatio = 0;
      int lightestTaken = mostEven;
      for (int i = 0; i < count; i++) {
        if (lighterSide(i) >= offers.m(from)) {
          double branchTerms = scoring.terms(weights[i], scoring.knownWeight);
          double gain = scoring.gain(branchTerms - termSums[i]);
          double ratio = gain * scoring.ratioPerGain(branchTerms);
          // J48 takes the first declared label whatever its ratio.
          if (ranks[i] == 0 || Tolerance.exceeds(ratio, bestRatio)) {
            best = ranks[i];
            bestGain = gain;
            bestRatio = ratio;
            lightestTaken = Math.min(lightestTaken, lighterSide(i));
          }
        }
      }
      int to = offers.countUpTo(lightestTaken);
      offers.add(column, from, to, bestGain, bestRatio, best, best);
      from = to;
    }
    return suited > 0;
  }

  private int lighterSide(int slot) {
    return Math.min(largestM(weights[slot]), largestM(scoring.knownWeight - weights[slot]));
  }

  /** The largest M that a branch satisfies. Whole numbers are compared without a jump. */
  private static int largestM(double weight) {
    return (int) (weight + Tolerance.EPSILON);
  }
}
