"""What calamine does not tell of a sheet: its percentages, and formulas that have no value."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import fromstring
from zipfile import ZipFile

BUILT_IN_PERCENT = {"9", "10"}
LITERAL = re.compile(r'".*?"|\\.')  # The format 0"%" shows a sign, but multiplies by nothing.
STYLED_CELL = re.compile(rb'<(?:\w+:)?c (?=[^>]*\bs="(\d+)")[^>]*\br="([A-Z]+)(\d+)"')
NO_VALUE = re.compile(rb'<c r="(\w+)"(?: s="\d+")?><f>[^<]*</f>(?:<v ?/>|<v></v>)?</c>')


def sheet_xml(archive: ZipFile, position: int) -> bytes:
    sheet = fromstring(archive.read("xl/workbook.xml")).findall("{*}sheets/*")[position]
    link = next(value for key, value in sheet.items() if key.endswith("}id"))
    links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    path = {each.get("Id"): each.attrib["Target"] for each in links}[link]
    return archive.read(path[1:] if path.startswith("/") else f"xl/{path}")


def percent_cells(archive: ZipFile, xml: bytes) -> Iterator[tuple[int, int]]:
    """The row and column, counted from 0, of each cell that shows 0.12 as 12%."""
    styles = _percent_styles(archive)
    if not styles:
        return
    for found in STYLED_CELL.finditer(xml):
        style, letters, row = found.groups()
        if int(style) in styles:
            column = 0
            for letter in letters:
                column = 26 * column + letter - ord("A") + 1
            yield int(row) - 1, column - 1


def _percent_styles(archive: ZipFile) -> set[int]:
    if "xl/styles.xml" not in archive.namelist():
        return set()
    styles = fromstring(archive.read("xl/styles.xml"))
    percent = set(BUILT_IN_PERCENT)
    for own in styles.iterfind("{*}numFmts/*"):
        if "%" in LITERAL.sub("", own.attrib["formatCode"]):
            percent.add(own.attrib["numFmtId"])
    used = styles.iterfind("{*}cellXfs/*")
    return {i for i, style in enumerate(used) if style.get("numFmtId") in percent}
