"""One function for each formula in the lessons. Read this first, then tree.py, then boosting.py.

Each takes numbers or arrays. y is 1 or 0, F is the log-odds, and p is the probability.
"""

import numpy as np
from numpy.typing import ArrayLike


@np.errstate(over="ignore")  # Far below zero, e^−F is too large to hold, and p is rightly 0.
def probability(log_odds: ArrayLike) -> np.ndarray:
    """Lesson 00: p = e^F / (1 + e^F)."""
    F = np.asarray(log_odds, dtype=float)
    # The top and the bottom are both divided by e^F, so that a large F does not give ∞ / ∞.
    return 1 / (np.exp(-F) + 1)


def one_minus_probability(F: np.ndarray) -> np.ndarray:
    """1 − p. Turning the odds upside down gives the same, with all its digits when p is near 1."""
    return probability(-F)


@np.errstate(divide="ignore")  # Certainty has infinite log-odds.
def log_odds(p: ArrayLike) -> np.ndarray:
    """Lesson 00: F = log(p / (1 − p))."""
    p = np.asarray(p, dtype=float)
    if np.any((p < 0) | (p > 1)):
        raise ValueError(f"A probability lies between 0 and 1, but got {p}.")
    return np.log(p / (1 - p))


def loss(y: ArrayLike, log_odds: ArrayLike) -> np.ndarray:
    """Lesson 01: L = −y·F + log(1 + e^F), for each row."""
    y = ones_and_zeros(y)
    F = np.asarray(log_odds, dtype=float)
    # For F above 0, log(1 + e^F) is F + log(1 + e^−F), so e is never raised to a large power.
    return -y * F + np.maximum(F, 0) + np.log1p(np.exp(-np.abs(F)))  # log1p(u) is log(1 + u).


def initial_log_odds(y: ArrayLike) -> float:
    """Lesson 02: F₀ = log(rows with y = 1 / rows with y = 0), the best single guess."""
    y = ones_and_zeros(y)
    ones = int(y.sum())
    zeros = y.size - ones
    if ones == 0 or zeros == 0:
        raise ValueError(f"y needs both classes, but has {ones} ones and {zeros} zeros.")
    return float(np.log(ones) - np.log(zeros))


def residuals(y: ArrayLike, log_odds: ArrayLike) -> np.ndarray:
    """Lesson 03: r = y − p, which is minus the slope of the loss."""
    y = ones_and_zeros(y)
    F = np.asarray(log_odds, dtype=float)
    # That is 1 − p where y is 1, and 0 − p where y is 0.
    return y * one_minus_probability(F) - (1 - y) * probability(F)


def curvature(log_odds: ArrayLike) -> np.ndarray:
    """Lesson 05: p(1 − p), which is the slope of the slope of the loss."""
    F = np.asarray(log_odds, dtype=float)
    return probability(F) * one_minus_probability(F)


def newton_step(residual_sum: ArrayLike, curvature_sum: ArrayLike) -> np.ndarray:
    """Lesson 05: γ = Σr / Σp(1 − p), given the two sums."""
    # A parabola with no curvature has no bottom. Dividing by infinity then takes no step.
    is_flat = np.less(curvature_sum, 1e-150)
    return np.divide(residual_sum, np.where(is_flat, np.inf, curvature_sum))


def leaf_output(y: ArrayLike, log_odds: ArrayLike) -> float:
    """Lesson 05: γ = Σr / Σp(1 − p), given the rows of one leaf."""
    y, F = np.broadcast_arrays(y, log_odds)  # If one F is given, every row gets it.
    return float(newton_step(residuals(y, F).sum(), curvature(F).sum()))


def ones_and_zeros(y: ArrayLike) -> np.ndarray:
    """The labels as 1.0 and 0.0. True and False will do, and anything else is refused."""
    y = np.asarray(y)
    if y.dtype != bool and not np.all((y == 1) | (y == 0)):
        raise ValueError(f'y must be 1 or 0, but got {y}. For Yes and No, pass y == "Yes".')
    return y.astype(float)
