package pywekatrees.adapter;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.StringReader;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pywekatrees.fixtures.Fits;
import weka.core.Instance;
import weka.core.Instances;

class HeaderMatchTest {
  private final TreeClassifier model = Fits.classifier("RLBOR");

  @BeforeEach
  void train() throws Exception {
    String rows = "1,dry,skip\n1,dry,skip\n1,dry,skip\n1,wet,go";
    model.buildClassifier(table("day numeric; ground {dry,wet}; plan {skip,go}", rows));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "ground {icy,wet,dry}; day numeric; plan {wait,go,skip} | wet,1,?",
        "ground string; outcome {go} | wet,?",
        "x0 numeric; x1 {wet,dry}; class {go,skip} | 1,wet,?"
      })
  void columnsLabelsAndClassesAreFoundByName(String header, String values) throws Exception {
    Instance row = table(header, values).get(0);
    int go = row.classAttribute().indexOfValue("go");
    assertEquals(go, model.classifyInstance(row));
    assertEquals(1, model.distributionForInstance(row)[go]);
  }

  @Test
  void anUnseenLabelStopsAtItsNode() throws Exception {
    Instance row = table("ground {icy}; plan {skip,go}", "icy,?").get(0);
    assertArrayEquals(new double[] {0.75, 0.25}, model.distributionForInstance(row));
  }

  @Test
  void aRowIsUnclassifiedIfItsHeaderLacksTheAnswer() throws Exception {
    Instance row = table("ground {icy}; plan {go}", "icy,go").get(0);
    assertArrayEquals(new double[] {0}, model.distributionForInstance(row));
    assertTrue(Double.isNaN(model.classifyInstance(row)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "day numeric; soil {dry,wet}; plan {skip,go} | 1,wet,go | tests 'ground'",
        "ground {dry,wet}; plan {1,2} | wet,2 | predicts [skip, go]"
      })
  void whatCannotBeMatchedIsRefused(String header, String values, String part) throws Exception {
    Instance row = table(header, values).get(0);
    Exception refusal =
        assertThrows(IllegalArgumentException.class, () -> model.classifyInstance(row));
    assertTrue(refusal.getMessage().contains(part), refusal.getMessage());
  }

  private static Instances table(String header, String rows) throws Exception {
    String attributes = ("; " + header).replace("; ", "\n@attribute ");
    Instances table =
        new Instances(new StringReader("@relation r" + attributes + "\n@data\n" + rows));
    table.setClassIndex(table.numAttributes() - 1);
    return table;
  }
}
