package pywekatrees.bridge;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import pywekatrees.adapter.FastJ48;
import pywekatrees.adapter.TreeClassifier;
import pywekatrees.c45.Setting;
import pywekatrees.data.Folds;
import pywekatrees.data.Schema;
import pywekatrees.data.Table;
import pywekatrees.evaluation.Candidate;
import pywekatrees.evaluation.CrossValidation;
import pywekatrees.evaluation.HeldOut;
import pywekatrees.evaluation.Predictor;
import pywekatrees.evaluation.Resampling;
import pywekatrees.stock.Classifiers;
import pywekatrees.stock.StockClassifier;
import pywekatrees.stock.StockJ48;
import pywekatrees.stock.WekaRows;
import pywekatrees.tree.Learner;
import pywekatrees.tree.Tree;
import pywekatrees.tuning.Grid;
import pywekatrees.tuning.J48Grid;
import pywekatrees.tuning.Rule;
import pywekatrees.tuning.Sweep;
import weka.classifiers.AbstractClassifier;
import weka.classifiers.trees.J48;
import weka.classifiers.trees.TunedJ48;
import weka.core.SerializationHelper;

/** What Python and R can ask for. Only Weka's J48 and the project's own classifiers give trees. */
public final class Jobs {
  private Jobs() {}

  /** Trains the classifier, and gives its {@link TreeArrays}. */
  public static Job fit(AbstractClassifier classifier, Table table) {
    return new Job(() -> new TreeArrays(train(classifier, table)));
  }

  /** Gives the {@link HeldOut} answers of copies of any Weka classifier. */
  public static Job heldOut(AbstractClassifier classifier, Table table, Resampling plan) {
    if (classifier instanceof J48 || classifier instanceof TreeClassifier) {
      return heldOut(learner(classifier), table, plan);
    }
    return heldOut(
        Candidate.of(1, rows -> only -> predictor(classifier, table, rows)), table, plan);
  }

  public static Job heldOut(Learner learner, Table table, Resampling plan) {
    return heldOut(Candidate.of(table, Collections.singletonList(learner)), table, plan);
  }

  /** Gives the {@link Sweep} on Weka's folds, and that from which the rule chooses: mostly one. */
  public static Job sweep(Grid grid, Rule rule, Table table, Resampling plan) {
    return new Job(
        () -> {
          Sweep sweep = new Sweep(table, grid, plan);
          Table apart = rule.foldedAs(table);
          boolean regrouped = table.groups == null && apart.groups != null;
          return new Sweep[] {
            sweep, regrouped ? new Sweep(apart, grid, plan.withAtMost(Folds.most(apart))) : sweep
          };
        });
  }

  /** Gives the table of the tuner's sweep, for R. */
  public static Job sweep(TunedJ48 tuner, Table table) {
    return new Job(() -> tuner.sweep(table));
  }

  /** Each text holds the flags of a setting, with NUL between. The last is the untuned one. */
  public static Grid grid(String className, String[] flags) {
    List<Learner> learners = new ArrayList<>();
    for (String ofSetting : flags) {
      learners.add(learner(configured(className, ofSetting)));
    }
    return Grid.of(learners);
  }

  /** Each text holds J48's flags for a variant. The last is the untuned one. */
  public static J48Grid grid(int[] ms, String[] flags, boolean fast) {
    List<Setting> variants = new ArrayList<>();
    for (String ofVariant : flags) {
      variants.add(Setting.of((J48) configured(J48.class.getName(), ofVariant)));
    }
    Setting untuned = variants.remove(variants.size() - 1);
    return new J48Grid(ms, variants, untuned, fast);
  }

  /** Gives the bytes of a model file as the Explorer saves one: the classifier, then its header. */
  public static Job serialize(AbstractClassifier classifier, Schema schema) {
    return new Job(
        () -> {
          ByteArrayOutputStream bytes = new ByteArrayOutputStream();
          Object saved = classifier;
          if (classifier instanceof FastJ48) {
            saved = ((FastJ48) classifier).asWekas();
          } else if (classifier instanceof J48) {
            saved = StockJ48.forSaving((J48) classifier, schema);
          }
          SerializationHelper.writeAll(bytes, new Object[] {saved, WekaRows.header(schema)});
          return bytes.toByteArray();
        });
  }

  private static Job heldOut(Candidate candidate, Table table, Resampling plan) {
    return new Job(() -> new CrossValidation(table, plan).heldOut(candidate));
  }

  private static AbstractClassifier configured(String className, String flags) {
    return Classifiers.named(className, flags.split("\0"));
  }

  private static Learner learner(AbstractClassifier classifier) {
    return rows -> train(Classifiers.copy(classifier), rows);
  }

  private static Predictor predictor(AbstractClassifier classifier, Table table, int[] rows) {
    return Predictor.of(new StockClassifier(classifier, table, rows)::probabilities, table);
  }

  private static Tree train(AbstractClassifier classifier, Table table) {
    return classifier instanceof J48
        ? StockJ48.fit((J48) classifier, table.schema, WekaRows.of(table, table.allRows()))
        : ((TreeClassifier) classifier).fit(table);
  }
}
