"""Cells and lists, as they are compared and as notes and messages quote them."""

import unicodedata
from collections.abc import Iterable


class Stored(str):
    """A number that a workbook holds as a number, so that its point is never in doubt."""


def tidy(cell: object) -> str:
    """The cell without what nobody can see: stray spaces, and two ways to encode one accent."""
    if isinstance(cell, Stored):
        return cell
    return " ".join(unicodedata.normalize("NFC", str(cell)).replace("\u200b", "").split())


def some(items: Iterable[object], limit: int = 10) -> str:
    """'a', 'b' and 7 more."""
    items = list(items)
    quoted = [repr(item) for item in items[:limit]]
    shown = ", ".join(each if len(each) <= 80 else f"{each[:75]}…'" for each in quoted)
    return f"{shown} and {len(items) - limit:,} more" if len(items) > limit else shown
