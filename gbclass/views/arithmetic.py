"""Each step's formula with the numbers filled in, read from a fitted model's record.

Every table ends in a column of results, so that `Table.unsolved` can hide them. The numbers that
go into a sum come from `operands`, so that it checks on a calculator.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from gbclass import formulas
from gbclass.drawing.frame import Table
from gbclass.drawing.words import (
    added,
    bracketed,
    cell_text,
    decimals_for,
    num,
    operands,
    signed,
    sub,
)
from gbclass.model.named_tree import Candidate, NamedTree
from gbclass.model.records import Explanation, NamedRound

if TYPE_CHECKING:
    from gbclass.example import Example
    from gbclass.model.estimator import GradientBoost

MOST_TERMS = 6  # A longer sum is not written out.


def input_table(example: Example) -> Table:
    """The rows, each with its label as a word and as a number."""
    names = [column.phrase for column in example.model().rounds_[0].columns.each]
    rows = []
    for i, (cells, y) in enumerate(zip(example.X.itertuples(index=False), example.y, strict=True)):
        rows.append((i + 1, *map(cell_text, cells), example.labels[int(y)], int(y)))
    return Table(("i", *names, example.target.replace("_", " "), "y"), rows)


def losses(y: Sequence[bool] | np.ndarray, p: float) -> Table:
    """Each row's loss, and the total, when every row is given the probability p."""
    each = formulas.loss(y, formulas.log_odds(p))
    rows = []
    for i, (is_one, loss) in enumerate(zip(y, each, strict=True), 1):
        if is_one:
            [shown] = operands(lambda p: -np.log(p[0]), [p])
            rows.append((f"y{sub(i)} = 1", f"−log({shown})", num(loss)))
        else:
            [shown] = operands(lambda p: -np.log(1 - p[0]), [p])
            rows.append((f"y{sub(i)} = 0", f"−log(1 − {shown})", num(loss)))
    rows.append(("total", added(operands(np.sum, each)), num(each.sum())))
    return Table(("", "filled in", "loss"), rows, marked=[len(y)], follow_on=[len(y)])


def initial_log_odds(model: GradientBoost) -> Table:
    """Step 1."""
    ones, n, F = int(model.y_.sum()), len(model.y_), model.initial_log_odds_
    rows = [
        ("p", f"{ones} / {n}", num(formulas.probability(F))),
        ("F₀", f"log({ones} / {n - ones})", num(F)),
    ]
    return Table(("", "filled in", "result"), rows, marked=[1])


def residuals(model: GradientBoost, m: int) -> Table:
    """Step 2A of round m."""
    this = model.rounds_[m - 1]
    p, r = formulas.probability(this.log_odds_before), this.residuals
    digits = decimals_for(r)
    rows = []
    for i, y in enumerate(model.y_.astype(int)):
        _, shown = operands(lambda both: both[0] - both[1], [y, p[i]], digits)
        rows.append((f"r{sub(i + 1, m)}", f"{y} − {shown}", num(r[i], digits)))
    return Table(("", "y − p", "residual"), rows)


def splits(tree: NamedTree, candidates: Sequence[Candidate] | None = None) -> Table:
    """Step 2B: the squared error that each first question leaves. The chosen one is marked."""
    if candidates is None:
        candidates = tree.candidates()
    digits = decimals_for([0, *(each.error for each in candidates)])
    rows = []
    for each in candidates:
        who = ", ".join(map(str, np.flatnonzero(each.says_yes) + 1))
        sides = added(operands(np.sum, each.side_errors, digits))
        rows.append((each.question, who, sides, num(each.error, digits)))
    chosen = [i for i, each in enumerate(candidates) if each.is_chosen]
    return Table(("question", "who says yes", "yes side + no side", "squared error"), rows, chosen)


