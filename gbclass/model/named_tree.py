"""A regression tree whose questions are in words, and `fit_tree`, which grows one by itself."""

from dataclasses import dataclass, replace
from numbers import Integral
from typing import Any

import numpy as np

from gbclass.model.columns import Columns, learn_columns
from gbclass.model.shown import Shown
from gbclass.model.training_rows import RoundRows, TrainingRows, TreeRows, word_for_a_row
from gbclass.splits import CANNOT_SPLIT, Table
from gbclass.tree import TIE, Question, Tree, grow, squared_error


@dataclass(frozen=True)
class Candidate:
    """A first question that a tree could ask, and the squared error that it would leave."""

    question: str
    error: float
    is_chosen: bool
    plain: Question
    rows: TreeRows | RoundRows

    @property
    def says_yes(self) -> np.ndarray:
        return self.plain.says_yes(self.rows.table.X)

    @property
    def side_errors(self) -> list[float]:
        """The squared error of the yes side and of the no side."""
        residuals, says_yes = self.rows.residuals, self.says_yes
        return [squared_error(residuals[says_yes]), squared_error(residuals[~says_yes])]

    def __repr__(self) -> str:
        return f"Candidate(question={self.question!r}, error={self.error!r})"


@dataclass(frozen=True, eq=False, repr=False)
class NamedTree(Shown):
    """A regression tree. Its leaves count from 0, with the yes side first."""

    plain: Tree  # As tree.py grew it.
    columns: Columns
    rows: TreeRows | RoundRows
    view = "tree"

    @property
    def has_rows(self) -> bool:
        """False once it has been through a pickle."""
        return isinstance(self.rows, TrainingRows)

    @property
    def n_leaves(self) -> int:
        return len(self.plain.leaf_ways)

    @property
    def questions(self) -> list[str]:
        """The questions in words, in the order they were chosen."""
        return [self.in_words(question) for question in self.plain.questions.values()]

    @property
    def gains(self) -> np.ndarray:
        """The squared error that each of `questions` removed."""
        return np.array(list(self.plain.gains.values()))

    @property
    def residuals(self) -> np.ndarray:
        """What it was fitted to."""
        return self.rows.residuals

    @property
    def leaves(self) -> np.ndarray:
        """The leaf of each training row."""
        return self.plain.leaves_reached(self.rows.table.X)

    @property
    def means(self) -> np.ndarray:
        """The mean residual in each leaf."""
        leaves = self.leaves
        return np.bincount(leaves, self.residuals) / np.bincount(leaves)

    def apply(self, X: Any) -> np.ndarray:
        """The leaf that each row of X reaches."""
        return self.plain.leaves_reached(self.columns.encode(X))

    def in_words(self, question: Question) -> str:
        return self.columns.each[question.column].ask(question.value)

    def path(self, leaf: int) -> list[tuple[str, bool]]:
        """The questions on the way to a leaf, each with its answer."""
        way = self.plain.leaf_ways[leaf]
        return [
            (self.in_words(self.plain.questions[way[:depth]]), answer == "yes")
            for depth, answer in enumerate(way)
        ]

    def candidates(self) -> list[Candidate]:
        """Every first question that the tree chose among, in the order that breaks ties."""
        everyone = self.rows.table.everyone()
        gains = everyone.gain_of_each_question(self.residuals)
        error_before = squared_error(self.residuals)
        mirrors = self._mirror_questions()
        found = []
        for number in np.flatnonzero(gains != CANNOT_SPLIT).tolist():
            question = Question(*everyone.question_at(number))
            if question not in mirrors:
                candidate = Candidate(
                    question=self.in_words(question),
                    error=max(error_before - gains.item(number), 0.0),
                    is_chosen=question == self.plain.questions.get(()),
                    plain=question,
                    rows=self.rows,
                )
                found.append(candidate)
        return found

    def best_candidates(self) -> list[Candidate]:
        """The candidates that leave the least squared error: more than one in a tie."""
        candidates = self.candidates()
        least = min((each.error for each in candidates), default=0.0)
        tolerance = TIE * squared_error(self.residuals)
        return [each for each in candidates if each.error <= least + tolerance]

    def _mirror_questions(self) -> set[Question]:
        """With two values, "is it the second?" makes the same groups as "is it the first?"."""
        mirrors = set()
        for column in self.columns.text:
            codes = np.unique(self.rows.table.X[:, column])
            if len(codes) == 2:
                mirrors.add(Question(column, codes.item(1), is_text=True))
        return mirrors


def fit_tree(X: Any, residuals: Any, max_leaf_nodes: int = 2) -> NamedTree:
    """Step 2B by itself: the regression tree that best fits the residuals."""
    check_count("max_leaf_nodes", max_leaf_nodes, least=2)
    columns, floats = learn_columns(X)
    residuals = np.array(residuals, dtype=float)
    if residuals.shape != (len(floats),) or not np.isfinite(residuals).all():
        raise ValueError(
            f"residuals must be one finite number for each of the {len(floats)} rows, "
            f"but got {np.isfinite(residuals).sum()} in an array of shape {residuals.shape}."
        )
    table = Table(floats, columns.text)
    # Dividing by a power of two changes no digit, and keeps tiny residuals from counting as equal.
    _, power = np.frexp(np.abs(residuals).max())
    tree = grow(table, np.ldexp(residuals, -power), max_leaf_nodes)
    gains = {way: float(np.ldexp(gain, 2 * power)) for way, gain in tree.gains.items()}
    rows = TreeRows(table, word_for_a_row(X), residuals)
    return NamedTree(replace(tree, gains=gains), columns, rows)


def check_count(name: str, value: Any, least: int) -> None:
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) < least:
        raise ValueError(f"{name} must be a whole number, {least} or more, but is {value!r}.")
