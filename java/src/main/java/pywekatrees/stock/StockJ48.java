package pywekatrees.stock;

import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import pywekatrees.data.Schema;
import pywekatrees.data.Weights;
import pywekatrees.tree.Digits;
import pywekatrees.tree.Node;
import pywekatrees.tree.Split;
import pywekatrees.tree.Tree;
import weka.classifiers.trees.J48;
import weka.classifiers.trees.j48.BinC45Split;
import weka.classifiers.trees.j48.C45Split;
import weka.classifiers.trees.j48.ClassifierSplitModel;
import weka.classifiers.trees.j48.ClassifierTree;
import weka.classifiers.trees.j48.Distribution;
import weka.core.Instances;
import weka.core.Utils;

/** Trains Weka's own J48, and reads its tree into the project's model. */
public final class StockJ48 {
  private StockJ48() {}

  public static Tree fit(J48 j48, Schema schema, Instances data) {
    refuseHugeValues(data);
    try {
      j48.setDoNotCheckCapabilities(true); // A table can hold nothing that J48 refuses.
      j48.buildClassifier(data);
      return read(j48, schema);
    } catch (CancellationException e) {
      throw e;
    } catch (Exception e) {
      throw new IllegalArgumentException("J48 failed: " + e.getMessage(), e);
    } finally {
      j48.setDoNotCheckCapabilities(false);
    }
  }

  /** A trained J48 as it must be saved: in a file, a date's cut is in Weka's own time zone. */
  public static J48 forSaving(J48 j48, Schema schema) throws Exception {
    Tree tree = read(j48, schema);
    boolean testsDate =
        IntStream.range(0, tree.size())
            .anyMatch(
                node -> !tree.isLeaf(node) && WekaDates.isDate(schema, tree.split(node).column));
    return testsDate ? J48Assembly.of(tree, j48, root(j48).getTrainingData()) : j48;
  }

  /** The tree of a trained J48. */
  public static Tree read(J48 j48, Schema schema) throws ReflectiveOperationException {
    Node root = new StockNode(schema, root(j48), null, 0);
    return Tree.of(schema, root, j48.getUseLaplace(), Digits.ofJ48(j48.getBinarySplits()));
  }

  /** The midpoint of two values near 1e308 overflows, and J48 then repeats one test without end. */
  private static void refuseHugeValues(Instances data) {
    for (int column = 0; column < data.numAttributes(); column++) {
      double[] values =
          Arrays.stream(data.attributeToDoubleArray(column)).filter(Double::isFinite).toArray();
      DoubleSummaryStatistics range = Arrays.stream(values).summaryStatistics();
      for (double value : values) {
        double extreme = value < 0 ? range.getMin() : range.getMax();
        if (value != extreme && Double.isInfinite(value + extreme)) {
          throw new IllegalArgumentException(
              "J48 cannot compute with values such as "
                  + extreme
                  + " in '"
                  + data.attribute(column).name()
                  + "'. If they stand for missing values, declare them so; else rescale the column.");
        }
      }
    }
  }

  /** J48 shows its tree only as rounded text. */
  private static ClassifierTree root(J48 j48) throws ReflectiveOperationException {
    Field root = J48.class.getDeclaredField("m_root");
    root.setAccessible(true);
    return (ClassifierTree) root.get(j48);
  }

  private static final class StockNode implements Node {
    private static final double[] LEANS = {1, 1 + 1e-13, 1 - 1e-13};
    private final Schema schema;
    private final ClassifierTree node;
    private final Distribution table;
    private final Distribution parentTable;
    private final int branch;
    private final Split split;

    StockNode(Schema schema, ClassifierTree node, Distribution parentTable, int branch) {
      this.parentTable = parentTable;
      this.branch = branch;
      this.schema = schema;
      this.node = node;
      table = node.getLocalModel().distribution();
      split = node.isLeaf() ? null : toSplit(schema, node.getLocalModel());
    }

    private static Split toSplit(Schema schema, ClassifierSplitModel model) {
      if (model instanceof BinC45Split) {
        BinC45Split test = (BinC45Split) model;
        return schema.isNominal(test.attIndex())
            ? Split.subset(test.attIndex(), test.splitPoint())
            : Split.atMost(test.attIndex(), test.splitPoint());
      }
      C45Split test = (C45Split) model;
      return schema.isNominal(test.attIndex())
          ? Split.byLabel(test.attIndex(), test.numSubsets())
          : Split.atMost(test.attIndex(), test.splitPoint());
    }

    @Override
    public double[] classWeights() {
      double[] weights = new double[table.numClasses()];
      for (int label = 0; !Utils.eq(table.total(), 0) && label < weights.length; label++) {
        weights[label] = Math.max(0, table.perClass(label));
      }
      return parentTable == null || split != null ? weights : roundingAsPrinted(weights);
    }

    /**
     * J48 predicts from a leaf's own table but prints from its parent's, which sums in another
     * order. At a weight such as 6.225 the last bits decide the printed digit, so lean the same
     * way.
     */
    private double[] roundingAsPrinted(double[] weights) {
      for (double lean : LEANS) {
        double[] leaning = weights.clone();
        Arrays.setAll(leaning, label -> weights[label] * lean);
        double total = Weights.sum(leaning);
        double errors = total - leaning[Weights.heaviest(leaning)];
        if (printsAlike(total, parentTable.perBag(branch))
            && printsAlike(errors, parentTable.numIncorrect(branch))) {
          return leaning;
        }
      }
      return weights;
    }

    private static boolean printsAlike(double a, double b) {
      return Utils.roundDouble(a, 2) == Utils.roundDouble(b, 2);
    }

    @Override
    public Split split() {
      return split;
    }

    @Override
    public Node child(int index) {
      return new StockNode(schema, node.getSons()[index], table, index);
    }

    @Override
    public double share(int index) {
      boolean empty = Utils.eq(node.getSons()[index].getLocalModel().distribution().total(), 0);
      return empty ? 0 : table.perBag(index) / table.total();
    }
  }
}
