"""The `convert` command."""

from typing import Any

import click

from pyweka_trees.cli import options as shared
from pyweka_trees.cli.output import TABLE, check_outputs, note


@click.command()
@click.argument("source", metavar="IN")
@click.argument("destination", metavar="OUT", type=TABLE)
@click.option("--target", metavar="COLUMN", help="Put this column last, where Weka looks for the class.")
@shared.ignore_option
@shared.reading_options
def convert(
    source: str, destination: str, target: str | None, ignore: tuple[str, ...], **reading: Any
) -> None:
    """Convert a table to ARFF or CSV, as OUT's name says.

    \b
    Examples:
      pyweka-trees convert patients.csv patients.arff --ignore id --target relapse
      pyweka-trees convert diabetes.arff diabetes.csv
    """
    check_outputs(source)
    from pyweka_trees.tables import class_last, read_table, write_table

    table = class_last(read_table(source, **reading), target, ignore)
    write_table(table, destination)
    note(f"Wrote {len(table):,} rows and {table.shape[1]:,} columns to {destination}.")
