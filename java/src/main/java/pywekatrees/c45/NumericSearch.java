package pywekatrees.c45;

/**
 * The best cut of a numeric column for every M. Each M admits a range of the same {@link Cuts}, and
 * the ranges nest, so going from the largest M to the smallest widens one range from the middle.
 */
final class NumericSearch {
  /** Each side of a cut needs a tenth of the mean class weight, up to this cap (Quinlan 1996). */
  private static final double MAX_SIDE_WEIGHT = 25;

  private static final int NONE = -1;

  private final Scoring scoring;
  private final Cuts cuts;
  private final int declaredClasses;
  private final boolean mdlCorrection;

  /** By M, what each side of a cut must weigh; and the known weight for which that was found. */
  private final double[] sides;

  private double weightOfSides;

  /** The admitted cuts are those from {@code low} up to, but not including, {@code high}. */
  private int low;

  private int high;

  /** A cut gains something only if it leaves less entropy than this. It falls as ranges widen. */
  private double breakEven;

  /** Of the admitted cuts that gain: the one of least entropy, and a bound on the rest. */
  private int leader;

  private double leadingEntropy;
  private double secondEntropy;

  NumericSearch(Scoring scoring, Cuts cuts, int declaredClasses, boolean mdlCorrection, int maxMs) {
    this.scoring = scoring;
    this.declaredClasses = declaredClasses;
    this.mdlCorrection = mdlCorrection;
    this.cuts = cuts;
    sides = new double[maxMs];
  }

  void enterNode() {
    weightOfSides = Double.NaN;
  }

  boolean offer(ListedColumn listed, Offers offers) {
    findSides(offers);
    cuts.scan(listed, sides[0]);
    return offerCuts(listed.column, listed.knownCount, offers);
  }

  boolean offer(CountedColumn counted, Offers offers) {
    findSides(offers);
    cuts.scan(counted);
    return offerCuts(counted.column, counted.knownCount, offers);
  }

  /** What each side of a cut must weigh. It never falls as M rises, which is why ranges nest. */
  static double sideWeight(int m, double knownWeight, int declaredClasses) {
    if (10.0 * declaredClasses * m >= knownWeight) {
      return m; // The usual case, without a division.
    }
    double classShare = 0.1 * knownWeight / declaredClasses;
    if (Tolerance.atLeast(m, classShare)) {
      return m;
    }
    return Tolerance.exceeds(classShare, MAX_SIDE_WEIGHT) ? MAX_SIDE_WEIGHT : classShare;
  }

  /** Makes one offer to each run of M that sees the same cuts. False if none can further down. */
  private boolean offerCuts(Column column, int knownCount, Offers offers) {
    int to = offers.mCount();
    while (to > 0 && Tolerance.exceeds(2 * sides[to - 1], knownCount)) {
      to--; // Here J48 asks for rows, not for weight.
    }
    admitFirst(sides[Math.max(0, to - 1)]);
    if (low == high && !Tolerance.atLeast(nextLighterSide(), sides[0])) {
      // Sides only get lighter; but a smaller node may ask for less, or find a gap wide enough.
      return sides[0] != offers.m(0) || column.hasCloseValues;
    }
    for (int from; to > 0; to = from) {
      double nextSide = nextLighterSide() + Tolerance.EPSILON;
      from = nextSide <= sides[0] ? 0 : to - 1;
      while (from > 0 && nextSide <= sides[from - 1]) {
        from--;
      }
      int cut = leadingEntropy < breakEven ? winner() : NONE;
      double gain = cut == NONE ? 0 : (breakEven - cuts.entropies[cut]) * scoring.bitsPerEntropy;
      if (gain >= Tolerance.EPSILON) {
        double sideTerms = scoring.terms(cuts.leftWeights[cut], scoring.knownWeight);
        double ratio = gain * scoring.ratioPerGain(sideTerms);
        offers.add(column, from, to, gain, ratio, cuts.rankBelow(cut), cuts.rankAbove(cut));
      }
      if (from > 0) {
        admit(sides[from - 1]);
      }
    }
    return true;
  }

  /** All the complete columns of a node have the same sides. */
  private void findSides(Offers offers) {
    if (weightOfSides != scoring.knownWeight) {
      weightOfSides = scoring.knownWeight;
      for (int i = 0; i < offers.mCount(); i++) {
        sides[i] = sideWeight(offers.m(i), weightOfSides, declaredClasses);
      }
    }
  }

  /** The first range is sought from the outside, since it mostly holds nearly all the cuts. */
  private void admitFirst(double sideWeight) {
    double least = Math.min(sideWeight - Tolerance.EPSILON, scoring.knownWeight / 2);
    int from = 0;
    int to = cuts.count;
    while (from < to && cuts.leftWeights[from] <= least) {
      from++;
    }
    while (to > from && cuts.leftWeights[to - 1] >= scoring.knownWeight - least) {
      to--;
    }
    low = from;
    high = from;
    leadingEntropy = Double.POSITIVE_INFINITY;
    secondEntropy = Double.POSITIVE_INFINITY;
    widen(from, to);
  }

  /** Widens the range to every cut with enough weight on its lighter side. */
  private void admit(double sideWeight) {
    double least = sideWeight - Tolerance.EPSILON;
    int from = low;
    int to = high;
    while (from > 0 && cuts.leftWeights[from - 1] > least) {
      from--;
    }
    while (to < cuts.count && cuts.leftWeights[to] < scoring.knownWeight - least) {
      to++;
    }
    widen(from, to);
  }

  private void widen(int from, int to) {
    // Naming one of the cuts has a price (Quinlan 1996).
    breakEven = scoring.knownEntropy - (mdlCorrection && from < to ? scoring.logOf(to - from) : 0);
    secondEntropy = secondEntropy < breakEven ? secondEntropy : breakEven;
    consider(from, low);
    consider(high, to);
    low = from;
    high = to;
  }

  private void consider(int from, int to) {
    for (int cut = from; cut < to; cut++) {
      double entropy = cuts.entropies[cut];
      if (entropy < secondEntropy) {
        if (entropy < leadingEntropy) {
          secondEntropy = leadingEntropy < secondEntropy ? leadingEntropy : secondEntropy;
          leadingEntropy = entropy;
          leader = cut;
        } else {
          secondEntropy = entropy;
        }
      }
    }
  }

  /** The weight on the lighter side of the next cut to be admitted, or 0 if there is none. */
  private double nextLighterSide() {
    return Math.max(
        low > 0 ? cuts.leftWeights[low - 1] : 0,
        high < cuts.count ? scoring.knownWeight - cuts.leftWeights[high] : 0);
  }

  /**
   * J48 walks the cuts upward and changes its mind only for a clearly better one. A clear leader
   * wins that walk, so only a near tie needs it done.
   */
  private int winner() {
    double margin = Tolerance.EPSILON * scoring.entropyPerBit;
    if (secondEntropy - leadingEntropy > margin) {
      return leader;
    }
    int winner = NONE;
    double toBeat = scoring.knownEntropy - margin;
    for (int cut = low; cut < high; cut++) {
      if (cuts.entropies[cut] < toBeat) {
        toBeat = cuts.entropies[cut] - margin;
        winner = cut;
      }
    }
    return winner;
  }
}
