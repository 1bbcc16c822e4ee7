"""Different problems, each on a few rows of a teacher's table, and each fair to work by hand."""

from collections.abc import Iterator
from random import Random
from typing import Any

import numpy as np

from gbclass.classroom.own_table import OwnTable
from gbclass.drawing.words import count
from gbclass.exercises.fresh_tables import SIZES, Problem, fair_problem

# The search gives up once it has tried FIRST_TRIES sets of rows and TRIES_EACH more for each
# sheet that it has found, or once it has drawn nothing new for MOST_REPEATS draws running.
FIRST_TRIES, TRIES_EACH, MOST_REPEATS = 1500, 250, 2000
# Where the classes lie far apart, most sets of rows split perfectly. Such a set makes a dull
# sheet, and is taken only after this many tries have found no other.
PATIENCE = 40
LEAST_OF_A_CLASS = 2


def own_problems(table: OwnTable, wanted: int, seed: int) -> list[Problem]:
    """With the same seed, a larger number begins with the same ones."""
    random = Random(seed)
    found: list[Problem] = []
    last_find = 0
    for tries, rows in enumerate(_different_draws(table, random), 1):
        drawn, new = table.only(rows), _new_row(table, rows, random)
        y = ["Yes" if is_one else "No" for is_one in drawn.y]
        may_be_perfect = tries - last_find > PATIENCE
        if problem := fair_problem(drawn.X, y, new, random, may_be_perfect):
            found.append(problem)
            last_find = tries
        if len(found) == wanted:
            return found
        if tries > FIRST_TRIES + TRIES_EACH * len(found):
            break
    fewer = f", or ask for --count {len(found)} --seed {seed}" if found else ""
    raise ValueError(
        f"These {count(len(table.y), 'row')} gave {len(found)} of the {wanted} different sheets. "
        f"A sheet needs {SIZES[0]} or {SIZES[1]} rows, at least {LEAST_OF_A_CLASS} of each class, "
        "on which one question clearly beats the others. "
        f"Add rows, or choose other --columns{fewer}."
    )


def _different_draws(table: OwnTable, random: Random) -> Iterator[list[int]]:
    """Positions of rows. Each class is drawn by itself, so that a rare one is no hindrance."""
    ones, zeros = np.flatnonzero(table.y).tolist(), np.flatnonzero(~table.y).tolist()
    most_rows = len(table.y) if table.new_row else len(table.y) - 1  # One must be the new row.
    shapes = []
    for size in SIZES:
        for n_ones in range(LEAST_OF_A_CLASS, size - LEAST_OF_A_CLASS + 1):
            if n_ones <= len(ones) and size - n_ones <= len(zeros) and size <= most_rows:
                shapes.append((n_ones, size - n_ones))

    # Rows that read the same are the same to a student, wherever they stand in the file.
    kinds = table.X.groupby(list(table.X), dropna=False, observed=True).ngroup().to_numpy()
    seen, repeats = set(), 0
    while shapes and repeats < MOST_REPEATS:
        n_ones, n_zeros = random.choice(shapes)
        rows = random.sample(ones, n_ones) + random.sample(zeros, n_zeros)
        content = tuple(sorted(zip(kinds[rows].tolist(), table.y[rows].tolist(), strict=True)))
        if content in seen:
            repeats += 1
        else:
            seen.add(content)
            repeats = 0
            random.shuffle(rows)
            yield rows


def _new_row(table: OwnTable, rows: list[int], random: Random) -> dict[str, Any]:
    """The file's own row with no label, or else one that is not on this sheet."""
    if table.new_row:
        return table.new_row
    while True:
        position = random.randrange(len(table.y))
        if position not in rows:
            return table.row(position)
