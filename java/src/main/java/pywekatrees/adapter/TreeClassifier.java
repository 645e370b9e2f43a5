package pywekatrees.adapter;

import java.util.Collections;
import java.util.Enumeration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleSupplier;
import pywekatrees.data.Table;
import pywekatrees.options.OptionTable;
import pywekatrees.tree.Decision;
import pywekatrees.tree.SizeCurve;
import pywekatrees.tree.Tree;
import pywekatrees.tree.TreeGraph;
import pywekatrees.tree.TreeSource;
import pywekatrees.tree.TreeText;
import pywekatrees.work.Workers;
import weka.classifiers.AbstractClassifier;
import weka.classifiers.Sourcable;
import weka.core.AdditionalMeasureProducer;
import weka.core.Capabilities;
import weka.core.Capabilities.Capability;
import weka.core.Drawable;
import weka.core.Instance;
import weka.core.Instances;
import weka.core.Option;
import weka.core.PartitionGenerator;
import weka.core.TechnicalInformationHandler;
import weka.core.Utils;
import weka.core.WeightedInstancesHandler;

/**
 * What the project's Weka classifiers share. A subclass describes itself, has a bean property for
 * each of its rows in the option table, and {@link #grow grows} the tree. Its constructor calls
 * {@link #useDefaults}.
 */
