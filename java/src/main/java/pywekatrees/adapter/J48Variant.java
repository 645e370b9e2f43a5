package pywekatrees.adapter;

import pywekatrees.data.Table;
import pywekatrees.tree.Tree;
import pywekatrees.tuning.Rescaling;
import weka.classifiers.trees.J48;

/** A classifier that has J48's options other than M and C, under J48's own flags and names. */
public abstract class J48Variant extends TreeClassifier {
  private static final long serialVersionUID = 1L;

  /** Holds the options, and is never trained. */
  protected final J48 j48 = new J48();

  private boolean rescale;

  /** Grows the tree of a table whose close values have been spread, if the option is on. */
  protected abstract Tree growRescaled(Table table);

  @Override
  protected Tree grow(Table table) {
    Rescaling rescaling = new Rescaling(table, rescale);
    rescaling.notes().forEach(this::note);
    return rescaling.restore(growRescaled(rescaling.table));
  }

  /** J48's C as it was written: 0.1, and not 0.10000000149. */
  protected static double decimal(float c) {
    return Double.parseDouble(Float.toString(c));
  }

  public boolean getUnpruned() {
    return j48.getUnpruned();
  }

  public void setUnpruned(boolean value) {
    j48.setUnpruned(value);
  }

  public String unprunedTipText() {
    return help("unpruned");
  }

  public boolean getCollapseTree() {
    return j48.getCollapseTree();
  }

  public void setCollapseTree(boolean value) {
    j48.setCollapseTree(value);
  }

  public String collapseTreeTipText() {
    return help("collapseTree");
  }

  public boolean getSubtreeRaising() {
    return j48.getSubtreeRaising();
  }

  public void setSubtreeRaising(boolean value) {
    j48.setSubtreeRaising(value);
  }

  public String subtreeRaisingTipText() {
    return help("subtreeRaising");
  }

  public boolean getReducedErrorPruning() {
    return j48.getReducedErrorPruning();
  }

  public void setReducedErrorPruning(boolean value) {
    j48.setReducedErrorPruning(value);
  }

  public String reducedErrorPruningTipText() {
    return help("reducedErrorPruning");
  }

  public int getNumFolds() {
    return j48.getNumFolds();
  }

  public void setNumFolds(int value) {
    j48.setNumFolds(value);
  }

  public String numFoldsTipText() {
    return help("numFolds");
  }

  public boolean getBinarySplits() {
    return j48.getBinarySplits();
  }

  public void setBinarySplits(boolean value) {
    j48.setBinarySplits(value);
  }

  public String binarySplitsTipText() {
    return help("binarySplits");
  }

  public boolean getUseLaplace() {
    return j48.getUseLaplace();
  }

  public void setUseLaplace(boolean value) {
    j48.setUseLaplace(value);
  }

  public String useLaplaceTipText() {
    return help("useLaplace");
  }

  public boolean getUseMDLcorrection() {
    return j48.getUseMDLcorrection();
  }

  public void setUseMDLcorrection(boolean value) {
    j48.setUseMDLcorrection(value);
  }

  public String useMDLcorrectionTipText() {
    return help("useMDLcorrection");
  }

  public boolean getDoNotMakeSplitPointActualValue() {
    return j48.getDoNotMakeSplitPointActualValue();
  }

  public void setDoNotMakeSplitPointActualValue(boolean value) {
    j48.setDoNotMakeSplitPointActualValue(value);
  }

  public String doNotMakeSplitPointActualValueTipText() {
    return help("doNotMakeSplitPointActualValue");
  }

  public int getPruningSeed() {
    return j48.getSeed();
  }

  public void setPruningSeed(int value) {
    j48.setSeed(value);
  }

  public String pruningSeedTipText() {
    return help("pruningSeed");
  }

  public boolean getSaveInstanceData() {
    return j48.getSaveInstanceData();
  }

  public void setSaveInstanceData(boolean value) {
    j48.setSaveInstanceData(value);
  }

  public String saveInstanceDataTipText() {
    return help("saveInstanceData");
  }

  public boolean getRescale() {
    return rescale;
  }

  public void setRescale(boolean value) {
    rescale = value;
  }

  public String rescaleTipText() {
    return help("rescale");
  }
}
