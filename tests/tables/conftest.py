import warnings

import numpy as np
import pandas as pd
import pytest

from pyweka_trees import read_table, start_jvm
from pyweka_trees.tables import origin_of, row_weights


@pytest.fixture
def saved(tmp_path):
    """Save text, with its line ends as they are, and return the path."""

    def save(content, name="table.csv"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.fixture
def read(saved):
    """Read text as a file, and return its columns as lists with None for a missing value."""

    def read_text(content, name="table.csv", **options):
        table = read_table(saved(content, name), **options)
        return {name: [None if pd.isna(cell) else cell for cell in column] for name, column in table.items()}

    return read_text


@pytest.fixture(scope="session")
def assert_weka_reads():
    """Check that Weka's own reader finds exactly this table in an ARFF file."""
    import jpype

    start_jvm()
    java = jpype.JClass

    def check(path, table):
        stream = java("java.io.FileInputStream")(str(path))
        if path.suffix == ".gz":
            stream = java("java.util.zip.GZIPInputStream")(stream)
        reader = java("java.io.BufferedReader")(java("java.io.InputStreamReader")(stream, "UTF-8"))
        try:
            data = java("weka.core.Instances")(reader)
        finally:
            reader.close()
        assert (data.numInstances(), data.numAttributes()) == table.shape
        for place, (name, column) in enumerate(table.items()):
            attribute, values = data.attribute(place), np.array(data.attributeToDoubleArray(place))
            assert str(attribute.name()) == name
            if attribute.isNominal():
                labels = [str(attribute.value(code)) for code in range(attribute.numValues())]
                assert labels == column.cat.categories.tolist()
                np.testing.assert_array_equal(np.nan_to_num(values, nan=-1), column.cat.codes)
            elif attribute.isString():
                texts = [pd.NA if np.isnan(value) else str(attribute.value(int(value))) for value in values]
                assert pd.array(texts, "string").equals(column.array)
            elif attribute.isDate():  # as clock times, since Weka reads them in the machine's zone
                clock = java("java.text.SimpleDateFormat")("yyyy-MM-dd HH:mm:ss.SSS")
                date = java("java.util.Date")
                times = [None if np.isnan(value) else str(clock.format(date(int(value)))) for value in values]
                np.testing.assert_array_equal(np.array(times, "datetime64[us]"), column.to_numpy())
            else:
                np.testing.assert_array_equal(values, column.to_numpy(), strict=True)
        if (weights := row_weights(table)) is not None:
            assert [row.weight() for row in data] == weights.tolist()

    return check


@pytest.fixture
def noted():
    """Read a file, and return its table and its notes as one text."""

    def read_noted(path, **options):
        with warnings.catch_warnings(record=True) as given:
            warnings.simplefilter("always")
            table = read_table(path, **options)
        notes = list(origin_of(table).notes)
        assert [str(warning.message) for warning in given] == notes
        return table, " ".join(notes)

    return read_noted
