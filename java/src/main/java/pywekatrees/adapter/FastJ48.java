package pywekatrees.adapter;

import java.util.Collections;
import pywekatrees.c45.C45;
import pywekatrees.c45.Setting;
import pywekatrees.data.Table;
import pywekatrees.stock.J48Assembly;
import pywekatrees.stock.WekaRows;
import pywekatrees.tree.Tree;
import weka.classifiers.trees.J48;
import weka.core.TechnicalInformation;

/** J48's tree by the project's engine. It is never saved as itself, but {@link #asWekas}. */
public final class FastJ48 extends J48Variant {
  private static final long serialVersionUID = 1L;

  /** The training rows, if -L asks to keep them. */
  private transient Table kept;

  public FastJ48() {
    useDefaults();
  }

  /** Weka's own J48, holding this very tree. */
  public J48 asWekas() throws Exception {
    Tree tree = tree();
    return J48Assembly.of(
        tree, j48, kept == null ? WekaRows.header(tree.schema) : WekaRows.of(kept, kept.allRows()));
  }

  @Override
  protected Tree grow(Table table) {
    kept = getSaveInstanceData() ? table : null;
    return super.grow(table);
  }

  @Override
  protected Tree growRescaled(Table table) {
    C45 engine = new C45(table, Collections.singletonList(Setting.of(j48)), threads());
    return engine.fit(table.allRows()).tree(0);
  }

  @Override
  public String title() {
    return getUnpruned() ? "J48 unpruned tree" : "J48 pruned tree";
  }

  @Override
  protected String description() {
    return j48.globalInfo();
  }

  @Override
  public TechnicalInformation getTechnicalInformation() {
    return j48.getTechnicalInformation();
  }

  @Override
  protected String algorithm() {
    return "j48";
  }

  public int getMinNumObj() {
    return j48.getMinNumObj();
  }

  public void setMinNumObj(int m) {
    j48.setMinNumObj(m);
  }

  public double getConfidenceFactor() {
    return decimal(j48.getConfidenceFactor());
  }

  public void setConfidenceFactor(double c) {
    j48.setConfidenceFactor((float) c);
  }
}
