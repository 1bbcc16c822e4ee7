"""Step 2B: a regression tree, grown on the residuals by asking yes-or-no questions.

X is an array of floats. A text column holds codes 0, 1, 2, ..., and NaN is a missing value,
which answers no to every question. Leaves are numbered from 0, left to right, the yes side first.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf, nextafter
from typing import NamedTuple

import numpy as np

TIE = 1e-11  # Gains this close, as a share of the squared error, differ by rounding alone.
PURE = float(np.finfo(float).eps)  # Residuals with no more variance than this are all the same.


class Split(NamedTuple):
    """Ask the rows of one leaf: is low ≤ x ≤ high in this column?

    For a number, low is −∞. For text, low and high are both the code of one value.
    """

    leaf: int  # Its number at the time of the split.
    column: int
    low: float
    high: float


@dataclass(frozen=True, eq=False)
class Tree:
    splits: tuple[Split, ...]  # In the order they were made.
    leaves: np.ndarray  # The leaf of each training row.


@dataclass(eq=False, slots=True)
class Region:
    """Some rows, sorted by every column. A fit sorts once, and each split keeps the order.

    Place i of a column stands for one question: "at most this value?" or "this value?".
    """

    order: np.ndarray  # One line for each column: the rows, from its lowest value to its highest.
    values: np.ndarray  # The same shape: those values.
    text: np.ndarray | None  # True for each text column, or None if there are none.
    one_over: np.ndarray  # 1/k at place k, or −2 if k rows are too few for a leaf.

    @classmethod
    def of(cls, X: np.ndarray, text: Sequence[int] = (), min_samples_leaf: int = 1) -> "Region":
        """All the rows of X. Missing values sort last, as infinity."""
        columns = np.fmin(X.T, inf, order="C")
        is_text = np.array([j in text for j in range(len(columns))]) if text else None
        one_over = np.full(len(X) + 1, -2.0)
        one_over[min_samples_leaf:] = 1 / np.arange(min_samples_leaf, len(X) + 1)
        return cls(columns.argsort(axis=1), np.sort(columns, axis=1), is_text, one_over)

    def part(self, chosen: np.ndarray) -> "Region":
        """The rows for which `chosen` is true, still in order."""
        places = chosen.take(self.order).ravel().nonzero()[0].reshape(len(self.order), -1)
        return Region(self.order.take(places), self.values.take(places), self.text, self.one_over)

    def gains(self, residuals: np.ndarray, mean: float) -> np.ndarray:
        """How much squared error each question removes, or −1 where there is no question.

        If k of n rows say yes, and their (residual − mean) add up to S, it is S²(1/k + 1/(n − k)).
        """
        n = self.order.shape[1]
        S = np.add.accumulate(residuals.take(self.order) - mean, axis=1)
        repeats = self.values[:, 1:] == self.values[:, :-1]  # No question can part equal values.
        if self.text is not None:
            return self._gains_by_run(S, repeats, self.text)
        weights = self.one_over[1 : n + 1] + self.one_over[n - 1 :: -1]  # At place i, k is i + 1.
        gains = S * S * weights
        np.copyto(gains, -1.0, where=weights < 0)
        np.copyto(gains[:, :-1], -1.0, where=repeats)
        return gains

    def _gains_by_run(self, S: np.ndarray, repeats: np.ndarray, text: np.ndarray) -> np.ndarray:
        """For text, only one run of equal values says yes: take the runs before it off S and k."""
        n, gains = S.shape[1], np.full(S.shape, -1.0)
        ends = np.concatenate((~repeats, np.ones((len(S), 1), bool)), axis=1).ravel().nonzero()[0]
        S, k = S.take(ends), ends % n + 1
        follows = text.take(ends[1:] // n) & (k[:-1] < n)  # A later run of the same text column.
        S[1:] -= S[:-1] * follows
        k[1:] -= k[:-1] * follows
        k *= self.values.take(ends) < inf  # A missing value never says yes.
        weights = self.one_over.take(k) + self.one_over.take(n - k)
        gains.put(ends, np.where(weights < 0, -1.0, S * S * weights))
        return gains

    def question(self, column: int, i: int) -> tuple[float, float, slice]:
        """The low and high of the question at place i, and the places that say yes to it."""
        values = self.values[column]
        value = values.item(i)
        if self.text is not None and self.text[column]:
            return value, value, slice(values.searchsorted(value), i + 1)
        above = values.item(i + 1)
        # Midway between neighbouring floats can round up to the upper one, which must say no.
        return -inf, min(value / 2 + above / 2, nextafter(above, -inf)), slice(0, i + 1)


class Leaf:
    """A leaf of a growing tree. No split can gain more than the leaf's whole squared error,
    so that error stands in for the gain, and a leaf with little to offer is never searched."""

    def __init__(self, rows: np.ndarray, parent: Region, residuals: np.ndarray):
        self.rows, self.region = rows, parent
        own = residuals.take(rows)
        self.mean = np.add.reduce(own) / len(own)
        own -= self.mean
        self.error = float(own.dot(own))
        self.gain = self.error if self.error > PURE * len(own) else -1.0
        self.best: tuple[int, int] | None = None

    def search(self, residuals: np.ndarray) -> None:
        """Find the best question. A tie goes to the first column, then to the lowest value."""
        if len(self.rows) < len(residuals):
            chosen = np.zeros(len(residuals), bool)
            chosen[self.rows] = True
            self.region = self.region.part(chosen)
        gains = self.region.gains(residuals, self.mean).ravel()
        self.gain = gains.item(gains.argmax())
        self.best = divmod(int((gains >= self.gain - TIE * self.error).argmax()), len(self.rows))


def grow(everyone: Region, residuals: np.ndarray, max_leaf_nodes: int) -> Tree:
    """Split the leaf with the most to gain, the leftmost in a tie, again and again."""
    leaves, splits = [Leaf(everyone.order[0], everyone, residuals)], []
    gains = [leaves[0].gain]
    while len(leaves) < max_leaf_nodes and (most := max(gains)) >= 0:
        j = gains.index(most)
        if leaves[j].best:  # Its gain is a real one, so see whether a leaf to its left ties.
            j = next(j for j, gain in enumerate(gains) if gain >= most * (1 - TIE))
        leaf = leaves[j]
        if leaf.best is None:
            leaf.search(residuals)
            gains[j] = leaf.gain
            continue
        column, i = leaf.best
        low, high, yes = leaf.region.question(column, i)
        rows = leaf.region.order[column]
        sides = rows[yes], np.concatenate((rows[: yes.start], rows[yes.stop :]))
        leaves[j : j + 1] = [Leaf(side, leaf.region, residuals) for side in sides]
        gains[j : j + 1] = [leaves[j].gain, leaves[j + 1].gain]
        splits.append(Split(j, column, low, high))
    numbers = np.empty(len(residuals), int)
    for j, leaf in enumerate(leaves):
        numbers[leaf.rows] = j
    return Tree(tuple(splits), numbers)


class Forest:
    """Several trees side by side, so that a row can go through all of them at once."""

    def __init__(self, trees: Sequence[Tree]):
        most = max(len(tree.splits) for tree in trees)
        idle = Split(most + 1, 0, -inf, inf)  # It pads the smaller trees: none has such a leaf.
        table = np.array([(*tree.splits, *[idle] * (most - len(tree.splits))) for tree in trees])
        leaf, column, low, high = table.reshape(len(trees), most, 4).T[..., None]
        self.size, self.dtype = len(trees), np.min_scalar_type(most + 1)
        # The first split of every tree, then the second of every tree, and so on.
        parts = leaf.astype(self.dtype), column[..., 0].astype(int), low, high
        self.splits = list(zip(*parts, strict=True))

    def leaves(self, X: np.ndarray) -> np.ndarray:
        """The leaf that each row reaches, one line for each tree, by replaying the splits."""
        columns = np.ascontiguousarray(X.T)
        reached = np.zeros((self.size, len(X)), self.dtype)
        for leaf, column, low, high in self.splits:
            x = columns[column]
            no = ~((low <= x) & (x <= high))
            # The split leaf's no side, and every leaf to the right of it, move one place along.
            reached += reached + no > leaf
        return reached
