"""The bank of exercises, and the decorator that adds one to it."""

from collections.abc import Callable
from inspect import signature
from typing import TypeVar

from gbclass.exercises.choice import Choice
from gbclass.exercises.function import Function
from gbclass.exercises.number import Number, exactly, to_two_decimals

Exercise = Number | Choice | Function
Maker = TypeVar("Maker", bound=Callable[..., Exercise])

# An exercise is made when it is asked for, so that one about the penguins slows no other.
BANK: dict[str, Callable[[], Exercise]] = {}


def exercise(name: str) -> Callable[[Maker], Maker]:
    """Add the exercise that a function makes to the bank.

    The maker of a `Number` may take `rounded`, and wrap it round each step where a learner would
    round. It is then run twice, exactly and to two decimals, and both results are accepted.
    """

    def add(make: Maker) -> Maker:
        if name in BANK:
            raise ValueError(f'There is already an exercise named "{name}".')
        if signature(make).parameters:
            BANK[name] = lambda: _both_ways(make)
        else:
            BANK[name] = make
        return make

    return add


def _both_ways(make: Callable[..., Exercise]) -> Number:
    exact, by_hand = make(exactly), make(to_two_decimals)
    if not (isinstance(exact, Number) and isinstance(by_hand, Number)):
        raise TypeError(f"{make.__name__} takes an argument, so it must return a Number.")
    return exact.also_accepting(by_hand)
