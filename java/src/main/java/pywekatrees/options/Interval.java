package pywekatrees.options;

import java.math.BigDecimal;

/** A range as the option table writes it, such as "(0, 0.5]". An empty end is no limit. */
final class Interval {
  private final String low;
  private final String high;
  private final boolean includesLow;
  private final boolean includesHigh;

  Interval(String text) {
    low = text.substring(1, text.indexOf(','));
    high = text.substring(text.indexOf(',') + 1, text.length() - 1).trim();
    includesLow = text.startsWith("[");
    includesHigh = text.endsWith("]");
  }

  boolean contains(BigDecimal number) {
    return (low.isEmpty() || number.compareTo(new BigDecimal(low)) > (includesLow ? -1 : 0))
        && (high.isEmpty() || number.compareTo(new BigDecimal(high)) < (includesHigh ? 1 : 0));
  }

  @Override
  public String toString() {
    String from = (includesLow ? "at least " : "above ") + low;
    return high.isEmpty() ? from : from + (includesHigh ? " and at most " : " and below ") + high;
  }
}
