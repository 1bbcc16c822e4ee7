"""From a CSV, TSV or xlsx file to a tidy table whose index is the file's own row numbers."""

import csv
import io
import re
import zipfile
from collections.abc import Iterator
from itertools import islice, zip_longest
from pathlib import Path
from statistics import median_low
from typing import Any, BinaryIO

import charset_normalizer
import pandas as pd

from gbclass.tables import layout
from gbclass.tables.cells import MISSING, clean, decimal_mark, is_number

Source = str | Path | BinaryIO

MAX_BYTES = 250_000_000
MAX_CELLS = 20_000_000
SEPARATORS = ["\t", ";", ",", "|"]  # In 1,5;2,5 the semicolon must win.
# Each with a handicap, added to charset-normalizer's score for how garbled the text comes out. A
# table has too few words to tell Latin code pages apart: left to choose, it turns niño into nińo.
ENCODINGS: dict[str, float] = {"utf_8": -100, "utf_16": -100, "utf_32": -100, "cp1252": 0}
ENCODINGS |= dict.fromkeys(["cp1251", "cp1253", "cp932"], 0.2)
# These say which rows to read, and are used up before pandas sees the rows.
ROW_OPTIONS = {"skiprows", "skipfooter", "nrows", "header", "names", "sheet_name", "encoding"}
NOT_A_TABLE = (
    "This is not a CSV, TSV or xlsx file that can be read. Open it in a spreadsheet and save it as "
    "xlsx or as CSV UTF-8. If it is text, name its code page, such as encoding='cp1251'."
)


def read_cells(source: Source, **pandas_options: Any) -> pd.DataFrame:
    """Every column of the file, cleaned. `attrs["notes"]` says what was passed over."""
    options = dict(pandas_options)
    options["sep"] = options.pop("delimiter", options.get("sep"))
    if (thousands := options.pop("thousands", None)) in (".", ","):
        # pandas would drop the mark wherever it stands, and read 1,5 as 15.
        options.setdefault("decimal", "," if thousands == "." else ".")
    if options.get("decimal", ".") not in (".", ",") or len(options["sep"] or ",") > 1:
        raise ValueError("decimal= takes '.' or ',', and sep= takes one character.")
    if isinstance(options.get("header"), list | tuple):
        raise ValueError("header= takes one row: the one with the columns' names, counted from 0.")

    data = _bytes(source)
    notes: list[str] = []
    text = (_sheet if data.startswith(b"PK\3\4") else _text)(data, options, notes)
    _refuse_large(cells=text.count(options["sep"]) + text.count("\n"))
    cells = _table([line + "\n" for line in text.split("\n")], options, notes)
    cells.attrs["notes"] = tuple(notes)
    return cells


def _refuse_large(size: int = 0, cells: int = 0) -> None:
    if size > MAX_BYTES or cells > MAX_CELLS:
        found = f"{size / 1e6:,.0f} MB of data" if size > MAX_BYTES else f"about {cells:,} cells"
        raise ValueError(
            f"This file holds {found}, and gbclass stops at 250 MB or 20 million cells. Take a "
            "sample of its rows, or use LightGBM, which is built for tables of this size."
        )


def _bytes(source: Source) -> bytes:
    if not isinstance(source, str | Path):
        _refuse_large(size=source.seek(0, io.SEEK_END))
        source.seek(0)
        return source.read()
    if "://" in str(source):
        raise ValueError(f"{source} is a web address. Download the file, and give its path.")
    path = Path(str(source).strip().strip('"')).expanduser()
    if not path.is_file():
        raise FileNotFoundError(f"There is no file at {path.absolute()}. Give its whole path.")
    _refuse_large(size=path.stat().st_size)
    return path.read_bytes()


def _text(data: bytes, options: dict[str, Any], notes: list[str]) -> str:
    """The file as text. Its separator goes into the options."""
    if encoding := options.get("encoding"):
        try:
            text = data.decode(encoding)
        except (UnicodeError, LookupError) as error:
            raise ValueError(f"encoding={encoding!r} does not fit this file: {error}.") from error
    else:
        fits = charset_normalizer.from_bytes(data, cp_isolation=list(ENCODINGS), threshold=100)
        match = min(fits, key=lambda fit: fit.chaos + ENCODINGS[fit.encoding], default=None)
        if match is None:
            raise ValueError(NOT_A_TABLE)
        text = str(match)
        if match.encoding.startswith("cp") and not text.isascii():
            notes.append(f"Read as {match.encoding} text. If letters look wrong, pass encoding=.")
    if text.count("\0", 0, 1000) > 5 or text.startswith("%PDF"):
        raise ValueError(NOT_A_TABLE)
    text = text.lstrip("\ufeff").replace("\0", "").replace("\r\n", "\n").replace("\r", "\n")
    if not text or text.isspace():
        raise ValueError("The file is empty.")
    if hint := re.match(r'"?sep=(.)"?\n', text):  # Excel obeys this line and does not show it.
        options["sep"], text = options["sep"] or hint[1], text[hint.end() :]
    options["sep"] = options["sep"] or _separator(text)
    return text


