package pywekatrees.stock;

import java.lang.reflect.Field;
import java.util.Arrays;
import pywekatrees.tree.Split;
import pywekatrees.tree.Tree;
import weka.classifiers.trees.J48;
import weka.classifiers.trees.j48.BinC45Split;
import weka.classifiers.trees.j48.C45Split;
import weka.classifiers.trees.j48.ClassifierSplitModel;
import weka.classifiers.trees.j48.ClassifierTree;
import weka.classifiers.trees.j48.Distribution;
import weka.classifiers.trees.j48.NoSplit;
import weka.core.Instances;

/**
 * Puts a finished C4.5 tree into Weka's own J48, so that a model file holds the very tree that was
 * reported and opens in any Weka. Weka has no public way to do so, hence the reflection.
 */
public final class J48Assembly {
  private final Tree tree;
  private final J48 options;

  private J48Assembly(Tree tree, J48 options) {
    this.tree = tree;
    this.options = options;
  }

  /** Recurses once per level. The nodes keep {@code rows}, which without -L is just the header. */
  public static J48 of(Tree tree, J48 options, Instances rows) throws Exception {
    J48 j48 = (J48) Classifiers.copy(options);
    set(j48, J48.class, "m_root", new J48Assembly(tree, options).assemble(0, rows));
    return j48;
  }

  private ClassifierTree assemble(int node, Instances rows) throws Exception {
    ClassifierTree assembled = new ClassifierTree(null);
    ClassifierSplitModel test =
        tree.isLeaf(node) ? new NoSplit(new Distribution(table(node, 1))) : test(node);
    set(assembled, ClassifierTree.class, "m_localModel", test);
    set(assembled, ClassifierTree.class, "m_train", rows);
    set(assembled, ClassifierTree.class, "m_isLeaf", tree.isLeaf(node));
    set(assembled, ClassifierTree.class, "m_isEmpty", tree.weight(node) == 0);
    if (!tree.isLeaf(node)) {
      Instances[] parts = rows.isEmpty() ? null : test.split(rows);
      ClassifierTree[] children = new ClassifierTree[tree.childCount(node)];
      for (int branch = 0; branch < children.length; branch++) {
        children[branch] = assemble(tree.child(node, branch), parts == null ? rows : parts[branch]);
      }
      set(assembled, ClassifierTree.class, "m_sons", children);
    }
    return assembled;
  }

  private ClassifierSplitModel test(int node) throws ReflectiveOperationException {
    Split split = tree.split(node);
    int m = options.getMinNumObj();
    boolean mdl = options.getUseMDLcorrection();
    ClassifierSplitModel test =
        options.getBinarySplits()
            ? new BinC45Split(split.column, m, tree.weight(node), mdl)
            : new C45Split(split.column, m, tree.weight(node), mdl);
    if (split.points.length > 0) {
      double cut = WekaDates.toWeka(tree.schema, split.column, split.points[0]);
      set(test, test.getClass(), "m_splitPoint", cut);
    }
    Distribution byBranch = new Distribution(table(tree.child(node, 0), split.branchCount));
    set(test, ClassifierSplitModel.class, "m_distribution", byBranch);
    set(test, ClassifierSplitModel.class, "m_numSubsets", split.branchCount);
    return test;
  }

  /** The class weights of consecutive nodes. */
  private double[][] table(int first, int count) {
    double[][] table = new double[count][tree.schema.classCount()];
    for (int i = 0; i < count; i++) {
      int node = first + i;
      Arrays.setAll(table[i], label -> tree.classWeight(node, label));
    }
    return table;
  }

  private static void set(Object target, Class<?> owner, String name, Object value)
      throws ReflectiveOperationException {
    Field field = owner.getDeclaredField(name);
    field.setAccessible(true);
    field.set(target, value);
  }
}
