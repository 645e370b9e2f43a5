package pywekatrees.c45;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import pywekatrees.c45.Offers.Offer;
import pywekatrees.c45.Setting.Switch;
import pywekatrees.work.Workers;

/** Finds the test that each M picks at a node, and groups the values of M that agree. */
final class SplitChooser {
  /** A test, and the indices in the node's list of the values of M that pick it. */
  static final class Choice {
    final RankTest test;
    final int[] mIndices;

    private Choice(RankTest test, int[] mIndices) {
      this.test = test;
      this.mIndices = mIndices;
    }
  }

  /** A nominal column with labels for this part of the rows would inflate the average gain. */
  private static final double MANY_VALUED = 0.3;

  private final Setting options;
  private final Thresholds thresholds;
  private final Scoring scoring;
  private final CountedColumn counted;
  private final ListedColumn listed;
  private final NumericSearch numeric;
  private final NominalSearch nominal;
  private final Offers offers;

  /** {@code training} holds every row handed to J48, those held out for pruning too. */
  SplitChooser(RankedTable data, Setting options, int[] training, int mCount) {
    Column[] columns = data.columns;
    int rows = training.length;
    int listedRows = data.hasLists ? rows : 0;
    int classes = data.table.schema.classCount();
    this.options = options;
    thresholds = new Thresholds(data, training, !options.has(Switch.MIDPOINTS));
    scoring = new Scoring(data.countTerms, classes);
    counted = new CountedColumn(scoring, classes);
    listed = new ListedColumn(scoring, listedRows, classes);
    Cuts cuts = new Cuts(scoring, listedRows, data.maxValues, classes);
    numeric = new NumericSearch(scoring, cuts, classes, !options.has(Switch.NO_MDL), mCount);
    nominal =
        new NominalSearch(scoring, data.maxValues, classes, options.has(Switch.BINARY_SPLITS));
    offers = new Offers(averagedColumns(columns, rows), mCount);
  }

  private static boolean[] averagedColumns(Column[] columns, int rows) {
    boolean[] averaged = new boolean[columns.length];
    boolean any = false;
    for (Column column : columns) {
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
  List<Choice> choose(Sample sample, SortedLists lists, Histogram histogram, int[] ms, int mCount) {
    Workers.stopIfInterrupted();
    scoring.enterNode(sample);
    counted.enterNode(sample, histogram);
    if (lists.hasEntries()) {
      listed.enterNode(sample, lists.entryCount());
    }
    offers.reset(ms, mCount);
    numeric.enterNode();
    for (int list = 0; list < lists.count(); list++) {
      Column column = lists.column(list);
      if (!(column.isCounted ? searchCounted(column) : searchListed(lists, list))) {
        lists.retire(list);
      }
    }
    return group(offers.choose(), mCount);
  }

  /** The largest M that had a test with more than two branches on offer in the last search. */
  int multiwayM() {
    return offers.multiwayM;
  }

  /** False if the column is of no use here or below. */
  private boolean searchCounted(Column column) {
    return counted.enter(column)
        && (column.nominal ? nominal.offer(counted, offers) : numeric.offer(counted, offers));
  }

  private boolean searchListed(SortedLists lists, int list) {
    return listed.enter(lists, list)
        && (listed.column.nominal ? nominal.offer(listed, offers) : numeric.offer(listed, offers));
  }

  private List<Choice> group(Offer[] winners, int mCount) {
    List<Choice> choices = new ArrayList<>(2);
    int[] mIndices = new int[mCount];
    for (int first = 0; first < mCount; first++) {
      Offer offer = winners[first];
      if (offer == null) {
        continue;
      }
      int count = 0;
      for (int i = first; i < mCount; i++) {
        if (winners[i] != null && winners[i].isSameTestAs(offer)) {
          mIndices[count++] = i;
          winners[i] = null;
        }
      }
      choices.add(new Choice(toTest(offer), Arrays.copyOf(mIndices, count)));
    }
    return choices;
  }

  private RankTest toTest(Offer offer) {
    Column column = offer.column;
    if (!column.nominal) {
      return thresholds.testBetween(column, offer.lowerRank, offer.upperRank);
    }
    return options.has(Switch.BINARY_SPLITS)
        ? RankTest.oneLabel(column, offer.lowerRank)
        : RankTest.allLabels(column);
  }
}
