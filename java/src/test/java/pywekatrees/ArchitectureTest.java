package pywekatrees;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.Architectures;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("pywekatrees");

  @Test
  void importsPointOneWay() {
    Architectures.layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .ensureAllClassesAreContainedInArchitecture()
        .layer("bridge")
        .definedBy("..bridge..")
        .layer("adapter")
        .definedBy("..adapter..")
        .layer("tuning")
        .definedBy("..tuning..")
        .layer("c45")
        .definedBy("..c45..")
        .layer("nominal")
        .definedBy("..nominal..")
        .layer("gini")
        .definedBy("..gini..")
        .layer("stock")
        .definedBy("..stock..")
        .layer("evaluation")
        .definedBy("..evaluation..")
        .layer("tree")
        .definedBy("..tree..")
        .layer("base")
        .definedBy("..data..", "..work..", "..options..")
        .whereLayer("bridge")
        .mayNotBeAccessedByAnyLayer()
        .whereLayer("adapter")
        .mayOnlyBeAccessedByLayers("bridge")
        .whereLayer("tuning")
        .mayOnlyBeAccessedByLayers("bridge", "adapter")
        .whereLayer("c45")
        .mayOnlyAccessLayers("evaluation", "tree", "base")
        .whereLayer("nominal")
        .mayOnlyAccessLayers("tree", "base")
        .whereLayer("gini")
        .mayOnlyAccessLayers("tree", "base")
        .whereLayer("stock")
        .mayOnlyAccessLayers("tree", "base")
        .whereLayer("evaluation")
        .mayOnlyAccessLayers("tree", "base")
        .whereLayer("tree")
        .mayOnlyAccessLayers("base")
        .whereLayer("base")
        .mayNotAccessAnyLayer()
        .check(CLASSES);
  }

  @Test
  void learnersSeeColumnsAndNeverWekasRows() {
    noClasses()
        .that()
        .resideInAnyPackage("..c45..", "..nominal..", "..gini..", "..evaluation..", "..data..")
        .should()
        .dependOnClassesThat()
        .haveNameMatching("weka\\.core\\.Instances?")
        .check(CLASSES);
  }
}
