package pywekatrees.bridge;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import pywekatrees.tree.Decision;
import pywekatrees.tree.Split;
import pywekatrees.tree.Tree;

/** A tree as the primitive arrays that Python and R read in bulk. */
public final class TreeArrays {
  public final boolean laplace;
  public final String digits;
  public final Decision decision;

  /** By node: the index of its split or -1, its share, and a row of class weights. */
  public final int[] splitOf;

  public final double[] shares;
  public final double[] classWeights;

  /** Laid out as the class weights, or null if the tree has none. */
  public final double[] risks;

  public final double[] counts;

  /** By split, a row of: kind, column, number of points, number of branches, missing branch. */
  public final int[] splits;

  /** The points of all the splits, end to end. */
  public final double[] points;

  public TreeArrays(Tree tree) {
    int classCount = tree.schema.classCount();
    laplace = tree.laplace;
    digits = tree.digits.name();
    decision = tree.decision();
    risks = tree.hasRisks() ? byNode(tree, tree::probabilities) : null;
    counts = tree.hasCounts() ? byNode(tree, tree::classRows) : null;
    splitOf = new int[tree.size()];
    shares = new double[tree.size()];
    classWeights = new double[tree.size() * classCount];
    Map<Split, Integer> indices = new LinkedHashMap<>();
    for (int node = 0; node < tree.size(); node++) {
      splitOf[node] =
          tree.isLeaf(node) ? -1 : indices.computeIfAbsent(tree.split(node), s -> indices.size());
      shares[node] = tree.share(node);
      for (int label = 0; label < classCount; label++) {
        classWeights[node * classCount + label] = tree.classWeight(node, label);
      }
    }
    splits = indices.keySet().stream().flatMapToInt(TreeArrays::describe).toArray();
    points = indices.keySet().stream().flatMapToDouble(s -> Arrays.stream(s.points)).toArray();
  }

  private static double[] byNode(Tree tree, IntFunction<double[]> row) {
    return IntStream.range(0, tree.size()).mapToObj(row).flatMapToDouble(Arrays::stream).toArray();
  }

  private static IntStream describe(Split split) {
    return IntStream.of(
        Arrays.asList(Split.Kind.values()).indexOf(split.kind),
        split.column,
        split.points.length,
        split.branchCount,
        split.hasMissingBranch ? 1 : 0);
  }
}
