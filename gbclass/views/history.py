"""A model round by round: its losses and log-odds, and pictures of how they move."""

from typing import Any

import numpy as np

from gbclass import formulas
from gbclass.drawing.plot import PROBABILITY, Axis, Plot
from gbclass.drawing.svg import AMBER, color_of
from gbclass.drawing.words import num, persons
from gbclass.model.estimator import GradientBoost
from gbclass.views.curves import mark_threshold


def total_losses(model: GradientBoost) -> np.ndarray:
    """The total training loss at F₀, F₁, F₂, ..."""
    start = formulas.loss(model.y_, model.initial_log_odds_).sum()
    return np.array([start, *(each.loss for each in model.rounds_)])


def log_odds_by_round(model: GradientBoost) -> np.ndarray:
    """F₀, F₁, F₂, ...: one line for each round, with a value for each person."""
    rounds = model.rounds_
    return np.array([rounds[0].log_odds_before, *(each.log_odds for each in rounds)])


def rounds_axis(last: int) -> Axis:
    ticks = [m for m in (0, 1, 2, 3, 5, 10, 20, 50, 100, 200) if m <= last]
    if last <= 5:
        return Axis("round m", -0.05 * last, 1.6 * last, range(last + 1))
    return Axis("round m (early rounds stretched)", -0.1, last * 1.1, ticks, np.log1p)


def by_round(plot: Plot, values: Any, M: int, color: str, label: str, side: str = "e") -> None:
    """A value after each round: strong up to round M, and faint beyond it."""
    rounds = np.arange(len(values))
    plot.line(rounds, values, color, 1.5, faint=True)
    plot.line(rounds[: M + 1], values[: M + 1], color)
    plot.dot(M, values[M], color, label, side)


def paths(y: Any, log_odds: np.ndarray, M: int) -> Plot:
    """Each person's probability, given the log-odds by round and person."""
    plot = Plot("Fans should climb, and non-fans fall", rounds_axis(len(log_odds) - 1), PROBABILITY)
    p = formulas.probability(log_odds)
    for i, fan in enumerate(y):
        alike = np.flatnonzero((y == fan) & (np.abs(p[M] - p[M, i]) < 1e-9))  # They share a label.
        name = persons(alike) + f": {num(p[M, i])}" * (len(y) <= 4)
        by_round(plot, p[:, i], M, color_of(fan), name if i == alike[0] else "")
    return plot


def falling_loss(losses: np.ndarray, M: int) -> Plot:
    loss_axis = Axis(
        "total loss", -0.1, losses[0] * 1.15, np.arange(0, losses[0] * 1.15, 0.5).tolist()
    )
    plot = Plot("The total loss falls in every round", rounds_axis(len(losses) - 1), loss_axis)
    by_round(plot, losses, M, AMBER, num(losses[M]), "ne")
    return plot


def one_path(p: np.ndarray, M: int, threshold: float) -> Plot:
    """One row's probability after each tree."""
    plot = Plot("The probability after each tree", rounds_axis(len(p) - 1), PROBABILITY)
    mark_threshold(plot, threshold)
    by_round(plot, p, M, color_of(p[M] > threshold), num(p[M]), "n")
    return plot
