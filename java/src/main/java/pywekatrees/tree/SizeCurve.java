package pywekatrees.tree;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The cross-validated scores of trees of several sizes, among which a learner chose. */
public final class SizeCurve implements Serializable {
  private static final long serialVersionUID = 1L;

  private static final int PRINTED_SIZES = 6;

  public final double[] leaves;

  /** The index of the size that was taken. */
  public final int chosen;

  private final LinkedHashMap<String, double[]> settings = new LinkedHashMap<>();
  private final LinkedHashMap<String, double[]> scores = new LinkedHashMap<>();

  public SizeCurve(double[] leaves, int chosen) {
    this.leaves = leaves;
    this.chosen = chosen;
  }

  /** Adds an option's value at each size, such as M. */
  public SizeCurve addSetting(String name, double[] values) {
    settings.put(name, values);
    return this;
  }

  /** Adds a score at each size, which prints as a percentage. Its name holds no space. */
  public SizeCurve addScore(String name, double[] values) {
    scores.put(name, values);
    return this;
  }

  /** The settings, the leaves and the scores. */
  public Map<String, double[]> columns() {
    Map<String, double[]> columns = new LinkedHashMap<>(settings);
    columns.put("leaves", leaves);
    columns.putAll(scores);
    return columns;
  }

  /**
   * Weka hands its plug-ins only a tree's graph, so the curve rides in a comment on its first line.
   */
  public String addTo(String graph) {
    StringBuilder comment = new StringBuilder(" /* chosen " + chosen);
    columns()
        .forEach(
            (name, values) ->
                comment.append(" " + name + Arrays.toString(values).replace(" ", "")));
    return graph.replaceFirst("\n", comment + " */\n");
  }

  /** The curve that {@link #addTo} put in the graph, or null. */
  public static SizeCurve inGraph(String graph) {
    Matcher comment = Pattern.compile(".* /\\* chosen (\\d+) (.*) \\*/").matcher(graph);
    if (!comment.lookingAt()) {
      return null;
    }
    Map<String, double[]> columns = new LinkedHashMap<>();
    for (String column : comment.group(2).split(" ", -1)) {
      String[] parts = column.split("[\\[,\\]]", 0);
      columns.put(
          parts[0], Arrays.stream(parts).skip(1).mapToDouble(Double::parseDouble).toArray());
    }
    SizeCurve curve = new SizeCurve(columns.remove("leaves"), Integer.parseInt(comment.group(1)));
    columns.forEach(curve::addScore);
    return curve;
  }

  /** A few rows, from the smallest tree to the largest. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder("Cross-validated scores by size:\n");
    columns().keySet().forEach(name -> text.append(String.format("%12s", name)));
    for (int row : printedRows()) {
      text.append('\n');
      columns()
          .forEach((name, values) -> text.append(String.format("%12s", cell(name, values[row]))));
      text.append(row == chosen ? "  <- chosen" : "");
    }
    return text.toString();
  }

  private String cell(String name, double value) {
    if (scores.containsKey(name)) {
      String percent = String.format(Locale.ROOT, "%.1f%%", 100 * value);
      return Double.isNaN(value) ? "-" : percent.replace("-0.0%", "0.0%");
    }
    return Digits.READABLE.format(settings.containsKey(name) ? value : Math.rint(10 * value) / 10);
  }

  /** The chosen row, and those nearest to sizes that grow by a constant factor. */
  private Iterable<Integer> printedRows() {
    TreeSet<Integer> rows = new TreeSet<>(Comparator.comparingDouble(row -> leaves[row]));
    rows.add(chosen);
    double low = Math.log(Arrays.stream(leaves).min().getAsDouble());
    double high = Math.log(Arrays.stream(leaves).max().getAsDouble());
    for (int step = 0; step < PRINTED_SIZES; step++) {
      double aim = low + (high - low) * step / (PRINTED_SIZES - 1);
      Comparator<Integer> distance =
          Comparator.comparingDouble(row -> Math.abs(Math.log(leaves[row]) - aim));
      rows.add(IntStream.range(0, leaves.length).boxed().min(distance).get());
    }
    return rows;
  }
}
