"""check, hint and solution. The exercises themselves are in the other files of this folder."""

from difflib import get_close_matches
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from gbclass.exercises.kinds import BANK, Exercise, Note, Verdict


def check(name: str, answer: Any = ...) -> Verdict:
    """Say whether an answer is right and, if it shows a known mistake, which one."""
    if name not in names():
        return Verdict(False, _unknown(name))
    if answer is ...:
        return Verdict.waiting(name)
    return find(name).judge(name, answer)


def hint(name: str) -> Note:
    """A nudge that does not give the answer away."""
    return Note(find(name).hint if name in names() else _unknown(name))


def solution(name: str) -> Note:
    """The worked steps."""
    return Note(find(name).worked() if name in names() else _unknown(name))


@cache
def _load() -> None:
    for module in iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")


def names() -> list[str]:
    _load()
    return list(BANK)


def find(name: str) -> Exercise:
    _load()
    return BANK[name]()


def _unknown(name: Any) -> str:
    near = ", ".join(f'"{each}"' for each in get_close_matches(str(name), names(), 4, cutoff=0))
    return f'There is no exercise named "{name}". The nearest are {near}.'
