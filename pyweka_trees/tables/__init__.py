"""Files and DataFrames to typed tables and back, without a JVM."""

from pyweka_trees.tables.arff.writer import write_arff
from pyweka_trees.tables.formats import read_for_model, read_table, write_table
from pyweka_trees.tables.frames import WEIGHT_LEVEL, row_weights
from pyweka_trees.tables.identifiers import repeating_ids
from pyweka_trees.tables.matching import match_classes, match_labels, match_rows
from pyweka_trees.tables.options import KINDS, ReadKeywords
from pyweka_trees.tables.origin import origin_of, with_notes, with_warnings_given
from pyweka_trees.tables.problems import Problem, load_class_last, load_problem, split_table
from pyweka_trees.tables.schema import UNSEEN, Column, Reading, Schema, TrainingData
from pyweka_trees.tables.sheets.writer import csv_text, write_csv
from pyweka_trees.tables.training import training_data

__all__ = [
    "KINDS",
    "UNSEEN",
    "WEIGHT_LEVEL",
    "Column",
    "Problem",
    "ReadKeywords",
    "Reading",
    "Schema",
    "TrainingData",
    "csv_text",
    "load_class_last",
    "load_problem",
    "match_classes",
    "match_labels",
    "match_rows",
    "origin_of",
    "read_for_model",
    "read_table",
    "repeating_ids",
    "row_weights",
    "split_table",
    "training_data",
    "with_notes",
    "with_warnings_given",
    "write_arff",
    "write_csv",
    "write_table",
]
