"""Reading and writing one file: this project, Weka, liac-arff, pandas and pyreadstat."""

from collections.abc import Callable
from pathlib import Path

import jpype
import pandas as pd
import pyreadstat

import arff
from pyweka_trees import read_table, start_jvm, write_arff
from pyweka_trees.tables import row_weights, write_table

Calls = dict[str, dict[str, Callable[[], object]]]
"""By feature and then by library, the calls to time."""

_MOST_WORKBOOK_CELLS = 500_000


def contenders(table: pd.DataFrame, folder: Path) -> Calls:
    return _arff(table, folder) | (_other_formats(table, folder) if row_weights(table) is None else {})


def _other_formats(table: pd.DataFrame, folder: Path) -> Calls:
    """Every library is asked for labels in the place of their codes, where the format has them."""
    csv, xlsx, sav, dta, xpt = (folder / f"read.{suffix}" for suffix in ("csv", "xlsx", "sav", "dta", "xpt"))
    nominal = table.select_dtypes("category")
    coded = table.assign(**{name: column.cat.codes.astype("int32") for name, column in nominal.items()})
    labels = {name: dict(enumerate(column.cat.categories)) for name, column in nominal.items()}
    write_table(table, csv)
    pyreadstat.write_sav(coded, sav, variable_value_labels=labels)
    pyreadstat.write_dta(coded, dta, variable_value_labels=labels)
    pyreadstat.write_xport(coded, xpt, file_format_version=5)
    calls: Calls = {
        "Read CSV": {"ours": lambda: read_table(csv), "pandas": lambda: pd.read_csv(csv)},
        "Read SPSS": {
            "ours": lambda: read_table(sav),
            "pyreadstat": lambda: pyreadstat.read_sav(sav, apply_value_formats=True),
        },
        "Read Stata": {"ours": lambda: read_table(dta), "pandas": lambda: pd.read_stata(dta)},
        "Read SAS transport": {"ours": lambda: read_table(xpt), "pandas": lambda: pd.read_sas(xpt)},
    }
    if table.size <= _MOST_WORKBOOK_CELLS:
        write_table(table, xlsx)
        calls["Read Excel"] = {
            "ours": lambda: read_table(xlsx),
            "pandas with calamine": lambda: pd.read_excel(xlsx, engine="calamine"),
        }
    return calls


def _arff(table: pd.DataFrame, folder: Path) -> Calls:
    """Each writer starts from its own library's form of the table."""
    source, output = folder / "read.arff", folder / "written.arff"
    write_arff(table, source)
    start_jvm()

    def weka_read() -> object:
        reader = jpype.JClass("java.io.BufferedReader")(jpype.JClass("java.io.FileReader")(str(source)))
        try:
            return jpype.JClass("weka.core.Instances")(reader)
        finally:
            reader.close()

    def liac_read() -> object:
        with source.open(encoding="utf-8") as stream:
            return arff.load(stream)

    data = weka_read()

    def weka_write() -> None:
        jpype.JClass("weka.core.converters.ConverterUtils$DataSink").write(str(output), data)

    calls: Calls = {
        "Read ARFF": {"ours": lambda: read_table(source), "Weka": weka_read},
        "Write ARFF": {"ours": lambda: write_arff(table, output), "Weka": weka_write},
    }
    if row_weights(table) is None:  # liac-arff has no weights.
        content = liac_read()
        calls["Read ARFF"]["liac-arff"] = liac_read
        calls["Write ARFF"]["liac-arff"] = lambda: output.write_text(arff.dumps(content), encoding="utf-8")
    return calls
