"""The exercises of lesson 05: the leaf outputs."""

from fractions import Fraction

import numpy as np

from gbclass import formulas
from gbclass.drawing.words import added, num
from gbclass.exercises.bank import exercise
from gbclass.exercises.choice import Choice, Option, find_the_mistake, pick_a_reason
from gbclass.exercises.common import THREE_PEOPLE, TURNED_RESIDUAL, sign_word
from gbclass.exercises.number import Number, Rounder


def one_leaf(
    question: str, y: np.ndarray, p: np.ndarray, mistakes: dict[str, float], rounded: Rounder
) -> Number:
    """An exercise on a leaf's output, with the mistakes that all such exercises share."""
    p = rounded(p)
    residuals, curvatures = rounded(y - p), rounded(p * (1 - p))
    top, bottom = residuals.sum(), curvatures.sum()
    gamma = top / bottom
    sum_of_ratios = rounded(residuals / curvatures).sum()
    return Number(
        question=question,
        right=gamma,
        mistakes={
            "That is the mean residual, a probability. Divide by Σp(1 − p).": residuals.mean(),
            "That is the sum of ratios. Add up first, then divide once.": sum_of_ratios,
            TURNED_RESIDUAL: -gamma,
            "That is the sum of the residuals, which is only the top.": top,
            **mistakes,
        },
        hint="Add the leaf's residuals. Add its values of p(1 − p). Then divide.",
        solution=f"Σr = {added(num(each, 3) for each in residuals)} = {num(top, 3)}\n"
        f"Σp(1 − p) = {added(num(each, 3) for each in curvatures)} = {num(bottom, 3)}\n"
        f"γ = {num(top, 3)} / {num(bottom, 3)} = {num(gamma)}",
    )


@exercise("leaf-output")
def leaf_output(rounded: Rounder) -> Number:
    p, nu = Fraction(int(THREE_PEOPLE.sum()), len(THREE_PEOPLE)), 0.8
    F = formulas.initial_log_odds(THREE_PEOPLE)
    y = THREE_PEOPLE[1:]
    other_leaf = formulas.leaf_output(THREE_PEOPLE[:1], F)
    step = nu * formulas.leaf_output(y, F)
    question = (
        "**Exercise: by hand.** What is the output of the leaf with persons 2 and 3? "
        f"Both have $p = {p}$. Person 2 is a fan, and person 3 is not."
    )
    mistakes = {
        "That is the bottom of the true loss. The formula finds the parabola's.": -F,
        "That is the other leaf, the popcorn lover's.": other_leaf,
        "That already includes ν, which comes only with the update.": step,
    }
    return one_leaf(question, y, np.full(len(y), float(p)), mistakes, rounded)


@exercise("parabola-slider")
def parabola_slider() -> Choice:
    F = -1
    gamma = formulas.leaf_output(THREE_PEOPLE[1:], F)
    return Choice(
        question="**Exercise: predict.** Suppose that persons 2 and 3, a fan and a non-fan, had "
        f"started at log-odds {num(F, 0)}. Would their leaf's output be "
        '`"negative"`, `"zero"` or `"positive"`?',
        right=sign_word(gamma),
        choices={
            "negative": "It is negative while p is above one half. "
            f"What is p at log-odds {num(F, 0)}?",
            "zero": f"The two residuals cancel only at p = 0.5. What is p at log-odds {num(F, 0)}?",
            "positive": f"It is {num(gamma)}. With p below one half, the fan pulls harder.",
        },
        hint=f"Find p at log-odds {num(F, 0)}, and add the residuals of one fan and one non-fan.",
    )


@exercise("club-leaf-output")
def club_leaf_output(rounded: Rounder) -> Number:
    y, p = np.array([1, 1, 0]), np.array([0.5, 0.3, 0.2])
    question = (
        "**Exercise: by hand.** In a later round, three members of the film club share a leaf. "
        f"Two are fans, with $p = {p[0]}$ and $p = {p[1]}$. The third is a non-fan with "
        f"$p = {p[2]}$. What is the leaf's output?"
    )
    mean_of_ratios = np.mean((y - p) / (p * (1 - p)))
    mistakes = {"That is the mean of the ratios. Add up first, then divide.": mean_of_ratios}
    return one_leaf(question, y, p, mistakes, rounded)


@exercise("leaf-output-why")
def leaf_output_why() -> Choice:
    return pick_a_reason(
        r"Why does a leaf's output divide the residuals by $\sum p(1 - p)$?",
        [
            Option(
                "To turn a gap in probability into a step in log-odds.",
                "One unit of log-odds buys about p(1 − p) of probability. Dividing the gap by "
                "that rate gives an estimate of the step that is needed.",
                is_answer=True,
            ),
            Option(
                "To make the step smaller, and so safer.",
                "p(1 − p) is at most 0.25, so for one person the division makes the step at "
                "least four times larger. The next lesson has a way to make steps smaller.",
            ),
            Option(
                "To keep the output between 0 and 1, as a probability must be.",
                "An output is no probability: ours have been above 1 and below 0. "
                "What is it going to be added to?",
            ),
            Option(
                "To land exactly on the bottom of the leaf's true loss.",
                "It lands on the bottom of the parabola, which is only near the true one. "
                "Think of what p(1 − p) says about the S curve.",
            ),
        ],
        hint="In what units is a residual measured? And in what units is the output?",
    )


@exercise("leaf-output-mistake")
def leaf_output_mistake() -> Choice:
    y, p = np.array([1, 0]), np.array([0.4, 0.2])
    residuals, curvatures = y - p, p * (1 - p)
    top, bottom = residuals.sum(), curvatures.sum()
    unsigned = np.abs(residuals)
    products = added(f"{each} × {num(1 - each, 1)}" for each in p)
    return find_the_mistake(
        f"A leaf holds a fan with $p = {p[0]}$ and a non-fan with $p = {p[1]}$. "
        "We want its output.",
        [
            Option(
                f"The fan's residual is 1 − {p[0]} = {num(residuals[0], 1)}.",
                "That line is right: it is y − p, and a fan has y = 1.",
            ),
            Option(
                f"The non-fan's residual is {p[1]} − 0 = {num(unsigned[1], 1)}.",
                f"A residual is y − p, so it is 0 − {p[1]} = {num(residuals[1], 1)}. The non-fan "
                f"pulls against the fan, and γ = {num(top)} / {num(bottom)} = {num(top / bottom)}.",
                is_answer=True,
            ),
            Option(
                f"The top is {added(num(each, 1) for each in unsigned)} = {num(unsigned.sum())}.",
                "The top is the sum of the residuals, as it says. But should a fan and a non-fan "
                "pull the same way?",
            ),
            Option(
                f"The bottom is {products} = {num(bottom)}.",
                "That line is right. Fan or not, each person adds p(1 − p).",
            ),
            Option(
                f"The output is {num(unsigned.sum())} / {num(bottom)} = "
                f"{num(unsigned.sum() / bottom)}.",
                "That divides one sum by the other, as it should. Is each sum right?",
            ),
        ],
        hint="Before you check any arithmetic, ask which way each person wants the log-odds to go.",
    )
