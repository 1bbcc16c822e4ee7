"""A CSV or TSV file as a grid: chardet finds its letters, and `csv` its separator and cells."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import chardet

from gbclass.tables.grid import BETWEEN, MAX_BYTES, MAX_CELLS, as_row, refuse_large
from gbclass.tables.options import Options

# A table has too few words to tell the Latin code pages apart, so only the commonest is listed.
ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
ENCODINGS += ["cp1252", "cp1251", "cp1253", "cp932", "cp949", "gb18030"]
SEPARATORS = "\t;,|"  # In order of preference: in 1,5;2,5 the semicolon must win.
OTHER_FORMATS = {
    "JSON": re.compile(r'[\s\[]*\{\s*"|\s*\[\s*\['),
    "HTML or XML": re.compile(r"\s*<(\?xml|!doctype|html|table)", re.IGNORECASE),
}
SAVE_AGAIN = "Open it in a spreadsheet, and save it as xlsx or as CSV UTF-8."
NOT_ASCII = re.compile(r"\b\w{0,12}[^\x00-\x7f]\w{0,12}|[^\x00-\x7f]\w{0,12}")
QUOTED = re.compile(r'"[^"]*"')
SINGLE_QUOTED = re.compile(r"(^|[\t;,|]) *'[^']*' *($|[\t;,|])")


def decode(data: bytes, options: Options, notes: list[str]) -> str:
    """The file's text, with one kind of line end, and a note if its letters had to be guessed."""
    encoding = options.encoding
    if encoding is None and options.encoding_errors != "strict":
        encoding = "utf-8"  # As in pandas. A guess would find a code page that has no errors.
    if encoding is None:
        found = chardet.detect(
            data, include_encodings=ENCODINGS, max_bytes=MAX_BYTES, compat_names=False
        )
        encoding = found["encoding"]
    if encoding is None:
        raise ValueError(f"This is not a CSV, TSV or xlsx file. {SAVE_AGAIN}")
    try:
        text = data.decode(encoding, options.encoding_errors)
    except (UnicodeError, LookupError) as error:
        raise ValueError(f"encoding={encoding!r} does not fit this file: {error}.") from error

    is_guess = options.encoding is None and not encoding.startswith(("ascii", "utf"))
    if is_guess and (word := NOT_ASCII.search(text)):
        notes.append(
            f"Read as {encoding} text, as in {word[0]!r}. If that looks wrong, pass encoding=, "
            "such as 'cp1252' for Western Europe or 'cp1250' for Central Europe."
        )
    text = text.replace("\ufeff", "").replace("\0", "").removesuffix("\x1a")
    text = text.replace(BETWEEN, " ")
    if not text or text.isspace():
        raise ValueError("The file is empty.")
    for name, opening in OTHER_FORMATS.items():
        if opening.match(text):
            raise ValueError(f"This file is {name}, and gbclass reads CSV, TSV or xlsx.")
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text


def split(text: str, options: Options, notes: list[str]) -> tuple[list[str], str]:
    """The text's rows, and its separator."""
    sep = options.sep
    if hint := re.match(r'"?sep=(.)"?\n', text):  # Excel obeys this line, and does not show it.
        sep, text = sep or hint[1], text[hint.end() :]
    if options.comment:
        text = re.sub(rf"({QUOTED.pattern})|{re.escape(options.comment)}.*", r"\1", text)
    sep = sep or _separator(text[:20_000])
    quote = options.quotechar or _quotation_mark(text[:5_000], notes)

    if len(text) > MAX_CELLS and text.count(sep) + text.count("\n") > MAX_CELLS:
        # Count again, without separators that are quoted or that only pad out the file's end.
        bare = QUOTED.sub("", text).rstrip(sep + "\n")
        refuse_large(cells=bare.count(sep) + bare.count("\n"))
    is_padded = " " in text and (sep == " " or f"{sep} " in text)
    if not (quote in text or is_padded or options.escapechar):
        return text.replace(sep, BETWEEN).split("\n"), sep  # There is nothing for `csv` to undo.
    if sep != " ":  # The strict reader wants the separator right after a closing quotation mark.
        text = re.sub(rf"{re.escape(quote)} +(?={re.escape(sep)}|\n|\Z)", quote, text)
    return list(_rows(text, sep, quote, options)), sep


def _separator(sample: str) -> str:
    """Titles, quoted text and ragged rows mislead the sniffer, so it sees three lines at a time."""
    lines = re.sub(f"[^{SEPARATORS}\n]+", "", QUOTED.sub("", sample)).split("\n")
    lines = [line for line in lines if line]
    sniffer = csv.Sniffer()
    sniffer.preferred = list(SEPARATORS)
    for top in range(len(lines)):
        with suppress(csv.Error):
            return sniffer.sniff("\n".join(lines[top : top + 3]), SEPARATORS).delimiter
    return " " if '" "' in sample else ","  # R's spaces, or else the file has one column.


def _quotation_mark(sample: str, notes: list[str]) -> str:
    lines = sample.strip().split("\n")
    quoted = [line for line in lines if SINGLE_QUOTED.search(line)]
    if '"' in sample or len(quoted) <= len(lines) / 2:
        return '"'
    notes.append("Read ' as a quotation mark. quoting=3 keeps it.")
    return "'"


def _rows(text: str, sep: str, quote: str, options: Options) -> Iterator[str]:
    quoting: Any = csv.QUOTE_NONE if options.quoting == csv.QUOTE_NONE else csv.QUOTE_MINIMAL
    csv.field_size_limit(MAX_BYTES)
    reader = csv.reader(
        io.TextIOWrapper(io.BytesIO(text.encode(errors="replace")), "utf-8"),
        delimiter=sep,
        quotechar=quote,
        quoting=quoting,
        escapechar=options.escapechar,
        doublequote=options.doublequote,
        skipinitialspace=True,
        strict=True,
    )
    remedy = "Pass quoting=3 to read every quotation mark as ordinary text, or correct this one."
    number = lines_read = width = 0
    try:
        for number, row in enumerate(reader, 1):
            has_line_breaks = reader.line_num > lines_read + 1
            if has_line_breaks and options.quoting is None and _holds_rows(row, sep, width):
                raise ValueError(
                    f"Row {number} opens a quotation mark that takes in the rows below it, down to "
                    f"line {reader.line_num}. {remedy} If they are one cell, pass quoting=0."
                )
            lines_read, width = reader.line_num, len(row) or width
            yield as_row(row)
    except csv.Error as error:
        raise ValueError(
            f"Row {number + 1} opens a quotation mark that does not close at the end of a cell. "
            f"{remedy}"
        ) from error


def _holds_rows(row: list[str], sep: str, width: int) -> bool:
    """Whether most lines of this row would be whole rows, were it not for its quotation marks."""
    lines = [line for line in sep.join(row).split("\n") if line]
    whole = [line for line in lines if line.count(sep) + 1 == width]
    return len(whole) > max(1, len(lines) / 2)
