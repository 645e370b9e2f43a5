package pywekatrees.evaluation;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import pywekatrees.data.Weights;
import pywekatrees.evaluation.Predictions.Outcome;
import pywekatrees.work.Workers;

/** Each setting's metrics from the predictions of several folds together, as Weka computes them. */
final class Scorer {
  private final List<Predictions> folds;
  private final Outcome[] outcomes;
  private final int settingCount;
  private final int threads;
  private final double[] classWeights;
  private final double totalWeight;

  /** The classes that occur. */
  private final int[] present;

  /** By class and setting: the weight that was taken for the class, and rightly so. */
  private final double[][] predicted;

  private final double[][] correct;

  /** By class and setting, once they are needed. */
  private double[][] areas;

  Scorer(List<Predictions> folds, int classCount, int threads) {
    this.folds = folds;
    this.threads = threads;
    outcomes = folds.stream().flatMap(fold -> fold.outcomes.stream()).toArray(Outcome[]::new);
    settingCount = folds.get(0).leafCounts.length;
    classWeights = new double[classCount];
    predicted = new double[classCount][settingCount];
    correct = new double[classCount][settingCount];
    for (Outcome outcome : outcomes) {
      // Every setting predicts every row once, so the first will do.
      for (int label = 0; outcome.from == 0 && label < classCount; label++) {
        classWeights[label] += outcome.actual[label];
      }
      for (int setting = outcome.from; setting < outcome.to; setting++) {
        predicted[outcome.predicted][setting] += outcome.weight;
        correct[outcome.predicted][setting] += outcome.actual[outcome.predicted];
      }
    }
    totalWeight = Weights.sum(classWeights);
    present = IntStream.range(0, classCount).filter(label -> classWeights[label] > 0).toArray();
  }

  double[] values(Metric metric) {
    switch (metric) {
      case ACCURACY:
        return overClasses(correct, label -> 1, totalWeight);
      case AUC:
        return overClasses(areas(), label -> 1, present.length);
      case F1:
        return overClasses(f1s(), label -> 1, present.length);
      case WEIGHTED_AUC:
        return overClasses(areas(), label -> classWeights[label], totalWeight);
      case WEIGHTED_F1:
        return overClasses(f1s(), label -> classWeights[label], totalWeight);
      case LEAVES:
        return meanLeaves();
      case SKILL:
        return skills();
      case FOLD_AUC:
        return foldAucs();
    }
    throw new AssertionError(metric);
  }

  private double[] overClasses(double[][] byClass, IntToDoubleFunction weight, double divisor) {
    double[] sums = new double[settingCount];
    for (int label : present) {
      double factor = weight.applyAsDouble(label);
      for (int setting = 0; setting < settingCount; setting++) {
        sums[setting] += factor * byClass[label][setting];
      }
    }
    return divided(sums, divisor);
  }

  private double[][] areas() {
    if (areas == null) {
      areas = new double[classWeights.length][];
      if (areas.length == 2) { // One probability is 1 less the other, which gives the same area.
        Arrays.fill(areas, areas(1));
      } else {
        Workers.forEach(present.length, threads, i -> areas[present[i]] = areas(present[i]));
      }
    }
    return areas;
  }

  private double[] areas(int label) {
    double positives = classWeights[label];
    return Ranking.pooled(folds, label)
        .areas(outcomes, label, positives, totalWeight - positives, settingCount);
  }

  private double[][] f1s() {
    double[][] f1s = new double[classWeights.length][settingCount];
    for (int label : present) {
      Arrays.setAll(
          f1s[label], s -> 2 * correct[label][s] / (predicted[label][s] + classWeights[label]));
    }
    return f1s;
  }

  private double[] meanLeaves() {
    double[] sums = new double[settingCount];
    folds.forEach(fold -> Arrays.setAll(sums, s -> sums[s] + fold.leafCounts[s]));
    return divided(sums, folds.size());
  }

  private double[] skills() {
    double[] errors = new double[settingCount];
    for (Outcome outcome : outcomes) {
      for (int setting = outcome.from; setting < outcome.to; setting++) {
        errors[setting] += outcome.squaredError;
      }
    }
    double ofShares = totalWeight - Arrays.stream(classWeights).map(w -> w * w / totalWeight).sum();
    return Arrays.stream(errors).map(error -> 1 - error / ofShares).toArray();
  }

  private double[] foldAucs() {
    double[] sums = new double[settingCount];
    int ranked = 0;
    for (Predictions fold : folds) {
      Scorer alone = new Scorer(Collections.singletonList(fold), classWeights.length, 1);
      if (alone.present.length > 1) {
        double[] aucs = alone.values(Metric.AUC);
        Arrays.setAll(sums, setting -> sums[setting] + aucs[setting]);
        ranked++;
      }
    }
    return divided(sums, ranked);
  }

  private static double[] divided(double[] sums, double divisor) {
    Arrays.setAll(sums, setting -> sums[setting] / divisor);
    return sums;
  }
}
