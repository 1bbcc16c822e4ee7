"""Step 2B, from lesson 04: a regression tree, grown on the residuals by asking questions.

X is an array of floats, with one row for each person. A text column holds a code for each of its
values: 0, 1, 2, ... A missing value is NaN, and answers no to every question.

Two things come from splits.py, which you need not open. A `Table` is the training X, and a `Group`
is some of its rows. They keep the rows sorted, so that questions can be tried quickly.

A @dataclass is a record, which holds the values that are listed under it. A @cached_property is
used without ( ), and is worked out only once.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from gbclass.splits import CANNOT_SPLIT, Group, Table

# A place in a tree is named by its way: the answers that lead to it. The top is (), a stump's
# leaves are ("yes",) and ("no",), and ("no",) + YES is ("no", "yes"). So len(way) is the depth.
Way = tuple[str, ...]
TOP, YES, NO = (), ("yes",), ("no",)


@dataclass(frozen=True)
class Question:
    """Text is asked "is it this value?", and a number is asked "is it at most this value?"."""

    column: int
    value: float
    is_text: bool

    def says_yes(self, X: np.ndarray) -> np.ndarray:
        """True or False, for each row."""
        if self.is_text:
            return X[:, self.column] == self.value
        return X[:, self.column] <= self.value


def grow(table: Table, residuals: np.ndarray, max_leaf_nodes: int) -> Tree:
    """Start with everyone in one leaf. Split the leaf with the most to gain, again and again."""
    leaves = [Leaf(TOP, table.everyone(), residuals)]
    questions, gains = {}, {}
    while len(leaves) < max_leaf_nodes:
        leaf = leaf_to_split(leaves)
        if leaf is None:
            break
        question = leaf.best_question()
        says_yes = question.says_yes(table.X)
        yes_side = Leaf(leaf.way + YES, leaf.group.only(says_yes), residuals)
        no_side = Leaf(leaf.way + NO, leaf.group.only(~says_yes), residuals)

        questions[leaf.way] = question
        gains[leaf.way] = max(leaf.error - (yes_side.error + no_side.error), 0)
        place = leaves.index(leaf)
        leaves[place : place + 1] = [yes_side, no_side]  # The two new leaves take its place.
    return Tree(questions, gains, leaf_ways=[leaf.way for leaf in leaves])


def squared_error(residuals: np.ndarray) -> float:
    """Take each residual's distance from their mean, square it, and add up."""
    distances = residuals - residuals.sum() / len(residuals)
    return float(distances.dot(distances))  # dot() multiplies them pair by pair, and adds up.


TIE = 1e-11  # Gains that agree to about 11 digits are a tie. The rest is the computer's rounding.
ALL_EQUAL = 2.0**-52  # With less squared error than this for each row, residuals are all the same.


class Leaf:
    """A leaf of a tree that is still growing."""

    def __init__(self, way: Way, group: Group, residuals: np.ndarray):
        self.way = way
        self.group = group  # The rows that are in it.
        self.everyones_residuals = residuals
        self.error = squared_error(residuals[group.row_numbers])

    @cached_property
    def gains(self) -> np.ndarray:
        """The squared error that each question would remove. It is lesson 04's loop:

            for question in every_question:
                says_yes = question.says_yes(X)
                yes_side, no_side = residuals[says_yes], residuals[~says_yes]
                gain = self.error - (squared_error(yes_side) + squared_error(no_side))

        The questions go column by column, from the lowest up: each value of a text, or each point
        midway between neighbouring numbers. splits.py finds all of their gains in one sweep.
        """
        return self.group.gain_of_each_question(self.everyones_residuals)

    @cached_property
    def best_gain(self) -> float:
        """Any rule for when a leaf may not be split belongs here."""
        if self.error <= ALL_EQUAL * len(self.group.row_numbers):
            return CANNOT_SPLIT  # It is below any real gain. A gain of 0 still splits.
        return self.gains.item(self.gains.argmax())  # The largest, found faster than by max().

    def best_question(self) -> Question:
        """The question with the most gain, and so the least error left. The first wins a tie."""
        is_best = self.gains >= self.best_gain - TIE * self.error
        first = int(is_best.argmax())  # The position of the first True.
        column, value, is_text = self.group.question_at(first)
        return Question(column, value, is_text)


def leaf_to_split(leaves: list[Leaf]) -> Leaf | None:
    """The leaf whose best question gains the most, or None if no leaf can be split."""
    chosen, gain_to_beat = None, CANNOT_SPLIT
    for leaf in leaves:
        if leaf.error < gain_to_beat:
            continue  # It cannot gain more than its whole error, so spare it the search.
        if leaf.best_gain > gain_to_beat:
            chosen = leaf
            gain_to_beat = leaf.best_gain * (1 + TIE)  # In a tie, the left one stays chosen.
    return chosen


@dataclass(frozen=True)
class Tree:
    """`gb.fit_tree` hands you one of these inside a wrapper, which adds the columns' names."""

    questions: dict[Way, Question]  # What is asked at each place, in the order they were chosen.
    gains: dict[Way, float]  # The squared error that each of those questions removed.
    leaf_ways: list[Way]  # The way to leaf 0, to leaf 1, and so on, from left to right.

    def leaves_reached(self, X: np.ndarray) -> np.ndarray:
        """Send the rows down from the top, and give the number of the leaf where each one ends."""
        # For each place, True for the rows that get there. A place that none gets to is passed by.
        is_at: dict[Way, np.ndarray] = {TOP: np.ones(len(X), dtype=bool)}
        for way, question in self.questions.items():
            if way in is_at and np.count_nonzero(is_at[way]) > 0:
                says_yes = question.says_yes(X)
                is_at[way + YES] = is_at[way] & says_yes
                is_at[way + NO] = is_at[way] & ~says_yes

        leaf_of_row = np.zeros(len(X), dtype=int)
        for j, way in enumerate(self.leaf_ways):
            if way in is_at:
                leaf_of_row[is_at[way].nonzero()] = j  # nonzero() lists the rows that are True.
        return leaf_of_row
