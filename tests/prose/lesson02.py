import sympy
from proofs import gamma, probability

from gbclass.drawing.words import num
from prose.known import F0, LOSS0, Y


def symbols(i):
    """A sum runs over our three people, who all stand at γ."""
    shared = {"p": probability(gamma)}
    return shared if i is None else shared | {"y": sympy.Integer(int(Y[i]))}


def quotations():
    return [
        rf"\text{{add {Y.sum()}, divide by {len(Y)}}}",
        "the thirds cancel",
        f"The total loss at $F_0$ is {num(LOSS0)}",
        rf"$F_0 = \log({Y.sum()} / {(~Y).sum()}) = {num(F0)}$",
    ]
