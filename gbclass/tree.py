"""Step 2B, from lesson 04: a regression tree, grown on the residuals by asking questions.

X is an array of floats, with one row for each person. A text column holds a code for each of its
values: 0, 1, 2, ... A missing value is NaN, and answers no to every question.
"""

from dataclasses import dataclass

import numpy as np

from gbclass.splits import NO_QUESTION, Group, Table

# A place in a tree is named by the answers that lead to it. The top is (), a stump's leaves are
# ("yes",) and ("no",), and ("no", "yes") lies two questions down.
Way = tuple[str, ...]

TIE = 1e-11  # Two gains that are this close, as a share, differ only by the computer's rounding.
NO_SPREAD = 2.0**-52  # With less squared error for each row than this, residuals count as equal.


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


@dataclass(frozen=True)
class Tree:
    questions: dict[Way, Question]  # What is asked at each place that is not a leaf.
    gains: dict[Way, float]  # The squared error that each of those questions removed.
    leaves: dict[Way, int]  # Each leaf's number, j. They count from 0, with the yes side first.

    def leaves_reached(self, X: np.ndarray) -> np.ndarray:
        """Send the rows down from the top, and give the number of the leaf where each one ends."""
        reached = np.zeros(len(X), dtype=int)
        everyone = np.ones(len(X), dtype=bool)
        to_visit: list[tuple[Way, np.ndarray]] = [((), everyone)]
        while to_visit:
            way, is_here = to_visit.pop()
            if np.count_nonzero(is_here) == 0:
                continue
            if way in self.leaves:
                reached[is_here.nonzero()] = self.leaves[way]
            else:
                says_yes = self.questions[way].says_yes(X)
                to_visit.append(((*way, "yes"), is_here & says_yes))
                to_visit.append(((*way, "no"), is_here & ~says_yes))
        return reached


def squared_error(residuals: np.ndarray) -> float:
    """Take each residual's distance from their mean, square it, and add up."""
    distances = residuals - residuals.sum() / len(residuals)
    return float(distances.dot(distances))


class Leaf:
    """A leaf of a tree that is still growing."""

    def __init__(self, way: Way, group: Group, residuals: np.ndarray):
        self.way = way
        self.group = group  # The rows that are in it.
        self.error = squared_error(residuals.take(group.rows))
        self.searched = False
        self.gain = NO_QUESTION  # That of its best question, once it has been searched.
        self.best = 0  # That question's number.

    def search(self, residuals: np.ndarray) -> None:
        """Try every question, and keep the one with the most gain.

        A question's gain is the squared error of this leaf, less that of the yes side and of the
        no side that it would make. So the most gain is the least error left, as in lesson 04.
        """
        self.searched = True
        if self.error <= NO_SPREAD * len(self.group.rows):
            return  # The residuals are all the same, so there is nothing to sort out.
        gains = self.group.gains(residuals)  # One for each question. splits.py finds them fast.
        self.gain = gains.item(gains.argmax())
        # The questions come in the order of the columns, and then from the lowest value up.
        # Of those that tie for the most gain, the first wins.
        ties_for_most = gains >= self.gain - TIE * self.error
        self.best = int(ties_for_most.argmax())  # The position of the first True.


def leaf_to_split(leaves: list[Leaf], residuals: np.ndarray) -> Leaf | None:
    """The leaf whose best question gains the most, or None if no leaf can be split."""
    chosen, gain_to_beat = None, NO_QUESTION
    for leaf in leaves:
        if leaf.error < gain_to_beat:
            continue  # A leaf cannot lose more error than it has, so it need not be searched.
        if not leaf.searched:
            leaf.search(residuals)
        if leaf.gain > gain_to_beat:
            chosen = leaf
            gain_to_beat = leaf.gain * (1 + TIE)  # In a tie, the leaf on the left stays chosen.
    return chosen


def grow(table: Table, residuals: np.ndarray, max_leaf_nodes: int) -> Tree:
    """Start with everyone in one leaf. Split the leaf with the most to gain, again and again."""
    leaves = [Leaf((), table.everyone(), residuals)]
    questions, gains = {}, {}
    while len(leaves) < max_leaf_nodes:
        leaf = leaf_to_split(leaves, residuals)
        if leaf is None:
            break
        column, value, is_text = leaf.group.question(leaf.best)
        question = Question(column, value, is_text)
        questions[leaf.way] = question
        gains[leaf.way] = leaf.gain

        says_yes = question.says_yes(table.X)
        yes_side = Leaf((*leaf.way, "yes"), leaf.group.where(says_yes), residuals)
        no_side = Leaf((*leaf.way, "no"), leaf.group.where(~says_yes), residuals)
        place = leaves.index(leaf)
        leaves[place : place + 1] = [yes_side, no_side]  # The two new leaves take its place.
    return Tree(questions, gains, leaves={leaf.way: j for j, leaf in enumerate(leaves)})
