"""Printable worksheets, a different one for each student, and their keys."""

from pathlib import Path

from gbclass.classroom.folder import Folder
from gbclass.classroom.worksheets.pages import document
from gbclass.exercises.fresh_tables import problems

MOST = 999


def write_worksheets(path: Path, count: int, seed: int) -> None:
    if not 1 <= count <= MOST:
        raise ValueError(f"--count must be from 1 to {MOST}, but is {count}.")
    if seed < 0:
        raise ValueError(f"--seed must be 0 or more, but is {seed}.")
    folder = Folder(path, "worksheets")
    sheets = {f"{number:02}": each for number, each in enumerate(problems(count, seed), 1)}
    texts = {
        "worksheets.html": document(sheets, seed, solved=False),
        "keys.html": document(sheets, seed, solved=True),
        **{f"tables/{number}.csv": each.csv() for number, each in sheets.items()},
    }
    folder.write({name: text.encode() for name, text in texts.items()})
    print(f"Wrote worksheets.html, keys.html and tables for {count} in {path}.")
