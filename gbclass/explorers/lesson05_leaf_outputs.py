"""The explorer of lesson 05."""

from gbclass import formulas
from gbclass.drawing.frame import Frame, Table
from gbclass.drawing.words import num
from gbclass.explorers import troll2
from gbclass.explorers.explorer import Control, Explorer, spaced
from gbclass.views import curves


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
    start = Control("starting log-odds", spaced(-1.5, 2, 0.1, exact=F0), F0)
    return Explorer([start, Control("leaf", list(leaves), next(iter(leaves)))], draw)
