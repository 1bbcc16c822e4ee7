"""Rows that add up the rows above them, whatever they are called."""

import re
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from gbclass.tables.columns import Column
from gbclass.tables.numbers import is_number

CALLED_TOTAL = re.compile(r"\b((sub)?totals?|sum)\b", re.IGNORECASE)
MOST_COLUMNS = 12  # So many sums are evidence enough, and more would only take time.


@dataclass(frozen=True)
class Total:
    row: int
    may_be_chance: bool  # One column adds up, and nothing else marks the row as a total.


def find_totals(columns: list[Column]) -> list[int]:
    """The positions of the totals. Once subtotals are out, a grand total is a total of the rest."""
    numeric = [column.numbers for column in columns if column.numbers is not None]
    if not numeric:
        return []
    numbers = np.array(numeric[-MOST_COLUMNS:], dtype=float)
    numbers[np.isnan(numbers)] = 0
    rows = np.arange(len(numeric[0]))
    totals: list[int] = []
    while found := _one_level(columns, numbers, rows):
        totals += found
        rows = np.setdiff1d(rows, found)
    return sorted(totals)


def _one_level(
    columns: list[Column], numbers: np.ndarray, rows: np.ndarray, after: int = -1
) -> list[int]:
    """Among `rows`, each that is past `after` and adds up those since the total before it."""
    totals: list[Total] = []
    rest, reach = rows, 1000  # Subtotals come soon, so look a short way before looking further.
    while len(rest):
        if total := _first_total(columns, numbers, rest[:reach], after):
            totals.append(total)
            rest, reach = rest[np.searchsorted(rest, total.row) + 1 :], 30
        elif reach < len(rest):
            reach *= 30
        else:
            break
    # True totals come in a series, or close the table.
    if len(totals) == 1 and totals[0].may_be_chance and len(rest) > 2:
        return _one_level(columns, numbers, rows, after=totals[0].row)
    return [total.row for total in totals]


def _first_total(
    columns: list[Column], numbers: np.ndarray, rows: np.ndarray, after: int
) -> Total | None:
    """The first of the rows in which at least half the numbers are the sums of those above."""
    values = numbers.take(rows, axis=1)
    adds_up = np.array([_adds_up(column) for column in values])
    sums, filled = adds_up.sum(axis=0), np.count_nonzero(values, axis=0)

    # A row that adds up may not be meant to: 1 + 2 = 3 happens in any table of small numbers.
    for end in np.flatnonzero((sums > 0) & (2 * sums >= filled) & (rows > after)).tolist():
        row = int(rows[end])
        labels = _labels(columns, row, above=rows[:end][-20:])
        if sums[end] == filled[end] and any(map(CALLED_TOTAL.search, labels)):
            return Total(row, may_be_chance=False)
        above, claimed = values[adds_up[:, end], :end], values[adds_up[:, end], end]
        if not labels and not np.allclose(above.sum(axis=1), claimed, rtol=1e-9):
            continue  # In a doubling series, each value is nearly the sum of those before it.
        # Each term past the second makes chance far less likely, unless negative ones cancel it.
        extra_terms = sum(np.count_nonzero(terms) - 2 for terms in above if terms.min() >= 0)
        if extra_terms >= (3 if labels else 8):
            return Total(row, may_be_chance=sums[end] == 1 and "" not in labels)
    return None


@np.errstate(over="ignore", invalid="ignore")  # A sum too large for a float matches no total.
def _adds_up(values: np.ndarray) -> np.ndarray:
    """Which values are the sum of those before them. A total may be rounded."""
    size = np.abs(values)
    sum_above = values.cumsum() - values
    # Where signs are mixed, a running sum wanders past the smaller numbers by chance.
    is_largest_yet = size == np.maximum.accumulate(size)
    return is_largest_yet & (np.abs(values - sum_above) < 0.002 * size)


def _labels(columns: list[Column], row: int, above: np.ndarray) -> list[str]:
    """A total has a word, or a blank, where the rows above it have something else."""
    labels = []
    for column in columns:
        cell = _as_text(column.values[row])
        if not is_number(cell) and cell not in map(_as_text, column.values[above]):
            labels.append(cell)
    return labels


def _as_text(value: Any) -> str:
    return "" if pd.isna(value) else str(value)
