package pywekatrees.small;

/**
 * A node's risks lie between its own class shares and its parent's risks. This says how far along,
 * from the node's weight and from how much it differs from its sibling.
 */
final class Shrinkage {
  // What is expected of a node counts as LEAST_ROWS + ROWS_SCALE / contrast rows of evidence.
  private static final double LEAST_ROWS = 2;
  private static final double ROWS_SCALE = 3;
  private static final double LEAST_CONTRAST = 0.1;

  /** A regression knows more about a node than its parent does, and counts this much more. */
  private static final double REGRESSION_WORTH = 4;

  /** But less so beside a test with this chi-square, such as a sharp step that it cannot follow. */
  private static final double BEYOND_DOUBT = 30;

  /** A node's own rows always have a say. */
  private static final double FURTHEST = 0.9;

  private Shrinkage() {}

  static void setRisks(SearchNode node, boolean isSmoothed) {
    double contrast = contrast(node);
    double rows = LEAST_ROWS + ROWS_SCALE / Math.max(LEAST_CONTRAST, contrast);
    double part = rows / (node.weight + rows);
    if (isSmoothed) {
      double chiSquare = contrast * node.weight * node.sibling.weight / node.parent.weight;
      double doubt = 1 / (1 + Math.pow(chiSquare / BEYOND_DOUBT, 2));
      part = guidedPart(node, rows * (1 + (REGRESSION_WORTH - 1) * doubt));
    }
    part = Math.min(FURTHEST, Math.max(1 / (node.weight + 1), part));
    for (int label = 0; label < node.risks.length; label++) {
      node.risks[label] = (1 - part) * node.share(label) + part * node.parent.risks[label];
    }
  }

  /**
   * The squared difference between the siblings' shares, in units of one row's variance. As in a
   * beta-binomial model, the more that they differ, the less their parent says about either.
   */
  private static double contrast(SearchNode node) {
    double sum = 0;
    int present = 0;
    for (int label = 0; label < node.risks.length; label++) {
      if (node.parent.share(label) > 0) {
        double gap = node.share(label) - node.sibling.share(label);
        sum += gap * gap / node.parent.share(label);
        present++;
      }
    }
    return sum / (present - 1);
  }

  /**
   * The point on the way to the parent that is nearest to the shares as the smoother's regression
   * would shrink them. So a difference that the regression also sees is mostly kept.
   */
  private static double guidedPart(SearchNode node, double rows) {
    double along = 0;
    double length = Double.MIN_NORMAL;
    for (int label = 0; label < node.risks.length; label++) {
      double toParent = node.parent.risks[label] - node.share(label);
      double toRegression = (node.totals[label] / node.weight - node.share(label)) / Smoother.BLEND;
      along += toRegression * toParent;
      length += toParent * toParent;
    }
    return rows / (node.weight + rows) * along / length;
  }
}
