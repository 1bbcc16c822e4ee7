"""check, hint and solution. The exercises are in this folder's files named lesson*.py.

They import NumPy alone, so that they can be checked in a browser.
"""

from dataclasses import replace
from difflib import get_close_matches
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from gbclass.exercises.bank import BANK, Exercise
from gbclass.exercises.verdict import WAITING, Note, Verdict

TOO_MANY = "That is more than one answer. Write a decimal with a point, as in 2.5, and not a comma."


def check(name: str, answer: Any = ..., *more: Any) -> Verdict:
    """Say whether an answer is right and, if it shows a known mistake, which one."""
    if name not in names():
        return Verdict(False, _unknown(name))
    if more:  # Python reads check(name, 2,5) as two answers.
        return Verdict(False, TOO_MANY)
    verdict = WAITING if answer is ... else find(name).judge(answer)
    return replace(verdict, exercise=name)


def hint(name: str) -> Note:
    """A nudge that does not give the answer away."""
    if name not in names():
        return Note(_unknown(name))
    return Note(find(name).hint)


def solution(name: str) -> Note:
    """The worked steps."""
    if name not in names():
        return Note(_unknown(name))
    return Note(find(name).solution)


def names() -> list[str]:
    """The name of every exercise, lesson by lesson."""
    _load_lessons()
    return list(BANK)


def find(name: str) -> Exercise:
    """The exercise itself: a Number, a Choice or a Function."""
    _load_lessons()
    return BANK[name]()


@cache
def _load_lessons() -> None:
    for module in iter_modules(__path__):
        if module.name.startswith("lesson"):
            import_module(f"{__name__}.{module.name}")


def _unknown(name: Any) -> str:
    nearest = get_close_matches(str(name), names(), n=4, cutoff=0)
    quoted = ", ".join(f'"{each}"' for each in nearest)
    return f'There is no exercise named "{name}". The nearest are {quoted}.'
