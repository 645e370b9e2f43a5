package pywekatrees.evaluation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import pywekatrees.data.Table;
import pywekatrees.data.Weights;
import pywekatrees.tree.Decision;
import pywekatrees.work.Workers;

/** What the trees of some settings predict for one fold's held-out rows. */
public final class Predictions {
  /** Rows that get the same probabilities under the settings from {@code from} up to {@code to}. */
  static final class Outcome {
    final int from;
    final int to;

    /** The rows' weight in each true class. */
    final double[] actual;

    final double weight;
    final int predicted;

    /** The rows' Brier scores, summed by weight. */
    final double squaredError;

    private Outcome(int from, int to, double[] probabilities, double[] actual, int predicted) {
      this.from = from;
      this.to = to;
      this.actual = actual;
      this.predicted = predicted;
      weight = Weights.sum(actual);
      // A row of class y has the error 1 - 2 p(y) + the sum of every p squared.
      double error = weight;
      for (int label = 0; label < actual.length; label++) {
        error += probabilities[label] * (probabilities[label] * weight - 2 * actual[label]);
      }
      squaredError = error;
    }
  }

  final List<Outcome> outcomes = new ArrayList<>();
  final int[] leafCounts;

  /** By class, from the first outcome on. */
  private Ranking[] rankings;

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
        predictions.add(i, i + 1, probabilities, actual, predictor.decide(probabilities));
      }
    }
    return predictions;
  }

  /**
   * Rows for which the likeliest class is predicted. Keeps {@code actual}, and never changes it.
   */
  public void add(int from, int to, double[] probabilities, double[] actual) {
    add(from, to, probabilities, actual, Decision.LIKELIEST.decide(probabilities));
  }

  /** Which outcomes gave the class what probability. */
  Ranking ranking(int label) {
    return rankings[label];
  }

  private void add(int from, int to, double[] probabilities, double[] actual, int predicted) {
    if (rankings == null) {
      rankings = new Ranking[actual.length];
      Arrays.setAll(rankings, label -> new Ranking(0));
    }
    for (int label = 0; label < probabilities.length; label++) {
      rankings[label].add(probabilities[label], outcomes.size());
    }
    outcomes.add(new Outcome(from, to, probabilities, actual, predicted));
  }
}
