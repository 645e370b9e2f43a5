package weka.classifiers.trees;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.StringReader;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;
import pywekatrees.adapter.TreeClassifier;
import pywekatrees.fixtures.Datasets;
import pywekatrees.fixtures.Fits;
import weka.classifiers.AbstractClassifier;
import weka.classifiers.CheckClassifier;
import weka.classifiers.Classifier;
import weka.core.CheckGOE;
import weka.core.CheckOptionHandler;
import weka.core.Instance;
import weka.core.Instances;
import weka.core.Option;
import weka.filters.Filter;
import weka.filters.unsupervised.attribute.Reorder;
import weka.gui.treevisualizer.Node;
import weka.gui.treevisualizer.TreeBuild;

/** What Weka expects of every classifier. */
@ParameterizedClass
@ValueSource(strings = {"SmallTree", "RLBOR", "ElegantDT", "TunedJ48"})
class WekaContractTest {
  @Parameter String name;

  /** The checker has no verdict, only a report, in which a proper refusal is marked "OK". */
  @Test
  void passesCheckClassifier() {
    StringBuilder report = new StringBuilder();
    CheckClassifier check =
        new CheckClassifier() {
          @Override
          protected void print(Object text) {
            report.append(text);
          }
        };
    check.setClassifier(Fits.classifier(name));
    check.doTests();
    List<String> failures =
        report
            .toString()
            .lines()
            .filter(line -> line.endsWith("...no") || line.contains("Problem"))
            .filter(line -> !line.matches("(updateable|multi-instance) classifier.*"))
            .toList();
    assertEquals(List.of(), failures, report.toString());
    assertTrue(
        report.toString().lines().anyMatch(line -> line.matches(".*uses instance weights.*yes")));
  }

  @Test
  void passesCheckOptionHandler() {
    CheckOptionHandler check = new CheckOptionHandler();
    check.setOptionHandler(Fits.classifier(name));
    check.setSilent(true);
    check.doTests();
    assertTrue(check.getSuccess());
  }

  @Test
  void passesCheckGoe() {
    CheckGOE check = new CheckGOE();
    check.setObject(Fits.classifier(name));
    check.setSilent(true);
    check.doTests();
    assertTrue(check.getSuccess());
  }

  @Test
  void everyOptionIsKeptWhenGivenAndResetWhenAbsent() {
    TreeClassifier classifier = Fits.classifier(name);
    String[] defaults = classifier.getOptions();
    int changed = 0;
    for (Option option : Collections.list(classifier.listOptions())) {
      for (String[] flag : settingsOf(option)) {
        try {
          classifier.setOptions(flag.clone());
          assertTrue(
              Collections.indexOfSubList(List.of(classifier.getOptions()), List.of(flag)) >= 0,
              flag[0]);
          changed++;
        } catch (IllegalArgumentException e) {
          assertFalse(e.getMessage().isBlank());
        }
        classifier.setOptions(new String[0]);
        assertArrayEquals(defaults, classifier.getOptions(), flag[0]);
      }
    }
    assertTrue(changed > 5);
  }

  @Test
  void aSerialisedModelPrintsAndPredictsTheSame() throws Exception {
    Instances data = Datasets.sample("credit-g");
    TreeClassifier model = trained(data);
    Classifier copy = AbstractClassifier.makeCopy(model);
    assertEquals(model.toString(), copy.toString());
    for (Instance row : data) {
      assertArrayEquals(model.distributionForInstance(row), copy.distributionForInstance(row));
    }
  }

  @Test
  void theClassMayBeAnyAttribute() throws Exception {
    Instances last = Datasets.sample("iris");
    Reorder reorder = new Reorder();
    reorder.setAttributeIndices("1,2,5,3,4");
    reorder.setInputFormat(last);
    Instances middle = Filter.useFilter(last, reorder);
    middle.setClassIndex(2);
    TreeClassifier expected = trained(last);
    TreeClassifier actual = trained(middle);
    for (int row = 0; row < last.size(); row++) {
      assertEquals(
          expected.classifyInstance(last.get(row)), actual.classifyInstance(middle.get(row)));
    }
  }

  @Test
  void wekasViewerReadsTheWholeGraph() throws Exception {
    TreeClassifier model = trained(Datasets.sample("vote"));
    Node root = new TreeBuild().create(new StringReader(model.graph()));
    assertEquals(model.getMeasure("measureTreeSize"), Node.getCount(root, 0));
    assertEquals(model.getMeasure("measureDepth") + 1, Node.getHeight(root, 0));
  }

  @Test
  void membershipGivesTheRowsWeightAtEachNodeOnItsWay() throws Exception {
    Instances data = Datasets.sample("iris");
    TreeClassifier model = trained(data);
    data.get(0).setWeight(3);
    double[] weights = model.getMembershipValues(data.get(0));
    assertEquals(model.numElements(), weights.length);
    assertEquals(3, weights[0]);
    assertTrue(Arrays.stream(weights).allMatch(weight -> weight == 0 || weight == 3));
  }

  @Test
  void refusesUnknownFlagsAndMeasures() {
    assertThrows(IllegalArgumentException.class, () -> Fits.classifier(name + " -unknown"));
    assertThrows(
        IllegalArgumentException.class, () -> Fits.classifier(name).getMeasure("measureX"));
  }

  private TreeClassifier trained(Instances data) throws Exception {
    TreeClassifier model = Fits.classifier(name);
    model.buildClassifier(data);
    return model;
  }

  /** The flag with each of its choices, or with numbers that some options accept. */
  private static List<String[]> settingsOf(Option option) {
    String flag = option.synopsis().split(" ", -1)[0];
    if (!option.synopsis().contains("<")) {
      return option.numArguments() == 0 ? List.<String[]>of(new String[] {flag}) : List.of();
    }
    String form = option.synopsis().replaceAll(".*<|>.*", "");
    String values = form.contains("|") ? form : form.equals("number") ? "0.125" : "3";
    return Arrays.stream(values.split("\\|")).map(value -> new String[] {flag, value}).toList();
  }
}
