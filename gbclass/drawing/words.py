"""Numbers as the lessons write them. This is the only place where anything is rounded."""

from collections.abc import Iterable
from math import floor, log10
from typing import Any

SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def num(x: Any, digits: int = 2) -> str:
    """A number with a real minus sign, never −0.00, and halves rounded up as by hand."""
    x = float(x) * (1 + 1e-10)
    return (f"{x:z.{digits}f}" if abs(x) < 1e6 else f"{x:.1e}").replace("-", "−")


def fine(x: Any) -> str:
    """Like `num`, but a small number keeps two digits, so that it can still be divided by."""
    if not 1e-15 < abs(x) < 0.095:
        return num(x)
    return num(x, 1 - floor(log10(abs(x)))) if abs(x) > 1e-4 else f"{x:.1e}".replace("-", "−")


def signed(x: Any) -> str:
    return num(x) if num(x).startswith("−") else "+" + num(x)


def factor(x: Any) -> str:
    """A number that follows × or −, in brackets if it is negative."""
    return f"({num(x)})" if num(x).startswith("−") else num(x)


def added(terms: Iterable[str]) -> str:
    """0.33 − 0.67, from "0.33" and "−0.67"."""
    return " + ".join(terms).replace("+ −", "− ")


def sub(*indices: int) -> str:
    """₂,₁ from 2 and 1."""
    return ",".join(map(str, indices)).translate(SUBSCRIPTS)


def count(n: int, thing: str, things: str = "") -> str:
    return f"{n:,} {thing if n == 1 else things or thing + 's'}"


def listed(items: Iterable[Any]) -> str:
    """1, 2 and 3."""
    *most, last = map(str, items)
    return f"{', '.join(most)} and {last}" if most else last


def persons(rows: Iterable[int]) -> str:
    """ "person 1" or "persons 2, 3", from row numbers that count from 0."""
    numbers = [str(row + 1) for row in rows]
    return ("person " if len(numbers) == 1 else "persons ") + ", ".join(numbers)


def verdict(loves: Any) -> str:
    return "loves Troll 2" if loves else "does not love Troll 2"
