package pywekatrees.bridge;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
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

  public String learner() {
    return classifier.getClass().getSimpleName();
  }

  /**
   * For the class and then each column: null, its name, its kind, whether the tree tests it, and
   * its labels. They come in one piece because every array that rJava returns has a price.
   */
  public String[] description() {
    Schema schema = tree.schema;
    boolean[] tested = new boolean[schema.columnCount()];
    IntStream.range(0, tree.size())
        .filter(node -> !tree.isLeaf(node))
        .forEach(node -> tested[tree.split(node).column] = true);
    List<String> texts = new ArrayList<>();
    Collections.addAll(texts, null, schema.className(), "NOMINAL", "false");
    IntStream.range(0, schema.classCount()).mapToObj(schema::classLabel).forEach(texts::add);
    for (int column = 0; column < tested.length; column++) {
      String kind = schema.kind(column).name();
      Collections.addAll(texts, null, schema.name(column), kind, String.valueOf(tested[column]));
      for (int label = 0; schema.isNominal(column) && label < schema.labelCount(column); label++) {
        texts.add(schema.label(column, label));
      }
    }
    return texts.toArray(new String[0]);
  }

  /** Each row's class, or an R matrix of probabilities. The tested columns lie end to end. */
  public double[] predict(double[] values, int[] starts, int rowCount, boolean asClass) {
    int width = asClass ? 1 : tree.schema.classCount();
    double[] answers = new double[Math.multiplyExact(rowCount, width)];
    for (int i = 0; i < rowCount; i++) {
      int row = i;
      double[] probabilities = tree.distribution(column -> values[starts[column] + row]);
      for (int label = 0; label < width; label++) {
        answers[label * rowCount + row] =
            asClass ? tree.decide(probabilities) : probabilities[label];
      }
    }
    return answers;
  }

  public static String[] headings(SizeCurve curve) {
    return curve.columns().keySet().toArray(new String[0]);
  }

  public static double[] values(SizeCurve curve) {
    return curve.columns().values().stream().flatMapToDouble(Arrays::stream).toArray();
  }
}
