"""How a file's cells are held, and how many of them there may be.

A row is one text with BETWEEN between its cells, and a column is one text with a cell on each line.
That takes a fraction of the time and memory that a string for each cell would.
"""

from collections.abc import Iterable

BETWEEN = "\x1e"  # Python counts this as a space, so a row of blank cells is blank.
MAX_BYTES = 250_000_000
MAX_CELLS = 20_000_000


def as_row(cells: Iterable[str]) -> str:
    """A line break inside a cell becomes a kind of space."""
    return BETWEEN.join(cells).replace("\n", "\v").replace("\r", "\v")


def as_columns(rows: list[str], width: int) -> list[str]:
    """The columns of rows that are equally long. Small batches stay in the processor's cache."""
    batches = []
    for start in range(0, len(rows), 200):
        cells = BETWEEN.join(rows[start : start + 200]).split(BETWEEN)
        batches.append(["\n".join(cells[i::width]) for i in range(width)])
    return ["\n".join(pieces) for pieces in zip(*batches, strict=True)]


def filled(row: str) -> list[str]:
    return list(filter(None, map(str.strip, row.split(BETWEEN))))


def refuse_large(size: int = 0, cells: int = 0, advice: str = "") -> None:
    if size > MAX_BYTES or cells > MAX_CELLS:
        found = f"{size / 1e6:,.0f} MB of data" if size else f"about {cells:,} cells"
        raise ValueError(
            f"This file holds {found}, and gbclass stops at 250 MB or 20 million cells. Take a "
            f"sample of the rows, or use LightGBM, which is built for tables of this size.{advice}"
        )
