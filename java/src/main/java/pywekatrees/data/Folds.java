package pywekatrees.data;

import java.util.Arrays;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** The training and test rows of each fold. */
public final class Folds {
  private final int[][] tests;
  private final IntFunction<int[]> trainings;

  private Folds(int[][] tests, IntFunction<int[]> trainings) {
    this.tests = tests;
    this.trainings = trainings;
  }

  /** Each fold trains on the other folds' rows, shuffled if there is a {@code random}. */
  private static Folds crossing(int[][] tests, Random random) {
    int[][] trainings = new int[tests.length][];
    int total = Arrays.stream(tests).mapToInt(test -> test.length).sum();
    for (int fold = 0; fold < tests.length; fold++) {
      trainings[fold] = new int[total - tests[fold].length];
      for (int other = 0, at = 0; other < tests.length; other++) {
        if (other != fold) {
          System.arraycopy(tests[other], 0, trainings[fold], at, tests[other].length);
          at += tests[other].length;
        }
      }
      if (random != null) {
        shuffle(trainings[fold], random);
      }
    }
    return new Folds(tests, fold -> trainings[fold]);
  }

  /** Weka's folds for this seed; but if the table has groups, each group stays in one fold. */
  public static Folds of(Table table, int count, int seed) {
    Random random = new Random(seed);
    int[] rows = table.allRows();
    shuffle(rows, random);
    return crossing(
        table.groups == null
            ? stratify(table, rows, count)
            : GroupFolds.deal(table, rows, count, random),
        random);
  }

  /** The folds of reduced-error pruning, which J48 stratifies without shuffling first. */
  public static Folds unshuffled(Table table, int[] rows, int count) {
    return crossing(stratify(table, rows.clone(), count), null);
  }

  /** Each fold trains on rows, or whole groups, drawn with replacement, and tests every row. */
  public static Folds bootstrap(Table table, int count, int seed) {
    int[] rows = table.allRows();
    int[][] units =
        Arrays.stream(rows)
            .boxed()
            .collect(Collectors.groupingBy(row -> table.groups == null ? row : table.groups[row]))
            .values()
            .stream()
            .map(unit -> unit.stream().mapToInt(row -> row).toArray())
            .toArray(int[][]::new);
    int[][] tests = new int[count][];
    Arrays.fill(tests, rows);
    long[] seeds = new Random(seed).longs(count).toArray();
    return new Folds(
        tests,
        fold ->
            new Random(seeds[fold])
                .ints(units.length, 0, units.length)
                .flatMap(unit -> Arrays.stream(units[unit]))
                .toArray());
  }

  /** The most folds that the table allows: one for each row or group. */
  public static int most(Table table) {
    return table.groups == null
        ? table.rowCount()
        : (int) Arrays.stream(table.groups).distinct().count();
  }

  public int count() {
    return tests.length;
  }

  public int[] test(int fold) {
    return tests[fold];
  }

  public int[] training(int fold) {
    return trainings.apply(fold);
  }

  private static int[][] stratify(Table table, int[] rows, int count) {
    if (count < 2 || count > rows.length) {
      throw new IllegalArgumentException(
          rows.length + " rows cannot be divided into " + count + " folds.");
    }
    // Weka gathers each class by swaps. They disturb the other rows, so a sort gives other folds.
    for (int gathered = 1; gathered < rows.length; gathered++) {
      int label = table.classes[rows[gathered - 1]];
      for (int i = gathered; i < rows.length; i++) {
        if (table.classes[rows[i]] == label) {
          swap(rows, gathered++, i);
        }
      }
    }
    int[][] tests = new int[count][];
    for (int fold = 0; fold < count; fold++) {
      tests[fold] = new int[(rows.length - fold + count - 1) / count];
      for (int i = 0; i < tests[fold].length; i++) {
        tests[fold][i] = rows[fold + i * count];
      }
    }
    return tests;
  }

  private static void shuffle(int[] rows, Random random) {
    for (int i = rows.length - 1; i > 0; i--) {
      swap(rows, i, random.nextInt(i + 1));
    }
  }

  private static void swap(int[] rows, int a, int b) {
    int row = rows[a];
    rows[a] = rows[b];
    rows[b] = row;
  }
}
