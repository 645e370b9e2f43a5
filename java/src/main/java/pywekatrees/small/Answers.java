package pywekatrees.small;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pywekatrees.data.Schema;
import pywekatrees.data.Table;
import pywekatrees.tree.Decision;

/** What the user asks of the leaves' answers, read against the classes of one table. */
public final class Answers {
  /** Python's {@code positive_class} is the same rule, and a test holds the two equal. */
  private static final List<String> EVENT_WORDS =
      Arrays.asList(
          "yes y true t pos present event case dead died death deceased sick ill diseased"
              .split(" ", -1));

  private static final Pattern CLASS_WEIGHT =
      Pattern.compile("\\G(.+?)=\\s*((?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][-+]?\\d+)?)\\s*(?:,(?!$)|$)");

  /** The decision, unless a sensitivity is to settle it. */
  final Decision decision;

  /** Zero if none is asked for. */
  final double sensitivity;

  private final Schema schema;

  /** Zero or no text leaves an option unset. */
  public Answers(
      Table table, String positive, double threshold, double sensitivity, String classWeights) {
    schema = table.schema;
    this.sensitivity = sensitivity;
    int event = positive.isEmpty() ? usualPositive(table) : classNamed(positive);
    if (event == Decision.NO_CLASS && (threshold > 0 || sensitivity > 0)) {
      throw new IllegalArgumentException(
          "Unless there are two classes, a threshold or a sensitivity needs the positive one"
              + " (-positive). The classes are "
              + classList()
              + ".");
    }
    if (threshold > 0) {
      decision = Decision.atThreshold(event, threshold);
    } else if (!classWeights.isEmpty()) {
      decision = Decision.weighted(event, weights(classWeights, table));
    } else {
      decision = Decision.likeliest(event);
    }
  }

  /** Of two classes, the one whose name reads as the event; else the rarer, or the later. */
  private int usualPositive(Table table) {
    int[] rows = new int[schema.classCount()];
    for (int row = 0; row < table.rowCount(); row++) {
      rows[table.classes[row]] += table.weights[row] > 0 ? 1 : 0;
    }
    int[] two = classes(label -> rows[label] > 0 || rows.length == 2);
    if (two.length != 2) {
      return Decision.NO_CLASS;
    }
    List<String> words = Arrays.asList(word(label(two[0])), word(label(two[1])));
    // Beside 2, a 1 is as often "alive" as "yes".
    List<String> events =
        words.contains("0") || words.contains("-1") ? Arrays.asList("1") : EVENT_WORDS;
    Predicate<String> isEvent =
        word -> events.contains(word) || word.matches("(?!no[nt]).*positive");
    if (isEvent.test(words.get(0)) != isEvent.test(words.get(1))) {
      return isEvent.test(words.get(0)) ? two[0] : two[1];
    }
    return rows[two[0]] < rows[two[1]] ? two[0] : two[1];
  }

  private double[] weights(String text, Table table) {
    if (text.equals("balanced")) {
      return Arrays.stream(table.classWeights()).map(total -> total > 0 ? 1 / total : 0).toArray();
    }
    double[] weights = new double[schema.classCount()];
    Arrays.fill(weights, 1);
    Matcher pair = CLASS_WEIGHT.matcher(text);
    int end = 0;
    while (pair.find()) {
      weights[classNamed(pair.group(1))] = Double.parseDouble(pair.group(2));
      end = pair.end();
    }
    double total = Arrays.stream(weights).sum();
    if (end < text.length() || total == 0 || Double.isInfinite(total)) {
      throw new IllegalArgumentException(
          "The class weights (-class-weight) must be 'balanced', or like 'died=5,alive=1' with no"
              + " weight below 0 and one above, not '"
              + text
              + "'.");
    }
    return weights;
  }

  /** Failing the very name, one that differs in case, spaces around it or a final ".0". */
  private int classNamed(String name) {
    int[] found = classes(label -> label(label).equals(name));
    found = found.length == 1 ? found : classes(label -> word(label(label)).equals(word(name)));
    if (found.length != 1) {
      throw new IllegalArgumentException(
          "There is no class '" + name + "'. The classes are " + classList() + ".");
    }
    return found[0];
  }

  private int[] classes(IntPredicate wanted) {
    return IntStream.range(0, schema.classCount()).filter(wanted).toArray();
  }

  private String label(int label) {
    return schema.classLabel(label);
  }

  private String classList() {
    return IntStream.range(0, schema.classCount())
        .mapToObj(label -> "'" + label(label) + "'")
        .collect(Collectors.joining(", "));
  }

  private static String word(String label) {
    String word = label.trim().toLowerCase(Locale.ROOT);
    return word.endsWith(".0") ? word.substring(0, word.length() - 2) : word;
  }
}
