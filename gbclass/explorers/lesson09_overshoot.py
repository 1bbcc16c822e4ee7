"""The explorer of lesson 09."""

import numpy as np

from gbclass import formulas
from gbclass.drawing.frame import Frame, Table
from gbclass.drawing.plot import Axis
from gbclass.drawing.svg import AMBER, GREEN, INK
from gbclass.drawing.words import count, fine, num, signed
from gbclass.explorers.explorer import Control, Explorer
from gbclass.model.estimator import GradientBoost
from gbclass.views import curves


def overshoot() -> Explorer:
    """A fan and a non-fan share a leaf. A crowd of non-fans elsewhere drags F₀ down."""
    x = Axis("leaf output γ", -2, 22, range(0, 21, 5))
    loss_axis = Axis("loss", -10, 20, range(0, 21, 10))

    def draw(crowd: int, penalty: float) -> Frame:
        X, y = np.array([[0], [0], *[[1]] * crowd]), np.arange(crowd + 2) == 0
        plain, careful = (
            GradientBoost(1, 1.0, 2, backtrack=each).fit(X, y).rounds_[0] for each in (False, True)
        )
        F, y = plain.log_odds_before[0], y[:2]
        damped = formulas.newton_step(plain.residual_sums[0], plain.curvature_sums[0] + penalty)
        ways = [
            ("plain step", plain.leaf_outputs[0], AMBER, "nw"),
            ("backtracked", careful.leaf_outputs[0], GREEN, "n"),
            (f"λ = {penalty:g}", damped, INK, "s"),
        ]
        plot = curves.leaf_loss("A flat parabola has a far-off bottom", y, F, x, loss_axis)
        now, rows, far = formulas.loss(y, F).sum(), [], plain.leaf_outputs[0]
        bottom = curves.parabola(y, F, far)
        plot.line([far, far], [bottom, formulas.loss(y, F + far).sum()], AMBER, 1.5, "2 3")
        plot.label(far, bottom, "the parabola's bottom", AMBER, "s")
        for name, gamma, color, side in ways:
            loss = formulas.loss(y, F + gamma).sum()
            plot.dot(float(gamma), loss, color, name, side)
            rows.append((name, num(gamma), num(loss), signed(loss - now)))
        halvings = int(careful.halvings[0])
        outcome = "lowers the loss, so backtracking leaves it alone"
        if halvings:
            outcome = f"raises the loss, so backtracking divides it by {2**halvings}"
        return Frame(
            f"With {count(crowd, 'other non-fan')}, F₀ is {num(F)} and the leaf's Σp(1 − p) is "
            f"{fine(plain.curvature_sums[0])}. The plain step of {rows[0][1]} {outcome}.",
            [plot],
            Table(("", "γ", "leaf's loss", "change"), rows),
        )

    penalties = Control("penalty λ", [0.0, 0.05, 0.1, 0.2, 0.5, 1.0, 2.0], 1.0)
    return Explorer([Control("other non-fans", range(1, 41), 30), penalties], draw)
