package pywekatrees.evaluation;

import java.util.List;
import java.util.function.Function;
import pywekatrees.data.Table;
import pywekatrees.tree.Learner;

/**
 * What a cross-validation tries: something that learns from some rows of one table, and gives a
 * tree for each of its settings. The folds use one candidate at the same time.
 */
public interface Candidate {
  /** What one set of training rows gave. */
  interface Fit {
    Predictor predictor(int setting);

    /** Predicts the rows under each of these settings, which the result numbers from 0. */
    default Predictions predict(int[] rows, int[] settings) {
      return Predictions.of(this, rows, settings);
    }

    /** Settings with equal identities predict alike, and need be scored only once. */
    default Object identity(int setting) {
      return setting;
    }
  }

  int settingCount();

  Fit fit(int[] rows);

  /** For a caller who needs one setting alone, such as the chosen one. */
  default Predictor fit(int[] rows, int setting) {
    return fit(rows).predictor(setting);
  }

  /** Settings with equal identities are one setting, listed twice. */
  default Object identity(int setting) {
    return setting;
  }

  /** The most settings whose predictions may be held in memory together. */
  default int batchSize() {
    return 1;
  }

  /** Each learner is a setting. They share no work, and each is fitted when it is asked for. */
  static Candidate of(Table table, List<Learner> learners) {
    return of(
        learners.size(),
        rows -> setting -> Predictor.of(learners.get(setting).fit(table.subset(rows)), table));
  }

  static Candidate of(int settingCount, Function<int[], Fit> fit) {
    return new Candidate() {
      @Override
      public int settingCount() {
        return settingCount;
      }

      @Override
      public Fit fit(int[] rows) {
        return fit.apply(rows);
      }
    };
  }
}
