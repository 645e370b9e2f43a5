package pywekatrees.tuning;

import java.util.List;
import java.util.stream.IntStream;
import pywekatrees.data.Table;
import pywekatrees.evaluation.Candidate;
import pywekatrees.options.Ranges;
import pywekatrees.tree.Learner;

/** The settings of a sweep: the requested ones, and then references that are scored anyway. */
public abstract class Grid {
  public final int requestedCount;

  /** The index of the untuned setting, which follows the requested ones. */
  public final int baseline;

  Grid(long requestedCount) {
    if (requestedCount < 1 || requestedCount > Ranges.MAX_VALUES) {
      throw new IllegalArgumentException(
          "A sweep needs from 1 to " + Ranges.MAX_VALUES + " settings.");
    }
    this.requestedCount = (int) requestedCount;
    baseline = this.requestedCount;
  }

  /** A learner for each requested setting, and last the untuned one. */
  public static Grid of(List<Learner> learners) {
    return new Grid(learners.size() - 1) {
      @Override
      Candidate candidate(Table table, int threads) {
        return Candidate.of(table, learners);
      }
    };
  }

  abstract Candidate candidate(Table table, int threads);

  /** Of two settings that score alike, whether the later is to be preferred. */
  boolean winsTie(int later, int earlier) {
    return false;
  }

  IntStream requested() {
    return IntStream.range(0, requestedCount);
  }
}
