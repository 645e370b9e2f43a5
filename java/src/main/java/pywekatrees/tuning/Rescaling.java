package pywekatrees.tuning;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pywekatrees.data.Table;
import pywekatrees.data.Weights;
import pywekatrees.tree.Digits;
import pywekatrees.tree.Learner;
import pywekatrees.tree.Split;
import pywekatrees.tree.Tree;

/**
 * J48 has fixed ideas of scale: close values are equal, and a weight of 1 is a row. This multiplies
 * the columns that suffer from the first, and words the notes on both.
 */
public final class Rescaling {
  private static final double LIGHT_ROW = 0.1;
  private static final int NAMED_COLUMNS = 5;

  /** The table to learn from. */
  public final Table table;

  /** For each column, the power of ten that it needs; mostly 0. */
  public final int[] powers;

  private final Table original;

  /** With {@code mend} off, the table stays as it is and only the notes tell of the trouble. */
  public Rescaling(Table original, boolean mend) {
    this.original = original;
    powers = new int[original.columns.length];
    double[][] columns = original.columns.clone();
    for (int column = 0; column < columns.length; column++) {
      powers[column] =
          original.schema.isNominal(column) ? 0 : CloseValues.powerFor(columns[column]);
      if (mend && powers[column] > 0) {
        double factor = factor(column);
        columns[column] = Arrays.stream(columns[column]).map(value -> value * factor).toArray();
      }
    }
    table =
        mend && closeColumns().length > 0
            ? new Table(
                original.schema, columns, original.classes, original.weights, original.groups)
            : original;
  }

  /** A learner that gets rescaled columns, and gives cuts in the original units. */
  public static Learner around(Learner learner) {
    return table -> {
      Rescaling rescaling = new Rescaling(table, true);
      return rescaling.restore(learner.fit(rescaling.table));
    };
  }

  public boolean changesTable() {
    return table != original;
  }

  /** A tree of {@link #table}, with its cuts in the original units. */
  public Tree restore(Tree tree) {
    return changesTable() ? tree.withSplits(this::restore).withDigits(Digits.FULL) : tree;
  }

  public List<String> notes() {
    List<String> notes = new ArrayList<>();
    double total = Weights.sum(original.weights);
    if (total < LIGHT_ROW * Arrays.stream(original.weights).filter(weight -> weight > 0).count()) {
      notes.add(
          String.format(
              Locale.ROOT,
              "J48 takes these weights for %.3g rows in all. Rescale them to average 1.",
              total));
    }
    int[] close = closeColumns();
    if (changesTable()) {
      notes.add(
          "J48 treats values within 0.00001 as equal, so it learned from "
              + listed(close, column -> " times 1e" + powers[column])
              + ". Cuts show in the original units.");
    } else if (close.length > 0) {
      notes.add(
          "J48 treats values within 0.00001 as equal, which hides cuts of "
              + listed(close, column -> "")
              + ". Turn on the option rescale, or multiply "
              + (close.length == 1 ? "that column" : "those columns")
              + " by 1e"
              + Arrays.stream(powers).max().getAsInt()
              + ".");
    }
    return notes;
  }

  private String listed(int[] columns, IntFunction<String> detail) {
    int unnamed = columns.length - NAMED_COLUMNS;
    return Arrays.stream(columns)
        .limit(NAMED_COLUMNS)
        .mapToObj(column -> "'" + original.schema.name(column) + "'" + detail.apply(column))
        .collect(Collectors.joining(", ", "", unnamed > 0 ? " and " + unnamed + " more" : ""));
  }

  private int[] closeColumns() {
    return IntStream.range(0, powers.length).filter(column -> powers[column] > 0).toArray();
  }

  private double factor(int column) {
    return Double.parseDouble("1e" + powers[column]);
  }

  /** A cut at a value returns to that very value, which dividing could miss by its last bit. */
  private Split restore(Split split) {
    if (powers[split.column] == 0) {
      return split;
    }
    double factor = factor(split.column);
    double cut = split.points[0];
    double restored = Double.NEGATIVE_INFINITY;
    for (double value : original.columns[split.column]) {
      restored = value * factor == cut ? Math.max(restored, value) : restored;
    }
    return split.withPoints(new double[] {Double.isFinite(restored) ? restored : cut / factor});
  }
}
