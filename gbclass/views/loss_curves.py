"""Pictures of the loss: its height, its slope, and the way down it."""

from typing import Any

import numpy as np

from gbclass import formulas
from gbclass.drawing.plot import Axis, Plot, round_ticks
from gbclass.drawing.svg import AMBER, GREEN, GREY, INK, color_of
from gbclass.drawing.words import num, signed

GUESS = Axis("the guess γ, in log-odds", -3, 3, range(-3, 4))
P = Axis("probability p", 0, 1, (0, 0.25, 0.5, 0.75, 1))
ALONG_P = np.linspace(-7, 7, 81)  # Log-odds, which crowd where the loss bends, near p = 0 and 1.


def total_at(y: Any, F: Any) -> Any:
    """The total loss of the rows y, if all stand at F. F may be an array of values to try."""
    return formulas.loss(y, np.expand_dims(F, -1)).sum(axis=-1)


def slope_at(y: Any, F: Any) -> Any:
    """The slope of `total_at`."""
    return -formulas.residuals(y, np.expand_dims(F, -1)).sum(axis=-1)


def loss_heights(p: float, solved: bool = True) -> Plot:
    """The loss for y = 1 and for y = 0 as p runs from 0 to 1, and how high each stands at p."""
    plot = Plot("A loss is a height on its curve", P, Axis("loss", 0, 3.6, range(4)))
    for y, formula, edge in (1, "−log(p)", 0.04), (0, "−log(1 − p)", 0.96):
        color, loss = color_of(y), float(formulas.loss(y, formulas.log_odds(p)))
        plot.line(formulas.probability(ALONG_P), formulas.loss(y, ALONG_P), color)
        plot.line([p, p], [0, loss], GREY, 1, "2 3")
        if solved:
            plot.line([0, p], [loss, loss], color, 1.5, "4 3")
        plot.dot(p, loss, color, f"loss {num(loss)}" if solved else "", "ne" if y else "nw")
        plot.label(edge, 3.4, f"y = {y}: {formula}", color, "e" if y else "w")
    return plot


def total_by_probability(y: Any, p: float) -> Plot:
    """The total loss as p runs from 0 to 1."""
    plot = Plot("The total loss has one lowest point", P, Axis("total loss", 0, 7, range(0, 8, 2)))
    plot.line(formulas.probability(ALONG_P), total_at(y, ALONG_P), INK)
    loss = total_at(y, formulas.log_odds(p))
    plot.dot(p, loss, AMBER, f"total {num(loss)}", "n")
    return plot


def total_loss(y: Any, gamma: float, solved: bool = True) -> Plot:
    """The total loss of one guess γ for everyone, with its tangent."""
    top = 2.5 * len(y)
    loss_axis = Axis("total loss", 0, top, round_ticks(0, top))
    plot = Plot("At the bottom, the tangent is flat", GUESS, loss_axis)
    plot.line(GUESS.sweep(), total_at(y, GUESS.sweep()), INK)
    if solved:
        loss = total_at(y, gamma)
        _tangent(plot, gamma, loss, slope_at(y, gamma), AMBER, reach=1.5)
        plot.dot(gamma, loss, AMBER, f"γ = {num(gamma)}, loss {num(loss)}", "n")
    return plot


def total_slope(y: Any, gamma: float) -> Plot:
    """The slope of the total loss, which crosses zero at F₀."""
    plot = Plot("The slope crosses zero once", GUESS, Axis("slope", -2.2, 1.2, (-2, -1, 0, 1)))
    plot.across(0, GREY)
    plot.line(GUESS.sweep(), slope_at(y, GUESS.sweep()), INK)
    slope, best = slope_at(y, gamma), formulas.initial_log_odds(y)
    plot.dot(best, 0, GREEN, f"F₀ = {num(best)}", "se")
    plot.dot(gamma, slope, AMBER, f"slope {num(slope)}", "nw")
    return plot


def slopes(F: float) -> Plot:
    """The loss for y = 1 and for y = 0, each with its tangent at F."""
    plot = _both_losses("A residual is minus the slope of the loss", reach=4)
    for y in 1, 0:
        loss, slope = total_at([y], F), slope_at([y], F)
        _tangent(plot, F, loss, slope, color_of(y), reach=1.3)
        plot.dot(F, loss, color_of(y), f"slope {signed(slope)}", "ne" if y else "nw")
    return plot


def rolling_down(paths: np.ndarray, names: tuple[str, str]) -> Plot:
    """A row with y = 1 and one with y = 0, each on its way down its own loss.

    `paths` holds their two log-odds after each step so far.
    """
    plot = _both_losses("Each moves down their own loss", reach=3)
    for y, F, name in zip((1, 0), paths.T, names, strict=True):
        losses = formulas.loss(y, F)
        plot.dots(F, losses, color_of(y), 2.5)
        plot.dot(F[-1], losses[-1], color_of(y), name, "n")
    return plot


def contour_map(paths: np.ndarray, names: tuple[str, str]) -> Plot:
    """The same two rows as one point on a map of their total loss, with the next step."""
    # The two axes have the same scale, so that the steepest way looks square to the contours.
    x = Axis(f"log-odds of {names[0]}", -1.9, 5.1, range(-1, 6))
    y = Axis(f"log-odds of {names[1]}", -2.7, 1.25, range(-2, 2))
    plot = Plot("Together, they take the steepest way down", x, y)
    for level in 0.25, 0.5, 1.0, 1.5:
        # Share the level out between the two. A loss L needs log-odds of ±log(e^L − 1).
        share = formulas.probability(np.linspace(-7, 7, 41))
        across, up = -np.log(np.expm1(level * share)), np.log(np.expm1(level * (1 - share)))
        plot.line(across, up, GREY, 1)
        if level <= 1:
            plot.label(x.high, up[0], f"loss {level:g}", GREY, "nw")
        else:
            plot.label(across[-1], y.low, f"loss {level:g}", GREY, "ne")
    here = paths[-1]
    plot.dots(paths[:, 0], paths[:, 1], INK, 3)
    plot.arrow(here, here + formulas.residuals([1, 0], here), AMBER)
    plot.label(here[0] + 0.3, here[1], "next move", AMBER, "e")
    return plot


def _both_losses(title: str, reach: int) -> Plot:
    x = Axis("log-odds F", -reach, reach, range(-reach, reach + 1))
    plot = Plot(title, x, Axis("loss", -0.4, reach + 0.4, range(reach + 1)))
    for y, edge, side in (1, -0.95 * reach, "e"), (0, 0.95 * reach, "w"):
        plot.line(x.sweep(), formulas.loss(y, x.sweep()), color_of(y), 1.5)
        plot.label(edge, reach, f"y = {y}", color_of(y), side)
    return plot


def _tangent(plot: Plot, x: float, y: float, slope: float, color: str, reach: float) -> None:
    plot.line([x - reach, x + reach], [y - reach * slope, y + reach * slope], color, 3, "7 3")
