package pywekatrees.c45;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import pywekatrees.adapter.WekaTables;
import pywekatrees.data.Folds;
import pywekatrees.data.Table;
import pywekatrees.evaluation.Resampling;
import pywekatrees.stock.StockJ48;
import pywekatrees.stock.WekaRows;
import pywekatrees.tree.Tree;
import pywekatrees.tuning.J48Grid;
import pywekatrees.tuning.Sweep;
import pywekatrees.work.Workers;
import weka.classifiers.trees.J48;
import weka.core.Instances;
import weka.core.converters.ConverterUtils.DataSource;

/** The engine against Weka's own J48. A sample runs by default, and all with PYWEKA_TREES_FULL. */
class SameAsWekaTest {
  private static final boolean FULL = System.getenv("PYWEKA_TREES_FULL") != null;
  private static final double CLOSE = 1e-9;

  @Test
  void randomOptionsOnRandomTablesGiveWekasTrees() {
    assertSameOnRandomTables(FULL ? 10_000 : 400, AwkwardTables::table);
  }

  @Test
  void veryManyClassesGiveWekasTrees() {
    assertSameOnRandomTables(FULL ? 500 : 25, random -> AwkwardTables.table(random, 30));
  }

  @Test
  void wideTablesWithFewGapsGiveWekasTrees() {
    assertSameOnRandomTables(FULL ? 2000 : 60, AwkwardTables::withFewGaps);
  }

  @Test
  void rareClassesGiveWekasTrees() {
    assertSameOnRandomTables(FULL ? 2000 : 60, AwkwardTables::withARareClass);
  }

  @Test
  void aFewVeryHeavyRowsGiveWekasTrees() {
    assertSameOnRandomTables(
        FULL ? 500 : 25,
        random -> {
          Table table = AwkwardTables.table(random);
          Arrays.setAll(
              table.weights, row -> random.nextInt(30) > 0 ? 1 : 1e5 * random.nextDouble());
          return table;
        });
  }

  @Test
  void bothEnginesGiveTheSameSweep() {
    Workers.forEach(
        FULL ? 2000 : 100,
        Workers.threads(0),
        seed -> {
          Random random = new Random(-seed);
          Table table = AwkwardTables.table(random);
          List<String> options = AwkwardTables.options(random);
          J48Grid grid = grid(random, options);
          int[] ms = grid.settings.stream().mapToInt(setting -> setting.m).toArray();
          List<Setting> variants = grid.settings.stream().map(s -> s.withM(2)).distinct().toList();
          Setting untuned = grid.settings.get(grid.baseline);
          Resampling plan = new Resampling(3, 1, seed, 1);
          assertArrayEquals(
              new Sweep(table, new J48Grid(ms, variants, untuned, false), plan).scores.toArray(),
              new Sweep(table, new J48Grid(ms, variants, untuned, true), plan).scores.toArray(),
              CLOSE,
              "seed " + -seed + " " + options);
        });
  }

  @TestFactory
  Stream<DynamicTest> publicDatasetsGiveWekasTrees() {
    String folder = System.getenv("PYWEKA_TREES_CORPUS");
    assumeTrue(folder != null, "PYWEKA_TREES_CORPUS does not name the folder of public datasets");
    File[] files = new File(folder).listFiles((parent, name) -> name.endsWith(".arff.gz"));
    Arrays.sort(files);
    List<Setting> settings = Stream.of(1, 2, 5, 17, 30, 100).map(Setting.DEFAULT::withM).toList();
    return IntStream.range(0, files.length)
        .filter(i -> FULL || (i % 8 == 0 && files[i].length() < 100_000))
        .mapToObj(
            i ->
                DynamicTest.dynamicTest(
                    files[i].getName(),
                    () -> {
                      Instances data = DataSource.read(files[i].getPath());
                      data.setClassIndex(data.numAttributes() - 1);
                      Table table = WekaTables.toTable(data);
                      assertSameTrees(files[i].getName(), table, settings);
                    }));
  }

