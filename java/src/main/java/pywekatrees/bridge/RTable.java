package pywekatrees.bridge;

import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import pywekatrees.data.Schema;
import pywekatrees.data.Table;

/** A table from R, a column at a time: rJava passes a plain vector far faster than a nested one. */
public final class RTable {
  private final List<String> names = new ArrayList<>();
  private final List<Schema.Kind> kinds = new ArrayList<>();
  private final List<String[]> labels = new ArrayList<>();
  private final List<double[]> columns = new ArrayList<>();

  public void add(String name, String kind, String[] columnLabels, double[] values) {
    names.add(name);
    kinds.add(Schema.Kind.valueOf(kind));
    labels.add(columnLabels.length == 0 ? null : columnLabels);
    columns.add(values);
  }

  /** {@code groups} is empty if the rows are independent. */
  public Table finish(
      String className, String[] classLabels, int[] classes, double[] weights, int[] groups) {
    Schema schema =
        new Schema(
                names.toArray(new String[0]),
                labels.toArray(new String[0][]),
                className,
                classLabels)
            .withKinds(kinds.toArray(new Schema.Kind[0]), ZoneOffset.UTC);
    double[][] values = columns.toArray(new double[0][]);
    return new Table(schema, values, classes, weights, groups.length == 0 ? null : groups);
  }
}
