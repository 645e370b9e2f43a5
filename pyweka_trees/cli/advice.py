"""The `characterize` and `recommend` commands."""

from typing import Any

import click

from pyweka_trees.cli import options as shared
from pyweka_trees.cli.output import print_result


@click.command()
@click.argument("data")
@shared.json_option
@shared.group_option
@shared.data_options
def characterize(data: str, as_json: bool, **given: Any) -> None:
    """Describe a dataset by its kind and 27 characteristics.

    \b
    Example:
      pyweka-trees characterize diabetes.arff
    """
    from pyweka_trees import advice

    problem = shared.load(data, **given)
    found = advice.characterize(problem.X, problem.y)
    print_result(as_json, found, found.to_dict() | ({"notes": found.notes} if found.notes else {}))


@click.command()
@click.argument("data")
@click.option("--method", default="landmark", metavar="NAME", help="landmark, stepwise, tree or paper.")
@click.option(
    "--knowledge",
    metavar="PATH",
    help="Advise from your own `study m`: its folder, knowledge.json or meta-database.",
)
@shared.json_option
@shared.group_option
@shared.data_options
def recommend(data: str, method: str, knowledge: str | None, as_json: bool, **given: Any) -> None:
    """Recommend J48's M without tuning, from what suited other datasets.

    \b
    Examples:
      pyweka-trees recommend diabetes.arff
      pyweka-trees recommend diabetes.arff --method paper --knowledge my-study
    """
    from pyweka_trees import advice

    problem = shared.load(data, **given)
    found = advice.recommend_m(problem.X, problem.y, method, knowledge)
    print_result(as_json, found, found.to_dict())
