"""Lesson 09: a Newton step that goes too far, and two ways to shorten it."""

import numpy as np

from gbclass import formulas
from gbclass.drawing.frame import Frame, Table
from gbclass.drawing.plot import Axis
from gbclass.drawing.svg import AMBER, GREEN, INK
from gbclass.drawing.words import count, fine, num, signed
from gbclass.explorers.explorer import Control, Explorer
from gbclass.model.estimator import GradientBoost
from gbclass.views import parabolas

GAMMA = Axis("leaf output γ", -2, 22, range(0, 21, 5))
LOSS = Axis("loss", -10, 20, range(0, 21, 10))
PAIR = np.array([1, 0])


def overshoot() -> Explorer:
    """A fan and a non-fan share a leaf. A crowd of non-fans elsewhere drags F₀ down."""

    def draw(crowd: int, penalty: float) -> Frame:
        is_in_crowd = np.array([0, 0] + [1] * crowd)
        y = np.append(PAIR, np.zeros(crowd, dtype=int))
        model = GradientBoost(1, learning_rate=1, max_leaf_nodes=2).fit(is_in_crowd[:, None], y)
        this, F = model.rounds_[0], model.initial_log_odds_
        top, bottom = this.residual_sums[0], this.curvature_sums[0]
        plain = float(formulas.newton_step(top, bottom))
        ways = [
            ("plain step", plain, AMBER),
            ("backtracked", this.leaf_outputs[0], GREEN),
            (f"λ = {penalty:g}", float(formulas.newton_step(top, bottom + penalty)), INK),
        ]

        now, rows = parabolas.true_loss(PAIR, F, 0), []
        for name, gamma, _ in ways:
            loss = parabolas.true_loss(PAIR, F, gamma)
            rows.append((name, num(gamma), num(loss), signed(loss - now)))
        if this.halvings[0]:
            title = "The plain step lands higher than it began"
            outcome = f"raises the loss, so backtracking divides it by {2 ** this.halvings[0]}"
        else:
            title = "The plain step lands lower than it began"
            outcome = "lowers the loss, so backtracking leaves it alone"

        plot = parabolas.leaf_loss(title, PAIR, F, GAMMA, LOSS)
        promised, landed = parabolas.parabola(PAIR, F, plain), parabolas.true_loss(PAIR, F, plain)
        plot.line([plain, plain], [promised, landed], AMBER, 1.5, "2 3")
        plot.dot(plain, landed, AMBER, "plain step", "se")
        plot.label(GAMMA.high, LOSS.low, "the dashed curve is the parabola", AMBER, "nw")
        # The pair's loss is the same at F and at −F, so a step is safe up to −2F.
        lengths = parabolas.step_lengths(ways, GAMMA, safe_until=-2 * F)
        return Frame(
            f"With {count(crowd, 'other non-fan')}, F₀ is {num(F)} and the leaf's Σp(1 − p) is "
            f"{fine(bottom)}. The plain step of {num(plain)} {outcome}.",
            [plot, lengths],
            Table(("", "γ", "leaf's loss", "change"), rows),
        )

    penalties = Control("penalty λ", [0.0, 0.05, 0.1, 0.2, 0.5, 1.0, 2.0], 1.0)
    return Explorer([Control("other non-fans", range(1, 41), 30), penalties], draw)
