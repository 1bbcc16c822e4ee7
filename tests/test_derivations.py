"""SymPy proves every formula that a lesson displays, read from the notebook's own text.

In a chain `a = b = c`, each line equals the one before. In a list of equations, each has the same
solution as the one before. A line with ≈ agrees up to the second order in γ.
"""

import re

import numpy as np
import pytest
import sympy
from course import LESSONS, prose
from latex import Reader

from gbclass.drawing.typeset import aligned_lines
from gbclass.tables.shipped import NEW_PERSON
from gbclass.views.friedman import STEPS

F, gamma, y = sympy.symbols("F gamma y", real=True)
ROWS = range(3)


def probability(F):
    return sympy.exp(F) / (1 + sympy.exp(F))


def log_loss(y, F):
    return -(y * sympy.log(probability(F)) + (1 - y) * sympy.log(1 - probability(F)))


def meanings(lesson, free_p=False):
    """What the symbols stand for in a lesson. Only the definitions are given here."""

    def meaning(name, i):
        row_y, row_F = (y, F) if i is None else sympy.symbols(f"y{i} F{i}", real=True)
        if i is not None and lesson in ("01", "02"):  # These add up over our three people.
            row_y = sympy.Integer([1, 1, 0][i])
        p = probability(gamma if lesson == "02" else row_F)
        if free_p:  # To solve an equation, p need not be written out.
            p = sympy.Symbol(f"p{i}")
        defined = {"y": row_y, "F": row_F, r"\gamma": gamma, "p": p, "n": len(ROWS)}
        defined |= {"L()": log_loss, "L": log_loss(y, F)}
        defined["r"] = row_y - (row_F if lesson == "13" else p)
        return defined.get(name, sympy.Symbol(name, positive=True))

    return meaning


def is_zero(expression):
    # With each e^x named as a positive number, what is left is plain algebra and logarithms.
    named = {x: sympy.log(sympy.Dummy(positive=True)) for x in expression.free_symbols}
    expression = expression.subs({x: v for x, v in named.items() if x.name[0] in "Fg"})
    logs = expression.replace(sympy.log, lambda x: sympy.expand_log(sympy.log(sympy.factor(x))))
    return sympy.cancel(sympy.expand(logs)) == 0


def prove(lesson, latex):
    lines = [(left, right.removeprefix("=")) for left, right, _ in aligned_lines(latex)]
    lines = lines or [tuple(re.split(r"=|\\approx", latex))]
    solving = len(lines) > 1 and all(left for left, _ in lines)
    meaning = meanings(lesson, free_p=solving and lesson != "02")
    sides = [[side and Reader(side, meaning, ROWS).read() for side in line] for line in lines]
    if solving:
        unknown = meaning("p", None) if lesson == "00" else gamma
        left, answer = sides[-1]
        assert left == unknown, "the last line must give the unknown"
        for number, (left, right) in enumerate(sides, 1):
            assert is_zero((left - right).subs(unknown, answer)), f"line {number} does not follow"
            assert not is_zero(left - right), f"line {number} says nothing"
    elif r"\approx" in latex:
        [(left, right)] = sides
        assert all(is_zero((left - right).diff(gamma, k).subs(gamma, 0)) for k in range(3))
    else:
        chain = [sides[0][0], *(right for _, right in sides)]
        for number in range(1, len(chain)):
            assert is_zero(chain[number] - chain[number - 1]), f"line {number} does not follow"


DISPLAYED = [
    pytest.param(lesson, latex, id=f"{lesson}-{number}")
    for lesson in LESSONS
    for number, latex in enumerate(re.findall(r"\$\$(.*?)\$\$", prose(lesson), re.DOTALL), 1)
]


@pytest.mark.parametrize(("lesson", "latex"), DISPLAYED)
def test_every_displayed_line_follows_from_the_line_before(lesson, latex):
    prove(lesson, latex)


@pytest.mark.parametrize(("lesson", "latex"), DISPLAYED)
def test_a_wrong_sign_would_be_caught(lesson, latex):
    mathematics = re.sub(r"&&.*?(?=\\\\|\\end)", "", latex, flags=re.DOTALL)
    head, sign, tail = re.fullmatch(r"(.*)([-+])(.*)", mathematics, re.DOTALL).groups()
    with pytest.raises(AssertionError, match=r"does not follow|assert False"):
        prove(lesson, head + {"+": "-", "-": "+"}[sign] + tail)


def test_the_algorithms_formulas_give_the_models_numbers(model):
    second = model.rounds_[1]
    y, p = model.y_.astype(int), 1 / (1 + np.exp(-second.log_odds_before))
    why = model.explain(NEW_PERSON)

    def value(key, rows=(), **symbols):
        latex = STEPS[key].formula.rpartition(" = ")[2].removeprefix(r"\min \sum_j")
        latex = re.sub(r"\\sum(_\{i \\in R_\{j,m\}\})?", r"\\sum_i ", latex).replace("_{i,m}", "_i")
        latex = re.sub(r"_\{j,m\}|(_\{m-1\}|_M)\(x\)", "", latex).replace(r"\text{mean}_j", "c")

        def meaning(name, i):
            given = symbols[name.lstrip("\\")]
            return sympy.Float(given if i is None else given[i])

        return float(Reader(latex, meaning, rows).read())

    leaf, r = [0, 2], second.residuals
    assert value("loss", y=1, F=np.log(2)) == pytest.approx(-np.log(2 / 3))
    assert value("1", ROWS, y=y.tolist()) == pytest.approx(model.initial_log_odds_)
    assert value("2A", y=0, p=p[2]) == pytest.approx(r[2])
    error = second.tree.best_candidates()[0].error
    assert value("2B", leaf, r=r, c=r[leaf].mean()) == pytest.approx(error)
    assert value("2C", leaf, r=r, p=p) == pytest.approx(second.leaf_outputs[0])
    updated = value("2D", F=second.log_odds_before[0], nu=0.8, gamma=second.leaf_outputs[0])
    assert updated == pytest.approx(second.log_odds[0])
    assert value("3", F=why.log_odds) == pytest.approx(why.probability)
