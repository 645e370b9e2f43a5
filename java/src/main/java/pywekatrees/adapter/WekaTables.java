package pywekatrees.adapter;

import java.time.ZoneId;
import java.util.stream.IntStream;
import pywekatrees.data.Schema;
import pywekatrees.data.Schema.Kind;
import pywekatrees.data.Table;
import weka.core.Attribute;
import weka.core.Instance;
import weka.core.Instances;

/** Weka's rows as a {@link Table}, whose columns are the attributes other than the class. */
public final class WekaTables {
  private WekaTables() {}

  public static int attributeOf(int column, int classIndex) {
    return column < classIndex ? column : column + 1;
  }

  /** Leaves out the rows that have no class. */
  public static Table toTable(Instances data) {
    Schema schema = toSchema(data);
    int classIndex = data.classIndex();
    Instance[] rows = data.stream().filter(row -> !row.classIsMissing()).toArray(Instance[]::new);
    double[][] columns = new double[schema.columnCount()][rows.length];
    int[] classes = new int[rows.length];
    double[] weights = new double[rows.length];
    for (int row = 0; row < rows.length; row++) {
      for (int column = 0; column < columns.length; column++) {
        columns[column][row] = rows[row].value(attributeOf(column, classIndex));
      }
      classes[row] = (int) rows[row].value(classIndex);
      weights[row] = rows[row].weight();
    }
    return new Table(schema, columns, classes, weights, null);
  }

  private static Schema toSchema(Instances data) {
    String[] names = new String[data.numAttributes() - 1];
    String[][] labels = new String[names.length][];
    Kind[] kinds = new Kind[names.length];
    for (int column = 0; column < names.length; column++) {
      Attribute attribute = data.attribute(attributeOf(column, data.classIndex()));
      names[column] = attribute.name();
      labels[column] = attribute.isNominal() ? labelsOf(attribute) : null;
      kinds[column] =
          attribute.isNominal() ? Kind.NOMINAL : attribute.isDate() ? Kind.DATE : Kind.NUMERIC;
    }
    return new Schema(names, labels, data.classAttribute().name(), labelsOf(data.classAttribute()))
        .withKinds(kinds, ZoneId.systemDefault());
  }

  private static String[] labelsOf(Attribute attribute) {
    return IntStream.range(0, attribute.numValues())
        .mapToObj(attribute::value)
        .toArray(String[]::new);
  }
}
