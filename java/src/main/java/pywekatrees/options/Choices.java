package pywekatrees.options;

import java.util.Arrays;
import java.util.Locale;
import weka.core.SelectedTag;
import weka.core.Tag;

/** An enum as the tags of a list in Weka's option dialog. */
public final class Choices<E extends Enum<E>> {
  private final E[] constants;
  private final Tag[] tags;

  public Choices(Class<E> type) {
    constants = type.getEnumConstants();
    tags = new Tag[constants.length];
    Arrays.setAll(tags, id -> new Tag(id, word(constants[id]), word(constants[id]), false));
  }

  /** {@code FEWEST_LEAVES} is written {@code fewest-leaves}. */
  private static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** A property that has no value yet shows the first constant. */
  public SelectedTag tagOf(E constant) {
    return new SelectedTag(Math.max(0, Arrays.asList(constants).indexOf(constant)), tags);
  }

  public E constantOf(SelectedTag tag) {
    return constants[tag.getSelectedTag().getID()];
  }
}
