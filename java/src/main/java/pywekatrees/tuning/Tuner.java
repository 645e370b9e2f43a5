package pywekatrees.tuning;

import java.util.Arrays;
import pywekatrees.data.Folds;
import pywekatrees.data.Table;
import pywekatrees.evaluation.Candidate;
import pywekatrees.evaluation.Resampling;
import pywekatrees.evaluation.Scores;
import pywekatrees.tree.Learner;
import pywekatrees.tree.Tree;

/** A learner that sweeps its training rows, and grows the tree of the setting that a rule picks. */
public final class Tuner implements Learner {
  /** A setting of the grid, and its tree on all the rows. */
  public static final class Choice {
    public final int setting;
    public final Tree tree;

    /** Null if there was one setting to try, or too little data for a sweep. */
    public final Scores scores;

    private Choice(int setting, Scores scores, Candidate candidate, Table table) {
      this.setting = setting;
      this.scores = scores;
      tree = candidate.fit(table.allRows(), setting).tree;
    }
  }

  private final Grid grid;
  private final Rule rule;
  private final Resampling resampling;

  /** With fewer rows or groups than folds, each is a fold. */
  public Tuner(Grid grid, Rule rule, Resampling resampling) {
    this.grid = grid;
    this.rule = rule;
    this.resampling = resampling;
  }

  @Override
  public Tree fit(Table table) {
    return choose(table).tree;
  }

  public Choice choose(Table table) {
    Candidate candidate = grid.candidate(table, resampling.threads);
    if (grid.requestedCount == 1 && rule != Rule.PAPER) {
      return new Choice(0, null, candidate, table);
    }
    Table folded = rule.foldedAs(table);
    int mostFolds = Folds.most(folded);
    if (mostFolds < 2 || Arrays.stream(table.classWeights()).filter(w -> w > 0).count() < 2) {
      return new Choice(grid.baseline, null, candidate, table);
    }
    Sweep sweep = new Sweep(folded, grid, candidate, resampling.withAtMost(mostFolds));
    return new Choice(rule.choose(sweep), sweep.scores, candidate, table);
  }
}
