package pywekatrees.bridge;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.time.ZoneOffset;
import java.util.Arrays;
import pywekatrees.data.Schema;

/** A table from Python in a few large pieces, since every call across has a price. */
public final class Transfer {
  private Transfer() {}

  /**
   * Fills the columns, from {@code first} on, with as many as lie end to end in Python's memory.
   */
  public static void copyColumns(ByteBuffer memory, int rowCount, double[][] columns, int first) {
    DoubleBuffer numbers = memory.order(ByteOrder.nativeOrder()).asDoubleBuffer();
    for (int column = first; numbers.hasRemaining(); column++) {
      columns[column] = new double[rowCount];
      numbers.get(columns[column]);
    }
  }

  /**
   * {@code texts} has each column's name followed by its labels, with the class last. {@code
   * labelCounts} has each column's number of labels, or -1 for a numeric one, and {@code kinds} the
   * index of each predictor's {@link Schema.Kind}.
   */
  public static Schema schema(String[] texts, int[] labelCounts, int[] kinds) {
    int last = labelCounts.length - 1;
    String[] names = new String[last + 1];
    String[][] labels = new String[last + 1][];
    for (int column = 0, at = 0; column <= last; column++) {
      names[column] = texts[at++];
      if (labelCounts[column] >= 0) {
        labels[column] = Arrays.copyOfRange(texts, at, at + labelCounts[column]);
        at += labelCounts[column];
      }
    }
    Schema.Kind[] all = Schema.Kind.values();
    Schema.Kind[] named =
        Arrays.stream(kinds).mapToObj(kind -> all[kind]).toArray(Schema.Kind[]::new);
    return new Schema(
            Arrays.copyOf(names, last), Arrays.copyOf(labels, last), names[last], labels[last])
        .withKinds(named, ZoneOffset.UTC);
  }
}
