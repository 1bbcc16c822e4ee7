"""The tables that come with the course. `data/README.md` gives their origins."""

from importlib.resources import files
from pathlib import Path
from typing import Any

import pandas as pd

DATA = Path(str(files("gbclass.data")))
NEW_PERSON: dict[str, Any] = {"likes_popcorn": "Yes", "age": 90, "favorite_color": "Green"}


def load_troll2() -> tuple[pd.DataFrame, pd.Series]:
    """Three people, numbered from 1, and whether each loves the film Troll 2."""
    X = pd.read_csv(DATA / "troll2.csv")
    X.index = pd.RangeIndex(1, len(X) + 1, name="person")
    return X, X.pop("loves_troll_2")


def load_penguins() -> tuple[pd.DataFrame, pd.Series]:
    """The 333 Palmer penguins whose sex is known: species, island, four measurements, and sex."""
    X = pd.read_csv(DATA / "penguins.csv").drop(columns="year").dropna(subset="sex")
    X = X.reset_index(drop=True)
    return X, X.pop("sex")
