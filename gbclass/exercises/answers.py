"""Read an answer as people really give it: typed as text, or wrapped in an array."""

import re
from decimal import Decimal
from numbers import Real
from typing import Any

DECIMAL = r"[0-9]+\.?[0-9]*|\.[0-9]+"
# A sign, a decimal, and perhaps a slash and a second decimal.
TYPED_NUMBER = re.compile(rf"([+-]?) *({DECIMAL})(?: */ *({DECIMAL}))?")


def read_number(answer: Any) -> Any:
    """The one real number in an answer, or None."""
    answer = unwrap(answer)
    if isinstance(answer, str):
        return _read_typed(answer)
    if isinstance(answer, Real | Decimal) and not isinstance(answer, bool):
        return answer
    return None


def read_choice(answer: Any) -> str:
    """An answer in the form that choices are listed in: "b" from "(B)", and "3" from 3.0."""
    answer = unwrap(answer)
    if isinstance(answer, float) and answer.is_integer():
        answer = int(answer)
    if isinstance(answer, str | int):
        return str(answer).lower().strip(" \t\n\"'“”().").removeprefix("line ")
    return ""


def unwrap(answer: Any) -> Any:
    """The value inside a list, an array or a Series that holds just one."""
    if isinstance(answer, list | tuple) and len(answer) == 1:
        answer = answer[0]
    if hasattr(answer, "item") and getattr(answer, "size", None) == 1:
        return answer.item()
    return answer


def _read_typed(text: str) -> float | None:
    """−0.75, from any of "−0.75", "-0,75" and "-3/4"."""
    plain = text.strip().replace("−", "-").replace("–", "-").replace(",", ".")
    found = TYPED_NUMBER.fullmatch(plain)
    if not found:
        return None
    sign, top, bottom = found.groups()
    if bottom is None:
        return float(sign + top)
    if float(bottom) == 0:
        return None
    return float(sign + top) / float(bottom)
