"""One sheet of an xlsx workbook as a grid, read by calamine."""

import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import Any
from xml.etree.ElementTree import ParseError

from python_calamine import CalamineError, CalamineWorkbook, CellError

from gbclass.tables.grid import BETWEEN, as_row, refuse_large
from gbclass.tables.numbers import STORED
from gbclass.tables.sheet_xml import NO_VALUE, percent_cells, sheet_xml
from gbclass.tables.text_files import SAVE_AGAIN

FAR_CELL = " If the table is smaller than that, delete the stray cell far below it or to its right."


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\3\4")


def sheet_names(data: bytes) -> list[str]:
    with _opened(data) as (workbook, _):
        return workbook.sheet_names


def read_sheet(data: bytes, asked: str | int | None, notes: list[str]) -> list[str]:
    with _opened(data) as (workbook, archive):
        names = workbook.sheet_names
        choose = f"sheet_name= chooses among {names}."
        name = _sheet_meant(asked or 0, names)
        if name not in names:
            raise ValueError(f"There is no sheet {name!r}. {choose}")
        sheet = workbook.get_sheet_by_name(name, load_merged_cells=True)
        refuse_large(cells=sheet.height * sheet.width, advice=FAR_CELL)
        xml = sheet_xml(archive, names.index(name))
        percentages = list(percent_cells(archive, xml))

    if sheet.height < 2 or sheet.start is None:
        raise ValueError(f"The sheet {name!r} holds no table. {choose}")
    if asked is None and len(names) > 1:
        notes.append(f"Read the first sheet, {name!r}. {choose}")
    if formula := NO_VALUE.search(xml):
        notes.append(
            f"Read formulas such as {formula[1].decode()} as blank: no value was saved with them. "
            f"{SAVE_AGAIN}"
        )

    top, left = sheet.start
    cells: list[list[Any]] = [[]] * top + sheet.to_python(preserve_errors=True)
    for i, column in percentages:  # The same sheet, saved as CSV, would say 12% too.
        if top <= i < len(cells) and left <= column < left + sheet.width:
            cells[i][column - left] = _as_percent(cells[i][column - left])
    rows = [[_text(cell) for cell in row] for row in cells]
    for (first, column), (last, _) in sheet.merged_cell_ranges:
        if first >= top and left <= column < left + sheet.width:
            for row in rows[first : last + 1]:
                row[column - left] = rows[first][column - left]
    if sheet.merged_cell_ranges:
        notes.append("Read each merged cell in every row that it covers, in its first column.")
    return [as_row(row) for row in rows]


def _sheet_meant(asked: str | int, names: list[str]) -> str:
    """A number counts the sheets from 0."""
    if asked in range(len(names)):
        return names[int(asked)]
    return str(asked)


@contextmanager
def _opened(data: bytes) -> Iterator[tuple[CalamineWorkbook, zipfile.ZipFile]]:
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            refuse_large(size=sum(part.file_size for part in archive.infolist()))
            if "xl/workbook.xml" not in archive.namelist():
                raise ValueError(f"This is a zip archive, but not an xlsx workbook. {SAVE_AGAIN}")
            with CalamineWorkbook.from_filelike(BytesIO(data)) as workbook:
                yield workbook, archive
    except (zipfile.BadZipFile, CalamineError, ParseError, KeyError) as error:
        raise ValueError(f"This workbook is damaged or too large: {error}. {SAVE_AGAIN}") from error


def _as_percent(cell: Any) -> Any:
    return f"{STORED}{100 * cell:.15g}%" if type(cell) in (int, float) else cell


def _text(cell: object) -> str:
    if isinstance(cell, float):
        return str(int(cell)) if cell.is_integer() else f"{STORED}{cell}"
    if isinstance(cell, CellError):
        return cell.value
    return str(cell).replace("\0", "").replace(BETWEEN, " ")
