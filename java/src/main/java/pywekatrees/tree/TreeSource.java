package pywekatrees.tree;

import java.io.UnsupportedEncodingException;
import java.net.URLEncoder;
import java.util.Arrays;
import java.util.Scanner;
import java.util.StringJoiner;
import java.util.function.IntUnaryOperator;

/**
 * A tree as a Java class that needs no library. Nested ifs would pass the compiler's limits on
 * depth and method size, so the class holds the nodes as text and walks them. The resource {@code
 * TreeSource.template} is that class, and describes the text.
 */
public final class TreeSource {
  private static final int LITERAL_LENGTH = 80;

  /** Keeps each joined string under the class file's limit of 65,535 bytes. */
  private static final int LITERALS_PER_CONSTANT = 500;

  private TreeSource() {}

  /** {@code attributeOf} gives each column's place in the array that the class will be handed. */
  public static String of(Tree tree, String className, IntUnaryOperator attributeOf) {
    StringBuilder literals = new StringBuilder();
    int count = 0;
    for (int node = 0; node < tree.size(); node++) {
      String record = record(tree, node, attributeOf);
      for (int from = 0; from < record.length(); from += LITERAL_LENGTH, count++) {
        if (count > 0) {
          literals.append(count % LITERALS_PER_CONSTANT == 0 ? ",\n    " : "\n        + ");
        }
        int to = Math.min(from + LITERAL_LENGTH, record.length());
        literals.append('"').append(record, from, to).append('"');
      }
    }
    Decision decision = tree.decision();
    return template()
        .replace("$CLASS_NAME", className)
        .replace("$CLASS_COUNT", String.valueOf(tree.schema.classCount()))
        .replace("$POSITIVE", String.valueOf(decision.positive))
        .replace(
            "$THRESHOLD", Double.isNaN(decision.threshold) ? "Double.NaN" : "" + decision.threshold)
        .replace(
            "$CLASS_WEIGHTS", Arrays.toString(decision.classWeights).replaceAll("[\\[\\]]", ""))
        .replace("$TIE", String.valueOf(Decision.TIE))
        .replace("$NODES", literals);
  }

  private static String record(Tree tree, int node, IntUnaryOperator attributeOf) {
    StringJoiner fields = new StringJoiner(" ", "", ";");
    fields.add(String.valueOf(tree.share(node))).add(probabilities(tree, node));
    Split split = tree.split(node);
    if (split != null) {
      fields.add(split.kind.name()).add(String.valueOf(attributeOf.applyAsInt(split.column)));
      fields.add(String.valueOf(tree.child(node, 0))).add(String.valueOf(split.branchCount));
      fields.add(String.valueOf(split.hasMissingBranch));
      addPoints(tree, split, fields);
    }
    return fields.toString();
  }

  private static String probabilities(Tree tree, int node) {
    double[] probabilities = tree.probabilities(node);
    StringJoiner pairs = new StringJoiner(",").setEmptyValue("0:0");
    for (int label = 0; label < probabilities.length; label++) {
      if (probabilities[label] > 0) {
        pairs.add(label + ":" + probabilities[label]);
      }
    }
    return pairs.toString();
  }

  private static void addPoints(Tree tree, Split split, StringJoiner fields) {
    if (split.kind == Split.Kind.LABEL) {
      for (int label = 0; label < tree.schema.labelCount(split.column); label++) {
        fields.add(encoded(tree.schema.label(split.column, label)));
      }
    }
    for (double point : split.points) {
      boolean isLabel = split.kind == Split.Kind.SUBSET;
      fields.add(isLabel ? encoded(tree.schema.label(split.column, (int) point)) : "" + point);
    }
  }

  /** Leaves no quote, backslash, space or semicolon, so a label cannot be read as code. */
  private static String encoded(String label) {
    try {
      return URLEncoder.encode(label, "UTF-8");
    } catch (UnsupportedEncodingException e) {
      throw new AssertionError("Every Java has UTF-8.", e);
    }
  }

  private static String template() {
    try (Scanner file =
        new Scanner(TreeSource.class.getResourceAsStream("TreeSource.template"), "UTF-8")) {
      return file.useDelimiter("\\A").next();
    }
  }
}
