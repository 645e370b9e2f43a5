package pywekatrees.evaluation;

import pywekatrees.data.Folds;
import pywekatrees.data.Table;
import pywekatrees.work.Progress;

/** How rows are divided for training and testing. Repeats use consecutive seeds. */
public final class Resampling {
  public final int repeats;
  public final int threads;
  public final Progress progress = new Progress();

  private final int folds;
  private final int seed;
  private final boolean bootstrap;

  /** Cross-validation. */
  public Resampling(int folds, int repeats, int seed, int threads) {
    this(folds, repeats, seed, threads, false);
    if (folds < 2 || repeats < 1) {
      throw new IllegalArgumentException("Cross-validation needs at least 2 folds and 1 repeat.");
    }
  }

  private Resampling(int folds, int repeats, int seed, int threads, boolean bootstrap) {
    this.folds = folds;
    this.repeats = repeats;
    this.seed = seed;
    this.threads = threads;
    this.bootstrap = bootstrap;
  }

  /** Each fold learns from a bootstrap sample, and is tested on the original rows. */
  public static Resampling bootstrap(int samples, int seed, int threads) {
    return new Resampling(samples, 1, seed, threads, true);
  }

  public Resampling withAtMost(int mostFolds) {
    return new Resampling(Math.min(folds, mostFolds), repeats, seed, threads, bootstrap);
  }

  public Folds divide(Table table, int repeat) {
    return bootstrap ? Folds.bootstrap(table, folds, seed) : Folds.of(table, folds, seed + repeat);
  }
}
