"""The exercises of lesson 00: the idea, and odds."""

import numpy as np

from gbclass import formulas
from gbclass.drawing.words import num
from gbclass.exercises.bank import exercise
from gbclass.exercises.choice import Choice, Option, pick_a_reason
from gbclass.exercises.common import BASE_10
from gbclass.exercises.function import Function
from gbclass.exercises.number import Number, Rounder


@exercise("stump-target")
def stump_target() -> Choice:
    return pick_a_reason(
        "The stumps are added one at a time. What is each new stump fitted to?",
        [
            Option(
                "The labels: 1 for a fan, and 0 for everyone else.",
                "The labels never change, so every stump would come out the same. "
                "What does change from one stump to the next?",
            ),
            Option(
                "The curve that the earlier stumps have made.",
                "A stump that copied the curve would add nothing new. "
                "It has to know where the curve is wrong.",
            ),
            Option(
                "The gaps that are left between the labels and the curve.",
                "Each stump corrects what the earlier ones still get wrong. "
                "That changes the gaps, and so the next stump is a different one.",
                is_answer=True,
            ),
            Option(
                "A new random handful of the people.",
                "Nothing here is random, and every stump sees all the people. "
                "What is different about them each time?",
            ),
        ],
        hint="Add one more stump, and watch what gets smaller.",
    )


@exercise("odds-slider")
def odds_slider() -> Choice:
    a, b, c, d = 0.5, 0.6, 0.85, 0.95
    first = formulas.log_odds(b) - formulas.log_odds(a)
    second = formulas.log_odds(d) - formulas.log_odds(c)
    return Choice(
        question=f"**Exercise: predict.** First $p$ goes from {num(a)} to {num(b)}. Then it goes "
        f"from {num(c)} to {num(d)}. Which move changes the log-odds more? "
        'Answer `"first"`, `"second"` or `"same"`.',
        right="first" if first > second else "second",
        choices={
            "first": "Near an even chance the S curve is steepest, so p moves with little effort.",
            "second": f"The log-odds move by {num(second)} against {num(first)}: "
            "near certainty, a little more probability takes a lot more log-odds.",
            "same": "That would need a straight line, and the S curve bends.",
        },
        hint="Work out the odds at each of the four probabilities.",
    )


@exercise("log-odds")
def log_odds(rounded: Rounder) -> Number:
    p = 0.75
    odds = rounded(p / (1 - p))
    F = np.log(odds)
    return Number(
        question="**Exercise: by hand.** In another town, the probability of loving Troll 2 is "
        f"{p}. What are the log-odds?",
        right=F,
        mistakes={
            "That is the probability itself. Turn it into odds first.": p,
            "Those are the odds. One step remains.": odds,
            BASE_10: np.log10(odds),
            "That is the log of the probability. Take the log of the odds.": np.log(p),
            "The sign is turned. The odds are p / (1 − p), with p on top.": -F,
        },
        hint="First the odds, p / (1 − p). Then their natural logarithm.",
        solution=f"odds = {p} / {num(1 - p)} = {odds:g}\nlog-odds = log({odds:g}) = {num(F)}",
    )


@exercise("odds-to-probability")
def odds_to_probability() -> Function:
    def odds_to_probability(odds: float) -> float:
        return odds / (1 + odds)

    def other_way(odds: float) -> float:
        return odds / (1 - odds)

    example = 2
    return Function(
        question="**Exercise: write it.** Turn odds into a probability. "
        f"For example, odds of {example} should give {example}/{1 + example}.",
        right=odds_to_probability,
        cases=[(3.0,), (1.5,), (0.25,), (9.0,)],
        mistakes={
            "That is the probability of the other outcome.": lambda odds: 1 / (1 + odds),
            "That treats the odds as if they were log-odds.": formulas.probability,
            "That formula goes the other way, from p to odds.": other_way,
        },
        hint="Odds of 3 mean 3 who do for every 1 who does not. How many people is that in all?",
    )
