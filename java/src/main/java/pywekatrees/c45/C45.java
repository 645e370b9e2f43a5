package pywekatrees.c45;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import pywekatrees.c45.Setting.Switch;
import pywekatrees.data.Table;
import pywekatrees.evaluation.Candidate;
import pywekatrees.evaluation.Predictions;
import pywekatrees.evaluation.Predictor;
import pywekatrees.tree.Digits;
import pywekatrees.tree.Tree;
import pywekatrees.work.Workers;

/** J48's trees on any rows of one table, for many settings at once. Threads may share it. */
public final class C45 implements Candidate {
  /** A batch's predictions stay under about this many numbers. */
  private static final long MAX_HELD_NUMBERS = 1 << 25;

  /** What a prediction takes beside its probabilities, counted in numbers. */
  private static final int NUMBERS_PER_PREDICTION = 8;

  /** The trees that one set of training rows gives, in the order of the settings. */
  public final class Trees implements Fit {
    private final Subtree[] roots;

    private Trees(Subtree[] roots) {
      this.roots = roots;
    }

    public Tree tree(int setting) {
      Digits digits = Digits.ofJ48(settings.get(setting).has(Switch.BINARY_SPLITS));
      return Tree.of(table.schema, roots[setting], smooths(setting), digits);
    }

    @Override
    public Predictor predictor(int setting) {
      return Predictor.of(tree(setting), table);
    }

    @Override
    public Object identity(int setting) {
      return Arrays.asList(roots[setting], smooths(setting));
    }

    @Override
    public Predictions predict(int[] rows, int[] listed) {
      Subtree[] trees = new Subtree[listed.length];
      Arrays.setAll(trees, i -> roots[listed[i]]);
      Predictions predictions =
          new Predictions(Arrays.stream(trees).mapToInt(tree -> tree.leafCount).toArray());
      Sample sample = Sample.of(data, rows);
      for (int from = 0, to; from < listed.length; from = to) {
        boolean laplace = smooths(listed[from]);
        to = from + 1;
        while (to < listed.length && smooths(listed[to]) == laplace) {
          to++;
        }
        new HeldOutRouter(table, laplace, predictions).route(trees, from, to, sample);
      }
      return predictions;
    }
  }

  private final Table table;
  private final List<Setting> settings;
  private final RankedTable data;
  private final List<SettingGroup> groups = new ArrayList<>();

  public C45(Table table, List<Setting> settings, int threads) {
    this(new RankedTable(table, threads), settings);
  }

  private C45(RankedTable data, List<Setting> settings) {
    table = data.table;
    this.settings = settings;
    this.data = data;
    boolean hasLabels = Arrays.stream(data.columns).anyMatch(column -> column.nominal);
    Map<Setting, List<Integer>> byGrowth =
        IntStream.range(0, settings.size())
            .boxed()
            .collect(groupingBy(i -> settings.get(i).growth(hasLabels)));
    for (List<Integer> members : byGrowth.values()) {
      groups.add(new SettingGroup(settings, members.stream().mapToInt(i -> i).toArray()));
    }
  }

  @Override
  public int settingCount() {
    return settings.size();
  }

  @Override
  public Object identity(int setting) {
    return settings.get(setting);
  }

  @Override
  public Predictor fit(int[] rows, int setting) {
    List<Setting> alone = Collections.singletonList(settings.get(setting));
    return new C45(data, alone).fit(rows).predictor(0);
  }

  /** No row may be listed twice. Their order matters only to reduced-error pruning, as in J48. */
  @Override
  public Trees fit(int[] rows) {
    return Workers.call(
        () -> {
          Subtree[] roots = new Subtree[settings.size()];
          groups.forEach(group -> group.fit(data, rows, roots));
          return new Trees(roots);
        });
  }

  /** A row with a missing value can have its own probabilities under every setting. */
  @Override
  public int batchSize() {
    BitSet incomplete = new BitSet(table.rowCount());
    for (double[] column : table.columns) {
      for (int row = 0; row < column.length; row++) {
        if (Double.isNaN(column[row])) {
          incomplete.set(row);
        }
      }
    }
    long perSetting =
        (incomplete.cardinality() + 1L) * (table.schema.classCount() + NUMBERS_PER_PREDICTION);
    return (int) Math.max(1, MAX_HELD_NUMBERS / perSetting);
  }

  private boolean smooths(int setting) {
    return settings.get(setting).has(Switch.LAPLACE);
  }
}
