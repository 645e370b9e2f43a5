package pywekatrees.small;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.IntStream;
import pywekatrees.data.Copies;
import pywekatrees.data.Entropy;
import pywekatrees.data.Folds;
import pywekatrees.data.Table;
import pywekatrees.data.Weights;
import pywekatrees.evaluation.CrossValidation;
import pywekatrees.evaluation.Metric;
import pywekatrees.evaluation.Resampling;
import pywekatrees.evaluation.Scores;
import pywekatrees.tree.Decision;
import pywekatrees.tree.SizeCurve;
import pywekatrees.tree.Tree;

/**
 * One fit of SmallTree. A greedy search of all the rows shows which sizes are worth scoring. The
 * same search on each fold scores them, and a wider one of all the rows gives the chosen size.
 */
public final class SmallFit {
  private static final double FOLDS = 5;

  /** Sizes up to this are always scored. */
  private static final double FIRST_SIZES = 8;

  /** Twice as many are scored as long as the last doubling removed this part of the loss. */
  private static final double LEAST_GAIN = 0.015;

  /** Up to this many leaves every size is scored, and beyond it they are this part apart. */
  private static final double EVERY_SIZE = 16;

  /** What a tree must gain on held-out rows to be worth twice the leaves. */
  private static final double PRICE_OF_DOUBLING = 0.02;

  /** Skill alone would often leave a rare outcome with one leaf. */
  private static final double AUC_WEIGHT = 0.5;

  private static final double PRICE_N = 0;

  public final Tree tree;

  /** Null if no rows could be held out. */
  public final SizeCurve curve;

  /** Sentences on anything unusual. */
  public final List<String> remarks = new ArrayList<>();

  public SmallFit(Table table, Limits limits, Answers answers, int seed, int threads) {
    RankedTable data = new RankedTable(table, threads);
    TreeSearch search =
        new TreeSearch(data, data.table.allRows(), TreeSearch.WIDE, limits.maxDepth);
    int asked = limits.leaves > 0 ? search.solve(limits.leaves, false) : 0;
    Table grouped = Copies.grouped(data.table);
    if (grouped.groups != null && table.groups == null) {
      remarks.add("Many rows are copies of others. Each was held out together with its copies.");
    }

    Screening screening = null;
    if (search.root.isPure() || Folds.most(grouped) < 2) {
      curve = null;
      remarks.add("There were too few rows, groups or classes to score any size on held-out rows.");
    } else {
      Resampling plan =
          new Resampling((int) FOLDS, 1, seed, threads).withAtMost(Folds.most(grouped));
      CrossValidation folds = new CrossValidation(grouped, plan);
      int[] leaves = sizesToScore(search, limits.maxLeaves, asked);
      Sizes sizes = new Sizes(data, leaves, limits.maxDepth);
      if (answers.sensitivity > 0) {
        screening = new Screening(sizes, folds, answers.decision.positive, answers.sensitivity);
      }
      curve = curve(sizes, folds, screening, asked);
    }

    int chosen = curve == null ? Math.max(1, asked) : (int) curve.leaves[curve.chosen];
    search.solve(chosen, true);
    Decision decision = answers.decision;
    if (answers.sensitivity > 0) {
      double threshold = screening == null ? 0 : screening.thresholds[curve.chosen];
      decision = Decision.atThreshold(decision.positive, threshold);
    }
    tree = search.tree(chosen).withDecision(decision);
    if (chosen < limits.leaves) {
      remarks.add("The rows could not be divided into " + limits.leaves + " leaves.");
    }
  }

  private static int[] sizesToScore(TreeSearch search, int maxLeaves, int asked) {
    SearchNode root = search.root;
    int most = Math.min((int) FIRST_SIZES, maxLeaves);
    while (search.solve(most, false) == most
        && most < maxLeaves
        && root.leastCost[most / 2] - root.leastCost[most] >= LEAST_GAIN * root.loss) {
      most = Math.min(2 * most, maxLeaves);
    }
    IntStream.Builder sizes = IntStream.builder().add(Math.max(1, asked)).add(root.mostLeaves());
    for (int size = 1; size < root.mostLeaves(); size += 1 + size / (int) EVERY_SIZE) {
      sizes.add(size);
    }
    return sizes.build().sorted().distinct().toArray();
  }

  /** Chooses the size that was asked for, or else the smallest with the highest score. */
  private static SizeCurve curve(
      Sizes sizes, CrossValidation folds, Screening screening, int asked) {
    Scores scores = folds.scores(sizes, EnumSet.of(Metric.SKILL, Metric.FOLD_AUC, Metric.ACCURACY));
    double[] auc = scores.of(Metric.FOLD_AUC);
    double[] skill = scores.of(Metric.SKILL);
    double[] leaves = new double[skill.length];
    double[] score = new double[skill.length];
    for (int i = 0; i < leaves.length; i++) {
      leaves[i] = sizes.leaves[i];
      // There is no AUC if each fold holds one class.
      double ranking = Double.isNaN(auc[i]) ? 0 : AUC_WEIGHT * (auc[i] - 0.5);
      double merit = screening == null ? skill[i] + ranking : screening.specificities[i];
      score[i] =
          merit
              - (PRICE_OF_DOUBLING + PRICE_N / Math.sqrt(sizes.data.table.rowCount()))
                  * Math.log(leaves[i])
                  / Entropy.LN_2;
    }
    int chosen = asked > 0 ? Arrays.binarySearch(sizes.leaves, asked) : Weights.heaviest(score);
    SizeCurve curve = new SizeCurve(leaves, chosen);
    curve.addScore("auc", auc).addScore("skill", skill);
    if (screening == null) {
      curve.addScore("accuracy", scores.of(Metric.ACCURACY));
    } else {
      curve.addScore("specificity", screening.specificities);
    }
    return curve.addScore("score", score);
  }
}
