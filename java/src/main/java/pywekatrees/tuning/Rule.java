package pywekatrees.tuning;

import static pywekatrees.evaluation.Metric.ACCURACY;
import static pywekatrees.evaluation.Metric.AUC;
import static pywekatrees.evaluation.Metric.F1;
import static pywekatrees.evaluation.Metric.LEAVES;

import java.util.Arrays;
import java.util.Locale;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import pywekatrees.data.Copies;
import pywekatrees.data.Table;
import pywekatrees.evaluation.Metric;

/** The ways to choose one setting from a sweep. A tie goes to the smaller M, then to the first. */
public enum Rule {
  /**
   * The score is three parts F1 to one part AUC. Accuracy is left out because it rewards giving up
   * a rare class, which is what a large M does first. The parts and the price of a doubling were
   * set by nested cross-validation; benchmarks/quality/tuned_j48.py measures what they give.
   */
  COMPACT("the best blend of F1 and AUC, less one point for each doubling of the leaves") {
    private static final double F1_SHARE = 0.75;
    private static final double PRICE_OF_DOUBLING = 0.01;

    @Override
    public int choose(Sweep sweep) {
      return highest(
          sweep,
          sweep.grid.requested(),
          setting ->
              F1_SHARE * sweep.scores.get(setting, F1)
                  + (1 - F1_SHARE) * sweep.scores.get(setting, AUC)
                  - PRICE_OF_DOUBLING * Math.log(sweep.scores.get(setting, LEAVES)) / Math.log(2));
    }
  },

  /** The rule of Zhang, Xin and Li (2025). */
  PAPER("M = 2 unless accuracy, AUC or F1 is 4 points better elsewhere") {
    @Override
    public int choose(Sweep sweep) {
      J48Grid grid = (J48Grid) sweep.grid;
      int baseline = grid.paperBaseline;
      int[] leaders = new int[SCORES.length];
      boolean baselineIsClose = true;
      for (int i = 0; i < SCORES.length; i++) {
        Metric metric = SCORES[i];
        IntToDoubleFunction score = setting -> sweep.scores.get(setting, metric);
        leaders[i] = highest(sweep, grid.ofPaperVariant(), score);
        double lead = score.applyAsDouble(leaders[i]) - score.applyAsDouble(baseline);
        baselineIsClose &= !(lead >= PAPER_MARGIN - TIE);
      }
      return baselineIsClose
          ? baseline
          : highest(sweep, Arrays.stream(leaders), setting -> meanScore(sweep, setting));
    }
  },

  BEST("the highest mean of accuracy, AUC and F1") {
    @Override
    public int choose(Sweep sweep) {
      return highest(sweep, sweep.grid.requested(), setting -> meanScore(sweep, setting));
    }
  };

  private static final Metric[] SCORES = {ACCURACY, AUC, F1};
  private static final double PAPER_MARGIN = 0.04;

  /** Scores this close differ only by rounding. */
  private static final double TIE = 1e-12;

  /** What the rule picks, in words for the user. */
  public final String description;

  Rule(String description) {
    this.description = description;
  }

  /** The index of the chosen setting in the sweep's grid. */
  public abstract int choose(Sweep sweep);

  /**
   * The table with the groups that the rule's folds must keep whole. Copies of a row on both sides
   * of a fold reward the largest tree, but the paper's rule is defined on Weka's own folds.
   */
  public Table foldedAs(Table table) {
    return this == PAPER ? table : Copies.groupedIfMany(table);
  }

  public static Rule named(String name) {
    for (Rule rule : values()) {
      if (rule.toString().equalsIgnoreCase(name)) {
        return rule;
      }
    }
    throw new IllegalArgumentException(
        "The rule must be one of " + Arrays.toString(values()) + ", not '" + name + "'.");
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }

  private static double meanScore(Sweep sweep, int setting) {
    double sum = 0;
    for (Metric metric : SCORES) {
      sum += sweep.scores.get(setting, metric);
    }
    return sum / SCORES.length;
  }

  private static int highest(Sweep sweep, IntStream settings, IntToDoubleFunction score) {
    return settings
        .reduce(
            (best, other) -> {
              double lead = score.applyAsDouble(other) - score.applyAsDouble(best);
              return lead > TIE || (lead >= -TIE && sweep.grid.winsTie(other, best)) ? other : best;
            })
        .getAsInt();
  }
}
