"""The fast search behind tree.py: how much squared error each question would remove from a leaf.

The plain way is to ask each question in turn, and to measure both of its sides. Five tricks give
the same numbers hundreds of times as fast, and each is explained where it stands. Nothing here
decides anything, so the algorithm can be understood without this file.
"""

from collections.abc import Collection
from dataclasses import dataclass
from math import inf, nextafter

import numpy as np

CANNOT_SPLIT = -1.0  # The gain where there is no question to ask. A real one is 0 or more.


class Table:
    """The training rows as floats, and what stays the same from leaf to leaf.

    A text column holds the codes 0, 1, 2, ..., and NaN is a missing value.
    """

    def __init__(self, X: np.ndarray, text: Collection[int] = (), min_samples_leaf: int = 1):
        self.X = np.array(X, order="F")  # A copy, with each column in one piece.
        self.is_text = np.array([column in text for column in range(X.shape[1])])
        self.has_text = len(text) > 0
        self.min_samples_leaf = min_samples_leaf
        self.one_over = 1 / np.arange(len(X) + 1).clip(min=1)  # 1/k at place k, worked out once.

        # Trick 1: sort once. Picking some rows out of a sorted list leaves them sorted, so no
        # leaf of any tree has to sort again. Missing values go last, as infinity.
        self.columns = np.fmin(self.X.T, inf)
        rows, values = self.columns.argsort(axis=1), np.sort(self.columns, axis=1)

        # Trick 2: the values are carried along only to find the equal ones, which no question can
        # part. Where no two are equal, as with fine measurements, that work is spared.
        has_runs = self.has_text or np.any(values[:, :-1] == values[:, 1:])
        self.sorted = Sorted(rows, values if has_runs else None)

    def everyone(self) -> "Group":
        return Group(self, np.arange(len(self.X)), self.sorted)


@dataclass(slots=True)
class Sorted:
    """Some rows, in the order of each column. Both arrays have one line for each column.

    Each place in a line stands for one question: "is it at most this value?" for a column of
    numbers, and "is it this value?" for text.
    """

    rows: np.ndarray
    values: np.ndarray | None

    def keeping(self, chosen: np.ndarray) -> "Sorted":
        """Only the rows for which `chosen` is true, still in order."""
        places = chosen.take(self.rows).ravel().nonzero()[0].reshape(len(self.rows), -1)
        values = None if self.values is None else self.values.take(places)
        return Sorted(self.rows.take(places), values)


class Group:
    """The rows of one leaf, and every question that they could be asked."""

    def __init__(
        self, table: Table, rows: np.ndarray, wider: Sorted, chosen: np.ndarray | None = None
    ):
        self.table = table
        self.row_numbers = rows
        self._sorted = wider
        self._chosen = chosen  # Which of the `wider` rows are this group's, if not all.

    def sorted(self) -> Sorted:
        # Trick 3: pick the rows out only now. Many leaves, like a stump's, are never searched.
        if self._chosen is not None:
            self._sorted = self._sorted.keeping(self._chosen)
            self._chosen = None
        return self._sorted

    def only(self, chosen: np.ndarray) -> "Group":
        """Those of these rows for which `chosen`, a True or False for each in the table, holds."""
        rows = self.row_numbers.compress(chosen.take(self.row_numbers))
        return Group(self.table, rows, self.sorted(), chosen)

    def gain_of_each_question(self, residuals: np.ndarray) -> np.ndarray:
        """The squared error that each question removes, given the whole table's residuals.

        The questions are numbered column by column, and within a column from its lowest value.
        """
        # Trick 4: running sums. Say that k of the n rows answer yes, and that their distances
        # from the leaf's mean add up to S. The other rows' distances add up to −S. Moving a side
        # to its own mean removes (its sum)² / (its size) of error, so the gain is
        # S²/k + S²/(n − k). In sorted order, one running sum gives S for every question at once.
        # One array is reused for each stage, since making a large one costs as much as filling it.
        distances = residuals.take(self.sorted().rows)
        distances -= np.add.reduce(distances[0]) / len(self.row_numbers)
        S = np.add.accumulate(distances, axis=1, out=distances)
        if self.table.has_text:
            return self._gains_by_run(S)
        return self._gains_by_place(S)

    def _gains_by_place(self, S: np.ndarray) -> np.ndarray:
        """For numbers, the rows that answer yes are all of those up to the question's place."""
        n = len(self.row_numbers)
        one_over = self.table.one_over
        gains = np.square(S, out=S)
        gains *= one_over[1 : n + 1] + one_over[n - 1 :: -1]  # 1/k + 1/(n − k)

        least = self.table.min_samples_leaf
        if least > 1:
            gains[:, : least - 1] = CANNOT_SPLIT  # Too few would answer yes.
        gains[:, -least:] = CANNOT_SPLIT  # Too few would answer no.

        gains = gains.ravel()
        if self._sorted.values is not None:
            values = self._sorted.values.ravel()
            gains[:-1][values[:-1] == values[1:]] = CANNOT_SPLIT
        return gains

    def _gains_by_run(self, running_sums: np.ndarray) -> np.ndarray:
        """Trick 5: sorted, each value of a text column is one run of rows. So its S and its k are
        those at the end of its run, less those at the end of the run before."""
        n = len(self.row_numbers)
        assert self._sorted.values is not None  # With text, they are always carried.
        values = self._sorted.values.ravel()
        ends_a_run = np.empty(len(values), dtype=bool)
        np.not_equal(values[:-1], values[1:], out=ends_a_run[:-1])
        ends_a_run[n - 1 :: n] = True  # So does the end of each column.
        ends = ends_a_run.nonzero()[0]
        columns = ends // n
        S = running_sums.take(ends)
        k = ends + 1 - n * columns

        is_later_text_run = self.table.is_text.take(columns[1:]) & (columns[1:] == columns[:-1])
        S[1:] -= S[:-1] * is_later_text_run
        k[1:] -= k[:-1] * is_later_text_run

        one_over = self.table.one_over
        gain_of_run = S * S * (one_over.take(k) + one_over.take(n - k))
        is_too_small = np.minimum(k, n - k) < self.table.min_samples_leaf
        is_missing = values.take(ends) == inf  # A missing value never answers yes.
        gain_of_run[is_too_small | is_missing] = CANNOT_SPLIT

        gains = running_sums.ravel()
        gains.fill(CANNOT_SPLIT)
        gains[ends] = gain_of_run
        return gains

    def question_at(self, position: int) -> tuple[int, float, bool]:
        """The column and the value that a question asks about, and whether the column is text."""
        column, place = divmod(position, len(self.row_numbers))
        rows = self.sorted().rows
        value = self.table.columns.item(column, rows.item(column, place))
        if self.table.is_text[column]:
            return column, value, True
        above = self.table.columns.item(column, rows.item(column, place + 1))
        midway = value / 2 + above / 2
        # Between two neighbouring floats, midway can round up to the upper, which must answer no.
        # If only missing values lie above, this gives the largest float: "is it known?".
        return column, min(midway, nextafter(above, -inf)), False
