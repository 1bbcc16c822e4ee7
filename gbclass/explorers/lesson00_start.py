"""Lesson 00: a curve that takes shape one stump at a time, and three ways to give a chance."""

from gbclass import formulas
from gbclass.drawing.frame import Frame
from gbclass.drawing.words import count, num, operands
from gbclass.explorers.explorer import Control, Explorer, spaced
from gbclass.model.estimator import GradientBoost
from gbclass.tables.shipped import made_up_people
from gbclass.views import ages, scales
from gbclass.views.history import log_odds_by_round

MOST_STUMPS = 12
NU = 0.5
PROBABILITY = Control("probability p", spaced(0.05, 0.95, 0.01, exact=2 / 3), 2 / 3)


def stumps() -> Explorer:
    """Thirty made-up people, the curve so far, and the stump that is fitted to the gaps."""
    X, fans = made_up_people()
    age, y = X["age"].to_numpy(), fans.to_numpy()
    model = GradientBoost(MOST_STUMPS + 1, NU, max_leaf_nodes=2).fit(X, y)
    curve = ages.Staircase(model)
    p = formulas.probability(log_odds_by_round(model))

    def draw(M: int) -> Frame:
        title = f"The curve after {count(M, 'stump')}" if M else "The first guess is flat"
        so_far = ages.people_and_curve(title, age, y, curve, M)
        ages.draw_gaps(so_far, age, y, p[M])
        upcoming = model.rounds_[M]
        younger_mean = upcoming.tree.means[0]
        younger, older = ("up", "down") if younger_mean > 0 else ("down", "up")
        return Frame(
            f"After {count(M, 'stump')}, the gaps are {num(abs(y - p[M]).mean())} long on average. "
            f"Stump {M + 1} is fitted to them, and asks “{upcoming.tree.questions[0]}” "
            f"It will nudge the curve {younger} for the younger side, and {older} for the older.",
            [so_far, ages.gaps_and_stump(age, y, upcoming)],
        )

    return Explorer([Control("stumps added", range(MOST_STUMPS + 1), 0)], draw)


def odds() -> Explorer:
    """A probability, as odds and as log-odds."""

    def draw(p: float) -> Frame:
        F = float(formulas.log_odds(p))
        top, bottom = operands(lambda v: v[0] / v[1], [p, 1 - p])
        chance = "likely" if F > 0 else "unlikely"
        if F == 0:
            chance = "exactly as likely as not"
        return Frame(
            f"A probability of {num(p)} is odds of {top} / {bottom} = {num(p / (1 - p))}, and "
            f"log-odds of {num(F)}. All three say that loving Troll 2 is {chance}.",
            [scales.three_scales(p), scales.s_curve(F)],
        )

    return Explorer([PROBABILITY], draw)
