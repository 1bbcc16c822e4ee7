"""Lesson 05: one leaf's loss beside its parabola, and what p(1 − p) means."""

from gbclass import formulas
from gbclass.drawing.frame import Frame, Table
from gbclass.drawing.words import decimals_for, num, operands
from gbclass.example import troll2
from gbclass.explorers.explorer import Control, Explorer, spaced
from gbclass.views import arithmetic, parabolas, scales

LEAVES = {"two people: R₂,₁": 1, "one person: R₁,₁": 0}


def leaf_outputs() -> Explorer:
    """A leaf of the first tree, had everyone started at other log-odds."""
    model = troll2().model()
    leaf_of_each = model.rounds_[0].tree.leaves

    def draw(F: float, leaf: str) -> Frame:
        y = model.y_[leaf_of_each == LEAVES[leaf]]
        gamma = formulas.leaf_output(y, F)
        if y.all():
            truth = "has no bottom: it only gets ever closer to 0"
        else:
            truth = f"has its bottom at {num(formulas.initial_log_odds(y) - F)}"
        rows = [
            ("true loss now", num(parabolas.true_loss(y, F, 0))),
            ("the parabola's bottom γ", num(gamma)),
            ("true loss after adding γ", num(parabolas.true_loss(y, F, gamma))),
        ]
        return Frame(
            f"From log-odds {num(F)}, the parabola has its bottom at γ = {num(gamma)}, "
            f"and that is the leaf's output. The true loss {truth}.",
            [parabolas.two_bottoms(y, F)],
            Table((), rows, marked=[1]),
        )

    # It opens away from F₀, where the two curves all but coincide.
    start = Control("starting log-odds", spaced(-1.5, 2, 0.1, exact=model.initial_log_odds_), 1.6)
    return Explorer([start, Control("leaf", list(LEAVES), next(iter(LEAVES)))], draw)


def exchange_rate() -> Explorer:
    """How much probability one unit of log-odds buys, at each place on the S-curve."""
    F0 = formulas.initial_log_odds(troll2().y)

    def draw(F: float) -> Frame:
        p, rate = formulas.probability(F), formulas.curvature(F)
        digits = decimals_for(rate)
        p_shown, rest_shown = operands(lambda v: v[0] * v[1], [p, 1 - p], digits)
        really = formulas.probability(F + 1) - p
        rows = [
            ("p", arithmetic.to_probability(F), num(p)),
            ("p(1 − p)", f"{p_shown} × {rest_shown}", num(rate, digits)),
        ]
        return Frame(
            f"At log-odds {num(F)}, the rate is {num(rate, digits)} of probability for each unit "
            "of log-odds. The curve bends away from its tangent, so the rate holds only for a "
            f"small step: a whole unit really buys {num(really, digits)}.",
            [scales.slope_of_s_curve(F)],
            Table((), rows, marked=[1]),
        )

    return Explorer([Control("log-odds F", spaced(-3, 3, 0.1, exact=F0), F0)], draw)
