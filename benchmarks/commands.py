"""read_table, and the commands that a learner or a teacher waits for."""

import subprocess
import sys
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

import numpy as np
import pandas as pd

import gbclass as gb
from benchmarks.report import heading, race, row
from tools import driving

START = Path(__file__).parent.parent / "start.py"


def commands(seed: int) -> None:
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        _reading(Path(folder) / "table.csv", seed)
        _starting(folder)


def _reading(path: Path, seed: int) -> None:
    heading("read_table", "pandas.read_csv")
    random = np.random.RandomState(seed)
    for rows in 1000, 100_000:
        numbers = pd.DataFrame(random.normal(size=(rows, 20)).round(3))
        words = pd.DataFrame(random.choice(["red", "green", "blue"], size=(rows, 20)))
        for kind, table in ("numbers", numbers), ("text", words):
            table.add_prefix("c").assign(y=random.choice(["a", "b"], rows)).to_csv(
                path, index=False
            )
            with redirect_stdout(None):
                times = race(partial(gb.read_table, path, "y"), partial(pd.read_csv, path))
            row(f"{rows:,} rows, 20 columns of {kind}", *times)


def _starting(folder: str) -> None:
    def start(*command: str) -> None:
        with driving.serve(command, Path(mkdtemp(dir=folder))):
            pass

    def run(*command: str) -> None:
        subprocess.run(command, cwd=mkdtemp(dir=folder), check=True, capture_output=True)

    heading("A second start, until the server listens", "jupyter lab")
    plain = partial(start, sys.executable, "-m", "jupyterlab", "--ip=127.0.0.1")
    row("python start.py", *race(partial(start, sys.executable, str(START)), plain))
    heading("The teacher's commands", "python -c 'import gbclass'")
    for arguments in "worksheets out --count 30", "worksheets out --count 300", "site out":
        ours = partial(run, *driving.GBCLASS, *arguments.split())
        row(arguments, *race(ours, partial(run, sys.executable, "-c", "import gbclass")))
