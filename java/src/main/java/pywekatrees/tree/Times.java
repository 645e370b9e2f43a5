package pywekatrees.tree;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import pywekatrees.data.Schema;

/** Dates, times of day and durations as text, as the Python package writes them. */
final class Times {
  /** The years 1 and 10000, in milliseconds since 1970. */
  private static final double EARLIEST = -62_135_596_800_000.0;

  private static final double LATEST = 253_402_300_800_000.0;

  /** Beyond this, a double does not hold microseconds. */
  private static final double LONGEST_SECONDS = 9e9;

  private static final long SECONDS_A_DAY = 86_400;
  private static final DateTimeFormatter MOMENT =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss.SSS", Locale.ROOT);

  private Times() {}

  /** Null for a column of another kind, and for a value beyond any calendar. */
  static String format(Schema schema, int column, double value) {
    switch (schema.kind(column)) {
      case DATE:
        return value >= EARLIEST && value < LATEST ? date(value, schema.zone()) : null;
      case TIME:
      case DURATION:
        boolean isDuration = schema.kind(column) == Schema.Kind.DURATION;
        return Math.abs(value) < LONGEST_SECONDS ? span(value, isDuration) : null;
      default:
        return null;
    }
  }

  private static String date(double milliseconds, ZoneId zone) {
    Instant moment = Instant.ofEpochMilli((long) Math.floor(milliseconds));
    return MOMENT.format(moment.atZone(zone)).replaceFirst("( 00:00:00)?\\.000$", "");
  }

  private static String span(double value, boolean isDuration) {
    long microseconds = Math.round(Math.abs(value) * 1e6);
    long days = isDuration ? microseconds / 1_000_000 / SECONDS_A_DAY : 0;
    long seconds = microseconds / 1_000_000 - days * SECONDS_A_DAY;
    String fraction =
        BigDecimal.valueOf(microseconds % 1_000_000, 6).stripTrailingZeros().toPlainString();
    String clock =
        String.format(
                Locale.ROOT, "%02d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60)
            + fraction.substring(1);
    if (!isDuration) {
      clock = clock.replaceFirst(":00$", "");
    } else if (days > 0) {
      clock = (days + (days > 1 ? " days " : " day ") + clock).replaceFirst(" 00:00:00$", "");
    }
    return (value < 0 ? "-" : "") + clock;
  }
}
