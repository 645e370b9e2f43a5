package pywekatrees.data;

import java.io.Serializable;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.function.IntPredicate;

/** The names, kinds and declared labels of a table's predictors and of its class. */
public final class Schema implements Serializable {
  private static final long serialVersionUID = 1L;

  /** What a column's numbers stand for. Saved models hold these names. */
  public enum Kind {
    NUMERIC,
    NOMINAL,
    /** Labels whose declared order has a meaning. */
    ORDERED,
    /** Milliseconds since 1970. */
    DATE,
    /** Seconds since midnight. */
    TIME,
    /** Seconds. */
    DURATION
  }

  private final String[] names;
  private final String[][] labels;
  private final String className;
  private final String[] classLabels;

  // Null if every column is plainly numeric or nominal, as in models saved before these existed.
  private final Kind[] kinds;
  private final ZoneId zone;

  /** A column whose entry in {@code labels} is null is numeric. */
  public Schema(String[] names, String[][] labels, String className, String[] classLabels) {
    this(names, labels, className, classLabels, null, null);
  }

  private Schema(
      String[] names,
      String[][] labels,
      String className,
      String[] classLabels,
      Kind[] kinds,
      ZoneId zone) {
    this.names = names;
    this.labels = labels;
    this.className = className;
    this.classLabels = classLabels;
    this.kinds = kinds;
    this.zone = zone;
  }

  /**
   * The same columns, of these kinds. Their dates are shown in the zone in which they were read.
   */
  public Schema withKinds(Kind[] others, ZoneId readIn) {
    return new Schema(names, labels, className, classLabels, others, readIn);
  }

  /** The same columns, with the chosen ones ordered if they have labels. */
  public Schema withOrdered(IntPredicate chosen) {
    Kind[] others = new Kind[columnCount()];
    Arrays.setAll(
        others, column -> isNominal(column) && chosen.test(column) ? Kind.ORDERED : kind(column));
    return withKinds(others, zone);
  }

  public int columnCount() {
    return names.length;
  }

  public String name(int column) {
    return names[column];
  }

  public boolean isNominal(int column) {
    return labels[column] != null;
  }

  public boolean isOrdered(int column) {
    return kind(column) == Kind.ORDERED;
  }

  public Kind kind(int column) {
    if (kinds != null) {
      return kinds[column];
    }
    return isNominal(column) ? Kind.NOMINAL : Kind.NUMERIC;
  }

  public ZoneId zone() {
    return zone == null ? ZoneOffset.UTC : zone;
  }

  public int labelCount(int column) {
    return labels[column].length;
  }

  public String label(int column, int index) {
    return labels[column][index];
  }

  public String className() {
    return className;
  }

  /** The number of declared classes, whether or not they occur. */
  public int classCount() {
    return classLabels.length;
  }

  public String classLabel(int index) {
    return classLabels[index];
  }
}
