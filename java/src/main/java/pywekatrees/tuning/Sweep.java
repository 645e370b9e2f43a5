package pywekatrees.tuning;

import pywekatrees.data.Table;
import pywekatrees.evaluation.Candidate;
import pywekatrees.evaluation.CrossValidation;
import pywekatrees.evaluation.Metric;
import pywekatrees.evaluation.Resampling;
import pywekatrees.evaluation.Scores;

/** The cross-validated metrics at every setting of a grid. */
public final class Sweep {
  public final Grid grid;
  public final Scores scores;

  public Sweep(Table table, Grid grid, Resampling resampling) {
    this(table, grid, grid.candidate(table, resampling.threads), resampling);
  }

  Sweep(Table table, Grid grid, Candidate candidate, Resampling resampling) {
    this.grid = grid;
    scores = new CrossValidation(table, resampling).scores(candidate, Metric.OF_SWEEP);
  }
}
