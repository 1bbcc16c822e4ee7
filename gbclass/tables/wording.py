"""Cells and rows, as notes and messages list them."""

from collections.abc import Iterable, Sequence

NO_DATA = "The file has no rows of data below its first row."
KEEP = " If that is data, pass all_rows=True."


def some(items: Iterable[object], limit: int = 10) -> str:
    """'a', 'b' and 7 more."""
    items = list(items)
    quoted = [repr(item) for item in items[:limit]]
    shown = ", ".join(each if len(each) <= 80 else f"{each[:75]}…'" for each in quoted)
    return f"{shown} and {len(items) - limit:,} more" if len(items) > limit else shown


def left_out(rows: Sequence[int], reason: str, remedy: str = "") -> str:
    if len(rows) == 1:
        return f"Left out row {rows[0]}: {reason}.{remedy}"
    return f"Left out {len(rows):,} rows ({some(rows, 5)}): {reason}.{remedy}"
