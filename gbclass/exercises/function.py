"""An exercise whose answer is a function that the learner writes."""

import linecache
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from inspect import getsource, signature
from textwrap import dedent
from traceback import walk_tb
from typing import Any

import numpy as np

from gbclass.exercises.verdict import WAITING, Verdict, brief

Case = tuple[Any, ...]

NO_ROUNDING = "That is near, as if it had been rounded. Do not round anywhere in a function."
NOT_AN_ARRAY = "Return a NumPy array, so that other code can do arithmetic on it: np.array(...)."


@dataclass(frozen=True, kw_only=True)
class Function:
    question: str  # In Markdown.
    right: Callable[..., Any]
    cases: Sequence[Case]  # The arguments to try. Each must vary, or a constant would pass for it.
    mistakes: Mapping[str, Callable[..., Any]]  # Each message, and the function that earns it.
    hint: str
    # For a result that is more than numbers: what it is, in words, and its numbers to compare.
    form: str = "numbers"
    numbers: Callable[[Any], Any] = np.asarray

    @property
    def solution(self) -> str:
        """The right function's source, without the annotations that the lessons leave out."""
        _, body = dedent(getsource(self.right)).split(":\n", 1)
        parameters = ", ".join(signature(self.right).parameters)
        return f"def {self.right.__name__}({parameters}):\n{body}"

    def judge(self, answer: Any) -> Verdict:
        if not callable(answer):
            return Verdict(False, f"Pass the function's name, with no ( ), not {brief(answer)}.")

        given = []
        for case in self.cases:
            call = self._describe_call(case)
            try:
                result = _run(answer, case)
            except (Exception, SystemExit) as error:
                return Verdict(False, f"{call} failed{_describe_error(error, answer)}")
            if result is ...:
                return WAITING
            if result is None:
                return Verdict(False, f"{call} gave None. Does your function return?")
            if isinstance(result, list | tuple) and self._returns_an_array():
                return Verdict(False, f"{call} gave a {type(result).__name__}. {NOT_AN_ARRAY}")
            try:
                given.append(np.asarray(self.numbers(result), dtype=float))
            except Exception:
                return Verdict(False, f"{call} should give {self.form}, but gave {brief(result)}.")

        wanted = self._results(self.right)
        for case, got, expected in zip(self.cases, given, wanted, strict=True):
            if not _agree([got], [expected]):
                return Verdict(
                    False,
                    f"Not yet. {self._diagnose(given, wanted)} For example, "
                    f"{self._describe_call(case)} should give {self._show(expected)}, "
                    f"but gave {brief(got)}.",
                )
        return Verdict(True, f"Right, on all {len(self.cases)} inputs that were tried.")

    def _diagnose(self, given: list[np.ndarray], wanted: list[np.ndarray]) -> str:
        for message, mistake in self.mistakes.items():
            if _agree(given, self._results(mistake)):
                return message
        if _agree(given, wanted, tolerance=0.05):
            return NO_ROUNDING
        return "Go through it once more."

    def _results(self, function: Callable[..., Any]) -> list[np.ndarray]:
        return [np.asarray(self.numbers(_run(function, case))) for case in self.cases]

    def _returns_an_array(self) -> bool:
        result = _run(self.right, self.cases[0])
        return isinstance(result, np.ndarray) and result.ndim > 0

    def _describe_call(self, case: Case) -> str:
        pairs = zip(signature(self.right).parameters, case, strict=True)
        arguments = ", ".join(f"{name}={brief(value)}" for name, value in pairs)
        return f"{self.right.__name__}({arguments})"

    def _show(self, numbers: np.ndarray) -> str:
        if self.form == "numbers":
            return brief(numbers)
        return f"{self.form} with the numbers {brief(numbers)}"


def _run(function: Callable[..., Any], case: Case) -> Any:
    with np.errstate(all="ignore"):
        return function(*deepcopy(case))  # A learner's += must not change the case.


def _agree(given: list[np.ndarray], wanted: list[np.ndarray], tolerance: float = 1e-6) -> bool:
    for got, expected in zip(given, wanted, strict=True):
        if got.shape != expected.shape:
            return False
        if not np.allclose(got, expected, rtol=tolerance, atol=tolerance):
            return False
    return True


def _describe_error(error: BaseException, answer: Callable[..., Any]) -> str:
    """The error, and the last line of the learner's own code that it passed through."""
    place, quoted = "", ""
    for frame, line_number in walk_tb(error.__traceback__):
        if frame.f_globals is getattr(answer, "__globals__", None):
            code = frame.f_code
            place = f" in line {line_number - code.co_firstlineno + 1} of {code.co_name}"
            quoted = linecache.getline(code.co_filename, line_number).strip()
    description = f"{place}, with {type(error).__name__}: {str(error).strip().rstrip('.')}."
    if "truth value of an array" in description:  # NumPy's own advice would lead a learner astray.
        description = f"{place}. On a whole array, write ~ for not, & for and, and | for or."
    if quoted:
        description += f" That line is: {quoted}"
    return description
