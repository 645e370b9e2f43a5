package pywekatrees.stock;

import weka.classifiers.AbstractClassifier;
import weka.core.Utils;

/** Untrained copies of Weka classifiers. */
public final class Classifiers {
  private Classifiers() {}

  /** Weka's own {@code forName} and {@code makeCopy} miss a class that joined a running JVM. */
  public static AbstractClassifier named(String className, String[] options) {
    try {
      AbstractClassifier classifier =
          Class.forName(className, false, Classifiers.class.getClassLoader())
              .asSubclass(AbstractClassifier.class)
              .getConstructor()
              .newInstance();
      String[] unread = options.clone();
      classifier.setOptions(unread);
      Utils.checkForRemainingOptions(unread);
      return classifier;
    } catch (ReflectiveOperationException | ClassCastException e) {
      throw new IllegalArgumentException("Weka has no classifier named " + className + ".", e);
    } catch (Exception e) {
      throw new IllegalArgumentException(className + " refused its options: " + e.getMessage(), e);
    }
  }

  public static AbstractClassifier copy(AbstractClassifier classifier) {
    return named(classifier.getClass().getName(), classifier.getOptions());
  }
}
