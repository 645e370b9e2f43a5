package pywekatrees.small;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoublePredicate;
import java.util.stream.IntStream;
import pywekatrees.data.Table;
import pywekatrees.fixtures.Rows;

/**
 * SmallTree's search as the manual words it, for tables so tiny that no two values share a bin. It
 * has no histograms, bounds, subtraction or tables of sizes: it tries every tree, row by row.
 */
final class LiteralSearch {
  private static final double TIE = 1e-7;
  private static final double PRICE_SCALE = 0.25;
  private static final int[] WIDTHS = {5, 2, 2};

  private record Choice(int column, Rows left, Rows right, double price, double cost) {}

  private final Table table;
  private final double[] targets;
  private final int classCount;
  private final int maxDepth;
  private final Rows all;

  LiteralSearch(Table table, double[] targets, int maxDepth) {
    this.table = table;
    this.targets = targets;
    this.maxDepth = maxDepth;
    classCount = table.schema.classCount();
    all = Rows.of(table);
  }

  /** The least cost of a tree of {@code leaves}, in a search for up to {@code most}. */
  double leastCost(int leaves, int most, boolean wide) {
    List<Double> promises = new ArrayList<>();
    growGreedily(all, List.of(), Double.POSITIVE_INFINITY, promises);
    promises.sort(Comparator.reverseOrder());
    int tests = wide ? most : most * 3 / 2;
    double floor = promises.size() < tests ? Double.NEGATIVE_INFINITY : promises.get(tests - 1);
    return leastCost(all, List.of(), leaves, floor - TIE, wide);
  }

  private double leastCost(Rows rows, List<Integer> path, int leaves, double floor, boolean wide) {
    double least = leaves == 1 ? loss(rows) : Double.POSITIVE_INFINITY;
    int width = wide && path.size() < WIDTHS.length ? WIDTHS[path.size()] : 1;
    List<Choice> tests = leaves == 1 ? List.of() : bestTests(rows, path, width);
    for (Choice test : tests) {
      double price = test.price + (tests.indexOf(test) == 0 ? 0 : 0.5);
      for (int left = 1; left < leaves && promise(rows, test) >= floor; left++) {
        double below =
            leastCost(test.left, then(path, test), left, floor, wide)
                + leastCost(test.right, then(path, test), leaves - left, floor, wide);
        least = Math.min(least, price + below);
      }
    }
    return least;
  }

  /** A test is reached only if those above it promise as much. */
  private void growGreedily(Rows rows, List<Integer> path, double above, List<Double> promises) {
    for (Choice test : bestTests(rows, path, 1)) {
      double promise = Math.min(above, promise(rows, test));
      promises.add(promise);
      growGreedily(test.left, then(path, test), promise, promises);
      growGreedily(test.right, then(path, test), promise, promises);
    }
  }

  private double promise(Rows rows, Choice test) {
    return loss(rows) - test.cost + 0.02 * loss(rows);
  }

  private List<Choice> bestTests(Rows rows, List<Integer> path, int count) {
    List<Choice> ofColumns = new ArrayList<>();
    for (int column = 0; column < table.columns.length; column++) {
      double newColumn = path.contains(column) ? 0 : 0.75 * Math.log(table.columns.length);
      ofColumns.addAll(cheapest(tests(rows, column, newColumn), 1));
    }
    return rows.classCount() < 2 || path.size() == maxDepth
        ? List.of()
        : cheapest(ofColumns, count);
  }

  private List<Choice> tests(Rows rows, int column, double newColumn) {
    double[] cells = table.columns[column];
    List<Double> values = new ArrayList<>(Arrays.stream(rows.values(column)).boxed().toList());
    boolean anyMissing = rows.list().stream().anyMatch(row -> Double.isNaN(cells[row]));
    List<DoublePredicate> sides = new ArrayList<>();
    double price;
    if (table.schema.isNominal(column) && !table.schema.isOrdered(column)) {
      values.addAll(anyMissing ? List.of(Double.NaN) : List.of());
      for (int label = 0; label < (classCount == 2 ? 1 : classCount); label++) {
        int ranking = label;
        List<Double> order = new ArrayList<>(values);
        order.sort(
            Comparator.comparingDouble(
                value -> share(rows.where(row -> value.equals(cells[row])), ranking)));
        for (int count = 1; count < order.size(); count++) {
          sides.add(order.subList(0, count)::contains);
        }
      }
      price = (values.size() - 2) * Math.log(2);
    } else {
      for (double cut : values.subList(0, Math.max(0, values.size() - (anyMissing ? 0 : 1)))) {
        sides.add(value -> value <= cut);
      }
      for (double cut : values.subList(0, anyMissing ? Math.max(0, values.size() - 1) : 0)) {
        sides.add(value -> value <= cut || Double.isNaN(value));
      }
      price = Math.log(sides.size());
    }
    List<Choice> tests = new ArrayList<>();
    for (DoublePredicate side : sides) {
      Rows left = rows.where(row -> side.test(cells[row]));
      Rows right = rows.where(row -> !side.test(cells[row]));
      double paid = PRICE_SCALE * (price + newColumn);
      if (Math.min(left.weight(), right.weight()) >= 0.999) {
        tests.add(new Choice(column, left, right, paid, paid + loss(left) + loss(right)));
      }
    }
    return tests;
  }

  private static List<Choice> cheapest(List<Choice> tests, int count) {
    List<Choice> rest = new ArrayList<>(tests);
    List<Choice> taken = new ArrayList<>();
    while (taken.size() < count && !rest.isEmpty()) {
      double least = rest.stream().mapToDouble(Choice::cost).min().getAsDouble();
      taken.add(rest.stream().filter(test -> test.cost <= least + TIE).findFirst().get());
      rest.remove(taken.get(taken.size() - 1));
    }
    return taken;
  }

  /** The log loss of one leaf, whose shares are smoothed by two rows of the table's. */
  double loss(Rows rows) {
    double loss = 0;
    for (int label = 0; label < classCount; label++) {
      double sum = sum(rows, label);
      loss -= sum == 0 ? 0 : sum * Math.log((sum + 2 * share(all, label)) / (rows.weight() + 2));
    }
    return loss;
  }

  private double share(Rows rows, int label) {
    double total = IntStream.range(0, classCount).mapToDouble(other -> sum(rows, other)).sum();
    return Math.rint(sum(rows, label) / total * (1 << 30)) / (1 << 30);
  }

  private double sum(Rows rows, int label) {
    return rows.list().stream().mapToDouble(row -> targets[row * classCount + label]).sum();
  }

  private static List<Integer> then(List<Integer> path, Choice test) {
    List<Integer> longer = new ArrayList<>(path);
    longer.add(test.column);
    return longer;
  }
}
