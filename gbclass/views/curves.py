"""Pictures of probabilities and losses for a handful of people."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from gbclass import formulas
from gbclass.drawing.plot import PROBABILITY, Axis, Plot
from gbclass.drawing.svg import AMBER, BLUE, GREEN, GREY, INK, RED, Picture, color_of
from gbclass.drawing.words import num, signed

RESIDUAL = Axis("residual", -1.15, 1.15, (-1, 0, 1))
GUESS = Axis("the guess γ, in log-odds", -3, 3, range(-3, 4))


def three_scales(p: float) -> Picture:
    """One belief on three rulers."""
    picture = Picture("One belief, three ways to say it")
    rulers = [
        (Axis("probability", 0, 1, (0, 0.25, 0.5, 0.75, 1)), p, 0.5),
        (Axis("odds", 0, 20, (0, 1, 5, 10, 15, 20)), p / (1 - p), 1),
        (Axis("log-odds", -3, 3, range(-3, 4)), formulas.log_odds(p), 0),
    ]
    for (axis, value, even), y in zip(rulers, (70, 148, 226), strict=True):
        middle, x = 20 + 360 * axis.share(even), 20 + 360 * axis.share(value)
        picture.path(f"M20 {y}H{middle:.1f}", RED, 3)
        picture.path(f"M{middle:.1f} {y}H380", BLUE, 3)
        for share, label in axis.tick_labels():
            picture.path(f"M{20 + 360 * share:.1f} {y}v7", GREY, 1)
            picture.text(20 + 360 * share, y + 21, label, size=12)
        picture.marks(x, y, AMBER, 9)
        picture.text(min(max(x, 75), 325), y - 15, f"{axis.label} {num(value)}", AMBER, bold=True)
    return picture


def s_curve(F: float | None, reach: int = 4, threshold: float | None = None) -> Plot:
    """The curve that turns log-odds into a probability, and one point on it."""
    x = Axis("log-odds F", -reach, reach, range(-reach, reach + 1, reach // 4))
    plot = Plot("From log-odds to probability", x, PROBABILITY)
    plot.line(x.sweep(), formulas.probability(x.sweep()), INK)
    if threshold is not None:
        mark_threshold(plot, threshold)
    if F is None:
        return plot
    shown, p = float(np.clip(F, -reach, reach)), float(formulas.probability(F))
    plot.line([shown, shown, -reach], [-1, p, p], AMBER, 1.5, "3 3")
    off = " (off the edge)" * (shown != F)
    plot.dot(F, p, AMBER, f"F = {num(F)}{off}, p = {num(p)}", "nw" if F > 0 else "se")
    return plot


def mark_threshold(plot: Plot, threshold: float) -> None:
    plot.across(threshold, GREY)
    plot.label(plot.x.high, threshold, f"threshold {num(threshold)}", GREY, "sw")


def dots(title: str, y: Any, p: Any = None, gaps: Sequence[str] = ()) -> Plot:
    """Each person at 1 or 0, the predicted probability, and a label on the gap between them."""
    n = len(y)
    plot = Plot(title, Axis("person", 0.5, n + 0.9, range(1, n + 1)), PROBABILITY)
    for i, fan in enumerate(map(float, y), 1):
        if p is not None:
            guess = np.broadcast_to(p, n)[i - 1]
            plot.line([i - 0.5, i + 0.5], [guess, guess], AMBER)
            plot.line([i, i], [guess, fan], color_of(fan), 2, "4 3")
            if gaps:
                plot.label(i, (guess + fan) / 2, gaps[i - 1], color_of(fan), "e")
        plot.dot(i, fan, color_of(fan))
    if p is None:
        plot.label(n / 2 + 0.7, 1, "loves Troll 2: y = 1", BLUE, "s")
        plot.label(n / 2 + 0.7, 0, "does not: y = 0", RED, "n")
    elif np.ptp(p) == 0:
        plot.label(n + 0.9, np.mean(p), f"p = {num(np.mean(p))}", AMBER, "nw")
    return plot


def loss_by_probability(y: Any, p: float) -> Plot:
    """The loss of a fan, of a non-fan and of everyone, as p runs from 0 to 1."""
    x = Axis("probability p", 0, 1, (0, 0.25, 0.5, 0.75, 1))
    loss_axis = Axis("loss", -0.8, 7, range(0, 8, 2))
    plot = Plot("The total loss has one lowest point", x, loss_axis)
    ps = formulas.probability(np.linspace(-7, 7, 81))
    for group, color, name in (y, INK, "total"), ([1], BLUE, "a fan"), ([0], RED, "a non-fan"):
        plot.line(ps, _total(group, formulas.log_odds(ps)), color)
        loss = _total(group, formulas.log_odds([p]))[0]
        plot.dot(p, loss, color, name, "n" if color == INK else "s")
    return plot


def _total(y: Any, F: Any) -> np.ndarray:
    """The total loss of the rows y, for each value of F."""
    return formulas.loss(np.asarray(y)[:, None], F).sum(axis=0)


def _tangent(plot: Plot, x: float, y: float, slope: float, color: str, reach: float) -> None:
    plot.line([x - reach, x + reach], [y - reach * slope, y + reach * slope], color, 2, "7 3")


def total_loss(y: Any, gamma: float, solved: bool = True) -> Plot:
    """The total loss of one guess γ for everyone, with its tangent."""
    x, top = GUESS, 2.5 * len(y)
    loss_axis = Axis("total loss", 0, top, range(0, int(top) + 1, 1 + len(y) // 3))
    plot = Plot("At the bottom, the tangent is flat", x, loss_axis)
    plot.line(x.sweep(), _total(y, x.sweep()), INK)
    if solved:
        loss, slope = _total(y, [gamma])[0], -formulas.residuals(y, gamma).sum()
        _tangent(plot, gamma, loss, slope, AMBER, 1.5)
        plot.dot(gamma, loss, AMBER, f"γ = {num(gamma)}, loss {num(loss)}", "n")
    return plot


def total_slope(y: Any, gamma: float) -> Plot:
    """The slope of the total loss, which crosses zero at F₀."""
    x = GUESS
    plot = Plot("The slope crosses zero once", x, Axis("slope", -2.2, 1.2, (-2, -1, 0, 1)))
    plot.across(0, GREY)
    plot.line(x.sweep(), -formulas.residuals(np.asarray(y)[:, None], x.sweep()).sum(axis=0), INK)
    slope, best = -formulas.residuals(y, gamma).sum(), formulas.initial_log_odds(y)
    plot.dot(best, 0, GREEN, f"F₀ = {num(best)}", "se")
    plot.dot(gamma, slope, AMBER, f"slope {num(slope)}", "nw")
    return plot


def slopes(F: float) -> Plot:
    """A fan's loss and a non-fan's, each with its tangent at F."""
    x = Axis("log-odds F", -4, 4, range(-4, 5))
    plot = Plot("A residual is minus the slope of the loss", x, Axis("loss", -0.4, 4.4, range(5)))
    for y, name, edge in (1, "a fan", -3.8), (0, "a non-fan", 3.8):
        loss, slope = float(formulas.loss(y, F)), -float(formulas.residuals(y, F))
        plot.line(x.sweep(), formulas.loss(y, x.sweep()), color_of(y), 2, faint=True)
        _tangent(plot, F, loss, slope, color_of(y), 1.3)
        plot.dot(F, loss, color_of(y), f"slope {signed(slope)}", "ne" if y else "nw")
        plot.label(edge, 4, name, color_of(y), "e" if y else "w")
    return plot


def residual_dots(y: Any, residuals: np.ndarray) -> Plot:
    x = Axis("person", 0.5, len(y) + 0.5, range(1, len(y) + 1))
    plot = Plot("The residuals to be fitted", x, RESIDUAL)
    plot.across(0, GREY)
    for i, (fan, r) in enumerate(zip(y, residuals, strict=True), 1):
        plot.dot(i, r, color_of(fan), num(r), "n" if fan else "s")
    return plot


def sides(y: Any, residuals: np.ndarray, says_yes: np.ndarray) -> Plot:
    """The residuals on each side of a question, and their distances from that side's mean."""
    n, k = len(y), int(says_yes.sum())
    x = Axis("yes on the left, no on the right", 0.3, n + 1.2, ())
    plot = Plot("How far is each from its side's mean?", x, RESIDUAL)
    plot.upright(k + 0.75, GREY)
    for rows, first in (np.flatnonzero(says_yes), 1.0), (np.flatnonzero(~says_yes), k + 1.5):
        mean = residuals[rows].mean()
        plot.line([first - 0.45, first + len(rows) - 0.55], [mean, mean], AMBER)
        for place, row in enumerate(rows):
            at, r, color = first + place, residuals[row], color_of(y[row])
            plot.line([at, at], [mean, r], color, 2, "4 3")
            plot.dot(at, r, color, f"person {row + 1}", "n" if r >= mean - 1e-9 else "s")
        plot.label(first + (len(rows) - 1) / 2, mean, f"mean {num(mean)}", AMBER, "s")
    return plot


