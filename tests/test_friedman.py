"""Each line of the algorithm, in each of its three forms, gives the model's numbers."""

import re

import numpy as np
import pytest
import sympy
from latex import Reader
from scipy.optimize import minimize_scalar

from gbclass import views
from gbclass.tables.shipped import NEW_PERSON
from gbclass.views.friedman import STEPS
from gbclass.views.three_forms import troll2_numbers

ROWS = range(3)


def test_the_forms_for_our_loss_give_the_models_numbers(model):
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


def read(latex, rows=(), **symbols):
    """A formula's value. A symbol that differs from row to row is given as a list."""

    def meaning(name, i):
        if name == "L()":
            return lambda y, F: -y * F + sympy.log(1 + sympy.exp(F))
        given = symbols[name.lstrip("\\")]
        return sympy.sympify(given if i is None else given[i])

    return Reader(latex, meaning, rows).read()


def general(key, **plainer):
    """The right side of a line as the books write it, with its marks made plain for the reader."""
    latex = STEPS[key].general.partition(" = ")[2]
    for mark, plain in plainer.values():
        assert mark in latex
        latex = latex.replace(mark, plain)
    return latex


def argmin(total, gamma):
    return minimize_scalar(sympy.lambdify(gamma, total)).x


def test_the_books_step_1_gives_log_2():
    gamma = sympy.Symbol("gamma")
    latex = general(
        "1",
        argmin=(r"\underset{\gamma}{\operatorname{argmin}}", ""),
        everyone=(r"\sum_{i=1}^{n}", r"\sum_i"),
    )
    assert argmin(read(latex, ROWS, y=[1, 1, 0], gamma=gamma), gamma) == pytest.approx(np.log(2))


def test_the_books_step_2a_gives_a_third_for_a_fan():
    F = sympy.Symbol("F")
    latex = general(
        "2A",
        slope=(r"\frac{\partial L(y_i, F(x_i))}{\partial F(x_i)}", r"\frac{d}{dF} L(y, F)"),
        opening=(r"\left[", "("),
        at_the_last_round=(r"\right]_{F = F_{m-1}}", ")"),
    )
    assert read(latex, y=1, F=F).subs(F, sympy.log(2)) == sympy.Rational(1, 3)


def test_the_books_step_2c_takes_a_fan_and_a_non_fan_to_even_odds():
    gamma = sympy.Symbol("gamma")
    latex = general(
        "2C",
        argmin=(r"\underset{\gamma}{\operatorname{argmin}}", ""),
        leaf=(r"\sum_{x_i \in R_{j,m}}", r"\sum_i"),
        last_round=("F_{m-1}(x_i)", "F_i"),
    )
    total = read(latex, [1, 2], y=[1, 1, 0], F=[np.log(2)] * 3, gamma=gamma)
    assert argmin(total, gamma) == pytest.approx(-np.log(2))


def test_the_books_step_2d_adds_only_the_leaf_that_is_switched_on():
    latex = general(
        "2D",
        last_round=("F_{m-1}(x)", "F"),
        leaves=(r"\sum_{j=1}^{J_m} \gamma_{j,m}", r"\sum_i \gamma_i"),
        switch=(r"I(x \in R_{j,m})", "I_i"),
    )
    updated = read(latex, [0, 1], F=0.69, nu=0.8, gamma=[1.5, -0.75], I=[0, 1])
    assert updated == pytest.approx(0.09)


@pytest.mark.parametrize(
    ("key", "result"),
    [("loss", 0.41), ("1", 0.69), ("2A", 0.33), ("2C", 1.5), ("2D", 1.89), ("3", 0.74)],
)
def test_the_forms_with_troll_2s_numbers_check_on_a_calculator(key, result):
    *_, working, shown = troll2_numbers()[key].split(" = ")
    assert float(shown) == result
    assert float(read(working)) == pytest.approx(result, abs=0.005)


@pytest.mark.parametrize("key", STEPS)
def test_a_line_shows_its_three_forms_and_explains_each_new_symbol(key):
    shown = views.algorithm_line(key)._repr_markdown_()
    for form in STEPS[key].general, STEPS[key].formula, troll2_numbers()[key]:
        assert form in shown
    so_far = list(STEPS)[: list(STEPS).index(key) + 1]
    explained = " ".join(symbol for each in so_far for symbol in STEPS[each].symbols)
    letters = re.sub(r"\\text\{.*?\}|\\(left|right|frac|underset|ldots)", "", STEPS[key].general)
    assert set(re.findall(r"\\[a-z]+|[A-Za-z]", letters)) <= set(
        re.findall(r"\\[a-z]+|[A-Za-z]", explained)
    )
