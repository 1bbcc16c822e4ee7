"""What a folder's sheets were made from, so that a second run can make the same ones again."""

import re
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from gbclass.classroom.own_table import OwnTable
from gbclass.drawing.words import cell_text

FILE = "seed.txt"
MADE_UP = "made-up people"


@dataclass(frozen=True)
class Origin:
    seed: int
    count: int
    table: str  # MADE_UP, or the checksum of a teacher's table.

    def text(self) -> str:
        return (
            "Keep this from your students: the seed makes every key.\n"
            f"seed: {self.seed}\ncount: {self.count}\ntable: {self.table}\n"
        )


def name_of(table: OwnTable | None) -> str:
    if table is None:
        return MADE_UP
    cells = [*table.X, *table.X.to_numpy(dtype=object).ravel(), *table.y, *table.labels]
    cells += (table.new_row or {}).values()
    return sha256("\n".join(map(cell_text, cells)).encode()).hexdigest()


def read_origin(folder: Path) -> Origin | None:
    if found := re.search(r"seed: (\d+)\ncount: (\d+)\ntable: (.+)", _text(folder / FILE)):
        return Origin(int(found[1]), int(found[2]), found[3])
    # An older gbclass wrote no such file, but printed the seed on every page.
    for name in "keys.html", "worksheets.html":
        if seeds := re.findall(r"<small>seed (\d+)</small>", _text(folder / name)):
            return Origin(int(seeds[0]), len(seeds), MADE_UP)
    return None


def _text(path: Path) -> str:
    return path.read_text("utf-8", "replace") if path.is_file() else ""
