package pywekatrees.options;

import java.math.BigDecimal;

/** A range as the option table writes it, such as "(0, 0.5]". An empty end is no limit. */
final class Interval {
  private final String low;
  private final String high;
  private final boolean hasLow;
  private final boolean hasHigh;

  Interval(String text) {
    low = text.substring(1, text.indexOf(','));
    high = text.substring(text.indexOf(',') + 1, text.length() - 1).trim();
    hasLow = text.startsWith("[");
    hasHigh = text.endsWith("]");
  }

  boolean contains(BigDecimal number) {
    return (low.isEmpty() || number.compareTo(new BigDecimal(low)) > (hasLow ? -1 : 0))
        && (high.isEmpty() || number.compareTo(new BigDecimal(high)) < (hasHigh ? 1 : 0));
  }

  @Override
  public String toString() {
    String from = (hasLow ? "at least " : "above ") + low;
    return high.isEmpty() ? from : from + (hasHigh ? " and at most " : " and below ") + high;
  }
}
