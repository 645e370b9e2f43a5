package pywekatrees.evaluation;

import java.util.ArrayList;
import java.util.List;
import pywekatrees.data.Table;
import pywekatrees.data.Weights;
import pywekatrees.work.Workers;

/** What the trees of some settings predict for one fold's held-out rows. */
public final class Predictions {
  /** Rows that get the same probabilities under the settings from {@code from} up to {@code to}. */
  static final class Outcome {
    final int from;
    final int to;

    /** The probabilities as whole numbers. */
    final double[] scores;

    /** The rows' weight in each true class. */
    final double[] actual;

    final double weight;
    final int predicted;

    private Outcome(int from, int to, double[] scores, double[] actual, int predicted) {
      this.from = from;
      this.to = to;
      this.scores = scores;
      this.actual = actual;
      weight = Weights.sum(actual);
      this.predicted = predicted;
    }
  }

  final List<Outcome> outcomes = new ArrayList<>();
  final int[] leafCounts;

  /** There is one setting for each tree's number of leaves. */
  public Predictions(int... leafCounts) {
    this.leafCounts = leafCounts;
  }

  /** Asks each setting's tree about each row. */
  static Predictions of(Candidate.Fit fit, int[] rows, int[] settings) {
    Predictions predictions = new Predictions(new int[settings.length]);
    for (int i = 0; i < settings.length; i++) {
      Predictor predictor = fit.predictor(settings[i]);
      Table table = predictor.table;
      predictions.leafCounts[i] = predictor.tree.leafCount();
      for (int row : rows) {
        Workers.stopIfInterrupted();
        double[] actual = new double[table.schema.classCount()];
        actual[table.classes[row]] = table.weights[row];
        double[] probabilities = predictor.probabilities(row);
        int predicted = predictor.decide(probabilities);
        predictions.outcomes.add(new Outcome(i, i + 1, scaled(probabilities), actual, predicted));
      }
    }
    return predictions;
  }

  /** Rows for which the likeliest class is predicted. Takes over {@code probabilities}. */
  public void add(int from, int to, double[] probabilities, double[] actual) {
    double[] scores = scaled(probabilities);
    outcomes.add(new Outcome(from, to, scores, actual, Weights.heaviest(scores)));
  }

  private static double[] scaled(double[] probabilities) {
    for (int label = 0; label < probabilities.length; label++) {
      probabilities[label] = Math.rint(probabilities[label] * Predictor.SCALE);
    }
    return probabilities;
  }
}
