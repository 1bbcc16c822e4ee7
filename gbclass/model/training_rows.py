"""What a fit knew of each training row. It is there to be looked at, and is never pickled."""

from dataclasses import dataclass
from typing import Any, NoReturn, Self

import numpy as np

from gbclass import formulas
from gbclass.splits import Table

MOST_TO_NAME = 8  # Up to this many rows are spoken of one by one, as "person 1" or "row 1".


class TrainingRows:
    """A pickle gets `NoRows` in their place. It then gives no rows away, and stays small."""

    def __reduce__(self) -> tuple[type, tuple[()]]:
        return NoRows, ()

    def __deepcopy__(self, _memo: Any) -> Self:
        return self  # A copy in memory may keep them, and they never change.


class NoRows:
    def __getattr__(self, _name: str) -> NoReturn:
        raise AttributeError(
            "This was loaded from a pickle, which holds the trees and their outputs, but no "
            "training rows. To see the record of those rows, fit again."
        )


@dataclass(frozen=True, eq=False)
class TreeRows(TrainingRows):
    """The rows of a tree that was fitted by itself."""

    table: Table
    word: str
    residuals: np.ndarray


@dataclass(frozen=True, eq=False)
class RoundRows(TrainingRows):
    """The rows in one round. All else about them is worked out when it is asked for."""

    table: Table
    word: str
    y: np.ndarray
    log_odds_before: np.ndarray
    log_odds: np.ndarray

    @property
    def residuals(self) -> np.ndarray:
        return formulas.residuals(self.y, self.log_odds_before)


def word_for_a_row(X: Any) -> str:
    """The name of a small table's index, such as "person", if it counts 1, 2, 3. Else "row"."""
    index: Any = getattr(X, "index", None)
    name = getattr(index, "name", None)
    if not isinstance(name, str) or len(index) > MOST_TO_NAME:
        return "row"
    return name if list(index) == list(range(1, len(index) + 1)) else "row"
