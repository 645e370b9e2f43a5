package weka.gui.visualize.plugins;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Toolkit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.SwingUtilities;
import pywekatrees.tree.SizeCurve;
import weka.core.Attribute;
import weka.core.DenseInstance;
import weka.core.Instances;
import weka.gui.treevisualizer.PlaceNode2;
import weka.gui.treevisualizer.TreeVisualizer;
import weka.gui.visualize.Plot2D;
import weka.gui.visualize.PlotData2D;
import weka.gui.visualize.VisualizePanel;

/**
 * Two entries under "Plugins" in the Explorer's result list: the curve of score against size, and
 * the tree in a window that is wide enough to read. Weka finds the class by its package.
 */
public class TreeViews implements TreeVisualizePlugin {
  private static final int PIXELS_PER_LEAF = 110;
  private static final Dimension LEAST_SIZE = new Dimension(900, 650);

  @Override
  public JMenuItem getVisualizeMenuItem(String graph, String name) {
    JMenu menu = new JMenu("pyweka-trees");
    SizeCurve curve = SizeCurve.inGraph(graph);
    JMenuItem scores = menu.add("Score against size");
    scores.setEnabled(curve != null);
    scores.addActionListener(event -> show("Score against size: " + name, plot(curve), 0));
    menu.add("Tree in a wide window").addActionListener(event -> showTree(graph, name));
    return menu;
  }

  /** Weka's own plotting panel, with a line through the sizes and a mark on the chosen one. */
  static VisualizePanel plot(SizeCurve curve) {
    try {
      int[] bySize =
          IntStream.range(0, curve.leaves.length)
              .boxed()
              .sorted(Comparator.comparingDouble(row -> curve.leaves[row]))
              .mapToInt(row -> row)
              .toArray();
      PlotData2D line = points(curve, bySize, "Cross-validated", Color.BLUE, Plot2D.X_SHAPE, 2);
      boolean[] connected = new boolean[bySize.length];
      Arrays.fill(connected, 1, connected.length, true);
      line.setConnectPoints(connected);
      VisualizePanel panel = new VisualizePanel();
      panel.setShowAttBars(false);
      panel.setShowClassPanel(false);
      panel.setMasterPlot(line);
      panel.addPlot(
          points(curve, new int[] {curve.chosen}, "Chosen", Color.RED, Plot2D.DIAMOND_SHAPE, 8));
      panel.setXIndex(line.getPlotInstances().attribute("leaves").index());
      panel.setYIndex(line.getPlotInstances().attribute("auc").index());
      return panel;
    } catch (Exception e) { // Weka's panel declares a bare Exception for lists of unequal length.
      throw new IllegalStateException(e);
    }
  }

  private static PlotData2D points(
      SizeCurve curve, int[] rows, String name, Color colour, int shape, int size)
      throws Exception {
    Map<String, double[]> columns = curve.columns();
    ArrayList<Attribute> attributes = new ArrayList<>();
    columns.keySet().forEach(column -> attributes.add(new Attribute(column)));
    Instances data = new Instances("sizes", attributes, rows.length);
    for (int row : rows) {
      data.add(
          new DenseInstance(1, columns.values().stream().mapToDouble(all -> all[row]).toArray()));
    }
    PlotData2D points = new PlotData2D(data);
    points.setPlotName(name);
    points.m_useCustomColour = true;
    points.m_displayAllPoints = true; // Else the line would hide the mark.
    points.setCustomColour(colour);
    points.setShapeType(Arrays.stream(rows).map(row -> shape).toArray());
    points.setShapeSize(Arrays.stream(rows).map(row -> size).toArray());
    return points;
  }

  private static void showTree(String graph, String name) {
    TreeVisualizer tree = new TreeVisualizer(null, graph, new PlaceNode2());
    int leaves = graph.split("shape=box", -1).length - 1;
    show("Tree: " + name, tree, leaves * PIXELS_PER_LEAF);
    SwingUtilities.invokeLater(tree::fitToScreen);
  }

  private static void show(String title, JComponent content, int width) {
    Dimension screen = Toolkit.getDefaultToolkit().getScreenSize();
    JFrame window = new JFrame(title);
    window.setDefaultCloseOperation(JFrame.DISPOSE_ON_CLOSE);
    window.add(content);
    window.setSize(Math.min(screen.width, Math.max(LEAST_SIZE.width, width)), LEAST_SIZE.height);
    window.setLocationRelativeTo(null);
    window.setVisible(true);
  }

  @Override
  public String getMinVersion() {
    return "3.8.0";
  }

  @Override
  public String getMaxVersion() {
    return "4.0.0";
  }

  @Override
  public String getDesignVersion() {
    return "3.8.6";
  }
}
