"""Pictures of a handful of rows, one by one: their labels, their residuals and their sides."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from gbclass.drawing.plot import Axis, Plot
from gbclass.drawing.svg import AMBER, BLUE, GREY, RED, color_of, shortened
from gbclass.drawing.words import decimals_for, num, signed
from gbclass.views.scales import PROBABILITY

if TYPE_CHECKING:
    from gbclass.example import Example

RESIDUAL = Axis("residual", -1.15, 1.15, (-1, 0, 1))


def _row_axis(example: Example) -> Axis:
    n = len(example.y)
    return Axis(example.word, 0.5, n + 0.9, range(1, n + 1))


def labels_as_numbers(example: Example) -> Plot:
    """Each row at 1 or at 0."""
    x = _row_axis(example)
    plot = Plot("Each label becomes a 1 or a 0", x, Axis("label y", -0.15, 1.15, (0, 1)))
    for i, y in enumerate(example.y, 1):
        plot.dot(i, float(y), color_of(y))
    middle = (x.low + x.high) / 2
    plot.label(middle, 1, f"y = 1: {shortened(example.yes, 32)}", BLUE, "s")
    plot.label(middle, 0, f"y = 0: {shortened(example.no, 32)}", RED, "n")
    return plot


def residual_gaps(example: Example, p: Any, solved: bool = True) -> Plot:
    """Each row at 1 or 0, its predicted probability, and the gap between them."""
    plot = Plot("A residual is the gap from p to y", _row_axis(example), PROBABILITY)
    y = example.y.astype(float)
    p = np.broadcast_to(p, y.shape)
    digits = decimals_for(y - p)
    for i in range(len(y)):
        at, color = i + 1, color_of(y[i])
        plot.line([at - 0.5, at + 0.5], [p[i], p[i]], AMBER)
        plot.line([at, at], [p[i], y[i]], color, 2, "4 3")
        plot.dot(at, y[i], color)
        if solved:
            plot.label(at, (p[i] + y[i]) / 2, signed(y[i] - p[i], digits), color, "e")
    if np.all(p == p[0]):
        plot.label(plot.x.high, p[0], f"p = {num(p[0])}", AMBER, "nw")
    return plot


def sides(example: Example, residuals: np.ndarray, says_yes: np.ndarray) -> Plot:
    """The residuals on each side of a question, and their distances from that side's mean."""
    yes_rows, no_rows = np.flatnonzero(says_yes), np.flatnonzero(~says_yes)
    x = Axis("yes on the left, no on the right", 0.3, len(residuals) + 1.2, ())
    plot = Plot("How far is each from its side's mean?", x, RESIDUAL)
    plot.upright(len(yes_rows) + 0.75, GREY, 1, dash="")
    for rows, first in (yes_rows, 1.0), (no_rows, len(yes_rows) + 1.5):
        mean, last = residuals[rows].mean(), first + len(rows) - 1
        plot.line([first - 0.45, last + 0.45], [mean, mean], AMBER)
        for place, row in enumerate(rows):
            at, r, color = first + place, residuals[row], color_of(example.y[row])
            plot.line([at, at], [mean, r], color, 2, "4 3")
            plot.dot(at, r, color, f"{example.word} {row + 1}", "n" if r >= mean - 1e-9 else "s")
        plot.label((first + last) / 2, mean, f"mean {num(mean)}", AMBER, "s")
    return plot
