package pywekatrees.stock;

import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import pywekatrees.data.Schema;
import pywekatrees.tree.Tree;
import weka.core.Attribute;

/**
 * Weka reads a date as a moment in this computer's time zone. A tree's dates are moments in the
 * zone of its schema, so the same day and hour is another number.
 */
public final class WekaDates {
  private WekaDates() {}

  /** Whether it holds dates that were written without a time zone. */
  public static boolean isLocal(Attribute attribute) {
    return attribute.isDate()
        && !attribute.getDateFormat().replaceAll("'.*?'", "").matches(".*[zZX].*");
  }

  static double toWeka(Schema schema, int column, double value) {
    return isDate(schema, column) ? moved(value, schema.zone(), ZoneId.systemDefault()) : value;
  }

  public static double fromWeka(Schema schema, int column, double value) {
    return isDate(schema, column) ? moved(value, ZoneId.systemDefault(), schema.zone()) : value;
  }

  /** The same tree for dates whose day and hour are given in UTC. */
  public static Tree inUtc(Tree tree) {
    DoubleUnaryOperator move = cut -> moved(cut, tree.schema.zone(), ZoneOffset.UTC);
    return tree.withSplits(
        split ->
            isDate(tree.schema, split.column)
                ? split.withPoints(Arrays.stream(split.points).map(move).toArray())
                : split);
  }

  static boolean isDate(Schema schema, int column) {
    return schema.kind(column) == Schema.Kind.DATE;
  }

  private static double moved(double milliseconds, ZoneId from, ZoneId to) {
    if (from.equals(to) || !Double.isFinite(milliseconds)) {
      return milliseconds;
    }
    Instant moment = Instant.ofEpochMilli((long) milliseconds);
    Instant sameClock = moment.atZone(from).withZoneSameLocal(to).toInstant();
    return milliseconds + (double) (sameClock.toEpochMilli() - moment.toEpochMilli());
  }
}
