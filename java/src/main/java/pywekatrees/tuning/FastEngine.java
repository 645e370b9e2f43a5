package pywekatrees.tuning;

import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pywekatrees.c45.C45;
import pywekatrees.c45.Setting;
import pywekatrees.data.Table;
import pywekatrees.tree.Tree;
import weka.classifiers.trees.J48;

/** Sweeps on the project's {@link C45}. */
public final class FastEngine implements Engine {
  private final Table table;
  private final Setting options;
  private final int threads;

  public FastEngine(Table table, J48 options, int threads) {
    this.table = table;
    this.options = Setting.of(options);
    this.threads = threads;
  }

  @Override
  public Models fit(int[] rows, List<Setting> settings) {
    C45.Trees trees = c45(settings).fit(rows);
    return (test, from, to) -> trees.predict(test, IntStream.range(from, to).toArray());
  }

  /** The tree of all the rows. */
  public Tree fit(Setting setting) {
    return c45(Collections.singletonList(setting)).fit(table.allRows()).tree(0);
  }

  @Override
  public int batchSize() {
    return c45(Collections.emptyList()).batchSize();
  }

  private C45 c45(List<Setting> settings) {
    return new C45(
        table,
        settings.stream().map(s -> options.withM(s.m).withC(s.c)).collect(Collectors.toList()),
        threads);
  }
}
