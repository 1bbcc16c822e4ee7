"""Columns of text, and how a value at prediction finds the one that training saw."""

import unicodedata
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from gbclass.model.columns import Column

YES_OR_NO = {"yes": 0, "true": 0, "no": 1, "false": 1}  # Yes has the lower code, so it wins ties.


def tidy(value: object) -> str:
    """The value without what nobody can see: stray spaces, and two ways to encode one accent."""
    return " ".join(unicodedata.normalize("NFC", str(value)).replace("\u200b", "").split())


def folded(value: object) -> str:
    return tidy(value).casefold()


def as_number(value: object) -> int | float | None:
    """7 for 7, "7" and "7.0". None if the value is no number."""
    text = tidy(value)
    if "_" in text:  # Python would read 1_2 as 12.
        return None
    try:
        return int(text) if text.isdecimal() else float(text)
    except ValueError:
        return None


class Matcher:
    """Finds a value among known ones: as it is, or else by ever looser spellings.

    A spelling that two known values share finds neither, so AA and Aa stay apart.
    """

    def __init__(self, known: Iterable[Hashable]):
        self.places = {value: place for place, value in enumerate(known)}

    def place(self, value: Hashable) -> int | None:
        if value in self.places:
            return self.places[value]
        for spell, places in self._by_spelling.items():
            place = places.get(spell(value))
            if place is not None:
                return place
        return None

    @cached_property
    def _by_spelling(self) -> dict[Callable[[object], Any], dict[Any, int | None]]:
        by_spelling: dict[Callable[[object], Any], dict[Any, int | None]] = {}
        for spell in tidy, folded, as_number:
            places: dict[Any, int | None] = {}
            for value, place in self.places.items():
                spelling = spell(value)
                if spelling is not None:
                    places[spelling] = None if spelling in places else place
            by_spelling[spell] = places
        return by_spelling


class ReadByValue(Column):
    """A column whose distinct values are looked up one by one. An unknown one becomes NaN."""

    def as_numbers(self, cells: Any) -> np.ndarray:
        found, distinct = pd.factorize(np.asarray(cells, dtype=object))
        numbers = np.array([*map(self.number_for, distinct), None], dtype=float)
        return numbers[found]  # A missing cell is found at −1, which is the NaN.

    def number_for(self, value: Any) -> float | None:
        raise NotImplementedError


class NumbersAsText(ReadByValue):
    """Numbers that training held as strings, such as "7". They keep their order."""

    def number_for(self, value: Any) -> float | None:
        return as_number(value)


@dataclass(frozen=True)
class Text(ReadByValue):
    """A column that is asked "is it this value?". Codes follow the alphabet."""

    values: tuple[Any, ...]
    is_text = True

    @cached_property
    def _matcher(self) -> Matcher:
        return Matcher(self.values)

    def number_for(self, value: Any) -> float | None:
        return self._matcher.place(value)

    def ask(self, value: float) -> str:
        return f"{self.phrase} is {self.values[int(value)]}?"


class YesNo(Text):
    """A column of Yes and No, or True and False, whose name is its question."""

    def number_for(self, value: Any) -> float | None:
        word = folded(value)
        if word not in YES_OR_NO and as_number(word) in (0, 1):
            word = "yes" if as_number(word) else "no"
        return YES_OR_NO.get(word)

    def ask(self, value: float) -> str:
        phrase = self.phrase.removesuffix("?")
        return f"{phrase}?" if value == YES_OR_NO["yes"] else f"{phrase} is No?"
