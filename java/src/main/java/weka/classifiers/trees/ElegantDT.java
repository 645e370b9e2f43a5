package weka.classifiers.trees;

import static java.nio.charset.Charset.defaultCharset;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.Map;
import java.util.function.DoubleSupplier;
import pywekatrees.adapter.ElegantDialogue;
import pywekatrees.adapter.TreeClassifier;
import pywekatrees.data.Table;
import pywekatrees.gini.ElegantSettings;
import pywekatrees.gini.ElegantSettings.Cuts;
import pywekatrees.gini.ElegantTree;
import pywekatrees.options.Choices;
import pywekatrees.tree.Tree;
import weka.core.SelectedTag;
import weka.core.TechnicalInformation;
import weka.core.TechnicalInformation.Field;

/**
 * The Elegant decision tree (Chandra et al.): SLIQ's binary gini tree, trying only a few cuts of
 * each attribute. Run without arguments, it is the paper's interactive program.
 *
 * <pre>java weka.Run .ElegantDT -t diabetes.arff -G 10 -prune</pre>
 *
 * <p>The paper's names, in the package {@code pywekatrees.gini}:
 *
 * <ul>
 *   <li>{@code ElegantTree.retreiveData} takes in the training rows.
 *   <li>{@code AttributeLists.sort} orders them, for {@code count} cuts and for SLIQ.
 *   <li>{@code ElegantBuilder.createTree} finds a node's split, and {@code construct} makes it.
 *   <li>{@code ClassHistogram.calc} is the gini index.
 * </ul>
 *
 * <p>Beyond the paper, it divides nominal attributes into two subsets, sends missing values to the
 * better side, honours weights, and can limit or prune the tree. The tip texts describe the
 * options.
 */
public class ElegantDT extends TreeClassifier {
  private static final long serialVersionUID = 1L;

  private static final Choices<Cuts> CUTS = new Choices<>(Cuts.class);

  private int groups;
  private Cuts cuts;
  private double minLeafWeight;
  private int maxDepth;
  private boolean prune;
  private double confidence;

  private long giniEvaluations;

  public ElegantDT() {
    useDefaults();
  }

  public static void main(String[] args) throws Exception {
    if (args.length > 0) {
      runClassifier(new ElegantDT(), args);
      return;
    }
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in, defaultCharset()));
    if (!new ElegantDialogue(in, System.out).run(new ElegantDT())) {
      System.exit(2);
    }
  }

  @Override
  protected Tree grow(Table table) {
    ElegantSettings settings = new ElegantSettings(groups, cuts, minLeafWeight, maxDepth);
    ElegantTree grown = ElegantTree.grow(table, settings, threads());
    giniEvaluations = grown.giniEvaluations();
    if (prune) {
      grown.prune(confidence);
    }
    return grown.toTree();
  }

  @Override
  public String title() {
    String name = groups == ElegantSettings.EVERY_VALUE ? "SLIQ" : "Elegant";
    return name + (prune ? " pruned tree" : " unpruned tree");
  }

  @Override
  public String remarks() {
    return "Gini evaluations: " + giniEvaluations;
  }

  @Override
  protected void addMeasures(Map<String, DoubleSupplier> measures) {
    measures.put("measureGiniEvaluations", () -> (double) giniEvaluations);
  }

  @Override
  protected String description() {
    return "A binary tree by the gini index. Where SLIQ tries a cut at every value of an attribute,"
        + " this divides the values into a few groups and cuts only between them.";
  }

  @Override
  public TechnicalInformation getTechnicalInformation() {
    TechnicalInformation paper = new TechnicalInformation(TechnicalInformation.Type.INPROCEEDINGS);
    paper.setValue(Field.AUTHOR, "B. Chandra and Sati Mazumdar and Vincent Arena and N. Parimi");
    paper.setValue(
        Field.TITLE, "Elegant decision tree algorithm for classification in data mining");
    paper.setValue(Field.BOOKTITLE, "Web Information Systems Engineering (Workshops)");
    paper.setValue(Field.YEAR, "2002");
    return paper;
  }

  @Override
  protected String algorithm() {
    return "elegant";
  }

  public int getGroups() {
    return groups;
  }

  public void setGroups(int groups) {
    this.groups = groups;
  }

  public String groupsTipText() {
    return help("groups");
  }

  public SelectedTag getCuts() {
    return CUTS.tagOf(cuts);
  }

  public void setCuts(SelectedTag tag) {
    cuts = CUTS.constantOf(tag);
  }

  public String cutsTipText() {
    return help("cuts");
  }

  public double getMinLeafWeight() {
    return minLeafWeight;
  }

  public void setMinLeafWeight(double minLeafWeight) {
    this.minLeafWeight = minLeafWeight;
  }

  public String minLeafWeightTipText() {
    return help("minLeafWeight");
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

  public boolean getPrune() {
    return prune;
  }

  public void setPrune(boolean prune) {
    this.prune = prune;
  }

  public String pruneTipText() {
    return help("prune");
  }

  public double getConfidenceFactor() {
    return confidence;
  }

  public void setConfidenceFactor(double confidence) {
    this.confidence = confidence;
  }

  public String confidenceFactorTipText() {
    return help("confidenceFactor");
  }
}