def _separator(text: str) -> str:
    # Titles, quoted text and ragged rows all mislead the sniffer, so it sees just one full line.
    lines = re.sub(r'"[^"]*"|[^\t;,|\n]', "", text[:20_000]).split("\n")
    usual = median_low([len(line) for line in lines if line] or [0])
    sniffer = csv.Sniffer()
    sniffer.preferred = SEPARATORS
    try:
        return sniffer.sniff(next(line for line in lines if len(line) >= usual / 2)).delimiter
    except csv.Error as error:
        raise ValueError(
            "Found only one column, and a classifier needs a target and something to predict it "
            "from. If the file has more, say what separates them, such as sep=' '."
        ) from error


def _sheet(data: bytes, options: dict[str, Any], notes: list[str]) -> str:
    """One sheet of a workbook as CSV text, so that the same rules serve both kinds of file."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _refuse_large(size=sum(part.file_size for part in archive.infolist()))
        workbook = pd.ExcelFile(io.BytesIO(data), engine="openpyxl")
    except (zipfile.BadZipFile, KeyError, OSError) as error:
        raise ValueError(NOT_A_TABLE) from error
    with workbook:
        names, asked = workbook.sheet_names, options.get("sheet_name", 0)
        name = dict(enumerate(names)).get(asked, asked)
        choose = f"sheet_name= chooses among {names}."
        if name not in names:
            raise ValueError(f"There is no sheet {name!r}. {choose}")
        sheet = workbook.book[name]
        _refuse_large(cells=(sheet.max_row or 0) * (sheet.max_column or 0))
        grid = pd.read_excel(workbook, name, header=None, dtype=object, na_filter=False)
    if min(grid.shape) < 2:
        raise ValueError(f"The sheet {name!r} holds no table. {choose}")
    if len(names) > 1 and "sheet_name" not in options:
        notes.append(f"Read the first sheet, {name!r}. {choose}")

    typed = ([cell for cell in row if isinstance(cell, str)] for row in grid.to_numpy())
    options["decimal"] = options.get("decimal") or decimal_mark(enumerate(typed, 1), True)
    if options["decimal"] == ",":
        grid = grid.map(lambda c: str(c).replace(".", ",") if isinstance(c, float) else c)
    options["sep"] = ","
    return grid.to_csv(header=False, index=False, lineterminator="\n")


def _table(lines: list[str], options: dict[str, Any], notes: list[str]) -> pd.DataFrame:
    head = list(islice(layout.rows_of(lines, options), 100))
    start, names, width = layout.find_header(head, options, notes)
    head = head[start:]

    def body() -> Iterator[layout.Row]:
        return islice(layout.rows_of(lines, options), start, None)

    rows = layout.data_rows(body(), head, len(names), width, options, notes)
    unnamed = [f"unnamed {i + 1}" for i in range(width)]
    names = [name or stand_in for name, stand_in in zip_longest(names, unnamed)]
    text = "".join(rows.values())
    commas = options["sep"] == ","
    has_marks = "." in text or ('"' if commas else ",") in text  # If not, spare a second pass.
    cells = ((row.number, row.cells) for row in body() if row.number in rows) if has_marks else ()
    decimal = options.get("decimal") or decimal_mark(cells, point_is_usual=commas)

    table = _parse(text, names, head, options | {"decimal": decimal}, last_row=max(rows))
    table.index = pd.Index(list(rows), name="row")

    dtype = options.get("dtype", {})
    as_typed = dtype if isinstance(dtype, dict) else names
    cleaned = {}
    for name, column in table.items():
        missing = _usual_marks(options) | {mark.casefold() for mark in _own_marks(options, name)}
        cleaned[name] = clean(column, None if name in as_typed else decimal, missing)
        if cleaned[name].dtype == "str" and cleaned[name][column.isin(["NA"])].hasnans:
            notes.append(f"Read NA in {name!r} as missing. keep_default_na=False keeps it.")
    spacers = [name for name in cleaned if name in unnamed and cleaned[name].isna().all()]
    return pd.DataFrame(cleaned).drop(columns=spacers)


def _parse(
    text: str, names: list[str], head: list[layout.Row], options: dict[str, Any], last_row: int
) -> pd.DataFrame:
    # Told of the marks among numbers, pandas reads those columns itself, and much faster.
    usual = _usual_marks(options)
    marks = {name: ["", *_own_marks(options, name)] for name in names}
    for i, name in enumerate(names):
        if usual and any(is_number(cell) for row in head[:5] for cell in row.cells[i : i + 1]):
            marks[name] += [*usual, *map(str.upper, usual), "NaN"]

    settings = {"usecols": range(len(names)), "index_col": False, "skipinitialspace": True}
    settings |= {key: value for key, value in options.items() if key not in ROW_OPTIONS}
    settings |= {"na_values": marks, "keep_default_na": False, "low_memory": False}
    # pandas takes the table's width from its first line, so a full one goes in front.
    text = options["sep"].join(map(str, range(len(names)))) + "\n" + text
    try:
        return pd.read_csv(io.BytesIO(text.encode()), header=0, names=names, **settings)
    except pd.errors.ParserError as error:
        raise ValueError(
            f"Row {last_row} opens a quotation mark and never closes it. Close it, or pass "
            "quoting=3 to read quotation marks as ordinary text."
        ) from error


def _usual_marks(options: dict[str, Any]) -> set[str]:
    return MISSING if options.get("keep_default_na", True) else set()


def _own_marks(options: dict[str, Any], name: str) -> list[str]:
    marks = options.get("na_values", [])
    marks = marks.get(name, []) if isinstance(marks, dict) else marks
    return [str(mark) for mark in ([marks] if pd.api.types.is_scalar(marks) else marks)]
