"""A table's columns as the floats that a tree works on, and a tree's splits as words."""

import re
import sys
from collections import Counter
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from datetime import date
from numbers import Number
from typing import Any

import numpy as np
import pandas as pd
from sklearn.utils import check_array

YES_OR_NO = {"yes": 0, "true": 0, "no": 1, "false": 1}  # Yes has the lower code, so it wins ties.


@dataclass(frozen=True)
class Numbers:
    """A column that is asked "is it at most this?"."""

    name: Hashable
    origin: Any = None  # Times and huge integers count from here, so that floats tell them apart.

    def encode(self, cells: Any) -> np.ndarray:
        try:
            if isinstance(self.origin, pd.Timestamp):
                cells = (pd.to_datetime(cells) - self.origin) / pd.Timedelta(1, "s")
            elif isinstance(self.origin, pd.Timedelta):
                cells = (cells - self.origin) / pd.Timedelta(1, "s")
            elif self.origin is not None:
                cells = pd.Series(cells, dtype=object) - self.origin
            if cells.dtype.kind == "O":
                cells = np.where(pd.isna(cells), np.nan, cells)
            return np.asarray(cells, dtype=float)
        except (TypeError, ValueError) as error:
            raise ValueError(f"Column {self.name!r} must hold numbers here: {error}") from None

    def ask(self, value: float) -> str:
        if value == sys.float_info.max:  # The split between all numbers and the missing values.
            return f"{self.name} is known?"
        if isinstance(self.origin, pd.Timestamp | pd.Timedelta):
            return f"{self.name} ≤ {self.origin + pd.Timedelta(value, 's')}?"
        if self.origin is not None:
            return f"{self.name} ≤ {self.origin + int(value)}?"
        return f"{self.name} ≤ {value:.{10 if abs(value) < 1e6 else 15}g}?"


@dataclass(frozen=True)
class Text:
    """A column that is asked "is it this value?". Codes follow the alphabet."""

    name: Hashable
    values: tuple[Any, ...]

    def encode(self, cells: Any) -> np.ndarray:
        found, distinct = pd.factorize(np.asarray(cells, dtype=object))
        return np.array([*self._codes(distinct), np.nan])[found]  # Missing is found at −1.

    def _codes(self, values: Any) -> list[float]:
        codes = {value: code for code, value in enumerate(self.values)}
        return [codes.get(value, np.nan) for value in values]

    def ask(self, code: float) -> str:
        return f"{self.name} is {self.values[int(code)]}?"


class YesNo(Text):
    """A column of Yes and No, or True and False, whose name is its question."""

    def _codes(self, values: Any) -> list[float]:
        codes: dict[Any, int] = {True: 0, False: 1}
        return [codes.get(v, YES_OR_NO.get(str(v).lower(), np.nan)) for v in values]

    def ask(self, code: float) -> str:
        phrase = re.sub(r"(?<=[^\W_])_(?=[^\W_])", " ", str(self.name)).removesuffix("?")
        return f"{phrase} is No?" if code else f"{phrase}?"


@dataclass(frozen=True)
class Columns:
    """What the columns of a training table are. Later tables are read the same way."""

    each: tuple[Numbers | Text, ...]
    named: bool

    @property
    def text(self) -> list[int]:
        return [i for i, column in enumerate(self.each) if isinstance(column, Text)]

    def encode(self, X: Any) -> np.ndarray:
        """X as floats. A DataFrame's columns are matched by name, and an array's by position."""
        table = _as_table(X)
        if self.named and isinstance(table, pd.DataFrame):
            if absent := [column.name for column in self.each if column.name not in table]:
                raise ValueError(f"X lacks columns that the model was fitted on: {absent}.")
            return self._floats(table, [table[column.name].array for column in self.each])
        if table.shape[1] != len(self.each):
            raise ValueError(
                f"X has {table.shape[1]} features, but GradientBoost is expecting "
                f"{len(self.each)} features as input."
            )
        return self._floats(table, _cells(table))

    def _floats(self, table: Any, cells: Any) -> np.ndarray:
        plain = all(isinstance(each, Numbers) and each.origin is None for each in self.each)
        if plain and isinstance(table, np.ndarray) and table.dtype.kind in "iuf":
            floats = table.astype(float, copy=False)
        else:
            floats = np.array([c.encode(x) for c, x in zip(self.each, cells, strict=True)]).T
        if np.isinf(floats).any():
            row, column = np.argwhere(np.isinf(floats))[0]
            raise ValueError(
                f"Column {self.each[column].name!r} has an infinite value at position {row}. "
                "Replace it with a number, or with NaN for a missing value."
            )
        return floats


def learn_columns(X: Any) -> tuple[Columns, np.ndarray]:
    """Find what each column of a training table is, and return that with the table as floats."""
    table = _as_table(X)
    named, cells = isinstance(table, pd.DataFrame), _cells(table)
    names = table.columns.tolist() if named else [f"x{i}" for i in range(len(cells))]
    columns = Columns(tuple(map(_learn, names, cells)), named)
    return columns, columns._floats(table, cells)


def _learn(name: Hashable, cells: Any) -> Numbers | Text:
    kind = cells.dtype.kind
    if kind == "c":
        raise ValueError(f"Complex data not supported, but column {name!r} is complex.")
    if kind in "mM":
        first = pd.Series(cells).min()
        return Numbers(name) if pd.isna(first) else Numbers(name, first)
    if kind in "iu":
        whole = np.asarray(cells.dropna() if isinstance(cells, pd.arrays.IntegerArray) else cells)
        huge = len(whole) and np.abs(whole).max() > 2**53
        return Numbers(name, int(whole.min()) if huge else None)
    if kind == "f":
        return Numbers(name)
    try:
        values = pd.factorize(np.asarray(cells, dtype=object))[1].tolist()
    except TypeError as error:
        message = f"Each cell of the X argument must be a string or a number. In {name!r}: {error}"
        raise TypeError(message) from None
    if values and all(isinstance(value, date) for value in values):
        return Numbers(name, pd.to_datetime(values).min())
    words = [v for v in values if isinstance(v, bool | np.bool_) or not isinstance(v, Number)]
    if len(words) < max(len(values), 1) and not isinstance(cells.dtype, pd.CategoricalDtype):
        if not words:
            return Numbers(name)
        # Read as text, this column would silently lose the order of its numbers.
        raise ValueError(
            f"Column {name!r} mixes numbers with text such as {words[0]!r}. Correct the text, or "
            "make the whole column text with .astype(str)."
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
