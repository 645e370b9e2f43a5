"""The `weka` commands."""

import tempfile
from pathlib import Path
from typing import Any

import click

from pyweka_trees.cli import options as shared
from pyweka_trees.cli.output import note, print_text
from pyweka_trees.errors import DataError

_ONLY_WEKA_READS = (".xrff", ".json", ".names", ".libsvm", ".bsi", ".m")


@click.group()
def weka() -> None:
    """Use the classifiers in Weka itself."""


@weka.command()
def install() -> None:
    """Put the classifiers in your Weka, replacing only an earlier copy of them.

    Weka's folder is WEKA_HOME, or else wekafiles in your home folder.
    """
    from pyweka_trees.jvm.desktop import install_package

    print_text(f"Installed in {install_package()}. Restart Weka, and look under 'trees'.")


@weka.command()
@click.argument("data", required=False, type=click.Path(exists=True, dir_okay=False))
@click.option("--target", metavar="COLUMN", help="Put this column last, where Weka looks for the class.")
@shared.ignore_option
@shared.reading_options
def explorer(data: str | None, target: str | None, ignore: tuple[str, ...], **reading: Any) -> None:
    """Open the Weka Explorer with the classifiers. It needs no Weka of your own.

    DATA is any table that the other commands read. Weka gets it as they read it.
    """
    from pyweka_trees.jvm.desktop import run_explorer

    if data is None:
        return run_explorer(None)
    from pyweka_trees.tables import load_class_last, write_arff
    from pyweka_trees.tables.storage import format_suffix, without_gz

    if format_suffix(data) in _ONLY_WEKA_READS:
        return run_explorer(Path(data))
    try:
        table = load_class_last(data, target=target, ignore=ignore, **reading)
    except DataError as error:
        if format_suffix(data) != ".arff" or target or ignore:
            raise
        note(f"Note: {error} Weka gets the file as it is.")  # It also knows relational attributes.
        return run_explorer(Path(data))
    with tempfile.TemporaryDirectory(prefix="pyweka-trees-", ignore_cleanup_errors=True) as folder:
        converted = Path(folder, "data.arff")
        write_arff(table, converted, relation=without_gz(data).stem)
        return run_explorer(converted)


@weka.command()
@click.option("--package", is_flag=True, help="The zip for Weka's package manager instead.")
def jar(package: bool) -> None:
    """Print the path of the jar, for R or Java."""
    from pyweka_trees.jvm.locations import jar_path, weka_package_path

    print_text(weka_package_path() if package else jar_path())
