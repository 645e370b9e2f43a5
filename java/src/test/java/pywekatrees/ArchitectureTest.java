package pywekatrees;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_JARS)
          .importPackages("pywekatrees", "weka.classifiers.trees");

  /** A package may use only those of the rows below its own, so there can be no cycle. */
  private static final List<String> LAYERS =
      List.of(
          "bridge",
          "trees",
          "adapter",
          "tuning",
          "c45 nominal gini small stock",
          "evaluation",
          "tree",
          "data work options");

  @Test
  void importsPointOneWay() {
    for (JavaClass user : CLASSES) {
      for (Dependency use : user.getDirectDependenciesFromSelf()) {
        JavaClass used = use.getTargetClass().getBaseComponentType();
        if (CLASSES.contain(used.getName()) && !used.getPackage().equals(user.getPackage())) {
          assertTrue(layer(user) < layer(used), use.getDescription());
        }
      }
    }
  }

  @Test
  void learnersSeeColumnsAndNeverWekasRows() {
    noClasses()
        .that()
        .resideInAnyPackage(
            "..c45..", "..nominal..", "..gini..", "..small..", "..evaluation..", "..data..")
        .should()
        .dependOnClassesThat()
        .haveNameMatching("weka\\.core\\.Instances?")
        .check(CLASSES);
  }

  private static int layer(JavaClass type) {
    String name = type.getPackage().getRelativeName();
    return IntStream.range(0, LAYERS.size())
        .filter(row -> List.of(LAYERS.get(row).split(" ")).contains(name))
        .findFirst()
        .orElseThrow(() -> new AssertionError("No layer has the package " + name));
  }
}
