package pywekatrees.c45;

import pywekatrees.data.Table;

/** The rows that reach a node. A row that lacked a value higher up brings part of its weight. */
final class Sample {
  final RankedTable data;
  final int[] rows;

  /** Of all the node's rows, even if these are only those that raising adds. */
  final Distribution distribution;

  /** The weight at each position; or null if all are 1, which lets the rows simply be counted. */
  final double[] weights;

  /** This many rows at the start weigh 1. Spread rows come last, so it is mostly all the others. */
  final int wholeCount;

  Sample(RankedTable data, int[] rows, double[] weights, Distribution distribution) {
    this.data = data;
    this.rows = rows;
    int whole = weights == null ? rows.length : 0;
    while (whole < rows.length && weights[whole] == 1) {
      whole++;
    }
    wholeCount = whole;
    this.weights = whole == rows.length ? null : weights;
    this.distribution = distribution;
  }

  /** Puts the rows in table order, in which columns are quickest to read. */
  static Sample of(RankedTable data, int[] unordered) {
    Table table = data.table;
    int[] isIncluded = new int[table.rowCount()];
    for (int row : unordered) {
      isIncluded[row] = 1;
    }
    int[] rows = new int[unordered.length];
    for (int row = 0, count = 0; count < rows.length; row++) {
      rows[count] = row;
      count += isIncluded[row];
    }
    double[] byClass = new double[table.schema.classCount()];
    for (int row : rows) {
      byClass[table.classes[row]] += table.weights[row];
    }
    return new Sample(data, rows, Table.pick(table.weights, rows), new Distribution(byClass));
  }

  double weight(int position) {
    return weights == null ? 1 : weights[position];
  }

  int size() {
    return rows.length;
  }
}
