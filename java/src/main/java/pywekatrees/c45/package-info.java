/**
 * C4.5 for many settings at once, giving the trees of Weka's J48. Start at {@link
 * pywekatrees.c45.C45}.
 *
 * <p>Values of M mostly agree on a node's test, so {@code Grower} grows a node once for all of them
 * and forks only where {@code SplitChooser} finds that they differ. {@code Pruner} finishes each
 * fork under every pruning rule, and {@code HeldOutRouter} sends test rows down all the finished
 * trees together. {@code docs/internals.md} follows one fit through all of them.
 */
package pywekatrees.c45;
