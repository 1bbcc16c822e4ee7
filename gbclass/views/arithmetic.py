"""Each step's formula with the numbers filled in, read from a fitted model's record.

Every table ends in a column of results, so that `Table.unsolved` can hide them.
"""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from gbclass import formulas
from gbclass.drawing.frame import Table
from gbclass.drawing.words import added, factor, fine, num, signed, sub, verdict
from gbclass.model.estimator import GradientBoost
from gbclass.model.records import Candidate, Explanation, NamedRound, NamedTree


def people(X: pd.DataFrame, y: Sequence[str]) -> Table:
    """The input, one person a row."""
    rows = [
        (i, popcorn, f"{age:g}", color, fan, int(fan == "Yes"))
        for i, ((popcorn, age, color), fan) in enumerate(zip(X.to_numpy(), y, strict=True), 1)
    ]
    return Table(("i", "likes popcorn", "age", "favorite color", "loves Troll 2", "y"), rows)


def losses(y: Sequence[bool] | np.ndarray, p: float) -> Table:
    """Each person's loss, and the total, when everyone is given the probability p."""
    each = formulas.loss(y, formulas.log_odds(p))
    rows = [
        (f"person {i}", f"−log({num(p)})" if fan else f"−log(1 − {num(p)})", num(loss))
        for i, (fan, loss) in enumerate(zip(y, each, strict=True), 1)
    ]
    return Table(("", "filled in", "loss"), [*rows, ("total", "", num(each.sum()))], [len(rows)])


def initial_log_odds(model: GradientBoost) -> Table:
    """Step 1."""
    fans, n, F = int(model.y_.sum()), len(model.y_), model.initial_log_odds_
    rows = [
        ("p", f"{fans} / {n}", num(formulas.probability(F))),
        ("F₀", f"log({fans} / {n - fans})", num(F)),
    ]
    return Table(("", "filled in", "result"), rows, [1])


def residuals(model: GradientBoost, m: int) -> Table:
    """Step 2A of round m."""
    this = model.rounds_[m - 1]
    each = zip(model.y_, formulas.probability(this.log_odds_before), this.residuals, strict=True)
    rows = [(f"r{sub(i, m)}", f"{y:d} − {num(p)}", num(r)) for i, (y, p, r) in enumerate(each, 1)]
    return Table(("", "y − p", "residual"), rows)


def splits(tree: NamedTree, candidates: Sequence[Candidate] | None = None) -> Table:
    """Step 2B: the squared error that each first question leaves. The chosen one is marked."""
    candidates, rows = tree.candidates() if candidates is None else candidates, []
    for each in candidates:
        who = ", ".join(map(str, np.sort(each.yes_rows) + 1))
        rows.append((each.question, who, added(map(num, each.side_errors)), num(each.error)))
    chosen = [i for i, each in enumerate(candidates) if each.split == tree.splits[0]]
    return Table(("question", "who says yes", "yes side + no side", "squared error"), rows, chosen)


def leaf_outputs(model: GradientBoost, m: int) -> Table:
    """Step 2C of round m. The sums of a small leaf are written out."""
    this, rows = model.rounds_[m - 1], []
    for j, gamma in enumerate(this.leaf_outputs):
        inside = this.tree.leaves == j
        working = ratio(this, j)
        if 1 < inside.sum() <= 6:
            top = added(map(fine, this.residuals[inside]))
            bottom = added(map(fine, formulas.curvature(this.log_odds_before[inside])))
            working = f"({top}) / ({bottom}) = {working}"
        rows.append((f"γ{sub(j + 1, m)}", working, num(gamma)))
    return Table(("", "Σr / Σp(1 − p)", "output"), rows)


def ratio(this: NamedRound, j: int) -> str:
    """Σr / Σp(1 − p) for leaf j, and what backtracking did to it."""
    halved = f" / {2 ** int(this.halvings[j]):.6g} (backtracked)" if this.halvings[j] else ""
    return f"{fine(this.residual_sums[j])} / {fine(this.curvature_sums[j])}{halved}"


def updates(model: GradientBoost, m: int) -> Table:
    """Step 2D of round m."""
    this, nu = model.rounds_[m - 1], model.learning_rate
    each = zip(
        this.log_odds_before, this.leaf_outputs[this.tree.leaves], this.log_odds, strict=True
    )
    rows = [
        (f"F{sub(m)}(x{sub(i)})", f"{num(before)} + {nu:g} × {factor(gamma)}", num(after))
        for i, (before, gamma, after) in enumerate(each, 1)
    ]
    return Table(("", "F + ν × γ", "log-odds"), rows)


def way(tree: NamedTree, j: int) -> str:
    """The questions and answers that lead to leaf j."""
    answers = [f"{question} {'yes' if yes else 'no'}" for question, yes in tree.path(j)]
    return ", ".join(answers) or "no question"


def ways(why: Explanation) -> Table:
    """One row's way through each tree, with the running sum."""
    rows = [("start", "", "", "", num(why.initial_log_odds))]
    for this, j, F in zip(why.rounds, why.leaves, why.running_sum[1:], strict=True):
        step = num(this.leaf_outputs[j]), signed(this.steps[j])
        rows.append((f"tree {this.number}", way(this.tree, j), *step, num(F)))
    return Table(("", "the way", "γ", "ν × γ", "log-odds"), rows, [len(rows) - 1])


def prediction(why: Explanation, nu: float) -> Table:
    """Step 3: the sum, the probability and the verdict."""
    terms = [f"{nu:g} × {factor(gamma)}" for gamma in why.leaf_outputs]
    if len(terms) > 4:
        terms[2:] = [
            f"{nu:g} × {factor(why.leaf_outputs[2:].sum())} from {len(terms) - 2} more trees"
        ]
    F = f"F{sub(len(why.rounds))}"
    rows = [
        (F, added([num(why.initial_log_odds), *terms]), num(why.log_odds)),
        ("p", f"exp({F}) / (1 + exp({F}))", num(why.probability)),
        ("p > 0.5?", "", verdict(why.log_odds > 0)),
    ]
    return Table(("", "filled in", "result"), rows, [2])
