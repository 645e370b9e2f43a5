package pywekatrees.evaluation;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import pywekatrees.tree.Tree;
import pywekatrees.work.Workers;

/** One model's answers for the held-out rows: those of each fold of each repeat, end to end. */
public final class HeldOut {
  /** By answer: the row, its class probabilities, and the class that the model decided on. */
  public final int[] rows;

  public final double[] probabilities;
  public final int[] predicted;

  /** By fold. A model that is not a tree has NaN for its leaves and depth. */
  public final int[] foldSizes;

  public final double[] leaves;
  public final double[] depths;
  public final double[] fitSeconds;

  /** By fold and then by column: 1 if the tree tests it. */
  public final int[] tested;

  static final class Fold {
    private final int[] rows;
    private final double[] probabilities;
    private final int[] predicted;
    private final int[] tested;
    private final double leaves;
    private final double depth;
    private final double fitSeconds;

    Fold(Candidate candidate, int[] training, int[] test) {
      long start = System.nanoTime();
      Predictor predictor = candidate.fit(training, 0);
      fitSeconds = (System.nanoTime() - start) / 1e9;

      int classCount = predictor.table.schema.classCount();
      rows = test;
      probabilities = new double[test.length * classCount];
      predicted = new int[test.length];
      for (int i = 0; i < test.length; i++) {
        Workers.stopIfInterrupted();
        double[] ofRow = predictor.probabilities(test[i]);
        System.arraycopy(ofRow, 0, probabilities, i * classCount, classCount);
        predicted[i] = predictor.decide(ofRow);
      }

      Tree tree = predictor.tree;
      leaves = tree == null ? Double.NaN : tree.leafCount();
      depth = tree == null ? Double.NaN : tree.depth();
      tested = new int[predictor.table.columns.length];
      IntStream.range(0, tree == null ? 0 : tree.size())
          .filter(node -> !tree.isLeaf(node))
          .forEach(node -> tested[tree.split(node).column] = 1);
    }
  }

  HeldOut(List<Fold> folds) {
    rows = folds.stream().flatMapToInt(fold -> Arrays.stream(fold.rows)).toArray();
    probabilities =
        folds.stream().flatMapToDouble(fold -> Arrays.stream(fold.probabilities)).toArray();
    predicted = folds.stream().flatMapToInt(fold -> Arrays.stream(fold.predicted)).toArray();
    tested = folds.stream().flatMapToInt(fold -> Arrays.stream(fold.tested)).toArray();
    foldSizes = folds.stream().mapToInt(fold -> fold.rows.length).toArray();
    leaves = folds.stream().mapToDouble(fold -> fold.leaves).toArray();
    depths = folds.stream().mapToDouble(fold -> fold.depth).toArray();
    fitSeconds = folds.stream().mapToDouble(fold -> fold.fitSeconds).toArray();
  }
}
