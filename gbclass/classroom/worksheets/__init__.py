"""Printable worksheets, a different one for each student, and their keys."""

import secrets
from pathlib import Path

from gbclass.classroom.folder import Folder
from gbclass.classroom.own_table import OwnTable, first_of_each_class
from gbclass.classroom.worksheets import origin, pages, spreadsheets
from gbclass.classroom.worksheets.origin import Origin
from gbclass.classroom.worksheets.own_rows import own_problems
from gbclass.classroom.worksheets.sheet import Sheet
from gbclass.example import troll2
from gbclass.exercises.fresh_tables import problems

USUAL_COUNT, MOST = 30, 999
SEEDS = 10**15  # Too many for a student to try.


def write_worksheets(
    path: Path, count: int | None = None, seed: int | None = None, table: OwnTable | None = None
) -> None:
    """With no count or no seed, those of the sheets that are already in the folder are kept."""
    if count is not None and not 1 <= count <= MOST:
        raise ValueError(f"--count must be from 1 to {MOST}, but is {count}.")
    if seed is not None and seed < 0:
        raise ValueError(f"--seed must be 0 or more, but is {seed}.")
    folder = Folder(path, "worksheets")
    earlier, source = origin.read_origin(path), origin.name_of(table)
    if count is None:
        count = earlier.count if earlier else USUAL_COUNT
    if seed is None:
        seed = _seed_for(folder, earlier, source)

    sheets = _sheets(count, seed, table)
    files = {
        origin.FILE: Origin(seed, count, source).text().encode(),  # First, as it makes the rest.
        "worksheets.html": pages.document(sheets, solved=False).encode(),
        "keys.html": pages.document(sheets, solved=True).encode(),
        "answers.csv": spreadsheets.answers_csv(sheets),
    }
    for sheet in sheets:
        files[f"tables/{sheet.number}.csv"] = spreadsheets.table_csv(sheet)
    folder.write(files)

    print(f"Wrote worksheets.html, keys.html, answers.csv and tables for {count} in {path}.")
    print(f"The seed is {seed}, and is kept in {origin.FILE}. Students must not see it.")
    if earlier and earlier.seed != seed:
        print(f"They replace the sheets of seed {earlier.seed}.")


def _seed_for(folder: Folder, earlier: Origin | None, source: str) -> int:
    """The keys of sheets that may have been handed out are never replaced unasked."""
    if earlier is None:
        if not (folder.list.exists() and (folder.path / "keys.html").exists()):
            return secrets.randbelow(SEEDS)
        trouble = f"has keys, but has lost the seed in its {origin.FILE}"
    elif earlier.table != source:
        trouble = "has sheets that were made from another table"
    else:
        return earlier.seed
    raise ValueError(
        f"{folder.path} {trouble}. Nothing was changed. Choose another folder, "
        "or give --seed to replace those sheets and their keys."
    )


def _sheets(count: int, seed: int, table: OwnTable | None) -> list[Sheet]:
    if table is None:
        found, wording = list(problems(count, seed)), troll2()
    else:
        found = own_problems(table, count, seed)
        wording = table.only(first_of_each_class(table.y)).example()
    return [Sheet(f"{number:02}", problem, wording) for number, problem in enumerate(found, 1)]
