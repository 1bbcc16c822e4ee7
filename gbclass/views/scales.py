"""Pictures of probability, odds and log-odds."""

import numpy as np

from gbclass import formulas
from gbclass.drawing.plot import Axis, Plot
from gbclass.drawing.svg import AMBER, BLUE, GREEN, GREY, INK, RED, Picture
from gbclass.drawing.words import fine, num

PROBABILITY = Axis("probability p", -0.15, 1.15, (0, 0.5, 1))


def three_scales(p: float) -> Picture:
    """One belief on three rulers."""
    picture = Picture("One belief, three ways to say it")
    _ruler(picture, 70, Axis("probability", 0, 1, (0, 0.25, 0.5, 0.75, 1)), p, even=0.5)
    _ruler(picture, 148, Axis("odds", 0, 20, (0, 1, 5, 10, 15, 20)), p / (1 - p), even=1)
    _ruler(picture, 226, Axis("log-odds", -3, 3, range(-3, 4)), float(formulas.log_odds(p)), even=0)
    return picture


def _ruler(picture: Picture, y: float, axis: Axis, value: float, even: float) -> None:
    """A line that changes color at an even chance, with one value marked."""
    left, length = 20, 360
    middle = left + length * axis.share(even)
    picture.path(f"M{left} {y}H{middle:.1f}", RED, 3)
    picture.path(f"M{middle:.1f} {y}H{left + length}", BLUE, 3)
    for share, text in axis.tick_labels():
        picture.path(f"M{left + length * share:.1f} {y}v7", GREY, 1)
        picture.text(left + length * share, y + 21, text, size=12)
    x = left + length * axis.share(value)
    picture.marks(x, y, AMBER, 9)
    picture.text(min(max(x, 75), 325), y - 15, f"{axis.label} {num(value)}", AMBER, bold=True)


def s_curve(F: float | None, reach: int = 4, threshold: float | None = None) -> Plot:
    """The curve that turns log-odds into a probability, and one point on it."""
    plot = _s_curve("From log-odds to probability", reach)
    if threshold is not None:
        mark_threshold(plot, threshold)
    if F is None:
        return plot
    p = float(formulas.probability(F))
    shown = float(np.clip(F, -reach, reach))
    plot.line([shown, shown, -reach], [-1, p, p], AMBER, 1.5, "3 3")
    where = f"F = {num(F)}" if shown == F else f"F = {num(F)} (off the edge)"
    plot.dot(F, p, AMBER, f"{where}, p = {num(p)}", "nw" if F > 0 else "se")
    return plot


def slope_of_s_curve(F: float) -> Plot:
    """The tangent at F, with what it rises over one unit of log-odds."""
    plot = _s_curve("The slope of the S-curve is p(1 − p)", reach=5)
    p, slope = float(formulas.probability(F)), float(formulas.curvature(F))
    plot.line([F - 1.5, F + 2], [p - 1.5 * slope, p + 2 * slope], AMBER, 2, "7 3")
    plot.line([F, F + 1, F + 1], [p, p, p + slope], GREEN)
    plot.dot(F, p, AMBER, f"p = {num(p)}", "nw")
    plot.label(F + 0.5, p, f"1 along, {fine(slope)} up", GREEN, "se")
    return plot


def _s_curve(title: str, reach: int) -> Plot:
    x = Axis("log-odds F", -reach, reach, range(-reach, reach + 1, reach // 4))
    plot = Plot(title, x, PROBABILITY)
    plot.line(x.sweep(), formulas.probability(x.sweep()), INK)
    return plot


def mark_threshold(plot: Plot, threshold: float) -> None:
    plot.across(threshold, GREY)
    plot.label(plot.x.high, threshold, f"threshold {num(threshold)}", GREY, "sw")
