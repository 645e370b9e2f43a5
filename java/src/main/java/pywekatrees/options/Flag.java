package pywekatrees.options;

import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import weka.core.Option;
import weka.core.SelectedTag;
import weka.core.Tag;
import weka.core.Utils;

/** One row of the option table: a command-line flag, and the bean property that holds its value. */
final class Flag {
  final String keyword;
  final String property;
  final String help;
  final String[] needs;

  private final String flag;
  private final String initial;
  private final String kind;

  /** The interval of a number, or the choices. */
  private final String allowed;

  Flag(String[] cells) {
    keyword = cells[1];
    flag = cells[2];
    property = cells[3];
    initial = cells[4];
    String[] values = cells[5].split(" ", 2);
    kind = values[0];
    allowed = values.length > 1 ? values[1] : "";
    needs = cells[6].isEmpty() ? new String[0] : cells[6].split(", ", -1);
    help = cells[7];
  }

  Option describe() {
    // Weka prints help as it comes, so break it into indented lines of 70 characters.
    String lines = "\t" + help.replaceAll("(.{1,70})(?: |$)", "$1\n\t").trim();
    if (isSwitch()) {
      String effect = Boolean.parseBoolean(initial) ? "\n\t(the flag turns this off)" : "";
      return new Option(lines + effect, flag.substring(1), 0, flag);
    }
    String usual = initial.isEmpty() ? "" : "\n\t(default " + initial + ")";
    return new Option(lines + usual, flag.substring(1), 1, synopsis());
  }

  void read(String[] words, Object classifier) {
    int at = Utils.getOptionPos(flag.substring(1), words);
    String text = initial;
    if (at >= 0) {
      words[at] = "";
      if (isSwitch()) {
        text = String.valueOf(!Boolean.parseBoolean(initial));
      } else if (at + 1 == words.length) {
        throw new IllegalArgumentException(this + " needs a value: " + synopsis() + ".");
      } else {
        text = words[at + 1];
        words[at + 1] = "";
      }
    }
    Object value = parse(text, get(classifier));
    try {
      Class<?> type = getter(classifier).getReturnType();
      classifier.getClass().getMethod("set" + capitalised(), type).invoke(classifier, value);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(flag + " has no setter.", e);
    }
  }

  /** The words that give it this value. */
  String[] words(String value) {
    if (!isSwitch()) {
      return new String[] {flag, value};
    }
    if (!value.matches("(?i)true|false")) {
      throw new IllegalArgumentException(keyword + " must be TRUE or FALSE, not " + value + ".");
    }
    return value.equalsIgnoreCase(initial) ? new String[0] : new String[] {flag};
  }

  String[] write(Object classifier) {
    return initial.isEmpty() && isDefault(classifier)
        ? new String[0]
        : words(text(get(classifier)));
  }

  boolean isDefault(Object classifier) {
    Object value = get(classifier);
    return isList()
        ? numbers(value).equals(numbers(initial))
        : text(value).equals(text(parse(initial, value)));
  }

  void checkRange(Object classifier) {
    Object value = get(classifier);
    if (value instanceof Number || isList()) {
      Interval interval = new Interval(allowed);
      for (BigDecimal number : numbers(value)) {
        boolean fits =
            interval.contains(number)
                && (!kind.startsWith("integer") || number.stripTrailingZeros().scale() <= 0)
                && (!kind.startsWith("confidence") || isConfidence(number.floatValue()));
        if (!fits) {
          String whole = kind.startsWith("integer") ? "whole and " : "";
          throw new IllegalArgumentException(
              this + " must be " + whole + interval + ", not " + value + ".");
        }
      }
    }
  }

  @Override
  public String toString() {
    return keyword + " (" + flag + ")";
  }

  /** J48 takes the quantile of 1 - C in 32 bits, which must lie strictly between 0 and 1. */
  private static boolean isConfidence(float c) {
    return 1 - c > 0 && 1 - c < 1;
  }

  private List<BigDecimal> numbers(Object value) {
    try {
      return isList()
          ? Ranges.parse(value.toString())
          : Collections.singletonList(new BigDecimal(value.toString()));
    } catch (NumberFormatException e) {
      throw malformed(value, e);
    }
  }

  /** Reads text as a value of the same type as {@code like}. No text is 0, for an unset number. */
  private Object parse(String text, Object like) {
    String number = text.isEmpty() && initial.isEmpty() ? "0" : text.trim();
    try {
      if (like instanceof Boolean) {
        return Boolean.valueOf(text);
      } else if (like instanceof Integer) {
        return new BigDecimal(number).intValueExact(); // R writes 100000 as 1e+05.
      } else if (like instanceof Long) {
        return new BigDecimal(number).longValueExact();
      } else if (like instanceof Number) {
        return Double.valueOf(number);
      }
    } catch (NumberFormatException | ArithmeticException e) {
      throw malformed(text, e);
    }
    if (like instanceof SelectedTag) {
      Tag[] tags = ((SelectedTag) like).getTags();
      return Arrays.stream(tags)
          .filter(tag -> tag.getReadable().equalsIgnoreCase(text.trim()))
          .map(tag -> new SelectedTag(tag.getID(), tags))
          .findFirst()
          .orElseThrow(() -> malformed(text, null));
    }
    return text;
  }

  private static String text(Object value) {
    return value instanceof SelectedTag
        ? ((SelectedTag) value).getSelectedTag().getReadable()
        : String.valueOf(value);
  }

  private IllegalArgumentException malformed(Object value, Exception cause) {
    return new IllegalArgumentException(
        this + " cannot be '" + value + "'. Write it as " + synopsis() + ".", cause);
  }

  private String synopsis() {
    String form = kind.equals("choice") ? allowed : kind.replace("confidence", "number");
    return flag + " <" + form + (isList() ? ": 1,2,5 or FIRST:LAST:STEP>" : ">");
  }

  private boolean isSwitch() {
    return kind.equals("switch");
  }

  private boolean isList() {
    return kind.equals("integers") || kind.equals("confidences");
  }

  private Object get(Object classifier) {
    try {
      return getter(classifier).invoke(classifier);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(flag + " has no getter.", e);
    }
  }

  private Method getter(Object classifier) throws NoSuchMethodException {
    return classifier.getClass().getMethod("get" + capitalised());
  }

  private String capitalised() {
    return Character.toUpperCase(property.charAt(0)) + property.substring(1);
  }
}
