"""Rows that add up the rows above them, whatever they are called."""

import re

import numpy as np

from gbclass.tables.columns import Column
from gbclass.tables.numbers import is_number

CALLED_TOTAL = re.compile(r"\b((sub)?totals?|sum)\b", re.IGNORECASE)
MOST_COLUMNS = 12  # So many sums are evidence enough, and more would only take time.


def find_totals(cells: np.ndarray, columns: list[Column]) -> list[int]:
    """The positions of the totals. Once subtotals are out, a grand total is a total of the rest."""
    numbers = [column.numbers for column in columns if column.numbers is not None]
    rows = np.arange(len(cells))
    totals: list[int] = []
    while found := _one_level(cells, numbers[-MOST_COLUMNS:], rows):
        totals += found
        rows = np.setdiff1d(rows, found)
    return sorted(totals)


def _one_level(cells: np.ndarray, numbers: list[np.ndarray], rows: np.ndarray) -> list[int]:
    """Among `rows`, each that adds up those since the total before it."""
    totals = []
    reach = 1000  # Subtotals come soon, so look a short way before looking further.
    while len(rows):
        end = _first_total(cells, numbers, rows[:reach])
        if end is not None:
            totals.append(int(rows[end]))
            rows, reach = rows[end + 1 :], 30
        elif reach < len(rows):
            reach *= 30
        else:
            break
    return totals


@np.errstate(over="ignore", invalid="ignore")  # A sum too large for a float matches no total.
def _first_total(cells: np.ndarray, numbers: list[np.ndarray], rows: np.ndarray) -> int | None:
    """The first of the rows in which at least half the numbers are the sums of those above."""
    adds_up = np.zeros((len(numbers), len(rows)), bool)
    filled = np.zeros(len(rows), np.int8)
    for i, column in enumerate(numbers):
        values = column[rows]
        values[np.isnan(values)] = 0
        miss = np.abs(values.cumsum() - 2 * values)  # The row, less the sum of those above it.
        size = np.abs(values, out=values)
        # A total may be rounded. It is also the largest so far: where signs are mixed, a running
        # sum wanders past the other numbers by chance.
        adds_up[i] = (miss < 0.002 * size) & (size == np.maximum.accumulate(size))
        filled += size > 0
    sums = adds_up.sum(axis=0, dtype=np.int8)
    for end in np.flatnonzero((sums > 0) & (2 * sums >= filled)).tolist():
        summed = [numbers[i][rows[: end + 1]] for i in np.flatnonzero(adds_up[:, end])]
        if _is_meant(cells[rows[end]], cells[rows[:end][-20:]], summed, filled[end]):
            return end
    return None


def _is_meant(row: np.ndarray, above: np.ndarray, summed: list[np.ndarray], filled: int) -> bool:
    """Whether a row that adds up is meant to: 1 + 2 = 3 happens in any table of small numbers.

    `summed` holds the columns that add up, each with its total last, of the `filled` that might.
    """
    # A total has a word, or a blank, where the rows above it have something else.
    pairs = zip(row, above.T, strict=True)
    labels = [cell for cell, column in pairs if cell not in column and not is_number(cell.strip())]
    if len(summed) == filled and any(map(CALLED_TOTAL.search, labels)):
        return True
    # Each term past the second makes chance far less likely, unless negative ones cancel it.
    extra_terms = [np.sum(column[:-1] > 0) - 2 for column in summed if np.nanmin(column) >= 0]
    return int(sum(extra_terms)) >= (3 if labels else 8)
