"""The commands on one tree: `fit`, `predict` and `show`."""

from typing import TYPE_CHECKING, Any

import click

from pyweka_trees.cli import options as shared
from pyweka_trees.cli.output import (
    MODEL,
    PICTURE,
    TABLE,
    check_outputs,
    note,
    print_json,
    print_result,
    print_text,
    saving,
    show_warning,
)

if TYPE_CHECKING:
    from pyweka_trees.model.model import Model


@click.command()
@click.argument("data")
@click.option(
    "--algorithm",
    default="small",
    type=click.Choice(["small", "j48", "tuned-j48", "rlbor", "id3", "elegant", "sliq"]),
)
@click.option("--options", default="", metavar="FLAGS", help='The algorithm\'s Weka flags, such as "-M 8".')
@click.option("--save", type=MODEL, help="Save the tree as .json, or as .model for Weka.")
@shared.json_option
@shared.group_option
@shared.jobs_option
@shared.data_options
def fit(
    data: str, algorithm: str, options: str, save: str | None, as_json: bool, jobs: int, **given: Any
) -> None:
    """Grow one tree on all the rows, and print it.

    \b
    Examples:
      pyweka-trees fit diabetes.arff --save model.json
      pyweka-trees fit vote.arff --algorithm j48 --options "-M 8 -B"
    """
    check_outputs(data)
    from pyweka_trees.learners.learner import Learner
    from pyweka_trees.learners.saving import save_model
    from pyweka_trees.tables import training_data

    learner = Learner.named(algorithm, options)
    problem = shared.load(data, **given)
    rows = training_data(problem.X, problem.y, groups=problem.groups)
    rows = learner.prepare(rows)
    for sentence in rows.notes[rows.warned :]:
        show_warning(sentence)
    model = learner.fit(rows, jobs)
    with saving((save, lambda path: save_model(model, path))):
        _print_model(model, as_json)


@click.command()
@click.argument("model_file", metavar="MODEL")
@click.argument("data")
@click.option("--out", type=TABLE, help="Write the predictions to a CSV or ARFF file.")
@click.option("--target", metavar="COLUMN", help="The true class, if it is not named as in training.")
@click.option("--explain", type=int, metavar="ROW", help="Show the way that this row takes; the first is 1.")
@shared.json_option
@shared.reading_options
def predict(
    model_file: str,
    data: str,
    out: str | None,
    target: str | None,
    explain: int | None,
    as_json: bool,
    **reading: Any,
) -> None:
    """Predict each row's class, and score the tree if the file has the true one.

    Columns and labels are matched by name. Prints CSV: any columns that the tree was not trained on, such as
    an id, then the prediction and each class's probability.

    \b
    Example:
      pyweka-trees predict model.json new-patients.csv --out predictions.csv
    """
    check_outputs(model_file, data)
    from pyweka_trees.model.storage import read_model
    from pyweka_trees.report.predictions import Predictions
    from pyweka_trees.tables import csv_text, read_for_model, write_table

    model = read_model(model_file)
    table = read_for_model(data, model.tree.schema, **reading)
    if explain is not None and not 1 <= explain <= len(table):
        raise click.BadParameter(f"the rows are numbered from 1 to {len(table)}.", param_hint="--explain")
    predictions = Predictions(model, table, target)
    if out:
        write_table(predictions.table(), out)
        note(f"Wrote {out}.")
    if explain is not None:
        path = predictions.explain(explain - 1)
        print_result(as_json, path, path.to_dict())
    elif as_json:
        print_json(predictions.to_dict())
    elif not out:
        print_text(csv_text(predictions.table()), end="")
    if predictions.accuracy is not None:
        note(f"Accuracy: {predictions.accuracy:.1%} on the {predictions.n_scored:,} rows that have a class.")


@click.command()
@click.argument("model_file", metavar="MODEL")
@click.option("--rules", "view", flag_value="rules", help="As IF-THEN rules.")
@click.option("--importances", "view", flag_value="importances", help="Each column's part in the tree.")
@click.option("--graphviz", "view", flag_value="graphviz", help="As Graphviz text.")
@click.option("--picture", type=PICTURE, help="Draw it, as .svg, .png or .pdf.")
@click.option("--depth", type=int, metavar="N", help="Levels to draw; else as many as fit a page.")
@shared.json_option
def show(model_file: str, view: str | None, picture: str | None, depth: int | None, as_json: bool) -> None:
    """Print or draw a saved tree.

    \b
    Examples:
      pyweka-trees show model.json --rules
      pyweka-trees show model.json --picture tree.png
    """
    check_outputs(model_file)
    from pyweka_trees.model import importances, storage
    from pyweka_trees.report import graphviz, rules
    from pyweka_trees.report.diagrams.fitted import plot_tree

    model = storage.read_model(model_file)
    if picture:
        plot_tree(model.tree, picture, depth)
        note(f"Wrote {picture}.")
    if view == "rules":
        found = rules.Rules(model.tree)
        print_result(as_json, found, {"rules": found.to_dicts()})
    elif view == "importances":
        parts = importances.ranked_importances(model.tree)
        lines = "\n".join(f"{part:6.1%}  {name}" for name, part in parts.items())
        print_result(as_json, lines, {"importances": parts})
    elif view == "graphviz":
        text = graphviz.graphviz_text(model.tree)
        print_result(as_json, text, {"graphviz": text})
    elif as_json or not picture:
        _print_model(model, as_json)


def _print_model(model: "Model", as_json: bool) -> None:
    text = str(model)
    facts = {"algorithm": model.algorithm, "options": model.options, "classes": model.classes.tolist()}
    size = {"leaves": model.tree.n_leaves, "depth": model.tree.depth}
    print_result(as_json, text, facts | size | model.measures | {"text": text})
