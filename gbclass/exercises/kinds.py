"""The three kinds of exercise: work a number, write a function, and say what a slider will do."""

from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from decimal import Decimal
from html import escape
from inspect import getsource, signature
from numbers import Real
from textwrap import dedent
from typing import Any

import numpy as np

Rounder = Callable[[Any], Any]
LAST_DIGIT = 0.0101  # An answer may be one off in its second decimal.


@dataclass(frozen=True)
class Verdict:
    correct: bool
    message: str
    answered: bool = True

    @classmethod
    def waiting(cls, name: str) -> "Verdict":
        message = (
            f'Not answered yet. Put your answer in place of the ..., or try gb.hint("{name}").'
        )
        return cls(False, message, answered=False)

    @classmethod
    def nudge(cls, name: str, message: str) -> "Verdict":
        return cls(False, f'{message} Go through it once more, or try gb.hint("{name}").')

    def __bool__(self) -> bool:
        return self.correct

    def __repr__(self) -> str:
        return self.message

    def _repr_html_(self) -> str:
        mark = "✔" if self.correct else "✘" if self.answered else "✎"
        color = "#11917f" if self.correct else "#c27400" if self.answered else "#888888"
        style = f"border-left: 4px solid {color}; padding: 4px 10px; margin: 0"
        return f'<p class="mathjax_ignore" style="{style}">{mark} {escape(self.message)}</p>'


class Note(str):
    """Text that shows without quotation marks."""

    def __repr__(self) -> str:
        return str(self)


@dataclass(frozen=True)
class Number:
    """A number to work by hand. `mistakes` maps each message to the number that earns it."""

    right: float
    mistakes: Mapping[str, float]
    hint: str
    steps: str
    by_hand: "Number | None" = None  # The same, rounded to two decimals at each step.

    def bands(self) -> dict[str, tuple[float, float]]:
        """The answers that count as each mistake, and under "" those that count as right."""
        exact, rough = ({"": each.right, **each.mistakes} for each in (self, self.by_hand or self))
        return {
            message: (float(min(pair)) - LAST_DIGIT, float(max(pair)) + LAST_DIGIT)
            for message, *pair in zip(exact, exact.values(), rough.values(), strict=True)
        }

    def judge(self, name: str, answer: Any) -> Verdict:
        if isinstance(answer, np.ndarray) and answer.ndim == 0:
            answer = answer.item()
        if isinstance(answer, bool) or not issubclass(type(answer), Real | Decimal):
            return Verdict(
                False, f"This needs one number, with no quotes, but got {_brief(answer)}."
            )
        if answer != answer:
            return Verdict(False, "That is NaN. Look for 0 / 0, or the log of a negative number.")
        found = [message for message, (low, high) in self.bands().items() if low <= answer <= high]
        if not found:
            close = float(self.right) - 0.05 <= answer <= float(self.right) + 0.05
            return Verdict.nudge(
                name, "Close. Keep two decimals throughout." if close else "Not yet."
            )
        if found[0]:
            return Verdict(False, f"Not yet. {found[0]}")
        if abs(float(answer) - self.right) <= 0.00501:
            return Verdict(True, "Right.")
        exact = f"{self.right:.2f}".replace("-", "−")
        return Verdict(True, f"Right. With no rounding along the way it is {exact}.")

    def worked(self) -> str:
        return self.steps


@dataclass(frozen=True)
class Choice:
    """A prediction in a word. `replies` maps each choice to what a tutor would say to it."""

    right: str
    replies: Mapping[str, str]
    hint: str

    def judge(self, name: str, answer: Any) -> Verdict:
        choice = str(answer).strip().lower() if isinstance(answer, str | int) else ""
        if choice not in self.replies:
            choices = ", ".join(f'"{each}"' for each in self.replies)
            return Verdict(False, f"Answer with one of {choices}, not {_brief(answer)}.")
        correct = choice == self.right
        return Verdict(correct, f"{'Right' if correct else 'Not yet'}. {self.replies[choice]}")

    def worked(self) -> str:
        return f'"{self.right}". {self.replies[self.right]}'


