"""Random tables, saved in the ways that people save them. Each comes back equal, or stops."""

import csv
import io
import random

import pandas as pd
from made_up_files import upload, workbook

from gbclass.tables.reading import prepare, read_file, read_table

WORDS = [
    "red",
    "Orléans",
    "dark, wet",
    'a 12" pot',
    "it's",
    "a;b",
    "None",
    "Na",
    "$5 to $10",
    "Total",
]


def random_column(rng, rows):
    scale, digits = 10 ** rng.randint(1, 6), rng.randint(1, 4)
    words = rng.sample(WORDS, 3)
    whole = [rng.randint(-5, scale) for _ in range(rows // 2)]
    draw = rng.choice(
        [
            lambda: rng.choice(whole),
            lambda: round(rng.uniform(-scale / 10, scale), digits),
            lambda: rng.randint(1000, 9999) / 1000,
            lambda: rng.choice(words),
        ]
    )
    missing = rng.choice([0, 0.1])
    return [None if i > 1 and rng.random() < missing else draw() for i in range(rows)]


def as_typed(cell, decimal, grouped, blank):
    if cell is None:
        return blank
    if isinstance(cell, str):
        return cell
    text = f"{cell:,}" if grouped else str(cell)
    return text.translate(str.maketrans(".,", ",.")) if decimal == "," else text


def saved(rng, rows):
    """The rows as a file, and the keywords that its owner would know to give."""
    width = len(rows[0])
    if rng.random() < 0.2:
        at = rng.randrange(2, len(rows))
        rows = [*rows[:at], rng.choice([rows[0], []]), *rows[at:]]
    if rng.random() < 0.3:
        rows = [["Made-up plants", *[""] * rng.choice([0, width - 1])], [], *rows]
    if rng.random() < 0.3:
        rows = [*rows, [], ["Source: nobody"]]
    if rng.random() < 0.15:
        return workbook(data=rows), {}

    decimal, grouped, blank = rng.choice(".,"), rng.random() < 0.3, rng.choice(["", "?", "#N/A"])
    sep = rng.choice(",;\t|")
    if sep == decimal:
        grouped = False  # Between commas, nothing could show that 1.250 is above a thousand.
    text = io.StringIO()
    writer = csv.writer(
        text,
        delimiter=sep,
        quoting=rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
        lineterminator=rng.choice(["\n", "\r\n", "\r"]),
    )
    writer.writerows([as_typed(cell, decimal, grouped, blank) for cell in row] for row in rows)
    encoding = rng.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"])
    return upload(text.getvalue(), encoding), {"decimal": decimal, "encoding": encoding}


def comes_back(seed):
    """Whether the table was read at the first try. A stop must be cured by the decimal mark."""
    rng = random.Random(seed)
    length = rng.randint(12, 40)
    columns = {name: random_column(rng, length) for name in "uvwx"[: rng.randint(2, 4)]}
    labels = ["yes", "no", *rng.choices(["yes", "no"], k=length - 2)]
    rows = [[*columns, "y"], *zip(*columns.values(), labels, strict=True)]
    file, known = saved(rng, rows)
    # One accented word is too little to tell a code page by. A note then asks the owner.
    options = {"encoding": "cp1252"} if known.get("encoding") == "cp1252" else {}
    try:
        X, y = read_table(file, "y", **options)
        at_once = True
    except ValueError as stop:
        assert "decimal=" in str(stop), seed
        X, y = read_table(file, "y", decimal=known["decimal"], **options)
        at_once = False
    read = {name: [None if pd.isna(cell) else cell for cell in X[name]] for name in X}
    assert (read, y.tolist()) == (columns, labels), seed
    return at_once


def outcome(rows, quoting):
    text = io.StringIO()
    csv.writer(text, delimiter=";", quoting=quoting).writerows(rows)
    try:
        prepared = prepare(read_file(upload(text.getvalue())), "y")
    except ValueError as stop:
        return str(stop)
    return prepared.X.to_csv(), prepared.X.dtypes.tolist(), prepared.notes


def test_quoting_every_cell_changes_nothing():
    """A file with no quotation marks is split without the csv module, and must come out alike."""
    cells = ["", "7", "7", "-12", "2.5", "2,5", "007", "?", "red", "red ", "1.250"]
    rng = random.Random(0)
    for _ in range(150):
        kinds = [rng.sample(cells, 3) for _ in "uv"]
        rows = [[*map(rng.choice, kinds), label] for label in "ababab"]
        rows = [["u", "v", "y"], *rows, rng.choice([[], ["", ""], ["Made up"], ["7", "a"]])]
        assert outcome(rows, csv.QUOTE_MINIMAL) == outcome(rows, csv.QUOTE_ALL), rows


def test_a_random_table_comes_back_equal_or_stops_for_its_decimal_mark():
    at_once = [comes_back(seed) for seed in range(400)]
    assert 0.8 < sum(at_once) / len(at_once) < 1
