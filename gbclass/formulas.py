"""The formulas of lessons 00 to 03, and 05. Then read tree.py for 04, and boosting.py.

Each takes numbers or arrays. y is 1 or 0, F is the log-odds, and p is the probability. A computer
keeps only 16 digits, so a few formulas are rearranged to stay exact when p is very near 0 or 1.
A comment then says why the two forms are the same.

You can skip the types after each colon and arrow, and @np.errstate, which only hushes a warning.
"""

import numpy as np
from numpy.typing import ArrayLike


@np.errstate(over="ignore")
def probability(log_odds: ArrayLike) -> np.ndarray:
    """Lesson 00: p = e^F / (1 + e^F)."""
    F = np.asarray(log_odds, dtype=float)
    # The same fraction, with its top and its bottom both divided by e^F.
    return 1 / (np.exp(-F) + 1)


@np.errstate(divide="ignore")
def log_odds(p: ArrayLike) -> np.ndarray:
    """Lesson 00: F = log(p / (1 − p))."""
    p = np.asarray(p, dtype=float)
    if np.any((p < 0) | (p > 1)):
        raise ValueError(f"A probability lies between 0 and 1, but got {p}.")
    return np.log(p / (1 - p))


def loss(y: ArrayLike, log_odds: ArrayLike) -> np.ndarray:
    """Lesson 01: L = −y·F + log(1 + e^F), for each row."""
    F = np.asarray(log_odds, dtype=float)
    # The lesson's two mirrored curves: log(1 + e^−F) where y is 1, and log(1 + e^F) where y is 0.
    return log_of_one_plus_exp(np.where(is_one(y), -F, F))


def initial_log_odds(y: ArrayLike) -> float:
    """Lesson 02: F₀ = log(rows with y = 1 / rows with y = 0), the best single guess."""
    ones = np.count_nonzero(is_one(y))
    zeros = np.size(y) - ones
    if ones == 0 or zeros == 0:
        raise ValueError(f"y needs both classes, but has {ones} ones and {zeros} zeros.")
    return float(np.log(ones) - np.log(zeros))


def residuals(y: ArrayLike, log_odds: ArrayLike) -> np.ndarray:
    """Lesson 03: r = y − p, which is minus the slope of the loss."""
    p = probability(log_odds)
    # y − p is 1 − p where y is 1, and −p where y is 0.
    return np.where(is_one(y), one_minus_p(log_odds), -p)[()]  # [()] keeps one number a number.


def curvature(log_odds: ArrayLike) -> np.ndarray:
    """Lesson 05: p(1 − p), which is the slope of the slope of the loss."""
    return probability(log_odds) * one_minus_p(log_odds)


def newton_step(residual_sum: np.ndarray, curvature_sum: np.ndarray) -> np.ndarray:
    """Lesson 05: γ = Σr / Σp(1 − p), given the two sums."""
    # A parabola with no curvature has no bottom. Dividing by infinity then takes no step.
    return residual_sum / np.where(curvature_sum < 1e-150, np.inf, curvature_sum)


def leaf_output(y: ArrayLike, log_odds: ArrayLike) -> float:
    """Lesson 05: the same, given the rows of one leaf."""
    y, F = np.broadcast_arrays(y, log_odds)  # If one F is given, every row gets it.
    return float(newton_step(residuals(y, F).sum(), curvature(F).sum()))


# The rest is care with digits and with input, and holds nothing of the algorithm.


def one_minus_p(log_odds: ArrayLike) -> np.ndarray:
    """1 − p is the probability of the other class, whose log-odds are −F."""
    return probability(-np.asarray(log_odds, dtype=float))


def log_of_one_plus_exp(x: np.ndarray) -> np.ndarray:
    """log(1 + e^x). Above 0 it is worked as x + log(1 + e^−x), so that e^x cannot overflow."""
    return np.maximum(x, 0) + np.log1p(np.exp(-np.abs(x)))


def is_one(y: ArrayLike) -> np.ndarray:
    """True where y is 1 or True, and False where it is 0 or False. Anything else is refused."""
    y = np.asarray(y)
    if y.dtype == bool:
        return y
    if not np.all((y == 1) | (y == 0)):
        raise ValueError(f'y must be 1 or 0, but got {y}. For Yes and No, pass y == "Yes".')
    return y == 1
