package pywekatrees.c45;

import static pywekatrees.data.Entropy.LN_2;

import pywekatrees.data.Entropy;

/**
 * Gain and gain ratio of tests on one column of one node. Classes are renumbered to those present,
 * which are few in most nodes. A weight x has the <em>term</em> x ln x, and an <em>entropy</em>
 * here is in nats times weight: the term of a total, less the terms of its parts.
 */
final class Scoring {
  private static final long TINY_BITS = Double.doubleToRawLongBits(Tolerance.EPSILON) - 1;

  /** The term of each whole number of rows. */
  final double[] countTerms;

  /** The declared index of each class that is present. */
  final int[] classes;

  int classCount;
  boolean isUnweighted;

  /** The entropy that a test must remove to gain one bit. Missing values dilute every gain. */
  double entropyPerBit;

  double bitsPerEntropy;

  /** The weight by class of the rows whose value in the column is known. */
  double[] known;

  double knownWeight;

  /** The entropy that is left if a test gains nothing. */
  double knownEntropy;

  private final double[] all;
  private final double[] someKnown;
  private double nodeWeight;
  private double nodeTerm;
  private double nodeEntropy;
  private double missingTerm;

  Scoring(double[] countTerms, int declaredClasses) {
    this.countTerms = countTerms;
    classes = new int[declaredClasses];
    all = new double[declaredClasses];
    someKnown = new double[declaredClasses];
  }

  /** J48 takes the term of a tiny weight as zero. */
  double term(double weight) {
    if (isUnweighted) {
      return countTerms[(int) weight];
    }
    // Without a jump, which would be mispredicted: positive doubles are ordered as their bits are.
    long bits = Double.doubleToRawLongBits(weight);
    long allOnesUnlessTiny = ((TINY_BITS - bits) & ~bits) >> 63;
    return Double.longBitsToDouble(bits & allOnesUnlessTiny) * Entropy.log(weight);
  }

  double logOf(int count) {
    return countTerms[count] / count;
  }

  /** The terms of two parts of a total. */
  double terms(double part, double total) {
    return term(part) + term(total - part);
  }

  void enterNode(Sample sample) {
    double[] byClass = sample.distribution.byClass;
    classCount = 0;
    for (int label = 0; label < byClass.length; label++) {
      if (byClass[label] > 0) {
        classes[classCount] = label;
        all[classCount++] = byClass[label];
      }
    }
    isUnweighted = sample.weights == null;
    nodeWeight = sample.distribution.total;
    nodeTerm = term(nodeWeight);
    nodeEntropy = entropy(all, nodeWeight);
    entropyPerBit = nodeWeight * LN_2;
    bitsPerEntropy = 1 / entropyPerBit;
  }

  void enterCompleteColumn() {
    known = all;
    knownWeight = nodeWeight;
    knownEntropy = nodeEntropy;
    missingTerm = 0;
  }

  /** Enters a column whose missing values have these class weights. */
  void enterColumn(double[] missing) {
    double missingWeight = 0;
    for (int label = 0; label < classCount; label++) {
      someKnown[label] = all[label] - missing[label];
      missingWeight += missing[label];
    }
    known = someKnown;
    knownWeight = nodeWeight - missingWeight;
    knownEntropy = entropy(known, knownWeight);
    missingTerm = term(missingWeight);
  }

  /** Bits gained by a test whose branches' entropies add up to {@code branchEntropy}. */
  double gain(double branchEntropy) {
    double gain = (knownEntropy - branchEntropy) * bitsPerEntropy;
    return Tolerance.isZero(gain * knownWeight) ? 0 : gain;
  }

  /**
   * What turns a test's gain into its gain ratio, given the terms of its branch weights. The
   * missing values count as one more branch.
   */
  double ratioPerGain(double branchTerms) {
    double splitEntropy = nodeTerm - branchTerms - missingTerm;
    return Tolerance.isZero(splitEntropy * (1 / LN_2)) ? 0 : entropyPerBit / splitEntropy;
  }

  private double entropy(double[] byClass, double total) {
    double entropy = term(total);
    for (int label = 0; label < classCount; label++) {
      entropy -= term(byClass[label]);
    }
    return entropy;
  }
}
