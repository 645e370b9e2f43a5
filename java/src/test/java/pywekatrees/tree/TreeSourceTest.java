package pywekatrees.tree;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pywekatrees.adapter.TreeClassifier;
import pywekatrees.fixtures.Datasets;
import pywekatrees.fixtures.Fits;
import pywekatrees.fixtures.Tables;
import weka.classifiers.Classifier;
import weka.classifiers.Evaluation;
import weka.core.Instance;
import weka.core.Instances;

class TreeSourceTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "RLBOR",
        "RLBOR -numeric values",
        "ElegantDT",
        "TunedJ48",
        "TunedJ48 -B -A",
        "SmallTree -leaves 20 -threshold 0.2",
        "SmallTree -leaves 20 -class-weight balanced"
      })
  void predictsAsTheModelDoesEvenWithGaps(String command) throws Exception {
    Instances data = Datasets.sample("credit-g");
    Random random = new Random(1);
    data.forEach(row -> row.setMissing(random.nextInt(5)));
    Instances unseen = new Instances(data);
    unseen.forEach(row -> row.setMissing(random.nextInt(data.classIndex())));
    assertSamePredictions(command, new Instances(data, 0, 700), unseen);
  }

  @Test
  void labelsStayText() throws Exception {
    String[] labels = {"\\u000a", "\\u002a/ */", "a \"b\";\n", "$NODES %41+", "", "é中"};
    double[] cells = {0, 1, 2, 3, 4, 5};
    Instances data = Tables.toInstances(Tables.of(labels, new int[] {1, 0, 1, 0, 1, 0}, cells));
    assertSamePredictions("RLBOR", data, data);
    assertSamePredictions("ElegantDT", data, data);
  }

  @Test
  void compilesFiveThousandLevels() throws Exception {
    Instances data = Tables.toInstances(Tables.staircase(5000));
    assertSamePredictions("ElegantDT -G 0", data, data);
  }

  @Test
  void compilesAHundredThousandBranches() throws Exception {
    Instances data = Tables.toInstances(Tables.staircase(100_000));
    assertSamePredictions("RLBOR -numeric values", data, data);
  }

  /** Compiles what Weka's {@code -z} prints, and runs the classifier that it defines. */
  private void assertSamePredictions(String command, Instances train, Instances test)
      throws Exception {
    TreeClassifier model = Fits.classifier(command);
    model.buildClassifier(train);
    String source = Evaluation.wekaStaticWrapper(model, "Exported");
    Path file = Files.writeString(folder.resolve("WekaWrapper.java"), source);
    String[] arguments = {"-nowarn", "-proc:none", "-d", folder.toString(), file.toString()};
    assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments));
    URL[] path = {folder.toUri().toURL()};
    try (URLClassLoader loader = new URLClassLoader(path, getClass().getClassLoader())) {
      Class<?> type = loader.loadClass("weka.classifiers.WekaWrapper");
      Classifier exported = (Classifier) type.getConstructor().newInstance();
      for (Instance row : test) {
        assertEquals(model.classifyInstance(row), exported.classifyInstance(row), row::toString);
      }
    }
  }
}
