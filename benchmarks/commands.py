"""The commands that a learner or a teacher waits for."""

import subprocess
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

import numpy as np
import pandas as pd

from benchmarks.report import heading, race, row
from tools import driving

START = Path(__file__).parent.parent / "start.py"


def commands(seed: int) -> None:
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        _starting(Path(folder))
        _writing(Path(folder), seed)


def _starting(folder: Path) -> None:
    def start(*command: str) -> None:
        with driving.serve(command, Path(mkdtemp(dir=folder))):
            pass

    heading("A second start, until the server listens", "jupyter lab")
    plain = partial(start, sys.executable, "-m", "jupyterlab", "--ip=127.0.0.1")
    row("python start.py", *race(partial(start, sys.executable, str(START)), plain))
    row("gbclass present", *race(partial(start, *driving.GBCLASS, "present"), plain))


def _writing(folder: Path, seed: int) -> None:
    def run(*command: str) -> None:
        subprocess.run(command, cwd=mkdtemp(dir=folder), check=True, capture_output=True)

    cases = {
        "slides": ["slides", "out.html"],
        "30 worksheets": ["worksheets", "out", f"--seed={seed}"],
        "300 worksheets": ["worksheets", "out", f"--seed={seed}", "--count=300"],
    }
    for rows in 100, 100_000:
        path = folder / f"{rows}.csv"
        _made_up_table(rows, seed).to_csv(path, index=False)
        for name in "slides", "30 worksheets":
            cases[f"{name}, from {rows:,} rows"] = [*cases[name], f"--data={path}", "--target=y"]
    cases["site"] = ["site", "out"]

    heading("The teacher's commands", "importing pandas and scikit-learn")
    imports = partial(run, sys.executable, "-c", "import pandas, sklearn.base")
    for name, arguments in cases.items():
        row(name, *race(partial(run, *driving.GBCLASS, *arguments), imports))


def _made_up_table(rows: int, seed: int) -> pd.DataFrame:
    random = np.random.RandomState(seed)
    table = pd.DataFrame(random.normal(size=(rows, 3)).round(3), columns=["a", "b", "c"])
    table["color"] = random.choice(["red", "green", "blue"], rows)
    table["y"] = np.where(table["a"] + random.normal(size=rows) > 0, "yes", "no")
    return table
