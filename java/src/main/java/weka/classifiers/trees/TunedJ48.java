package weka.classifiers.trees;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import pywekatrees.adapter.J48Variant;
import pywekatrees.c45.Setting;
import pywekatrees.data.Folds;
import pywekatrees.data.Table;
import pywekatrees.evaluation.Metric;
import pywekatrees.evaluation.Resampling;
import pywekatrees.evaluation.Scores;
import pywekatrees.options.Choices;
import pywekatrees.options.Ranges;
import pywekatrees.tree.SizeCurve;
import pywekatrees.tree.Tree;
import pywekatrees.tuning.J48Grid;
import pywekatrees.tuning.Rescaling;
import pywekatrees.tuning.Rule;
import pywekatrees.tuning.Sweep;
import pywekatrees.tuning.Tuner;
import weka.core.SelectedTag;
import weka.core.TechnicalInformation;
import weka.core.TechnicalInformation.Field;

/**
 * J48 with the M, and if asked the C, that a cross-validated sweep of its training rows chooses.
 * The tree is the one that J48 gives with that setting.
 *
 * <pre>java weka.Run .TunedJ48 -t diabetes.arff -m-values 1:100 -rule compact</pre>
 *
 * <p>The sweep follows Zhang, Xin and Li (2025). Their choice is {@code -rule paper}; the default
 * prefers a smaller tree. The tip texts describe the options.
 */
public class TunedJ48 extends J48Variant {
  private static final long serialVersionUID = 1L;

  private static final Choices<Rule> RULES = new Choices<>(Rule.class);

  private Rule rule;
  private String ms;
  private String cs;
  private int folds;
  private int repeats;
  private int foldSeed;

  private int chosenM;
  private float chosenC;
  private String reason = "";
  private SizeCurve sizeCurve;

  public TunedJ48() {
    useDefaults();
  }

  public static void main(String[] args) {
    runClassifier(new TunedJ48(), args);
  }

  @Override
  protected Tree growRescaled(Table table) {
    J48Grid grid = grid();
    Tuner.Choice choice = new Tuner(grid, rule, resampling()).choose(table);
    chosenM = grid.settings.get(choice.setting).m;
    chosenC = grid.settings.get(choice.setting).c;
    reason = reason(grid, choice, Math.min(folds, Folds.most(table)));
    sizeCurve =
        choice.scores == null
            ? null
            : curve(grid, choice.scores, choice.setting, EnumSet.range(Metric.ACCURACY, Metric.F1));
    return choice.tree;
  }

  /** Every setting's scores on Weka's own folds, which is a sweep's table. It trains nothing. */
  public SizeCurve sweep(Table table) {
    J48Grid grid = grid();
    Scores scores = new Sweep(new Rescaling(table, getRescale()).table, grid, resampling()).scores;
    return curve(grid, scores, 0, EnumSet.range(Metric.ACCURACY, Metric.WEIGHTED_F1));
  }

  private Resampling resampling() {
    return new Resampling(folds, repeats, foldSeed, threads());
  }

  private static SizeCurve curve(J48Grid grid, Scores scores, int chosen, Set<Metric> metrics) {
    // The paper's rule may keep M = 2 although it was not asked for.
    int[] rows =
        IntStream.concat(IntStream.range(0, grid.requestedCount), IntStream.of(chosen))
            .distinct()
            .toArray();
    Function<IntToDoubleFunction, double[]> column =
        value -> Arrays.stream(rows).mapToDouble(value).toArray();
    SizeCurve curve =
        new SizeCurve(
                column.apply(row -> scores.get(row, Metric.LEAVES)),
                Math.min(chosen, grid.requestedCount))
            .addSetting("m", column.apply(row -> grid.settings.get(row).m))
            .addSetting("c", column.apply(row -> decimal(grid.settings.get(row).c)));
    for (Metric metric : metrics) {
      String name = metric.name().toLowerCase(Locale.ROOT);
      curve.addScore(name, column.apply(row -> scores.get(row, metric)));
    }
    return curve;
  }

  @Override
  public SizeCurve sizeCurve() {
    return sizeCurve;
  }

  private J48Grid grid() {
    return J48Grid.of(Ranges.integers(ms), Ranges.numbers(cs), Setting.of(j48));
  }

  private String reason(J48Grid grid, Tuner.Choice choice, int usedFolds) {
    if (choice.scores == null) {
      return choice.setting == grid.baseline
          ? "There were too few rows or classes to cross-validate, so this is J48's default."
          : "It was the only setting to try.";
    }
    return String.format(
        Locale.ROOT,
        "The rule '%s' takes %s.\nIn %d-fold cross-validation of %d settings, its trees had"
            + " %.1f leaves against %.1f at M = 2.",
        rule,
        rule.description,
        usedFolds,
        grid.requestedCount,
        choice.scores.get(choice.setting, Metric.LEAVES),
        choice.scores.get(grid.baseline, Metric.LEAVES));
  }

  @Override
  public String title() {
    return getUnpruned() ? "Tuned J48 unpruned tree" : "Tuned J48 pruned tree";
  }

  @Override
  public String remarks() {
    return "Chose M = "
        + chosenM
        + (usesConfidence() ? " with C = " + chosenC : "")
        + ". "
        + reason;
  }

  private boolean usesConfidence() {
    return !getUnpruned() && !getReducedErrorPruning();
  }

  @Override
  protected void addMeasures(Map<String, DoubleSupplier> measures) {
    measures.put("measureChosenM", () -> chosenM);
    measures.put("measureChosenC", () -> decimal(chosenC));
  }

  @Override
  protected String description() {
    return "J48 that chooses its own minimum leaf size M, by cross-validating every value on the"
        + " training rows. It takes about as long as one or two fits of J48.";
  }

  @Override
  public TechnicalInformation getTechnicalInformation() {
    TechnicalInformation paper = new TechnicalInformation(TechnicalInformation.Type.ARTICLE);
    paper.setValue(Field.AUTHOR, "Yiyan Zhang and Yi Xin and Qin Li");
    paper.setValue(
        Field.TITLE,
        "Research on parameter selection and optimization of C4.5 algorithm based on algorithm"
            + " applicability knowledge base");
    paper.setValue(Field.JOURNAL, "Scientific Reports");
    paper.setValue(Field.YEAR, "2025");
    paper.setValue(Field.URL, "https://doi.org/10.1038/s41598-025-11901-2");
    return paper;
  }

  @Override
  protected String algorithm() {
    return "tuned-j48";
  }

  public SelectedTag getRule() {
    return RULES.tagOf(rule);
  }

  public void setRule(SelectedTag tag) {
    rule = RULES.constantOf(tag);
  }

  public String ruleTipText() {
    return help("rule");
  }

  public String getValuesOfM() {
    return ms;
  }

  public void setValuesOfM(String ms) {
    this.ms = ms;
  }

  public String valuesOfMTipText() {
    return help("valuesOfM");
  }

  public String getValuesOfC() {
    return cs;
  }

  public void setValuesOfC(String cs) {
    this.cs = cs;
  }

  public String valuesOfCTipText() {
    return help("valuesOfC");
  }

  public int getFolds() {
    return folds;
  }

  public void setFolds(int folds) {
    this.folds = folds;
  }

  public String foldsTipText() {
    return help("folds");
  }

  public int getRepeats() {
    return repeats;
  }

  public void setRepeats(int repeats) {
    this.repeats = repeats;
  }

  public String repeatsTipText() {
    return help("repeats");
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
