"""Tables with names, text or times, as floats. This is the part of columns.py that needs pandas."""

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

YES_OR_NO = {"yes": 0, "true": 0, "no": 1, "false": 1}  # Yes has the lower code, so it wins ties.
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


@dataclass(frozen=True)
class Text(Column):
    """A column that is asked "is it this value?". Codes follow the alphabet."""

    values: tuple[Any, ...]
    is_text = True

    def as_numbers(self, cells: Any) -> np.ndarray:
        found, distinct = pd.factorize(np.asarray(cells, dtype=object))
        codes = np.array([*self._codes(distinct), np.nan])
        return codes[found]  # A missing cell is found at −1, which is the NaN.

    def _codes(self, values: Any) -> list[float]:
        codes = {value: code for code, value in enumerate(self.values)}
        return [codes.get(value, np.nan) for value in values]

    def ask(self, value: float) -> str:
        return f"{self.phrase} is {self.values[int(value)]}?"


class YesNo(Text):
    """A column of Yes and No, or True and False, whose name is its question."""

    def _codes(self, values: Any) -> list[float]:
        codes: dict[Any, int] = {True: 0, False: 1}
        return [codes.get(v, YES_OR_NO.get(str(v).lower(), np.nan)) for v in values]

    def ask(self, value: float) -> str:
        phrase = self.phrase.removesuffix("?")
        return f"{phrase}?" if value == YES_OR_NO["yes"] else f"{phrase} is No?"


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
        if absent := [column.name for column in columns.each if column.name not in table]:
            raise ValueError(f"X lacks columns that the model was fitted on: {absent}.")
        return _floats(columns, [table[column.name].array for column in columns.each])
    columns.check_width(table.shape[1])
    return _floats(columns, _cells(table))


def _floats(columns: Columns, all_cells: Any) -> np.ndarray:
    encoded = []
    for column, cells in zip(columns.each, all_cells, strict=True):
        try:
            numbers = column.as_numbers(cells)
            if numbers.dtype.kind == "O":
                numbers = np.where(pd.isna(numbers), np.nan, numbers)
            encoded.append(np.asarray(numbers, dtype=float))
        except (TypeError, ValueError) as error:
            raise ValueError(f"Column {column.name!r} must hold numbers here: {error}") from None
    return columns.finite(np.array(encoded).T)


def _learn(name: Hashable, cells: Any) -> Column:
    kind = cells.dtype.kind
    if kind == "c":
        raise ValueError(f"Complex data not supported, but column {name!r} is complex.")
    if kind in "mM":
        first = pd.Series(cells).min()
        return Column(name) if pd.isna(first) else Times(name, first)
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
    if values and all(isinstance(value, date) for value in values):
        return Times(name, pd.to_datetime(values).min())
    if not isinstance(cells.dtype, pd.CategoricalDtype):
        words = [v for v in values if isinstance(v, bool | np.bool_) or not isinstance(v, Number)]
        if not words:
            return Column(name)
        if len(words) < len(values):
            # Read as text, this column would silently lose the order of its numbers.
            raise ValueError(
                f"Column {name!r} mixes numbers with text such as {words[0]!r}. Correct the text, "
                "or make the whole column text with .astype(str)."
            )
    if all(str(value).lower() in YES_OR_NO for value in values):
        return YesNo(name, ("Yes", "No"))
    return Text(name, tuple(sorted(values, key=lambda v: (str(v).casefold(), repr(v)))))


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
