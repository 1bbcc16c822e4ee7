"""Pictures of how a model does on many rows, some of which it has never seen."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING, Any

import numpy as np

from gbclass import formulas
from gbclass.drawing.frame import Table
from gbclass.drawing.plot import Axis, Plot, round_ticks
from gbclass.drawing.svg import AMBER, BLUE, GREEN, GREY, RED, color_of
from gbclass.drawing.words import num
from gbclass.views.history import by_round, rounds_axis

if TYPE_CHECKING:
    from gbclass.model.estimator import GradientBoost

SHADES = 5  # On each side of an even chance.


def mean_losses(model: GradientBoost, X: Any, y: Any) -> np.ndarray:
    """The mean loss on the rows X at F₀, F₁, F₂, ..."""
    later = (formulas.loss(y, F).mean() for F in model.staged_decision_function(X))
    return np.array([formulas.loss(y, model.initial_log_odds_).mean(), *later])


def learning_curves(
    training: np.ndarray,
    held_out: np.ndarray,
    M: int,
    top: float,
    names: tuple[str, str] = ("training", "held-out"),
) -> Plot:
    """Mean losses by round, against the constant guess of round 0."""
    title = f"Stop where the {names[1]} loss is least"
    loss_axis = Axis("mean loss", -0.12 * top, top, round_ticks(0, top))
    plot = Plot(title, rounds_axis(len(training) - 1), loss_axis)
    best = int(held_out.argmin())
    plot.across(held_out[0], GREY)
    plot.upright(best, GREEN, 1, "2 3")
    by_round(plot, held_out, M, GREEN, f"{names[1]} {num(held_out[M])}", "n")
    by_round(plot, training, M, AMBER, f"{names[0]} {num(training[M])}", "sw")
    plot.label(1, held_out[0], "constant guess", GREY, "n")
    plot.label(best, top, f"least at {best}", GREEN, "w")
    return plot


def surface(title: str, x: Axis, y: Axis, p: np.ndarray) -> Plot:
    """A grid of probabilities, bottom row first: blue where high and red where low."""
    plot = Plot(title, x, y)
    left, top, right, bottom = plot.area
    height, width = (bottom - top) / p.shape[0], (right - left) / p.shape[1]
    # One stroke for each run of equal shade. A bitmap would blink while the browser decoded it.
    strokes: dict[int, list[str]] = {}
    for row, shades in enumerate(np.rint((2 * p - 1) * SHADES).astype(int).tolist()):
        start = 0
        for shade, run in groupby(shades):
            length = len(list(run))
            strokes.setdefault(shade, []).append(f"M{start} {row}.5h{length}")
            start += length
    place = f'transform="translate({left:.1f} {bottom}) scale({width:.3f} {-height:.3f})"'
    for shade, runs in sorted(strokes.items()):
        strength = 0.4 * abs(shade) / SHADES
        extra = f' stroke-opacity="{strength:.2f}" shape-rendering="crispEdges" {place}'
        plot.path("".join(runs), color_of(shade > 0), 1, extra)
    return plot


def strips(title: str, y: np.ndarray, p: np.ndarray, names: Sequence[str], cut: float) -> Plot:
    """Each row at its predicted probability, one strip for each class, and the threshold."""
    x = Axis(f"predicted probability of {names[1]}", -0.02, 1.02, (0, 0.25, 0.5, 0.75, 1))
    plot = Plot(title, x, Axis("", -0.6, 1.85, ()))
    spread = 0.55 * (np.arange(len(y)) * 0.618 % 1 - 0.5)  # So that rows do not hide each other.
    plot.upright(cut, AMBER, 2)
    for label in 0, 1:
        plot.dots(p[y == label], label + spread[y == label], color_of(label))
    plot.label(0, -0.25, f"really {names[0]}", RED, "s")
    plot.label(1, 1.25, f"really {names[1]}", BLUE, "n")
    plot.label(cut, 1.8, f"threshold {num(cut)}", AMBER, "e" if cut < 0.6 else "w")
    return plot


def confusion(y: np.ndarray, called: np.ndarray, names: Sequence[str]) -> Table:
    """The confusion matrix: rows by what they are, and by what the model calls them."""
    rows = []
    for real in 1, 0:
        calls = called[y == real]
        rows.append((f"really {names[real]}", int(np.sum(calls)), int(np.sum(~calls))))
    return Table(("", f"called {names[1]}", f"called {names[0]}"), rows)
