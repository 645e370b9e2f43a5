"""The `weka` commands."""

import click

from pyweka_trees.cli.output import print_text


@click.group()
def weka() -> None:
    """Use RLBOR, ElegantDT and TunedJ48 in Weka itself."""


@weka.command()
def install() -> None:
    """Put the classifiers in your Weka, replacing only an earlier copy of them.

    Weka's folder is WEKA_HOME, or else wekafiles in your home folder.
    """
    from pyweka_trees.jvm.desktop import install_package

    print_text(f"Installed in {install_package()}. Restart Weka, and look under 'trees'.")


@weka.command()
@click.argument("data", required=False, type=click.Path(exists=True, dir_okay=False))
def explorer(data: str | None) -> None:
    """Open the Weka Explorer with the classifiers. It needs no Weka of your own."""
    from pyweka_trees.jvm.desktop import run_explorer

    run_explorer(data)


@weka.command()
@click.option("--package", is_flag=True, help="The zip for Weka's package manager instead.")
def jar(package: bool) -> None:
    """Print the path of the jar, for R or Java."""
    from pyweka_trees.jvm.locations import jar_path, weka_package_path

    print_text(weka_package_path() if package else jar_path())
