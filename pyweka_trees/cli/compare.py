"""The `compare` command."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from pyweka_trees.cli import options as shared
from pyweka_trees.cli.output import check_outputs, print_result, saving


@click.command()
@click.argument("data", nargs=-1, required=True)
@click.option(
    "--algorithm",
    "algorithms",
    metavar='"NAME [FLAGS]"',
    multiple=True,
    help="May be repeated; the first is the reference. Unless given, all of this package's against j48.",
)
@shared.report_option
@shared.json_option
@shared.resampling_options(folds=10)
@shared.group_option
@shared.jobs_option
@shared.data_options
def compare(
    data: tuple[str, ...], algorithms: tuple[str, ...], report: str | None, as_json: bool, **given: Any
) -> None:
    """Cross-validate several algorithms on the same folds.

    NAME is j48, tuned-j48, small, rlbor, id3, elegant or sliq, or the class of any Weka classifier.

    \b
    Examples:
      pyweka-trees compare diabetes.arff vote.arff --report comparison.html
      pyweka-trees compare vote.arff --algorithm j48 --algorithm "j48 -M 10"
      pyweka-trees compare vote.arff --algorithm j48 --algorithm weka.classifiers.functions.Logistic
    """
    check_outputs(*data)
    from pyweka_trees.tuning import comparison, comparison_report

    settings = {name: given.pop(name) for name in ("folds", "repeats", "seed")}
    settings["n_jobs"] = given.pop("jobs")
    if algorithms:
        settings["algorithms"] = algorithms
    problems = {path: shared.load(path, **given) for path in data}  # A bad file is found before any work.
    results = {
        path: comparison.compare(problem.X, problem.y, groups=problem.groups, **settings)
        for path, problem in problems.items()
    }

    def write_report(path: str) -> None:
        named = dict(zip(_names(list(results)), results.values(), strict=True))
        comparison_report.report_comparisons(named, path, source=shared.as_typed(Path(data[0]).name, given))

    with saving((report, write_report)):
        print_result(
            as_json,
            "\n".join(f"{path}\n\n{result}\n" for path, result in results.items()),
            {"datasets": [{"data": path, **result.to_dict()} for path, result in results.items()]},
        )


def _names(paths: Sequence[str]) -> Sequence[str]:
    """A report is passed on, so it shows folders only where files share a name."""
    names = [Path(path).name for path in paths]
    return names if len(set(names)) == len(names) else paths
