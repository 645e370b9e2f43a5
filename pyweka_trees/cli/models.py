"""The commands on one tree: `fit`, `predict` and `show`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import click

from pyweka_trees.cli import options as shared
from pyweka_trees.cli.output import (
    MODEL,
    PICTURE,
    REPORT,
    TABLE,
    Output,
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
@shared.small_tree_options
@shared.positive_option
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
      pyweka-trees fit patients.csv --max-leaves 6 --sensitivity 0.9 --positive died
      pyweka-trees fit vote.arff --algorithm j48 --options "-M 8 -B"
    """
    check_outputs(data)
    from pyweka_trees.learners.saving import save_model
    from pyweka_trees.report.shortfall import shortfall
    from pyweka_trees.tables import training_data

    settings = {name: given.pop(name) for name in (*shared.SMALL_TREE_KEYWORDS, "positive")}
    learner = shared.learner(algorithm, options, settings)
    problem = shared.load(data, **given)
    rows = learner.prepare(training_data(problem.X, problem.y, groups=problem.groups))
    rows.warn()
    model = learner.fit(rows, jobs)
    fault = shortfall(model, shared.as_typed(data, given))
    with saving((save, lambda path: save_model(model, path))):
        _print_model(model, as_json, [fault] if fault else [])
        if fault:
            show_warning(fault)


@click.command()
@click.argument("model_file", metavar="MODEL")
@click.argument("data")
@click.option("--out", type=TABLE, help="Write the predictions to a CSV, Excel or ARFF file.")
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

    The file needs only the columns that the tree tests; they and their labels are matched by name. Prints
    CSV: any columns that the tree was not trained on, such as an id, then the prediction and each class's
    probability.

    \b
    Example:
      pyweka-trees predict model.json new-patients.csv --out predictions.csv
    """
    check_outputs(model_file, data)
    from pyweka_trees.model.storage import read_model
    from pyweka_trees.report.predictions import Predictions
    from pyweka_trees.tables import csv_text, read_for_model, write_table

    model = read_model(model_file)
    table = read_for_model(data, model.tree.schema, model.tree.tested, **reading)
    if explain is not None and not 1 <= explain <= len(table):
        raise click.BadParameter(f"the rows are numbered from 1 to {len(table)}.", param_hint="--explain")
    predictions = Predictions(model, table, target)
    with saving((out, lambda path: write_table(predictions.table(), path))):
        if explain is not None:
            way = predictions.explain(explain - 1)
            print_result(as_json, way, way.to_dict() | {"notes": predictions.notes})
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
@click.option("--calculator", type=REPORT, metavar="FILE.html", help="Write a page that predicts offline.")
@click.option("--excel", type=Output(".xlsx"), metavar="FILE.xlsx", help="Write a workbook that predicts.")
@shared.json_option
def show(
    model_file: str,
    view: str | None,
    picture: str | None,
    depth: int | None,
    calculator: str | None,
    excel: str | None,
    as_json: bool,
) -> None:
    """Print or draw a saved tree, or write it for use without this package.

    \b
    Examples:
      pyweka-trees show model.json --rules
      pyweka-trees show model.json --picture tree.png
      pyweka-trees show model.json --calculator risk.html --excel risk.xlsx
    """
    check_outputs(model_file)
    from pyweka_trees.model.storage import read_model
    from pyweka_trees.report.diagrams.fitted import plot_tree
    from pyweka_trees.report.portable.calculator import write_calculator
    from pyweka_trees.report.portable.workbook import write_workbook

    model = read_model(model_file)
    with saving(
        (picture, lambda path: plot_tree(model.tree, path, depth)),
        (calculator, lambda path: write_calculator(model, path)),
        (excel, lambda path: write_workbook(model, path)),
    ):
        if view:
            text, plain = _view(model, view)
            print_result(as_json, text, {view: plain})
        elif as_json or not (picture or calculator or excel):
            _print_model(model, as_json)


def _view(model: "Model", view: str) -> tuple[object, Any]:
    """For people and for programs."""
    from pyweka_trees.model.importances import ranked_importances
    from pyweka_trees.model.wording import printable
    from pyweka_trees.report.graphviz import graphviz_text
    from pyweka_trees.report.rules import Rules

    if view == "rules":
        rules = Rules(model.tree)
        return rules, rules.to_dicts()
    if view == "importances":
        parts = ranked_importances(model.tree)
        return "\n".join(f"{part:6.1%}  {printable(name)}" for name, part in parts.items()), parts
    text = graphviz_text(model.tree)
    return text, text


def _print_model(model: "Model", as_json: bool, more_notes: Sequence[str] = ()) -> None:
    text = str(model)
    facts = {"algorithm": model.algorithm, "options": model.options, "classes": model.classes.tolist()}
    size = {"leaves": model.tree.n_leaves, "depth": model.tree.depth}
    print_result(
        as_json, text, facts | size | model.measures | {"notes": [*model.notes, *more_notes], "text": text}
    )
