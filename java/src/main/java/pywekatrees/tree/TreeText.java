package pywekatrees.tree;

/** A tree in J48's layout. The Python package prints the same text, and a test holds them equal. */
public final class TreeText {

  private TreeText() {}

  /** The branches, one a line, and then the tree's size. */
  public static String of(Tree tree) {
    StringBuilder text = new StringBuilder();
    Wording wording = new Wording(tree, tree.digits::format);
    int[] depths = new int[tree.size()];
    for (int node : tree.preorder()) {
      if (node > 0) {
        int parent = tree.parent(node);
        depths[node] = depths[parent] + 1;
        text.append('\n');
        for (int level = 1; level < depths[node]; level++) {
          text.append("|   ");
        }
        text.append(tree.schema.name(tree.split(parent).column));
        text.append(' ').append(wording.branch(node));
      }
      if (tree.isLeaf(node)) {
        text.append(": ").append(wording.leaf(node));
      }
    }
    text.append("\n\nNumber of Leaves  : \t").append(tree.leafCount());
    text.append("\n\nSize of the tree : \t").append(tree.size()).append('\n');
    return tree.hasRisks() ? text + "\n" + wording.legend() : text.toString();
  }
}
