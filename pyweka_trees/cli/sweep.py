"""The `sweep` command."""

from pathlib import Path
from typing import Any

import click

from pyweka_trees.cli import options as shared
from pyweka_trees.cli.output import CSV, MODEL, check_outputs, print_result, saving


@click.command()
@click.argument("data")
@click.option("--m", default="1:100", metavar="VALUES", help="Minimum leaf sizes, such as 2,5,10 or 1:50.")
@click.option("--c", default="0.25", metavar="VALUES", help="Pruning confidences, such as 0.05:0.5:0.05.")
@click.option("--options", default="", metavar="FLAGS", help='J48\'s other flags, such as "-B -A".')
@click.option(
    "--rule", default="compact", type=click.Choice(["compact", "paper", "best"]), help="How to choose M."
)
@click.option("--quick", is_flag=True, help="Skip the test of the choice on unseen rows.")
@click.option("--positive", metavar="CLASS", help="The class that sensitivity is about; else the rarer.")
@shared.report_option
@click.option("--save", type=MODEL, help="Save the chosen tree as .json, or as .model for Weka.")
@click.option("--csv", type=CSV, help="Write the table of all settings.")
@shared.json_option
@shared.resampling_options(folds=5)
@shared.group_option
@click.option(
    "--engine", default="fast", type=click.Choice(["fast", "weka"]), help="weka is slow, for the same table."
)
@shared.jobs_option
@shared.data_options
def sweep(
    data: str, quick: bool, report: str | None, save: str | None, csv: str | None, as_json: bool, **given: Any
) -> None:
    """Find the M that gives J48 a small tree, and say whether tuning paid.

    \b
    Examples:
      pyweka-trees sweep diabetes.arff --report report.html
      pyweka-trees sweep visits.csv --target relapse --group patient
      pyweka-trees sweep diabetes.arff --m 1:30 --options "-B" --quick --json
    """
    check_outputs(data)
    from pyweka_trees.tables import write_csv
    from pyweka_trees.tuning import sweeping

    names = ("m", "c", "options", "rule", "positive", "folds", "repeats", "seed", "engine")
    settings = {name: given.pop(name) for name in names} | {"n_jobs": given.pop("jobs")}
    problem = shared.load(data, **given)
    result = sweeping.sweep(problem.X, problem.y, groups=problem.groups, nested=not quick, **settings)
    with saving(
        (csv, lambda path: write_csv(result.table, path)),
        (save, result.save_tree),
        (report, lambda path: result.report(path, title=Path(data).name)),
    ):
        print_result(as_json, result, result.to_dict())
