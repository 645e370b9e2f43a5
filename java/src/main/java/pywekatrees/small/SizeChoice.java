package pywekatrees.small;

import java.util.Arrays;
import java.util.EnumSet;
import pywekatrees.data.Entropy;
import pywekatrees.data.Folds;
import pywekatrees.data.Table;
import pywekatrees.data.Weights;
import pywekatrees.evaluation.CrossValidation;
import pywekatrees.evaluation.Metric;
import pywekatrees.evaluation.Resampling;
import pywekatrees.evaluation.Scores;
import pywekatrees.tree.SizeCurve;

/** Scores some sizes on held-out rows, and chooses the smallest that has the highest score. */
final class SizeChoice {
  private static final int FOLDS = 5;

  /** With more rows than this, fewer folds choose as well in half the time. */
  private static final int MANY_ROWS = 2000;

  private static final int FOLDS_OF_MANY = 3;

  /** What a tree must gain on held-out rows to be worth twice the leaves. */
  private static final double PRICE_OF_DOUBLING = 0.018;

  /** Over the root of the number of rows or groups, it adds to that price as luck does to gains. */
  private static final double LUCK = 0.4;

  /** Specificity hangs on a few rows near the threshold, so alone it would follow luck. */
  private static final double SPECIFICITY_WEIGHT = 2;

  final SizeCurve curve;
  final int leaves;

  /** The one that reached the sensitivity, if one was asked for. */
  final double threshold;

  /** {@code asked} is the size to take whatever its score, or 0. */
  SizeChoice(Table table, Sizes sizes, int asked, Answers answers, int seed, int threads) {
    int units = Folds.most(table);
    CrossValidation folds =
        new CrossValidation(
            table,
            new Resampling(units > MANY_ROWS ? FOLDS_OF_MANY : FOLDS, 1, seed, threads)
                .withAtMost(units));
    Scores scores = folds.scores(sizes, EnumSet.of(Metric.SKILL, Metric.FOLD_AUC, Metric.ACCURACY));
    Screening screening = answers.sensitivity > 0 ? new Screening(sizes, folds, answers) : null;

    double[] auc = scores.of(Metric.FOLD_AUC);
    double[] skill = scores.of(Metric.SKILL);
    double[] leafCounts = new double[skill.length];
    double[] score = new double[skill.length];
    double luck = screening == null ? LUCK : SPECIFICITY_WEIGHT * LUCK;
    double price = PRICE_OF_DOUBLING + luck / Math.sqrt(units);
    for (int i = 0; i < score.length; i++) {
      leafCounts[i] = sizes.leaves[i];
      // Skill alone would often leave a rare outcome with one leaf. Folds of one class have no AUC.
      double merit = skill[i] + (Double.isNaN(auc[i]) ? 0 : auc[i] - 0.5);
      merit += screening == null ? 0 : SPECIFICITY_WEIGHT * screening.specificities[i];
      score[i] = merit - price * Math.log(leafCounts[i]) / Entropy.LN_2;
    }
    int chosen = asked > 0 ? Arrays.binarySearch(sizes.leaves, asked) : Weights.heaviest(score);
    leaves = sizes.leaves[chosen];
    threshold = screening == null ? 0 : screening.thresholds[chosen];

    curve = new SizeCurve(leafCounts, chosen).addScore("auc", auc).addScore("skill", skill);
    if (screening == null) {
      curve.addScore("accuracy", scores.of(Metric.ACCURACY));
    } else {
      curve.addScore("specificity", screening.specificities);
    }
    curve.addScore("score", score);
  }
}
