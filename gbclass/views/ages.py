"""Pictures of people along an age axis, and of the curve that a sum of stumps draws over them."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from gbclass import formulas
from gbclass.drawing.plot import Axis, Plot
from gbclass.drawing.svg import AMBER, BLUE, GREEN, GREY, RED, color_of
from gbclass.drawing.words import signed
from gbclass.model.records import NamedRound

if TYPE_CHECKING:
    from gbclass.model.estimator import GradientBoost

AGE = Axis("age", 7, 93, range(10, 91, 10))
CHANCE = Axis("probability of being a fan", -0.22, 1.22, (0, 0.5, 1))
GAP = Axis("gap", -1.1, 1.1, (-1, -0.5, 0, 0.5, 1))


class Staircase:
    """A model's probability at every age, after each number of trees.

    It changes only at an age that some tree asks about, so it is drawn exactly from those.
    """

    def __init__(self, model: GradientBoost):
        trees = [each.plain.tree for each in model.rounds_]
        asked = {question.value for tree in trees for question in tree.questions.values()}
        edges = np.array([AGE.low, *sorted(asked), AGE.high])
        middles = (edges[:-1] + edges[1:]) / 2
        first_guess = np.full(len(middles), model.initial_log_odds_)
        F = [first_guess, *model.staged_decision_function(middles[:, None])]
        self.ages = np.repeat(edges, 2)[1:-1]  # The left and the right end of each stair.
        self.p = np.repeat(formulas.probability(F), 2, axis=1)


def people_and_curve(title: str, ages: np.ndarray, y: np.ndarray, curve: Staircase, M: int) -> Plot:
    """Fans at 1, the rest at 0, and the curve after M trees."""
    plot = Plot(title, AGE, CHANCE)
    plot.line(curve.ages, curve.p[M], AMBER, 3)
    for label in 1, 0:
        plot.dots(ages[y == label], y[y == label], color_of(label), 4)
    plot.label(50, 1, "fans stand at 1", BLUE, "n")
    plot.label(50, 0, "the rest stand at 0", RED, "s")
    return plot


def draw_gaps(plot: Plot, ages: np.ndarray, y: np.ndarray, p: np.ndarray) -> None:
    """A thin line from the curve to each person."""
    for label in 1, 0:
        plot.stems(ages[y == label], p[y == label], y[y == label], color_of(label))


def gaps_and_stump(ages: np.ndarray, y: np.ndarray, this: NamedRound) -> Plot:
    """The gaps that a round began with, and the stump that was fitted to them."""
    plot = Plot(f"The gaps that are left, and stump {this.number}", AGE, GAP)
    plot.across(0, GREY, 1, "")
    gaps = this.residuals
    for label in 1, 0:
        who = y == label
        plot.stems(ages[who], np.zeros(who.sum()), gaps[who], color_of(label))
        plot.dots(ages[who], gaps[who], color_of(label), 4)
    edge = this.plain.tree.questions[()].value
    younger, older = this.tree.means
    plot.line([AGE.low, edge, edge, AGE.high], [younger, younger, older, older], GREEN, 3.5)
    for age, mean in ((AGE.low + edge) / 2, younger), ((edge + AGE.high) / 2, older):
        plot.label(age, np.sign(mean), f"mean {signed(mean)}", GREEN, "n" if mean > 0 else "s")
    return plot
