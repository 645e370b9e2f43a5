package pywekatrees.evaluation;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

/**
 * What is measured of a setting. {@code AUC} and {@code F1} are plain means over the classes that
 * occur, and the weighted ones are Weka's means by class size. A class that is never predicted has
 * an F1 of 0.
 */
public enum Metric {
  ACCURACY,
  AUC,
  F1,
  WEIGHTED_AUC,
  WEIGHTED_F1,
  LEAVES,

  /** One less the Brier score as a part of that of the class shares. */
  SKILL,

  /** AUC ranked within each fold, as a mean over the folds that have two classes; else NaN. */
  FOLD_AUC;

  /** The columns of a sweep's table, in their order. */
  public static final Set<Metric> OF_SWEEP =
      Collections.unmodifiableSet(EnumSet.range(ACCURACY, LEAVES));
}
