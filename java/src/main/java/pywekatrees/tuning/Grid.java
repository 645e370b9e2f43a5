package pywekatrees.tuning;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import pywekatrees.c45.Setting;

/**
 * The settings of a sweep: every requested M under each C in turn, and after those the references
 * that are scored even if they were not requested.
 */
public final class Grid {
  public static final int MAX_SETTINGS = 100_000;

  public final List<Setting> settings = new ArrayList<>();
  public final int requestedCount;

  /** The index of J48's default setting. */
  public final int baseline;

  /** The index of M = 2 under the requested C nearest the default, where the paper's rule looks. */
  final int paperBaseline;

  public Grid(int[] ms, double[] cs) {
    if (ms.length == 0 || cs.length == 0 || (long) ms.length * cs.length > MAX_SETTINGS) {
      throw new IllegalArgumentException(
          "A sweep needs from 1 to " + MAX_SETTINGS + " combinations of M and C.");
    }
    int[] risingMs = Arrays.stream(ms).sorted().distinct().toArray();
    float nearest = Float.POSITIVE_INFINITY;
    for (double value : Arrays.stream(cs).map(c -> (float) c).sorted().distinct().toArray()) {
      float c = (float) value;
      for (int m : risingMs) {
        settings.add(Setting.DEFAULT.withM(m).withC(c));
      }
      if (Math.abs(c - Setting.DEFAULT.c) < Math.abs(nearest - Setting.DEFAULT.c) - 1e-7) {
        nearest = c;
      }
    }
    requestedCount = settings.size();
    paperBaseline = include(Setting.DEFAULT.withC(nearest));
    baseline = include(Setting.DEFAULT);
  }

  public int[] ms() {
    return settings.stream().mapToInt(setting -> setting.m).toArray();
  }

  public double[] cs() {
    return settings.stream().mapToDouble(setting -> setting.c).toArray();
  }

  private int include(Setting setting) {
    if (!settings.contains(setting)) {
      settings.add(setting);
    }
    return settings.indexOf(setting);
  }
}
