"""A finished run, as text and as the files in its folder."""

import warnings
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from pyweka_trees.errors import DataWarning
from pyweka_trees.files import write_text
from pyweka_trees.report import Page, Section, Table
from pyweka_trees.report.terminal import columns, wrapped
from pyweka_trees.studies.datasets import Dataset
from pyweka_trees.studies.folder import Result
from pyweka_trees.studies.study import Findings, Study
from pyweka_trees.studies.summaries import text_table
from pyweka_trees.tables import write_table
from pyweka_trees.tables.messages import counted

REPORT = "report.html"
NOTES = "notes.csv"

_TABLE_FORMATS = ("csv", "arff")


@dataclass(frozen=True, repr=False)
class StudyRun:
    study: Study
    folder: Path
    findings: Findings
    results: dict[Dataset, Result]
    failures: dict[str, str]
    """Why a dataset has no result, by its name."""
    resumed: int
    """How many of the results were already in the folder."""

    @property
    def tables(self) -> dict[str, pd.DataFrame]:
        return self.findings.tables

    @property
    def notes(self) -> pd.DataFrame:
        """The datasets that failed, and then what was done to the others."""
        failed = [(name, "failed", reason) for name, reason in self.failures.items()]
        used = [
            (dataset.name, "used", note) for dataset, found in self.results.items() for note in found["notes"]
        ]
        return pd.DataFrame(failed + used, columns=["dataset", "status", "note"])

    def to_dict(self) -> dict[str, Any]:
        return {
            "study": self.study.name,
            "settings": asdict(self.study),
            "verdict": self.findings.verdict,
            "folder": str(self.folder),
            "datasets": len(self.results),
            "resumed": self.resumed,
            "failures": self.failures,
            "notes": {dataset.name: found["notes"] for dataset, found in self.results.items()},
            "summaries": {title: part.to_dict("records") for title, part in self.findings.summaries.items()},
        }

    def __repr__(self) -> str:
        tables = [text_table(summary, title) for title, summary in self.findings.summaries.items()]
        return "\n\n".join(
            [
                wrapped(self.findings.verdict),
                *(f"{wrapped(table.caption)}\n{columns(table.heading, table.rows)}" for table in tables),
                f"{counted(len(self.results), 'dataset')} finished ({self.resumed:,} in an earlier run) "
                f"and {len(self.failures):,} failed. See {self.folder / REPORT}",
            ]
        )


def output_names(study: Study) -> list[str]:
    tables = [f"{name}.{suffix}" for name in study.table_names for suffix in _TABLE_FORMATS]
    return [*tables, *study.document_names, NOTES, REPORT]


def write_outputs(run: StudyRun) -> None:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", DataWarning)  # They would be about the spelling of datasets' names.
        for name, table in run.tables.items():
            for suffix in _TABLE_FORMATS:
                write_table(table, run.folder / f"{name}.{suffix}")
        write_table(run.notes, run.folder / NOTES)
    for name, text in run.findings.documents.items():
        write_text(run.folder / name, text)
    _page(run).save(run.folder / REPORT)


def _page(run: StudyRun) -> Page:
    study, findings = run.study, run.findings
    summaries = [text_table(summary, title) for title, summary in findings.summaries.items()]
    sections = [Section("Summary", summaries), *findings.sections]
    for status, heading in (("failed", "Datasets that failed"), ("used", "What was done to the data")):
        if rows := [[name, note] for name, found, note in run.notes.to_numpy() if found == status]:
            sections.append(Section(heading, [Table(["Dataset", "Note"], rows, text_columns=2)]))
    plan = f"{study.repeats} x {study.folds} folds, seed {study.seed}"
    return Page(study.title, findings.verdict, sections, f"{counted(len(run.results), 'dataset')}; {plan}")
