import datetime
from decimal import Decimal

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
import scipy.sparse
from numpy.testing import assert_array_equal

from pyweka_trees import DataError, read_table
from pyweka_trees.tables import Column, match_rows, training_data

NAN = np.nan
Y = ["a", "b", "a"]
DAY = 86_400_000
DATES = ["1970-01-02", None, "1969-12-31"]
NUMBERS = ("numeric", (), [2, NAN, 1])
DURATIONS = ("duration", (), [2, NAN, 1])
CLOCKS = ("time", (), [2, NAN, 1])
LABELS = ("nominal", ("a", "b"), [1, NAN, 0])
TRUTHS = ("nominal", ("FALSE", "TRUE"), [1, NAN, 0])
TIMES = ("date", (), [DAY, NAN, -DAY])


def arrow(values):
    return pd.arrays.ArrowExtensionArray(values)


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        *(
            (pd.Series([2, None, 1], dtype=dtype), NUMBERS)
            for dtype in [
                "float32",
                "Int8",
                "Float64",
                "int64[pyarrow]",
                "double[pyarrow]",
                "Sparse[float]",
                object,
            ]
        ),
        (pd.Series([Decimal(2), pd.NA, Decimal(1)]), NUMBERS),
        (arrow(pa.array([Decimal(2), None, Decimal(1)])), NUMBERS),
        (pd.to_timedelta([2, None, 1], unit="s"), DURATIONS),
        (pd.Series([2, None, 1], dtype="duration[s][pyarrow]"), DURATIONS),
        ([datetime.time(0, 0, 2), None, datetime.time(0, 0, 1)], CLOCKS),
        (arrow(pa.array([2, None, 1], pa.time32("s"))), CLOCKS),
        *(
            (pd.Series(["b", None, "a"], dtype=dtype), LABELS)
            for dtype in ["str", "string", "category", object]
        ),
        (arrow(pa.array(["b", None, "a"])), LABELS),
        (arrow(pa.array(["b", None, "a"]).dictionary_encode()), ("nominal", ("b", "a"), [0, NAN, 1])),
        (pd.Categorical([2, None, 1], [3, 2, 1]), ("nominal", ("3", "2", "1"), [1, NAN, 2])),
        (pd.cut([2, NAN, 1], [0, 1, 2]), ("nominal", ("(0, 1]", "(1, 2]"), True, [1, NAN, 0])),
        (pd.Series([1, "1", "x"]), ("nominal", ("1", "x"), [0, 0, 1])),
        *(
            (pd.Series([True, None, False], dtype=dtype), TRUTHS)
            for dtype in ["boolean", "bool[pyarrow]", object]
        ),
        (pd.to_datetime(DATES), TIMES),
        (pd.to_datetime(DATES, utc=True).tz_convert("Asia/Tokyo"), TIMES),
        (pd.Series(pd.to_datetime(DATES)).astype("timestamp[ns][pyarrow]"), TIMES),
        (pd.Series(pd.to_datetime(DATES)).astype("date32[pyarrow]"), TIMES),
        (pd.PeriodIndex(DATES, freq="D"), TIMES),
        ([datetime.date(1970, 1, 2), None, datetime.date(1969, 12, 31)], TIMES),
        (pd.Series([None] * 3, dtype="str"), ("numeric", (), [NAN] * 3)),
        ([np.inf, 0, -np.inf], ("numeric", (), [np.inf, 0, -np.inf])),
    ],
)
def test_every_dtype_is_encoded_alike_for_training_and_prediction(values, expected):
    *described, codes = expected
    X = pd.DataFrame({"x": values})
    data = training_data(X, Y)
    assert data.schema.columns == (Column("x", *described),)
    assert_array_equal(data.values, [codes])
    assert_array_equal(match_rows(X, data.schema), [codes])


@pytest.mark.parametrize(
    ("X", "named"),
    [
        ([[1.5, "u"], [None, "v"], [3, "u"]], False),
        (np.array([[1.5, "u"], [NAN, "v"], [3, "u"]], object), False),
        (pd.DataFrame([[1.5, "u"], [NAN, "v"], [3, "u"]]), False),
        ({"x0": [1.5, None, 3], "x1": ["u", "v", "u"]}, True),
        (
            {"attributes": [("x0", "REAL"), ("x1", ["u", "v"])], "data": [[1.5, "u"], [None, "v"], [3, "u"]]},
            True,
        ),
        (
            {
                "attributes": [("x0", "REAL"), ("x1", ["u", "v"])],
                "data": [{0: 1.5}, {0: None, 1: "v"}, {0: 3}],
            },
            True,
        ),
    ],
)
def test_other_forms_of_table(X, named):
    data = training_data(X, Y)
    assert data.schema.columns == (Column("x0", "numeric"), Column("x1", "nominal", ("u", "v")))
    assert data.schema.named == named
    assert_array_equal(data.values, [[1.5, NAN, 3], [0, 1, 0]])


def test_a_long_array_is_transposed():
    X = np.arange(15_000).reshape(5000, 3)
    values = training_data(X, np.arange(5000) % 2).values
    assert values.flags.c_contiguous
    assert_array_equal(values, X.T)


