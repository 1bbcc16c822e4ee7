"""Lesson 01: the loss of one probability that everyone shares."""

from dataclasses import replace

from gbclass import formulas
from gbclass.drawing.frame import Frame
from gbclass.drawing.words import num
from gbclass.example import troll2
from gbclass.explorers.explorer import Explorer
from gbclass.explorers.lesson00_start import PROBABILITY
from gbclass.views import arithmetic, loss_curves


def loss() -> Explorer:
    """Each person's loss, and the total."""
    y = troll2().y

    def draw(p: float) -> Frame:
        each = formulas.loss(y, formulas.log_odds(p))
        if p == y.mean():
            advice = "No other p does better."
        else:
            advice = f"A {'higher' if p < y.mean() else 'lower'} p would lower it."
        return Frame(
            f"At p = {num(p)}, each fan's loss is {num(each[0])} and person 3's is "
            f"{num(each[2])}. The total is {num(each.sum())}. {advice}",
            [loss_curves.loss_heights(p), loss_curves.total_by_probability(y, p)],
            arithmetic.losses(y, p),
        )

    return Explorer([replace(PROBABILITY, start=0.4)], draw)
