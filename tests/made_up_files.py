"""Small made-up files, for the tests of the reader."""

import io
import re

import numpy as np
import openpyxl
import pandas as pd
import pytest

from gbclass.explorers.lesson11_keywords import parsed
from gbclass.tables.reading import prepare, read_file, read_table

CLEAN = "city,weight,age,sick\nOrléans,1.5,12,yes\nLeón,2.25,87,no\nOrléans,,44,no\nLeón,4,30,yes\n"
GERMAN = CLEAN.replace(",", ";").replace(".", ",")
ROWS = [
    ["city", "weight", "age", "sick"],
    ["Orléans", 1.5, 12, "yes"],
    ["León", 2.25, 87, "no"],
    ["Orléans", None, 44, "no"],
    ["León", 4, 30, "yes"],
]


def upload(text, encoding="utf-8"):
    return io.BytesIO(text.encode(encoding))


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file


def column(*cells, name="x", sep=";"):
    """A file with these cells in one column, beside a target y."""
    lines = [f"{cell}{sep}{'ab'[i % 2]}\n" for i, cell in enumerate(cells)]
    return upload(f"{name}{sep}y\n" + "".join(lines))


def values(file, **options):
    X, _ = read_table(file, "y", **options)
    return [None if pd.isna(value) else value for value in X["x"]]


def labelled(*labels):
    return upload("x,y\n" + "".join(f"{i}.5,{label}\n" for i, label in enumerate(labels)))


def assert_clean(X, y):
    expected = {
        "city": ["Orléans", "León", "Orléans", "León"],
        "weight": [1.5, 2.25, np.nan, 4],
        "age": [12, 87, 44, 30],
    }
    pd.testing.assert_frame_equal(X, pd.DataFrame(expected))
    pd.testing.assert_series_equal(y, pd.Series(["yes", "no", "no", "yes"], name="sick"))


def table(header, rows, sep=","):
    return upload("\n".join([header, *(sep.join(map(str, row)) for row in rows)]) + "\n")


def told(file, target="y", **options):
    """All the notes, as one text."""
    return " ".join(prepare(read_file(file, **options), target).notes)


def first_remedy(file, target, cause):
    """Check that the read stops with this cause, and read again with the first keyword offered."""
    with pytest.raises(ValueError, match=cause) as stop:
        read_table(file, target)
    keyword = re.search(r"\w+=(\{.*?\}|'.'|\w+)", str(stop.value))[0]
    return read_table(file, target, **parsed(keyword))
