import sympy

import gbclass as gb
from gbclass.drawing.words import num
from prose.known import Y


def symbols(i):
    """A sum runs over our three people, who share one probability."""
    return {} if i is None else {"y": sympy.Integer(int(Y[i]))}


def total(p):
    return gb.loss(Y, gb.log_odds(p)).sum()


def quotations():
    return [
        "For a fan that probability is $p$, and for a non-fan it is $1 - p$",
        r"a fan loses $-\log(p)$, and a non-fan loses $-\log(1 - p)$",
        "If we were sure and right, it is 0",
        "adds the three heights",
        f"0.5 gives a total of {num(total(0.5))}, and 0.9 gives {num(total(0.9))}",
        "For a fan, $y_i = 1$ and only the first term is left. For a non-fan, $y_i = 0$ and",
        "**deviance** is twice it",
        "At log-odds 0, a fan's slope is 0.5 − 1 = " + num(-gb.residuals(1, 0), 1),
        "try log-odds from −8 to 8",
        r"or **derivative**, written $\frac{d}{dF} L$",
        "Three rules are enough",
    ]
