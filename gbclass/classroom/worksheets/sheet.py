"""One sheet: its boxes, and their answers. The page, the key and answers.csv all show these."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil, floor
from string import ascii_lowercase
from typing import Any

import numpy as np

from gbclass import formulas
from gbclass.drawing.words import added, num, operands, sub
from gbclass.example import Example
from gbclass.exercises.fresh_tables import NU, M, Problem
from gbclass.exercises.number import Number
from gbclass.exercises.table_steps import Step, all_steps
from gbclass.views import arithmetic


@dataclass(frozen=True)
class Box:
    """One thing to work out. A number has a range, and an answer in words has none."""

    name: str
    answer: str
    accepted: tuple[str, str] | None = None
    working: str = ""


@dataclass(frozen=True)
class Grid:
    """The boxes of one step, as a table. Its other cells are given."""

    step: str  # A key of `friedman.STEPS`.
    m: int  # The round, or 0.
    header: Sequence[str]
    rows: Sequence[Sequence[str | Box]]

    def boxes(self) -> list[Box]:
        return [cell for row in self.rows for cell in row if isinstance(cell, Box)]


@dataclass(frozen=True)
class Sheet:
    number: str  # Such as "07".
    problem: Problem
    wording: Example  # It lends its labels and its words, and none of its rows.

    @cached_property
    def grids(self) -> list[Grid]:
        """In the order of the work."""
        problem, steps = self.problem, all_steps(self.problem)
        found = [_first_guess(problem, steps[0])]
        for m in range(1, M + 1):
            this = _Round(problem, m, [step for step in steps if step.round == m])
            found += [this.residuals(), this.tree(), this.leaf_outputs(), this.updates()]
        return [*found, _prediction(problem, self.wording, F=steps[-2], p=steps[-1])]

    def labelled_rows(self) -> list[tuple[Any, ...]]:
        each = zip(self.problem.X.itertuples(index=False), self.problem.is_fan, strict=True)
        return [(*cells, self.wording.labels[int(y)]) for cells, y in each]


def _box(name: str, step: Step, working: str = "") -> Box:
    """The range runs from the least two-decimal answer that is accepted to the greatest."""
    assert isinstance(step.exercise, Number)
    low, high = step.exercise.accepted
    accepted = num(ceil(100 * low) / 100), num(floor(100 * high) / 100)
    return Box(name, num(step.exercise.right), accepted, working)


def _first_guess(problem: Problem, step: Step) -> Grid:
    working = f"log({np.sum(problem.is_fan)} / {np.sum(~problem.is_fan)})"
    return Grid("1", 0, (), [("F₀", _box("F₀", step, working))])


def _prediction(problem: Problem, wording: Example, F: Step, p: Step) -> Grid:
    why = problem.model.explain(problem.new)
    trees = [each.tree for each in problem.model.rounds_]
    leaves = [
        Box(f"the new row's leaf in tree {m}", str(j + 1), working=arithmetic.way(tree, j))
        for m, (tree, j) in enumerate(zip(trees, why.leaves, strict=True), 1)
    ]
    total = arithmetic.sum_of_steps(why.initial_log_odds, NU, why.leaf_outputs.tolist())
    rows: list[Sequence[str | Box]] = [
        (f"leaf in tree {m}", leaf) for m, leaf in enumerate(leaves, 1)
    ]
    rows += [
        (f"F{sub(M)}", _box(f"F{sub(M)} of the new row", F, total)),
        ("p", _box("p of the new row", p, arithmetic.to_probability(why.log_odds))),
        ("prediction", Box("prediction", wording.verdict(why.log_odds > 0))),
    ]
    return Grid("3", 0, (), rows)


class _Round:
    def __init__(self, problem: Problem, m: int, steps: Sequence[Step]):
        self.m, self.steps = m, steps
        self.y = problem.is_fan
        self.record = problem.model.rounds_[m - 1]
        self.offered = problem.offered[m - 1]

    def each(self, symbol: str) -> list[Step]:
        return [step for step in self.steps if step.symbol == symbol]

    def of_row(self, symbol: str, i: int) -> Step:
        [step] = [step for step in self.each(symbol) if i in step.rows]
        return step

    def residuals(self) -> Grid:
        symbols = "p", "r", "p(1 − p)"
        rows: list[Sequence[str | Box]] = []
        for i in range(len(self.y)):
            boxes = [_box(f"{each} of row {i + 1}", self.of_row(each, i)) for each in symbols]
            rows.append((str(i + 1), *boxes))
        return Grid("2A", self.m, ("i", f"p, from F{sub(self.m - 1)}", "r", "p(1 − p)"), rows)

    def tree(self) -> Grid:
        means, errors = self.each("mean"), self.each("error")
        rows: list[Sequence[str | Box]] = []
        for k, candidate in enumerate(self.offered):
            letter = ascii_lowercase[k]
            who = ", ".join(str(i + 1) for i in np.flatnonzero(candidate.says_yes))
            sides = added(operands(np.sum, candidate.side_errors))
            row = (
                f"({letter}) {candidate.question}",
                Box(f"who says yes to ({letter})", who),
                _box(f"mean of the yes side of ({letter})", means[2 * k]),
                _box(f"mean of the no side of ({letter})", means[2 * k + 1]),
                _box(f"squared error of ({letter})", errors[k], sides),
            )
            rows.append(row)
        best = [candidate.is_chosen for candidate in self.offered].index(True)
        rows.append(("the best", Box("the best question", ascii_lowercase[best])))
        header = "question", "yes rows", "mean r, yes side", "mean r, no side", "squared error"
        return Grid("2B", self.m, header, rows)

    def leaf_outputs(self) -> Grid:
        record = self.record
        curvatures = formulas.curvature(record.log_odds_before)
        rows = []
        for j, ratio in enumerate(arithmetic.ratios(record)):
            inside, leaf = record.tree.leaves == j, f"leaf {j + 1}"
            for symbol, terms in ("Σr", record.residuals), ("Σp(1 − p)", curvatures):
                working = added(operands(np.sum, terms[inside])) if inside.sum() > 1 else ""
                box = _box(f"{symbol} in {leaf}", self.each(symbol)[j], working)
                rows.append((f"{leaf}: {symbol}", box))
            gamma = f"γ{sub(j + 1, self.m)}"
            rows.append((f"{leaf}: {gamma}", _box(gamma, self.each("γ")[j], ratio)))
        return Grid("2C", self.m, (), rows)

    def updates(self) -> Grid:
        record = self.record
        rows = []
        for i, gamma in enumerate(record.leaf_outputs[record.tree.leaves]):
            name = f"F{sub(self.m)}(x{sub(i + 1)})"
            working = arithmetic.sum_of_steps(record.log_odds_before[i], NU, [gamma])
            rows.append((name, _box(name, self.of_row("F", i), working)))
        return Grid("2D", self.m, (), rows)
