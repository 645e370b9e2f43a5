package pywekatrees.options;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import weka.core.Option;

/** One algorithm's rows of {@code options.tsv}, applied to the properties of its classifier. */
public final class OptionTable {
  private static final Map<String, OptionTable> BY_ALGORITHM = new ConcurrentHashMap<>();

  private final Map<String, Flag> flags = new LinkedHashMap<>();

  private OptionTable(String algorithm) {
    InputStream file = OptionTable.class.getResourceAsStream("options.tsv");
    try (BufferedReader lines = new BufferedReader(new InputStreamReader(file, UTF_8))) {
      for (String line; (line = lines.readLine()) != null; ) {
        String[] cells = line.split("\t", -1);
        List<String> learners = Arrays.asList(cells[0].split(" ", -1));
        if (!line.startsWith("#") && (learners.contains(algorithm) || learners.contains("weka"))) {
          flags.put(cells[2], new Flag(cells));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static OptionTable of(String algorithm) {
    return BY_ALGORITHM.computeIfAbsent(algorithm, OptionTable::new);
  }

  public String help(String property) {
    return flags.values().stream().filter(f -> f.property.equals(property)).findAny().get().help;
  }

  public List<Option> describe() {
    List<Option> options = new ArrayList<>();
    flags.values().forEach(flag -> options.add(flag.describe()));
    return options;
  }

  /** Takes its flags out of the words. Unlike Weka's annotations, it resets the absent ones. */
  public void read(String[] words, Object classifier) {
    flags.values().forEach(flag -> flag.read(words, classifier));
  }

  /** The flag that gives a keyword this value, for R's named arguments. */
  public String[] words(String keyword, String value) {
    List<String> keywords = new ArrayList<>();
    for (Flag flag : flags.values()) {
      if (flag.keyword.equals(keyword)) {
        return flag.words(value);
      }
      keywords.add(flag.keyword);
    }
    throw new IllegalArgumentException(
        "There is no option '"
            + keyword
            + "'. The options are "
            + String.join(", ", keywords)
            + ".");
  }

  public List<String> write(Object classifier) {
    List<String> words = new ArrayList<>();
    flags.values().forEach(flag -> Collections.addAll(words, flag.write(classifier)));
    return words;
  }

  /**
   * Refuses a value out of range, and options that clash. Setters cannot, because Weka's dialog
   * calls them with half-typed values.
   */
  public void check(Object classifier) {
    for (Flag flag : flags.values()) {
      if (flag.isDefault(classifier)) {
        continue;
      }
      flag.checkRange(classifier);
      for (String need : flag.needs) {
        boolean wanted = !need.startsWith("not ");
        Flag other = flags.get(need.substring(need.indexOf('-')));
        if (other.isDefault(classifier) == wanted) {
          String relation = wanted ? " has a meaning only with " : " cannot be combined with ";
          throw new IllegalArgumentException(flag + relation + other + ".");
        }
      }
    }
  }
}
