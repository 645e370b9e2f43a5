"""SPSS, Stata and SAS files: against their CSV twins, and against R's haven and foreign."""

import datetime
import subprocess
import sys

import numpy as np
import pandas as pd
import pyreadstat
import pytest
from pandas.testing import assert_frame_equal

from pyweka_trees import DataError, read_table
from pyweka_trees.tables import limits, load_problem, match_rows, read_for_model, training_data, write_table
from tests.support import run_python

CODES = pd.DataFrame({"age": [61, 999, 48, -5], "stage": [3, 1, 9, 2], "died": [1, 0, 0, 1]}, dtype=float)
DECLARED = {
    "column_labels": {"stage": "Tumour stage", "died": "Died within a year"},
    "variable_value_labels": {
        "age": {999: "not asked"},
        "stage": {1: "early", 2: "middle", 3: "late", 9: "unknown"},
        "died": {0: "alive", 1: "dead"},
    },
    "missing_ranges": {"age": [999, {"lo": -np.inf, "hi": -1}], "stage": [9]},
    "variable_measure": {"stage": "ordinal"},
}
WRITTEN_BY_R = r"""
t <- data.frame(
  dose = c(0.1 + 0.2, NA, -7, 1250), site = c("Oslo", "St Ives", NA, "Oslo"),
  seen = as.Date(c("2021-09-01", NA, "1950-02-03", "2024-02-29")),
  picked = as.POSIXct(c("2021-09-01 06:30:00", "2021-09-02 00:00:01", NA, "1959-12-31 23:59:59")))
times <- cbind(t, arrival = hms::hms(c(0, 55500, NA, 61)))
labelled <- cbind(t, arm = factor(c("placebo", "drug", NA, "drug"), c("placebo", "drug")))
haven::write_sav(cbind(labelled, times["arrival"]), "haven.sav")
haven::write_sav(labelled, "haven.zsav", compress = "zsav")
haven::write_dta(labelled, "haven.dta")
haven::write_xpt(times, "haven.xpt")
haven::write_xpt(t, "old.xpt", version = 5)
suppressWarnings(haven::write_sas(t, "haven.sas7bdat"))
foreign::write.dta(labelled[c("dose", "seen", "arm")], "foreign.dta")
for (example in c("iris.sas7bdat", "iris.dta", "iris.sav"))
  file.copy(system.file("examples", example, package = "haven"), example)
readers <- list(sav = haven::read_sav, zsav = haven::read_sav, dta = haven::read_dta,
                xpt = haven::read_xpt, sas7bdat = haven::read_sas)
for (file in list.files(pattern = "sav$|dta$|xpt$|sas7bdat$")) {
  read <- as.data.frame(haven::as_factor(readers[[tools::file_ext(file)]](file)))
  read[] <- lapply(read, function(it) if (is.numeric(it)) sprintf("%.17g", it) else as.character(it))
  write.csv(read, paste0(file, ".csv"), quote = FALSE, row.names = FALSE)
}
"""


@pytest.fixture
def sav(tmp_path):
    pyreadstat.write_sav(CODES, tmp_path / "t.sav", **DECLARED)
    return tmp_path / "t.sav"


def test_declared_labels_codes_order_and_titles_reach_the_learner(sav):
    X, y, _ = load_problem(sav)
    data = training_data(X, y)
    age, stage = data.schema.columns
    assert (age.kind, stage.labels, stage.ordered) == ("numeric", ("early", "middle", "late"), True)
    assert (stage.title, data.schema.target.title) == ("Tumour stage", "Died within a year")
    assert y.tolist() == ["dead", "alive", "alive", "dead"]
    np.testing.assert_array_equal(data.values, [[61, np.nan, 48, np.nan], [2, 0, np.nan, 1]])
    new = pd.DataFrame({"age": [999, -3, 70], "stage": "late"})
    np.testing.assert_array_equal(match_rows(new, data.schema)[0], [np.nan, np.nan, 70])


def test_types_and_missing_overrule_the_file(sav):
    table = read_table(sav, types={"stage": "numeric", "died": "ordered"}, missing=["48", "alive"])
    np.testing.assert_array_equal(table[["age", "stage"]].T, [[61, *[np.nan] * 3], [3, 1, np.nan, 2]])
    assert table["died"].dtype == pd.CategoricalDtype(["dead"], ordered=True)


def test_a_model_that_learnt_from_codes_gets_codes(sav):
    schema = training_data(CODES[["age", "stage"]], CODES["died"]).schema
    table = read_for_model(sav, schema)
    assert (table["stage"][0], table["died"].tolist()) == (3, [1, 0, 0, 1])


