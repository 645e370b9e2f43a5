package pywekatrees.c45;

import java.util.Arrays;

/**
 * Lets a scan look its terms up in a node where only a few rows weigh other than 1, so that one gap
 * does not slow every column.
 *
 * <p>Any set of the node's rows has a <em>code</em>: the number of its whole rows, followed by one
 * bit for each of the others. Codes add and subtract as the sets do, and index the tables here.
 */
final class FewFractions {
  private static final int MOST = 4;

  /** The tables repay their making if each place in them serves this many listed entries. */
  private static final int LEAST_USES = 4;

  /** Whether the present node is worth it. Nothing else is valid otherwise. */
  boolean applies;

  /** By position in the node's sample. */
  int[] codes = new int[0];

  // By code.
  double[] weights = new double[0];
  double[] terms = new double[0];

  private final Scoring scoring;
  private final int[] positions = new int[MOST + 1];
  private int count;
  private Sample sample;
  private int[] labels;

  FewFractions(Scoring scoring) {
    this.scoring = scoring;
  }

  /** {@code nodeLabels} has each row's class, and {@code entries} is the length of all lists. */
  void enterNode(Sample node, int[] nodeLabels, int entries) {
    sample = node;
    labels = nodeLabels;
    count = 0;
    for (int i = sample.wholeCount; i < sample.size() && count <= MOST; i++) {
      positions[count] = i;
      count += sample.weights[i] == 1 ? 0 : 1;
    }
    long size = (sample.size() - count + 1L) << count;
    applies = count > 0 && count <= MOST && LEAST_USES * size <= entries;
    if (applies) {
      tabulate((int) size);
    }
  }

  /** The code of each class's rows below a rank of the column, given what they weigh. */
  void encode(double[] byClass, Column column, int endRank, int[] classCodes) {
    Arrays.fill(classCodes, 0, scoring.classCount, 0);
    for (int bit = 0; bit < count; bit++) {
      if (column.ranks[sample.rows[positions[bit]]] < endRank) {
        classCodes[labels[positions[bit]]] += 1 << bit;
      }
    }
    for (int label = 0; label < scoring.classCount; label++) {
      classCodes[label] += (int) (byClass[label] - weights[classCodes[label]] + 0.5) << count;
    }
  }

  private void tabulate(int size) {
    if (size > terms.length) {
      codes = new int[size];
      weights = new double[size];
      terms = new double[size];
    }
    Arrays.fill(codes, 0, sample.size(), 1 << count);
    for (int bit = 0; bit < count; bit++) {
      codes[positions[bit]] = 1 << bit;
      for (int lower = 0; lower < 1 << bit; lower++) {
        weights[(1 << bit) + lower] = weights[lower] + sample.weights[positions[bit]];
      }
    }
    for (int code = 0; code < size; code++) {
      weights[code] = (code >> count) + weights[code & ((1 << count) - 1)];
      terms[code] = scoring.term(weights[code]);
    }
  }
}