def leaf_outputs(model: GradientBoost, m: int) -> Table:
    """Step 2C of round m. The sums of a small leaf are written out."""
    this = model.rounds_[m - 1]
    leaves, residuals = this.tree.leaves, this.residuals
    curvatures = formulas.curvature(this.log_odds_before)
    rows = []
    for j, gamma in enumerate(this.leaf_outputs):
        tops, bottoms = residuals[leaves == j], curvatures[leaves == j]
        if len(tops) > MOST_TERMS:
            tops, bottoms = tops.sum(keepdims=True), bottoms.sum(keepdims=True)
        rows.append((f"γ{sub(j + 1, m)}", _ratio(tops, bottoms, this.halvings[j]), num(gamma)))
    return Table(("", "Σr / Σp(1 − p)", "output"), rows)


def ratios(this: NamedRound) -> list[str]:
    """Σr / Σp(1 − p) for each leaf."""
    each = zip(this.residual_sums, this.curvature_sums, this.halvings, strict=True)
    return [_ratio([top], [bottom], halvings) for top, bottom, halvings in each]


def _ratio(tops: Sequence[float], bottoms: Sequence[float], halvings: int) -> str:
    """One sum over another, and what backtracking did to it."""
    n, divisor = len(tops), 2.0**halvings
    texts = operands(lambda v: v[:n].sum() / v[n:].sum() / divisor, [*tops, *bottoms])
    top, bottom = added(texts[:n]), added(texts[n:])
    ratio = f"{top} / {bottom}" if n == 1 else f"({top}) / ({bottom})"
    return f"{ratio} / {divisor:.16g} (backtracked)" if halvings else ratio


def updates(model: GradientBoost, m: int) -> Table:
    """Step 2D of round m."""
    this = model.rounds_[m - 1]
    gammas = this.leaf_outputs[this.tree.leaves]
    rows = []
    for i, gamma in enumerate(gammas):
        working = sum_of_steps(this.log_odds_before[i], model.learning_rate, [gamma])
        rows.append((f"F{sub(m)}(x{sub(i + 1)})", working, num(this.log_odds[i])))
    return Table(("", "F + ν × γ", "log-odds"), rows)


def sum_of_steps(F: float, nu: float, gammas: Sequence[float]) -> str:
    """F + ν × γ + ν × γ + ..."""
    start, *outputs = operands(lambda v: v[0] + nu * v[1:].sum(), [F, *gammas])
    return " + ".join([start, *(f"{nu:.10g} × {bracketed(each)}" for each in outputs)])


def to_probability(F: float) -> str:
    [shown] = operands(lambda F: formulas.probability(F[0]), [F])
    return f"exp({shown}) / (1 + exp({shown}))"


def way(tree: NamedTree, j: int) -> str:
    """The questions and answers that lead to leaf j."""
    answers = [f"{question} {'yes' if yes else 'no'}" for question, yes in tree.path(j)]
    return ", ".join(answers) or "no question"


def ways(why: Explanation) -> Table:
    """One row's way through each tree, with the running sum."""
    rows = [("start", "", "", "", num(why.initial_log_odds))]
    for (this, j), F in zip(why.visits, why.running_sum[1:], strict=True):
        gamma, step = num(this.leaf_outputs[j]), signed(this.steps[j])
        rows.append((f"tree {this.number}", way(this.tree, j), gamma, step, num(F)))
    return Table(("", "the way", "γ", "ν × γ", "log-odds"), rows, marked=[len(rows) - 1])


def prediction(why: Explanation, nu: float, example: Example | None = None) -> Table:
    """Step 3: the sum, the probability and the verdict, in the example's words if it is given."""
    gammas = why.leaf_outputs.tolist()
    if len(gammas) <= 4:
        working = sum_of_steps(why.initial_log_odds, nu, gammas)
    else:
        working = sum_of_steps(why.initial_log_odds, nu, [*gammas[:2], sum(gammas[2:])])
        working += f" (from {len(gammas) - 2} more trees)"
    verdict = example.verdict(why.log_odds > 0) if example else str(why.prediction)
    rows = [
        (f"F{sub(len(gammas))}", working, num(why.log_odds)),
        ("p", to_probability(why.log_odds), num(why.probability)),
        ("p > 0.5?", "", verdict),
    ]
    return Table(("", "filled in", "result"), rows, marked=[2], follow_on=[1])
