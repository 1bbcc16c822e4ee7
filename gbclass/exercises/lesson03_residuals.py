"""The exercises of lesson 03: the residuals."""

import numpy as np

import gbclass as gb
from gbclass import formulas
from gbclass.drawing.words import num
from gbclass.exercises.bank import exercise
from gbclass.exercises.choice import Choice, Option, pick_a_reason
from gbclass.exercises.common import CLUB_F0
from gbclass.exercises.function import Function
from gbclass.exercises.number import Number, Rounder


@exercise("residual-slider")
def residual_slider() -> Choice:
    start, end = 0, 3
    before, after = formulas.residuals(1, [start, end])
    return Choice(
        question=f"**Exercise: predict.** The log-odds rise from {start} to {end}. What does a "
        'fan\'s residual do? Answer `"grows"`, `"shrinks"` or `"turns negative"`.',
        right="shrinks" if after < before else "grows",
        choices={
            "grows": "The probability grows. The residual is what is still missing.",
            "shrinks": f"It goes from {num(before)} to {num(after)}. Little is left to correct.",
            "turns negative": "That would need p above 1, and no log-odds give that.",
        },
        hint="A fan's residual is 1 − p. What does p do as the log-odds rise?",
    )


@exercise("residual-why")
def residual_why() -> Choice:
    return pick_a_reason(
        "Why is the residual, $y - p$, a good guide to how a person's log-odds should change?",
        [
            Option(
                "Adding it to the log-odds makes the prediction exactly right.",
                "Adding it to p would. But we add to the log-odds, and no finite log-odds give "
                "a probability of exactly 1 or 0.",
            ),
            Option(
                "It is minus the slope of that person's loss, so it points downhill.",
                "Its sign says which way the loss falls, and its size says how steeply. "
                "That slope is the gradient in gradient boosting.",
                is_answer=True,
            ),
            Option(
                "It is that person's loss, which we want to make small.",
                "A loss is never negative, and a non-fan's residual is. The loss says how bad "
                "things are, but not which way to move.",
            ),
        ],
        hint="Lesson 01 ended on p − y. What was that?",
    )


@exercise("residual")
def residual(rounded: Rounder) -> Number:
    F = CLUB_F0
    p = rounded(formulas.probability(F))
    return Number(
        question=f"**Exercise: by hand.** Everyone in the film club starts at log-odds {F}. "
        "What is the residual of a non-fan?",
        right=-p,
        mistakes={
            "The sign is turned. It is observed minus predicted, y − p.": p,
            "That subtracts the log-odds. Turn them into a probability first.": -F,
            "That subtracts 1 − p. For everyone, p is the probability of being a fan.": -(1 - p),
            "That is a fan's residual. This member has y = 0.": 1 - p,
            "Those are the log-odds themselves. Turn them into p, and subtract it from y.": F,
        },
        hint="Turn the log-odds into p. What is y for someone who does not love the film?",
        solution=f"p = exp({F}) / (1 + exp({F})) = {num(p)}\nr = 0 − {num(p)} = {num(-p)}",
    )


@exercise("measured-slope")
def measured_slope() -> Function:
    def measured_slope(y: int, F: float, step: float) -> np.ndarray:
        return (gb.loss(y, F + step) - gb.loss(y, F)) / step

    def turned(y: int, F: float, step: float) -> np.ndarray:
        return -measured_slope(y, F, step)

    def rise(y: int, F: float, step: float) -> np.ndarray:
        return step * measured_slope(y, F, step)

    def residual(y: int, F: float, step: float) -> np.ndarray:
        return y - formulas.probability(F)

    def by_calculus(y: int, F: float, step: float) -> np.ndarray:
        return formulas.probability(F) - y

    return Function(
        question="**Exercise: write it.** Check the calculus without calculus. Return the slope "
        "of one person's loss at `F`, measured as rise over run: how much `gb.loss(y, F)` changes "
        "when `F` grows by a tiny `step`, divided by `step`. It should come out very near $p - y$.",
        right=measured_slope,
        cases=[(1, 0.5, 0.0001), (0, 0.5, 0.0001), (0, 3.0, 0.001), (1, -2.0, 1.0)],
        mistakes={
            "The sign is turned. The rise is the new loss minus the old one.": turned,
            "That is the rise alone. Divide it by the step.": rise,
            "That is the residual, which is minus the slope.": residual,
            "That is p − y, from calculus. Measure it instead.": by_calculus,
        },
        hint="Slope is rise over run: the loss at F + step, minus the loss at F, divided by step.",
    )
