"""The `study` commands."""

from collections.abc import Callable
from dataclasses import fields
from typing import TYPE_CHECKING, Any

import click

from pyweka_trees.cli import options as shared
from pyweka_trees.cli.output import Output, check_outputs, note, print_result, saving, show_warning

if TYPE_CHECKING:
    from pyweka_trees.studies.study import Study

_NOTES_SHOWN = 20


@click.group()
def study() -> None:
    """Run a paper's experiment on many datasets.

    DATA is a file, or a folder to search for tables. A run that was stopped resumes where it was.

    \b
    Examples:
      pyweka-trees study m datasets/ --out m-study
      pyweka-trees study rlbor datasets/ --out rlbor-study --scheduler tcp://127.0.0.1:8786
    """


def _study_options(folds: int) -> Callable[[shared.Command], shared.Command]:
    return shared.together(
        click.argument("data", nargs=-1, required=True),
        click.option(
            "--out", required=True, metavar="DIR", help="For the tables, report and stored results."
        ),
        shared.json_option,
        shared.resampling_options(folds),
        shared.group_option,
        shared.jobs_option,
        click.option("--scheduler", metavar="ADDRESS", help="Use the workers of this Dask scheduler."),
        shared.data_options,
    )


@study.command()
@_study_options(folds=5)
@click.option(
    "--save-knowledge", type=Output(".json"), metavar="FILE.json", help="Also save the knowledge base here."
)
def m(**given: Any) -> None:
    """Sweep M and C on each dataset, and learn to recommend M."""
    from pyweka_trees.studies import MStudy

    _run(MStudy, **given)


@study.command()
@_study_options(folds=10)
@click.option("--budget", type=int, metavar="N", help="Limits the work of the exact search, as in RLBOR.")
def rlbor(**given: Any) -> None:
    """Compare RLBOR with ID3 and with the fewest leaves possible."""
    from pyweka_trees.studies import RlborStudy

    _run(RlborStudy, **given)


@study.command()
@_study_options(folds=10)
@click.option("--groups", default="3,5,10,20", metavar="LIST", help="The numbers of groups to try.")
def elegant(**given: Any) -> None:
    """Compare the Elegant decision tree with SLIQ and ID3."""
    from pyweka_trees.studies import ElegantStudy

    _run(ElegantStudy, **given)


def _run(
    kind: "type[Study]",
    data: tuple[str, ...],
    out: str,
    as_json: bool,
    jobs: int,
    save_knowledge: str | None = None,
    **given: Any,
) -> None:
    check_outputs(*data)
    from pyweka_trees.advice import load_knowledge
    from pyweka_trees.studies import run_study

    settings = {field.name: given.pop(field.name) for field in fields(kind)}
    chosen = kind(**{name: value for name, value in settings.items() if value is not None})
    run = run_study(chosen, data, out, n_jobs=jobs, **given)
    for name, reason in run.failures.items():
        note(f"Failed: {name}: {reason}")
    notes = [f"{name}: {sentence}" for name, status, sentence in run.notes.to_numpy() if status == "used"]
    for sentence in notes[:_NOTES_SHOWN]:
        show_warning(sentence)
    if len(notes) > _NOTES_SHOWN:
        note(f"The report has all {len(notes):,} notes.")
    with saving((save_knowledge, lambda path: load_knowledge(run.folder).save(path))):
        print_result(as_json, run, run.to_dict())
