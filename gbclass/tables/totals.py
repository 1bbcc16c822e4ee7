"""Rows that add up the rows above them, whatever they are called."""

import re

import numpy as np

from gbclass.tables.columns import Column
from gbclass.tables.numbers import is_number

CALLED_TOTAL = re.compile(r"\b((sub)?totals?|sum)\b", re.IGNORECASE)
MOST_COLUMNS = 12  # So many sums are evidence enough, and more would only take time.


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


def _one_level(columns: list[Column], numbers: np.ndarray, rows: np.ndarray) -> list[int]:
    """Among `rows`, each that adds up those since the total before it."""
    totals = []
    reach = 1000  # Subtotals come soon, so look a short way before looking further.
    while len(rows):
        end = _first_total(columns, numbers, rows[:reach])
        if end is not None:
            totals.append(int(rows[end]))
            rows, reach = rows[end + 1 :], 30
        elif reach < len(rows):
            reach *= 30
        else:
            break
    return totals


def _first_total(columns: list[Column], numbers: np.ndarray, rows: np.ndarray) -> int | None:
    """The first of the rows in which at least half the numbers are the sums of those above."""
    values = numbers.take(rows, axis=1)
    adds_up = np.array([_adds_up(column) for column in values])
    sums, filled = adds_up.sum(axis=0), np.count_nonzero(values, axis=0)

    # A row that adds up may not be meant to: 1 + 2 = 3 happens in any table of small numbers.
    for end in np.flatnonzero((sums > 0) & (2 * sums >= filled)).tolist():
        labels = _labels(columns, rows[end], above=rows[:end][-20:])
        if sums[end] == filled[end] and any(map(CALLED_TOTAL.search, labels)):
            return end
        # Each term past the second makes chance far less likely, unless negative ones cancel it.
        summed = values[adds_up[:, end], :end]
        extra_terms = sum(np.count_nonzero(terms) - 2 for terms in summed if terms.min() >= 0)
        if extra_terms >= (3 if labels else 8):
            return end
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
        cell = str(column.values[row])
        if not is_number(cell) and cell not in map(str, column.values[above]):
            labels.append(cell)
    return labels
