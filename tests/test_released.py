"""Learners' copies of the released lessons run against today's package."""

import ast
import re
from pathlib import Path

import pytest

import gbclass as gb
from gbclass import exercises

TEXT = Path(__file__).with_name("released_lessons.txt").read_text("utf-8")
LESSONS = dict(re.findall(r"^#### (\S+)\n(.*?)(?=^#### |\Z)", TEXT, re.MULTILINE | re.DOTALL))


def run_cell(source, namespace):
    """Run a cell and, as Jupyter would, show what its last line gives. Return that as text."""
    *statements, last = ast.parse(source).body
    if not isinstance(last, ast.Expr):
        exec(source, namespace)
        return ""
    exec(compile(ast.Module(statements, []), "cell", "exec"), namespace)
    result = eval(ast.unparse(last), namespace)
    if not hasattr(result, "_repr_mimebundle_"):
        return repr(result)
    bundle = result._repr_mimebundle_()
    return (bundle[0] if isinstance(bundle, tuple) else bundle)["text/plain"]


def run_lesson(name):
    namespace = {}
    return "\n".join(run_cell(cell, namespace) for cell in LESSONS[name].split("## cell\n")[1:])


@pytest.mark.parametrize("name", LESSONS)
def test_a_released_lesson_runs_and_its_exercises_wait_for_answers(name):
    shown = run_lesson(name)
    assert shown.count("Not answered yet") == len(re.findall(r"^gb\.check", LESSONS[name], re.M))
    assert "Error" not in shown


def test_the_released_lesson_07_still_shows_3_42():
    shown = run_lesson("07-predictions")
    assert re.search(r"0\.69 \+ 0\.8 × 1\.50 \+ 0\.8 × 1\.91 +3\.42", shown)
    assert "log-odds of 3.42, a probability of 0.97" in shown


def test_the_39_released_exercises_and_the_loop_that_lesson_12_points_to_are_there():
    asked = set(re.findall(r'gb\.check\("(.*?)"', TEXT))
    assert len(asked) == 39
    assert asked <= set(exercises.names())
    assert gb.boosting.__name__ == "gbclass.boosting"
