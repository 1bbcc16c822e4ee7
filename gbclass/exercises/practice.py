"""The exercises of lessons 08 to 10."""

import numpy as np

import gbclass as gb
from gbclass.drawing.words import factor, num
from gbclass.exercises.kinds import Choice, Function, Number, Rounder, exercise
from gbclass.explorers import lesson08_real_data as penguins


@exercise("males-found")
def _(r: Rounder) -> Number:
    found, missed, mistaken, rest = 30, 20, 10, 140
    return Number(
        found / (found + missed),
        {
            "That is the precision: the share of birds called male that are.": found
            / (found + mistaken),
            "That is the accuracy, over both sexes.": (found + rest)
            / (found + missed + mistaken + rest),
            "That is the share of the males that were missed.": missed / (found + missed),
            "That is a percentage. Give a share, from 0 to 1.": 100 * found / (found + missed),
        },
        hint="Only the row of real males matters. How many birds are in it?",
        steps=f"{found} / ({found} + {missed}) = {num(found / (found + missed))}",
    )


@exercise("best-round")
def _() -> Function:
    def best_round(held_out: np.ndarray, slack: float) -> int:
        good_enough = held_out <= held_out.min() + slack
        return int(np.argmax(good_enough))  # The position of the first True.

    curves = [0.7, 0.5, 0.41, 0.43, 0.4, 0.6], [0.7, 0.8, 0.9], [0.7, 0.6, 0.65, 0.5]
    return Function(
        best_round,
        [(np.array(each), 0.02) for each in curves],
        {
            "That is the least loss. Give a number of trees.": lambda L, slack: L.min(),
            "That is the minimum itself. Fewer trees come close.": lambda L, slack: L.argmin(),
            "One too many: the array starts at 0 trees.": lambda L, slack: best_round(L, slack) + 1,
        },
        hint="Find the least loss. Then go through the array until a loss is close enough to it.",
    )


@exercise("leaves-slider")
def _() -> Choice:
    before, after = (penguins.run(0.1, leaves).held_out[100] for leaves in (8, 32))
    return Choice(
        "higher" if after > before else "lower",
        {
            "higher": f"It is {num(after)} against {num(before)}: big trees learn single birds.",
            "lower": "That is true of the training loss. But these birds were never seen.",
        },
        hint="With 32 leaves, how many training birds does a leaf hold?",
    )


@exercise("damped-output")
def _(r: Rounder) -> Number:
    y, p, penalty = np.array([1, 0]), 0.1, 1
    top, bottom = np.sum(y - p), len(y) * r(p * (1 - p))
    return Number(
        top / (bottom + penalty),
        {
            "That is the plain step. Add λ to the bottom.": top / bottom,
            "That adds λ for each row. Add it once for the leaf.": top / (bottom + 2 * penalty),
            "That adds λ to the top. It belongs at the bottom.": (top + penalty) / bottom,
            "The sign is turned. A residual is y − p.": -top / (bottom + penalty),
        },
        hint="Find Σr and Σp(1 − p) as in lesson 05. Then add λ to one of them.",
        steps=f"γ = {num(top)} / ({num(bottom)} + {penalty}) = {num(top / (bottom + penalty))}",
    )


@exercise("backtrack")
def _() -> Function:
    def backtrack(y: np.ndarray, F: float, gamma: float) -> float:
        while gb.loss(y, F + gamma).sum() > gb.loss(y, F).sum():
            gamma = gamma / 2
        return gamma

    y = np.array([1, 0])
    return Function(
        backtrack,
        [(y, -4.0, 27.0), (y, -1.0, 1.2), (y, 3.0, -10.0)],
        {
            "That never halves.": lambda y, F, gamma: gamma,
            "That halves once. Keep going while the loss is higher.": lambda y, F, gamma: gamma / 2,
        },
        hint="A while loop: compare gb.loss(y, F + gamma).sum() with gb.loss(y, F).sum().",
    )


@exercise("crowd-slider")
def _() -> Choice:
    before, after = (gb.leaf_output([1, 0], -np.log(crowd + 1)) for crowd in (10, 40))
    return Choice(
        "grows" if after > before else "shrinks",
        {
            "grows": f"It goes from {num(before)} to {num(after)}, as Σp(1 − p) heads for 0.",
            "shrinks": "A larger crowd lowers p. What does that do to the bottom of the fraction?",
            "stays": "The leaf holds the same two people, but they start from another F₀.",
        },
        hint="More non-fans mean a smaller p. Σr stays below 1. What happens to Σp(1 − p)?",
    )


@exercise("printed-leaf")
def _(r: Rounder) -> Number:
    printed, nu, start = 0.26, 0.1, 0.41
    return Number(
        (printed - start) / nu,
        {
            "That would be right for XGBoost. LightGBM's first tree includes F₀.": printed / nu,
            "That is the step ν × γ. One more move gives γ.": printed - start,
            "That multiplies by ν. To undo ν, divide by it.": (printed - start) * nu,
            "Take F₀ off first, and divide afterwards.": printed / nu - start,
        },
        hint="In its first tree, LightGBM prints F₀ + ν × γ. Solve that for γ.",
        steps=f"γ = ({printed} − {start}) / {nu} = {factor(printed - start)} / {nu} = "
        f"{num((printed - start) / nu)}",
    )


@exercise("min-child-weight")
def _(r: Rounder) -> Number:
    p = 0.1
    each = r(p * (1 - p))
    return Number(
        np.ceil(1 / each),
        {
            "That takes min_child_weight for a count of rows. It is a sum of p(1 − p).": 1,
            "That adds up p. Add up p(1 − p).": 1 / p,
            "That many fall just short of 1. Round up.": np.floor(1 / each),
            "Nearly: rows come in whole numbers.": 1 / each,
        },
        hint="Each row adds p(1 − p) to the leaf's weight. How many does it take to reach 1?",
        steps=f"each row weighs {p} × {1 - p} = {num(each)}\n"
        f"1 / {num(each)} = {num(1 / each)}, so it takes {np.ceil(1 / each):g} rows",
    )