def parabola(y: Any, F: float, gamma: Any) -> Any:
    """The second-order Taylor polynomial of a leaf's loss, when all its rows stand at F."""
    slope, curvature = -formulas.residuals(y, F).sum(), len(y) * formulas.curvature(F)
    return formulas.loss(y, F).sum() + slope * gamma + curvature * gamma**2 / 2


def leaf_loss(title: str, y: Any, F: float, x: Axis, loss_axis: Axis) -> Plot:
    """One leaf's true loss as its output γ varies, beside the Taylor parabola at γ = 0."""
    plot, gammas = Plot(title, x, loss_axis), x.sweep(121)
    if loss_axis.low < 0:
        plot.across(0, GREY, 1, "2 3")
    plot.line(gammas, parabola(y, F, gammas), AMBER, 2, "7 3")
    plot.line(gammas, _total(y, F + gammas), INK)
    plot.dot(0, parabola(y, F, 0), GREY, "now", "ne")
    return plot


def taylor(y: Any, F: float) -> Plot:
    """The true loss, its parabola, and the bottom of each."""
    mixed = 0 < np.mean(y) < 1
    left, right, low, high = (-4, 3, 0, 3.5) if mixed else (-2, 6, -1.3, 2.5)
    x = Axis("leaf output γ", left, right, range(left, right + 1))
    loss_axis = Axis("loss", low, high, range(int(high) + 1))
    plot = leaf_loss("The parabola stands in for the loss", y, F, x, loss_axis)
    gamma = formulas.leaf_output(y, F)
    plot.dot(gamma, parabola(y, F, gamma), AMBER, f"parabola's bottom {num(gamma)}", "s")
    if mixed:
        best = formulas.initial_log_odds(y) - F
        plot.dot(best, _total(y, [F + best])[0], GREEN, f"true bottom {num(best)}", "n")
    else:
        plot.label(6, 0, "the true loss falls for ever", GREEN, "nw")
    return plot
