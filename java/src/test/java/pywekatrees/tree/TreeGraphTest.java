package pywekatrees.tree;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static pywekatrees.fixtures.Fits.fit;

import java.io.StringReader;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import pywekatrees.data.Table;
import pywekatrees.fixtures.Tables;
import weka.gui.treevisualizer.TreeBuild;

class TreeGraphTest {
  @Test
  void aStrictCutIsShownAsPrintedAndGivenToPartykitWithAtMost() {
    Table table = Tables.of(null, new int[] {0, 1}, new double[] {0, 2.5});
    assertEquals(
        """
        digraph Tree {
        N0 [label="x0" ]
        N0->N1 [/* "<= 2.4999999999999996" */ label="< 2.5"]
        N1 [label="no (1.0)" shape=box style=filled ]
        N0->N2 [/* "> 2.4999999999999996" */ label=">= 2.5"]
        N2 [label="yes (1.0)" shape=box style=filled ]
        }
        """,
        TreeGraph.of(fit("ElegantDT -G 0", table)));
  }

  @Test
  void intervalsBecomeAChainOfSingleCuts() {
    int[] levels = IntStream.range(0, 90).map(row -> row / 30).toArray();
    int[] classes = IntStream.of(levels).map(level -> level % 2).toArray();
    Table table = Tables.of(null, classes, IntStream.of(levels).asDoubleStream().toArray());
    assertEquals(
        List.of(
            "N0->N1 [label=\"<= 0.5\"]",
            "N0->N2 [label=\"> 0.5\"]",
            "N2->N3 [label=\"<= 1.5\"]",
            "N2->N4 [label=\"> 1.5\"]"),
        TreeGraph.of(fit("RLBOR", table)).lines().filter(line -> line.contains("->")).toList());
  }

  @Test
  void wekasViewerReadsBothLabelsOfAPairAsTheyAre() {
    String[] labels = {"say \"a\"", "b\\]"};
    Table table = Tables.of(labels, new int[] {0, 1, 1}, new double[] {0, 1, 1});
    var root = new TreeBuild().create(new StringReader(TreeGraph.of(fit("ElegantDT", table))));
    assertEquals("= " + labels[0], root.getChild(0).getLabel());
    assertEquals("!= " + labels[0], root.getChild(1).getLabel());
  }
}