public abstract class TreeClassifier extends AbstractClassifier
    implements AdditionalMeasureProducer,
        Drawable,
        PartitionGenerator,
        Sourcable,
        TechnicalInformationHandler,
        WeightedInstancesHandler {
  private static final long serialVersionUID = 1L;

  private int slots;
  private Tree tree;
  private int classIndex;

  /** Lines on what was done to the data. Null in a model saved before there were any. */
  private String notes;

  private transient volatile HeaderMatch lastMatch;

  /** Grows the tree, on a deep stack. */
  protected abstract Tree grow(Table table);

  /** The heading of the printed model. */
  public abstract String title();

  /** What the classifier does, for Weka's help. The citation follows it. */
  protected abstract String description();

  /** Its name in the option table. */
  protected abstract String algorithm();

  /** Adds the subclass's own measures, whose names begin with "measure". */
  protected void addMeasures(Map<String, DoubleSupplier> measures) {}

  /** Sentences on the last fit, printed under the tree. */
  public String remarks() {
    return "";
  }

  /** The sizes that the last fit chose from, or null. Weka prints it after the remarks. */
  public SizeCurve sizeCurve() {
    return null;
  }

  /** Trains on columns whose class is Weka's last attribute. */
  public final Tree fit(Table table) {
    return fit(table, table.schema.columnCount());
  }

  private Tree fit(Table table, int classIndex) {
    tree = null;
    lastMatch = null;
    notes = "";
    optionTable().check(this);
    this.classIndex = classIndex;
    tree = Workers.call(() -> grow(table));
    return tree;
  }

  public final Tree tree() {
    if (tree == null) {
      throw new IllegalStateException("The classifier has not been trained yet.");
    }
    return tree;
  }

  @Override
  public void buildClassifier(Instances data) throws Exception {
    getCapabilities().testWithFail(data);
    fit(WekaTables.toTable(data), data.classIndex());
  }

  @Override
  public Capabilities getCapabilities() {
    Capabilities capabilities = super.getCapabilities();
    capabilities.disableAll();
    capabilities.enable(Capability.NOMINAL_ATTRIBUTES);
    capabilities.enable(Capability.NUMERIC_ATTRIBUTES);
    capabilities.enable(Capability.DATE_ATTRIBUTES);
    capabilities.enable(Capability.MISSING_VALUES);
    capabilities.enable(Capability.NOMINAL_CLASS);
    capabilities.enable(Capability.UNARY_CLASS);
    capabilities.enable(Capability.MISSING_CLASS_VALUES);
    capabilities.setMinimumNumberInstances(0);
    return capabilities;
  }

  @Override
  public double[] distributionForInstance(Instance instance) {
    HeaderMatch match = match(instance);
    return match.distribution(tree.distribution(match.columnsOf(instance)));
  }

  @Override
  public double classifyInstance(Instance instance) {
    HeaderMatch match = match(instance);
    double[] probabilities = tree.distribution(match.columnsOf(instance));
    int answer = match.classIndex(tree.decide(probabilities));
    return answer < 0 || Utils.sum(probabilities) == 0 ? Utils.missingValue() : answer;
  }

  @Override
  public void generatePartition(Instances data) throws Exception {
    buildClassifier(data);
  }

  @Override
  public int numElements() {
    return tree().size();
  }

  @Override
  public double[] getMembershipValues(Instance instance) {
    double[] weights = tree().membership(match(instance).columnsOf(instance));
    for (int node = 0; node < weights.length; node++) {
      weights[node] *= instance.weight();
    }
    return weights;
  }

  @Override
  public String toString() {
    if (tree == null) {
      return "No classifier built";
    }
    Decision decision = tree.decision();
    return Double.isNaN(decision.threshold) && decision.classWeights.length == 0
        ? text()
        : text()
            + "\nNote: Weka's scores take the likeliest class, so its accuracy and confusion matrix"
            + " are not those of this tree's threshold or class weights. The ROC area is.\n";
  }

  /** The trained model in words, without those that are meant for Weka's users alone. */
  public final String text() {
    String remarks = remarks().isEmpty() ? "" : "\n" + remarks() + "\n";
    String sizes = sizeCurve() == null ? "" : "\n" + sizeCurve() + "\n";
    return title()
        + "\n------------------\n"
        + TreeText.of(tree)
        + remarks
        + sizes
        + (notes == null ? "" : notes);
  }

  @Override
  public int graphType() {
    return Drawable.TREE;
  }

  @Override
  public String graph() {
    String graph = TreeGraph.of(tree());
    return sizeCurve() == null ? graph : sizeCurve().addTo(graph);
  }

  @Override
  public String toSource(String className) {
    return TreeSource.of(tree(), className, this::attributeOf);
  }

  public String globalInfo() {
    return description() + "\n\nFor more information, see:\n\n" + getTechnicalInformation();
  }

  @Override
  public Enumeration<String> enumerateMeasures() {
    return Collections.enumeration(measures().keySet());
  }

  @Override
  public double getMeasure(String name) {
    for (Map.Entry<String, DoubleSupplier> measure : measures().entrySet()) {
      if (measure.getKey().equalsIgnoreCase(name)) {
        return measure.getValue().getAsDouble();
      }
    }
    throw new IllegalArgumentException(name + " is not one of " + measures().keySet() + ".");
  }

  @Override
  public Enumeration<Option> listOptions() {
    List<Option> options = optionTable().describe();
    options.addAll(Collections.list(super.listOptions()));
    return Collections.enumeration(options);
  }

  @Override
  public void setOptions(String[] options) {
    try {
      optionTable().read(options, this);
      super.setOptions(options);
      Utils.checkForRemainingOptions(options);
    } catch (IllegalArgumentException e) {
      throw e;
    } catch (Exception e) { // Weka reports an unknown flag or a lost value as a bare Exception.
      throw new IllegalArgumentException(e.getMessage(), e);
    }
    optionTable().check(this);
  }

  @Override
  public String[] getOptions() {
    List<String> options = optionTable().write(this);
    Collections.addAll(options, super.getOptions());
    return options.toArray(new String[0]);
  }

  public int getNumExecutionSlots() {
    return slots;
  }

  public void setNumExecutionSlots(int slots) {
    this.slots = slots;
  }

  public String numExecutionSlotsTipText() {
    return help("numExecutionSlots");
  }

  /** The number of threads that {@link #grow} may use. */
  protected final int threads() {
    return Workers.threads(slots);
  }

  /** Adds a sentence on the training data, which is printed under the tree. */
  protected final void note(String sentence) {
    notes += "\nNote: " + sentence + "\n";
  }

  protected final void useDefaults() {
    optionTable().read(new String[0], this);
  }

  protected final String help(String property) {
    return optionTable().help(property);
  }

  private OptionTable optionTable() {
    return OptionTable.of(algorithm());
  }

  private Map<String, DoubleSupplier> measures() {
    Map<String, DoubleSupplier> measures = new LinkedHashMap<>();
    measures.put("measureTreeSize", () -> tree().size());
    measures.put("measureNumLeaves", () -> tree().leafCount());
    measures.put("measureNumRules", () -> tree().leafCount());
    measures.put("measureDepth", () -> tree().depth());
    addMeasures(measures);
    return measures;
  }

  private HeaderMatch match(Instance instance) {
    HeaderMatch match = lastMatch;
    if (match == null || !match.isFor(instance)) {
      match = new HeaderMatch(tree(), instance.dataset(), this::attributeOf);
      lastMatch = match;
    }
    return match;
  }

  /** A column's place among the attributes of the training data, of which the class is one. */
  protected final int attributeOf(int column) {
    return WekaTables.attributeOf(column, classIndex);
  }
}
