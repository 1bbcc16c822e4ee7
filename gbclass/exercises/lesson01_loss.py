"""The exercises of lesson 01: the loss."""

import numpy as np

from gbclass import formulas
from gbclass.drawing.words import num
from gbclass.exercises.bank import exercise
from gbclass.exercises.choice import Choice
from gbclass.exercises.common import BASE_10, CLUB, THREE_PEOPLE, in_words
from gbclass.exercises.function import Function
from gbclass.exercises.number import Number, Rounder


@exercise("loss-slider")
def loss_slider() -> Choice:
    start, end = 0.7, 0.9
    before = formulas.loss(THREE_PEOPLE, formulas.log_odds(start)).sum()
    after = formulas.loss(THREE_PEOPLE, formulas.log_odds(end)).sum()
    return Choice(
        question="**Exercise: predict.** Our three people all get the same $p$, and it goes from "
        f"{num(start)} to {num(end)}. What does their total loss do? "
        'Answer `"rises"` or `"falls"`.',
        right="rises" if after > before else "falls",
        choices={
            "rises": f"It goes from {num(before)} to {num(after)}. The two fans gain a little, "
            "but a confident mistake about person 3 costs more.",
            "falls": "The two fans do lose less. Now look at what happens to person 3.",
        },
        hint="Two losses fall and one rises. Which changes faster: −log(p), or −log(1 − p)?",
    )


@exercise("total-loss")
def total_loss(rounded: Rounder) -> Number:
    p, fans, others = 0.8, CLUB.sum(), np.sum(1 - CLUB)
    fan, other = rounded(-np.log(p)), rounded(-np.log(1 - p))
    total = fans * fan + others * other
    in_base_10 = -fans * rounded(np.log10(p)) - others * rounded(np.log10(1 - p))
    return Number(
        question=f"**Exercise: by hand.** A **film club** has {in_words(len(CLUB))} members: "
        f"{in_words(fans)} fans and {in_words(others)} non-fans. We give them all $p = {p}$. "
        "What is the total loss?",
        right=total,
        mistakes={
            "That is the log likelihood. The loss has the opposite sign.": -total,
            BASE_10: in_base_10,
            "That treats everyone as a fan. A non-fan loses −log(1 − p).": len(CLUB) * fan,
            "That is the mean loss. Add the five losses, and stop there.": total / len(CLUB),
            "The classes are swapped. A fan loses −log(p).": fans * other + others * fan,
            "That counts one fan and one non-fan. Count every member.": fan + other,
        },
        hint="A fan loses −log(p), and a non-fan −log(1 − p). Count each kind.",
        solution=f"each fan: −log({p}) = {num(fan, 3)}\n"
        f"each non-fan: −log(1 − {p}) = {num(other, 3)}\n"
        f"total: {fans} × {num(fan, 3)} + {others} × {num(other, 3)} = {num(total)}",
    )


@exercise("total-loss-function")
def total_loss_function() -> Function:
    def total_loss(y: np.ndarray, p: float) -> float:
        return -np.sum(y * np.log(p) + (1 - y) * np.log(1 - p))

    def separate_losses(y: np.ndarray, p: float) -> np.ndarray:
        return formulas.loss(y, formulas.log_odds(p))

    return Function(
        question="**Exercise: write it.** Return the total loss, one number, for an array of "
        "labels `y` and one probability `p`.",
        right=total_loss,
        cases=[(CLUB, 0.7), (THREE_PEOPLE, 0.5), (np.array([0, 0]), 0.1)],
        mistakes={
            "That is the log likelihood: negate it.": lambda y, p: -total_loss(y, p),
            "That is the mean, not the total.": lambda y, p: total_loss(y, p) / len(y),
            "Those are the separate losses: add them up.": separate_losses,
            "That takes p for log-odds.": lambda y, p: formulas.loss(y, p).sum(),
            BASE_10: lambda y, p: total_loss(y, p) / np.log(10),
        },
        hint="Start from the log likelihood, y·log(p) + (1 − y)·log(1 − p), and use np.sum.",
    )
