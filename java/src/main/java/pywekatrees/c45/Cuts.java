package pywekatrees.c45;

/**
 * The places where a numeric column can be cut in a node. A scan moves the rows from the right side
 * to the left, and records the state after each distinct value.
 */
final class Cuts {
  int count;

  /** For each cut in rising order: the weight at or below it, and its two branches' entropy. */
  final double[] leftWeights;

  final double[] entropies;

  /** The ranks of the recorded values. */
  private final int[] ranks;

  /** The index in {@link #ranks} of the value below each cut, if some are too close to cut. */
  private final int[] valueBelow;

  private boolean skipsValues;
  private int valueCount;

  private final Scoring scoring;
  private final ScanTables tables;
  private final int[] nextMoves;
  private final int[] leftCodes;
  private final int[] knownCodes;

  /** The left side's weight, by class and in all. */
  private final double[] left;

  private double leftWeight;

  /** Each class's terms on both sides, and their sum. */
  private final double[] classTerms;

  private double termSum;

  Cuts(Scoring scoring, int maxRows, int maxValues, int declaredClasses) {
    this.scoring = scoring;
    leftWeights = new double[maxValues];
    entropies = new double[maxValues];
    ranks = new int[maxValues];
    valueBelow = new int[maxValues];
    tables = new ScanTables(scoring.countTerms, maxRows, declaredClasses);
    nextMoves = new int[declaredClasses];
    leftCodes = new int[declaredClasses];
    knownCodes = new int[declaredClasses];
    left = new double[declaredClasses];
    classTerms = new double[declaredClasses];
  }

  int rankBelow(int cut) {
    return ranks[skipsValues ? valueBelow[cut] : cut];
  }

  int rankAbove(int cut) {
    return ranks[(skipsValues ? valueBelow[cut] : cut) + 1];
  }

  void scan(CountedColumn counted) {
    valueCount = counted.valueCount;
    System.arraycopy(counted.ranks, 0, ranks, 0, valueCount);
    leftWeight = 0;
    for (int cut = 0; cut < valueCount - 1; cut++) {
      leftWeight += counted.weight(cut);
      leftWeights[cut] = leftWeight;
      entropies[cut] = scoring.terms(leftWeight, scoring.knownWeight);
    }
    for (int label = 0; label < scoring.classCount; label++) {
      double[] weights = counted.ofClass(label);
      double known = scoring.known[label];
      double below = 0;
      for (int cut = 0; cut < valueCount - 1; cut++) {
        below += weights[counted.bin(cut)];
        entropies[cut] -= scoring.terms(below, known);
      }
    }
    keepCuts(counted.column);
  }

  /** Passes over the rows at either end that are too light for a side of {@code sideWeight}. */
  void scan(ListedColumn listed, double sideWeight) {
    valueCount = 0;
    int start = listed.start;
    int stop = listed.end - listed.countLighter(listed.end - 1, -1, listed.end - start, sideWeight);
    int gap = listed.hasUnlistedRows() ? firstAboveUnlisted(listed) : stop;
    // Codes are found by rank, so a scan by them cannot start among the rows of one value.
    int first =
        start
            + (listed.fractions.applies
                ? 0
                : listed.countLighter(start, 1, gap - start, sideWeight));
    if (first < gap) {
      listed.weigh(start, first, left);
      startFromLeft();
      move(listed, first, gap);
    }
    if (listed.hasUnlistedRows()) {
      // With the unlisted rows, the left side has all but those listed after them.
      listed.weigh(gap, listed.end, left);
      for (int label = 0; label < scoring.classCount; label++) {
        left[label] = scoring.known[label] - left[label];
      }
      startFromLeft();
      record(listed.column.unlistedRank);
      move(listed, gap, stop);
    }
    keepCuts(listed.column);
  }

  private static int firstAboveUnlisted(ListedColumn listed) {
    int i = listed.start;
    while (i < listed.end && Entry.rank(listed.entries[i]) < listed.column.unlistedRank) {
      i++;
    }
    return i;
  }

  private void startFromLeft() {
    leftWeight = 0;
    termSum = 0;
    for (int label = 0; label < scoring.classCount; label++) {
      leftWeight += left[label];
      classTerms[label] = scoring.terms(left[label], scoring.known[label]);
      termSum += classTerms[label];
    }
  }