def test_names_are_made_distinct():
    schema = training_data(pd.DataFrame(np.ones((3, 5)), columns=["a", "a", "a.1", 7, "class"]), Y).schema
    assert [column.name for column in (*schema.columns, schema.target)] == [
        "a",
        "a.2",
        "a.1",
        "7",
        "class",
        "class_",
    ]


@pytest.mark.parametrize(
    ("y", "labels", "values", "kind"),
    [
        ([10, 9, 10], ("9", "10"), [9, 10], "i"),
        (np.array([4.0, 2.0, 4.0]), ("2", "4"), [2.0, 4.0], "f"),
        (np.array([[True], [False], [True]]), ("FALSE", "TRUE"), [False, True], "b"),
        (pd.Series([2, 1, 2], dtype="Int64"), ("1", "2"), [1, 2], "i"),
        (np.array(["b", "a", "b"]), ("a", "b"), ["a", "b"], "O"),
        (
            pd.Categorical(["no", "yes", "no"], ["yes", "no", "?"]),
            ("yes", "no", "?"),
            ["yes", "no", "?"],
            "O",
        ),
    ],
)
def test_classes_keep_their_type(y, labels, values, kind):
    data = training_data(np.ones((3, 1)), y)
    assert data.schema.target.labels == labels
    assert (data.class_values.tolist(), data.class_values.dtype.kind) == (values, kind)
    assert data.classes.tolist() == [1, 0, 1]


def test_rows_without_a_class_are_left_out_and_counted():
    X = pd.DataFrame({"x": [1, 2, 3]}, pd.Index([0.5, 1, 2], name="arff_weight"))
    data = training_data(X, [1, None, 1], groups=["p", None, "q"])
    assert (data.values.tolist(), data.weights.tolist(), data.groups.tolist()) == ([[1, 3]], [0.5, 2], [0, 1])
    assert data.notes == ("Left out 1 row without a class, of 3.",)
    assert training_data(X, Y, sample_weight=[3, 4, 5]).weights.tolist() == [3, 4, 5]


@pytest.mark.parametrize(
    ("values", "note"),
    [([*map(str, range(29)), "<5"], "but '<5' are numbers"), ([f"p{n}" for n in range(30)], "each row")],
)
def test_text_that_was_hardly_meant_as_categories_is_noted(values, note):
    assert note in training_data({"x": values}, Y * 10).notes[0]
    assert not training_data({"x": pd.Categorical(values)}, Y * 10).notes


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"X": np.empty((0, 2)), "y": []}, "empty"),
        ({"X": np.empty((3, 0))}, r"0 feature\(s\)"),
        ({"X": [1, 2, 3]}, "Reshape your data"),
        ({"X": [[1], [1, 2], [3]]}, "differ in length"),
        ({"X": "data.csv"}, "read_table"),
        ({"X": np.ones((3, 1)) * 1j}, "Complex data not supported"),
        ({"X": scipy.sparse.eye(3)}, "Sparse"),
        ({"X": [[{}], [1], [2]]}, "argument must be a string, a number"),
        ({"y": None}, "y is None"),
        ({"y": Y[:2]}, "3 rows but y has 2"),
        ({"y": np.ones((3, 2))}, "1d array"),
        ({"y": [None] * 3}, "No row has a class"),
        ({"y": [0.5, 1, 2]}, "Unknown label type: continuous"),
        ({"y": [np.inf, 1, 2]}, "Unknown label type: continuous"),
        ({"X": np.ones((40, 1)), "y": range(40)}, "40 different numbers"),
        ({"sample_weight": [1, -1, 1]}, "-1.0 in row 2"),
        ({"sample_weight": [1, 1, NAN]}, "nan in row 3"),
        ({"sample_weight": [0, 0, 0]}, "weight is zero"),
        ({"groups": [1, None, 2]}, "group is missing in 1 row"),
    ],
)
def test_unusable_data_gets_one_clear_message(changes, message):
    with pytest.raises(DataError, match=message):
        training_data(**{"X": np.ones((3, 1)), "y": Y, **changes})


@pytest.mark.parametrize(
    ("name", "shape"),
    [
        ("breast-w", (9, 699)),
        ("credit-g", (20, 1000)),
        ("diabetes", (8, 768)),
        ("iris", (4, 150)),
        ("vote", (16, 435)),
        ("weather.nominal", (4, 14)),
    ],
)
def test_the_samples_are_ready_to_learn_from(samples, name, shape):
    table = read_table(samples / f"{name}.arff")
    data = training_data(table.iloc[:, :-1], table.iloc[:, -1])
    assert (data.values.shape, data.notes) == (shape, ())


def test_many_integer_classes_are_codes_if_each_recurs_often():
    codes = np.arange(1000) % 50
    assert len(training_data(np.zeros((1000, 1)), codes).class_values) == 50
    for measurements in (codes.astype(float), np.arange(1000) % 100):
        with pytest.raises(DataError, match="different numbers"):
            training_data(np.zeros((1000, 1)), measurements)


def test_a_masked_class_is_missing():
    data = training_data([[1], [2], [3]], np.ma.masked_equal([0, 9, 1], 9))
    assert (data.schema.target.labels, data.positions.tolist()) == (("0", "1"), [0, 2])
