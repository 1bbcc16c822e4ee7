import json
import re
import subprocess
import sys
from dataclasses import asdict
from decimal import Decimal
from fractions import Fraction
from itertools import combinations, pairwise

import numpy as np
import pandas as pd
import pytest
from calculator import sums, wrong_sums
from course import LESSONS, ROOT

import gbclass as gb
from gbclass import exercises
from gbclass.exercises import common
from gbclass.exercises.choice import Choice
from gbclass.exercises.function import Function
from gbclass.exercises.number import Number

NAMES = exercises.names()


def of_kind(kind):
    return [name for name in NAMES if isinstance(exercises.find(name), kind)]


# Worked on paper from the questions as the lessons put them, rounding at each step.
BY_HAND = {
    "stump-target": "c",
    "log-odds": 1.1,
    "odds-slider": "second",
    "total-loss": 3 * 0.22 + 2 * 1.61,
    "loss-slider": "rises",
    "initial-log-odds": 0.41,
    "tangent-slider": "negative",
    "residual": -0.6,
    "residual-slider": "shrinks",
    "residual-why": "b",
    "squared-error": 0.11 + 0.45 + 0.11,
    "split-slider": "age",
    "split-mistake": 4,
    "leaf-output": -0.34 / 0.44,
    "club-leaf-output": 1.0 / 0.62,
    "parabola-slider": "positive",
    "leaf-output-why": "a",
    "leaf-output-mistake": 2,
    "update": 0.41 - 0.56,
    "next-round": -0.6 / 0.3,
    "nu-slider": "higher",
    "nu-why": "d",
    "update-mistake": 3,
    "prediction": 0.72,
    "one-tree-slider": 3,
    "prediction-mistake": 4,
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


@pytest.mark.parametrize("nu", [0.1, 0.2, 0.8])
def test_the_exercises_three_people_are_the_models(nu):
    model = gb.GradientBoost(2, nu, max_leaf_nodes=2).fit(*gb.load_troll2())
    for M, F in enumerate(model.staged_decision_function(gb.load_troll2()[0]), 1):
        assert common.three_peoples_log_odds(M, nu) == pytest.approx(F)


@pytest.mark.parametrize(
    ("name", "answer", "correct", "words"),
    [
        ("leaf-output", -0.75, True, "Right."),
        ("leaf-output", -0.77, True, "rounding"),
        ("leaf-output", -0.17, False, "mean residual"),
        ("leaf-output", -1.5, False, "sum of ratios"),
        ("leaf-output", 0.75, False, "sign is turned"),
        ("leaf-output", -0.79, False, "Close"),
        ("leaf-output", 42, False, "once more"),
        ("leaf-output", "about -0.7", False, "one number"),
        ("leaf-output", "1/0", False, "one number"),
        ("leaf-output", "-1 1/2", False, "one number"),
        ("prediction", 72, False, "percentage"),
        ("males-found", 60, False, "percentage"),
        ("initial-log-odds", 2 / 5, True, "by chance.*share of non-fans"),
        ("initial-log-odds", 0.41, True, r"^Right\.$"),
        ("residual", -0.4, False, "subtracts the log-odds.*subtracts 1 − p"),
        ("residual", 0.41, False, "fan's residual.*log-odds themselves"),
        ("one-tree-slider", "2", False, "what the model predicts"),
        ("one-tree-slider", 3.5, False, "Answer with one of"),
    ],
)
def test_the_reply_names_the_mistake(name, answer, correct, words):
    verdict = gb.check(name, answer)
    assert verdict.correct == correct
    assert re.search(words, verdict.message)


@pytest.mark.parametrize(
    "answer",
    [
        *["−0.75", "-0,75", "-3/4", " − 3 / 4 ", "-.75", "–0.75"],
        *[Fraction(-3, 4), Decimal("-0.75"), np.float32(-0.75)],
        *[np.array(-0.75), np.array([-0.75]), [-0.75], pd.Series([-0.75])],
    ],
    ids=repr,
)
def test_a_number_is_read_however_it_is_written(answer):
    assert gb.check("leaf-output", answer).message == "Right."


@pytest.mark.parametrize("answer", [3, "3", 3.0, np.int64(3), np.array([3]), "Line 3", '"3"', "3."])
def test_a_choice_is_read_however_it_is_written(answer):
    assert gb.check("one-tree-slider", answer).correct


def test_a_decimal_comma_in_code_is_told_to_be_a_point():
    assert "with a point" in gb.check("log-odds", 1, 10).message


def test_only_a_notebook_is_told_to_run_gb_hint():
    verdict = gb.check("leaf-output", 42)
    assert 'gb.hint("leaf-output")' in repr(verdict)
    assert "gb.hint" in verdict._repr_html_()
    assert "gb.hint" not in verdict.message


# These two were released with a right answer or a mistake that lies on another mistake.
CROWDED = "initial-log-odds", "residual"


@pytest.mark.parametrize("name", of_kind(Number))
def test_each_mistaken_number_gets_its_own_message(name):
    exercise = exercises.find(name)
    for message, number in exercise.mistakes.items():
        assert message in gb.check(name, round(float(number), 2)).message
    if name not in CROWDED:
        assert not any(a.overlaps(b) for a, b in combinations(exercise.bands().values(), 2))


@pytest.mark.parametrize("name", of_kind(Number))
def test_a_numbers_solution_ends_on_the_answer_and_its_hint_does_not_give_it(name):
    last = re.findall(r"−?\d+\.?\d*", gb.solution(name))[-1]
    assert gb.check(name, last).correct
    assert last not in gb.hint(name)


@pytest.mark.parametrize("name", of_kind(Number))
def test_a_page_that_looks_a_number_up_gives_the_same_reply(name):
    table = json.loads(json.dumps(asdict(exercises.find(name).replies())))
    edges = [edge for band, _ in table["bands"] for edge in band]
    for answer in [*edges, *np.add(edges, 0.003), *np.subtract(edges, 0.003), 1e6]:
        found = [verdict for (low, high), verdict in table["bands"] if low <= answer <= high]
        looked_up = found[0] if found else table["otherwise"]
        verdict = gb.check(name, answer)
        assert (verdict.correct, verdict.message) == (looked_up["correct"], looked_up["message"])
    assert gb.check(name, "many").message == table["unreadable"]["message"]


@pytest.mark.parametrize("name", of_kind(Choice))
def test_one_choice_is_right_and_each_is_offered_and_has_its_own_reply(name):
    exercise = exercises.find(name)
    table = exercise.replies()
    assert sum(verdict.correct for verdict in table.choices.values()) == 1
    assert len(set(exercise.choices.values())) == len(exercise.choices)
    for choice, verdict in table.choices.items():
        assert gb.check(name, f" {choice.upper()}") == verdict
        assert f'`"{choice}"`' in exercise.question or f"\n{choice}. " in exercise.question
    assert gb.check(name, "perhaps") == table.otherwise


def test_the_calculator_finds_a_wrong_sum():
    text = "γ = 0.48 / 0.25 = 1.92, and so F = 1 + (−0.5)² = 1.25. But 0.67 / 0.22 = 3.00."
    assert len(list(sums(text))) == 3
    assert wrong_sums(text) == ["0.67 / 0.22 = 3.00"]


@pytest.mark.parametrize("name", of_kind(Number | Choice))
def test_every_sum_checks_on_a_calculator(name):
    exercise = exercises.find(name)
    assert wrong_sums(exercise.question) == []
    assert wrong_sums(exercise.solution) == []
    if name.endswith("-mistake"):
        assert len(list(sums(exercise.question))) >= 3


@pytest.mark.parametrize("name", of_kind(Function))
def test_the_printed_solution_passes_and_each_mistaken_function_is_named(name):
    exercise = exercises.find(name)
    namespace = dict(exercise.right.__globals__)
    exec(gb.solution(name), namespace)
    assert gb.check(name, namespace[exercise.right.__name__]).correct
    for message, mistake in exercise.mistakes.items():
        verdict = gb.check(name, mistake)
        assert not verdict.correct
        assert verdict.message.startswith(f"Not yet. {message}")


@pytest.mark.parametrize("name", of_kind(Function))
def test_a_function_with_any_one_parameter_fixed_is_not_right(name):
    exercise = exercises.find(name)
    for case in exercise.cases:
        for place, fixed in enumerate(case):

            def answer(*arguments, place=place, fixed=fixed):
                return exercise.right(*arguments[:place], fixed, *arguments[place + 1 :])

            assert not exercise.judge(answer).correct, f"parameter {place} fixed at {fixed}"


@pytest.mark.parametrize("name", of_kind(Function))
def test_a_function_that_rounds_or_gives_a_list_is_told_so(name):
    exercise = exercises.find(name)
    results = [exercise.right(*case) for case in exercise.cases]
    if np.ndim(exercise.numbers(results[0])) and isinstance(results[0], np.ndarray):
        verdict = gb.check(name, lambda *case: list(exercise.right(*case)))
        assert "Return a NumPy array" in verdict.message
    if exercise.form == "numbers":
        verdict = gb.check(name, lambda *case: np.round(exercise.right(*case), 2))
        unchanged = all(np.allclose(each, np.round(each, 2)) for each in results)
        assert verdict.correct if unchanged else "Do not round" in verdict.message
    else:
        assert exercise.form in gb.check(name, lambda *_: []).message


def test_a_backtrack_that_loops_over_the_rows_is_right():
    def backtrack(y, F, gamma):
        def total(step):
            return sum(gb.loss(label, f + step) for label, f in zip(y, F, strict=True))

        while total(gamma) > total(0):
            gamma /= 2
        return gamma

    assert gb.check("backtrack", backtrack).correct


def test_an_error_names_the_function_and_the_line_where_it_arose():
    def helper(F):
        odds = np.exp(F)
        return np.concatenate(odds, 1 + odds)

    message = gb.check("my-residuals", lambda y, F: y - helper(F)).message
    assert "failed in line 3 of helper, with TypeError" in message
    assert message.endswith("return np.concatenate(odds, 1 + odds)")


def test_a_wrong_function_is_shown_its_first_failure():
    verdict = gb.check("odds-to-probability", lambda odds: 0.75)
    assert "odds_to_probability(odds=1.5) should give 0.6, but gave 0.75" in verdict.message


@pytest.mark.parametrize("name", ["leaf-output", "nu-slider", "total-slope", "my-fit"])
@pytest.mark.parametrize(
    "junk",
    [None, "<b>", "", [1, 2], np.nan, np.inf, 10**400, True, np.ones(3), {}, lambda *_: 1 / 0]
    + [lambda *_, result=result: result for result in (None, "text", [[1], [1, 2]], np.nan)],
    ids=lambda junk: type(junk).__name__,
)
def test_junk_gets_a_message_and_no_traceback(name, junk):
    verdict = gb.check(name, junk)
    assert not verdict.correct
    assert len(verdict.message) > 20
    assert "<b>" not in verdict._repr_html_()


def test_an_unanswered_exercise_says_so():
    assert "Not answered yet" in gb.check("leaf-output", ...).message
    assert "Not answered yet" in gb.check("total-slope", lambda y, gamma: ...).message


def test_an_unknown_name_lists_the_near_ones():
    for text in gb.check("leaf_output", 1).message, gb.hint("leaf"), gb.solution("leafoutput"):
        assert '"leaf-output"' in text


@pytest.mark.parametrize("name", NAMES)
def test_a_question_has_its_lead_in_and_is_true_on_a_web_page_too(name):
    question = exercises.find(name).question
    assert re.match(r"\*\*Exercise: [^*]+\.\*\* ", question)
    assert not re.search(r"in place of|\bcell\b|gb\.hint|scroll", question)


ONLY_NUMPY = """
import sys

class OnlyNumPy:
    def find_spec(self, name, path, target=None):
        package = name.partition(".")[0]
        if package not in {"gbclass", "numpy", *sys.stdlib_module_names} and package[0] != "_":
            raise ModuleNotFoundError(f"No module named {name!r}")

sys.meta_path.insert(0, OnlyNumPy())
import gbclass as gb
from gbclass import exercises

for name in exercises.names():
    try:
        gb.hint(name), gb.solution(name), gb.check(name, lambda *_: 0)
        assert gb.check(name, exercises.find(name).right).correct, name
    except ModuleNotFoundError:
        print(name)
"""


def test_only_an_exercise_about_the_penguins_needs_more_than_numpy():
    needy = subprocess.check_output([sys.executable, "-c", ONLY_NUMPY], text=True).split()
    assert "leaves-slider" in needy
    files = [path.read_text("utf-8") for path in ROOT.glob("gbclass/exercises/lesson*.py")]
    for name in needy:
        [its_file] = [text for text in files if f'@exercise("{name}")' in text]
        assert "load_penguins" in its_file
        assert not isinstance(exercises.find(name), Function)


def asked(lesson):
    """Each exercise that a lesson asks, with the cell above it."""
    for above, cell in pairwise(LESSONS[lesson].cells):
        if cell.cell_type == "code":
            for name in re.findall(r'^gb\.check\("(.*?)"', cell.source, re.M):
                yield name, above


@pytest.mark.parametrize("lesson", LESSONS)
def test_the_cell_above_each_check_ends_with_its_question(lesson):
    for name, above in asked(lesson):
        assert above.cell_type == "markdown"
        assert above.source.endswith(exercises.find(name).question)


def test_every_exercise_is_asked_in_the_lesson_that_its_file_is_named_for():
    for lesson in LESSONS:
        files = ROOT.glob(f"gbclass/exercises/lesson{lesson}*.py")
        source = "".join(path.read_text("utf-8") for path in files)
        written = re.findall(r'^@exercise\("(.*?)"', source, re.M)
        assert sorted(name for name, _ in asked(lesson)) == sorted(written)
    assert sorted(name for lesson in LESSONS for name, _ in asked(lesson)) == sorted(NAMES)


@pytest.mark.parametrize("lesson", ["03", "04", "05", "06", "07"])
def test_a_lesson_of_the_loop_asks_why_or_asks_for_a_mistake(lesson):
    assert any(name.endswith(("-why", "-mistake")) for name, _ in asked(lesson))


def test_not_on_an_array_is_told_to_use_a_tilde():
    verdict = gb.check("split-error", lambda residuals, says_yes: residuals[not says_yes])
    assert "write ~ for not" in verdict.message
