"""A small table, a new row, and the words to speak of them. Troll 2 is one example."""

from functools import cache
from typing import Any

import numpy as np
import pandas as pd

from gbclass.model.estimator import GradientBoost
from gbclass.model.labels import two_classes
from gbclass.model.training_rows import MOST_TO_NAME, word_for_a_row
from gbclass.tables.shipped import NEW_PERSON, load_troll2

MOST_ROWS = MOST_TO_NAME
MOST_COLUMNS = 4
MOST_TREES = 20
USUAL_NU = 0.8


class Example:
    """A table that is small enough to work by hand: 2 to 8 rows, and 1 to 4 columns.

    `X` and `y` are as for `GradientBoost.fit`. `new_row` is the row to predict, as a dict, a
    Series or a list, and is the first row if none is given. `yes` and `no` are the words for the
    classes y = 1 and y = 0, and are the labels if none are given. y = 1 is the label that sorts
    second, unless `yes` or `no` is itself one of the labels.
    """

    def __init__(
        self, X: Any, y: Any, new_row: Any = None, yes: object = None, no: object = None
    ) -> None:
        self.X = _small_table(X)
        self.word = word_for_a_row(self.X)  # For a row: "person" or "row".
        self.target = str(getattr(y, "name", None) or "label")

        classes, self.y = two_classes(y, len(self.X))
        first, second = (str(label) for label in classes.tolist())
        if _same(yes, first) or _same(no, second):
            first, second = second, first
            self.y = ~self.y
        self.labels = (first, second)  # Those of y = 0 and y = 1.
        self.yes = second if yes is None else str(yes)
        self.no = first if no is None else str(no)
        if _same(self.yes, self.no):
            raise ValueError(f"yes and no must be different words, but both are {self.yes!r}.")

        self._models: dict[float, GradientBoost] = {}
        self.new_row = _one_row(self.X.iloc[:1] if new_row is None else new_row, self.X.columns)
        self.model().explain(self.new_row)  # So that a bad cell is refused now, and by name.

    def model(self, nu: float = USUAL_NU) -> GradientBoost:
        """Stumps for as many rounds as a slider can ask for, so that moving M only reads."""
        if nu not in self._models:
            self._models[nu] = GradientBoost(MOST_TREES, nu, max_leaf_nodes=2).fit(self.X, self.y)
        return self._models[nu]

    def verdict(self, is_yes: object) -> str:
        return self.yes if is_yes else self.no

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_models": {}}  # A pickled model loses its rows, so they fit again.

    def __repr__(self) -> str:
        table = self.X.copy()
        table.insert(table.shape[1], "y", self.y.astype(int), allow_duplicates=True)
        return f"{table}\ny = 1: {self.yes}. y = 0: {self.no}.\nThe new row: {self.new_row}"


@cache
def troll2() -> Example:
    X, loves = load_troll2()
    return Example(X, loves, NEW_PERSON, yes="loves Troll 2", no="does not love Troll 2")


def or_troll2(example: Example | None) -> Example:
    if example is None:
        return troll2()
    if not isinstance(example, Example):
        raise TypeError(f"This takes gb.Example(X, y), but got a {type(example).__name__}.")
    return example


def _small_table(X: Any) -> pd.DataFrame:
    table = pd.DataFrame(X).copy()
    rows, columns = table.shape
    if not (2 <= rows <= MOST_ROWS and 1 <= columns <= MOST_COLUMNS):
        raise ValueError(
            f"An example has 2 to {MOST_ROWS} rows and 1 to {MOST_COLUMNS} columns, but this table "
            f"has {rows} and {columns}. For a larger one, use gb.GradientBoost."
        )
    if isinstance(table.columns, pd.RangeIndex):
        table = table.add_prefix("x")
    return table.infer_objects()


def _one_row(row: Any, names: pd.Index) -> dict[Any, Any]:
    if isinstance(row, pd.DataFrame):
        if len(row) != 1:
            raise ValueError(f"new_row must be one row, but has {len(row)}.")
        row = row.to_dict("records")[0]
    if isinstance(row, dict | pd.Series):
        if absent := [name for name in names if name not in row]:
            raise ValueError(f"new_row lacks the columns {absent}.")
        return {name: row[name] for name in names}
    if np.shape(row) != (len(names),):
        raise ValueError(f"new_row needs one value for each of {list(names)}, but is {row!r}.")
    return dict(zip(names, row, strict=True))


def _same(word: object, label: str) -> bool:
    return word is not None and str(word).strip().casefold() == label.strip().casefold()
