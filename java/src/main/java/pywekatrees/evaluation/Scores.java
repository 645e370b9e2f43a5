package pywekatrees.evaluation;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import pywekatrees.data.Table;

/** Some metrics of each setting of a candidate. */
public final class Scores {
  public final int settingCount;

  private final Map<Metric, double[]> values = new EnumMap<>(Metric.class);

  Scores(int settingCount, Set<Metric> metrics) {
    this.settingCount = settingCount;
    metrics.forEach(metric -> values.put(metric, new double[settingCount]));
  }

  static Scores mean(List<Scores> repeats) {
    Scores mean = new Scores(repeats.get(0).settingCount, repeats.get(0).values.keySet());
    mean.values.forEach(
        (metric, sums) -> {
          for (Scores repeat : repeats) {
            double[] ofRepeat = repeat.values.get(metric);
            Arrays.setAll(sums, setting -> sums[setting] + ofRepeat[setting]);
          }
          Arrays.setAll(sums, setting -> sums[setting] / repeats.size());
        });
    return mean;
  }

  /** Every setting's value. Nobody writes to the array. */
  public double[] of(Metric metric) {
    return values.get(metric);
  }

  public double get(int setting, Metric metric) {
    return values.get(metric)[setting];
  }

  /** Every setting's value of the first metric, then of the second, and so on. */
  public double[] toArray() {
    return values.values().stream().flatMapToDouble(Arrays::stream).toArray();
  }

  void set(int[] settings, Metric metric, double[] found) {
    double[] all = values.get(metric);
    for (int i = 0; i < settings.length; i++) {
      all[settings[i]] = found[i];
    }
  }

  /** Gives each setting the scores of its source. */
  void copyFrom(int[] sources) {
    values.replaceAll((metric, all) -> Table.pick(all, sources));
  }
}
