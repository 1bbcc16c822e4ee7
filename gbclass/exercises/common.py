"""The people, the sums and the messages that the exercises of several lessons share."""

import numpy as np

from gbclass import formulas
from gbclass.tree import squared_error

CLUB = np.array([1, 1, 0, 1, 0])  # The film club: which of its five members are fans.
CLUB_AGES = np.array([15, 25, 35, 45, 55])
CLUB_F0 = round(formulas.initial_log_odds(CLUB), 2)

THREE_PEOPLE = np.array([1, 1, 0])  # Which of Troll 2's three people are fans.
LIKES_POPCORN = np.array([True, False, False])  # Their first tree's question.
AT_MOST_65 = np.array([True, False, True])  # Their second tree's: age ≤ 65.5?

BASE_10 = "That uses base-10 logarithms. Here log is the natural one: ln on a calculator."
NO_NU = "The learning rate is missing. Each leaf output is multiplied by ν."
TURNED_RESIDUAL = "The sign is turned. A residual is y − p."


def three_peoples_log_odds(M: int, nu: float) -> np.ndarray:
    """The three people's log-odds after 0, 1 or 2 rounds. Their trees are the same for any ν."""
    F = np.full(3, formulas.initial_log_odds(THREE_PEOPLE))
    for says_yes in [LIKES_POPCORN, AT_MOST_65][:M]:
        for leaf in says_yes, ~says_yes:
            F[leaf] += nu * formulas.leaf_output(THREE_PEOPLE[leaf], F[leaf])
    return F


def error_left(residuals: np.ndarray, says_yes: np.ndarray) -> float:
    return squared_error(residuals[says_yes]) + squared_error(residuals[~says_yes])


def sign_word(x: float) -> str:
    if x < 0:
        return "negative"
    return "positive" if x > 0 else "zero"


def in_words(count: int) -> str:
    """A small count, as prose writes it."""
    return ["no", "one", "two", "three", "four", "five", "six"][count]
