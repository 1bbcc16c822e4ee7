"""The Troll 2 example, against values worked out independently to ten decimals."""

from math import log

import numpy as np
import pytest

import gbclass as gb
from gbclass.tables.shipped import NEW_PERSON


def exactly(values):
    return pytest.approx(values, abs=1e-10)


def test_the_first_guess_is_log_two(model):
    assert model.initial_log_odds_ == exactly(log(2))
    assert gb.loss([1, 1, 0], model.initial_log_odds_).sum() == exactly(1.9095425049)


def test_round_one(model):
    first = model.rounds_[0]
    assert first.residuals == exactly([1 / 3, 1 / 3, -2 / 3])
    assert first.tree.questions == ["likes popcorn?"]
    assert first.leaf_outputs == exactly([1.5, -0.75])
    assert first.log_odds == exactly([1.8931471806, 0.0931471806, 0.0931471806])
    assert gb.probability(first.log_odds) == exactly([0.8691139538, 0.5232699726, 0.5232699726])
    assert first.loss == exactly(1.5287437069)


def test_round_two(model):
    second = model.rounds_[1]
    assert second.residuals == exactly([0.1308860462, 0.4767300274, -0.5232699726])
    assert second.tree.questions == ["age ≤ 65.5?"]
    assert second.leaf_outputs == exactly([-1.0803123705, 1.9110594002])
    assert second.log_odds == exactly([1.0288972842, 1.6219947007, -0.7711027158])
    assert second.loss == exactly(0.8659606124)


def test_the_new_person_loves_troll_2(model):
    assert model.decision_function(NEW_PERSON) == exactly([3.4219947007])
    assert model.predict_proba(NEW_PERSON)[0, 1] == exactly(0.9683848976)
    assert model.predict(NEW_PERSON).tolist() == ["Yes"]
    assert model.explain(NEW_PERSON).leaf_outputs == exactly([1.5, 1.9110594002])


def test_both_trees_are_ties(model):
    first, second = (each.tree.best_candidates() for each in model.rounds_)
    questions = ["likes popcorn?", "age ≤ 28?", "age ≤ 65.5?", "favorite color is Blue?"]
    assert [each.question for each in first] == questions
    assert [each.error for each in first] == exactly([0.5] * 4)
    assert [each.question for each in second] == questions[2:]
    assert [each.error for each in second] == pytest.approx([0.213960] * 2, abs=1e-6)


@pytest.mark.parametrize("nu", np.arange(1, 21) / 20)
def test_troll_2_never_backtracks_and_never_asks_about_color(nu):
    rounds = gb.GradientBoost(20, nu, 2).fit(*gb.load_troll2()).rounds_
    assert not any(each.halvings.any() for each in rounds)
    assert {each.tree.questions[0] for each in rounds} == {"likes popcorn?", "age ≤ 65.5?"}


def test_results_read_well_as_plain_text(model):
    assert "likes popcorn? no   persons 2, 3  −0.33 / 0.44    −0.75" in repr(model.rounds_[0])
    assert "age ≤ 65.5? yes" in repr(model.rounds_[1].tree)
    assert "3.42, so the probability of Yes is 0.97" in repr(model.explain(NEW_PERSON))
    assert "2 trees fitted to 3 rows" in model._repr_mimebundle_()["text/plain"]


def test_333_penguins_have_a_known_sex():
    X, sex = gb.load_penguins()
    assert X.shape == (333, 6)
    assert sex.value_counts().to_dict() == {"male": 168, "female": 165}