  @Test
  void foldsAreWekas() {
    for (int seed = 0; seed < 50; seed++) {
      Table table = AwkwardTables.table(new Random(seed));
      Arrays.setAll(table.weights, row -> row); // Tells the rows apart.
      int count = 2 + seed % 9;
      Folds folds = Folds.of(table, count, seed);
      Instances data = WekaRows.of(table, table.allRows());
      Random random = new Random(seed);
      data.randomize(random);
      data.stratify(count);
      for (int fold = 0; fold < count; fold++) {
        assertArrayEquals(rowsOf(data.trainCV(count, fold, random)), folds.training(fold));
        assertArrayEquals(rowsOf(data.testCV(count, fold)), folds.test(fold));
      }
    }
  }

  private static int[] rowsOf(Instances data) {
    return data.stream().mapToInt(row -> (int) row.weight()).toArray();
  }

  private static J48Grid grid(Random random, List<String> options) {
    int[] ms =
        IntStream.generate(() -> 1 + random.nextInt(1 + random.nextInt(40))).limit(5).toArray();
    boolean takesC = !options.contains("-U") && !options.contains("-R");
    double c = takesC ? 0.01 + 0.49 * random.nextDouble() : 0.25;
    return J48Grid.of(ms, new double[] {0.25, c}, Setting.of(j48(options)));
  }

  /** Up to four sets of options, each with its own few values of M and C, in any order. */
  private static List<Setting> mixedSettings(Random random) {
    List<Setting> settings = new ArrayList<>();
    for (int sets = 1 + random.nextInt(4); sets > 0; sets--) {
      List<String> options = AwkwardTables.options(random);
      Setting base = Setting.of(j48(options));
      grid(random, options).settings.forEach(s -> settings.add(base.withM(s.m).withC(s.c)));
    }
    Collections.shuffle(settings, random);
    return settings.subList(0, Math.min(settings.size(), 16));
  }

  private static void assertSameOnRandomTables(int count, Function<Random, Table> tables) {
    Workers.forEach(
        count,
        Workers.threads(0),
        seed -> {
          Random random = new Random(seed);
          assertSameTrees("seed " + seed, tables.apply(random), mixedSettings(random));
        });
  }

  /** Grows all the settings together on most of the rows, and predicts every row. */
  private static void assertSameTrees(String name, Table table, List<Setting> settings) {
    int[] training = Folds.of(table, 5, 1).training(0);
    C45.Trees trees = new C45(table, settings, 1).fit(training);
    Instances all = WekaRows.of(table, table.allRows());
    for (int i = 0; i < settings.size(); i++) {
      String where = name + " " + settings.get(i);
      J48 j48 = settings.get(i).toJ48();
      Tree expected =
          Workers.call(() -> StockJ48.fit(j48, table.schema, WekaRows.of(table, training)));
      Tree actual = trees.tree(i);
      assertSameNodes(expected, actual, where);
      for (int row = 0; row < table.rowCount(); row++) {
        assertArrayEquals(
            distribution(j48, all, row), actual.distribution(all.get(row)::value), CLOSE, where);
      }
    }
  }

  private static void assertSameNodes(Tree expected, Tree actual, String where) {
    assertEquals(expected.size(), actual.size(), where);
    for (int node = 0; node < expected.size(); node++) {
      assertEquals(expected.split(node), actual.split(node), where);
      for (int label = 0; label < expected.schema.classCount(); label++) {
        double weight = expected.classWeight(node, label);
        assertEquals(weight, actual.classWeight(node, label), CLOSE * (1 + weight), where);
      }
    }
  }

  private static double[] distribution(J48 j48, Instances data, int row) {
    try {
      return j48.distributionForInstance(data.get(row));
    } catch (Exception e) {
      throw new AssertionError(e);
    }
  }

  private static J48 j48(List<String> options) {
    J48 j48 = new J48();
    try {
      j48.setOptions(options.toArray(new String[0]));
    } catch (Exception e) {
      throw new AssertionError(e);
    }
    return j48;
  }
}
