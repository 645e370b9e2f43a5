package pywekatrees.nominal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static pywekatrees.fixtures.Fits.fit;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pywekatrees.adapter.TreeClassifier;
import pywekatrees.adapter.WekaTables;
import pywekatrees.data.Table;
import pywekatrees.fixtures.Datasets;
import pywekatrees.fixtures.Fits;
import pywekatrees.fixtures.Rows;
import pywekatrees.fixtures.Tables;
import pywekatrees.tree.Tree;

class FewestLeavesTest {
  private static final String SEARCH = "RLBOR -criterion fewest-leaves";
  private static final double ROUNDING = 1e-9;

  @ParameterizedTest
  @CsvSource({"nursery, 759", "car, 290", "tic-tac-toe, 177"})
  void provesTheKnownOptimaWithinTheDefaultBudget(String name, int leaves) throws Exception {
    TreeClassifier search = Fits.classifier(SEARCH);
    search.buildClassifier(Datasets.corpus(name));
    assertEquals(leaves, search.getMeasure("measureNumLeaves"));
    assertEquals(1, search.getMeasure("measureProvedOptimal"));
  }

  @Test
  void equalsBruteForceOnTinyTables() {
    for (int seed = 0; seed < 1500; seed++) {
      Table table = tiny(new Random(seed));
      Tree rlbor = fit("RLBOR", table);
      double allowed = Fits.trainingErrors(rlbor) + ROUNDING;
      double[] errors = new LiteralRlbor(table).fewestErrors(Rows.of(table), rlbor.leafCount());
      Tree found = fit(SEARCH, table);
      long fewest = Arrays.stream(errors).filter(wrong -> wrong > allowed).count();
      assertEquals(fewest, found.leafCount(), "seed " + seed);
      assertTrue(Fits.trainingErrors(found) <= allowed, "seed " + seed);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3000, 300_000})
  void isNoLargerThanAnEquallyAccurateGreedyTreeAtAnyBudget(int budget) {
    for (int seed = 0; seed < 100; seed++) {
      Table table = Tables.awkward(seed);
      Tree found = fit(SEARCH + " -numeric values -budget " + budget, table);
      Tree rlbor = fit("RLBOR -numeric values", table);
      Tree id3 = fit("RLBOR -numeric values -criterion gain", table);
      double allowed = Fits.trainingErrors(rlbor) + ROUNDING;
      assertTrue(Fits.trainingErrors(found) <= allowed, "seed " + seed);
      assertTrue(found.leafCount() <= rlbor.leafCount(), "seed " + seed);
      assertTrue(
          found.leafCount() <= id3.leafCount() || Fits.trainingErrors(id3) > allowed,
          "seed " + seed);
    }
  }

  @Test
  void aSpentBudgetKeepsItsProgressAndClaimsNoProof() throws Exception {
    Table table = WekaTables.toTable(Datasets.sample("credit-g"));
    TreeClassifier search = Fits.classifier(SEARCH + " -budget 1000000");
    assertTrue(search.fit(table).leafCount() < fit("RLBOR", table).leafCount());
    assertEquals(0, search.getMeasure("measureProvedOptimal"));
    assertTrue(search.remarks().startsWith("Not proved"));
  }

  /** Few rows over few values, so that zero gains and contradicting rows are common. */
  private static Table tiny(Random random) {
    int rows = 4 + random.nextInt(20);
    double[][] columns = new double[2 + random.nextInt(3)][];
    int used = 2 + random.nextInt(2);
    Arrays.setAll(columns, column -> random.ints(rows, 0, used).asDoubleStream().toArray());
    String[] labels = Arrays.copyOf(new String[] {"a", "b", "c"}, used);
    Table table = Tables.of(labels, random.ints(rows, 0, 2).toArray(), columns);
    return random.nextBoolean() ? table : Tables.weighted(table, row -> 0.1 * random.nextInt(4));
  }
}
