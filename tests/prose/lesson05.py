import numpy as np

import gbclass as gb
from gbclass import explorers, formulas
from gbclass.drawing.words import listed, num
from prose.known import F0, ONE, P0, ROUNDED_OUTPUT, TWO, Y, fraction, short, word


def hard_equation(log_odds, fans):
    """Σp = Σy, which is the slope of a leaf's loss set to zero."""
    odds = [rf"e^{{{F:g} + \gamma}}" for F in log_odds]
    return "$$" + " + ".join(rf"\frac{{{each}}}{{1 + {each}}}" for each in odds) + f" = {fans}$$"


def quotations():
    apart = [-1, 0.5, 2]
    pair = [0, 2]
    assert np.flatnonzero(TWO.tree.leaves == 0).tolist() == pair
    rates = formulas.curvature(TWO.log_odds_before[pair])
    wishes = TWO.residuals[pair] / rates
    assert round(rates[1] / rates[0]) == 2
    first, third = (num(rate, 3) for rate in rates)
    true_bottom = gb.initial_log_odds(Y[1:]) - F0
    return [
        f"stand at log-odds {num(F0)}, and must",
        f"its bottom is at {num(true_bottom)}.",
        "best served by $p = 0.5$, which is log-odds 0,",
        f"With {word(len(apart))} people at log-odds {listed(map(short, apart))}, of whom two are",
        hard_equation(apart, fans=2),
        f"buried in {word(2 * len(apart))} places",
        r"where we now stand, at $\gamma = 0$",
        f"start from log-odds {num(explorers.leaf_outputs().controls[0].start)}",
        f"back to the real {num(F0)}",
        r"with three numbers, as $a + b \gamma + \frac{1}{2} c \gamma^2$. At $\gamma = 0$,",
        "the half is there to cancel that 2",
        r"and is written $\frac{d^2}{dF^2}$",
        "The slope is $p - y$, and",
        f"in the middle, where it is {num(formulas.curvature(0))}",
        "needs two more rules",
        "is for two factors",
        "A power of −1 means",
        "With $1 + e^F$ in the place of $u$",
        "Now we have all three numbers",
        f"a gap of {fraction(1 - P0)} and a rate of {fraction(formulas.curvature(F0))}, so the "
        f"price is {short(ONE.leaf_outputs[0])}",
        f"Person 1 wishes for {num(wishes[0])}, and person 3 for {num(wishes[1])}",
        "about twice the say",
        f"the leaf's mean residual, {num(ONE.tree.means[1])}",
        f"the dashed curve at the real {num(F0)} is ${num(gb.loss(Y[1:], F0).sum())} + "
        rf"{num(-ONE.residual_sums[1])} \gamma + \frac{{1}}{{2}} \cdot {num(ONE.curvature_sums[1])}"
        r" \gamma^2$",
        f"({first} × {num(wishes[0])} + {third} × ({num(wishes[1])})) / ({first} + {third}) = "
        + num(TWO.leaf_outputs[0]),
        "Its first half finds the idea in pictures, and its second half",
        f"takes person 1 to $p = {num(gb.probability(F0 + ONE.leaf_outputs[0]))}$, and not to 1",
        f"output is {num(ONE.leaf_outputs[1])}, close to the true bottom at {num(true_bottom)}",
        f"If you rounded $p$ to {num(P0)} first",
        f"(0.33 − 0.67) / (2 × 0.67 × 0.33) = {num(ROUNDED_OUTPUT)}",
        f"Tree 1 has the outputs {listed(map(short, ONE.leaf_outputs))}",
    ]