@dataclass(frozen=True)
class Function:
    """A function to write. It is tried on each of `cases`, beside `right` and the `mistakes`."""

    right: Callable[..., Any]
    cases: Sequence[tuple[Any, ...]]
    mistakes: Mapping[str, Callable[..., Any]]
    hint: str
    numbers: Callable[[Any], Any] = field(default=lambda result: result)  # What to compare.
    form: str = "numbers"  # What the function returns, in words.

    def judge(self, name: str, answer: Any) -> Verdict:
        if not callable(answer):
            return Verdict(False, f"Pass the function's name, with no ( ), not {_brief(answer)}.")
        for case in self.cases:
            call = self._call(case)
            try:
                result = self._run(answer, case)
            except (Exception, SystemExit) as error:
                return Verdict.nudge(name, f"{call} failed with {type(error).__name__}: {error}.")
            if result is ...:
                return Verdict.waiting(name)
            if result is None:
                return Verdict(False, f"{call} gave None. Does your function return?")
            try:
                given = np.asarray(self.numbers(result), dtype=float)
            except Exception:
                return Verdict(False, f"{call} should give {self.form}, but gave {_brief(result)}.")
            if not self._agrees(self.right, case, given):
                expected = np.asarray(self.numbers(self._run(self.right, case)))
                what = "" if self.form == "numbers" else f"{self.form} that hold "
                failure = f"{call} should give {what}{_brief(expected)}, but gave {_brief(given)}."
                for message, mistake in self.mistakes.items():
                    if self._agrees(mistake, case, given):
                        return Verdict(False, f"Not yet. {failure} {message}")
                return Verdict.nudge(name, f"Not yet. {failure}")
        return Verdict(True, f"Right, on all {len(self.cases)} inputs that were tried.")

    @np.errstate(all="ignore")
    def _run(self, function: Callable[..., Any], case: tuple[Any, ...]) -> Any:
        return function(*deepcopy(case))  # A learner's += must not change the case.

    def _agrees(self, function: Callable[..., Any], case: tuple[Any, ...], given: Any) -> bool:
        wanted = np.asarray(self.numbers(self._run(function, case)))
        return wanted.shape == given.shape and np.allclose(given, wanted, rtol=1e-4, atol=1e-4)

    def _call(self, case: tuple[Any, ...]) -> str:
        pairs = zip(signature(self.right).parameters, case, strict=True)
        return f"{self.right.__name__}({', '.join(f'{k}={_brief(v)}' for k, v in pairs)})"

    def worked(self) -> str:
        """The right function's source, without the annotations that the lessons leave out."""
        _, body = dedent(getsource(self.right)).split(":\n", 1)
        return f"def {self.right.__name__}({', '.join(signature(self.right).parameters)}):\n{body}"


def _brief(value: Any) -> str:
    if hasattr(value, "columns"):
        return f"a table of {len(value)} rows"
    if isinstance(value, list) and value and isinstance(value[0], tuple):
        return f"a list of ({', '.join(type(each).__name__ for each in value[0])})"
    if isinstance(value, np.ndarray | np.generic) and value.dtype.kind == "f":
        value = np.asarray(value, float).round(4) + 0.0
    text = repr(value.tolist() if isinstance(value, np.ndarray | np.generic) else value)
    return text if len(text) <= 80 else text[:77] + "..."


Exercise = Number | Choice | Function
BANK: dict[str, Callable[[], Exercise]] = {}


def exercise(name: str) -> Callable[[Callable[..., Exercise]], None]:
    """Add an exercise to the bank.

    A `Number`'s maker takes `r`, and wraps it round each step where a learner would round. It is
    run twice, exactly and to two decimals, and anything between the two results is accepted.
    """

    def add(make: Callable[..., Any]) -> None:
        def twice() -> Number:
            return replace(make(lambda x: x), by_hand=make(lambda x: np.round(x, 2)))

        BANK[name] = twice if signature(make).parameters else make

    return add
