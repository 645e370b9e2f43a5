"""The command line: parsing and printing, nothing else.

Commands import the library inside their functions, so that `--help` never waits for pandas.
"""

import atexit
import gc
import io
import signal
import sys
import warnings

import click

from pyweka_trees.cli import advice, analyze, compare, convert, models, r, study, sweep, weka
from pyweka_trees.cli.output import note, show_warning
from pyweka_trees.errors import DataWarning, JavaError, PywekaError
from pyweka_trees.version import __version__

_BY_SIGNAL = 128  # Shells report this plus the signal's number.
_SIGPIPE = 13  # Windows has no signal.SIGPIPE.


@click.group(context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.version_option(__version__, prog_name="pyweka-trees")
def app() -> None:
    """Small, readable decision trees from Weka.

    DATA is an ARFF, CSV, Excel, SPSS, Stata or SAS file, or - for standard input. The class is its last
    column, unless --target names another.

    \b
    Examples:
      pyweka-trees sweep patients.csv --report report.html --save model.json
      pyweka-trees predict model.json new-patients.csv
    """


for command in (
    analyze.analyze,
    analyze.validate,
    sweep.sweep,
    models.fit,
    models.predict,
    models.show,
    compare.compare,
    advice.characterize,
    advice.recommend,
    study.study,
    convert.convert,
    weka.weka,
    r.r,
):
    app.add_command(command)


def main(arguments: list[str] | None = None) -> None:
    # Imports make many objects and no garbage. Searching them takes a tenth of a short run.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    # Ending by an exception stops the workers and removes half-written files.
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(_BY_SIGNAL + number))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("always", DataWarning)
            warnings.showwarning = show_warning
            sys.exit(app.main(arguments, "pyweka-trees", standalone_mode=False) or 0)
    except click.ClickException as error:
        error.show()
        sys.exit(error.exit_code)
    except PywekaError as error:
        if isinstance(error.__cause__, BrokenPipeError):  # A reader such as `head` has seen enough.
            sys.exit(_BY_SIGNAL + _SIGPIPE)
        note(f"Error: {error}")
        sys.exit(1 if isinstance(error, JavaError) else 2)
    except OSError as error:
        sys.exit(f"Error: {error}")
    except MemoryError:
        sys.exit("Error: The computer ran out of memory. Use fewer rows or columns.")
    except click.Abort:
        note("Stopped.")
        sys.exit(_BY_SIGNAL + signal.SIGINT)
