"""Tables with names, text or times, as floats. This is the part of columns.py that needs pandas."""

import re
from collections import Counter
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from datetime import date
from numbers import Number
from typing import Any

import numpy as np
import pandas as pd
from sklearn.utils import check_array

from gbclass.model.columns import Column, Columns, too_long_for_floats
from gbclass.model.text import (
    YES_OR_NO,
    Matcher,
    NumbersAsText,
    Text,
    YesNo,
    as_number,
    folded,
    tidy,
)
from gbclass.model.unseen import warn_of_unseen

LIKE_A_NUMBER = re.compile(r"[-−+($€£ ]*\d[\d.,' ]*[%)€]?")
LEADING_ZERO = re.compile(r"0\d")
SECOND = pd.Timedelta(1, "s")


@dataclass(frozen=True)
class Times(Column):
    """Dates or lengths of time, in seconds from the least, so that floats tell them apart."""

    origin: pd.Timestamp | pd.Timedelta

    def as_numbers(self, cells: Any) -> Any:
        if isinstance(self.origin, pd.Timestamp):
            cells = pd.to_datetime(cells)
        return (cells - self.origin) / SECOND

    def written(self, value: float) -> str:
        return str(self.origin + pd.Timedelta(value, "s"))


@dataclass(frozen=True)
class LongIntegers(Column):
    """Whole numbers with more digits than a float holds, counted from the least."""

    origin: int

    def as_numbers(self, cells: Any) -> Any:
        return pd.Series(cells, dtype=object) - self.origin

    def written(self, value: float) -> str:
        return str(self.origin + int(value))


class Empty(Column):
    """A column that had no value in training. No tree asks about it, whatever it holds later."""

    def as_numbers(self, cells: Any) -> np.ndarray:
        return np.full(len(cells), np.nan)


def learn_columns(X: Any) -> tuple[Columns, np.ndarray]:
    table = _as_table(X)
    named = isinstance(table, pd.DataFrame)
    cells = _cells(table)
    names = table.columns.tolist() if named else [f"x{i}" for i in range(len(cells))]
    columns = Columns(tuple(map(_learn, names, cells)), named)
    return columns, _floats(columns, cells)


def encode(columns: Columns, X: Any) -> np.ndarray:
    table = _as_table(X)
    if columns.named and isinstance(table, pd.DataFrame):
        cells = [table[name].array for name in _matching_names(columns, table)]
    else:
        columns.check_width(table.shape[1])
        cells = _cells(table)
    floats = _floats(columns, cells)
    warn_of_unseen(columns.each, cells, floats)
    return floats


def _matching_names(columns: Columns, table: pd.DataFrame) -> list[Hashable]:
    """The table's name for each column of the model. Names are matched as values are."""
    names = table.columns.tolist()
    matcher = Matcher(names)
    places = {column.name: matcher.place(column.name) for column in columns.each}
    found, absent = [], []
    for name, place in places.items():
        # A model with both "a" and "A" must not take the one for the other.
        if place is None or (names[place] != name and names[place] in places):
            absent.append(name)
        else:
            found.append(names[place])
    if absent:
        raise ValueError(f"X lacks columns that the model was fitted on: {absent}.")
    return found


def _floats(columns: Columns, all_cells: Any) -> np.ndarray:
    encoded = []
    for column, cells in zip(columns.each, all_cells, strict=True):
        try:
            numbers = column.as_numbers(cells)
            if numbers.dtype.kind == "O":
                numbers = np.where(pd.isna(numbers), np.nan, numbers)
                numbers[(numbers == "") | (numbers == " ")] = np.nan
            encoded.append(np.asarray(numbers, dtype=float))
        except (TypeError, ValueError) as error:
            raise ValueError(f"Column {column.name!r} must hold numbers here: {error}") from None
    return columns.finite(np.array(encoded).T)


def _learn(name: Hashable, cells: Any) -> Column:
    kind = cells.dtype.kind
    if kind == "c":
        raise ValueError(f"Complex data not supported, but column {name!r} is complex.")
    if pd.isna(cells[0]) is True and pd.isna(cells).all():
        return Empty(name)
    if kind in "mM":
        first = pd.Series(cells).min()  # From Arrow, this can be a plain date.
        return Times(name, pd.Timestamp(first) if kind == "M" else pd.Timedelta(first))
    if kind in "iu":
        whole = np.asarray(cells.dropna() if isinstance(cells, pd.arrays.IntegerArray) else cells)
        return LongIntegers(name, int(whole.min())) if too_long_for_floats(whole) else Column(name)
    if kind == "f":
        return Column(name)
    return _learn_objects(name, cells)


def _learn_objects(name: Hashable, cells: Any) -> Column:
    try:
        values = pd.factorize(np.asarray(cells, dtype=object))[1].tolist()
    except TypeError as error:
        message = f"Each cell of the X argument must be a string or a number. In {name!r}: {error}"
        raise TypeError(message) from None
    if all(isinstance(value, date) for value in values):
        return Times(name, pd.to_datetime(values).min())
    if all(folded(value) in YES_OR_NO for value in values):
        return YesNo(name, ("Yes", "No"))
    if not isinstance(cells.dtype, pd.CategoricalDtype) and (column := _numbers(name, values)):
        return column
    return Text(name, tuple(sorted(values, key=lambda v: (str(v).casefold(), repr(v)))))


def _numbers(name: Hashable, values: list[Any]) -> Column | None:
    """The column, if these values are numbers. As text, numbers would silently lose their order."""
    others = [v for v in values if isinstance(v, bool | np.bool_) or not isinstance(v, Number)]
    if not others:
        return Column(name)
    texts = [text for text in map(tidy, others) if text]
    # A zero in front marks a code, such as 007.
    words = [text for text in texts if as_number(text) is None or LEADING_ZERO.match(text)]
    if not words:
        return NumbersAsText(name)
    # A few, such as "0", "1" and "3+", do well as text. Measurements do not.
    alike = sum(1 for text in texts if LIKE_A_NUMBER.fullmatch(text))
    if len(others) < len(values) or alike > max(20, 0.9 * len(texts)):
        raise ValueError(
            f"Column {name!r} mixes numbers with text such as {words[0]!r}. For numbers, correct "
            "the text, or read the file with gb.read_table. For categories, use "
            ".astype('category')."
        )
    return None


def _as_table(X: Any) -> Any:
    """A DataFrame with distinct names, or a 2-D array. A dict of single values is one row."""
    if isinstance(X, Mapping) and not hasattr(X, "shape"):  # A sparse matrix can be a dict too.
        X = pd.DataFrame(X if any(map(pd.api.types.is_list_like, X.values())) else [X])
    if type(X) is np.ndarray and X.ndim == 2 and X.size:
        return X
    if not isinstance(X, pd.DataFrame):
        if hasattr(X, "columns"):  # Another library's data frame.
            return _as_table({name: np.asarray(X[name]) for name in X.columns})
        # As one NumPy type, a list that mixes text and numbers would be all text.
        dtype = object if isinstance(X, list | tuple) else None
        return check_array(X, dtype=dtype, ensure_all_finite=False, input_name="X")
    if 0 in X.shape:
        raise ValueError(f"X is empty: it has {len(X)} rows and {X.shape[1]} columns.")
    if not X.columns.is_unique:
        twice = [name for name, count in Counter(X.columns).items() if count > 1]
        raise ValueError(f"X has more than one column named {twice}. Rename them.")
    return X


def _cells(table: Any) -> Any:
    if isinstance(table, pd.DataFrame):
        return [column.array for _, column in table.items()]
    return table.T
