"""The CSV files: each sheet's table, and everyone's answers."""

import csv
import re
from collections.abc import Iterable, Sequence
from io import StringIO
from typing import Any

import pandas as pd

from gbclass.classroom.worksheets.sheet import Sheet
from gbclass.drawing.words import cell_text

LIKE_A_FORMULA = re.compile(r"\s*[-+=@＝＋－＠]|[\t\r]")
NUMBER = re.compile(r"-?\d+(\.\d+)?(e[-+]\d+)?")


def table_csv(sheet: Sheet) -> bytes:
    return _csv([(*sheet.problem.X.columns, sheet.wording.target), *sheet.labelled_rows()])


def answers_csv(sheets: Sequence[Sheet]) -> bytes:
    """A row for each box. An answer in words has no low and no high."""
    rows = [["sheet", "round", "step", "box", "answer", "low", "high"]]
    for sheet in sheets:
        for grid in sheet.grids:
            for box in grid.boxes():
                answer = [box.answer, "", ""]
                if box.accepted:
                    answer = [each.replace("−", "-") for each in (box.answer, *box.accepted)]
                rows.append([sheet.number, str(grid.m or ""), grid.step, box.name, *answer])
    return _csv(rows)


def _csv(rows: Iterable[Sequence[Any]]) -> bytes:
    file = StringIO()
    csv.writer(file, lineterminator="\n").writerows(map(_harmless, row) for row in rows)
    text = file.getvalue()
    # Without a byte order mark, Excel garbles every letter beyond ASCII.
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def _harmless(cell: Any) -> str:
    """An apostrophe in front keeps a spreadsheet from running text as a formula."""
    text = "" if pd.isna(cell) else cell_text(cell)
    if LIKE_A_FORMULA.match(text) and not NUMBER.fullmatch(text):
        return f"'{text}"
    return text
