package pywekatrees.stock;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pywekatrees.data.Schema;
import pywekatrees.data.Table;
import pywekatrees.work.Workers;
import weka.core.Attribute;
import weka.core.DenseInstance;
import weka.core.Instance;
import weka.core.Instances;

/** A {@link Table} as Weka's own classes take it, with the class last. */
public final class WekaRows {
  private static final String DATE_FORMAT = "yyyy-MM-dd'T'HH:mm:ss";

  private WekaRows() {}

  public static Instances header(Schema schema) {
    ArrayList<Attribute> attributes = new ArrayList<>();
    Set<String> names = new HashSet<>();
    for (int i = 0; i < schema.columnCount(); i++) {
      int column = i;
      names.add(schema.name(column));
      attributes.add(
          schema.isNominal(column)
              ? nominal(
                  schema.name(column), schema.labelCount(column), j -> schema.label(column, j))
              : WekaDates.isDate(schema, column)
                  ? new Attribute(schema.name(column), DATE_FORMAT)
                  : new Attribute(schema.name(column)));
    }
    String className = schema.className();
    while (names.contains(className)) {
      className += "_";
    }
    attributes.add(nominal(className, schema.classCount(), schema::classLabel));
    Instances header = new Instances("data", attributes, 0);
    header.setClassIndex(schema.columnCount());
    return header;
  }

  public static Instances of(Table table, int[] rows) {
    Instances data = new Instances(header(table.schema), rows.length);
    for (int row : rows) {
      data.add(row(table, row));
    }
    return data;
  }

  static Instance row(Table table, int row) {
    double[] values = new double[table.columns.length + 1];
    for (int column = 0; column < table.columns.length; column++) {
      values[column] = table.columns[column][row];
    }
    values[table.columns.length] = table.classes[row];
    return new InterruptibleRow(table.weights[row], values);
  }

  private static Attribute nominal(String name, int count, IntFunction<String> label) {
    List<String> labels = IntStream.range(0, count).mapToObj(label).collect(Collectors.toList());
    return new Attribute(name, labels);
  }

  /** J48 never asks whether it should stop, but it copies its rows at every node. These ask. */
  private static final class InterruptibleRow extends DenseInstance {
    private static final long serialVersionUID = 1L;

    InterruptibleRow(double weight, double[] values) {
      super(weight, values);
    }

    @Override
    public Object copy() {
      Workers.stopIfInterrupted();
      Instance copy = new InterruptibleRow(m_Weight, m_AttValues);
      copy.setDataset(m_Dataset);
      return copy;
    }

    /** A saved J48 must open in a Weka without this package. */
    private Object writeReplace() {
      return super.copy();
    }
  }
}
