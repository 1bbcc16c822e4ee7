"""The pictures that only the slides use."""

from math import floor, log10

import numpy as np

from gbclass.drawing.plot import Axis, Plot, round_ticks
from gbclass.drawing.svg import AMBER, GREEN, GREY, color_of
from gbclass.drawing.words import num, sub
from gbclass.example import Example
from gbclass.model.records import NamedRound
from gbclass.views import gaps, parabolas, trees

SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def power_for(largest: float) -> int:
    """The power of ten to take out of numbers that two decimals would not tell apart."""
    return floor(log10(largest)) if 0 < largest < 0.095 else 0


def times_ten_to(power: int) -> str:
    return " × 10" + str(power).translate(SUPERSCRIPTS) if power else ""


def empty_labels(example: Example) -> Plot:
    """The axes of `gaps.labels_as_numbers`, with no row on them yet."""
    solved = gaps.labels_as_numbers(example)
    plot = Plot(solved.title, solved.x, solved.y)
    for row in solved.x.ticks:
        plot.label(row, 0.4, "?")
    return plot


def residual_dots(example: Example, residuals: np.ndarray) -> Plot:
    """Each residual with its number, for a class to work from, however many or small they are."""
    power = power_for(np.abs(residuals).max())
    scaled = residuals / 10.0**power
    reach = 1.3 * max(1, np.abs(scaled).max())
    y = Axis(f"residual{times_ten_to(power)}", -reach, reach, round_ticks(-reach, reach))
    x = Axis(example.word, 0.5, len(scaled) + 0.5, range(1, len(scaled) + 1))
    plot = Plot("The residuals to be fitted", x, y)
    plot.across(0, GREY)
    for row, (label, r) in enumerate(zip(example.y, scaled, strict=True), 1):
        plot.dot(row, r, color_of(label))
        across, down = plot.pixels(row, r)
        plot.text(across, down - 10 if label else down + 19, num(r), color_of(label), size=12)
    return plot


def leaf_parabola(example: Example, this: NamedRound, j: int, solved: bool) -> Plot:
    """Leaf j's loss and its parabola, on axes that hold the parabola's bottom."""
    inside = this.tree.leaves == j
    y, F = example.y[inside], this.log_odds_before[inside]
    gamma = this.leaf_outputs[j]
    bottom = gamma * 2.0 ** this.halvings[j]
    reach = max(3, 1.6 * abs(bottom))
    x = Axis("leaf output γ", -reach, reach, round_ticks(-reach, reach))

    now, lowest = parabolas.true_loss(y, F, 0), parabolas.parabola(y, F, bottom)
    top = 2.2 * max(now, -lowest, 1e-300)
    low = min(0, lowest) - 0.2 * top
    ticks = round_ticks(0, top) if top > 0.01 else [0]  # Smaller ones would all read as 0.
    title = f"R{sub(j + 1, this.number)}: {trees.members(this.tree)[j]}"
    plot = parabolas.leaf_loss(title, y, F, x, Axis("loss", low, top, ticks))
    if solved and this.halvings[j]:
        plot.dot(bottom, lowest, AMBER, "parabola's bottom", "s")
        plot.dot(gamma, parabolas.true_loss(y, F, gamma), GREEN, f"γ = {num(gamma)}", "n")
    elif solved:
        plot.dot(gamma, lowest, AMBER, f"parabola's bottom: γ = {num(gamma)}", "s")
    return plot
