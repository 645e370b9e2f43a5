package pywekatrees.c45;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import pywekatrees.c45.Offers.Offer;
import pywekatrees.c45.Setting.Switch;
import pywekatrees.data.Table;
import pywekatrees.work.Workers;

/** Finds the test that each M picks at a node, and groups the values of M that agree. */
final class SplitChooser {
  /** A test, and the positions in the node's list of the values of M that pick it. */
  static final class Choice {
    final RankTest test;
    final int[] positions;

    private Choice(RankTest test, int[] positions) {
      this.test = test;
      this.positions = positions;
    }
  }

  /** A nominal column with labels for this part of the rows would inflate the average gain. */
  private static final double MANY_VALUED = 0.3;

  private final Setting options;
  private final Thresholds thresholds;
  private final Scoring scoring;
  private final NumericSearch numeric;
  private final NominalSearch nominal;
  private final Offers offers;

  /** {@code training} holds every row handed to J48, those held out for pruning too. */
  SplitChooser(Table table, SortedColumn[] columns, Setting options, int[] training, int mCount) {
    int rows = training.length;
    int classes = table.schema.classCount();
    this.options = options;
    thresholds = new Thresholds(table, training, !options.has(Switch.MIDPOINTS));
    scoring = new Scoring(rows, classes);
    numeric = new NumericSearch(scoring, rows, classes, !options.has(Switch.NO_MDL));
    nominal = new NominalSearch(scoring, rows, classes, options.has(Switch.BINARY_SPLITS));
    offers = new Offers(averagedColumns(columns, rows), mCount);
  }

  private static boolean[] averagedColumns(SortedColumn[] columns, int rows) {
    boolean[] averaged = new boolean[columns.length];
    boolean any = false;
    for (SortedColumn column : columns) {
      averaged[column.index] =
          !column.nominal || Tolerance.exceeds(MANY_VALUED * rows, column.values.length);
      any |= averaged[column.index];
    }
    if (!any) {
      Arrays.fill(averaged, true);
    }
    return averaged;
  }

  /** Searches for the first {@code mCount} values of M, and retires the useless columns. */
  List<Choice> choose(Sample sample, SortedLists lists, int[] ms, int mCount) {
    Workers.stopIfInterrupted();
    scoring.enterNode(sample);
    offers.reset(ms, mCount);
    for (int list = 0; list < lists.count(); list++) {
      if (!search(lists.column(list), lists.entries(), lists.start(list), lists.end(list))) {
        lists.retire(list);
      }
    }
    return group(offers.choose(), mCount);
  }

  /** The largest M that had a test with more than two branches on offer in the last search. */
  int multiwayM() {
    return offers.multiwayM;
  }

  private boolean search(SortedColumn column, long[] entries, int start, int end) {
    int knownEnd = scoring.enterColumn(column, entries, start, end);
    boolean constant =
        start == knownEnd
            || (scoring.knownCount == knownEnd - start
                && Entry.rank(entries[start]) == Entry.rank(entries[knownEnd - 1]));
    if (constant) {
      return false;
    }
    if (column.nominal) {
      return nominal.offer(column, entries, start, knownEnd, offers);
    }
    numeric.offer(column, entries, start, knownEnd, offers);
    return true;
  }

  private List<Choice> group(Offer[] winners, int mCount) {
    List<Choice> choices = new ArrayList<>(2);
    int[] positions = new int[mCount];
    for (int first = 0; first < mCount; first++) {
      Offer offer = winners[first];
      if (offer == null) {
        continue;
      }
      int count = 0;
      for (int m = first; m < mCount; m++) {
        if (winners[m] != null && winners[m].isSameTestAs(offer)) {
          positions[count++] = m;
          winners[m] = null;
        }
      }
      choices.add(new Choice(toTest(offer), Arrays.copyOf(positions, count)));
    }
    return choices;
  }

  private RankTest toTest(Offer offer) {
    SortedColumn column = offer.column;
    if (!column.nominal) {
      return RankTest.atMost(column, thresholds.between(column, offer.lowerRank, offer.upperRank));
    }
    return options.has(Switch.BINARY_SPLITS)
        ? RankTest.oneLabel(column, offer.lowerRank)
        : RankTest.allLabels(column);
  }
}
