"""SymPy proves a formula from its LaTeX, so that what is shown is what is proved.

In a chain `a = b = c`, each side equals the one before. In a list of equations, each has the same
solution as the last. A line with ≈ agrees up to the second order in γ.
"""

import sympy
from latex import Reader

from gbclass.drawing.typeset import aligned_lines

F, gamma, y = sympy.symbols("F gamma y", real=True)
ROWS = range(3)  # A sum over i runs over three rows.


def probability(F):
    return sympy.exp(F) / (1 + sympy.exp(F))


def log_loss(y, F):
    return -(y * sympy.log(probability(F)) + (1 - y) * sympy.log(1 - probability(F)))


def y_and_F(i):
    return (y, F) if i is None else sympy.symbols(f"y{i} F{i}", real=True)


def meanings(own_symbols, free_p):
    """What each symbol stands for. Only definitions are given, and a lesson's own come first."""

    def meaning(name, i):
        row_y, row_F = y_and_F(i)
        # To solve an equation, p need not be written out.
        p = sympy.Symbol(f"p{i}") if free_p else probability(row_F)
        defined = {"y": row_y, "F": row_F, r"\gamma": gamma, "p": p, "r": row_y - p, "n": len(ROWS)}
        defined |= {"L()": log_loss, "L": log_loss(y, F)}
        defined |= own_symbols(i)
        return defined.get(name, sympy.Symbol(name if i is None else f"{name}{i}", positive=True))

    return meaning


def is_zero(expression):
    # With each e^x named as a positive number, what is left is plain algebra and logarithms.
    exponents = [x for x in expression.free_symbols if x.name[0] == "F" or x == gamma]
    expression = expression.subs({x: sympy.log(sympy.Dummy(positive=True)) for x in exponents})
    logs = expression.replace(sympy.log, lambda x: sympy.expand_log(sympy.log(sympy.factor(x))))
    terms = [sympy.cancel(term) for term in sympy.Add.make_args(logs)]  # Quicker than all at once.
    return sympy.cancel(sympy.expand(sympy.Add(*terms))) == 0


def is_zero_for_both_labels(expression):
    return all(map(is_zero, {expression.subs(y, 0), expression.subs(y, 1)}))


def prove(latex, own_symbols):
    lines = [(left, right.removeprefix("=")) for left, right, _ in aligned_lines(latex)]
    is_solving = len(lines) > 1 and all(left for left, _ in lines)
    meaning = meanings(own_symbols, free_p=is_solving)

    def read(side):
        return Reader(side, meaning, ROWS).read()

    if is_solving:
        unknown, answer = map(read, lines[-1])
        assert unknown.is_Symbol, "the last line must give the unknown"
        for number, (left, right) in enumerate(lines, 1):
            difference = read(left) - read(right)
            assert is_zero(difference.subs(unknown, answer)), f"line {number} does not follow"
            assert not is_zero(difference), f"line {number} says nothing"
    elif r"\approx" in latex:
        left, right = map(read, latex.split(r"\approx"))
        for order in range(3):
            assert is_zero((left - right).diff(gamma, order).subs(gamma, 0)), "it does not follow"
    else:
        sides = [lines[0][0], *(right for _, right in lines)] if lines else latex.split("=")
        assert len(sides) > 1, "this is no equation"
        chain = [read(side) for side in sides]
        for number in range(1, len(chain)):
            difference = chain[number] - chain[number - 1]
            assert is_zero_for_both_labels(difference), f"line {number} does not follow"
