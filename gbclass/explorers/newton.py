"""The explorers of lessons 05 and 09: one leaf, its parabola, and the step to the bottom."""

import numpy as np

from gbclass import formulas
from gbclass.estimator import GradientBoost
from gbclass.explorers import troll2
from gbclass.explorers.explorer import Control, Explorer, steps
from gbclass.views import curves
from gbclass.views.frame import Frame, Table
from gbclass.views.plot import Axis
from gbclass.views.svg import AMBER, GREEN, INK
from gbclass.views.words import count, fine, num, signed


def leaf_outputs() -> Explorer:
    """A leaf of the first tree, had everyone started at other log-odds."""
    model = troll2.model()
    leaves = {"two people: R₂,₁": 1, "one person: R₁,₁": 0}

    def draw(F: float, leaf: str) -> Frame:
        y = model.y_[model.rounds_[0].tree.leaves == leaves[leaf]]
        gamma, r = formulas.leaf_output(y, F), formulas.residuals(y, F).sum()
        before, after = formulas.loss(y, F).sum(), formulas.loss(y, F + gamma).sum()
        truth = "has no bottom, and falls for ever"
        if not y.all():
            truth = f"has its bottom at {num(formulas.initial_log_odds(y) - F)}"
        rows = [
            ("p", num(formulas.probability(F))),
            ("Σr", num(r)),
            ("Σp(1 − p)", num(len(y) * formulas.curvature(F))),
            ("γ = Σr / Σp(1 − p)", num(gamma)),
            ("true loss now", num(before)),
            ("true loss after adding γ", num(after)),
        ]
        return Frame(
            f"From log-odds {num(F)}, the parabola has its bottom at γ = {num(gamma)}, "
            f"and that is the leaf's output. The true loss {truth}.",
            [curves.taylor(y, F)],
            Table((), rows, [3]),
        )

    F0 = model.initial_log_odds_
    start = Control("starting log-odds", steps(-1.5, 2, 0.1, exact=F0), F0)
    return Explorer([start, Control("leaf", list(leaves), next(iter(leaves)))], draw)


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
