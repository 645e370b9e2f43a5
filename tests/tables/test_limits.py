import gzip
import io
import tracemalloc

import numpy as np
import openpyxl
import pandas as pd
import pytest

from pyweka_trees import DataError, read_table
from pyweka_trees.tables import limits, storage, training_data


def numeric_header(width):
    return "@relation r\n" + "".join(f"@attribute a{place} real\n" for place in range(width)) + "@data\n"


def test_size_counts_after_decompression(read, monkeypatch):
    monkeypatch.setattr(limits, "MAX_BYTES", 2000)
    book = io.BytesIO()
    openpyxl.Workbook().save(book)
    with pytest.raises(DataError, match="limit of 2,000 bytes"):
        read(gzip.compress(b"1,2\n" * 1000), "t.csv.gz")
    monkeypatch.setattr(limits, "MAX_BYTES", len(book.getvalue()))
    with pytest.raises(DataError, match="bytes, uncompressed"):
        read(book.getvalue(), "t.xlsx")


@pytest.mark.parametrize(("pack", "name"), [(bytes, "t.csv"), (gzip.compress, "t.csv.gz")])
def test_a_large_file_within_the_limit_is_read_whole(read, monkeypatch, pack, name):
    monkeypatch.setattr(storage, "_READ_UNMEASURED", 6)
    assert read(pack(b"a,b\n1,2\n3,4\n"), name) == {"a": [1, 3], "b": [2, 4]}


def test_too_many_columns(read):
    width = limits.MAX_COLUMNS + 1
    with pytest.raises(DataError, match="100,000 columns"):
        read(numeric_header(width), "t.arff")
    with pytest.raises(DataError, match="100,000 columns"):
        read(",".join(f"a{place}" for place in range(width)))
    with pytest.raises(DataError, match="100,000 columns"):
        training_data(np.zeros((1, width)), [1])


def test_a_small_sparse_file_cannot_fill_memory(read):
    with pytest.raises(DataError, match="cells"):
        read(numeric_header(5000) + "{}\n" * 100_000, "t.arff")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("t.arff.gz", numeric_header(50) + "{}\n" * 10**6),
        ("t.arff.gz", numeric_header(2) + "0 0\n" * 10**6),
        ("t.csv.gz", "0;0\n" * 10**6),
    ],
    ids=["sparse", "dense", "csv"],
)
def test_a_packed_file_past_the_cell_limit_is_refused_before_it_is_held(saved, monkeypatch, name, text):
    monkeypatch.setattr(storage, "_READ_UNMEASURED", 2**14)
    monkeypatch.setattr(storage, "_PIECE", 2**14)
    monkeypatch.setattr(limits, "MAX_CELLS", 10**6)
    path = saved(gzip.compress(text.encode()), name)
    tracemalloc.start()
    try:
        with pytest.raises(DataError, match="cells"):
            read_table(path)
        assert tracemalloc.get_traced_memory()[1] < len(text) / 4
    finally:
        tracemalloc.stop()


def test_too_many_labels(read):
    labels = [f"v{number}" for number in range(limits.MAX_LABELS + 1)]
    with pytest.raises(DataError, match=r"line 2.*100,001 different labels"):
        read(f"@relation r\n@attribute a {{{','.join(labels)}}}\n@data\n", "t.arff")
    with pytest.raises(DataError, match="100,001 different labels"):
        training_data(pd.DataFrame({"a": labels}), np.zeros(len(labels)))