  private void move(ListedColumn listed, int from, int to) {
    if (from < to && scoring.isUnweighted) {
      moveUnweighted(listed, from, to);
    } else if (from < to && listed.fractions.applies) {
      moveByCodes(listed, from, to);
    } else {
      moveWeighted(listed, from, to);
    }
  }

  /**
   * The hottest loop of a sweep; {@link ScanTables} has its arithmetic. A jump at each new value
   * would be mispredicted, so every row writes its value's record, and the last to do so is right.
   */
  private void moveUnweighted(ListedColumn listed, int from, int to) {
    tables.locate(scoring.known, left, scoring.classCount, nextMoves);
    int sideOffset = (int) leftWeight + 1 - from;
    int value = valueCount - 1;
    int previousRank = -1;
    double sum = termSum;
    double weight = leftWeight;
    for (int i = from; i < to; i++) {
      long entry = listed.entries[i];
      int label = listed.labels[Entry.position(entry)];
      sum += tables.moveTerms[nextMoves[label]++];
      value += (previousRank - Entry.rank(entry)) >>> 31; // The sign bit: 1 if the rank rose.
      previousRank = Entry.rank(entry);
      ranks[value] = previousRank;
      leftWeights[value] = ++weight;
      entropies[value] = tables.sideTerms[sideOffset + i] - sum;
    }
    valueCount = value + 1;
  }

  /** The same where {@link FewFractions} applies. */
  private void moveByCodes(ListedColumn listed, int from, int to) {
    FewFractions fractions = listed.fractions;
    fractions.encode(scoring.known, listed.column, listed.column.missingRank, knownCodes);
    fractions.encode(left, listed.column, Entry.rank(listed.entries[from]), leftCodes);
    int known = 0;
    int onLeft = 0;
    for (int label = 0; label < scoring.classCount; label++) {
      known += knownCodes[label];
      onLeft += leftCodes[label];
    }
    double[] terms = fractions.terms;
    int value = valueCount - 1;
    int previousRank = -1;
    double sum = termSum;
    for (int i = from; i < to; i++) {
      long entry = listed.entries[i];
      int label = listed.labels[Entry.position(entry)];
      int code = fractions.codes[Entry.position(entry)];
      leftCodes[label] += code;
      double ofClass = terms[leftCodes[label]] + terms[knownCodes[label] - leftCodes[label]];
      sum += ofClass - classTerms[label];
      classTerms[label] = ofClass;
      onLeft += code;
      value += (previousRank - Entry.rank(entry)) >>> 31;
      previousRank = Entry.rank(entry);
      ranks[value] = previousRank;
      leftWeights[value] = fractions.weights[onLeft];
      entropies[value] = terms[onLeft] + terms[known - onLeft] - sum;
    }
    valueCount = value + 1;
  }

  /** Takes the logarithms only once for each value, and only for the classes that moved. */
  private void moveWeighted(ListedColumn listed, int from, int to) {
    for (int i = from; i < to; ) {
      int rank = Entry.rank(listed.entries[i]);
      long movedClasses = 0; // Classes 64 apart share a bit.
      do {
        int position = Entry.position(listed.entries[i]);
        left[listed.labels[position]] += listed.weights[position];
        leftWeight += listed.weights[position];
        movedClasses |= 1L << listed.labels[position];
      } while (++i < to && Entry.rank(listed.entries[i]) == rank);
      for (; movedClasses != 0; movedClasses &= movedClasses - 1) {
        int label = Long.numberOfTrailingZeros(movedClasses);
        do {
          double terms = scoring.terms(left[label], scoring.known[label]);
          termSum += terms - classTerms[label];
          classTerms[label] = terms;
        } while ((label += Long.SIZE) < scoring.classCount);
      }
      record(rank);
    }
  }

  private void record(int rank) {
    ranks[valueCount] = rank;
    leftWeights[valueCount] = leftWeight;
    entropies[valueCount++] = scoring.terms(leftWeight, scoring.knownWeight) - termSum;
  }

  /** A cut follows each value but the last, unless the next is too close. */
  private void keepCuts(Column column) {
    skipsValues = column.hasCloseValues;
    count = skipsValues ? 0 : Math.max(0, valueCount - 1);
    for (int value = 0; skipsValues && value < valueCount - 1; value++) {
      leftWeights[count] = leftWeights[value];
      entropies[count] = entropies[value];
      valueBelow[count] = value;
      count += column.canCutBetween(ranks[value], ranks[value + 1]) ? 1 : 0;
    }
  }
}
