package pywekatrees.options;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** The values to try, as a user writes them: "2,5,10", "FIRST:LAST" or "FIRST:LAST:STEP". */
public final class Ranges {
  /** The most values in a list, and the most settings in a sweep. */
  public static final int MAX_VALUES = 100_000;

  private Ranges() {}

  public static int[] integers(String text) {
    return parse(text).stream().mapToInt(BigDecimal::intValueExact).toArray();
  }

  public static double[] numbers(String text) {
    return parse(text).stream().mapToDouble(BigDecimal::doubleValue).toArray();
  }

  /** Counts in decimals, so that steps are exact. Stops just past what a grid can hold. */
  static List<BigDecimal> parse(String text) {
    List<BigDecimal> values = new ArrayList<>();
    for (String part : text.split(",", -1)) {
      String[] numbers = part.split(":", -1);
      BigDecimal first = decimal(numbers[0]);
      BigDecimal last = numbers.length > 1 ? decimal(numbers[1]) : first;
      BigDecimal step = numbers.length > 2 ? decimal(numbers[2]) : BigDecimal.ONE;
      if (numbers.length > 3 || step.signum() <= 0 || last.compareTo(first) < 0) {
        throw new NumberFormatException(part);
      }
      for (BigDecimal value = first;
          value.compareTo(last) <= 0 && values.size() <= MAX_VALUES;
          value = value.add(step)) {
        values.add(value);
      }
    }
    return values;
  }

  private static BigDecimal decimal(String number) {
    return BigDecimal.valueOf(Double.parseDouble(number));
  }
}
