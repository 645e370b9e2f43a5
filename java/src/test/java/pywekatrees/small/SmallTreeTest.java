package pywekatrees.small;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static pywekatrees.fixtures.Fits.fit;

import java.time.Instant;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pywekatrees.adapter.TreeClassifier;
import pywekatrees.data.Schema;
import pywekatrees.data.Table;
import pywekatrees.fixtures.Datasets;
import pywekatrees.fixtures.Fits;
import pywekatrees.fixtures.Rows;
import pywekatrees.fixtures.Tables;
import pywekatrees.tree.Tree;
import pywekatrees.tree.TreeText;
import pywekatrees.work.Workers;
import weka.core.Instances;

class SmallTreeTest {
  private static final int SEEDS = 40;

  @Test
  void theSearchForEachSizeEqualsTheLiteralOne() {
    int compared = 0;
    int trees = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      RankedTable data = new RankedTable(tiny(new Random(seed)), 1);
      int[] rows = data.table.allRows();
      int maxDepth = seed % 4 == 0 ? 2 : 99;
      LiteralSearch literal = new LiteralSearch(data.table, data.smoother.fit(rows), maxDepth);
      TreeSearch search = new TreeSearch(data, rows, maxDepth, TreeSearch.WIDE);
      int most = 3 + seed % 3;
      for (boolean wide : new boolean[] {false, true}) {
        int reached = search.solve(most, wide);
        for (int leaves = 1; leaves <= most; leaves++, compared++) {
          double expected = literal.leastCost(leaves, most, wide);
          assertEquals(Double.isInfinite(expected), leaves > reached, "seed " + seed);
          if (leaves <= reached) {
            trees++;
            Tree tree = search.tree(leaves);
            assertEquals(leaves, tree.leafCount());
            assertEquals(expected, search.root.leastCost[leaves], 1e-6, "seed " + seed);
            double cost = prices(search.root, leaves) + loss(tree, data.table, literal);
            assertEquals(expected, cost, 1e-6, "the tree itself, seed " + seed);
          }
        }
      }
    }
    assertEquals(2 * IntStream.range(0, SEEDS).map(seed -> 3 + seed % 3).sum(), compared);
    assertTrue(trees > 6 * SEEDS, "Most tables must reach most sizes.");
  }

  @Test
  void everyRowReachesALeafThatCountsIt() {
    for (int seed = 0; seed < SEEDS; seed++) {
      Table table = Tables.awkward(seed);
      Tree tree = fit("SmallTree -leaves 12", table);
      double[] reached = new double[tree.size()];
      for (int row : Rows.of(table).list()) {
        double[] parts = tree.membership(Tables.row(table, row));
        Arrays.setAll(reached, node -> reached[node] + parts[node]);
      }
      for (int node = 0; node < reached.length; node++) {
        assertEquals(Arrays.stream(tree.classRows(node)).sum(), reached[node], "seed " + seed);
      }
    }
  }

  @Test
  void threadsAndTheScalesOfColumnsAndWeightsChangeNothing() {
    for (int seed = 0; seed < SEEDS; seed++) {
      Table table = Tables.weighted(Tables.awkward(seed), row -> 1);
      Table scaled = Tables.weighted(Tables.awkward(seed), row -> 0x1p-600);
      for (int column = 0; column < scaled.columns.length; column++) {
        double[] cells = scaled.columns[column];
        int exponent = scaled.schema.isNominal(column) ? 0 : column % 2 * 80 - 40;
        Arrays.setAll(cells, row -> Math.scalb(cells[row], exponent));
      }
      assertEquals(
          predictions(fit("SmallTree", table), table),
          predictions(fit("SmallTree -num-slots 4", scaled), scaled),
          "seed " + seed);
    }
  }

  @Test
  void withASetSizeAWeightOfTwoIsARepeatedRow() {
    for (int seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(seed);
      Table weighted = Tables.weighted(tiny(random), row -> random.nextInt(4));
      int[] rows =
          IntStream.of(weighted.allRows())
              .flatMap(row -> IntStream.generate(() -> row).limit((long) weighted.weights[row]))
              .toArray();
      Table repeated = Tables.weighted(weighted.subset(rows), row -> 1);
      assertEquals(
          predictions(fit("SmallTree -leaves 4", repeated), repeated),
          predictions(fit("SmallTree -leaves 4", weighted), repeated),
          "seed " + seed);
    }
  }

  @Test
  void askingForTheChosenSizeGivesTheSameTree() {
    for (int seed = 0; seed < SEEDS; seed++) {
      Tree chosen = fit("SmallTree", Tables.awkward(seed));
      Tree asked = fit("SmallTree -leaves " + chosen.leafCount(), Tables.awkward(seed));
      assertEquals(TreeText.of(chosen), TreeText.of(asked), "seed " + seed);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "57.9, 58.76, 58",
    "58, 59, 58",
    "-59, -58, -59",
    "0.123, 0.2, 0.16",
    "-0.3, 700, 0",
    "91, 130, 100",
    "4e-8, 6.1e-8, 5e-8",
    "0.30000000000000004, 0.3000000000000001, 0.30000000000000004",
    "-Infinity, -7, -10",
    "-Infinity, 3, 0",
    "7.5, Infinity, 10",
    "-Infinity, Infinity, 0",
    "-Infinity, -1.7976931348623157e308, -Infinity",
    "1.7976931348623157e308, Infinity, 1.7976931348623157e308",
    "0, 4.9e-324, 0"
  })
  void aCutIsTheRoundestNumberInItsGap(double low, double high, double expected) {
    assertEquals(expected, RoundCuts.of(Tables.staircase(1).schema, 0, low, high));
  }

  @Test
  void aDateIsCutAtAMidnightOfItsZone() {
    Schema schema =
        Tables.staircase(1)
            .schema
            .withKinds(new Schema.Kind[] {Schema.Kind.DATE}, ZoneId.of("Asia/Kolkata"));
    double cut = RoundCuts.of(schema, 0, at("2021-06-14T09:10:00Z"), at("2021-06-15T11:00:00Z"));
    assertEquals(at("2021-06-14T18:30:00Z"), cut);
  }

  @Test
  void orderedAttributesAreNamedOrNumberedAsInWeka() throws Exception {
    Instances data = Datasets.sample("credit-g");
    data.setClassIndex(data.attribute("credit_history").index());
    TreeClassifier classifier = Fits.classifier("SmallTree -leaves 2 -ordered 1,6-7,job");
    classifier.buildClassifier(data);
    Schema schema = classifier.tree().schema;
    assertEquals(
        List.of("checking_status", "savings_status", "employment", "job"),
        IntStream.range(0, schema.columnCount())
            .filter(schema::isOrdered)
            .mapToObj(schema::name)
            .toList());
    for (String wrong : List.of("jobs", "22", "0")) {
      TreeClassifier refusing = Fits.classifier("SmallTree -ordered " + wrong);
      Exception e =
          assertThrows(IllegalArgumentException.class, () -> refusing.buildClassifier(data));
      assertTrue(e.getMessage().contains("'" + wrong + "'"), e.getMessage());
    }
  }

  @Test
  void anInterruptedFitIsCancelled() {
    Workers.call(
        () -> {
          Thread.currentThread().interrupt();
          return assertThrows(
              CancellationException.class, () -> fit("SmallTree", Tables.awkward(1)));
        });
  }

  /** Numbers, labels and ordered labels, with ties, gaps, a constant column and perhaps weights. */
  private static Table tiny(Random random) {
    int rows = 12 + random.nextInt(14);
    String[] four = {"a", "b", "c", "d"};
    String[][] labels = {null, four, null, four, null, four};
    int[] levels = {9, 4, 3, 4, 1, 2};
    double[][] columns = new double[labels.length][rows];
    for (int c = 0; c < columns.length; c++) {
      double gaps = random.nextBoolean() ? 0.2 : 0;
      int level = levels[c];
      Arrays.setAll(
          columns[c], row -> random.nextDouble() < gaps ? Double.NaN : random.nextInt(level));
    }
    String[] classLabels = Arrays.copyOf(four, 2 + random.nextInt(2));
    Schema schema = new Schema("u v w x y z".split(" "), labels, "class", classLabels);
    int[] classes = random.ints(rows, 0, classLabels.length).toArray();
    boolean weighted = random.nextBoolean();
    return Tables.weighted(
        new Table(schema.withOrdered(c -> c == 3), columns, classes, null, null),
        row -> weighted ? 0.2 + random.nextDouble() : 1);
  }

  private static double prices(SearchNode node, int leaves) {
    if (leaves == 1) {
      return 0;
    }
    SearchNode.Division division = node.bestDivision[leaves];
    int left = node.leftLeaves[leaves];
    return division.test.price
        + prices(division.left, left)
        + prices(division.right, leaves - left);
  }

  private static double loss(Tree tree, Table table, LiteralSearch literal) {
    return IntStream.range(0, tree.size())
        .filter(tree::isLeaf)
        .mapToObj(
            leaf -> Rows.of(table).where(row -> tree.membership(Tables.row(table, row))[leaf] > 0))
        .mapToDouble(literal::loss)
        .sum();
  }

  /** To nine decimals. */
  private static List<Long> predictions(Tree tree, Table table) {
    return IntStream.of(table.allRows())
        .boxed()
        .flatMapToDouble(row -> Arrays.stream(tree.distribution(Tables.row(table, row))))
        .mapToObj(risk -> Math.round(risk * 1e9))
        .toList();
  }

  private static double at(String moment) {
    return Instant.parse(moment).toEpochMilli();
  }
}
