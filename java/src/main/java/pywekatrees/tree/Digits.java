package pywekatrees.tree;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** How a tree's cuts are printed. Saved models hold these names. */
public enum Digits {
  /** Six decimals, but six digits below 1e-5, where that would leave next to nothing. */
  READABLE,
  /** Six decimals, as J48 prints. */
  J48,
  /** Every digit, as J48 prints under {@code -B}. */
  FULL,
  /**
   * The fewest digits that read back as the same number. The words are plainer than J48's too, and
   * each test says where missing values go.
   */
  PLAIN;

  private static final MathContext SIX_DIGITS = new MathContext(6, RoundingMode.HALF_UP);

  public static Digits ofJ48(boolean binarySplits) {
    return binarySplits ? FULL : J48;
  }

  String format(double value) {
    if (this == FULL || Double.isInfinite(value)) {
      return Double.toString(value);
    }
    double size = Math.abs(value);
    BigDecimal digits = BigDecimal.valueOf(size);
    if (this == PLAIN) {
      digits = shortest(size);
    } else if (this == READABLE && size < 1e-5) {
      digits = new BigDecimal(size).round(SIX_DIGITS);
    } else if (digits.scale() > 6) {
      digits = new BigDecimal(size).setScale(6, RoundingMode.HALF_UP);
    }
    return (Math.copySign(1, value) < 0 ? "-" : "") + digits.stripTrailingZeros().toPlainString();
  }

  /** Before Java 19, {@link Double#toString} can give more digits than it needs. */
  private static BigDecimal shortest(double value) {
    BigDecimal exact = new BigDecimal(value);
    int digits = 1;
    while (exact.round(new MathContext(digits)).doubleValue() != value) {
      digits++;
    }
    return exact.round(new MathContext(digits));
  }
}
