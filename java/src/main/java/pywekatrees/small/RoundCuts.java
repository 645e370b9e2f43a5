package pywekatrees.small;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import pywekatrees.data.Schema;

/** The roundest cut between two values: 58 and not 58.38, or a whole day for dates. */
final class RoundCuts {
  /** A day, an hour, a quarter of one, five minutes, a minute and a second. */
  private static final int[] CLOCK_SECONDS = {86_400, 3600, 900, 300, 60, 1};

  private final double low;
  private final double high;
  private final BigDecimal middle;

  private RoundCuts(double low, double high) {
    this.low = low;
    this.high = high;
    middle = BigDecimal.valueOf(low).add(BigDecimal.valueOf(high)).divide(BigDecimal.valueOf(2));
  }

  /** At least {@code low} and below {@code high}. Of equally round cuts, the most central. */
  static double of(Schema schema, int column, double low, double high) {
    // An infinite end is replaced by one that leaves room for a round number.
    double from =
        Double.isInfinite(low) ? Math.max(-Double.MAX_VALUE, Math.min(0, 2 * high - 1)) : low;
    double to =
        Double.isInfinite(high) ? Math.min(Double.MAX_VALUE, Math.max(1, 2 * low + 1)) : high;
    if (from >= to) {
      return low;
    }
    RoundCuts gap = new RoundCuts(from, to);
    switch (schema.kind(column)) {
      case DATE:
        Instant moment = Instant.ofEpochMilli(gap.middle.longValue());
        return gap.onClock(1000, schema.zone().getRules().getOffset(moment).getTotalSeconds());
      case TIME:
      case DURATION:
        return gap.onClock(1, 0);
      default:
        return gap.inDecimals();
    }
  }

  private double onClock(long unitsInSecond, int zoneSeconds) {
    BigDecimal midnight = BigDecimal.valueOf(-zoneSeconds * unitsInSecond);
    for (int seconds : CLOCK_SECONDS) {
      double cut = nearestMiddle(midnight, BigDecimal.valueOf(seconds * unitsInSecond));
      if (low <= cut && cut < high) {
        return cut;
      }
    }
    return inDecimals();
  }

  private double inDecimals() {
    BigDecimal lowest = BigDecimal.valueOf(low);
    int power = (int) Math.ceil(Math.log10(Math.max(Math.abs(low), Math.abs(high)))) + 1;
    for (; power >= -lowest.scale(); power--) {
      double cut = nearestMiddle(BigDecimal.ZERO, BigDecimal.ONE.scaleByPowerOfTen(power));
      // In a column of 32-bit numbers, 0.4 lies just below the value that stands for it.
      if (low <= cut && cut < high && (float) cut != high) {
        return cut;
      }
    }
    return low;
  }

  /** A whole number of steps from the origin. Of two as near, the lower, which a cut may equal. */
  private double nearestMiddle(BigDecimal origin, BigDecimal step) {
    BigDecimal distance = middle.subtract(origin);
    RoundingMode down = distance.signum() < 0 ? RoundingMode.HALF_UP : RoundingMode.HALF_DOWN;
    return distance.divide(step, 0, down).multiply(step).add(origin).doubleValue();
  }
}
