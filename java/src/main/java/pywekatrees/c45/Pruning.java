package pywekatrees.c45;

import pywekatrees.c45.Setting.Switch;

/** A rule that decides, from the leaves up, what becomes of each node. */
interface Pruning {
  /** The errors of a leaf that predicts this class, judged on the rows that reach it. */
  double leafErrors(Distribution rows, int predicted);

  /** Chooses between a node with its pruned children, the leaf it could be, and any third way. */
  Subtree decide(Subtree node, Subtree leaf, Trials trials);

  static Pruning of(Setting setting) {
    if (setting.has(Switch.UNPRUNED)) {
      return NONE;
    }
    return setting.has(Switch.REDUCED_ERROR)
        ? REDUCED_ERROR
        : new PessimisticPruning(setting.c, !setting.has(Switch.NO_RAISING));
  }

  /** J48's {@code -U}. */
  Pruning NONE =
      new Pruning() {
        @Override
        public double leafErrors(Distribution rows, int predicted) {
          return 0;
        }

        @Override
        public Subtree decide(Subtree node, Subtree leaf, Trials trials) {
          return node;
        }
      };

  /** J48's {@code -R}: a node stays only if it beats the leaf on held-out rows. */
  Pruning REDUCED_ERROR =
      new Pruning() {
        @Override
        public double leafErrors(Distribution rows, int predicted) {
          return rows.errorsOf(predicted);
        }

        @Override
        public Subtree decide(Subtree node, Subtree leaf, Trials trials) {
          return Tolerance.atLeast(node.errors, leaf.errors) ? leaf : node;
        }
      };
}
