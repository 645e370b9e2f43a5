package pywekatrees.c45;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import pywekatrees.data.Schema;
import pywekatrees.data.Table;

/** Seeded tables and options that reach J48's corners: ties, gaps, weights, unused labels. */
public final class AwkwardTables {
  private AwkwardTables() {}

  public static Table table(Random random) {
    return table(random, 1);
  }

  /** Each class is divided at random into {@code subclasses}. */
  static Table table(Random random, int subclasses) {
    int rows = 12 + random.nextInt(random.nextInt(8) == 0 ? 1500 : 200);
    return table(random, subclasses, rows, 1 + random.nextInt(7), 0.5);
  }

  /** Wide enough for {@link FewFractions}, and with only a row or two missing in any column. */
  static Table withFewGaps(Random random) {
    int rows = 30 + random.nextInt(120);
    Table table = table(random, 1 + random.nextInt(3), rows, 20 + random.nextInt(80), 3.0 / rows);
    Arrays.setAll(table.weights, row -> random.nextInt(rows) == 0 ? table.weights[row] : 1);
    // Among so many columns, Weka would meet a cut between two infinities, and recurse for ever.
    for (double[] cells : table.columns) {
      Arrays.setAll(cells, row -> Math.min(cells[row], 99));
    }
    return table;
  }

  /** Light errors in many nodes, and many tests that save none: where growth stops by a bound. */
  static Table withARareClass(Random random) {
    Table table = table(random, 1, 200 + random.nextInt(2000), 2 + random.nextInt(6), 0.5);
    double kept = 0.6 * random.nextDouble();
    Arrays.setAll(table.classes, row -> random.nextDouble() < kept ? table.classes[row] : 0);
    return table;
  }

  private static Table table(Random random, int subclasses, int rows, int width, double mostGaps) {
    int usedClasses = 2 + random.nextInt(4);
    double[][] columns = new double[width][rows];
    String[][] labels = new String[width][];
    double[] signal = new double[rows];
    for (int column = 0; column < width; column++) {
      int used = 1 + random.nextInt(random.nextInt(6) == 0 ? 30 : 5);
      labels[column] = random.nextBoolean() ? names("v", used + random.nextInt(3)) : null;
      DoubleSupplier cell = labels[column] == null ? numbers(random) : () -> random.nextInt(used);
      double missing = random.nextInt(3) == 0 ? random.nextDouble() * mostGaps : 0;
      double strength = random.nextDouble();
      for (int row = 0; row < rows; row++) {
        double value = cell.getAsDouble();
        signal[row] += Double.isFinite(value) ? strength * Math.sin(1.3 * value + column) : 1;
        columns[column][row] = random.nextDouble() < missing ? Double.NaN : value;
      }
      if (missing > 0) {
        // Weka sorts +Infinity after the missing values, and then loses those rows.
        double[] cells = columns[column];
        Arrays.setAll(cells, row -> cells[row] == Double.POSITIVE_INFINITY ? 99 : cells[row]);
      }
    }
    double noise = random.nextDouble();
    int[] classes =
        IntStream.range(0, rows)
            .map(row -> (int) Math.floor(signal[row] + noise * random.nextGaussian()))
            .map(level -> Math.floorMod(level, usedClasses) * subclasses)
            .map(label -> subclasses == 1 ? label : label + random.nextInt(subclasses))
            .toArray();
    DoubleSupplier weight = weights(random);
    return new Table(
        new Schema(
            names("x", width),
            labels,
            "y",
            names("c", usedClasses * subclasses + random.nextInt(2))),
        columns,
        classes,
        IntStream.range(0, rows).mapToDouble(row -> weight.getAsDouble()).toArray(),
        null);
  }

  /** Any combination that J48 allows, without -M and -C. */
  static List<String> options(Random random) {
    List<String> options = new ArrayList<>();
    int pruning = random.nextInt(5);
    if (pruning == 0) {
      options.add("-U");
    } else if (pruning == 1) {
      options.addAll(
          List.of("-R", "-N", "" + (2 + random.nextInt(4)), "-Q", "" + random.nextInt(100)));
    }
    for (String flag : List.of("-S", "-O", "-B", "-L", "-A", "-J")) {
      if (random.nextInt(4) == 0 && !(flag.equals("-S") && pruning == 0)) {
        options.add(flag);
      }
    }
    if (random.nextInt(8) == 0) {
      options.add("-doNotMakeSplitPointActualValue");
    }
    return options;
  }

  private static DoubleSupplier numbers(Random random) {
    return switch (random.nextInt(7)) {
      case 0 -> () -> random.nextInt(6);
      case 1 -> () -> Math.rint(random.nextGaussian() * 10) / 10;
      case 2 -> () -> random.nextInt(3) > 0 ? 0 : Math.round(random.nextGaussian() * 30) / 10.0;
      case 3 -> () -> random.nextInt(4) + random.nextInt(6) * 6e-6;
      case 4 -> () -> (random.nextInt(20) - 9.5) / (random.nextInt(9) == 0 ? 0 : 1);
      default -> random::nextGaussian;
    };
  }

  private static DoubleSupplier weights(Random random) {
    return switch (random.nextInt(6)) {
      case 0 -> () -> random.nextInt(5);
      case 1 -> () -> 0.05 + 3 * random.nextDouble();
      case 2 -> () -> 0.5 * (1 + random.nextInt(40));
      default -> () -> 1;
    };
  }

  private static String[] names(String prefix, int count) {
    return IntStream.range(0, count).mapToObj(i -> prefix + i).toArray(String[]::new);
  }
}
