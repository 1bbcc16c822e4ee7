"""Lesson 02: the search for the best single guess."""

from gbclass import formulas
from gbclass.drawing.frame import Frame
from gbclass.drawing.words import num, operands
from gbclass.example import troll2
from gbclass.explorers.explorer import Control, Explorer, spaced
from gbclass.views import loss_curves


def initial_log_odds() -> Explorer:
    """The total loss of one guess, and its tangent."""
    y = troll2().y
    best = formulas.initial_log_odds(y)

    def draw(gamma: float) -> Frame:
        slope = loss_curves.slope_at(y, gamma)
        [p] = operands(lambda p: len(y) * p[0] - y.sum(), [formulas.probability(gamma)])
        if gamma == best:
            advice = "The tangent is flat: this is F₀ = log 2."
        else:
            advice = f"Downhill is to the {'right' if slope < 0 else 'left'}."
        return Frame(
            f"At γ = {num(gamma)}, p is {p} and the total loss is "
            f"{num(loss_curves.total_at(y, gamma))}. Its slope is "
            f"{len(y)} × {p} − {y.sum()} = {num(slope)}. {advice}",
            [loss_curves.total_loss(y, gamma), loss_curves.total_slope(y, gamma)],
        )

    return Explorer([Control("the guess γ", spaced(-2.5, 2.5, 0.1, exact=best), -1.0)], draw)
