"""Stage 1: from a path or an open file to rows of cells."""

import io
from pathlib import Path
from typing import BinaryIO

from gbclass.tables.grid import refuse_large
from gbclass.tables.options import Options
from gbclass.tables.text_files import decode, split
from gbclass.tables.workbooks import is_workbook, read_sheet

Source = str | Path | BinaryIO


def read_grid(source: Source, options: Options, notes: list[str]) -> tuple[list[str], str | None]:
    """Every row, empty ones too, and the separator. A workbook has none."""
    data = read_bytes(source)
    if is_workbook(data):
        return read_sheet(data, options.sheet_name, notes), None
    return split(decode(data, options, notes), options, notes)


def read_bytes(source: Source) -> bytes:
    if not isinstance(source, str | Path):
        if isinstance(source, io.TextIOBase) or not hasattr(source, "seek"):
            found = type(source).__name__
            raise TypeError(f"Give a path, or a file opened with 'rb'. This is a {found}.")
        refuse_large(size=source.seek(0, io.SEEK_END))
        source.seek(0)
        return source.read()
    if "://" in str(source):
        raise ValueError(f"{source} is a web address. Download the file, and give its path.")
    path = Path(str(source).strip().strip('"')).expanduser()  # Windows copies a path in quotes.
    if not path.is_file():
        raise FileNotFoundError(f"There is no file at {path.absolute()}. Give its whole path.")
    refuse_large(size=path.stat().st_size)
    return path.read_bytes()
