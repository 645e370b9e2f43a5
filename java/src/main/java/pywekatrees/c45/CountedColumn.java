package pywekatrees.c45;

/** Reads one column of a node's {@link Histogram} at a time. */
final class CountedColumn {
  Column column;

  /** The known values that occur in the node, as rising ranks. */
  final int[] ranks = new int[Column.MAX_COUNTED_LABELS + 1];

  int valueCount;

  /** The number of rows with a known value, if the column is numeric. */
  int knownCount;

  private final Scoring scoring;
  private final double[] missing;
  private Sample sample;
  private Histogram histogram;
  private int firstBin;

  CountedColumn(Scoring scoring, int declaredClasses) {
    this.scoring = scoring;
    missing = new double[declaredClasses];
  }

  void enterNode(Sample rows, Histogram counts) {
    sample = rows;
    histogram = counts;
  }

  /** False if the known values are all equal. */
  boolean enter(Column next) {
    column = next;
    firstBin = sample.data.firstBins[column.index];
    // A cut lies between the values of rows, however little these weigh.
    boolean recounts = !scoring.isUnweighted && !column.nominal;
    double[] sizes = recounts ? countRows() : histogram.totals;
    int first = recounts ? 0 : firstBin;
    int found = 0;
    for (int rank = 0; rank < column.missingRank; rank++) {
      ranks[found] = rank;
      // Adds 1 for a size above zero, without a jump: only then are its bits a positive long.
      found += (int) (-Double.doubleToRawLongBits(sizes[first + rank]) >>> 63);
    }
    valueCount = found;
    if (valueCount < 2) {
      return false;
    }
    double missingSize = sizes[first + column.missingRank];
    knownCount = sample.size() - (int) missingSize;
    if (missingSize == 0) {
      scoring.enterCompleteColumn();
    } else {
      for (int label = 0; label < scoring.classCount; label++) {
        missing[label] = ofClass(label)[firstBin + column.missingRank];
      }
      scoring.enterColumn(missing);
    }
    return true;
  }

  /** The bin of the value at this index of {@link #ranks}. */
  int bin(int value) {
    return firstBin + ranks[value];
  }

  double weight(int value) {
    return histogram.totals[bin(value)];
  }

  /** A class's weight by bin. */
  double[] ofClass(int label) {
    return histogram.byClass[scoring.classes[label]];
  }

  private double[] countRows() {
    double[] counts = new double[column.missingRank + 1];
    for (int row : sample.rows) {
      counts[column.ranks[row]]++;
    }
    return counts;
  }
}
