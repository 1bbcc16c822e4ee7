"""Stage 2: which rows of a file are its table, and which are footers or do not fit."""

import re
from collections.abc import Iterable
from dataclasses import replace
from statistics import mode
from typing import Any

import numpy as np

from gbclass.tables.columns import AMONG_WORDS
from gbclass.tables.grid import BETWEEN, as_columns, as_row, filled, refuse_large
from gbclass.tables.headers import NEAR, count_subheads, find_names, repeats
from gbclass.tables.numbers import is_number
from gbclass.tables.options import Options, listed
from gbclass.tables.table import Table
from gbclass.tables.wording import left_out, some

SUMMARY = re.compile(r"((grand )?totals?|sum|average|mean):?", re.IGNORECASE)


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
        raise ValueError("The file has no rows of data below its first row.")

    usual = mode(rows[n].count(BETWEEN) + 1 for n in body[:NEAR])
    if usual == len(names) + 1 and listed(options.index_col) == [0]:
        names = ["", *names]  # R leaves its row names out of the header.
    while len(body) > 1:
        near = [rows[n] for n in body[:NEAR] + body[-NEAR:] if n != body[-1]]
        if not _is_footer(rows[body[-1]], near, usual):
            break
        first = some(filled(rows[body[-1]])[:1])
        notes.append(left_out([body.pop()], f"{first}, a total or a footnote"))
    if ragged := _even_out(rows, body, names, usual):
        if options.on_bad_lines == "error" or len(ragged) == len(body):
            raise ValueError(_about_ragged(ragged, len(names), usual))
        notes.append(left_out(list(ragged), "too many or too few cells"))
        body = [n for n in body if n not in ragged]

    lines = {}
    for i, column in enumerate(as_columns([rows[n] for n in body], len(names))):
        if names[i] or column.strip():
            lines[names[i] or f"unnamed {i + 1}"] = column
    table = Table(lines, np.array(body), notes, options, separator, top)
    if header:
        table = table.without(range(count_subheads(table)), "more of the header")
    return replace(table, lines=_chosen(table.lines, options))


def _skipped(skiprows: Any, count: int) -> set[int]:
    if callable(skiprows):
        return set(filter(skiprows, range(count)))
    return set(skiprows if isinstance(skiprows, Iterable) else range(min(skiprows, count)))


def _is_footer(row: str, near: list[str], width: int) -> bool:
    """Whether a last row is a lone remark, or is called a total or an average.

    A word that other rows have too is data, as "Average" is among ratings.
    """
    first, *rest = filled(row)
    is_remark = not rest and (width > 2 or row.count(BETWEEN) + 1 < width) and not is_number(first)
    if not is_remark and not SUMMARY.fullmatch(first):
        return False
    words = {cell for cell in (first, *rest) if not is_number(cell)} - AMONG_WORDS
    return all(words.isdisjoint(filled(other)) for other in near)


def _even_out(rows: list[str], body: list[int], names: list[str], usual: int) -> dict[int, int]:
    """Make the rows as long as the header, and return the length of each that cannot be made so.

    The header or the rows may end in blanks, if most rows do alike.
    """
    width = len(names)
    refuse_large(cells=len(body) * width)
    named = max((i for i, name in enumerate(names, 1) if name), default=0)
    ragged = {}
    for n in body:
        if rows[n].count(BETWEEN) + 1 != width:
            cells = rows[n].split(BETWEEN)
            if len(cells) == max(named, usual) and not filled(as_row(cells[width:])):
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
    return (
        f"{found} Look there for a separator or a quotation mark too many or too few. Correct it, "
        f"or pass on_bad_lines='skip' to leave out every such row: {some(ragged)}. If that is most "
        "of them, pass sep= for another separator, or skiprows= for a title."
    )


def _chosen(lines: dict[str, str], options: Options) -> dict[str, str]:
    """Obey usecols= and index_col=."""
    names = list(lines)
    kept = set(names) - _named("index_col", options.index_col, names)
    if callable(options.usecols):
        kept = set(filter(options.usecols, kept))
    elif options.usecols is not None:
        kept &= _named("usecols", options.usecols, names)
    return {name: lines[name] for name in names if name in kept}


def _named(keyword: str, columns: Any, names: list[str]) -> set[str]:
    """The columns that a keyword gives, by name or by number."""
    meant = dict(enumerate(names)) | {name: name for name in names}
    if unknown := [column for column in listed(columns) if column not in meant]:
        raise ValueError(f"{keyword}= has {some(unknown)}, but the columns are {some(names, 60)}.")
    return {meant[column] for column in listed(columns)}
