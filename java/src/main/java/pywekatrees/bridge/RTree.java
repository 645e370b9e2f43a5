package pywekatrees.bridge;

import java.io.Serializable;
import java.util.stream.IntStream;
import pywekatrees.adapter.TreeClassifier;
import pywekatrees.adapter.WekaTables;
import pywekatrees.data.Schema;
import pywekatrees.stock.StockJ48;
import pywekatrees.stock.WekaDates;
import pywekatrees.tree.SizeCurve;
import pywekatrees.tree.Tree;
import weka.classifiers.trees.J48;
import weka.core.Instances;
import weka.core.SerializationHelper;

/** A trained classifier as the R package holds it. R's saveRDS stores these fields. */
public final class RTree implements Serializable {
  private static final long serialVersionUID = 1L;

  public final Object classifier;

  /** Its cuts of dates are in UTC, as R sends dates. */
  public final Tree tree;

  public RTree(TreeClassifier classifier) {
    this(classifier, classifier.tree());
  }

  private RTree(Object classifier, Tree trained) {
    this.classifier = classifier;
    tree = WekaDates.inUtc(trained);
  }

  /** Opens a model file from Python or the Explorer. */
  public static RTree open(String path) throws Exception {
    Object[] parts = SerializationHelper.readAll(path);
    if (parts.length > 0 && parts[0] instanceof TreeClassifier) {
      return new RTree((TreeClassifier) parts[0]);
    }
    if (parts.length > 1 && parts[0] instanceof J48 && parts[1] instanceof Instances) {
      Schema schema = WekaTables.toTable((Instances) parts[1]).schema;
      return new RTree(parts[0], StockJ48.read((J48) parts[0], schema));
    }
    throw new IllegalArgumentException(path + " holds neither a J48 nor a tree of this package.");
  }

  public String[] names() {
    return columns().mapToObj(tree.schema::name).toArray(String[]::new);
  }

  public String[] kinds() {
    return columns().mapToObj(column -> tree.schema.kind(column).name()).toArray(String[]::new);
  }

  public String[] labels(int column) {
    return IntStream.range(0, tree.schema.isNominal(column) ? tree.schema.labelCount(column) : 0)
        .mapToObj(label -> tree.schema.label(column, label))
        .toArray(String[]::new);
  }

  public String className() {
    return tree.schema.className();
  }

  public String[] classes() {
    return IntStream.range(0, tree.schema.classCount())
        .mapToObj(tree.schema::classLabel)
        .toArray(String[]::new);
  }

  /** For each row in turn, its class and then its probabilities. Untested columns may be empty. */
  public double[] predict(double[][] columns, int rowCount) {
    int width = 1 + tree.schema.classCount();
    double[] answers = new double[Math.multiplyExact(rowCount, width)];
    for (int i = 0; i < rowCount; i++) {
      int row = i;
      double[] probabilities = tree.distribution(column -> columns[column][row]);
      answers[row * width] = tree.decide(probabilities);
      System.arraycopy(probabilities, 0, answers, row * width + 1, probabilities.length);
    }
    return answers;
  }

  public static String[] headings(SizeCurve curve) {
    return curve.columns().keySet().toArray(new String[0]);
  }

  public static double[][] values(SizeCurve curve) {
    return curve.columns().values().toArray(new double[0][]);
  }

  private IntStream columns() {
    return IntStream.range(0, tree.schema.columnCount());
  }
}
