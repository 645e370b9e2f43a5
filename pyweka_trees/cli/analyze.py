"""The commands on how good a tree is: `analyze` and `validate`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pyweka_trees.cli import options as shared
from pyweka_trees.cli.output import CSV, MODEL, check_outputs, note, print_result, saving
from pyweka_trees.errors import OptionError
from pyweka_trees.files import check_output

if TYPE_CHECKING:
    import pandas as pd

    from pyweka_trees.model.model import Model

_scoring_options = shared.together(
    shared.positive_option,
    click.option("--by", metavar="COLUMN", help="Also give the scores for each value of this column."),
    shared.report_option,
    click.option(
        "--figures",
        type=click.Path(file_okay=False, writable=True),
        metavar="FOLDER",
        help="Write each figure as PDF and PNG, and each table as CSV.",
    ),
    click.option("--predictions", type=CSV, help="Write each row's class and probabilities."),
    shared.json_option,
)


@click.command()
@click.argument("data")
@shared.small_tree_options
@click.option(
    "--validate",
    "other",
    type=click.Path(exists=True, dir_okay=False),
    metavar="OTHER",
    help="Also score the tree on this second cohort.",
)
@_scoring_options
@click.option("--save", type=MODEL, help="Save the tree as .json, or as .model for Weka.")
@click.option("--algorithm", default="small", metavar="NAME", help="Any that `fit` takes.")
@click.option("--options", default="", metavar="FLAGS", help="The algorithm's Weka flags.")
@click.option("--seed", default=1, metavar="N", help="Of the folds and the bootstrap samples.")
@shared.group_option
@shared.jobs_option
@shared.data_options
def analyze(
    data: str,
    other: str | None,
    by: str | None,
    report: str | None,
    figures: str | None,
    predictions: str | None,
    save: str | None,
    as_json: bool,
    **given: Any,
) -> None:
    """Grow a small tree, and say how well it predicts rows that it has not seen.

    \b
    Examples:
      pyweka-trees analyze patients.csv --target relapse --report report.html
      pyweka-trees analyze patients.csv --sensitivity 0.9 --by sex --save model.json
      pyweka-trees analyze hospital-a.csv --validate hospital-b.csv --figures figures
    """
    check_outputs(data, other)
    _check_figures(figures, data, other, predictions)
    from pyweka_trees.report.page import preparing_pages
    from pyweka_trees.tables import write_csv
    from pyweka_trees.validation import analysis, cohort

    limits = {name: given.pop(name) for name in shared.SMALL_TREE_KEYWORDS}
    learner = shared.learner(given.pop("algorithm"), given.pop("options"), limits)
    settings = {"positive": given.pop("positive"), "seed": given.pop("seed"), "n_jobs": given.pop("jobs")}
    X, y, groups = shared.load(data, brief=True, **given)
    subgroups = by if by is None or by in X else _column(data, by, given)
    with preparing_pages(wanted=bool(report or figures)):
        found = analysis.analyze(X, y, learner, groups=groups, by=subgroups, **settings)
    text, plain, second = str(found), found.to_dict() if as_json else {}, None
    if other is not None:
        model, first_subgroups = found.findings.model, found.findings.subgroups
        X, y = _cohort(model, other, **{name: given[name] for name in ("header", "encoding", "missing")})
        for option, column in (("--by", by), ("--group", given["group"])):
            if column is not None and column not in X:
                note(f"Note: {other} has no column {column!r}, so {option} does not apply to it.")
        second = cohort.validate(model, X, y, X.get(given["group"]), by=first_subgroups if by in X else None)
        text, plain = f"{text}\n\n{second}", plain | {"validation": second.to_dict() if as_json else None}
    with saving(
        (save, found.save_tree),
        (predictions, lambda path: write_csv(found.prediction_table(), path)),
        (report, lambda path: found.report(path, Path(data).name, validation=second)),
        (figures, lambda path: found.save_figures(path, validation=second)),
    ):
        print_result(as_json, text, plain)


@click.command()
@click.argument("model_file", metavar="MODEL")
@click.argument("data")
@_scoring_options
@click.option("--target", metavar="COLUMN", help="The true class, if it is not named as in training.")
@click.option("--group", metavar="COLUMN", help="Rows that share this value, such as a patient's, are alike.")
@shared.reading_options
def validate(
    model_file: str,
    data: str,
    report: str | None,
    figures: str | None,
    predictions: str | None,
    as_json: bool,
    **given: Any,
) -> None:
    """Score a saved tree on a second cohort. Nothing is fitted again.

    \b
    Example:
      pyweka-trees validate model.json hospital-b.csv --report validation.html
    """
    check_outputs(model_file, data)
    _check_figures(figures, data, predictions)
    from pyweka_trees.model.storage import read_model
    from pyweka_trees.tables import write_csv
    from pyweka_trees.tables.messages import check_known
    from pyweka_trees.validation import cohort

    model, group, by, positive = read_model(model_file), *map(given.pop, ("group", "by", "positive"))
    X, y = _cohort(model, data, **given)
    check_known(filter(None, [group]), list(X.columns))
    found = cohort.validate(model, X, y, X.get(group), positive=positive, by=by)
    with saving(
        (predictions, lambda path: write_csv(found.prediction_table(), path)),
        (report, lambda path: found.report(path, Path(data).name)),
        (figures, found.save_figures),
    ):
        print_result(as_json, found, found.to_dict() if as_json else None)


def _check_figures(folder: str | None, *others: str | None) -> None:
    """Refuse, before the work, a folder that cannot be written or whose tables would replace `others`."""
    if folder is None:
        return
    from pyweka_trees.validation.page import TABLE_FILES

    place = Path(folder).expanduser().resolve()
    for other in filter(None, others):
        if (file := Path(other).expanduser().resolve()).parent == place and file.name.lower() in TABLE_FILES:
            raise OptionError(f"A table of --figures would replace {other}. Choose another folder.")
    # The folder is made later, with any parents, so what must be writable is the first name that is new.
    paths = [*reversed(place.parents), place]
    check_output(next((path for path in paths if not path.exists()), place / TABLE_FILES[0]))


def _column(path: str, name: str, given: dict[str, Any]) -> "pd.Series[Any]":
    """A column that is no predictor, such as an ignored one, read as `load` would read it."""
    from pyweka_trees.tables import ReadKeywords
    from pyweka_trees.tables.formats import read_with
    from pyweka_trees.tables.messages import check_known
    from pyweka_trees.tables.options import ReadOptions

    table = read_with(path, ReadOptions(**{key: given[key] for key in ReadKeywords.__annotations__}))
    check_known([name], list(table.columns))
    return table[name]


def _cohort(
    model: "Model", path: str, target: str | None = None, **reading: Any
) -> "tuple[pd.DataFrame, pd.Series[Any]]":
    """All the file's other columns, and its class."""
    from pyweka_trees.tables import read_for_model
    from pyweka_trees.tables.messages import check_known

    schema = model.tree.schema
    table, target = read_for_model(path, schema, model.tree.tested, **reading), target or schema.target.name
    check_known([target], list(table.columns))
    return table.drop(columns=target), table[target]
