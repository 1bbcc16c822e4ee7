"""The explorer of lesson 02."""

from gbclass import formulas
from gbclass.drawing.frame import Frame
from gbclass.drawing.words import num
from gbclass.explorers import troll2
from gbclass.explorers.explorer import Control, Explorer, spaced
from gbclass.views import curves


def initial_log_odds() -> Explorer:
    """The total loss of one guess, and its tangent."""
    y, best = troll2.model().y_, troll2.model().initial_log_odds_

    def draw(gamma: float) -> Frame:
        slope = -formulas.residuals(y, gamma).sum()
        way = f"Downhill is to the {'right' if slope < 0 else 'left'}."
        return Frame(
            f"At γ = {num(gamma)}, p is {num(formulas.probability(gamma))}, the total loss is "
            f"{num(formulas.loss(y, gamma).sum())} and its slope 3p − 2 is {num(slope)}. "
            + ("The tangent is flat: this is F₀ = log 2." if gamma == best else way),
            [curves.total_loss(y, gamma), curves.total_slope(y, gamma)],
        )

    return Explorer([Control("the guess γ", spaced(-2.5, 2.5, 0.1, exact=best), -1.0)], draw)
