package pywekatrees.c45;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import pywekatrees.c45.Setting.Switch;
import pywekatrees.tree.ErrorEstimate;

/** Turns a fork with finished children into a finished tree for each pruning rule and each M. */
final class Pruner {
  /** Before any rule, J48 undoes a subtree that saves less than this in training errors. */
  static final double COLLAPSE_MARGIN = 1e-3;

  private final Setting[] settings;
  private final PruningRule[] rules;

  /** One for each confidence. */
  private final ErrorEstimate[] estimates;

  Pruner(Setting[] settings) {
    this.settings = settings;
    List<Float> confidences =
        Arrays.stream(settings).map(setting -> setting.c).distinct().collect(Collectors.toList());
    estimates = confidences.stream().map(ErrorEstimate::new).toArray(ErrorEstimate[]::new);
    rules = new PruningRule[settings.length];
    Arrays.setAll(rules, rule -> rule(settings[rule], confidences.indexOf(settings[rule].c)));
  }

  /** Knows which growth these rules would undo. */
  Stopping stopping() {
    return new Stopping(
        Arrays.stream(settings).allMatch(Setting::collapses),
        settings[0].has(Switch.REDUCED_ERROR),
        Arrays.stream(rules).allMatch(PessimisticPruning.class::isInstance) ? estimates : null);
  }

  private PruningRule rule(Setting setting, int estimate) {
    if (setting.has(Switch.UNPRUNED)) {
      return PruningRule.NONE;
    }
    return setting.has(Switch.REDUCED_ERROR)
        ? PruningRule.REDUCED_ERROR
        : new PessimisticPruning(estimates, estimate, !setting.has(Switch.NO_RAISING));
  }

  /** A leaf whose errors are estimated from its own rows, or counted on the held-out ones. */
  Subtree leaf(Distribution rows, Distribution evidence, int predicted) {
    return evidence == rows
        ? Subtree.leaf(rows, estimates)
        : new Subtree(rows, new double[] {evidence.errorsOf(predicted)});
  }

  /**
   * The node's values of M at {@code mIndices} took this fork. They are the children's values of M,
   * in the same order.
   */
  void prune(GrownNode node, Partition evidence, GrownNode[] children, int[] mIndices) {
    Subtree[] subtrees = new Subtree[children.length];
    int[] split = new int[children.length]; // The branches that are not leaves at every M.
    int splitCount = 0;
    for (int branch = 0; branch < children.length; branch++) {
      subtrees[branch] = children[branch].leaf;
      split[splitCount] = branch;
      splitCount += children[branch].hasForks() ? 1 : 0;
    }
    double savedByLeaves = node.leaf.errorsSavedBy(subtrees);
    node.prepareForks(rules.length);
    for (int i = 0; i < mIndices.length; i++) {
      double saved = savedByLeaves;
      for (int s = 0; s < splitCount; s++) {
        saved += children[split[s]].savedErrors(i);
      }
      node.setSavedErrors(mIndices[i], saved);
    }
    Fork fork = new Fork(node.leaf, evidence, null);
    for (int rule = 0; rule < rules.length; rule++) {
      boolean collapses = settings[rule].collapses();
      Subtree tree = null;
      for (int i = 0; i < mIndices.length; i++) {
        if (collapses && node.savedErrors(mIndices[i]) <= COLLAPSE_MARGIN) {
          continue;
        }
        // Neighbouring values of M often have the same children, and then the same tree.
        for (int s = 0; s < splitCount; s++) {
          Subtree child = children[split[s]].tree(rule, i);
          if (child != subtrees[split[s]]) {
            subtrees[split[s]] = child;
            tree = null;
          }
        }
        if (tree == null) {
          tree = rules[rule].decide(fork.subtree(subtrees), fork);
        }
        node.setTree(rule, mIndices[i], tree);
      }
    }
  }
}
