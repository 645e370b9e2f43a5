package pywekatrees.evaluation;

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

  private Scores scores(Candidate candidate, Set<Metric> metrics, Folds folds) {
    int batchSize = Math.min(candidate.batchSize(), LARGEST_BATCH);
    double fitting = 1 / (1 + Math.ceil((double) candidate.settingCount() / batchSize));
    List<Fit> fits = eachFold(folds, fitting, fold -> candidate.fit(folds.training(fold)));
    int[] firstAlike = firstAlike(fits, candidate.settingCount());
    int[] distinct =
        IntStream.range(0, firstAlike.length).filter(s -> firstAlike[s] == s).toArray();

    Scores scores = new Scores(firstAlike.length, metrics);
    for (int from = 0; from < distinct.length; from += batchSize) {
      int[] batch = Arrays.copyOfRange(distinct, from, Math.min(distinct.length, from + batchSize));
      double part = (1 - fitting) * batch.length / distinct.length;
      List<Predictions> predictions =
          eachFold(folds, part, fold -> fits.get(fold).predict(folds.test(fold), batch));
      Scorer scorer = new Scorer(predictions, table.schema.classCount(), resampling.threads);
      metrics.forEach(metric -> scores.set(batch, metric, scorer.values(metric)));
    }
    scores.copyFrom(firstAlike);
    return scores;
  }

  /** For each setting, the first that has the same tree as it in every fold. */
  private static int[] firstAlike(List<Fit> fits, int settingCount) {
    Map<List<Object>, Integer> firsts = new HashMap<>();
    int[] firstAlike = new int[settingCount];
    for (int setting = 0; setting < settingCount; setting++) {
      List<Object> identities = new ArrayList<>(fits.size());
      for (Fit fit : fits) {
        identities.add(fit.identity(setting));
      }
      firstAlike[setting] = firsts.merge(identities, setting, Math::min);
    }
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