def test_a_measurement_with_a_few_labels_stays_one(tmp_path, noted):
    pain = pd.DataFrame({"pain": np.arange(11.0)})
    pyreadstat.write_dta(pain, tmp_path / "t.dta", variable_value_labels={"pain": {0: "none", 10: "worst"}})
    table, notes = noted(tmp_path / "t.dta")
    assert (table["pain"].tolist(), "'worst'" in notes) == (list(range(11)), True)


@pytest.mark.parametrize(
    ("write", "name", "display", "stored", "meant"),
    [
        (pyreadstat.write_sav, "t.sav", "ADATE10", 13797216000, datetime.datetime(2020, 1, 1)),
        (pyreadstat.write_sav, "t.sav", "TIME8", 93600, datetime.timedelta(hours=26)),
        (pyreadstat.write_dta, "t.dta", "%tdDD/NN/CCYY", 21915, datetime.datetime(2020, 1, 1)),
        (pyreadstat.write_dta, "t.dta", "%tcHH:MM", 3_660_000, datetime.time(1, 1)),
        (pyreadstat.write_xport, "t.xpt", "DDMMYY10.", 21915, datetime.datetime(2020, 1, 1)),
        (pyreadstat.write_xport, "t.xpt", "PERCENT8.1", 0.07, 7),
    ],
)
def test_display_formats_give_numbers_their_meaning(tmp_path, write, name, display, stored, meant):
    write(pd.DataFrame({"x": [float(stored)]}), tmp_path / name, variable_format={"x": display})
    assert read_table(tmp_path / name)["x"].tolist() == [meant]


def test_files_that_r_wrote_are_read_as_r_reads_them(rscript, tmp_path):
    rscript(WRITTEN_BY_R, needs="haven")
    twins = sorted(tmp_path.glob("*.csv"))
    assert len(twins) == 10
    for twin in twins:
        table = read_table(twin.with_suffix(""))
        assert_frame_equal(table, read_table(twin), check_exact=True, check_categorical=False, obj=twin.stem)
    assert read_table(tmp_path / "foreign.dta")["arm"].cat.categories.tolist() == ["placebo", "drug"]


@pytest.mark.parametrize("suffix", ["sav", "dta", "xpt"])
def test_a_damaged_or_too_large_file_is_refused(tmp_path, monkeypatch, suffix):
    path = tmp_path / f"t.{suffix}"
    write = {"sav": pyreadstat.write_sav, "dta": pyreadstat.write_dta, "xpt": pyreadstat.write_xport}[suffix]
    write(pd.concat([CODES] * 100), path)
    whole = path.read_bytes()
    for content in [b"", b"age,died\n61,1\n", whole[:100], whole[: len(whole) // 2 | 1], whole[:-21]]:
        path.write_bytes(content)
        with pytest.raises(DataError, match="not a readable"):
            read_table(path)
    path.write_bytes(whole)
    monkeypatch.setattr(limits, "MAX_CELLS", 1000)
    with pytest.raises(DataError, match="limit of 1,000 cells"):
        read_table(path)


def test_no_wrong_byte_in_the_variables_of_an_spss_file_ends_the_process(sav):
    done = run_python(f"""
        import contextlib, pathlib, warnings
        from pyweka_trees import DataError, read_table
        warnings.simplefilter("ignore")
        path = pathlib.Path({str(sav)!r})
        whole = path.read_bytes()
        for place in range(176, 560, 12):
            path.write_bytes(whole[:place] + b"\\x7f" + whole[place + 1 :])
            with contextlib.suppress(DataError):
                read_table(path)
    """)
    assert (done.returncode, done.stderr) == (0, "")


def test_a_labelled_code_that_is_no_text_is_refused(tmp_path):
    path = tmp_path / "t.sav"
    pyreadstat.write_sav(
        pd.DataFrame({"sex": ["f", "m"]}), path, variable_value_labels={"sex": {"fq": "woman"}}
    )
    path.write_bytes(path.read_bytes().replace(b"fq", b"f\xff"))
    with pytest.raises(DataError, match="not a readable SPSS file"):
        read_table(path)


@pytest.mark.parametrize("name", ["t.sav", "t.csv", "t.arff", "t.xlsx"])
def test_standard_input_may_hold_any_format(sav, name):
    path = sav.with_name(name)
    if path != sav:
        write_table(read_table(sav), path)
    command = [sys.executable, "-m", "pyweka_trees", "convert", "-", "-"]
    done = subprocess.run(command, input=path.read_bytes(), capture_output=True, check=True)
    assert done.stdout.split() == [
        b"age,stage,died",
        b"61,late,dead",
        b",early,alive",
        b"48,,alive",
        b",middle,dead",
    ]
