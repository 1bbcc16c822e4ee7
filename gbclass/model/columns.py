"""A table's columns as the floats that a tree works on, and a tree's questions in words.

An array of numbers needs only NumPy. Any other table goes through dataframes.py.
"""

import re
import sys
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

import numpy as np


@dataclass(frozen=True)
class Column:
    """A column of plain numbers. The other kinds, in dataframes.py, build on it."""

    name: Hashable
    is_text = False

    @property
    def phrase(self) -> str:
        """The name as it is spoken: with spaces for the underscores between its words."""
        return re.sub(r"(?<=[^\W_])_(?=[^\W_])", " ", str(self.name))

    def ask(self, value: float) -> str:
        if value == sys.float_info.max:  # The split between all numbers and the missing values.
            return f"{self.phrase} is known?"
        return f"{self.phrase} ≤ {self.written(value)}?"

    def written(self, value: float) -> str:
        digits = 10 if abs(value) < 1e6 else 15
        return f"{value:.{digits}g}"

    def as_numbers(self, cells: Any) -> Any:
        """The cells as something that NumPy can turn into floats."""
        return cells


@dataclass(frozen=True)
class Columns:
    """What the columns of a training table are. Later tables are read the same way."""

    each: tuple[Column, ...]
    named: bool

    @property
    def text(self) -> list[int]:
        return [i for i, column in enumerate(self.each) if column.is_text]

    def encode(self, X: Any) -> np.ndarray:
        """X as floats. A DataFrame's columns are matched by name, and an array's by position."""
        all_plain = all(type(column) is Column for column in self.each)
        if all_plain and _is_plain_array(X):
            self.check_width(X.shape[1])
            return self.finite(np.asfortranarray(X, dtype=float))
        from gbclass.model import dataframes

        return dataframes.encode(self, X)

    def check_width(self, width: int) -> None:
        if width != len(self.each):
            raise ValueError(
                f"X has {width} features, but GradientBoost is expecting "
                f"{len(self.each)} features as input."
            )

    def finite(self, floats: np.ndarray) -> np.ndarray:
        if np.isinf(floats).any():
            row, column = np.argwhere(np.isinf(floats))[0]
            raise ValueError(
                f"Column {self.each[column].name!r} has an infinite value at position {row}. "
                "Replace it with a number, or with NaN for a missing value."
            )
        return floats


def learn_columns(X: Any) -> tuple[Columns, np.ndarray]:
    """Find what each column of a training table is, and return that with the table as floats."""
    if _is_plain_array(X):
        columns = Columns(tuple(Column(f"x{i}") for i in range(X.shape[1])), named=False)
        return columns, columns.encode(X)
    from gbclass.model import dataframes

    return dataframes.learn_columns(X)


def too_long_for_floats(whole_numbers: np.ndarray) -> bool:
    return whole_numbers.size > 0 and np.abs(whole_numbers).max() > 2**53


def _is_plain_array(X: Any) -> bool:
    if type(X) is not np.ndarray or X.ndim != 2 or X.size == 0:
        return False
    if X.dtype.kind in "iu":
        return not too_long_for_floats(X)
    return X.dtype.kind == "f"
