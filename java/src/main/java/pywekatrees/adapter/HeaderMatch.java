package pywekatrees.adapter;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import pywekatrees.data.Schema;
import pywekatrees.stock.WekaDates;
import pywekatrees.tree.Tree;
import weka.core.Attribute;
import weka.core.Instance;
import weka.core.Instances;

/**
 * Where a header holds the columns, labels and classes of a tree, found by name. Weka and RWeka go
 * by position, so sorting a factor's levels would otherwise change the predictions.
 */
final class HeaderMatch {
  /** The code of a label that the training rows did not declare. */
  private static final int UNSEEN = -1;

  private final WeakReference<Instances> header;
  private final int width;
  private final Schema schema;

  /** How to read each column that the tree tests; null for the others. */
  private final Reader[] readers;

  /** The header's index of each of the tree's classes, or -1. */
  private final int[] classes;

  private final int classCount;
  private final boolean hasSameClasses;

  private interface Reader {
    double valueIn(Instance row);
  }

  /** {@code position} is a column's attribute in the training header. */
  HeaderMatch(Tree tree, Instances header, IntUnaryOperator position) {
    this.header = new WeakReference<>(header);
    width = header == null ? 0 : header.numAttributes();
    schema = tree.schema;
    readers = new Reader[schema.columnCount()];
    boolean byName =
        header != null
            && (header.numAttributes() != readers.length + 1
                || IntStream.range(0, readers.length)
                    .anyMatch(c -> header.attribute(schema.name(c)) != null));
    for (int node = 0; node < tree.size(); node++) {
      int column = tree.isLeaf(node) ? -1 : tree.split(node).column;
      if (column >= 0 && readers[column] == null) {
        int index = position.applyAsInt(column);
        readers[column] =
            header == null
                ? row -> row.value(index)
                : reader(
                    column,
                    byName ? header.attribute(schema.name(column)) : header.attribute(index));
      }
    }
    boolean hasLabels =
        header != null && header.classIndex() >= 0 && header.classAttribute().isNominal();
    classCount = hasLabels ? header.numClasses() : schema.classCount();
    classes = new int[schema.classCount()];
    Arrays.setAll(
        classes, c -> hasLabels ? header.classAttribute().indexOfValue(schema.classLabel(c)) : c);
    hasSameClasses = Arrays.equals(classes, IntStream.range(0, classCount).toArray());
    if (Arrays.stream(classes).allMatch(index -> index < 0)) {
      List<String> known = new ArrayList<>();
      IntStream.range(0, classes.length).forEach(c -> known.add(schema.classLabel(c)));
      throw new IllegalArgumentException(
          "The tree predicts " + known + ", but these rows have " + header.classAttribute() + ".");
    }
  }

  @SuppressWarnings("ReferenceEquality") // Comparing two headers would cost more than a prediction.
  boolean isFor(Instance row) {
    Instances other = row.dataset();
    return header.get() == other && width == (other == null ? 0 : other.numAttributes());
  }

  IntToDoubleFunction columnsOf(Instance row) {
    return column -> readers[column].valueIn(row);
  }

  /** The header's index of a class of the tree, or -1 if the header lacks it. */
  int classIndex(int label) {
    return classes[label];
  }

  /**
   * The probabilities in the header's order. If it lacks the likeliest class, the row is left
   * unclassified, since Weka would otherwise count the runner-up as the answer.
   */
  double[] distribution(double[] probabilities) {
    if (hasSameClasses) {
      return probabilities;
    }
    double[] reordered = new double[classCount];
    double lost = 0;
    double kept = 0;
    for (int label = 0; label < classes.length; label++) {
      if (classes[label] < 0) {
        lost = Math.max(lost, probabilities[label]);
      } else {
        reordered[classes[label]] = probabilities[label];
        kept = Math.max(kept, probabilities[label]);
      }
    }
    return lost > kept ? new double[classCount] : reordered;
  }

  private Reader reader(int column, Attribute attribute) {
    if (attribute == null) {
      throw new IllegalArgumentException(
          "The tree tests '" + schema.name(column) + "', but these rows have no such attribute.");
    }
    int index = attribute.index();
    if (!schema.isNominal(column) && attribute.isNumeric()) {
      return WekaDates.isLocal(attribute)
          ? row -> WekaDates.fromWeka(schema, column, row.value(index))
          : row -> row.value(index);
    }
    if (!schema.isNominal(column)) {
      // A column without any value has whatever type its reader guessed.
      return row -> row.isMissing(index) ? Double.NaN : refuse(row, index);
    }
    Map<String, Integer> codes = new HashMap<>();
    for (int label = 0; label < schema.labelCount(column); label++) {
      codes.put(schema.label(column, label), label);
    }
    if (!attribute.isNominal()) {
      return row ->
          row.isMissing(index) ? Double.NaN : codes.getOrDefault(text(row, index), UNSEEN);
    }
    int[] recoded = new int[attribute.numValues()];
    Arrays.setAll(recoded, label -> codes.getOrDefault(attribute.value(label), UNSEEN));
    return row -> row.isMissing(index) ? Double.NaN : recoded[(int) row.value(index)];
  }

  private static String text(Instance row, int index) {
    return row.attribute(index).isString() ? row.stringValue(index) : row.toString(index);
  }

  private static double refuse(Instance row, int index) {
    throw new IllegalArgumentException(
        "The tree takes numbers for '"
            + row.attribute(index).name()
            + "', but a row has the label "
            + row.toString(index)
            + ".");
  }
}
