"""Numbers and lists as the lessons write them. This is the only place where anything is rounded."""

from collections.abc import Callable, Iterable, Iterator
from math import floor, log10
from typing import Any

import numpy as np

SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
MOST_DECIMALS = 8


def num(x: Any, digits: int = 2) -> str:
    """A number with a real minus sign, never −0.00, and halves rounded up as by hand."""
    x = float(x) * (1 + 1e-10)
    text = f"{x:z.{digits}f}" if abs(x) < 1e6 else f"{x:.1e}"
    return text.replace("-", "−")


def decimals_for(values: Any) -> int:
    """Two decimals, or as many more as it takes to show two digits of the largest value."""
    largest = float(np.max(np.abs(values)))
    if not 1e-12 < largest < 0.095:
        return 2
    return min(1 - floor(log10(largest)), MOST_DECIMALS)


def fine(x: Any) -> str:
    """Like `num`, but a small number keeps two digits."""
    return num(x, decimals_for(x))


def operands(formula: Callable[[np.ndarray], Any], values: Any, digits: int = 2) -> list[str]:
    """The numbers that go into a sum, with as many digits as a calculator needs to redo it.

    `formula` works the sum from an array of its numbers, and its result is shown to `digits`
    decimals. 0.48 / 0.25 is not 1.91, so that sum gets 0.477 / 0.249.
    """
    values = np.asarray(values, dtype=float)
    with np.errstate(all="ignore"):  # Too few digits can mean a division by zero.
        exact = formula(values)
        for texts in _ever_more_digits(values, digits):
            redone = formula(np.array([float(text.replace("−", "-")) for text in texts]))
            # A result that lies right between two roundings would need digits without end.
            is_close = abs(redone - exact) < 0.1 * 10**-digits
            if is_close or num(redone, digits) == num(exact, digits):
                break
    return texts


def _ever_more_digits(values: np.ndarray, least: int) -> Iterator[list[str]]:
    for decimals in range(least, MOST_DECIMALS + 1):
        yield [num(value, decimals) for value in values]
    for digits in range(2, 17):
        yield [f"{value:.{digits}e}".replace("-", "−") for value in values]


def signed(x: Any, digits: int = 2) -> str:
    """A number with its + or −. One that rounds to zero has neither."""
    text = num(x, digits)
    is_unsigned = text.startswith("−") or text == num(0, digits)
    return text if is_unsigned else f"+{text}"


def bracketed(text: str) -> str:
    """A written number that follows × or −: in brackets if it is negative."""
    return f"({text})" if text.startswith("−") else text


def factor(x: Any) -> str:
    return bracketed(num(x))


def added(terms: Iterable[str]) -> str:
    """0.33 − 0.67, from "0.33" and "−0.67"."""
    return " + ".join(terms).replace("+ −", "− ")


def sub(*indices: int) -> str:
    """₂,₁ from 2 and 1."""
    return ",".join(map(str, indices)).translate(SUBSCRIPTS)


def count(n: int, thing: str, things: str = "") -> str:
    if n == 1:
        return f"1 {thing}"
    return f"{n:,} {things or thing + 's'}"


def listed(items: Iterable[Any]) -> str:
    """1, 2 and 3."""
    *most, last = map(str, items)
    return f"{', '.join(most)} and {last}" if most else last


def numbered(word: str, positions: Iterable[int]) -> str:
    """ "person 1" or "persons 2, 3", from a word and positions that count from 0."""
    numbers = [str(position + 1) for position in positions]
    if len(numbers) == 1:
        return f"{word} {numbers[0]}"
    return f"{word}s {', '.join(numbers)}"


def cell_text(value: Any) -> str:
    """One cell of a table, much as it was typed."""
    if value is None or str(value) in ("nan", "<NA>", "NaT"):
        return "missing"
    if isinstance(value, float):
        return f"{value:.12g}"
    return str(value)
