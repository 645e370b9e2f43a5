package pywekatrees.c45;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import pywekatrees.c45.Setting.Switch;
import pywekatrees.data.Folds;

/** Settings that differ only in M, pruning and smoothing, and so are grown as one. */
final class SettingGroup {
  /** Any one of them, for the options that they share. */
  private final Setting shared;

  private final int[] ms;
  private final Pruner pruner;

  /** Each member's index among all the settings, among the values of M, and among the rules. */
  private final int[] members;

  private final int[] mIndices;
  private final int[] rules;

  SettingGroup(List<Setting> settings, int[] members) {
    this.members = members;
    shared = settings.get(members[0]);
    ms = Arrays.stream(members).map(i -> settings.get(i).m).sorted().distinct().toArray();
    mIndices = new int[members.length];
    rules = new int[members.length];
    Map<Setting, Integer> prunings = new LinkedHashMap<>();
    for (int i = 0; i < members.length; i++) {
      Setting setting = settings.get(members[i]);
      mIndices[i] = Arrays.binarySearch(ms, setting.m);
      rules[i] = prunings.computeIfAbsent(setting.pruning(), added -> prunings.size());
    }
    pruner = new Pruner(prunings.keySet().toArray(new Setting[0]));
  }

  /** Puts each member's tree at its index in {@code roots}. */
  void fit(RankedTable data, int[] rows, Subtree[] roots) {
    Sample growing;
    Sample evidence;
    if (shared.has(Switch.REDUCED_ERROR)) {
      Folds folds = Folds.unshuffled(data.table, rows, shared.pruningFolds);
      growing = Sample.of(data, folds.training(folds.count() - 1));
      evidence = Sample.of(data, folds.test(folds.count() - 1));
    } else {
      growing = Sample.of(data, rows);
      evidence = growing;
    }
    SplitChooser chooser = new SplitChooser(data, shared, rows, ms.length);
    GrownNode root = new Grower(chooser, pruner).grow(growing, evidence, ms);
    for (int i = 0; i < members.length; i++) {
      roots[members[i]] = root.tree(rules[i], mIndices[i]);
    }
  }
}
