package weka.gui.visualize.plugins;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import javax.swing.JMenu;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pywekatrees.adapter.TreeClassifier;
import pywekatrees.fixtures.Datasets;
import pywekatrees.fixtures.Fits;
import pywekatrees.tree.SizeCurve;

class TreeViewsTest {
  @ParameterizedTest
  @ValueSource(strings = {"SmallTree", "TunedJ48"})
  void theGraphCarriesTheWholeCurveAndTheTextAFewRows(String name) throws Exception {
    TreeClassifier model = trained(name);
    SizeCurve read = SizeCurve.inGraph(model.graph());
    assertEquals(model.sizeCurve().chosen, read.chosen);
    model
        .sizeCurve()
        .columns()
        .forEach((key, all) -> assertArrayEquals(all, read.columns().get(key)));
    assertTrue(model.toString().contains("<- chosen"));
    assertTrue(model.sizeCurve().toString().lines().count() <= 9);
  }

  @ParameterizedTest
  @CsvSource({"SmallTree, true", "TunedJ48, true", "RLBOR, false"})
  void theCurveIsOfferedWhereThereIsOne(String name, boolean offered) throws Exception {
    JMenu menu = (JMenu) new TreeViews().getVisualizeMenuItem(trained(name).graph(), name);
    assertEquals(offered, menu.getItem(0).isEnabled());
  }

  private static TreeClassifier trained(String name) throws Exception {
    TreeClassifier model = Fits.classifier(name);
    model.buildClassifier(Datasets.sample("diabetes"));
    return model;
  }
}
