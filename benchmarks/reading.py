"""read_table, on long tables and on wide ones."""

import csv
import sys
import time
from contextlib import redirect_stdout, suppress
from functools import partial
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
import psutil

import gbclass as gb
from benchmarks.report import heading, race, row

SHAPES = (1000, 20), (100_000, 20), (100, 20_000)
KINDS = "numbers", "decimal commas and gaps", "text"
HARDEST = ((100_000, 20), "17 digits"), ((100_000, 20), "quoted labels")


def reading(seed: int) -> None:
    random = np.random.RandomState(seed)
    heading("read_table", "pandas.read_csv")
    with TemporaryDirectory() as folder:
        path = Path(folder) / "table.csv"
        for shape, kind in [*product(SHAPES, KINDS), *HARDEST]:
            dialect = _write(path, shape, kind, random)
            ours = partial(gb.read_table, path, "y")
            with redirect_stdout(None):
                times = race(ours, partial(pd.read_csv, path, **dialect))
            row(f"{shape[0]:,} × {shape[1]:,}, {kind}", *times, slower=10)
        _memory_at_the_limit(path, random)


def _write(
    path: Path, shape: tuple[int, int], kind: str, random: np.random.RandomState
) -> dict[str, str]:
    """Write a random table, and return what pandas must be told in order to read it."""
    dialect = {}
    if kind == "text":
        cells = random.choice(["red", "green", "blue"], size=shape)
    elif kind == "17 digits":
        cells = random.normal(size=shape)
    else:
        cells = random.normal(size=shape).round(3)
    if kind == "decimal commas and gaps":
        cells[random.random(shape) < 0.05] = np.nan
        dialect = {"sep": ";", "decimal": ","}
    table = pd.DataFrame(cells).add_prefix("c").assign(y=random.choice(["a", "b"], shape[0]))
    quoting = csv.QUOTE_NONNUMERIC if kind == "quoted labels" else csv.QUOTE_MINIMAL
    table.to_csv(path, index=False, quoting=quoting, **dialect)
    return dialect


def _memory_at_the_limit(path: Path, random: np.random.RandomState) -> None:
    """Nearly 20 million cells in nearly 250 MB, read by a process of its own."""
    table = pd.DataFrame(random.uniform(size=(10_000, 19)).round(10)).add_prefix("c")
    header, rows = table.assign(y=["a", "b"] * 5000).to_csv(index=False).encode().split(b"\n", 1)
    path.write_bytes(header + b"\n" + rows * 99)
    script = "import sys, gbclass; gbclass.read_table(sys.argv[1], 'y')"
    process, peak = psutil.Popen([sys.executable, "-c", script, str(path)]), 0
    while process.poll() is None:
        with suppress(psutil.NoSuchProcess):
            family = [process, *process.children()]  # On Windows, a venv's Python starts another.
            peak = max(peak, sum(each.memory_info().rss for each in family))
        time.sleep(0.01)
    if process.returncode:
        raise RuntimeError("The table at the limit was not read.")
    verdict = "met" if peak <= 2.5e9 else "MISSED"
    print(f"Peak memory at the limit: {peak / 1e9:.2f} GB  target 2.5 {verdict}", flush=True)
