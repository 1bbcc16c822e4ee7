"""One sheet of an xlsx workbook as a grid, read by calamine."""

import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

from python_calamine import CalamineError, CalamineWorkbook, CellError

from gbclass.tables.grid import BETWEEN, as_row, refuse_large
from gbclass.tables.numbers import STORED
from gbclass.tables.text_files import SAVE_AGAIN

FAR_CELL = " If the table is smaller than that, delete the stray cell far below it or to its right."


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\3\4")


def sheet_names(data: bytes) -> list[str]:
    with _opened(data) as workbook:
        return workbook.sheet_names


def read_sheet(data: bytes, asked: str | int | None, notes: list[str]) -> list[str]:
    with _opened(data) as workbook:
        names = workbook.sheet_names
        choose = f"sheet_name= chooses among {names}."
        name = dict[object, str](enumerate(names)).get(asked or 0, str(asked))
        if name not in names:
            raise ValueError(f"There is no sheet {name!r}. {choose}")
        sheet = workbook.get_sheet_by_name(name, load_merged_cells=True)

    refuse_large(cells=sheet.height * sheet.width, advice=FAR_CELL)
    if sheet.height < 2 or sheet.start is None:
        raise ValueError(f"The sheet {name!r} holds no table. {choose}")
    if asked is None and len(names) > 1:
        notes.append(f"Read the first sheet, {name!r}. {choose}")

    top, left = sheet.start
    rows: list[list[str]] = [[]] * top
    rows += [[_text(cell) for cell in row] for row in sheet.to_python(preserve_errors=True)]
    for (first, column), (last, _) in sheet.merged_cell_ranges:
        if first >= top and left <= column < left + sheet.width:
            for row in rows[first : last + 1]:
                row[column - left] = rows[first][column - left]
    if sheet.merged_cell_ranges:
        notes.append("Read each merged cell in every row that it covers, in its first column.")
    return [as_row(row) for row in rows]


@contextmanager
def _opened(data: bytes) -> Iterator[CalamineWorkbook]:
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            refuse_large(size=sum(part.file_size for part in archive.infolist()))
            if "xl/workbook.xml" not in archive.namelist():
                raise ValueError(f"This is a zip archive, but not an xlsx workbook. {SAVE_AGAIN}")
        with CalamineWorkbook.from_filelike(BytesIO(data)) as workbook:
            yield workbook
    except (zipfile.BadZipFile, CalamineError) as error:
        raise ValueError(f"This workbook is damaged or too large: {error}. {SAVE_AGAIN}") from error


def _text(cell: object) -> str:
    if isinstance(cell, float):
        return str(int(cell)) if cell.is_integer() else f"{STORED}{cell}"
    if isinstance(cell, CellError):
        return cell.value
    return str(cell).replace("\0", "").replace(BETWEEN, " ")
