"""A teacher's own table, read from a file for the walkthrough, the slides and the worksheets."""

import re
import warnings
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from gbclass.drawing.words import listed
from gbclass.example import MOST_COLUMNS, MOST_ROWS, Example
from gbclass.model.unseen import UnseenValueWarning
from gbclass.tables import reading
from gbclass.tables.doubts import refuse_unclear
from gbclass.tables.labels import distinct
from gbclass.tables.table import Table

# Labels that mean nothing in a sentence without the name of their column.
SAYS_NOTHING = re.compile(r"yes|no|true|false|[a-z]|[\W\d]+", re.IGNORECASE)


@dataclass(frozen=True)
class OwnTable:
    """The rows that have a label, and the row to predict if the file has one."""

    X: pd.DataFrame
    y: np.ndarray  # True for y = 1.
    numbers: np.ndarray  # Each row's number in the file.
    new_row: dict[str, Any] | None
    target: str
    labels: tuple[str, str]  # Those of y = 0 and y = 1.

    def row(self, position: int) -> dict[str, Any]:
        return self.X.iloc[[position]].to_dict("records")[0]

    def only(self, positions: Sequence[int] | np.ndarray) -> "OwnTable":
        X = self.X.iloc[positions].reset_index(drop=True)
        return replace(self, X=X, y=self.y[positions], numbers=self.numbers[positions])

    def for_slides(self) -> "OwnTable":
        """As many rows as fit on a slide, and a new row. It prints which they are."""
        taken = np.arange(len(self.y))
        if len(taken) > MOST_ROWS:
            taken = first_of_each_class(self.y)
            print(
                f"A slide holds {MOST_ROWS} rows, so it takes rows {listed(self.numbers[taken])} "
                "of the file: the first of each class, in about the file's proportion."
            )
        if self.new_row is None:
            spare = np.setdiff1d(np.arange(len(self.y)), taken)
            position = spare[0] if len(spare) else 0
            print(
                f"Row {self.numbers[position]} of the file stands in for the new row. "
                "To choose one, add a row with no label."
            )
            return replace(self.only(taken), new_row=self.row(position))
        return self.only(taken)

    def example(self) -> Example:
        """The table must be small enough for one: see `for_slides`."""
        example = Example(self.X, pd.Series(self.y, name=self.target), self.new_row)
        example.labels = self.labels
        example.no, example.yes = self.labels
        if SAYS_NOTHING.fullmatch(example.yes):
            name = self.target.replace("_", " ")
            example.no, example.yes = (f"{name} is {label}" for label in self.labels)
        return example


def read_own_table(
    path: Path, target: str, positive: str | None, columns: Sequence[str] | None
) -> OwnTable:
    """Read the file as `read_table` does, and print what was changed or left out."""
    # A handful of rows will often lack a value of the new row, and that is no one's mistake.
    warnings.simplefilter("ignore", UnseenValueWarning)
    try:
        file = reading.read_file(path)
        prepared = reading.prepare(file, target, positive, columns)
        names = list(prepared.X.columns)
        if len(names) > MOST_COLUMNS:
            raise ValueError(
                f"Work by hand has room for {MOST_COLUMNS} columns, and this has {len(names)}. "
                f"Choose with --columns A,B from: {', '.join(names)}."
            )
        for note in prepared.notes:
            print(note)
        new_row = _new_row(file, file.find(target), names)
    except ValueError as error:
        raise ValueError(_for_the_command_line(str(error))) from None

    labels = prepared.labels.astype(str).to_numpy()
    if positive is None:
        y = labels == distinct(prepared.labels)[1]
    else:
        y = prepared.y.to_numpy(dtype=bool)
    yes, others = labels[y][0], set(labels[~y])
    no = others.pop() if len(others) == 1 else f"not {yes}"
    return OwnTable(prepared.X, y, prepared.rows, new_row, file.find(target), (no, yes))


def _new_row(file: Table, target: str, names: list[str]) -> dict[str, Any] | None:
    """The first row that has no label, but has something to predict from."""
    has_no_label = pd.isna(file.columns[target].values)
    has_cells = file.frame(names).notna().any(axis=1).to_numpy()
    found = np.flatnonzero(has_no_label & has_cells)
    if len(found) == 0:
        return None
    first = found[0]
    number = file.rows[first]
    print(f"The new row to predict is row {number} of the file, the first that has no label.")

    # It is typed along with the labelled rows, and the other rows have no say in that.
    others = np.setdiff1d(np.flatnonzero(has_no_label), [first])
    file = file.without(others, "no label")
    refuse_unclear(file, names)
    return file.frame(names)[file.rows == number].to_dict("records")[0]


def _for_the_command_line(message: str) -> str:
    """The reader's remedies are keywords in Python, and two of them are options here."""
    message = re.sub(r"\bpositive='(.*?)'", r'--positive "\1"', message)
    message = re.sub(r"\bcolumns=(\[.*?\])?", "--columns", message)
    if keyword := re.search(r"\b[a-z_]+=", message):
        message += (
            f" Keywords such as {keyword[0]} are for gb.read_table. "
            "For this command, mend the file instead."
        )
    return message


def first_of_each_class(y: np.ndarray) -> np.ndarray:
    """The positions of at most MOST_ROWS rows, with two or more of each class if there are two."""
    ones, zeros = np.flatnonzero(y), np.flatnonzero(~y)
    wanted = np.clip(round(MOST_ROWS * y.mean()), 2, MOST_ROWS - 2)
    ones = ones[: max(wanted, MOST_ROWS - len(zeros))]
    zeros = zeros[: MOST_ROWS - len(ones)]
    return np.sort([*ones, *zeros])
