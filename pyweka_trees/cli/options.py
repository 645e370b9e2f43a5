"""The options that several commands share, and loading the data that they describe."""

import csv
import re
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

import click
from click.core import ParameterSource

from pyweka_trees.cli.output import REPORT

if TYPE_CHECKING:
    from pyweka_trees.learners.learner import Learner
    from pyweka_trees.tables import Problem

_SMALL_TABLE = 35_000  # cells

Command = TypeVar("Command", bound=Callable[..., Any])


def together(*decorators: Callable[[Any], Any]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


def _column_types(
    context: click.Context, option: click.Parameter, pairs: Sequence[str]
) -> dict[str, str | list[str]]:
    types: dict[str, str | list[str]] = {}
    for pair in pairs:
        if "=ordered:" in pair:
            name, _, labels = pair.partition("=ordered:")
            types[name] = [label.strip() for label in next(csv.reader([labels], skipinitialspace=True), [])]
        elif "=" in pair:
            name, _, kind = pair.rpartition("=")
            types[name] = kind
        else:
            raise click.BadParameter(f"write it as COLUMN=KIND, not {pair!r}.")
    return types


def _row_numbers(context: click.Context, option: click.Parameter, text: str | None) -> list[int] | None:
    if text is None or text == "none":
        return None if text is None else []
    spans = [re.fullmatch(r"\s*([1-9]\d{0,6})(?:[:-]([1-9]\d{0,6}))?\s*", part) for part in text.split(",")]
    rows = [span and range(int(span[1]), int(span[2] or span[1]) + 1) for span in spans]
    if not all(rows):
        raise click.BadParameter(f"give row numbers from 1, such as 2,3 or 2:5, or none, not {text!r}.")
    return [row for span in rows for row in span or ()]


json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
jobs_option = click.option("--jobs", default=-1, metavar="N", help="Cores to use; -1 is all of them.")
report_option = click.option(
    "--report", type=REPORT, metavar="FILE.html", help="Write a report with pictures."
)
ignore_option = click.option(
    "--ignore", metavar="COLUMN", multiple=True, help="Leave a column out. May be repeated."
)
group_option = click.option(
    "--group", metavar="COLUMN", help="Keep the rows that share this value, such as a patient's, in one fold."
)

reading_options = together(
    click.option(
        "--no-header", "header", flag_value=False, default=True, show_default=False, help="Row 1 is data."
    ),
    click.option("--header-row", type=int, metavar="N", help="The row that holds the names, counted from 1."),
    click.option(
        "--skip-rows",
        metavar="ROWS",
        callback=_row_numbers,
        help="Row numbers to leave out, such as 2,3; or none.",
    ),
    click.option("--encoding", metavar="NAME", help="Of a file that is not UTF-8, such as cp1252."),
    click.option("--separator", metavar="CHAR", help="Between cells, if it is not plain from the file."),
    click.option("--decimal", metavar="CHAR", help="The decimal mark, if it is not plain from the file."),
    click.option("--missing", metavar="TEXT", multiple=True, help="Another way to write a missing value."),
    click.option("--sheet", metavar="NAME", help="Which sheet of a workbook."),
    click.option(
        "--type",
        "types",
        metavar="COLUMN=KIND",
        multiple=True,
        callback=_column_types,
        help="Read a column as numeric, nominal, ordered, ordered:LOW,...,HIGH, string, date, date-dmy, "
        "date-mdy, time or duration.",
    ),
)
"""The keywords of `read_table`."""

data_options = together(
    click.option("--target", metavar="COLUMN", help="The class, if it is not the last column."),
    ignore_option,
    click.option("--keep", metavar="COLUMN", multiple=True, help="Use a column that looks like an id."),
    reading_options,
)
"""The keywords of `load`."""


small_tree_options = together(
    click.option("--max-leaves", type=int, metavar="N", help="The largest tree to allow."),
    click.option(
        "--sensitivity", type=float, metavar="SHARE", help="Make a rule that finds this share of events."
    ),
    click.option("--threshold", type=float, metavar="RISK", help="Answer the event at this risk or more."),
)
SMALL_TREE_KEYWORDS = ("max_leaves", "sensitivity", "threshold")
positive_option = click.option(
    "--positive", metavar="CLASS", help="The event, of two classes: 1 or yes, else the rarer."
)


def learner(algorithm: str, flags: str, settings: Mapping[str, Any]) -> "Learner":
    """`settings` are keywords of SmallTree that have options of their own, None where not given."""
    from pyweka_trees.learners.learner import Learner

    named = Learner.named(algorithm, flags)
    settings = {name: value for name, value in settings.items() if value is not None}
    if foreign := [name for name in settings if name not in named.settings]:
        raise click.UsageError(f"--{foreign[0].replace('_', '-')} is for --algorithm small, not {algorithm}.")
    return Learner.of(named.algorithm, named.settings | settings)


def resampling_options(folds: int) -> Callable[[Command], Command]:
    return together(
        click.option("--folds", default=folds, metavar="N", help="Folds of the cross-validation."),
        click.option("--repeats", default=1, metavar="N", help="Repeat it with consecutive seeds."),
        click.option("--seed", default=1, metavar="N", help="Gives the folds that Weka makes from it."),
    )


def load(path: str, brief: bool = False, **keywords: Any) -> "Problem":
    """Read and split a file, and tell the user at once what was done to it.

    `brief` says that the command's work is over in seconds if the table is small.
    """
    from pyweka_trees.jvm.runtime import expect_brief_work
    from pyweka_trees.tables import load_problem, with_warnings_given

    problem = load_problem(path, **keywords)
    if brief and problem.X.size <= _SMALL_TABLE:
        expect_brief_work()
    return problem._replace(X=with_warnings_given(problem.X))


def as_typed(path: str, keywords: Mapping[str, Any]) -> list[str]:
    """A file's name, and the options that gave these keywords of `load`."""
    from pyweka_trees.tables.messages import kind_as_typed

    context, words = click.get_current_context(), [path]
    for option in context.command.params:
        if (
            option.name in keywords
            and context.get_parameter_source(option.name) is ParameterSource.COMMANDLINE
        ):
            value = keywords[option.name]
            if isinstance(value, dict):
                value = tuple(f"{key}={kind_as_typed(kind)}" for key, kind in value.items())
            elif isinstance(value, list):
                value = ",".join(map(str, value)) or "none"
            for item in value if isinstance(value, tuple) else [value]:
                words += [option.opts[0]] if isinstance(item, bool) else [option.opts[0], str(item)]
    return words
