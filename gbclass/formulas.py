"""One function for each formula in the lessons.

Each takes numbers or arrays. `y` is 1 or 0, and F stands for the log-odds.
"""

import numpy as np
from numpy.typing import ArrayLike


@np.errstate(over="ignore")  # Below F = −709, e^−F is infinite, and p is rightly 0.
def probability(log_odds: ArrayLike) -> np.ndarray:
    """p = e^F / (1 + e^F), which is 1 / (1 + e^−F)."""
    return 1 / (1 + np.exp(np.multiply(log_odds, -1.0)))


@np.errstate(divide="ignore")  # Certainty has infinite log-odds.
def log_odds(p: ArrayLike) -> np.ndarray:
    """F = log(p / (1 − p))."""
    p = np.asarray(p, dtype=float)
    if np.any((p < 0) | (p > 1)):
        raise ValueError(f"A probability lies between 0 and 1, but got {p}.")
    return np.log(p / (1 - p))


def loss(y: ArrayLike, log_odds: ArrayLike) -> np.ndarray:
    """L = −y·F + log(1 + e^F), for each row."""
    # That is log(1 + e^−F) if y is 1 and log(1 + e^F) if y is 0. This form never overflows.
    wrongness = np.multiply(-_sign(y), log_odds)
    return np.maximum(wrongness, 0) + np.log1p(np.exp(-np.abs(wrongness)))


def initial_log_odds(y: ArrayLike) -> float:
    """F₀ = log(rows with y = 1 / rows with y = 0): the one guess with the least total loss."""
    signs = _sign(y)
    ones, zeros = np.count_nonzero(signs > 0), np.count_nonzero(signs < 0)
    if not (ones and zeros):
        raise ValueError(f"y needs both classes, but has {ones} ones and {zeros} zeros.")
    return float(np.log(ones) - np.log(zeros))


def residuals(y: ArrayLike, log_odds: ArrayLike) -> np.ndarray:
    """r = y − p: minus the first derivative of the loss."""
    # 1 − p(F) is p(−F), which keeps its digits where p(F) has been rounded to 1.
    sign = _sign(y)
    return sign * probability(np.multiply(-sign, log_odds))


def curvature(log_odds: ArrayLike) -> np.ndarray:
    """p(1 − p): the second derivative of the loss."""
    smaller = probability(-np.abs(log_odds))
    return smaller * (1 - smaller)


def newton_step(residual_sum: ArrayLike, curvature_sum: ArrayLike) -> np.ndarray:
    """γ = Σr / Σp(1 − p), given the two sums."""
    # Where the curvature has all but underflowed, the parabola has no bottom: take no step.
    return np.divide(residual_sum, np.where(np.less(curvature_sum, 1e-150), np.inf, curvature_sum))


def leaf_output(y: ArrayLike, log_odds: ArrayLike) -> float:
    """γ = Σr / Σp(1 − p), given the rows of one leaf."""
    y, log_odds = np.broadcast_arrays(y, log_odds)
    return float(newton_step(residuals(y, log_odds).sum(), curvature(log_odds).sum()))


def _sign(y: ArrayLike) -> np.ndarray:
    """+1 where y is 1, and −1 where y is 0."""
    y = np.asarray(y)
    if y.dtype.kind not in "biuf" or np.count_nonzero(y) != np.count_nonzero(y == 1):
        raise ValueError(f'y must be 1 or 0, but got {y}. For Yes and No, pass y == "Yes".')
    return 2.0 * y - 1
