package pywekatrees.data;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Test folds that keep each group, such as a patient's rows, whole and the classes even. */
final class GroupFolds {
  private GroupFolds() {}

  /**
   * Gives each group to the fold that has least of its classes. Those that would fill a fold go
   * first. The rest go in random order, since an order by size gives every seed the same folds.
   */
  static int[][] deal(Table table, int[] shuffledRows, int count, Random random) {
    Map<Integer, List<Integer>> rowsByGroup = new LinkedHashMap<>();
    int[] classSizes = new int[table.schema.classCount()];
    for (int row : shuffledRows) {
      rowsByGroup.computeIfAbsent(table.groups[row], group -> new ArrayList<>()).add(row);
      classSizes[table.classes[row]]++;
    }
    if (count < 2 || count > rowsByGroup.size()) {
      throw new IllegalArgumentException(
          rowsByGroup.size() + " groups cannot be divided into " + count + " folds.");
    }
    List<List<Integer>> groups = new ArrayList<>(rowsByGroup.values());
    Collections.shuffle(groups, random);
    groups.sort(Comparator.comparing(group -> group.size() < shuffledRows.length / count));

    List<List<Integer>> folds = new ArrayList<>();
    while (folds.size() < count) {
      folds.add(new ArrayList<>());
    }
    double[][] classParts = new double[count][classSizes.length];
    for (List<Integer> group : groups) {
      int best = 0;
      double leastOverlap = Double.POSITIVE_INFINITY;
      for (int fold = 0; fold < count; fold++) {
        double overlap = 0;
        for (int row : group) {
          overlap += classParts[fold][table.classes[row]] / classSizes[table.classes[row]];
        }
        if (overlap < leastOverlap
            || (overlap == leastOverlap && folds.get(fold).size() < folds.get(best).size())) {
          best = fold;
          leastOverlap = overlap;
        }
      }
      folds.get(best).addAll(group);
      for (int row : group) {
        classParts[best][table.classes[row]] += 1.0 / classSizes[table.classes[row]];
      }
    }
    return folds.stream()
        .map(fold -> fold.stream().mapToInt(row -> row).toArray())
        .toArray(int[][]::new);
  }
}
