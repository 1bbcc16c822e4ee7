"""The numbers that several lessons quote, computed once."""

from fractions import Fraction

import gbclass as gb
from gbclass.drawing.words import num
from gbclass.example import troll2

EXAMPLE = troll2()
MODEL = EXAMPLE.model()
ONE, TWO = MODEL.rounds_[:2]
Y, F0 = MODEL.y_, MODEL.initial_log_odds_
P0, LOSS0 = gb.probability(F0), gb.loss(Y, F0).sum()
NEW = MODEL.explain(EXAMPLE.new_row).after(2)
ROUNDED_OUTPUT = (0.33 - 0.67) / (2 * 0.67 * 0.33)  # The shared leaf's, with p rounded first.


def word(count):
    words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
    return (dict(enumerate(words)) | {20: "twenty", 30: "thirty"})[count]


def short(x):
    """1.5 and −0.75, with no zeros at the end."""
    return num(x).rstrip("0").rstrip(".")


def fraction(x):
    return str(Fraction(float(x)).limit_denominator(100)).replace("-", "−")


# Phrases and formulas that may stand anywhere.
ANYWHERE = [
    f"{word(len(Y))} people",
    f"the {word(Y.sum())} fans",
    f"{word(len(MODEL.classes_))} classes",
    f"{word(len(gb.made_up_people()[0]))} made-up people",
    "the two",  # It points back to a pair, and counts nothing.
    "$p(1 - p)$",
    "$e^F$",
]
