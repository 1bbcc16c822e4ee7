"""The exercises of lesson 09: when Newton overshoots."""

import numpy as np

import gbclass as gb
from gbclass import formulas
from gbclass.drawing.words import num
from gbclass.exercises.bank import exercise
from gbclass.exercises.choice import Choice
from gbclass.exercises.common import TURNED_RESIDUAL
from gbclass.exercises.function import Function
from gbclass.exercises.number import Number, Rounder

PAIR = np.array([1, 0])  # A fan and a non-fan, who share a leaf.


@exercise("crowd-slider")
def crowd_slider() -> Choice:
    def plain_step(crowd: int) -> float:
        odds = 1 / (crowd + 1)  # The fan, against the crowd and the leaf's own non-fan.
        return formulas.leaf_output(PAIR, np.log(odds))

    small, large = 10, 40
    before, after = plain_step(small), plain_step(large)
    return Choice(
        question=f"**Exercise: predict.** The crowd goes from {small} to {large}. What does the "
        'plain step do? Answer `"grows"`, `"shrinks"` or `"stays"`.',
        right="grows" if after > before else "shrinks",
        choices={
            "grows": f"It goes from {num(before)} to {num(after)}, as Σp(1 − p) heads for 0.",
            "shrinks": "A larger crowd lowers p. What does that do to the bottom of the fraction?",
            "stays": "The leaf holds the same two people, but they start from another F₀.",
        },
        hint="More non-fans mean a smaller p. Σr stays below 1. What happens to Σp(1 − p)?",
    )


@exercise("damped-output")
def damped_output(rounded: Rounder) -> Number:
    p, penalty = 0.1, 1
    top, bottom = np.sum(PAIR - p), len(PAIR) * rounded(p * (1 - p))
    gamma = top / (bottom + penalty)
    return Number(
        question="**Exercise: by hand.** A leaf holds one fan and one non-fan, both with "
        f"$p = {p}$. What is its output with $\\lambda = {penalty}$?",
        right=gamma,
        mistakes={
            "That is the plain step. Add λ to the bottom.": top / bottom,
            "That adds λ for each row. Add it once for the leaf.": top / (bottom + 2 * penalty),
            "That adds λ to the top. It belongs at the bottom.": (top + penalty) / bottom,
            TURNED_RESIDUAL: -gamma,
        },
        hint="Find Σr and Σp(1 − p) as in lesson 05. Then add λ to one of them.",
        solution=f"γ = {num(top)} / ({num(bottom)} + {penalty}) = {num(gamma)}",
    )


@exercise("backtrack")
def backtrack() -> Function:
    def backtrack(y: np.ndarray, F: np.ndarray, gamma: float) -> float:
        while gb.loss(y, F + gamma).sum() > gb.loss(y, F).sum():
            gamma = gamma / 2
        return gamma

    def at_most_once(y: np.ndarray, F: np.ndarray, gamma: float) -> float:
        if gb.loss(y, F + gamma).sum() > gb.loss(y, F).sum():
            return gamma / 2
        return gamma

    return Function(
        question="**Exercise: write it.** The rows of a leaf have the labels `y` and the log-odds "
        "`F`, which are both arrays. Halve `gamma` for as long as adding it would raise their "
        "total `gb.loss`, and return it.",
        right=backtrack,
        cases=[
            (PAIR, np.array([-4.0, -4.0]), 27.0),
            (PAIR, np.array([-1.0, -0.5]), 0.8),
            (np.array([0, 1, 1]), np.array([3.0, 2.0, 4.0]), -10.0),
        ],
        mistakes={
            "That never halves.": lambda y, F, gamma: gamma,
            "That halves without looking at the loss first.": lambda y, F, gamma: gamma / 2,
            "That halves once. Keep going while the loss is higher.": at_most_once,
        },
        hint="A while loop: compare gb.loss(y, F + gamma).sum() with gb.loss(y, F).sum().",
    )
