package pywekatrees.c45;

import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import weka.classifiers.trees.J48;

/** A value for each of J48's options. Immutable. */
public final class Setting {
  public static final Setting DEFAULT = of(new J48());

  /** J48's options that are on or off, named so that all are off by default. */
  enum Switch {
    UNPRUNED(J48::getUnpruned, J48::setUnpruned),
    NO_COLLAPSE(j48 -> !j48.getCollapseTree(), (j48, on) -> j48.setCollapseTree(!on)),
    NO_RAISING(j48 -> !j48.getSubtreeRaising(), (j48, on) -> j48.setSubtreeRaising(!on)),
    REDUCED_ERROR(J48::getReducedErrorPruning, J48::setReducedErrorPruning),
    BINARY_SPLITS(J48::getBinarySplits, J48::setBinarySplits),
    NO_MDL(j48 -> !j48.getUseMDLcorrection(), (j48, on) -> j48.setUseMDLcorrection(!on)),
    MIDPOINTS(J48::getDoNotMakeSplitPointActualValue, J48::setDoNotMakeSplitPointActualValue),
    LAPLACE(J48::getUseLaplace, J48::setUseLaplace),
    KEEP_ROWS(J48::getSaveInstanceData, J48::setSaveInstanceData);

    private static final Switch[] ALL = values();

    @SuppressWarnings("ImmutableEnumChecker")
    private final Predicate<J48> getter;

    @SuppressWarnings("ImmutableEnumChecker")
    private final BiConsumer<J48, Boolean> setter;

    @SuppressWarnings("EnumOrdinal") // The bits never leave this class.
    private final int bit = 1 << ordinal();

    Switch(Predicate<J48> getter, BiConsumer<J48, Boolean> setter) {
      this.getter = getter;
      this.setter = setter;
    }
  }

  /** The minimum weight of a branch. */
  public final int m;

  /** The confidence of pessimistic pruning. */
  public final float c;

  final int pruningFolds;
  private final int seed;
  private final int switches;

  private Setting(int m, float c, int pruningFolds, int seed, int switches) {
    if (m < 1) {
      throw new IllegalArgumentException("M must be at least 1, not " + m + ".");
    }
    // J48 takes the normal quantile of 1 - C in 32 bits, so that must be below 1.
    if (!(1 - c < 1 && c < 1)) {
      throw new IllegalArgumentException("C must lie between 0 and 1, not " + c + ".");
    }
    this.m = m;
    this.c = c;
    this.pruningFolds = pruningFolds;
    this.seed = seed;
    this.switches = switches;
  }

  /** The options that this J48 has now. */
  public static Setting of(J48 j48) {
    int switches = 0;
    for (Switch option : Switch.ALL) {
      switches |= option.getter.test(j48) ? option.bit : 0;
    }
    return new Setting(
        j48.getMinNumObj(), j48.getConfidenceFactor(), j48.getNumFolds(), j48.getSeed(), switches);
  }

  public J48 toJ48() {
    J48 j48 = new J48();
    j48.setMinNumObj(m);
    j48.setConfidenceFactor(c);
    j48.setNumFolds(pruningFolds);
    j48.setSeed(seed);
    for (Switch option : Switch.ALL) {
      option.setter.accept(j48, has(option));
    }
    return j48;
  }

  public Setting withM(int otherM) {
    return new Setting(otherM, c, pruningFolds, seed, switches);
  }

  public Setting withC(float otherC) {
    return new Setting(m, otherC, pruningFolds, seed, switches);
  }

  /** False for the combinations that J48 refuses. */
  public boolean isAllowed() {
    if (has(Switch.REDUCED_ERROR)) {
      return !has(Switch.UNPRUNED) && c == DEFAULT.c;
    }
    return pruningFolds == DEFAULT.pruningFolds
        && seed == DEFAULT.seed
        && (!has(Switch.UNPRUNED) || (c == DEFAULT.c && !has(Switch.NO_RAISING)));
  }

  boolean has(Switch option) {
    return (switches & option.bit) != 0;
  }

  boolean collapses() {
    return !has(Switch.NO_COLLAPSE) && !has(Switch.REDUCED_ERROR);
  }

  /** Only the options, other than M, that decide which tests are grown on a table. */
  Setting growth(boolean hasNominalColumns) {
    int kept = Switch.NO_MDL.bit | Switch.MIDPOINTS.bit | Switch.REDUCED_ERROR.bit;
    kept |= hasNominalColumns ? Switch.BINARY_SPLITS.bit : 0;
    return new Setting(DEFAULT.m, DEFAULT.c, pruningFolds, DEFAULT.seed, switches & kept);
  }

  /** Only the options that decide what becomes of a grown tree. */
  Setting pruning() {
    int kept =
        Switch.UNPRUNED.bit
            | Switch.NO_COLLAPSE.bit
            | Switch.NO_RAISING.bit
            | Switch.REDUCED_ERROR.bit;
    return new Setting(DEFAULT.m, c, DEFAULT.pruningFolds, DEFAULT.seed, switches & kept);
  }

  @Override
  public boolean equals(Object other) {
    if (!(other instanceof Setting)) {
      return false;
    }
    Setting that = (Setting) other;
    return m == that.m
        && c == that.c
        && pruningFolds == that.pruningFolds
        && seed == that.seed
        && switches == that.switches;
  }

  @Override
  public int hashCode() {
    return Objects.hash(m, c, pruningFolds, seed, switches);
  }

  @Override
  public String toString() {
    return String.join(" ", toJ48().getOptions());
  }
}
