package pywekatrees.tuning;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pywekatrees.c45.C45;
import pywekatrees.c45.Setting;
import pywekatrees.data.Table;
import pywekatrees.evaluation.Candidate;
import pywekatrees.stock.StockJ48;
import pywekatrees.stock.WekaRows;
import pywekatrees.tree.Learner;

/** J48 at every M under each variant in turn. A variant has a value for each other option. */
public final class J48Grid extends Grid {
  public final List<Setting> settings = new ArrayList<>();

  /** The variant nearest the untuned setting, where the paper's rule looks. */
  public final int paperVariant;

  /** The index of that variant with M = 2, which is the last setting. */
  final int paperBaseline;

  private final int mCount;
  private final boolean fast;

  /** {@code fast} chooses the project's C4.5 over Weka's own class, for the same trees. */
  public J48Grid(int[] ms, List<Setting> variants, Setting untuned, boolean fast) {
    super(Arrays.stream(ms).distinct().count() * variants.size());
    this.fast = fast;
    int[] risingMs = Arrays.stream(ms).sorted().distinct().toArray();
    mCount = risingMs.length;
    for (Setting variant : variants) {
      for (int m : risingMs) {
        settings.add(variant.withM(m));
      }
    }
    paperVariant = nearest(variants, untuned);
    settings.add(untuned);
    paperBaseline = settings.size();
    settings.add(variants.get(paperVariant).withM(Setting.DEFAULT.m));
  }

  /** Every M under each C, on the project's C4.5. */
  public static J48Grid of(int[] ms, double[] cs, Setting untuned) {
    List<Setting> variants =
        Arrays.stream(cs)
            .sorted()
            .mapToObj(c -> untuned.withC((float) c))
            .distinct()
            .collect(Collectors.toList());
    return new J48Grid(ms, variants, untuned, true);
  }

  @Override
  Candidate candidate(Table table, int threads) {
    return fast
        ? new C45(table, settings, threads)
        : Candidate.of(table, settings.stream().map(J48Grid::stock).collect(Collectors.toList()));
  }

  @Override
  boolean winsTie(int later, int earlier) {
    return settings.get(later).m < settings.get(earlier).m;
  }

  IntStream ofPaperVariant() {
    return IntStream.range(paperVariant * mCount, (paperVariant + 1) * mCount);
  }

  private static Learner stock(Setting setting) {
    return rows -> StockJ48.fit(setting.toJ48(), rows.schema, WekaRows.of(rows, rows.allRows()));
  }

  /** The first with the nearest C, among those that differ in nothing else if there are any. */
  private static int nearest(List<Setting> variants, Setting untuned) {
    Comparator<Setting> distance =
        Comparator.comparing((Setting variant) -> !variant.withC(untuned.c).equals(untuned))
            .thenComparingLong(variant -> Math.round(Math.abs(variant.c - untuned.c) * 1e6));
    return variants.indexOf(variants.stream().min(distance).get());
  }
}
