package pywekatrees.c45;

/** A rule that decides, from the leaves up, what becomes of each node. */
interface PruningRule {
  /** J48's {@code -U}. */
  PruningRule NONE = (node, fork) -> node;

  /** J48's {@code -R}: a node stays only if it beats the leaf on held-out rows. */
  PruningRule REDUCED_ERROR =
      (node, fork) -> Tolerance.atLeast(node.errors[0], fork.leaf.errors[0]) ? fork.leaf : node;

  /** Chooses between a node with its pruned children, the leaf it could be, and any third way. */
  Subtree decide(Subtree node, Fork fork);
}
