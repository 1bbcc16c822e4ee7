"""Cells and lists, as they are compared and as notes and messages quote them."""

from collections.abc import Iterable

from gbclass.model import text


class Stored(str):
    """A number that a workbook holds as a number, so that its point is never in doubt."""


def tidy(cell: object) -> str:
    """The cell without stray spaces. A stored number has none, and stays marked as stored."""
    return cell if isinstance(cell, Stored) else text.tidy(cell)


def some(items: Iterable[object], limit: int = 10) -> str:
    """'a', 'b' and 7 more."""
    items = list(items)
    quoted = [repr(item) for item in items[:limit]]
    shown = ", ".join(each if len(each) <= 80 else f"{each[:75]}…'" for each in quoted)
    return f"{shown} and {len(items) - limit:,} more" if len(items) > limit else shown
