package pywekatrees.evaluation;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import pywekatrees.data.Folds;
import pywekatrees.data.Table;
import pywekatrees.evaluation.Candidate.Fit;
import pywekatrees.work.Workers;

/** The fold loop. Candidates that are given equal resamplings meet the same folds. */
public final class CrossValidation {
  /** The predictions of this many settings are ranked within the processor's cache. */
  private static final int LARGEST_BATCH = 128;

  private final Table table;
  private final Resampling resampling;

  public CrossValidation(Table table, Resampling resampling) {
    this.table = table;
    this.resampling = resampling;
  }

  /** These metrics of every setting, as means over the repeats. */
  public Scores scores(Candidate candidate, Set<Metric> metrics) {
    List<Scores> repeats = new ArrayList<>();
    for (int repeat = 0; repeat < resampling.repeats; repeat++) {
      repeats.add(scores(candidate, metrics, resampling.divide(table, repeat)));
    }
    return Scores.mean(repeats);
  }

  /** What the first setting predicts for each held-out row. */
  public HeldOut heldOut(Candidate candidate) {
    return new HeldOut(map((training, test) -> new HeldOut.Fold(candidate, training, test)));
  }

  /** Gives a task the training and test rows of each fold, one repeat after another. */
  public <T> List<T> map(BiFunction<int[], int[], T> task) {
    List<T> results = new ArrayList<>();
    for (int repeat = 0; repeat < resampling.repeats; repeat++) {
      Folds folds = resampling.divide(table, repeat);
      results.addAll(
          eachFold(folds, 1, fold -> task.apply(folds.training(fold), folds.test(fold))));
    }
    return results;
  }

  /**
   * Settings that fill several batches are all fitted first, so that those with equal trees are
   * scored once. One batch is predicted while its trees are in the cache, and they are not kept.
   */
  private Scores scores(Candidate candidate, Set<Metric> metrics, Folds folds) {
    int count = candidate.settingCount();
    int batchSize = Math.min(candidate.batchSize(), LARGEST_BATCH);
    IntFunction<Fit> fitOf = fold -> candidate.fit(folds.training(fold));
    if (count <= batchSize) {
      return scores(fitOf, firstAlike(count, candidate::identity), batchSize, metrics, folds, 1);
    }
    double fitting = 1 / (1 + Math.ceil((double) count / batchSize));
    List<Fit> fits = eachFold(folds, fitting, fitOf);
    int[] firstAlike =
        firstAlike(
            count, setting -> fits.stream().map(fit -> fit.identity(setting)).collect(toList()));
    return scores(fits::get, firstAlike, batchSize, metrics, folds, 1 - fitting);
  }

  private Scores scores(
      IntFunction<Fit> fitOf,
      int[] firstAlike,
      int batchSize,
      Set<Metric> metrics,
      Folds folds,
      double work) {
    int[] distinct =
        IntStream.range(0, firstAlike.length).filter(s -> firstAlike[s] == s).toArray();
    Scores scores = new Scores(firstAlike.length, metrics);
    for (int from = 0; from < distinct.length; from += batchSize) {
      int[] batch = Arrays.copyOfRange(distinct, from, Math.min(distinct.length, from + batchSize));
      double part = work * batch.length / distinct.length;
      List<Predictions> predictions =
          eachFold(folds, part, fold -> fitOf.apply(fold).predict(folds.test(fold), batch));
      Scorer scorer = new Scorer(predictions, table.schema.classCount(), resampling.threads);
      metrics.forEach(metric -> scores.set(batch, metric, scorer.values(metric)));
    }
    scores.copyFrom(firstAlike);
    return scores;
  }

  /** For each setting, the first with the same identity. */
  private static int[] firstAlike(int settingCount, IntFunction<Object> identity) {
    Map<Object, Integer> firsts = new HashMap<>();
    int[] firstAlike = new int[settingCount];
    Arrays.setAll(firstAlike, setting -> firsts.merge(identity.apply(setting), setting, Math::min));
    return firstAlike;
  }

  /** {@code part} is how much of a repeat's work this is. */
  private <T> List<T> eachFold(Folds folds, double part, IntFunction<T> task) {
    return Workers.map(
        folds.count(),
        resampling.threads,
        fold -> {
          T result = task.apply(fold);
          resampling.progress.add(part / folds.count() / resampling.repeats);
          return result;
        });
  }
}
