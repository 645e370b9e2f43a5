"""The `r` commands."""

import click

from pyweka_trees.cli.output import print_text


@click.group()
def r() -> None:
    """Use the classifiers in R."""


@r.command()
def package() -> None:
    """Print the path of the R source package.

    \b
    Example, in R:
      install.packages(system("pyweka-trees r package", intern = TRUE), repos = NULL, type = "source")
    """
    from pyweka_trees.jvm.locations import r_package_path

    print_text(r_package_path())
