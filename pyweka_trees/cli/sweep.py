"""The `sweep` command."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from pyweka_trees.cli import options as shared
from pyweka_trees.cli.output import CSV, MODEL, check_outputs, print_result, saving


def _varied(context: click.Context, option: click.Parameter, pairs: Sequence[str]) -> dict[str, str]:
    varied = dict(pair.split("=", 1) for pair in pairs if "=" in pair)
    if len(varied) < len(pairs):
        raise click.BadParameter("name each option once, as OPTION=VALUES, such as B=false,true.")
    return varied


@click.command()
@click.argument("data")
@click.option("--algorithm", default="j48", metavar="NAME", help="The learner, such as small or elegant.")
@click.option(
    "--m", metavar="VALUES", help="Values of -M, such as 2,5,10 or 1:50. J48 tries 1:100 unless given."
)
@click.option("--c", metavar="VALUES", help="Pruning confidences, such as 0.05:0.5:0.05; else 0.25.")
@click.option(
    "--vary",
    metavar="OPTION=VALUES",
    multiple=True,
    callback=_varied,
    help="Values of another option, such as binary_splits=false,true or B=false,true. May be repeated.",
)
@click.option("--options", default="", metavar="FLAGS", help='The flags that stay fixed, such as "-B -A".')
@click.option(
    "--rule", default="compact", type=click.Choice(["compact", "paper", "best"]), help="How to choose."
)
@click.option(
    "--rescale/--no-rescale", default=True, help="Multiply a column whose values lie too close for J48."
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
    """Find the M, or other settings, that give a small tree, and say whether tuning paid.

    \b
    Examples:
      pyweka-trees sweep diabetes.arff --report report.html
      pyweka-trees sweep visits.csv --target relapse --group patient
      pyweka-trees sweep diabetes.arff --m 1:30 --options "-B" --quick --json
      pyweka-trees sweep vote.arff --c 0.1:0.5:0.1 --vary B=false,true --vary A=false,true
      pyweka-trees sweep diabetes.arff --algorithm elegant --vary groups=3,5,10 --vary prune=false,true
    """
    check_outputs(data)
    from pyweka_trees.tables import write_csv
    from pyweka_trees.tuning import sweeping
    from pyweka_trees.tuning.summary import sweep_summary

    names = ("algorithm", "m", "c", "vary", "options", "rule", "rescale", "positive", "engine")
    settings = {name: given.pop(name) for name in (*names, "folds", "repeats", "seed")}
    settings["n_jobs"] = given.pop("jobs")
    is_usual = settings["algorithm"] == "j48" and settings["engine"] == "fast" and settings["repeats"] == 1
    problem = shared.load(data, brief=is_usual and not (settings["vary"] or settings["c"]), **given)
    result = sweeping.sweep(problem.X, problem.y, groups=problem.groups, nested=not quick, **settings)
    name, source = Path(data).name, shared.as_typed(data, given)  # A report is passed on: it shows no folder.
    with saving(
        (csv, lambda path: write_csv(result.table, path)),
        (save, result.save_tree),
        (report, lambda path: result.report(path, title=name, source=shared.as_typed(name, given))),
    ):
        print_result(as_json, sweep_summary(result, result.estimate, source), result.to_dict())
