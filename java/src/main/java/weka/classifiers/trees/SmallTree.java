package weka.classifiers.trees;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pywekatrees.adapter.TreeClassifier;
import pywekatrees.data.Schema;
import pywekatrees.data.Table;
import pywekatrees.small.Answers;
import pywekatrees.small.Limits;
import pywekatrees.small.SmallFit;
import pywekatrees.tree.SizeCurve;
import pywekatrees.tree.Tree;
import weka.core.Range;
import weka.core.TechnicalInformation;
import weka.core.TechnicalInformation.Field;

/**
 * A small tree of two-way tests that chooses its own size by cross-validation, and whose leaves
 * show risks.
 *
 * <pre>java weka.Run .SmallTree -t diabetes.arff -max-leaves 6 -sensitivity 0.9</pre>
 *
 * <p>It is grown and pruned by log loss, so it keeps a test that parts a low risk from a higher one
 * even if both sides answer the same class. The tip texts describe the options.
 */
public class SmallTree extends TreeClassifier {
  private static final long serialVersionUID = 1L;

  private int maxLeaves;
  private int maxDepth;
  private int leaves;
  private String positive = "";
  private double sensitivity;
  private double threshold;
  private String classWeight = "";
  private String ordered = "";
  private int foldSeed;

  private SizeCurve sizes;
  private String remarks = "";

  public SmallTree() {
    useDefaults();
  }

  public static void main(String[] args) {
    runClassifier(new SmallTree(), args);
  }

  @Override
  protected Tree grow(Table given) {
    Table table =
        new Table(
            withOrder(given.schema), given.columns, given.classes, given.weights, given.groups);
    Answers answers = new Answers(table, positive, threshold, sensitivity, classWeight);
    SmallFit fit =
        new SmallFit(table, new Limits(leaves, maxLeaves, maxDepth), answers, foldSeed, threads());
    sizes = fit.curve;
    List<String> sentences = new ArrayList<>(fit.remarks);
    for (int column = 0; column < table.columns.length; column++) {
      if (table.schema.isOrdered(column) && !given.schema.isOrdered(column)) {
        sentences.add(orderOf(table.schema, column));
      }
    }
    remarks = String.join("\n", sentences);
    return fit.tree;
  }

  /** The declared order is often just that of the alphabet, or of the rows in a CSV file. */
  private static String orderOf(Schema schema, int column) {
    return IntStream.range(0, schema.labelCount(column))
        .mapToObj(label -> schema.label(column, label))
        .collect(
            Collectors.joining(", ", "'" + schema.name(column) + "' is cut in the order ", "."));
  }

  @Override
  public SizeCurve sizeCurve() {
    return sizes;
  }

  private Schema withOrder(Schema schema) {
    if (ordered.isEmpty()) {
      return schema;
    }
    List<Integer> columns = new ArrayList<>();
    for (String item : ordered.split(",", -1)) {
      columnsOf(item.trim(), schema).forEach(columns::add);
    }
    return schema.withOrdered(columns::contains);
  }

  /** The column of this name, or else those in this range of Weka's attributes. */
  private IntStream columnsOf(String item, Schema schema) {
    for (int column = 0; column < schema.columnCount(); column++) {
      if (schema.name(column).equals(item)) {
        return IntStream.of(column);
      }
    }
    try {
      Range range = new Range(item);
      range.setUpper(schema.columnCount());
      return IntStream.range(0, schema.columnCount()).filter(c -> range.isInRange(attributeOf(c)));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "ordered (-ordered) has '" + item + "', which is no attribute's name or range.", e);
    }
  }

  @Override
  public String title() {
    return "Small tree";
  }

  @Override
  public String remarks() {
    return remarks;
  }

  @Override
  protected String description() {
    return "A small tree of two-way tests that chooses its own size by cross-validation. Each leaf"
        + " shows its rows and an estimated risk. It suits rare outcomes, and can give a screening"
        + " rule of a chosen sensitivity. Its risks are shrunk towards those of the nodes above.";
  }

  @Override
  public TechnicalInformation getTechnicalInformation() {
    TechnicalInformation book = new TechnicalInformation(TechnicalInformation.Type.BOOK);
    book.setValue(Field.AUTHOR, "Breiman and Friedman and Olshen and Stone");
    book.setValue(Field.TITLE, "Classification and Regression Trees");
    book.setValue(Field.PUBLISHER, "Wadsworth");
    book.setValue(Field.YEAR, "1984");
    return book;
  }

  @Override
  protected String algorithm() {
    return "small";
  }

  public int getMaxLeaves() {
    return maxLeaves;
  }

  public void setMaxLeaves(int maxLeaves) {
    this.maxLeaves = maxLeaves;
  }

  public String maxLeavesTipText() {
    return help("maxLeaves");
  }

  public int getMaxDepth() {
    return maxDepth;
  }

  public void setMaxDepth(int maxDepth) {
    this.maxDepth = maxDepth;
  }

  public String maxDepthTipText() {
    return help("maxDepth");
  }

  public int getLeaves() {
    return leaves;
  }

  public void setLeaves(int leaves) {
    this.leaves = leaves;
  }

  public String leavesTipText() {
    return help("leaves");
  }

  public String getPositive() {
    return positive;
  }

  public void setPositive(String positive) {
    this.positive = positive;
  }

  public String positiveTipText() {
    return help("positive");
  }

  public double getSensitivity() {
    return sensitivity;
  }

  public void setSensitivity(double sensitivity) {
    this.sensitivity = sensitivity;
  }

  public String sensitivityTipText() {
    return help("sensitivity");
  }

  public double getThreshold() {
    return threshold;
  }

  public void setThreshold(double threshold) {
    this.threshold = threshold;
  }

  public String thresholdTipText() {
    return help("threshold");
  }

  public String getClassWeight() {
    return classWeight;
  }

  public void setClassWeight(String classWeight) {
    this.classWeight = classWeight;
  }

  public String classWeightTipText() {
    return help("classWeight");
  }

  public String getOrdered() {
    return ordered;
  }

  public void setOrdered(String ordered) {
    this.ordered = ordered;
  }

  public String orderedTipText() {
    return help("ordered");
  }

  public int getFoldSeed() {
    return foldSeed;
  }

  public void setFoldSeed(int foldSeed) {
    this.foldSeed = foldSeed;
  }

  public String foldSeedTipText() {
    return help("foldSeed");
  }
}
