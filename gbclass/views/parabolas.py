"""Pictures of one leaf's loss as its output γ varies, beside the parabola that stands in for it.

Throughout, y and F are the labels and the log-odds of the leaf's rows.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from gbclass import formulas
from gbclass.drawing.plot import Axis, Plot
from gbclass.drawing.svg import AMBER, GREEN, GREY, INK
from gbclass.drawing.words import num


def true_loss(y: Any, F: Any, gamma: Any) -> Any:
    """The leaf's loss after adding γ, which may be an array of values to try."""
    return formulas.loss(y, F + np.expand_dims(gamma, -1)).sum(axis=-1)


def parabola(y: Any, F: Any, gamma: Any) -> Any:
    """The second-order Taylor polynomial of `true_loss` at γ = 0."""
    y, F = np.broadcast_arrays(y, F)
    height = formulas.loss(y, F).sum()
    slope = -formulas.residuals(y, F).sum()
    curvature = formulas.curvature(F).sum()
    return height + slope * gamma + curvature * gamma**2 / 2


def leaf_loss(title: str, y: Any, F: Any, x: Axis, loss_axis: Axis) -> Plot:
    """The true loss as a solid line, and its parabola as a dashed one."""
    plot, gammas = Plot(title, x, loss_axis), x.sweep(121)
    if loss_axis.low < 0:
        plot.across(0, GREY, 1, "2 3")
    plot.line(gammas, parabola(y, F, gammas), AMBER, 2, "7 3")
    plot.line(gammas, true_loss(y, F, gammas), INK)
    plot.dot(0, true_loss(y, F, 0), GREY, "now", "ne")
    return plot


def two_bottoms(y: Any, F: float) -> Plot:
    """The bottom of the parabola and that of the true loss, when all the rows stand at F."""
    is_mixed = 0 < np.mean(y) < 1
    if is_mixed:
        x, loss_axis = Axis("leaf output γ", -4, 3, range(-4, 4)), Axis("loss", 0, 3.5, range(4))
    else:
        x, loss_axis = Axis("leaf output γ", -2, 6, range(-2, 7)), Axis("loss", -1.3, 2.5, range(3))
    plot = leaf_loss("The parabola stands in for the loss", y, F, x, loss_axis)
    gamma = formulas.leaf_output(y, F)
    plot.dot(gamma, parabola(y, F, gamma), AMBER, f"parabola's bottom {num(gamma)}", "s")
    if is_mixed:
        best = formulas.initial_log_odds(y) - F
        plot.dot(best, true_loss(y, F, best), GREEN, f"true bottom {num(best)}", "n")
    else:
        plot.label(x.high, 0, "ever closer to 0", GREEN, "nw")
    return plot


def step_lengths(ways: Sequence[tuple[str, float, str]], x: Axis, safe_until: float) -> Plot:
    """Each (name, γ, color) as a bar in a lane of its own, and where the loss starts to rise."""
    plot = Plot(
        "A step past the dashed line raises the loss", x, Axis("", -0.5, len(ways) - 0.2, ())
    )
    plot.upright(safe_until, GREY)
    for lane, (name, gamma, color) in enumerate(reversed(ways)):
        plot.line([0, gamma], [lane, lane], color, 10)
        plot.label(0, lane, f"{name}: {num(gamma)}", color, "ne")
    return plot
