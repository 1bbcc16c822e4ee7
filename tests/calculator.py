"""Redo the sums in a text from the digits that it shows."""

import re
from math import exp, log

ARITHMETIC = r"(?:exp|log|[0-9.()²×/+− ])+"
# Some arithmetic, an equals sign, and the number or the arithmetic that follows.
EQUATION = re.compile(rf"(?<![\w)])({ARITHMETIC})= (?=({ARITHMETIC}))")


def value(arithmetic):
    plain = arithmetic.replace("−", "-").replace("×", "*").replace("²", "**2")
    return eval(plain, {"exp": exp, "log": log})


def sums(text):
    """For each sum: its words, what it comes to, what is shown, and the size of a last digit."""
    for found in EQUATION.finditer(text):
        left, right = found[1].strip(" ."), found[2].strip(" .")
        if re.search(r"\d", left) and re.search(r"[×/+²]| − |log|exp", left):
            decimals = len(right.partition(".")[2]) if re.fullmatch(r"−?[\d.]+", right) else 2
            yield f"{left} = {right}", value(left), value(right), 10.0**-decimals


def wrong_sums(text):
    """The sums that are off by more than one in their last digit."""
    found = sums(text)
    return [words for words, redone, shown, digit in found if abs(redone - shown) > 1.001 * digit]
