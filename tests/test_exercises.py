import re
from fractions import Fraction
from itertools import pairwise

import numpy as np
import pytest
from course import LESSONS, code

import gbclass as gb
from gbclass import exercises
from gbclass.exercises.kinds import Choice, Function, Number

NAMES = exercises.names()


def of_kind(kind):
    return [name for name in NAMES if isinstance(exercises.find(name), kind)]


# Worked on paper from the questions as the lessons put them, rounding at each step.
BY_HAND = {
    "log-odds": 1.1,
    "odds-slider": "second",
    "total-loss": 3 * 0.22 + 2 * 1.61,
    "loss-slider": "rises",
    "initial-log-odds": 0.41,
    "tangent-slider": "negative",
    "residual": -0.6,
    "residual-slider": "shrinks",
    "squared-error": 0.11 + 0.45 + 0.11,
    "split-slider": "age",
    "leaf-output": -0.34 / 0.44,
    "club-leaf-output": 1.0 / 0.62,
    "parabola-slider": "positive",
    "update": 0.41 - 0.56,
    "next-round": -0.6 / 0.3,
    "nu-slider": "higher",
    "prediction": 0.72,
    "one-tree-slider": 3,
    "males-found": 0.6,
    "leaves-slider": "higher",
    "damped-output": 0.8 / 1.18,
    "crowd-slider": "grows",
    "printed-leaf": -1.5,
    "min-child-weight": 12,
}


@pytest.mark.parametrize("name", BY_HAND)
def test_work_by_hand_passes(name):
    assert gb.check(name, BY_HAND[name]).correct


@pytest.mark.parametrize(
    ("answer", "correct", "words"),
    [
        (-0.75, True, "Right."),
        (Fraction(-3, 4), True, "Right."),
        (-0.77, True, "rounding"),
        (-0.17, False, "mean residual"),
        (-1.5, False, "sum of ratios"),
        (0.75, False, "sign is turned"),
        (42, False, "gb.hint"),
    ],
)
def test_the_leaf_output_check_names_the_mistake(answer, correct, words):
    verdict = gb.check("leaf-output", answer)
    assert (verdict.correct, words in verdict.message) == (correct, True)
    assert correct or "0.75" not in verdict.message + gb.hint("leaf-output")


@pytest.mark.parametrize("name", of_kind(Number))
def test_each_mistaken_number_gets_its_own_message(name):
    exercise = exercises.find(name)
    assert all(low[1] < high[0] for low, high in pairwise(sorted(exercise.bands().values())))
    for version in exercise, exercise.by_hand:
        assert gb.check(name, round(float(version.right), 2)).correct
        for message, number in version.mistakes.items():
            assert gb.check(name, round(float(number), 2)).message == f"Not yet. {message}"
    last = re.findall(r"−?\d+\.?\d*", gb.solution(name))[-1]
    assert gb.check(name, float(last.replace("−", "-"))).correct


@pytest.mark.parametrize("name", of_kind(Choice))
def test_one_choice_is_right_and_each_has_its_own_reply(name):
    verdicts = [gb.check(name, f" {each.upper()}") for each in exercises.find(name).replies]
    assert sum(each.correct for each in verdicts) == 1
    assert len({each.message for each in verdicts}) == len(verdicts)


@pytest.mark.parametrize("name", of_kind(Function))
def test_the_printed_solution_passes_and_each_mistaken_function_is_named(name):
    exercise = exercises.find(name)
    namespace = dict(exercise.right.__globals__)
    exec(gb.solution(name), namespace)
    assert gb.check(name, namespace[exercise.right.__name__]).correct
    for message, mistake in exercise.mistakes.items():
        verdict = gb.check(name, mistake)
        assert not verdict.correct
        assert verdict.message.endswith(message)


def test_a_wrong_function_is_shown_its_first_failure():
    verdict = gb.check("odds-to-probability", lambda odds: 0.75)
    assert "odds_to_probability(odds=1.0) should give 0.5, but gave 0.75" in verdict.message


@pytest.mark.parametrize("name", ["leaf-output", "nu-slider", "total-slope", "my-fit"])
@pytest.mark.parametrize(
    "junk",
    [None, "<b>", [1, 2], np.nan, np.inf, 10**400, True, np.ones(3), {}, lambda *_: 1 / 0]
    + [lambda *_, result=result: result for result in (None, "text", [[1], [1, 2]], np.nan)],
    ids=lambda junk: type(junk).__name__,
)
def test_junk_gets_a_message_and_no_traceback(name, junk):
    verdict = gb.check(name, junk)
    assert not verdict.correct
    assert len(verdict.message) > 20
    assert "<b>" not in verdict._repr_html_()


def test_a_fit_that_returns_the_wrong_thing_is_told_what_to_return():
    assert "should give a list of (tree, gammas)" in gb.check("my-fit", lambda *_: []).message


def test_an_unanswered_exercise_says_so():
    assert "Not answered yet" in gb.check("leaf-output", ...).message
    assert "Not answered yet" in gb.check("total-slope", lambda y, gamma: ...).message


def test_an_unknown_name_lists_the_near_ones():
    for text in gb.check("leaf_output", 1).message, gb.hint("leaf"), gb.solution("leafoutput"):
        assert '"leaf-output"' in text


def test_lessons_00_to_10_have_two_or_three_exercises_and_none_is_unused():
    asked = {each: re.findall(r'^gb\.check\("(.*?)"', code(each), re.M) for each in LESSONS}
    assert all(2 <= len(names) <= 3 for lesson, names in asked.items() if lesson <= "10")
    assert sorted(name for names in asked.values() for name in names) == sorted(NAMES)
