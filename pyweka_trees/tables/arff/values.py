"""The tokens of ARFF rows as typed columns."""

from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from pyweka_trees.errors import DataError
from pyweka_trees.tables.arff.header import Attribute
from pyweka_trees.tables.arff.layout import Layout
from pyweka_trees.tables.arff.tokens import Places, Tokens
from pyweka_trees.tables.columns import LOGICAL_LABELS, milliseconds
from pyweka_trees.tables.dates import parse_by_format, strptime_format
from pyweka_trees.tables.messages import listed, shown
from pyweka_trees.tables.numbers import parse_numbers, plain_numbers, without_codes
from pyweka_trees.tables.options import ReadOptions
from pyweka_trees.tables.texts import Texts, among, as_texts

_KINDS = ("numeric", "nominal", "string", "date")
_NUMERIC, _NOMINAL, _STRING, _DATE, _MISSING = range(len(_KINDS) + 1)


class Columns:
    """Gathers blocks of rows as Weka stores them: each value one number, and 0 where a sparse row has none.

    All the columns of one kind are converted together, so a wide file costs no more than a long one.
    """

    def __init__(self, attributes: list[Attribute], options: ReadOptions) -> None:
        self._attributes = list(attributes)
        self._options = options
        self._blocks: list[NDArray[np.float64]] = []
        self._strings = [as_texts([""])]
        self._index_attributes()

    def _index_attributes(self) -> None:
        attributes = self._attributes
        self._kinds = np.array([_KINDS.index(attribute.kind) for attribute in attributes], np.int8)
        counts = np.array([len(attribute.labels) for attribute in attributes])
        labels = as_texts(label for attribute in attributes for label in attribute.labels).dictionary_encode()
        self._vocabulary = labels.dictionary
        self._first_label = np.cumsum(counts) - counts
        self._pairs = pd.Index(self._pair(np.repeat(np.arange(len(counts)), counts), labels.indices))

    def _pair(self, columns: Places, words: Any) -> NDArray[np.int64]:
        """One number for a column and a place in the vocabulary. A null place pairs with no label."""
        size = len(self._vocabulary)
        return np.asarray(columns.astype(np.int64) * (size + 1) + words.fill_null(size).to_numpy())

    def add(self, tokens: Tokens, layout: Layout) -> None:
        missing = tokens.missing[layout.tokens]
        if markers := self._options.markers:
            missing |= among(tokens.texts(layout.tokens), markers)
        remembered = self._options.remembered.missing
        if remembered:
            is_models = np.array([it.name in self._options.model_columns for it in self._attributes])
            missing |= among(tokens.texts(layout.tokens), remembered) & is_models[layout.columns]
        kinds = self._kinds[layout.columns]
        kinds[missing] = _MISSING
        values = np.full(len(kinds), np.nan)
        for kind, convert in enumerate((self._numbers, self._codes, self._string_places, self._dates)):
            cells = np.flatnonzero(kinds == kind)
            if not len(cells):
                continue
            chosen, columns = layout.tokens[cells], layout.columns[cells]
            texts = tokens.texts(chosen)
            values[cells], valid = convert(texts, columns)
            if valid is not None and remembered:  # In other columns, only if the marker can be nothing else.
                is_marker = ~valid & among(texts, remembered)
                values[cells[is_marker]], valid = np.nan, valid | is_marker
            if valid is None or valid.all():
                continue
            if kind == _NUMERIC and self._retype_logicals(texts, columns):
                self.add(tokens, layout)
                return
            bad = valid.argmin()
            raise self._error(tokens, chosen[bad], self._attributes[columns[bad]])
        block = np.zeros((len(self._attributes), layout.row_count))
        block.ravel()[layout.columns * layout.row_count + layout.rows] = values
        self._blocks.append(block)

    def _numbers(self, texts: Texts, _: Places) -> tuple[NDArray[Any], NDArray[np.bool_] | None]:
        numbers = plain_numbers(texts)
        return parse_numbers(pc.utf8_trim_whitespace(texts)) if numbers is None else (numbers, None)

    def _codes(self, texts: Texts, columns: Places) -> tuple[NDArray[Any], NDArray[np.bool_]]:
        places = self._pairs.get_indexer(pd.Index(self._pair(columns, pc.index_in(texts, self._vocabulary))))
        return places - self._first_label[columns], places >= 0

    def _string_places(self, texts: Texts, _: Places) -> tuple[NDArray[Any], None]:
        start = sum(map(len, self._strings))
        self._strings.append(texts)
        return np.arange(start, start + len(texts)), None

    def _dates(self, texts: Texts, columns: Places) -> tuple[NDArray[Any], NDArray[np.bool_]]:
        patterns, distinct = pd.factorize(
            np.array([attribute.date_pattern for attribute in self._attributes], object)
        )
        values = np.empty(len(texts))
        for code in np.unique(patterns[columns]):
            cells = np.flatnonzero(patterns[columns] == code)
            values[cells] = milliseconds(parse_by_format(texts.take(cells), strptime_format(distinct[code])))
        return values, ~np.isnan(values)

    def _retype_logicals(self, texts: Texts, columns: Places) -> bool:
        """R's foreign declares a column of TRUE and FALSE as numeric."""
        is_logical = among(texts, LOGICAL_LABELS)
        logical = [
            column
            for column in np.setdiff1d(columns[is_logical], columns[~is_logical])
            if all(np.isnan(block[column]).all() for block in self._blocks)
        ]
        for column in logical:
            self._attributes[column] = replace(
                self._attributes[column], kind="nominal", labels=LOGICAL_LABELS
            )
        self._index_attributes()
        return bool(logical)

    @staticmethod
    def _error(tokens: Tokens, token: int, attribute: Attribute) -> DataError:
        expected = {
            "numeric": "a number. If it marks a missing value, pass it as missing= (--missing)",
            "nominal": f"among the declared labels ({listed(attribute.labels)})",
            "date": f"a date in the format {shown(attribute.date_pattern)}",
        }[attribute.kind]
        return tokens.error(
            token, f"{tokens.shown(token)} in column {shown(attribute.name)} is not {expected}"
        )

    def finish(self) -> dict[str, Any]:
        values = np.concatenate(self._blocks, axis=1)
        self._blocks.clear()
        strings = pa.concat_arrays(self._strings)
        dtypes = {
            labels: pd.CategoricalDtype(pd.Index(labels, dtype="str"))
            for labels in {a.labels for a in self._attributes}
        }
        columns: dict[str, Any] = {}
        for attribute, column in zip(self._attributes, values, strict=True):
            if attribute.kind == "numeric":
                columns[attribute.name] = without_codes(column, self._options.markers_of(attribute.name))
                continue
            missing = np.isnan(column)
            whole = np.where(missing, -1, column).astype(np.int64)
            if attribute.kind == "nominal":
                if not attribute.labels and not missing.all():
                    raise DataError(
                        f"A sparse row leaves out {shown(attribute.name)}, which has no first label."
                    )
                columns[attribute.name] = pd.Categorical.from_codes(
                    whole, dtype=dtypes[attribute.labels], validate=False
                )
            elif attribute.kind == "string":
                columns[attribute.name] = pd.array(strings.take(pa.array(whole, mask=missing)), "string")
            else:
                columns[attribute.name] = np.where(
                    missing, np.datetime64("NaT", "us"), whole.view("datetime64[ms]")
                )
        return columns
