package pywekatrees.stock;

import java.util.concurrent.CancellationException;
import pywekatrees.data.Table;
import weka.classifiers.AbstractClassifier;
import weka.core.Instance;
import weka.core.Instances;

/** A copy of any Weka classifier, trained on some rows of a table and asked about others. */
public final class StockClassifier {
  private final AbstractClassifier classifier;
  private final Table table;
  private final Instances header;

  public StockClassifier(AbstractClassifier untrained, Table table, int[] rows) {
    this.table = table;
    classifier = Classifiers.copy(untrained);
    header = WekaRows.header(table.schema);
    try {
      classifier.buildClassifier(WekaRows.of(table, rows));
    } catch (Exception e) {
      throw failure(e);
    }
  }

  /** As in Weka's own evaluation, the classifier is not shown the row's class. */
  public double[] probabilities(int row) {
    Instance instance = WekaRows.row(table, row);
    instance.setDataset(header);
    instance.setClassMissing();
    try {
      return classifier.distributionForInstance(instance);
    } catch (Exception e) {
      throw failure(e);
    }
  }

  private RuntimeException failure(Exception cause) {
    String name = classifier.getClass().getSimpleName();
    return cause instanceof CancellationException
        ? (CancellationException) cause
        : new IllegalArgumentException(name + " failed: " + cause.getMessage(), cause);
  }
}
