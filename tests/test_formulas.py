import numpy as np
import pytest
import sympy

import gbclass as gb
from gbclass import formulas

F = sympy.Symbol("F", real=True)
POINTS = [-30, -3.5, -0.2, 0, 0.7, 4, 30]


@pytest.mark.parametrize("y", [0, 1])
@pytest.mark.parametrize("at", POINTS)
def test_the_loss_and_its_derivatives_agree_with_sympy(y, at):
    p = sympy.exp(F) / (1 + sympy.exp(F))
    loss = -(y * sympy.log(p) + (1 - y) * sympy.log(1 - p))
    ours = gb.probability(at), gb.loss(y, at), -gb.residuals(y, at), formulas.curvature(at)
    theirs = [
        float(each.subs(F, sympy.nsimplify(at)).evalf(50))
        for each in (p, loss, loss.diff(F), loss.diff(F, 2))
    ]
    assert ours == pytest.approx(theirs, rel=1e-12, abs=0)


@pytest.mark.parametrize("y", [0, 1])
def test_a_residual_is_minus_the_measured_slope(y):
    at = np.array(POINTS)
    slope = (gb.loss(y, at + 1e-5) - gb.loss(y, at - 1e-5)) / 2e-5
    assert gb.residuals(y, at) == pytest.approx(-slope, abs=1e-8)


@pytest.mark.filterwarnings("error")
def test_log_odds_of_a_thousand_give_a_finite_loss_and_certainty():
    assert gb.loss([1, 0, 1, 0], [1000, 1000, -1000, -1000]).tolist() == [0, 1000, 1000, 0]
    assert gb.probability([-1000, 1000]).tolist() == [0, 1]
    assert gb.leaf_output([1, 0], [-1000, -1000]) == 0


def test_formulas_take_numbers_lists_and_booleans():
    assert gb.log_odds([0.5, 0.8]) == pytest.approx([0, np.log(4)])
    assert gb.residuals(1, [0, 0]).tolist() == gb.residuals([True, True], 0).tolist() == [0.5, 0.5]
    assert gb.leaf_output([1, 0], np.log(2)) == pytest.approx(-0.75)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: gb.loss(["Yes", "No"], 0), "1 or 0"),
        (lambda: gb.residuals([-1, 1], 0), "1 or 0"),
        (lambda: gb.log_odds(1.2), "between 0 and 1"),
        (lambda: gb.initial_log_odds([1, 1]), "both classes"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
