package pywekatrees.tree;

import java.util.Arrays;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pywekatrees.data.Schema;
import pywekatrees.data.Weights;
import weka.core.Utils;

/** The words for a tree's branches and leaves, in its text and in its graph. */
final class Wording {
  private static final int FEW_LABELS = 3;
  private static final double[] NO_LIMIT = {Double.POSITIVE_INFINITY};

  private final Tree tree;
  private final Schema schema;
  private final DoubleFunction<String> number;
  private final boolean plain;

  Wording(Tree tree, DoubleFunction<String> number) {
    this.tree = tree;
    this.number = number;
    schema = tree.schema;
    plain = tree.digits == Digits.PLAIN;
  }

  /** What a value must be to reach this node from its parent, such as {@code <= 2.5}. */
  String branch(int node) {
    Split split = tree.split(tree.parent(node));
    int branch = tree.branch(node);
    if (split.hasMissingBranch && branch == split.branchCount - 1) {
      return plain ? "is missing" : "= ?";
    }
    boolean orMissing = plain && tree.share(node) == 1;
    if (plain && partsOnlyMissing(split) && (branch == 0 || orMissing)) {
      return branch == 1 ? "is missing" : orMissing ? "is known or missing" : "is known";
    }
    String text = known(split, branch);
    // Without a comma, a negation would seem to cover the missing values too.
    boolean isNegated = text.startsWith("!=") || text.startsWith("not in");
    return orMissing ? text + (isNegated ? ", or missing" : " or missing") : text;
  }

  private boolean partsOnlyMissing(Split split) {
    return split.kind == Split.Kind.SUBSET
        ? split.points.length == schema.labelCount(split.column)
        : split.kind == Split.Kind.AT_MOST && Arrays.equals(split.points, NO_LIMIT);
  }

  /** The same for the known values alone. */
  String known(Split split, int branch) {
    int column = split.column;
    switch (split.kind) {
      case AT_MOST:
        return interval(split, branch);
      case BELOW:
        // A date prints rounded down to a millisecond, so a cut between two reads as "<=".
        double cut = split.points[0];
        return schema.kind(column) == Schema.Kind.DATE && cut != Math.floor(cut)
            ? interval(split, branch)
            : (branch == 0 ? "< " : ">= ") + value(column, cut);
      case VALUE:
        return "= " + value(column, split.points[branch]);
      case LABEL:
        return "= " + value(column, branch);
      case SUBSET:
        return subset(split, branch == 1);
    }
    throw new AssertionError(split.kind);
  }

  /** {@code well (40.0/3.0)} for a weight and its errors, or {@code well (3 of 40, risk 8.1%)}. */
  String leaf(int node) {
    int label = tree.predicted(node);
    String evidence = tree.hasRisks() ? rowsAndRisk(node) : weightAndErrors(node);
    return schema.classLabel(label) + " (" + evidence + ")";
  }

  /** Lines on what the leaves of a tree with risks show, and on how they answer. */
  String legend() {
    Decision decision = tree.decision();
    String event =
        decision.positive == Decision.NO_CLASS
            ? "its class"
            : schema.className() + " = " + schema.classLabel(decision.positive);
    String shown =
        "A leaf shows how many of its training rows have " + event + ", and the estimated risk.\n";
    if (!Double.isNaN(decision.threshold)) {
      String least = percent(decision.threshold);
      return shown + "It answers " + event + " at a risk of " + least + " or more.\n";
    }
    return decision.classWeights.length == 0
        ? shown
        : shown + "It answers the class whose risk times its class weight is highest.\n";
  }

  private String weightAndErrors(int node) {
    double wrong = tree.weight(node) - tree.classWeight(node, tree.predicted(node));
    String errors = Utils.gr(wrong, 0) ? "/" + Utils.roundDouble(wrong, 2) : "";
    return Utils.roundDouble(tree.weight(node), 2) + errors;
  }

  private String rowsAndRisk(int node) {
    int positive = tree.decision().positive;
    int label = positive == Decision.NO_CLASS ? tree.predicted(node) : positive;
    double[] rows = tree.classRows(node);
    String counted = (long) Math.rint(rows[label]) + " of " + (long) Math.rint(Weights.sum(rows));
    return counted + ", risk " + percent(tree.probabilities(node)[label]);
  }

  private static String percent(double share) {
    double shown = Math.floor(share * 1000 + 0.5) / 10;
    if (shown == 0 && share > 0) {
      return "<0.1%";
    }
    return shown == 100 && share < 1 ? ">99.9%" : shown + "%";
  }

  private String interval(Split split, int branch) {
    double[] cuts = split.points;
    if (cuts.length == 0) {
      return plain ? "is known" : "!= ?";
    }
    if (branch == 0) {
      return "<= " + value(split.column, cuts[0]);
    }
    String above = "> " + value(split.column, cuts[branch - 1]);
    return branch == cuts.length ? above : above + " and <= " + value(split.column, cuts[branch]);
  }

  private String subset(Split split, boolean excluded) {
    int column = split.column;
    int count = schema.labelCount(column);
    int rest = count - split.points.length;
    boolean restIsShort = 0 < rest && rest <= Math.max(split.points.length, FEW_LABELS);
    if (excluded && (schema.isOrdered(column) || (plain && restIsShort))) {
      IntStream others = IntStream.range(0, count).filter(label -> split.branchOf(label) == 1);
      return labels(column, others.asDoubleStream().toArray(), false);
    }
    return labels(column, split.points, excluded);
  }

  private String labels(int column, double[] labels, boolean excluded) {
    if (labels.length == 1) {
      return (excluded ? "!= " : "= ") + value(column, labels[0]);
    }
    int last = labels.length - 1;
    int top = schema.labelCount(column) - 1;
    if (schema.isOrdered(column) && 0 < last && last < top && labels[last] - labels[0] == last) {
      String from = ">= " + value(column, labels[0]);
      String to = "<= " + value(column, labels[last]);
      return labels[0] == 0 ? to : labels[last] == top ? from : from + " and " + to;
    }
    return Arrays.stream(labels)
        .mapToObj(label -> value(column, label))
        .collect(Collectors.joining(", ", excluded ? "not in {" : "in {", "}"));
  }

  private String value(int column, double value) {
    if (schema.isNominal(column)) {
      return schema.label(column, (int) value);
    }
    String time = Times.format(schema, column, value);
    return time == null ? number.apply(value) : time;
  }
}
