"""Stage 2: which rows of a grid are the header and the data, and which are neither."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from statistics import mode
from typing import Any

import numpy as np

from gbclass.tables.columns import is_missing
from gbclass.tables.grid import Grid
from gbclass.tables.headers import NEAR, count_subheads, count_titles, filled, is_header, repeats
from gbclass.tables.numbers import is_number
from gbclass.tables.options import Options, listed
from gbclass.tables.wording import some, tidy

SUMMARY = re.compile(r"((grand )?totals?|sum|average|mean):?", re.IGNORECASE)


@dataclass(frozen=True)
class Table:
    """Named columns of cells, still as they were typed."""

    names: list[str]
    cells: np.ndarray  # Rows by columns.
    numbers: np.ndarray  # Each row's number in the file.
    notes: list[str]
    separator: str | None
    top: list[list[str]]  # The file's first rows, in case the names are in another of them.

    def column(self, name: str) -> np.ndarray:
        return self.cells[:, self.names.index(name)]

    def without(self, rows: Any, reason: str) -> "Table":
        """The table less the rows at these positions, and with a note that says so."""
        if len(rows) == 0:
            return self
        cells, numbers = np.delete(self.cells, rows, axis=0), np.delete(self.numbers, rows)
        note = _left_out(self.numbers[rows], reason)
        return replace(self, cells=cells, numbers=numbers, notes=[*self.notes, note])


def find_table(grid: Grid, options: Options) -> Table:
    notes = list(grid.notes)
    rows = _not_skipped(grid, options.skiprows)
    top = [grid.row(i) for i in rows[:NEAR]]

    at = options.header if isinstance(options.header, int) else count_titles(top)
    has_header = isinstance(options.header, int) or (options.header and options.names is None)
    body = rows[at + 1 :] if has_header else rows[at:]
    body = body[: max(0, len(body) - options.skipfooter)][: options.nrows]
    if len(body) == 0:
        raise ValueError("The file has no rows of data below its first row.")
    header, number = grid.row(rows[at]), grid.numbers[rows[at]]
    if at:
        notes.append(f"Left out what stands above row {number}, where the table starts.")
    if has_header and options.header == "infer" and not is_header(header, top[at + 1 :]):
        raise ValueError(
            f"The file seems to have no header: row {number} starts with {some(header[:4])}, which "
            f"looks like data. Pass header=None to number its {len(header)} columns from 0, or "
            f"names=[...] to name them, or header={at} if those are their names."
        )

    if options.names is not None:
        names = [tidy(name) for name in options.names]
    elif has_header:
        names = [tidy(name) for name in header]
    else:
        names = [str(i) for i in range(len(header))]
    if twice := [name for name, count in Counter(names).items() if name and count > 1]:
        raise ValueError(
            f"More than one column is named {twice[0]!r}. Rename one in row {number}, or name "
            f"them all with names=[...], header={at}."
        )

    body = _without_footers(grid, body, notes)
    if grid.lengths[body[0]] == len(names) + 1 and listed(options.index_col) == [0]:
        names = ["", *names]  # R leaves its row names out of the header.
    body = _without_ragged(grid, body, names, options, notes)
    cells = grid.rectangle(body, len(names))
    table = Table(names, cells, grid.numbers[body], notes, grid.separator, top[: at + 5])
    if has_header:
        table = table.without(repeats(header, table.cells), "the header again")
        table = table.without(range(count_subheads(table.cells)), "more of the header")
    return _chosen_columns(table, options)


def _not_skipped(grid: Grid, skiprows: Any) -> np.ndarray:
    from_zero = grid.numbers - 1
    if callable(skiprows):
        return np.flatnonzero([not skiprows(i) for i in from_zero.tolist()])
    if np.isscalar(skiprows):
        return np.flatnonzero(from_zero >= skiprows)
    return np.flatnonzero(~np.isin(from_zero, list(skiprows)))


def _without_footers(grid: Grid, body: np.ndarray, notes: list[str]) -> np.ndarray:
    """Drop last rows that are a lone remark, or are called a total or an average.

    A word that other rows have too is data, as "Average" is among ratings.
    """
    near = {i: grid.row(i) for i in (*body[: NEAR // 2], *body[-NEAR // 2 :])}
    width = grid.lengths[body[0]]
    while len(body) > 1 and body[-1] in near:
        row = near.pop(body[-1])
        first, *rest = filled(row)
        is_remark = not rest and (width > 2 or len(row) < width) and not is_number(first)
        if not is_remark and not SUMMARY.fullmatch(first):
            break
        words = {cell for cell in (first, *rest) if not is_number(cell) and not is_missing(cell)}
        if any(words.intersection(filled(other)) for other in near.values()):
            break
        notes.append(_left_out(grid.numbers[body[-1:]], f"{some([first])}, a total or a footnote"))
        body = body[:-1]
    return body


def _without_ragged(
    grid: Grid, body: np.ndarray, names: list[str], options: Options, notes: list[str]
) -> np.ndarray:
    """A row has as many cells as the header. Either may end in blanks, if most rows do alike."""
    named = max((i + 1 for i, name in enumerate(names) if name), default=0)
    lengths = grid.lengths[body]
    usual = max(named, mode(lengths[:NEAR].tolist()))
    ragged = (lengths != len(names)) & (lengths != usual)
    for i in np.flatnonzero(~ragged & (lengths > len(names))):
        ragged[i] = bool(filled(grid.row(body[i])[len(names) :]))
    if not ragged.any():
        return body

    numbers = grid.numbers[body[ragged]]
    if options.on_bad_lines != "error" and not ragged.all():
        notes.append(_left_out(numbers, "too many or too few cells"))
        return body[~ragged]
    found = f"Row {numbers[0]} has {lengths[ragged][0]} cells, but there are {named} column names."
    if ragged.all() and (lengths == len(names) + 1).all():
        raise ValueError(
            f"{found} Every row has one too many. If the first is the row's name, as R writes it, "
            "pass index_col=0. Otherwise name all the columns with names=[...], header=0."
        )
    raise ValueError(
        f"{found} Look there for a separator or a quotation mark too many or too few. Correct it, "
        f"or pass on_bad_lines='skip' to leave out every such row: {some(numbers.tolist())}. If "
        "that is most of them, pass sep= for another separator, or skiprows= for a title."
    )


def _chosen_columns(table: Table, options: Options) -> Table:
    """Obey usecols= and index_col=, drop the spacers, and name the columns that have no name."""
    names = [name or f"unnamed {i + 1}" for i, name in enumerate(table.names)]
    kept = [i for i, name in enumerate(table.names) if name or filled(table.cells[:, i])]
    if callable(options.usecols):
        kept = [i for i in kept if options.usecols(names[i])]
    elif options.usecols is not None:
        wanted = _positions("usecols", options.usecols, names)
        kept = [i for i in kept if i in wanted]
    index = _positions("index_col", options.index_col, names)
    kept = [i for i in kept if i not in index]
    cells = table.cells if len(kept) == len(names) else table.cells[:, kept]
    return replace(table, names=[names[i] for i in kept], cells=cells)


def _positions(keyword: str, columns: Any, names: list[str]) -> set[int]:
    """Where the columns stand that a keyword gives, by name or by number."""
    positions = set()
    for column in listed(columns):
        if column not in names and column not in range(len(names)):
            raise ValueError(f"{keyword}= has {column!r}, but the columns are {some(names, 60)}.")
        positions.add(names.index(column) if column in names else column)
    return positions


def _left_out(numbers: np.ndarray, reason: str) -> str:
    if len(numbers) == 1:
        return f"Left out row {numbers[0]}: {reason}."
    return f"Left out {len(numbers):,} rows ({some(numbers.tolist(), 5)}): {reason}."
