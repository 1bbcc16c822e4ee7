"""A model round by round: its losses and log-odds, and pictures of how they move."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from gbclass import formulas
from gbclass.drawing.plot import Axis, Plot, round_ticks
from gbclass.drawing.svg import AMBER, color_of, shortened
from gbclass.drawing.words import num
from gbclass.views.scales import PROBABILITY, mark_threshold

if TYPE_CHECKING:
    from gbclass.example import Example
    from gbclass.model.estimator import GradientBoost

DASHES = ["", "7 4", "2 3", "9 3 2 3"]  # They tell apart the paths of rows in the same class.


def log_odds_by_round(model: GradientBoost) -> np.ndarray:
    """F₀, F₁, F₂, ...: one line for each round, with a value for each training row."""
    rounds = model.rounds_
    return np.array([rounds[0].log_odds_before, *(each.log_odds for each in rounds)])


def total_losses(model: GradientBoost) -> np.ndarray:
    """The total training loss at F₀, F₁, F₂, ..."""
    start = formulas.loss(model.y_, model.initial_log_odds_).sum()
    return np.array([start, *(each.loss for each in model.rounds_)])


def rounds_axis(last: int, room: float = 0.03) -> Axis:
    """Rounds 0 to `last`. `room` is the share of the axis that is left free on the right."""
    if last <= 5:
        return Axis("round m", -0.05 * last, last / (1 - room), range(last + 1))
    ticks = [m for m in (0, 1, 2, 3, 5, 10, 20, 50, 100, 200) if m <= last]
    high = np.expm1(np.log1p(last) / (1 - room))
    return Axis("round m (early rounds stretched)", -0.1, high, ticks, np.log1p)


def by_round(plot: Plot, values: Any, M: int, color: str, label: str, side: str = "e") -> None:
    """A value after each round: strong up to round M, and faint beyond it."""
    rounds = np.arange(len(values))
    plot.line(rounds, values, color, 1.5, faint=True)
    plot.line(rounds[: M + 1], values[: M + 1], color)
    plot.dot(M, values[M], color, label, side)


def paths(example: Example, log_odds: np.ndarray, M: int) -> Plot:
    """Each row's probability up to round M, given the log-odds by round and row."""
    x = rounds_axis(len(log_odds) - 1, room=0.4)
    title = f"The probability of “{shortened(example.yes, 24)}”"
    plot = Plot(title, x, PROBABILITY)
    p = formulas.probability(log_odds[: M + 1])
    y = example.y
    alike_before = [np.count_nonzero(y[:i] == y[i]) for i in range(len(y))]
    ends = []
    for i in np.argsort(alike_before):  # Solid paths first, so that dashed ones show over them.
        color = color_of(y[i])
        plot.line(range(M + 1), p[:, i], color, dash=DASHES[alike_before[i] % len(DASHES)])
        plot.dot(M, p[M, i], color)
        ends.append((p[M, i], f"{shortened(example.word, 7)} {i + 1}: {num(p[M, i])}", color))
    plot.end_labels(M, ends)
    return plot


def falling_loss(losses: np.ndarray, M: int) -> Plot:
    top = 1.15 * losses[0]
    loss_axis = Axis("total loss", -0.05 * top, top, round_ticks(0, top))
    plot = Plot("The total loss never rises", rounds_axis(len(losses) - 1), loss_axis)
    by_round(plot, losses, M, AMBER, num(losses[M]), "ne")
    return plot


def one_path(p: np.ndarray, M: int, threshold: float) -> Plot:
    """One row's probability after each tree."""
    plot = Plot("The probability after each tree", rounds_axis(len(p) - 1), PROBABILITY)
    mark_threshold(plot, threshold)
    by_round(plot, p, M, color_of(p[M] > threshold), num(p[M]), "n")
    return plot
