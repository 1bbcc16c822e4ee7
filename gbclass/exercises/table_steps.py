"""The work on a fresh table, step by step, as plain data that needs no widgets."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from string import ascii_lowercase

import numpy as np

from gbclass.drawing.words import listed, num, sub
from gbclass.exercises import table_numbers
from gbclass.exercises.choice import Choice
from gbclass.exercises.fresh_tables import NU, M, Problem, endless_problems
from gbclass.exercises.number import Number
from gbclass.model.named_tree import Candidate

Rows = tuple[int, ...]

# In round 1, nearly all fair tables of five people come to the same numbers. More give variety.
PRACTICE_SIZES = 6, 7, 8


@dataclass(frozen=True)
class Step:
    """One thing to work out. People who have the same number, such as the fans, share a step."""

    round: int  # m. It is 0 for the first guess, and for the prediction.
    stage: str  # The line of the algorithm: "1", "2A" to "2D", or "3".
    symbol: str  # What is worked out, such as "p" or "Σr".
    rows: Rows  # The people that it is about, counted from 0.
    label: str  # A few words that name it.
    exercise: Number | Choice  # Its question is plain text.


def all_steps(problem: Problem) -> list[Step]:
    """Every round, and the prediction for the new person."""
    working = _Working(problem)
    for m in range(1, M + 1):
        working.add_round(m)
    working.add_prediction()
    return working.steps


def practice_tables(seed: int) -> Iterator[tuple[Problem, list[Step]]]:
    """Tables without end, each with the steps of its first round."""
    for problem in endless_problems(seed, PRACTICE_SIZES):
        if problem.is_fan.mean() == 0.5:
            continue  # With p = 1 − p, several mistakes would give the right number.
        working = _Working(problem)
        working.add_round(1)
        # Practice asks for a question's error in one go, and not side by side.
        steps = [step for step in working.steps if step.symbol not in ("mean", "side error")]
        if _has_a_sure_winner(steps):
            yield problem, steps


def _has_a_sure_winner(steps: Sequence[Step]) -> bool:
    """Whether the best question has the least error, among any answers that are accepted."""
    errors = [step.exercise for step in steps if step.symbol == "error"]
    best, *others = sorted(each.accepted for each in errors if isinstance(each, Number))
    return not any(best.overlaps(other) for other in others)


class _Working:
    """Adds the steps in order, and remembers each person's latest numbers for the next step."""

    def __init__(self, problem: Problem):
        self.problem = problem
        self.y = problem.is_fan.astype(int)
        self.everyone: Rows = tuple(range(len(self.y)))
        self.steps: list[Step] = []
        self.m = 0
        self.outputs: list[list[Number]] = []  # For each round, γ by leaf.

        self.F0 = table_numbers.first_guess(ones=self.y.sum(), zeros=np.sum(1 - self.y))
        self._add("1", "F", self.everyone, "F₀", self.F0)
        # The people who have reached the same leaves so far, and their log-odds.
        self.F: dict[Rows, Number] = {self.everyone: self.F0}
        self.p: dict[Rows, Number] = {}
        self.residuals: dict[int, Number] = {}  # By row.

    def add_round(self, m: int) -> None:
        self.m = m
        self._add_residuals()
        leaves = self._add_tree(self.problem.offered[m - 1])
        self._add_leaf_outputs(leaves)
        self._add_updates(leaves)

    def add_prediction(self) -> None:
        self.m, who = 0, "the new person"
        reached = self.problem.model.explain(self.problem.new).leaves
        gammas = [outputs[j] for outputs, j in zip(self.outputs, reached, strict=True)]
        F = table_numbers.log_odds(who, self.F0, gammas, NU, M)
        self._add("3", "F", (), f"F{sub(M)} of {who}", F)
        self._add("3", "p", (), f"p of {who}", table_numbers.probability(who, F, M))

    def _add_residuals(self) -> None:
        self.p = {}
        for group, F in self.F.items():
            self.p[group] = table_numbers.probability(self._who(group), F, self.m - 1)
            self._add("2A", "p", group, f"p of {self._who(group)}", self.p[group])
        for group, F in self.F.items():
            for y in 1, 0:
                rows = tuple(row for row in group if self.y[row] == y)
                if rows:
                    residual = table_numbers.residual(self._who(rows), y, self.p[group], F)
                    self._add("2A", "r", rows, f"r of {self._who(rows)}", residual)
                    self.residuals.update(dict.fromkeys(rows, residual))

    def _add_tree(self, offered: Sequence[Candidate]) -> list[Rows]:
        """Compare the questions on offer, and give the rows in each leaf of the best."""
        for candidate in offered:
            self._add_error(candidate)
        lettered = dict(zip(ascii_lowercase, offered, strict=False))
        [best] = [letter for letter, candidate in lettered.items() if candidate.is_chosen]
        replies = {}
        for letter, candidate in lettered.items():
            comparison = "which is the least" if letter == best else "and another leaves less"
            replies[letter] = f'"{candidate.question}" leaves {num(candidate.error)}, {comparison}.'
        options = "  ".join(f"({letter}) {each.question}" for letter, each in lettered.items())
        choice = Choice(
            question=f"Which of these questions is the best? Give its letter. {options}",
            right=best,
            choices=replies,
            hint="The best question leaves the least squared error.",
        )
        self._add("2B", "question", self.everyone, "best question", choice)
        return self._sides(lettered[best])

    def _add_error(self, candidate: Candidate) -> None:
        means, errors, sides = [], [], []
        for answer, rows in zip(("yes", "no"), self._sides(candidate), strict=True):
            side = f'the {answer} side of "{candidate.question}"'
            residuals = [self.residuals[row] for row in rows]
            means.append(table_numbers.side_mean(side, residuals))
            errors.append(table_numbers.side_error(side, residuals, means[-1]))
            sides.append(np.array([residual.right for residual in residuals]))
            self._add("2B", "mean", rows, f"mean on {side}", means[-1])
            self._add("2B", "side error", rows, f"error on {side}", errors[-1])
        error = table_numbers.error_left(candidate.question, means, errors, sides)
        yes_rows, _ = self._sides(candidate)
        error = replace(error, question=f"{error.question} Its yes side is {self._who(yes_rows)}.")
        self._add("2B", "error", self.everyone, f'error of "{candidate.question}"', error)

    def _add_leaf_outputs(self, leaves: Sequence[Rows]) -> None:
        curvatures: dict[int, Number] = {}  # By row.
        for group, p in self.p.items():
            curvature = table_numbers.curvature(self._who(group), p)
            self._add("2C", "p(1 − p)", group, f"p(1 − p) of {self._who(group)}", curvature)
            curvatures.update(dict.fromkeys(group, curvature))

        outputs = []
        for name, rows in zip(("the yes leaf", "the no leaf"), leaves, strict=True):
            leaf = f"{name}, which holds {self._who(rows)}"
            top = table_numbers.residual_sum(leaf, [self.residuals[row] for row in rows])
            bottom = table_numbers.curvature_sum(leaf, [curvatures[row] for row in rows])
            outputs.append(table_numbers.leaf_output(name, top, bottom, len(rows), NU))
            self._add("2C", "Σr", rows, f"Σr in {name}", top)
            self._add("2C", "Σp(1 − p)", rows, f"Σp(1 − p) in {name}", bottom)
            self._add("2C", "γ", rows, f"γ of {name}", outputs[-1])
        self.outputs.append(outputs)

    def _add_updates(self, leaves: Sequence[Rows]) -> None:
        updated = {}
        for leaf, gamma in zip(leaves, self.outputs[-1], strict=True):
            for group, F in self.F.items():
                rows = tuple(row for row in group if row in leaf)
                if rows:
                    who = self._who(rows)
                    updated[rows] = table_numbers.log_odds(who, F, [gamma], NU, self.m)
                    self._add("2D", "F", rows, f"F{sub(self.m)} of {who}", updated[rows])
        self.F = updated

    def _add(
        self, stage: str, symbol: str, rows: Rows, label: str, exercise: Number | Choice
    ) -> None:
        step = Step(
            round=self.m, stage=stage, symbol=symbol, rows=rows, label=label, exercise=exercise
        )
        self.steps.append(step)

    def _sides(self, candidate: Candidate) -> list[Rows]:
        says_yes = candidate.says_yes
        return [tuple(np.flatnonzero(side).tolist()) for side in (says_yes, ~says_yes)]

    def _who(self, rows: Rows) -> str:
        if rows == self.everyone:
            return "everyone"
        word = "person" if len(rows) == 1 else "persons"
        return f"{word} {listed(row + 1 for row in rows)}"
