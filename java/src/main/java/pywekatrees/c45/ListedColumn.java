package pywekatrees.c45;

import java.util.Arrays;

/** Reads one of a node's {@link SortedLists} at a time, with the node's classes and weights. */
final class ListedColumn {
  Column column;

  /** The listed rows with a known value lie from {@code start} up to {@code end}. */
  long[] entries;

  int start;
  int end;

  /** Counts the rows with the unlisted value too. */
  int knownCount;

  /** By position in the node's sample: the class, as {@link Scoring} numbers it, and the weight. */
  final int[] labels;

  double[] weights;

  final FewFractions fractions;

  private final Scoring scoring;
  private final double[] ones;
  private final int[] labelOfClass;
  private final double[] missing;
  private int rowCount;

  /**
   * Where rows are only counted, each class has a field of bits in one long, if they fit. Adding a
   * row is then one addition in a register, where an array would wait on its last store.
   */
  private boolean packsCounts;

  private final int[] fieldStarts;
  private final long[] packedOnes;

  ListedColumn(Scoring scoring, int maxRows, int declaredClasses) {
    this.scoring = scoring;
    fractions = new FewFractions(scoring);
    labels = new int[maxRows];
    ones = new double[maxRows];
    Arrays.fill(ones, 1);
    labelOfClass = new int[declaredClasses];
    missing = new double[declaredClasses];
    fieldStarts = new int[declaredClasses + 1];
    packedOnes = new long[maxRows];
  }

  void enterNode(Sample sample, int entryCount) {
    Arrays.fill(labelOfClass, 0); // A class without weight may count as any other.
    for (int label = 0; label < scoring.classCount; label++) {
      labelOfClass[scoring.classes[label]] = label;
      int rows = (int) sample.distribution.byClass[scoring.classes[label]];
      fieldStarts[label + 1] =
          fieldStarts[label] + Integer.SIZE - Integer.numberOfLeadingZeros(rows);
    }
    packsCounts = scoring.isUnweighted && fieldStarts[scoring.classCount] <= Long.SIZE;
    rowCount = sample.size();
    weights = scoring.isUnweighted ? ones : sample.weights;
    int[] classes = sample.data.table.classes;
    for (int i = 0; i < rowCount; i++) {
      labels[i] = labelOfClass[classes[sample.rows[i]]];
      packedOnes[i] = 1L << fieldStarts[labels[i]];
    }
    fractions.enterNode(sample, labels, entryCount);
  }

  /** Sets the missing values at the list's end aside. False if the known ones are all equal. */
  boolean enter(SortedLists lists, int list) {
    column = lists.column(list);
    entries = lists.entries();
    start = lists.start(list);
    end = lists.end(list);
    while (end > start && Entry.rank(entries[end - 1]) == column.missingRank) {
      end--;
    }
    knownCount = rowCount - (lists.end(list) - end);
    if (knownCount == rowCount) {
      scoring.enterCompleteColumn();
    } else {
      weigh(end, lists.end(list), missing);
      scoring.enterColumn(missing);
    }
    return start < end
        && (hasUnlistedRows() || Entry.rank(entries[start]) != Entry.rank(entries[end - 1]));
  }

  boolean hasUnlistedRows() {
    return knownCount > end - start;
  }

  /** Gives {@code byClass} the class weights of some entries' rows. */
  void weigh(int from, int to, double[] byClass) {
    if (packsCounts) {
      long packed = 0;
      for (int i = from; i < to; i++) {
        packed += packedOnes[Entry.position(entries[i])];
      }
      for (int label = 0; label < scoring.classCount; label++) {
        long field = (1L << (fieldStarts[label + 1] - fieldStarts[label])) - 1;
        byClass[label] = (int) ((packed >>> fieldStarts[label]) & field);
      }
    } else {
      Arrays.fill(byClass, 0, scoring.classCount, 0);
      for (int i = from; i < to; i++) {
        int position = Entry.position(entries[i]);
        byClass[labels[position]] += weights[position];
      }
    }
  }

  /** How many entries, in steps from the first, together weigh clearly less than the limit. */
  int countLighter(int first, int step, int most, double limit) {
    double light = limit - 2 * Tolerance.EPSILON;
    if (scoring.isUnweighted) {
      return Math.min(most, (int) light);
    }
    int count = 0;
    for (double weight = 0; count < most; count++) {
      weight += weights[Entry.position(entries[first + step * count])];
      if (weight > light) {
        break;
      }
    }
    return count;
  }
}
