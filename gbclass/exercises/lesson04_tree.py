"""The exercises of lesson 04: the tree."""

import numpy as np

from gbclass import formulas, tree
from gbclass.drawing.words import added, factor, listed, num
from gbclass.exercises import common
from gbclass.exercises.bank import exercise
from gbclass.exercises.choice import Choice, Option, find_the_mistake
from gbclass.exercises.common import AT_MOST_65, CLUB, CLUB_AGES, LIKES_POPCORN, THREE_PEOPLE
from gbclass.exercises.function import Function
from gbclass.exercises.number import Number, Rounder


@exercise("split-slider")
def split_slider() -> Choice:
    residuals = formulas.residuals(THREE_PEOPLE, common.three_peoples_log_odds(M=1, nu=0.8))
    popcorn = common.error_left(residuals, LIKES_POPCORN)
    age = common.error_left(residuals, AT_MOST_65)
    return Choice(
        question="**Exercise: predict.** In round 2 the residuals will be "
        f"{listed(map(num, residuals))}. Which leaves less squared error then, "
        '"likes popcorn?" or "age ≤ 65.5?" Answer `"popcorn"`, `"age"` or `"tie"`.',
        right="age" if age < popcorn else "popcorn",
        choices={
            "popcorn": "That leaves the two residuals that are furthest apart in one leaf.",
            "age": f"It leaves {num(age)}, and popcorn leaves {num(popcorn)}.",
            "tie": "They tied in round 1, but persons 1 and 2 now have different residuals.",
        },
        hint="Each question leaves two people together. Whose residuals are closer?",
    )


@exercise("squared-error")
def squared_error(rounded: Rounder) -> Number:
    threshold = 30
    residuals = CLUB - CLUB.mean()
    older = residuals[threshold < CLUB_AGES]  # The younger have equal residuals, and so no error.
    gaps = rounded(older - rounded(older.mean()))
    error = rounded(gaps**2).sum()
    before = np.sum(residuals**2)
    return Number(
        question="**Exercise: by hand.** Here is the film club in round 1. What squared error "
        f'does "age ≤ {threshold}?" leave?\n\n'
        f"| age | {' | '.join(map(str, CLUB_AGES))} |\n"
        f"| :-- |{' --: |' * len(CLUB)}\n"
        f"| residual | {' | '.join(num(each, 1) for each in residuals)} |",
        right=error,
        mistakes={
            "That squares the residuals. Subtract each side's mean first.": before,
            "That adds the distances. Square each one first.": np.abs(gaps).sum(),
            "That is the mean of the squares. Add them, and stop there.": error / len(CLUB),
            "That averages the no side's squares. Add them, and stop there.": error / len(older),
            "That is the error removed. Give the error that is left.": before - error,
        },
        hint="Take each side by itself: find its mean, subtract it from each residual, and square.",
        solution="yes side: both residuals equal their mean, so the error is 0\n"
        f"no side: mean = ({added(num(each, 1) for each in older)}) / {len(older)} = "
        f"{num(older.mean(), 3)}\n"
        f"error = {added(num(gap**2, 3) for gap in gaps)} = {num(error)}",
    )


@exercise("split-mistake")
def split_mistake() -> Choice:
    yes, no = np.array([0.7, 0.3]), np.array([-0.1, -0.7])
    yes_error, no_error = tree.squared_error(yes), tree.squared_error(no)
    wrong_error = np.sum((no - yes.mean()) ** 2)

    def mean(side: np.ndarray) -> str:
        return f"({added(map(num, side))}) / {len(side)} = {num(side.mean())}"

    def squares(side: np.ndarray, center: float) -> str:
        return added(f"({num(each)} − {factor(center)})²" for each in side)

    return find_the_mistake(
        f"A question puts the residuals {listed(map(num, yes))} on its yes side, and "
        f"{listed(map(num, no))} on its no side. We want the squared error that it leaves.",
        [
            Option(f"The yes side's mean is {mean(yes)}.", "That mean is right."),
            Option(
                f"The no side's mean is {mean(no)}.",
                "That mean is right, and a mean may be negative. Where is it used?",
            ),
            Option(
                f"The yes side's error is {squares(yes, yes.mean())} = {num(yes_error)}.",
                "That line is right: it squares each residual's distance from its side's mean.",
            ),
            Option(
                f"The no side's error is {squares(no, yes.mean())} = {num(wrong_error)}.",
                "That line uses the yes side's mean, but each side is measured from its own: "
                f"{squares(no, no.mean())} = {num(no_error)}. "
                f"So the question leaves {num(yes_error + no_error)}.",
                is_answer=True,
            ),
            Option(
                f"The question leaves {num(yes_error)} + {num(wrong_error)} = "
                f"{num(yes_error + wrong_error)}.",
                "The two sides' errors are added, as they should be. Is each of them right?",
            ),
        ],
        hint="The arithmetic is right in every line. Ask where each number came from.",
    )


@exercise("split-error")
def split_error() -> Function:
    def split_error(residuals: np.ndarray, says_yes: np.ndarray) -> float:
        yes, no = residuals[says_yes], residuals[~says_yes]
        return np.sum((yes - yes.mean()) ** 2) + np.sum((no - no.mean()) ** 2)

    def yes_side(residuals: np.ndarray, says_yes: np.ndarray) -> float:
        return tree.squared_error(residuals[says_yes])

    def one_mean(residuals: np.ndarray, says_yes: np.ndarray) -> float:
        return tree.squared_error(residuals)

    def averaged(residuals: np.ndarray, says_yes: np.ndarray) -> float:
        return residuals[says_yes].var() + residuals[~says_yes].var()

    some = np.array([0.5, 0.1, -0.6, 0.3, -0.2])
    return Function(
        question="**Exercise: write it.** Return the squared error that a question leaves. "
        "`says_yes` is an array of True and False, one for each residual.",
        right=split_error,
        cases=[(some, np.arange(5) < 2), (some, some > 0), (some[:3], LIKES_POPCORN)],
        mistakes={
            "That is the yes side alone.": yes_side,
            "That uses one mean for both sides.": one_mean,
            "That averages each side's squares.": averaged,
        },
        hint="residuals[says_yes] is one side, and residuals[~says_yes] is the other.",
    )
