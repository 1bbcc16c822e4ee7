"""The exercises of lesson 02: the first guess."""

import numpy as np

from gbclass import formulas
from gbclass.drawing.words import num
from gbclass.exercises.bank import exercise
from gbclass.exercises.choice import Choice
from gbclass.exercises.common import BASE_10, CLUB, THREE_PEOPLE, in_words, sign_word
from gbclass.exercises.function import Function
from gbclass.exercises.number import Number, Rounder


@exercise("tangent-slider")
def tangent_slider() -> Choice:
    gamma = 0
    slope = -formulas.residuals(THREE_PEOPLE, gamma).sum()
    return Choice(
        question=f"**Exercise: predict.** At $\\gamma = {gamma}$, is the tangent's slope "
        '`"negative"`, `"zero"` or `"positive"`?',
        right=sign_word(slope),
        choices={
            "negative": f"The slope is {num(slope)}: raising γ lowers the loss.",
            "zero": "γ = 0 means an even chance. That would be best if half of them were fans.",
            "positive": "That would mean that a lower guess is better. But most of them are fans.",
        },
        hint="At γ = 0, p is one half. Put that into 3p − 2.",
    )


@exercise("initial-log-odds")
def initial_log_odds(rounded: Rounder) -> Number:
    fans, others = CLUB.sum(), np.sum(1 - CLUB)
    odds, p = fans / others, rounded(CLUB.mean())
    F = np.log(odds)
    return Number(
        question=f"**Exercise: by hand.** The film club has {in_words(fans)} fans and "
        f"{in_words(others)} non-fans. What is its $F_0$?",
        right=F,
        mistakes={
            "That is the probability. F₀ is its log-odds.": p,
            f"{others}/{len(CLUB)} is the share of non-fans, and F₀ is the log of the odds.": 1 - p,
            "Those are the odds. Take their logarithm.": odds,
            BASE_10: np.log10(odds),
            "That divides the fans by everyone. Divide by the non-fans.": np.log(p),
            "The sign is turned. The fans go on top.": -F,
        },
        hint="Count the fans and the non-fans. Their ratio is the odds.",
        solution=f"odds = {fans} / {others} = {odds:g}\nF₀ = log({odds:g}) = {num(F)}",
    )


@exercise("total-slope")
def total_slope() -> Function:
    def total_slope(y: np.ndarray, gamma: float) -> float:
        p = np.exp(gamma) / (1 + np.exp(gamma))
        return np.sum(p - y)

    def one_p(y: np.ndarray, gamma: float) -> np.ndarray:
        return formulas.probability(gamma) - y.sum()

    def separate_slopes(y: np.ndarray, gamma: float) -> np.ndarray:
        return formulas.probability(gamma) - y

    return Function(
        question="**Exercise: write it.** Return the slope of the total loss, for an array of "
        "labels `y` and one guess `gamma` in log-odds. `gb.probability` turns log-odds into a "
        "probability.",
        right=total_slope,
        cases=[(CLUB, 2.0), (THREE_PEOPLE, 0.0), (np.array([0, 1]), -1.0)],
        mistakes={
            "The sign is turned: each slope is p − y.": lambda y, gamma: -total_slope(y, gamma),
            "γ is log-odds: turn it into a probability first.": lambda y, gamma: np.sum(gamma - y),
            "That counts p once, but each person has one.": one_p,
            "Those are the separate slopes: add them up.": separate_slopes,
            "That is the slope for our three people. Count the people and the fans in y.": (
                lambda y, gamma: 3 * formulas.probability(gamma) - 2
            ),
        },
        hint="Turn γ into p. Each person's slope is p − y, and the total's slope is their sum.",
    )
