"""The `convert` command."""

from typing import Any

import click

from pyweka_trees.cli import options as shared
from pyweka_trees.cli.output import TABLE, check_outputs, note


@click.command()
@click.argument("source", metavar="IN")
@click.argument("destination", metavar="OUT", type=TABLE)
@click.option(
    "--as-used", is_flag=True, help="Keep just what a sweep learns from, with a nominal class last."
)
@shared.group_option
@shared.data_options
def convert(source: str, destination: str, as_used: bool, **given: Any) -> None:
    """Convert a table to ARFF, CSV or Excel, as OUT's name says.

    --target puts that column last, where Weka looks for the class.

    \b
    Examples:
      pyweka-trees convert patients.csv patients.arff --ignore id --target relapse
      pyweka-trees convert diabetes.arff diabetes.csv
    """
    check_outputs(source)
    from pyweka_trees.tables import load_class_last, write_table
    from pyweka_trees.tables.problems import table_as_used

    if as_used:
        table = table_as_used(shared.load(source, **given))
    else:
        if given.pop("keep") or given.pop("group"):
            raise click.UsageError("--keep and --group have a meaning only with --as-used.")
        table = load_class_last(source, **given)
    write_table(table, destination)
    note(f"Wrote {len(table):,} rows and {table.shape[1]:,} columns to {destination}.")
