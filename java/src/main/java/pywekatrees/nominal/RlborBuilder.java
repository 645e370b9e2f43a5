package pywekatrees.nominal;

import java.util.Comparator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import pywekatrees.nominal.NominalTree.Criterion;
import pywekatrees.work.ParallelBuilders;

/** The paper's algorithm 1, and ID3 beside it. Each thread has a builder, for its buffers. */
final class RlborBuilder {
  private final Categories data;
  private final ParallelBuilders<RlborBuilder> parallel;
  private final Gains gains;
  private final Splitter splitter;
  private final EmptyLeaves emptyLeaves;

  /** Null when the criterion is the plain gain. */
  private final LookAhead lookAhead;

  private RlborBuilder(
      Categories data,
      Gains gains,
      LeafCounts known,
      EmptyLeaves emptyLeaves,
      ParallelBuilders<RlborBuilder> parallel) {
    this.emptyLeaves = emptyLeaves;
    this.data = data;
    this.parallel = parallel;
    this.gains = gains;
    splitter = new Splitter(data);
    lookAhead = known == null ? null : new LookAhead(data, gains, splitter, known);
  }

  static NominalNode grow(Categories data, Subset all, Criterion criterion, int threads) {
    LeafCounts known = criterion == Criterion.GAIN ? null : new LeafCounts(all.size());
    Supplier<Gains> gains =
        PackedGains.suits(data) ? PackedGains.over(data) : SparseGains.over(data);
    EmptyLeaves emptyLeaves = new EmptyLeaves(data);
    NominalNode root = new NominalNode(data, all);
    new ParallelBuilders<RlborBuilder>(
            threads, parallel -> new RlborBuilder(data, gains.get(), known, emptyLeaves, parallel))
        .run(builder -> builder.makeTree(root, all.copy()));
    return root;
  }

  private void makeTree(NominalNode node, Subset subset) {
    if (subset.isPure) {
      return;
    }
    int column = lookAhead == null ? gains.bestColumn(subset) : highestDtor(subset);
    if (column == Gains.NO_COLUMN) {
      return;
    }
    Subset[] parts = splitter.split(subset, column);
    emptyLeaves.add(column, parts.length);
    node.divide(data, column, parts);
    for (Subset part : parts) {
      parallel.share(this, part.size(), builder -> builder.makeTree(node.child(part.branch), part));
    }
  }

  /** Tries the high gains first, since a good score early cuts the other look-aheads short. */
  private int highestDtor(Subset subset) {
    double[] gain = gains.of(subset).clone();
    int best = Gains.NO_COLUMN;
    double bestScore = 0;
    for (int column : candidates(gain)) {
      double needed = column < best ? bestScore - Gains.TIE : bestScore + Gains.TIE;
      // The column wins only if gain / leaves > needed, which bounds the leaves worth counting.
      double worthCounting =
          best == Gains.NO_COLUMN || needed <= 0 ? LookAhead.NO_LIMIT : gain[column] / needed;
      int limit = (int) Math.min(worthCounting, LookAhead.NO_LIMIT);
      if (data.branchCount(column) > limit) {
        continue;
      }
      int leaves = lookAhead.leafNum(subset.copy(), column, limit);
      if (best == Gains.NO_COLUMN || leaves <= limit) {
        best = column;
        bestScore = dtor(gain[column], leaves);
      }
    }
    return best;
  }

  /** The paper's decision tree optimization ratio, its formula 5. */
  private static double dtor(double gain, int leafNum) {
    return gain / leafNum;
  }

  private static int[] candidates(double[] gain) {
    return IntStream.range(0, gain.length)
        .filter(column -> gain[column] > Gains.MIN_GAIN)
        .boxed()
        .sorted(Comparator.comparingDouble(column -> -gain[column]))
        .mapToInt(Integer::intValue)
        .toArray();
  }
}
