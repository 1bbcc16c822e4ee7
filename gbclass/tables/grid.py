"""A file's cells, row by row, before anything is known of what they mean."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

MAX_BYTES = 250_000_000
MAX_CELLS = 20_000_000
TOO_LARGE = (
    "gbclass stops at 250 MB or 20 million cells. Take a sample of the rows, or use LightGBM, "
    "which is built for tables of this size."
)


@dataclass(frozen=True)
class Grid:
    """The rows that hold something. Their cells lie end to end, since rows differ in length."""

    cells: np.ndarray
    lengths: np.ndarray
    starts: np.ndarray
    numbers: np.ndarray  # As a spreadsheet counts: from 1, empty rows included.
    separator: str | None  # None for a workbook.
    notes: list[str]

    @classmethod
    def of(cls, rows: Iterable[list[str]], separator: str | None, notes: list[str]) -> "Grid":
        cells: list[str] = []
        counts = []
        # Equal cells share one string, which saves memory and time where a table has few values.
        seen: dict[str, str] = {}
        for row in rows:
            if row and (row[0].strip() or any(map(str.strip, row))):
                cells += map(seen.setdefault, row, row) if len(seen) < 50_000 else row
                counts.append(len(row))
            else:
                counts.append(0)
        lengths = np.array(counts, dtype=np.int32)
        del counts
        filled = np.flatnonzero(lengths)
        lengths = lengths[filled]
        starts = np.cumsum(lengths) - lengths
        return cls(
            np.fromiter(cells, object, len(cells)), lengths, starts, filled + 1, separator, notes
        )

    def row(self, i: int) -> list[str]:
        return self.cells[self.starts[i] : self.starts[i] + self.lengths[i]].tolist()

    def rectangle(self, rows: np.ndarray, width: int) -> np.ndarray:
        """These rows as a 2-D array, each cut or filled out with blanks to the same width."""
        refuse_large(cells=len(rows) * width)
        places = np.arange(width)
        cells = self.cells.take(self.starts[rows, None] + places, mode="clip")
        cells[places >= self.lengths[rows, None]] = ""
        return cells


def refuse_large(size: int = 0, cells: int = 0) -> None:
    if size > MAX_BYTES:
        raise ValueError(f"This file holds {size / 1e6:,.0f} MB of data, and {TOO_LARGE}")
    if cells > MAX_CELLS:
        raise ValueError(f"This file holds about {cells:,} cells, and {TOO_LARGE}")
