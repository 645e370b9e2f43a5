package pywekatrees.c45;

import pywekatrees.data.Table;

/** The rows that reach a node. A row that lacked a value higher up brings part of its weight. */
final class Sample {
  final Table table;
  final int[] rows;
  final Distribution distribution;

  /** The weight at each position; or null if all are 1, which lets the rows simply be counted. */
  final double[] weights;

  Sample(Table table, int[] rows, double[] weights, Distribution distribution) {
    this.table = table;
    this.rows = rows;
    this.weights = weights;
    this.distribution = distribution;
  }

  /** Puts the rows in table order, in which columns are quickest to read. */
  static Sample of(Table table, int[] unordered) {
    int[] copies = new int[table.rowCount()];
    for (int row : unordered) {
      copies[row] = 1;
    }
    int[] rows = new int[unordered.length];
    for (int row = 0, count = 0; count < rows.length; row++) {
      rows[count] = row;
      count += copies[row];
    }
    double[] byClass = new double[table.schema.classCount()];
    boolean allOne = true;
    for (int row : rows) {
      byClass[table.classes[row]] += table.weights[row];
      allOne &= table.weights[row] == 1;
    }
    double[] weights = allOne ? null : Table.pick(table.weights, rows);
    return new Sample(table, rows, weights, new Distribution(byClass));
  }

  int size() {
    return rows.length;
  }
}
