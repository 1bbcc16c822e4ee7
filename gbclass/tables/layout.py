"""Stage 2: which rows of a file are its table, and which are footers or do not fit."""

from collections.abc import Iterable
from statistics import mode
from typing import Any

import numpy as np

from gbclass.tables.footers import count_footers
from gbclass.tables.grid import BETWEEN, as_columns, as_row, filled, refuse_large
from gbclass.tables.headers import NEAR, count_subheads, find_names, repeats
from gbclass.tables.options import Options, listed
from gbclass.tables.table import Table
from gbclass.tables.wording import KEEP, NO_DATA, left_out, some


def find_table(rows: list[str], separator: str | None, options: Options, notes: list[str]) -> Table:
    """Find the names and the data. `notes` is told of every row that is neither."""
    rows.insert(0, "")  # Now rows[n] is the row that a spreadsheet numbers n.
    skipped = _skipped(options.skiprows, len(rows))
    body = [n for n, row in enumerate(rows) if row.strip() and n - 1 not in skipped]
    names, header, start = find_names({n: rows[n] for n in body[:NEAR]}, options, notes)
    top = [rows[n] for n in body[: start + 4]]
    body = body[start : max(0, len(body) - options.skipfooter)][: options.nrows]
    if header and (again := repeats(header, rows, body)):
        notes.append(left_out(sorted(again), "the header again"))
        body = [n for n in body if n not in again]
    if not body:
        raise ValueError(NO_DATA)

    usual = mode(rows[n].count(BETWEEN) + 1 for n in body[:NEAR])
    if usual == len(names) + 1 and listed(options.index_col) == [0]:
        names = ["", *names]  # R leaves its row names out of the header.
    if not options.all_rows:
        body = _without_footers(rows, body, usual, notes)
    if ragged := _even_out(rows, body, names, usual, options.all_rows):
        if options.on_bad_lines == "error" or len(ragged) == len(body):
            raise ValueError(_about_ragged(ragged, len(names), usual))
        notes.append(left_out(list(ragged), "too many or too few cells"))
        body = [n for n in body if n not in ragged]

    places = [name or f"unnamed {i}" for i, name in enumerate(names, 1)]
    lines = {}
    for i, column in enumerate(as_columns([rows[n] for n in body], len(names))):
        if names[i] or column.strip():
            lines[places[i]] = column
    table = Table(lines, places, np.array(body), notes, options, separator, top)
    subheads = count_subheads(table) if header and not options.all_rows else 0
    return table.without(range(subheads), "more of the header", KEEP)


def _skipped(skiprows: Any, count: int) -> set[int]:
    if callable(skiprows):
        return set(filter(skiprows, range(count)))
    return set(skiprows if isinstance(skiprows, Iterable) else range(min(skiprows, count)))


def _without_footers(rows: list[str], body: list[int], width: int, notes: list[str]) -> list[int]:
    first_rows = [rows[n] for n in body[:-NEAR][:NEAR]]
    end = len(body) - count_footers(first_rows, [rows[n] for n in body[-NEAR:]], width)
    if footers := body[end:]:
        first = some(filled(rows[footers[0]])[:1])
        notes.append(left_out(footers, f"a summary or a footnote, starting {first}", KEEP))
    return body[:end]


def _even_out(
    rows: list[str], body: list[int], names: list[str], usual: int, pad_any: bool
) -> dict[int, int]:
    """Make the rows as long as the header, and return the length of each that cannot be made so.

    The header or the rows may end in blanks, if most rows do alike or `pad_any` is true.
    """
    width = len(names)
    refuse_large(cells=len(body) * width)
    named = max((i for i, name in enumerate(names, 1) if name), default=0)
    ragged = {}
    for n in body:
        if rows[n].count(BETWEEN) + 1 != width:
            cells = rows[n].split(BETWEEN)
            is_usual = len(cells) == max(named, usual)
            if (is_usual or pad_any) and not filled(as_row(cells[width:])):
                rows[n] = as_row(cells[:width] + [""] * (width - len(cells)))
            else:
                ragged[n] = len(cells)
    return ragged


def _about_ragged(ragged: dict[int, int], width: int, usual: int) -> str:
    number, length = next(iter(ragged.items()))
    found = f"Row {number} has {length} cells, but the header has {width}."
    if length == usual == width + 1:
        return (
            f"{found} If a row starts with its name, as R writes it, pass index_col=0. Otherwise "
            "name all the columns with names=[...], header=0."
        )
    if len(ragged) > 1 and max(ragged.values()) < width:
        found += " If the short rows only lack blank cells at their ends, pass all_rows=True."
    return (
        f"{found} Look there for a separator or a quotation mark too many or too few. Correct it, "
        f"or pass on_bad_lines='skip' to leave out every such row: {some(ragged)}. If that is most "
        "of them, pass sep= for another separator, or skiprows= for a title."
    )
