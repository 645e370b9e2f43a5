package pywekatrees.adapter;

import java.io.BufferedReader;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Random;
import java.util.TreeSet;
import weka.classifiers.Evaluation;
import weka.core.Attribute;
import weka.core.Instances;
import weka.core.Utils;

/** The Elegant paper's interactive program. A wrong answer is explained, and asked for again. */
public final class ElegantDialogue {
  private static final int FOLDS = 10;

  private final BufferedReader in;
  private final PrintStream out;

  public ElegantDialogue(BufferedReader in, PrintStream out) {
    this.in = in;
    this.out = out;
  }

  /** Asks its questions and prints the tree. Returns false if the input ended first. */
  public boolean run(TreeClassifier elegant) throws Exception {
    Instances data;
    try {
      Instances whole = ask("Data file", ElegantDialogue::read);
      ask("Number of groups (Enter for the default, 0 for SLIQ)", text -> setGroups(elegant, text));
      listAttributes(whole);
      data =
          ask(
              "Numbers of the attributes to ignore (Enter for none)",
              text -> train(elegant, without(whole, text)));
    } catch (EOFException e) {
      out.println("\nThe input ended. To run without questions, see the options under -h.");
      return false;
    }
    Evaluation fit = new Evaluation(data);
    fit.evaluateModel(elegant, data);
    out.println("\n" + elegant);
    out.println(
        "Accuracy on the training rows: " + Utils.doubleToString(fit.pctCorrect(), 2) + "%");
    int folds = Math.min(FOLDS, data.numInstances());
    if (folds > 1) {
      Evaluation unseen = new Evaluation(data);
      unseen.crossValidateModel(elegant, data, folds, new Random(1));
      String accuracy = Utils.doubleToString(unseen.pctCorrect(), 2);
      out.println("Accuracy on unseen rows, in " + folds + " folds: " + accuracy + "%");
    }
    return true;
  }

  private interface Reading<T> {
    T of(String answer) throws Exception;
  }

  private <T> T ask(String question, Reading<T> reading) throws IOException {
    while (true) {
      out.print(question + ": ");
      out.flush();
      String answer = in.readLine();
      if (answer == null) {
        throw new EOFException();
      }
      try {
        return reading.of(answer.trim());
      } catch (Exception e) {
        out.println(e.getMessage() == null ? "That could not be read." : e.getMessage());
      }
    }
  }

  /** A file dragged into a terminal arrives in quotes. */
  private static Instances read(String path) throws Exception {
    return DataFiles.read(new File(path.replaceAll("^[\"'](.*)[\"']$", "$1")));
  }

  private static TreeClassifier setGroups(TreeClassifier elegant, String groups) {
    elegant.setOptions(groups.isEmpty() ? new String[0] : new String[] {"-G", groups});
    return elegant;
  }

  private static Instances train(TreeClassifier elegant, Instances data) throws Exception {
    elegant.buildClassifier(data);
    return data;
  }

  private void listAttributes(Instances data) {
    out.println("\n" + data.numInstances() + " rows, with these attributes:");
    for (int index = 0; index < data.numAttributes(); index++) {
      Attribute attribute = data.attribute(index);
      String kind = index == data.classIndex() ? "the class" : Attribute.typeToString(attribute);
      out.printf("%4d. %s (%s)%n", index + 1, attribute.name(), kind);
    }
  }

  private static Instances without(Instances data, String numbers) {
    TreeSet<Integer> ignored = new TreeSet<>();
    for (String word : numbers.isEmpty() ? new String[0] : numbers.split("[,\\s]+")) {
      int number = word.matches("\\d{1,9}") ? Integer.parseInt(word) : 0;
      if (number < 1 || number > data.classIndex()) {
        throw new IllegalArgumentException(
            "Give numbers from 1 to " + data.classIndex() + ", not " + word + ".");
      }
      ignored.add(number - 1);
    }
    Instances kept = new Instances(data);
    ignored.descendingSet().forEach(kept::deleteAttributeAt);
    return kept;
  }
}
