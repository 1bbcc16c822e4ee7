"""The explorers of lessons 00 to 03, where everyone still shares one guess."""

from gbclass import formulas
from gbclass.explorers import troll2
from gbclass.explorers.explorer import Control, Explorer, steps
from gbclass.views import arithmetic, curves
from gbclass.views.frame import Frame, Table
from gbclass.views.words import num, signed

P = Control("probability p", steps(0.05, 0.95, 0.01, exact=2 / 3), 2 / 3)


def odds() -> Explorer:
    """A probability, as odds and as log-odds."""

    def draw(p: float) -> Frame:
        F = float(formulas.log_odds(p))
        chance = "exactly as likely as not" if F == 0 else "likely" if F > 0 else "unlikely"
        return Frame(
            f"A probability of {num(p)} is odds of {num(p / (1 - p))}, and log-odds of {num(F)}. "
            f"All three say that loving Troll 2 is {chance}.",
            [curves.three_scales(p), curves.s_curve(F)],
        )

    return Explorer([P], draw)


def loss() -> Explorer:
    """Each person's loss, and the total, for one probability."""
    y = troll2.model().y_

    def draw(p: float) -> Frame:
        each = formulas.loss(y, formulas.log_odds(p))
        advice = "A higher p would lower it." if p < y.mean() else "A lower p would lower it."
        return Frame(
            f"At p = {num(p)}, each fan's loss is {num(each[y][0])} and person 3's is "
            f"{num(each[~y][0])}. The total is {num(each.sum())}. "
            + ("No other p does better." if p == y.mean() else advice),
            [
                curves.dots("A wider gap costs more loss", y, p, [f"loss {num(L)}" for L in each]),
                curves.loss_by_probability(y, p),
            ],
            arithmetic.losses(y, p),
        )

    return Explorer([Control(P.label, P.values, 0.5)], draw)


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

    return Explorer([Control("the guess γ", steps(-2.5, 2.5, 0.1, exact=best), -1.0)], draw)


def residuals() -> Explorer:
    """Each residual as a gap in probability, and as a slope of the loss."""
    y, start = troll2.model().y_, troll2.model().initial_log_odds_

    def draw(F: float) -> Frame:
        p, r = formulas.probability(F), formulas.residuals(y, F)
        rows = [
            (f"person {i + 1}", f"{y[i]:d} − {num(p)}", signed(r[i]), signed(-r[i]))
            for i in range(len(y))
        ]
        return Frame(
            f"At log-odds {num(F)}, p is {num(p)}. Each fan pulls the log-odds up with a residual "
            f"of {signed(r[y][0])}, and person 3 pulls them down with {signed(r[~y][0])}. "
            "Each slope is the same number with its sign turned.",
            [
                curves.dots("A residual is the gap from p to y", y, p, list(map(signed, r))),
                curves.slopes(F),
            ],
            Table(("", "y − p", "residual", "slope of the loss"), rows),
        )

    return Explorer([Control("log-odds F", steps(-3, 3, 0.1, exact=start), start)], draw)
