package weka.classifiers.trees;

import java.util.Map;
import java.util.function.DoubleSupplier;
import pywekatrees.adapter.TreeClassifier;
import pywekatrees.data.Table;
import pywekatrees.nominal.NominalTree;
import pywekatrees.nominal.NominalTree.Criterion;
import pywekatrees.nominal.NominalTree.Numeric;
import pywekatrees.options.Choices;
import pywekatrees.tree.Tree;
import weka.core.SelectedTag;
import weka.core.TechnicalInformation;
import weka.core.TechnicalInformation.Field;

/**
 * RLBOR (Wang et al. 2019): ID3 that splits on the highest gain per leaf, for a smaller tree.
 *
 * <pre>java weka.Run .RLBOR -t nursery.arff -criterion dtor</pre>
 *
 * <p>The paper's names, in the package {@code pywekatrees.nominal}:
 *
 * <ul>
 *   <li>{@code m_Successors}: the children of a {@code NominalNode}.
 *   <li>DTOR and algorithm 1: {@code RlborBuilder.dtor} and {@code makeTree}.
 *   <li>LeafNum and algorithm 2: {@code LookAhead.leafNum} and {@code makeID3Tree}.
 * </ul>
 *
 * <p>Beyond the paper, it discretises numeric attributes, gives missing values a branch, honours
 * weights, and answers for an empty branch or an unseen value with the classes of the node above.
 * The tip texts describe the options.
 */
public class RLBOR extends TreeClassifier {
  private static final long serialVersionUID = 1L;

  private static final Choices<Criterion> CRITERIA = new Choices<>(Criterion.class);
  private static final Choices<Numeric> NUMERICS = new Choices<>(Numeric.class);

  private Criterion criterion;
  private Numeric numeric;
  private long budget;

  private boolean provedOptimal;
  private String remarks = "";

  public RLBOR() {
    useDefaults();
  }

  public static void main(String[] args) {
    runClassifier(new RLBOR(), args);
  }

  @Override
  protected Tree grow(Table table) {
    NominalTree grown = new NominalTree(table, criterion, numeric, budget, threads());
    provedOptimal = grown.isProvedOptimal;
    remarks = remarksOn(grown);
    return grown.tree;
  }

  private String remarksOn(NominalTree grown) {
    if (grown.foundNoCut && grown.tree.size() == 1) {
      return "The tree is one leaf because discretisation found no cut worth making in any numeric"
          + " attribute. ElegantDT and J48 cut numbers node by node, and may find more.";
    }
    if (criterion != Criterion.FEWEST_LEAVES) {
      return "";
    }
    return grown.isProvedOptimal
        ? "Proved optimal among trees with a branch for every category"
            + (numeric == Numeric.DISCRETIZE
                ? " (for a number, each interval of its one discretisation)"
                : "")
            + ":\nnone with fewer leaves fits the training rows as well as RLBOR's."
            + " A tree with other tests, such as J48's, may."
        : "Not proved optimal: the search used up its budget. A larger one may find fewer leaves.";
  }

  @Override
  public String title() {
    if (criterion == Criterion.FEWEST_LEAVES) {
      return "Fewest-leaves tree";
    }
    return criterion == Criterion.GAIN ? "ID3 tree" : "RLBOR tree";
  }

  @Override
  public String remarks() {
    return remarks;
  }

  @Override
  protected void addMeasures(Map<String, DoubleSupplier> measures) {
    measures.put("measureProvedOptimal", () -> provedOptimal ? 1 : 0);
  }

  @Override
  protected String description() {
    return "An unpruned tree like ID3's, usually with fewer leaves. Each node splits on the"
        + " attribute with the highest information gain per leaf of the ID3 tree that would follow.";
  }

  @Override
  public TechnicalInformation getTechnicalInformation() {
    TechnicalInformation paper = new TechnicalInformation(TechnicalInformation.Type.ARTICLE);
    paper.setValue(Field.AUTHOR, "Wang and Wang and Zhou and Zhou and Li");
    paper.setValue(
        Field.TITLE, "Information classification algorithm based on decision tree optimization");
    paper.setValue(Field.JOURNAL, "Cluster Computing");
    paper.setValue(Field.VOLUME, "22");
    paper.setValue(Field.YEAR, "2019");
    paper.setValue(Field.URL, "https://doi.org/10.1007/s10586-018-1989-2");
    return paper;
  }

  @Override
  protected String algorithm() {
    return "rlbor";
  }

  public SelectedTag getCriterion() {
    return CRITERIA.tagOf(criterion);
  }

  public void setCriterion(SelectedTag tag) {
    criterion = CRITERIA.constantOf(tag);
  }

  public String criterionTipText() {
    return help("criterion");
  }

  public SelectedTag getNumeric() {
    return NUMERICS.tagOf(numeric);
  }

  public void setNumeric(SelectedTag tag) {
    numeric = NUMERICS.constantOf(tag);
  }

  public String numericTipText() {
    return help("numeric");
  }

  public long getBudget() {
    return budget;
  }

  public void setBudget(long budget) {
    this.budget = budget;
  }

  public String budgetTipText() {
    return help("budget");
  }
}
